package pages

import (
	"net/url"
	"strings"

	"umpire/internal/text/phrasebook"
)

// FolderOf holds the whole site in a language. With none it is the root.
func FolderOf(code phrasebook.Language) Path {
	if code == "" {
		return ""
	}
	return Path(code) + "/"
}

// A Version is a page in one language, whose Name is in that language too.
type Version struct {
	Code    phrasebook.Language
	Name    string
	Path    Path
	Current bool
}

// versionsOf is empty for a private page, whose language is its player's.
func (s Site) versionsOf(at Path) (versions []Version) {
	if at == Seat {
		return nil
	}
	for _, lang := range s.Languages {
		versions = append(versions, Version{lang.Code(), lang.Code().OwnName(), s.LinkTo(FolderOf(lang.Code()), at), lang == s.Language})
	}
	return versions
}

// LinkTo leads from this language's folder to a page in another's, with the query that the visitor gave.
func (s Site) LinkTo(folder, at Path) Path {
	link := url.URL{Path: "./" + up(s.Folder) + string(folder+at), RawQuery: s.Query.Encode()}
	return Path(link.String())
}

// up leads out of a path's folders.
func up(at Path) string { return strings.Repeat("../", strings.Count(string(at), "/")) }
