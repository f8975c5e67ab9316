package main

import (
	_ "embed"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// creditsPreface names what is built in and has no licence file to speak for it.
//
//go:embed credits.txt
var creditsPreface string

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)(\.md|\.txt)?$`)

// licencesElsewhere are the terms of a package that are not in a folder above it, by their path in its module.
var licencesElsewhere = map[string]string{
	"github.com/golang/freetype/raster":     "licenses/ftl.txt",
	"golang.org/x/image/font/gofont/gobold": "font/gofont/ttfs/README",
}

// fontLicence is that of the one font that comes from no module.
const fontLicence = "templates/maps/font/OFL.txt"

// creditsFor gives the terms of all that is compiled into the program for a system.
// They are read from the modules themselves, so that a new one can't be forgotten.
func creditsFor(goos, arch string) (string, error) {
	const format = "{{if and .Module (not .Module.Main)}}{{.ImportPath}}\t{{.Module.Path}}\t{{.Module.Dir}}{{end}}"
	list, err := goFor(goos, arch, "list", "-deps", "-f", format, "./cmd/umpire").Output()
	if err != nil {
		return "", fmt.Errorf("listing the program's packages: %w", err)
	}
	fontTerms, err := os.ReadFile(fontLicence)
	if err != nil {
		return "", err
	}
	texts := map[string][]byte{"BIZ UDPGothic": fontTerms}
	for line := range strings.Lines(string(list)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		pkg, module, folder := fields[0], fields[1], fields[2]
		names, err := licencesOf(pkg, module, folder)
		if err != nil {
			return "", err
		}
		for _, name := range names {
			if texts[module+"/"+name], err = os.ReadFile(filepath.Join(folder, name)); err != nil {
				return "", err
			}
		}
	}
	credits := creditsPreface
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		credits += fmt.Sprintf("\n%s\n%s\n\n%s\n", strings.Repeat("=", 72), name, strings.Trim(string(texts[name]), "\n"))
	}
	return credits, nil
}

// licencesOf lists those in a package's folder and above it, by their paths in its module.
func licencesOf(pkg, module, moduleFolder string) (names []string, err error) {
	for folder := path.Clean("." + strings.TrimPrefix(pkg, module)); ; folder = path.Dir(folder) {
		entries, err := os.ReadDir(filepath.Join(moduleFolder, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if licenceName.MatchString(entry.Name()) {
				names = append(names, path.Join(folder, entry.Name()))
			}
		}
		if folder == "." {
			break
		}
	}
	if names == nil {
		return nil, fmt.Errorf("%s has no licence file, so it can't be passed on", pkg)
	}
	if name, found := licencesElsewhere[pkg]; found {
		names = append(names, name)
	}
	return names, nil
}
