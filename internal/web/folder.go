package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"umpire/templates/pages"
)

const (
	// manifest lists the files that Publish has written, which are all that it will
	// ever replace or remove. A file is listed before it is there, and until it has gone.
	manifest = ".umpire-site"
	// complete heads a manifest that was kept so. Earlier releases listed their files last of all.
	complete = "#complete"
	// part is a file until it is whole, as a web server may be reading the folder.
	part = manifest + ".part"
)

// A folder holds a static site, and perhaps files of its owner's.
type folder struct {
	root *os.Root
	ours map[pages.Path]bool
	// list is the manifest, open for adding to.
	list *os.File
	// inTheWay are files that are not ours, where the site has one.
	inTheWay         []string
	written, removed int
}

// claim opens a folder that is empty, or was published to before.
func claim(dir string) (*folder, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	f := &folder{root: root, ours: map[pages.Path]bool{}}
	if err := f.open(); err != nil {
		root.Close()
		return nil, err
	}
	return f, nil
}

func (f *folder) open() error {
	text, err := f.root.ReadFile(manifest)
	if errors.Is(err, fs.ErrNotExist) {
		// Hidden files pass, so that the folder may be a git checkout.
		if others, _ := fs.Glob(f.root.FS(), "[^.]*"); len(others) > 0 {
			return fmt.Errorf("%s holds files that umpire did not publish, such as %s. Give a new or empty folder", f.root.Name(), others[0])
		}
	} else if err != nil {
		return err
	}
	// A line with no end was cut short.
	lines := strings.Fields(string(text[:bytes.LastIndexByte(text, '\n')+1]))
	for _, line := range lines {
		if line != complete {
			f.ours[pages.Path(line)] = true
		}
	}
	if !slices.Contains(lines, complete) {
		if err := adoptStrays(f.root.FS(), f.ours); err != nil {
			return err
		}
	}
	// This also does away with any part that was left.
	if err := f.saveList(); err != nil {
		return err
	}
	f.list, err = f.root.OpenFile(manifest, os.O_WRONLY|os.O_APPEND, 0)
	return err
}

func (f *folder) close() {
	f.list.Close() // Each line has been synced.
	f.root.Close()
}

func (f *folder) saveList() error {
	list := []byte(complete + "\n")
	for _, at := range slices.Sorted(maps.Keys(f.ours)) {
		list = fmt.Appendln(list, at)
	}
	return f.replace(manifest, list)
}

func (f *folder) replace(name string, data []byte) error {
	if err := f.root.WriteFile(part, data, 0o644); err != nil {
		return err
	}
	return f.root.Rename(part, name)
}

// write leaves alone a file that has not changed, or is not ours.
func (f *folder) write(at pages.Path, data []byte) error {
	name := string(at)
	there, err := f.root.ReadFile(name)
	switch {
	case err == nil && bytes.Equal(there, data):
		return nil
	case f.ours[at]:
	case !errors.Is(err, fs.ErrNotExist):
		f.inTheWay = append(f.inTheWay, name)
		return nil
	default:
		if err := f.add(at); err != nil {
			return err
		}
	}
	if err := f.root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	f.written++
	return f.replace(name, data)
}

// add returns once the manifest's new line is on disk.
func (f *folder) add(at pages.Path) error {
	f.ours[at] = true
	if _, err := fmt.Fprintln(f.list, at); err != nil {
		return err
	}
	return f.list.Sync()
}

// keepOnly removes the rest of our files. Only then does it fail for a file that
// was in the way, so that none keeps an erased name on the site.
func (f *folder) keepOnly(ctx context.Context, wanted map[pages.Path]bool) error {
	for at := range f.ours {
		if wanted[at] {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := f.remove(string(at)); err != nil {
			return err
		}
		delete(f.ours, at)
	}
	f.list.Close() // Windows replaces no open file.
	if err := f.saveList(); err != nil || len(f.inTheWay) == 0 {
		return err
	}
	return fmt.Errorf("the site needs %s in %s, where there is a file that umpire did not publish. All else is up to date. Move it away, and publish again",
		strings.Join(f.inTheWay, ", "), f.root.Name())
}

// remove takes with it any folder that is left empty.
func (f *folder) remove(name string) error {
	if err := f.root.Remove(name); err == nil {
		f.removed++
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for name = path.Dir(name); name != "."; name = path.Dir(name) {
		if info, err := f.root.Lstat(name); err == nil && info.IsDir() {
			_ = f.root.Remove(name) // It stays if it holds anything.
		}
	}
	return nil
}
