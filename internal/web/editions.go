package web

import (
	"slices"
	"strings"

	"umpire/internal/club/session"
	"umpire/internal/text/phrasebook"
	"umpire/store"
	"umpire/templates/catalog"
	"umpire/templates/pages"
)

// An edition is the whole site in one language, in one folder. Its paths are the same as any other's.
type edition struct {
	*Site
	lang *catalog.Language
	// folder is empty for the edition at the root, which is in the club's language.
	folder pages.Path
}

// editionsOf puts the root's first.
func editionsOf(s *Site) []edition {
	all := []edition{{s, s.options.Language, ""}}
	for _, lang := range s.options.Languages {
		all = append(all, edition{s, lang, pages.FolderOf(lang.Code())})
	}
	return all
}

func (s *Site) root() edition { return s.editions[0] }

// editionAt parts a path into the edition that has it, and its place there.
func (s *Site) editionAt(at pages.Path) (edition, pages.Path) {
	for _, e := range s.editions[1:] {
		if inside, found := strings.CutPrefix(string(at), string(e.folder)); found {
			return e, pages.Path(inside)
		}
	}
	return s.root(), at
}

// editionIn gives the root's for a language that the site lacks.
func (s *Site) editionIn(code phrasebook.Language) edition {
	return s.editions[max(0, slices.IndexFunc(s.editions, func(e edition) bool { return e.lang.Code() == code }))]
}

// Links are for the letters of a judge whose site is at an address, or at none.
// Only one that the judge serves has private pages.
func Links(site string, served bool) (links session.Links) {
	if site == "" {
		return links
	}
	links.Site = func(chosen phrasebook.Language) string { return site + string(pages.FolderOf(chosen)) }
	links.Replay = func(chosen phrasebook.Language, id store.GameID) string {
		return links.Site(chosen) + string(pages.ReplayOf(id.String(), pages.Viewpoints[0]))
	}
	if served {
		links.Page = func(chosen phrasebook.Language, pass session.Pass) string {
			return links.Site(chosen) + string(pages.Seat) + "#" + string(pass)
		}
	}
	return links
}
