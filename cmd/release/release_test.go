package main

import (
	"archive/zip"
	"bytes"
	"debug/buildinfo"
	"debug/elf"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/mailtest"
)

func run(t *testing.T, folder, program string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	command.Dir = folder
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, out)
	}
	return string(out)
}

func expectDemo(t *testing.T, program string) {
	t.Helper()
	elsewhere := t.TempDir()
	run(t, elsewhere, program, "demo", "--scenario", "skirmish")
	if maps, _ := filepath.Glob(filepath.Join(elsewhere, "umpire-demo", "*.png")); len(maps) == 0 {
		t.Error("the demo left no map")
	}
}

func onlyInCI(t *testing.T) {
	if os.Getenv("CI") != "true" || runtime.GOOS != "linux" {
		t.Skip("skipped without CI=true, as it compiles everything again")
	}
}

func TestTheInstalledPackageRunsTheDemo(t *testing.T) {
	onlyInCI(t)
	dpkg, out := mailtest.NeedProgram(t, "dpkg", "dpkg-deb"), t.TempDir()
	t.Chdir("../..")
	clubtest.Must(t, release{Version: "v1.2.3", Out: out, Systems: []string{"linux/" + runtime.GOARCH}}.build())
	run(t, out, "sha256sum", "--check", "SHA256SUMS")
	deb, archive := "umpire_1.2.3_"+runtime.GOARCH+".deb", "umpire_1.2.3_linux_"+runtime.GOARCH
	run(t, out, dpkg, "--extract", deb, "root")
	run(t, out, "tar", "xzf", archive+".tar.gz")
	if fields := run(t, out, dpkg, "--field", deb, "Package", "Version"); fields != "Package: umpire\nVersion: 1.2.3\n" {
		t.Error(fields)
	}
	if version := run(t, out, filepath.Join(out, archive, "umpire"), "version"); !strings.HasPrefix(version, "umpire 1.2.3,") {
		t.Error(version)
	}
	program := filepath.Join(out, "root/usr/bin/umpire")
	binary, err := elf.Open(program)
	clubtest.Must(t, err)
	defer binary.Close()
	if binary.Section(".interp") != nil {
		t.Error("the program is not static")
	}
	expectDemo(t, program)
}

func TestTheDebianPackagePassesLintianAndCreditsAllThatItHolds(t *testing.T) {
	onlyInCI(t)
	lintian, dpkg, out := mailtest.NeedProgram(t, "lintian", "lintian"), mailtest.NeedProgram(t, "dpkg", "dpkg-deb"), t.TempDir()
	t.Chdir("../..")
	clubtest.Must(t, release{Version: "1.2.3", Out: out, Systems: []string{"linux/" + runtime.GOARCH}}.build())
	deb := "umpire_1.2.3_" + runtime.GOARCH + ".deb"
	run(t, out, lintian, "--no-cfg", "--fail-on", "error,warning", deb)

	run(t, out, dpkg, "--raw-extract", deb, "root")
	run(t, filepath.Join(out, "root"), "md5sum", "--check", "DEBIAN/md5sums")
	copyright, err := os.ReadFile(filepath.Join(out, "root/usr/share/doc/umpire/copyright"))
	clubtest.Must(t, err)
	built, err := buildinfo.ReadFile(filepath.Join(out, "root/usr/bin/umpire"))
	clubtest.Must(t, err)
	wanted := []string{"The umpire authors", "Copyright (c) 2016 Bigelow & Holmes", "The FreeType Project LICENSE", "Public Suffix List", "client_golang/NOTICE",
		"Copyright 2022 The BIZ UDGothic Project Authors", "SIL OPEN FONT LICENSE Version 1.1"}
	for _, module := range built.Deps {
		wanted = append(wanted, "\n"+module.Path+"/")
	}
	for _, want := range wanted {
		if !bytes.Contains(copyright, []byte(want)) {
			t.Errorf("the copyright file lacks %q", want)
		}
	}
}

func TestAModuleWithNoLicenceStopsTheRelease(t *testing.T) {
	if names, err := licencesOf("code.example/bare", "code.example/bare", t.TempDir()); err == nil {
		t.Errorf("got %q, want an error", names)
	}
}

func TestTheProgramInstalledFromACloneRunsTheDemo(t *testing.T) {
	onlyInCI(t)
	top, err := filepath.Abs("../..")
	if _, noGit := os.Stat(filepath.Join(top, ".git")); err != nil || noGit != nil {
		t.Skip("skipped, as this is no git repository")
	}
	folder := t.TempDir()
	run(t, folder, "git", "clone", "--quiet", "file://"+top, "clone")
	// As a release is built, so that the two share compiled packages.
	t.Setenv("CGO_ENABLED", "0")
	t.Setenv("GOBIN", filepath.Join(folder, "bin"))
	run(t, filepath.Join(folder, "clone"), "go", "install", "-trimpath", "./cmd/umpire")
	clubtest.Must(t, os.RemoveAll(filepath.Join(folder, "clone")))
	expectDemo(t, filepath.Join(folder, "bin", "umpire"))
}

func TestAZipReadsBack(t *testing.T) {
	data, err := zipOf(under("umpire/", []file{{name: "umpire.exe", data: []byte("program")}}))
	clubtest.Must(t, err)
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	clubtest.Must(t, err)
	if got, err := fs.ReadFile(reader, "umpire/umpire.exe"); string(got) != "program" {
		t.Errorf("got %q, %v", got, err)
	}
}
