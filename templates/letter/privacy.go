package letter

import "slices"

// The topics of notes about who may see what.
const (
	NameHidden  Topic = "name-hidden"  // the site will show the reader's imported name once they write
	NameShown   Topic = "name-shown"   // it does already, as the organiser has declared it public
	MembersOnly Topic = "members-only" // the reader is a stranger, and can't start a game here
)

// LeagueNames are the places where a ladder, a table or a result has a player's name.
func (l *Letter) LeagueNames() []*string {
	return append(l.About.League.names(), namesIn(l.Notes, func(n *Note) []*string { return n.About.League.names() })...)
}

// HasNameNotice reports whether a note says what the site calls the reader.
func (l Letter) HasNameNotice() bool {
	return slices.ContainsFunc(l.Notes, func(n Note) bool { return n.Topic == NameHidden || n.Topic == NameShown })
}
