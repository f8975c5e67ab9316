// Command release builds umpire's archives and Debian packages. It is run from
// the top of the repository, and needs only Go.
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"
)

type release struct {
	Version string   `help:"Like 1.2.0 (default: from the latest tag or commit)."`
	Out     string   `default:"dist" help:"The folder to write to (default: ${default})."`
	Systems []string `default:"linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64" help:"What to build for (default: ${default})."`
}

func main() {
	var r release
	parsed := kong.Parse(&r, kong.Description("Builds umpire's archives and Debian packages."))
	parsed.FatalIfErrorf(r.build())
}

// A file is one to be packed. A name that ends in "/" is a folder.
type file struct {
	name string
	mode fs.FileMode
	data []byte
}

var versionShape = regexp.MustCompile(`^\d[0-9A-Za-z.+~]*$`)

func (r release) build() error {
	if r.Version == "" {
		r.Version = versionFromGit()
	}
	if r.Version = strings.TrimPrefix(r.Version, "v"); !versionShape.MatchString(r.Version) {
		return fmt.Errorf("%q is not a version like 1.2.0", r.Version)
	}
	manual, err := readManual()
	if err != nil {
		return fmt.Errorf("run this from the top of the repository: %w", err)
	}
	var packages []file
	for _, system := range r.Systems {
		made, err := r.packagesFor(system, manual)
		if err != nil {
			return fmt.Errorf("%s: %w", system, err)
		}
		packages = append(packages, made...)
	}
	sums := file{name: "SHA256SUMS"}
	for _, p := range packages {
		sums.data = fmt.Appendf(sums.data, "%x  %s\n", sha256.Sum256(p.data), p.name)
	}
	err = os.MkdirAll(r.Out, 0o755)
	for _, p := range append(packages, sums) {
		err = errors.Join(err, os.WriteFile(filepath.Join(r.Out, p.name), p.data, 0o644))
		fmt.Println(filepath.Join(r.Out, p.name))
	}
	return err
}

// versionFromGit gives a commit with no tag a version that rises with time.
func versionFromGit() string {
	if tag, err := exec.Command("git", "describe", "--tags", "--match", "v[0-9]*").Output(); err == nil {
		return strings.ReplaceAll(strings.TrimSpace(string(tag)), "-", "+")
	}
	commit, _ := exec.Command("git", "log", "-1", "--date=format:%Y%m%d%H%M%S", "--format=+%cd.%h").Output() // A source archive has none.
	return "0.0.0" + strings.TrimSpace(string(commit))
}

func readManual() (files []file, err error) {
	pages, _ := filepath.Glob("*.md") // Its only error is a bad pattern.
	for _, root := range append(pages, "docs", "templates/catalog/en/rules") {
		err = errors.Join(err, fs.WalkDir(os.DirFS("."), root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := os.ReadFile(name)
			files = append(files, file{name, 0o644, data})
			return err
		}))
	}
	return files, err
}

func (r release) packagesFor(system string, manual []file) ([]file, error) {
	goos, arch, _ := strings.Cut(system, "/")
	program, err := r.compile(goos, arch)
	if err != nil {
		return nil, err
	}
	licence, licenceErr := os.ReadFile("LICENSE")
	credits, err := creditsFor(goos, arch)
	if err = errors.Join(licenceErr, err); err != nil {
		return nil, err
	}
	beside := append([]file{{"LICENSE", 0o644, licence}, {"CREDITS", 0o644, []byte(credits)}}, manual...)
	name := fmt.Sprintf("umpire_%s_%s_%s", r.Version, goos, arch)
	if goos == "windows" {
		program.name += ".exe"
		data, err := zipOf(under(name+"/", append([]file{program}, beside...)))
		return []file{{name: name + ".zip", data: data}}, err
	}
	data, err := tarOf(under(name+"/", append([]file{program}, beside...)))
	packages := []file{{name: name + ".tar.gz", data: data}}
	if goos != "linux" || err != nil {
		return packages, err
	}
	deb, err := debOf(r.Version, arch, program, manual, string(licence)+"\n"+credits)
	return append(packages, deb), err
}

func (r release) compile(goos, arch string) (file, error) {
	folder, err := os.MkdirTemp("", "umpire-release")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "umpire")
	build := goFor(goos, arch, "build", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w -X main.release="+r.Version, "-o", path, "./cmd/umpire")
	if err := build.Run(); err != nil {
		return file{}, err
	}
	data, err := os.ReadFile(path)
	return file{"umpire", 0o755, data}, err
}

func goFor(goos, arch string, args ...string) *exec.Cmd {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+arch), os.Stderr
	return command
}
