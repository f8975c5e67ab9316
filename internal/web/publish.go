package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"umpire/templates/pages"
)

// Published counts the files of a static site.
type Published struct{ Files, Written, Removed int }

// Publish writes every page that links lead to from the front page. It leaves
// alone the files that have not changed, and removes those that have no place
// any more, such as a game that is no longer public. It may be killed at any point.
func (s *Site) Publish(ctx context.Context, dir string) (Published, error) {
	out, err := claim(dir)
	if err != nil {
		return Published{}, err
	}
	defer out.close()
	p := publication{Site: s, out: out, files: map[pages.Path]bool{}, parts: map[pages.Path]placedPart{}}
	for p.meet(pages.Home, true); len(p.near)+len(p.far) > 0; {
		if err := p.writePage(ctx, p.next()); err != nil {
			return Published{}, err
		}
	}
	err = out.keepOnly(ctx, p.files)
	return Published{len(p.files), out.written, out.removed}, err
}

// A publication is one run of Publish. Each edition has pages of its own. Of the parts that those
// use, such as maps, styles and exports, it has only the ones that differ from the root's.
type publication struct {
	*Site
	out *folder
	// files are all that have been written, or wait to be.
	files map[pages.Path]bool
	// near are the waiting pages of the game that is open, which is costly to open again. Far are the rest.
	near, far []pages.Path
	// parts are by the path at which the served site has them.
	parts map[pages.Path]placedPart
}

type placedPart struct {
	at     pages.Path
	digest [sha256.Size]byte
}

// isPage is for the files that lead to others of their edition.
func isPage(at pages.Path) bool { return path.Ext(string(at)) == ".html" || at == pages.Feed }

func (p *publication) meet(page pages.Path, isNear bool) {
	switch {
	case p.files[page]:
	case isNear:
		p.near = append(p.near, page)
	default:
		p.far = append(p.far, page)
	}
	p.files[page] = true
}

func (p *publication) next() (page pages.Path) {
	if len(p.near) > 0 {
		page, p.near = p.near[0], p.near[1:]
	} else {
		page, p.far = p.far[0], p.far[1:]
	}
	return page
}

func (p *publication) writePage(ctx context.Context, whole pages.Path) error {
	e, at := p.editionAt(whole)
	data, err := e.staticFile(ctx, at)
	if err != nil {
		return err
	}
	var shared []string
	for _, link := range linksIn(at, data) {
		target := pages.Path(path.Join(string(e.folder), string(link)))
		if _, inside := p.editionAt(target); isPage(inside) {
			p.meet(target, pages.AreOfOneGame(at, inside))
		} else if part, err := p.place(ctx, e, link); err != nil {
			return err
		} else if part.at != target {
			// A page escapes the quotation marks of any text, so only an attribute has these.
			shared = append(shared, `="`+string(link)+`"`, `="../`+string(part.at)+`"`)
		}
	}
	return p.out.write(whole, []byte(strings.NewReplacer(shared...).Replace(string(data))))
}

// place writes a part if it is new, and says where an edition will find it.
func (p *publication) place(ctx context.Context, e edition, at pages.Path) (placedPart, error) {
	if part, known := p.parts[e.folder+at]; known {
		return part, nil
	}
	var common placedPart
	if e.folder != "" {
		var err error
		if common, err = p.place(ctx, p.root(), at); err != nil || e.lang == p.root().lang || !pages.IsMap(at) {
			return common, err
		}
	}
	data, err := e.staticFile(ctx, at)
	if err != nil {
		return common, err
	}
	part := placedPart{e.folder + at, sha256.Sum256(data)}
	if part.digest == common.digest {
		p.parts[part.at] = common
		return common, nil
	}
	p.parts[part.at], p.files[part.at] = part, true
	return part, p.out.write(part.at, data)
}

func (e edition) staticFile(ctx context.Context, at pages.Path) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	data, err := e.file(at, nil, true)
	if err != nil {
		return nil, fmt.Errorf("making %s: %w", e.folder+at, err)
	}
	return data, nil
}

// linksIn gives the files that a page leads to, once each and from its edition's folder. No other kind of file leads to any.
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
	slices.Sort(links)
	return slices.Compact(links)
}
