package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
)

//go:embed debian
var debian embed.FS

func debianFile(name string, mode fs.FileMode) file {
	data, _ := debian.ReadFile("debian/" + name) // The embed directive guarantees them.
	return file{name, mode, data}
}

// debOf writes the format of deb(5): an ar archive of a version and two tar files.
func debOf(version, arch string, program file, manual []file) (file, error) {
	fields := debianFile("control", 0o644)
	fields.data = fmt.Appendf(fields.data, "Version: %s\nArchitecture: %s\nInstalled-Size: %d\n", version, arch, len(program.data)>>10)
	control, controlErr := tarOf(under("./", []file{fields, debianFile("postinst", 0o755), debianFile("prerm", 0o755), debianFile("postrm", 0o755)}))
	data, dataErr := tarOf(slices.Concat(
		under("./usr/bin/", []file{program}),
		under("./lib/systemd/system/", []file{debianFile("umpire.service", 0o644)}),
		under("./usr/share/doc/umpire/", manual)))
	archive := []byte("!<arch>\n")
	for _, member := range []file{{name: "debian-binary", data: []byte("2.0\n")}, {name: "control.tar.gz", data: control}, {name: "data.tar.gz", data: data}} {
		archive = fmt.Appendf(archive, "%-16s%-12d0     0     100644  %-10d`\n%s", member.name, packed.Unix(), len(member.data), member.data)
		if len(archive)%2 == 1 {
			archive = append(archive, '\n')
		}
	}
	return file{name: fmt.Sprintf("umpire_%s_%s.deb", version, arch), data: archive}, errors.Join(controlErr, dataErr)
}
