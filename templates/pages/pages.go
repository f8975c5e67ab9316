// Package pages makes the web site's pages from plain data. Links are relative
// to the site's root, so it works in any folder of any server, or of a disk.
package pages

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"strings"
	"sync"
	"time"

	"umpire/templates"
)

var (
	//go:embed html
	sources embed.FS
	//go:embed assets
	assets embed.FS
)

// Policy is the content security policy of every page. It lets in no inline
// script or style, and nothing from elsewhere.
const Policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'self'"

// Asset returns a style sheet, a script or the icon.
func Asset(at Path) (data []byte, found bool) {
	data, err := assets.ReadFile(string(at))
	return data, err == nil
}

// A Page is the data of one of the templates in the folder html.
type Page interface{ heading() heading }

type heading struct {
	Template string
	Title    string
	// Section is the page's entry in the menu.
	Section Path
}

// A Site is what all pages have in common.
type Site struct {
	Name string
	// Static is set for files that no server of ours will answer for.
	Static bool
	// Home leads out of the site, to the letters of local play.
	Home string
}

type link struct {
	Label string
	To    Path
}

var menu = []link{{"Games", Home}, {"Ladders", Ladders}, {"Players", PlayersPage(1)}, {"Scenarios", Scenarios}, {"Rules", RulesOf(rulebooks()[0])}}

// Render makes a whole page, which is to be found at a path.
func (s Site) Render(at Path, p Page) ([]byte, error) {
	h := p.heading()
	return execute(h.Template, "layout", struct {
		heading
		Site   Site
		Root   string
		Policy string
		Menu   []link
		Page   Page
	}{h, s, "./" + strings.Repeat("../", strings.Count(string(at), "/")), Policy, menu, p})
}

func execute[T any](file, name string, data T) ([]byte, error) {
	var out bytes.Buffer
	err := parsed()[file].ExecuteTemplate(&out, name, data)
	return out.Bytes(), err
}

// parsed has a set for each page, with the files that start with "shared".
var parsed = sync.OnceValue(func() map[string]*template.Template {
	shared := template.Must(template.New("").Funcs(template.FuncMap{
		"count": templates.Count,
		"date":  func(t time.Time) string { return t.Format("2 Jan 2006") },
		"half":  spellHalves,
		"day":   func(t time.Time) string { return t.Format(time.DateOnly) },
	}).ParseFS(sources, "html/shared-*.html"))
	sets := map[string]*template.Template{}
	files, _ := fs.Glob(sources, "html/*.html") // The pattern is well formed.
	for _, file := range files {
		sets[strings.TrimSuffix(path.Base(file), ".html")] = template.Must(template.Must(shared.Clone()).ParseFS(sources, file))
	}
	return sets
})

func spellHalves(points float64) string {
	if points == 0.5 {
		return "½"
	}
	return strings.Replace(fmt.Sprint(points), ".5", "½", 1)
}

// A Message is a page that only says something.
type Message struct{ Title, Text string }

func (m Message) heading() heading { return heading{"message", m.Title, ""} }

// A Pager leads to the pages on each side of one in a list.
type Pager struct{ First, Next Path }

// A Choice is an option, a tab or a box to tick.
type Choice struct {
	Value, Label string
	Chosen       bool
}
