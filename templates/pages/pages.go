// Package pages makes the web site's pages from plain data. Links are relative
// to the folder of a page's language, so it works in any folder of any server, or of a disk.
package pages

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"net/url"
	"path"
	"strings"
	"sync"

	"umpire/internal/text/phrase"
	"umpire/templates/catalog"
)

var (
	//go:embed html
	sources embed.FS
	//go:embed assets
	assets embed.FS
)

// Policy is the content security policy of every page. It lets in no inline
// script or style, and nothing from elsewhere.
const Policy = loading + "; form-action 'self'; base-uri 'self'"

const (
	loading = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'"
	// staticPolicy is for files that may be opened from a disk, where Firefox takes no
	// other file for 'self' as a base or a form's target. A page on the web can't reach file:.
	staticPolicy = loading + "; form-action 'self' file:; base-uri 'self' file:"
)

// Asset returns a style sheet, a script or the icon.
func Asset(at Path) ([]byte, error) { return assets.ReadFile(string(at)) }

// A Site is what all pages have in common.
type Site struct {
	Name     string
	Language *catalog.Language
	// Folder is the Language's, or empty at the root. Languages are those that have one.
	Folder    Path
	Languages []*catalog.Language
	// Query stays with a visitor who goes to another language.
	Query url.Values
	// Static is set for files that no server of ours will answer for.
	Static bool
	// Home leads out of the site, to the letters of local play.
	Home string
	// HasNumbers is set for a page that calls a player by their number, and so must say why.
	HasNumbers bool
}

// Render makes the page that is to be found at a path. The file is one in the folder
// html, which defines the "title" and "main" of the data, and its "section" of the menu.
func (s Site) Render(at Path, file string, data any) ([]byte, error) {
	policy := Policy
	if s.Static {
		policy = staticPolicy
	}
	return execute(setsIn(s.Language)[file], "layout", map[string]any{
		"Site": s, "File": file, "Root": "./" + up(at), "Policy": policy, "Rules": RulesOf(catalog.English().Rulebooks()[0].Ruleset), "Page": data,
		"Versions": s.versionsOf(at), "AtRoot": s.LinkTo("", at),
	})
}

// Bare fills a file of the folder html that has no use for the site's layout, and defines a template of its own name.
func Bare(lang *catalog.Language, file string, data any) ([]byte, error) {
	return execute(setsIn(lang)[file], file, data)
}

func execute(set *template.Template, name string, data any) ([]byte, error) {
	var out bytes.Buffer
	err := set.ExecuteTemplate(&out, name, data)
	return out.Bytes(), err
}

// parsed keeps what setsIn has made, by language.
var parsed sync.Map

// setsIn has a set for each page, with the files that start with "shared".
func setsIn(lang *catalog.Language) map[string]*template.Template {
	if sets, known := parsed.Load(lang); known {
		return sets.(map[string]*template.Template)
	}
	sets := map[string]*template.Template{}
	files, _ := fs.Glob(sources, "html/*.html") // The pattern is well formed.
	for _, file := range files {
		set := template.New("")
		sets[strings.TrimSuffix(path.Base(file), ".html")] = template.Must(set.Funcs(funcsOf(set, lang)).ParseFS(sources, "html/shared-*.html", file))
	}
	parsed.Store(lang, sets)
	return sets
}

// A Message is a page that only says something.
type Message struct{ Title, Text phrase.ID }

// A Pager leads to the pages on each side of one in a list.
type Pager struct{ First, Next Path }

// A Choice is an option, a tab or a box to tick.
type Choice struct {
	Value, Label string
	Chosen       bool
}
