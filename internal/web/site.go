// Package web is the public site, served or written as files, and each seat's
// private page. It only reads the database.
package web

import (
	"cmp"
	"errors"
	"log/slog"
	"net/url"
	"path"
	"regexp"
	"time"

	"umpire/internal/club"
	"umpire/internal/club/archive"
	"umpire/store"
	"umpire/templates/pages"
)

// Options may all be left out.
type Options struct {
	// Name heads every page.
	Name string
	// URL is the site's address, ending in a slash, for the feed's links.
	URL  string
	Zone *time.Location
	Now  func() time.Time
	Log  *slog.Logger

	// Seats opens the private pages, whose orders are mailed to Judge.
	Seats func(club.Pass) (club.Page, error)
	Judge string
	Local *Local
}

// Local gives the pages of local play that show the player's mail, and that
// send orders in place of a mail program.
type Local struct{ Letters, Post string }

// A Site is safe for concurrent use.
type Site struct {
	db      *store.DB
	options Options
	opened  openedGames
}

// New makes a site over an open database.
func New(db *store.DB, o Options) *Site {
	o.Name, o.Zone, o.Log = cmp.Or(o.Name, "Umpire"), cmp.Or(o.Zone, time.UTC), cmp.Or(o.Log, slog.Default())
	if o.Now == nil {
		o.Now = time.Now
	}
	o.Local = cmp.Or(o.Local, &Local{})
	return &Site{db: db, options: o}
}

// Links are for the letters of a judge whose site is at an address, or at none.
// Only one that the judge serves has private pages.
func Links(site string, served bool) (links club.Links) {
	if site != "" {
		links.Replay = func(id store.GameID) string { return site + string(pages.ReplayOf(id.String(), pages.Viewpoints[0])) }
	}
	if site != "" && served {
		links.Page = func(pass club.Pass) string { return site + string(pages.Seat) + "#" + string(pass) }
	}
	return links
}

// A visit makes one file, from one state of the database.
type visit struct {
	*Site
	tx     *store.Tx
	at     pages.Path
	query  url.Values
	static bool
	// parts are what the route's pattern caught of the path.
	parts  []string
	people map[store.PlayerID]pages.Person
}

type route struct {
	pattern *regexp.Regexp
	make    func(*visit) ([]byte, error)
}

func on(pattern string, make func(*visit) ([]byte, error)) route {
	return route{regexp.MustCompile("^" + pattern + "$"), make}
}

// These are the paths that package pages makes.
var routes = []route{
	on(`index\.html`, (*visit).frontPage),
	on(`games/after-g([1-9]\d*)\.html`, (*visit).olderGames),
	on(`search\.html`, (*visit).search),
	on(`results\.atom`, (*visit).feed),
	on(`games/g([1-9]\d*)/(all|first|second)\.html`, (*visit).replay),
	on(`games/g([1-9]\d*)/(all|first|second)-(\d+)\.svg`, (*visit).frame),
	on(`games/g([1-9]\d*)/g\d+\.json`, (*visit).download),
	on(`boards/(\w+)/(ground|legend)\.svg`, (*visit).board),
	on(`players/page-([1-9]\d{0,5})\.html`, (*visit).players),
	on(`players/([1-9]\d*)\.html`, (*visit).player),
	on(`scenarios\.html`, (*visit).statistics),
	on(`ladders\.html`, (*visit).competitions),
	on(`ladders/([1-9]\d*)\.html`, (*visit).competition),
	on(`rules/(\w+)\.html`, (*visit).rules),
	on(`seat\.html`, (*visit).seatShell),
	on(`assets/[\w.-]+`, (*visit).asset),
}

var errNotFound = errors.New("there is no such page")

// file is the one way to a public page, for the server and for Publish.
func (s *Site) file(at pages.Path, query url.Values, static bool) ([]byte, error) {
	for _, r := range routes {
		if match := r.pattern.FindStringSubmatch(string(at)); match != nil {
			data, err := store.Read(s.db, func(tx *store.Tx) ([]byte, error) {
				return r.make(&visit{s, tx, at, query, static, match[1:], map[store.PlayerID]pages.Person{}})
			})
			if errors.Is(err, archive.ErrNotPublic) {
				err = errNotFound
			}
			return data, err
		}
	}
	return nil, errNotFound
}

func (s *Site) chrome(static bool) pages.Site {
	if static {
		return pages.Site{Name: s.options.Name, Static: true}
	}
	return pages.Site{Name: s.options.Name, Home: s.options.Local.Letters}
}

func (v *visit) render(p pages.Page) ([]byte, error) { return v.chrome(v.static).Render(v.at, p) }

func (v *visit) asset() ([]byte, error) {
	if data, found := pages.Asset(v.at); found {
		return data, nil
	}
	return nil, errNotFound
}

func (v *visit) rules() ([]byte, error) {
	if r, found := pages.RulesNamed(v.parts[0]); found {
		return v.render(r)
	}
	return nil, errNotFound
}

// The system's table of types is not the same everywhere.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".svg": "image/svg+xml", ".json": "application/json", ".atom": "application/atom+xml; charset=utf-8",
}

func contentType(at pages.Path) string { return contentTypes[path.Ext(string(at))] }
