// Package web is the public site, served or written as files, and each seat's
// private page. It only reads the database.
package web

import (
	"cmp"
	"errors"
	"io/fs"
	"log/slog"
	"net/url"
	"path"
	"regexp"
	"time"

	"umpire/adjudicator"
	"umpire/internal/club/archive"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/store"
	"umpire/templates/catalog"
	"umpire/templates/pages"
)

// Options may all be left out.
type Options struct {
	// Name heads every page.
	Name string
	// Language is that of the root, and English unless it is set. Each of Languages has the whole site again, under its code.
	Language  *catalog.Language
	Languages []*catalog.Language
	// URL is the site's address, ending in a slash, for the feed's links.
	URL string
	// PublicNames shows the imported names that their owners have not agreed to.
	PublicNames bool
	Zone        *time.Location
	Now         func() time.Time
	Log         *slog.Logger

	// Seats opens the private pages, whose orders are mailed to Judge.
	Seats func(session.Pass) (game.Page, error)
	Judge string
	Local *Local
}

// Local gives the pages of local play that show the player's mail, and that
// send orders in place of a mail program.
type Local struct{ Letters, Post string }

// A Site is safe for concurrent use.
type Site struct {
	db       *store.DB
	options  Options
	opened   openedGames
	editions []edition
}

// New makes a site over an open database.
func New(db *store.DB, o Options) *Site {
	o.Name, o.Zone, o.Log = cmp.Or(o.Name, "Umpire"), cmp.Or(o.Zone, time.UTC), cmp.Or(o.Log, slog.Default())
	if o.Now == nil {
		o.Now = time.Now
	}
	o.Local, o.Language = cmp.Or(o.Local, &Local{}), cmp.Or(o.Language, catalog.English())
	s := &Site{db: db, options: o}
	s.editions = editionsOf(s)
	return s
}

// A visit makes one file, from one state of the database.
type visit struct {
	edition
	tx     *store.Tx
	at     pages.Path
	query  url.Values
	static bool
	// parts are what the route's pattern caught of the path.
	parts   []string
	members map[store.PlayerID]pages.Member
	// hasNumbers is set once a player has been called by their number.
	hasNumbers bool
}

type route struct {
	pattern *regexp.Regexp
	make    func(*visit) ([]byte, error)
}

func on(pattern string, make func(*visit) ([]byte, error)) route {
	return route{regexp.MustCompile("^" + pattern + "$"), make}
}

// page is a route that fills one of the templates of package pages.
func page[T any](pattern, template string, gather func(*visit) (T, error)) route {
	return on(pattern, func(v *visit) ([]byte, error) {
		data, err := gather(v)
		if err != nil {
			return nil, err
		}
		return render(v, template, data)
	})
}

func render[T any](v *visit, template string, data T) ([]byte, error) {
	chrome := v.chrome(v.static)
	chrome.HasNumbers, chrome.Query = v.hasNumbers, v.query
	return chrome.Render(v.at, template, data)
}

// These are the paths that package pages makes.
var routes = []route{
	page(`index\.html`, "games", (*visit).frontPage),
	page(`games/after-g([1-9]\d*)\.html`, "games", (*visit).olderGames),
	page(`search\.html`, "games", (*visit).search),
	page(`players/page-([1-9]\d{0,5})\.html`, "players", (*visit).players),
	page(`players/([1-9]\d*)\.html`, "player", (*visit).player),
	page(`players/([1-9]\d*)/results-([1-9]\d{0,5})\.html`, "results", (*visit).results),
	page(`scenarios\.html`, "statistics", (*visit).statistics),
	page(`ladders\.html`, "competitions", (*visit).competitions),
	page(`ladders/([1-9]\d*)\.html`, "competition", (*visit).competition),
	page(`rules/([\w-]+)\.html`, "rules", (*visit).rules),
	page(`seat\.html`, "seat", (*visit).seatShell),
	on(`games/g([1-9]\d*)/([a-z]+)\.html`, (*visit).gamePage),
	on(`games/g([1-9]\d*)/page-([1-9]\d{0,5})\.html`, (*visit).laterJournal),
	on(`results\.atom`, (*visit).feed),
	on(`games/g([1-9]\d*)/([a-z]+)-(\d+)\.svg`, (*visit).frame),
	on(`games/g([1-9]\d*)/g\d+\.json`, (*visit).download),
	on(`boards/(\w+)/(ground|legend)\.svg`, (*visit).board),
	on(`assets/[\w.-]+`, (*visit).asset),
}

var errNotFound = errors.New("there is no such page")

// file is the one way to a public page, for the server and for Publish.
func (e edition) file(at pages.Path, query url.Values, static bool) ([]byte, error) {
	for _, r := range routes {
		if match := r.pattern.FindStringSubmatch(string(at)); match != nil {
			data, err := store.Read(e.db, func(tx *store.Tx) ([]byte, error) {
				return r.make(&visit{e, tx, at, query, static, match[1:], map[store.PlayerID]pages.Member{}, false})
			})
			if errors.Is(err, archive.ErrNotPublic) {
				err = errNotFound
			}
			return data, err
		}
	}
	return nil, errNotFound
}

func (e edition) chrome(static bool) pages.Site {
	chrome := pages.Site{Name: e.options.Name, Language: e.lang, Folder: e.folder, Languages: e.options.Languages, Static: static}
	if !static {
		chrome.Home = e.options.Local.Letters
	}
	return chrome
}

func (e edition) say(id phrase.ID, pairs ...any) string { return e.lang.Word(id, pairs...) }

func (v *visit) asset() ([]byte, error) {
	if data, err := pages.Asset(v.at); err == nil {
		return data, nil
	}
	return nil, errNotFound
}

func (v *visit) rules() (pages.Rules, error) {
	r, err := pages.RulesIn(v.lang, adjudicator.RulesetName(v.parts[0]))
	if errors.Is(err, fs.ErrNotExist) {
		err = errNotFound
	}
	return r, err
}

// The system's table of types is not the same everywhere.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".svg": "image/svg+xml", ".json": "application/json", ".atom": "application/atom+xml; charset=utf-8",
}

func contentType(at pages.Path) string { return contentTypes[path.Ext(string(at))] }
