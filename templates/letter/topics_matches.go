package letter

// The topics of what a result does not decide.
const (
	ForNoMatch Topic = "for-no-match" // it counts for no ladder or tournament
	ReplayOff  Topic = "replay-off"   // a knockout's first game has been decided after all
)

// The topics of a match that is played at a table.
const (
	MatchTable  Topic = "match-table"
	TableIsOpen Topic = "table-is-open" // a "start" has come after the first
)
