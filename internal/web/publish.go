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

	"golang.org/x/net/html"

	"umpire/templates/pages"
)

// manifest lists the files that Publish has written, which are all that it will
// ever replace or remove.
const manifest = ".umpire-site"

// Published counts the files of a static site.
type Published struct{ Files, Written, Removed int }

// Publish writes every page that links lead to from the front page. It leaves
// alone the files that have not changed, and removes those that have no place
// any more, such as a game that is no longer public.
func (s *Site) Publish(ctx context.Context, folder string) (p Published, err error) {
	root, old, err := claim(folder)
	if err != nil {
		return p, err
	}
	defer root.Close()
	files := map[pages.Path]bool{pages.Home: true}
	// Last in, first out keeps the pages of one game together.
	for waiting := []pages.Path{pages.Home}; len(waiting) > 0 && err == nil; {
		at := waiting[len(waiting)-1]
		var links []pages.Path
		links, err = s.publishFile(root, at, &p)
		waiting, err = waiting[:len(waiting)-1], errors.Join(err, ctx.Err())
		for _, link := range links {
			if !files[link] {
				files[link], waiting = true, append(waiting, link)
			}
		}
	}
	p.Files = len(files)
	for _, at := range old {
		if err != nil {
			files[at] = true // A later run must still know of it.
		} else if !files[at] {
			err, p.Removed = remove(root, string(at)), p.Removed+1
		}
	}
	var list bytes.Buffer
	for _, at := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintln(&list, at)
	}
	return p, errors.Join(err, root.WriteFile(manifest, list.Bytes(), 0o644))
}

func claim(folder string) (root *os.Root, old []pages.Path, err error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, nil, err
	}
	if root, err = os.OpenRoot(folder); err != nil {
		return nil, nil, err
	}
	list, err := root.ReadFile(manifest)
	if errors.Is(err, fs.ErrNotExist) {
		// Hidden files pass, so that the folder may be a git checkout.
		if others, _ := fs.Glob(root.FS(), "[^.]*"); len(others) > 0 {
			err = fmt.Errorf("%s holds files that umpire did not publish, such as %s. Give a new or empty folder", folder, others[0])
		} else {
			err = root.WriteFile(manifest, nil, 0o644)
		}
	}
	if err != nil {
		return nil, nil, errors.Join(err, root.Close())
	}
	for line := range strings.FieldsSeq(string(list)) {
		old = append(old, pages.Path(line))
	}
	return root, old, nil
}

func (s *Site) publishFile(root *os.Root, at pages.Path, p *Published) (links []pages.Path, err error) {
	data, err := s.file(at, nil, true)
	if err != nil {
		return nil, fmt.Errorf("making %s: %w", at, err)
	}
	name := string(at)
	if path.Ext(name) == ".html" {
		links = linksIn(data)
	}
	if there, err := root.ReadFile(name); err == nil && bytes.Equal(there, data) {
		return links, nil
	}
	p.Written++
	// A web server may be reading the folder, and must meet no half of a file.
	const part = manifest + ".part"
	if err := errors.Join(root.MkdirAll(path.Dir(name), 0o755), root.WriteFile(part, data, 0o644)); err != nil {
		return nil, err
	}
	return links, root.Rename(part, name)
}

// remove takes with it any folder that is left empty.
func remove(root *os.Root, name string) error {
	if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for name = path.Dir(name); name != "." && root.Remove(name) == nil; name = path.Dir(name) {
	}
	return nil
}

func linksIn(page []byte) (links []pages.Path) {
	for tokens := html.NewTokenizer(bytes.NewReader(page)); tokens.Next() != html.ErrorToken; {
		tag := tokens.Token()
		for _, a := range tag.Attr {
			if tag.Data != "base" && (a.Key == "href" || a.Key == "src" || a.Key == "action") {
				file, _, _ := strings.Cut(strings.ReplaceAll(a.Val, "#", "?"), "?")
				links = append(links, pages.Path(file))
			}
		}
	}
	return links
}
