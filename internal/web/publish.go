package web

import (
	"bytes"
	"context"
	"fmt"
	"path"
	"strings"

	"golang.org/x/net/html"

	"umpire/templates/pages"
)

// Published counts the files of a static site.
type Published struct{ Files, Written, Removed int }

// Publish writes every page that links lead to from the front page. It leaves
// alone the files that have not changed, and removes those that have no place
// any more, such as a game that is no longer public. It may be killed at any point.
func (s *Site) Publish(ctx context.Context, dir string) (p Published, err error) {
	out, err := claim(dir)
	if err != nil {
		return p, err
	}
	defer out.close()
	files := map[pages.Path]bool{pages.Home: true}
	// Last in, first out keeps the pages of one game together.
	for waiting := []pages.Path{pages.Home}; len(waiting) > 0; {
		if err := ctx.Err(); err != nil {
			return p, err
		}
		at := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		data, err := s.file(at, nil, true)
		if err != nil {
			return p, fmt.Errorf("making %s: %w", at, err)
		}
		if err := out.write(at, data); err != nil {
			return p, err
		}
		for _, link := range linksIn(at, data) {
			if !files[link] {
				files[link], waiting = true, append(waiting, link)
			}
		}
	}
	err = out.keepOnly(ctx, files)
	return Published{len(files), out.written, out.removed}, err
}

// linksIn gives the files that a page leads to. No other kind of file leads to any.
func linksIn(at pages.Path, data []byte) (links []pages.Path) {
	if path.Ext(string(at)) != ".html" {
		return nil
	}
	for tokens := html.NewTokenizer(bytes.NewReader(data)); tokens.Next() != html.ErrorToken; {
		tag := tokens.Token()
		if tag.Data == "noscript" {
			tokens.NextIsNotRawText()
		}
		for _, a := range tag.Attr {
			file, _, _ := strings.Cut(strings.ReplaceAll(a.Val, "#", "?"), "?")
			if tag.Data != "base" && file != "" && (a.Key == "href" || a.Key == "src" || a.Key == "action") {
				links = append(links, pages.Path(file))
			}
		}
	}
	return links
}
