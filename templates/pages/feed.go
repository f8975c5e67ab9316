package pages

import (
	"encoding/xml"
	"fmt"
	"time"

	"umpire/internal/text/phrase"
)

type atomFeed struct {
	XMLName  xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	Language string      `xml:"http://www.w3.org/XML/1998/namespace lang,attr"`
	ID       string      `xml:"id"`
	Title    string      `xml:"title"`
	Author   string      `xml:"author>name"`
	Updated  time.Time   `xml:"updated"`
	Links    []atomLink  `xml:"link"`
	Entries  []atomEntry `xml:"entry"`
}

type atomLink struct {
	Relation string `xml:"rel,attr"`
	To       string `xml:"href,attr"`
}

type atomEntry struct {
	ID        string    `xml:"id"`
	Title     string    `xml:"title"`
	Published time.Time `xml:"published"`
	Updated   time.Time `xml:"updated"`
	Link      atomLink  `xml:"link"`
	Summary   string    `xml:"summary"`
}

// Atom is the feed of results (RFC 4287), the latest first. Root is the site's
// address, or empty for relative links. Founded tells this judge from others.
func (s Site) Atom(root string, founded time.Time, games []Game) ([]byte, error) {
	id := fmt.Sprintf("urn:umpire:judge:%d", founded.UnixNano())
	if s.Folder != "" {
		id += ":" + string(s.Language.Code())
	}
	if root != "" {
		root += string(s.Folder)
	}
	feed := atomFeed{
		Language: s.Language.Tag.String(), ID: id, Title: s.Language.Word("site:feed-title", "site", s.Name), Author: s.Name, Updated: founded.Truncate(time.Second),
		Links: []atomLink{{"self", root + string(Feed)}, {"alternate", root + string(Home)}},
	}
	for _, g := range games {
		var scores []phrase.Phrase
		for _, side := range g.Sides {
			scores = append(scores, phrase.New("site:score", "side", side.Name, "score", side.Score))
		}
		summary := s.Language.Word("site:summary", "verdict", g.Verdict(), "scores", scores, "unscored", g.Unscored)
		feed.Entries = append(feed.Entries, atomEntry{"urn:umpire:game:" + g.Commitment, s.Language.Say(g.Headline()), g.Ended, g.Updated(), atomLink{"alternate", root + string(g.Replay())}, summary})
	}
	if len(games) > 0 {
		feed.Updated = games[0].Updated()
	}
	body, err := xml.MarshalIndent(feed, "", "  ")
	return append([]byte(xml.Header), body...), err
}
