package letter

import (
	"fmt"
	"time"
)

// The topics of ratings, ladders and tournaments. Most are a letter's or a Note's, as the reader has or has not just written.
const (
	Invitation        Topic = "invitation"
	MonthlyStandings  Topic = "monthly-standings"
	StandingsOn       Topic = "standings-on"
	StandingsOff      Topic = "standings-off"
	RatingsTable      Topic = "ratings-table"
	LadderTable       Topic = "ladder-table"
	TournamentTable   Topic = "tournament-table"
	OnLadder          Topic = "on-ladder"
	SittingOut        Topic = "sitting-out"
	Entered           Topic = "entered"
	Left              Topic = "left"
	DroppedOut        Topic = "dropped-out"
	LadderClosed      Topic = "ladder-closed"
	Idled             Topic = "idled"
	Bye               Topic = "bye"
	TournamentOpen    Topic = "tournament-open"
	TournamentOver    Topic = "tournament-over"
	TournamentChanged Topic = "tournament-changed"

	LadderChallenge    Topic = "ladder-challenge"
	ChallengeSent      Topic = "challenge-sent"
	ChallengeRefused   Topic = "challenge-refused"
	ChallengeExcused   Topic = "challenge-excused"
	ChallengeForfeited Topic = "challenge-forfeited"
	MatchBegun         Topic = "match-begun"
	MatchAbandoned     Topic = "match-abandoned"
	MatchOverdue       Topic = "match-overdue"
	MatchRuled         Topic = "match-ruled"
	AnswerWanted       Topic = "answer-wanted"
	MatchNearing       Topic = "match-nearing"
	MatchRetimed       Topic = "match-retimed"
	MatchChat          Topic = "match-chat"
	MatchChatSent      Topic = "match-chat-sent"
	ConfirmMatchChat   Topic = "confirm-match-chat"
	MatchDisputed      Topic = "match-disputed"
	MatchHelp          Topic = "match-help"

	ConfirmTitle   Topic = "confirm-title"
	UnknownTitle   Topic = "unknown-title"
	ConfirmResult  Topic = "confirm-result"
	ResultReported Topic = "result-reported"
	ReportReferred Topic = "report-referred"
	ReportDropped  Topic = "report-dropped"
	ResultRecorded Topic = "result-recorded"
	RulingsWanted  Topic = "rulings-wanted"
	RatingMoved    Topic = "rating-moved"
	RungMoved      Topic = "rung-moved"
	TooShortToRate Topic = "too-short-to-rate"
)

// A Contest is a ladder or a tournament, as one reader stands in it.
type Contest struct {
	Name         string `json:"name"`
	IsTournament bool   `json:"tournament,omitempty"`
	// Format is a ladder's kind or a tournament's format, and Stage is empty for a ladder that is running.
	Format string `json:"format"`
	Stage  string `json:"stage,omitempty"`
	// Plays is a scenario or, Elsewhere, a title. It is empty if any title will do.
	Plays     string `json:"plays,omitempty"`
	Elsewhere bool   `json:"elsewhere,omitempty"`
	// Decks are those that each of its tables starts with.
	Decks []string `json:"decks,omitempty"`
	Round int      `json:"round,omitempty"`
	// Rounds are those of a Swiss, if its organiser has chosen how many.
	Rounds  int `json:"rounds,omitempty"`
	Playoff int `json:"playoff,omitempty"`
	// HasPlayoff is set once that has begun. It decides the first places, and gives no points.
	HasPlayoff bool `json:"has_playoff,omitempty"`
	// Next is when the next round begins, if that goes by the calendar. It is in the club's Zone.
	Next   time.Time `json:"next,omitzero"`
	Zone   string    `json:"zone,omitempty"`
	Winner string    `json:"winner,omitempty"`
	Size   int       `json:"size"`
	Full   bool      `json:"full,omitempty"`

	// Place is the reader's, or 0, and Was where they stood before the news.
	Place int `json:"place,omitempty"`
	Was   int `json:"was,omitempty"`
	// Reach is how far above them the reader may challenge.
	Reach int `json:"reach,omitempty"`
	// Targets are those whom the reader may challenge, and FallsAt when idleness will cost them rungs.
	Targets []string  `json:"targets,omitempty"`
	FallsAt time.Time `json:"falls_at,omitzero"`
	// LastRefusal is set when one more would forfeit.
	LastRefusal bool `json:"last_refusal,omitempty"`

	Matches []Match `json:"matches,omitempty"`
}

// A Match is one of a contest's. Its Players are in the order of their sides.
type Match struct {
	ID       string    `json:"id"`
	Contest  string    `json:"contest"`
	Players  [2]string `json:"players"`
	Round    int       `json:"round,omitempty"`
	Game     string    `json:"game,omitempty"`
	Offered  bool      `json:"offered,omitempty"`
	Knockout bool      `json:"knockout,omitempty"`
	Disputed bool      `json:"disputed,omitempty"`
	Ended    bool      `json:"ended,omitempty"`
	Winner   string    `json:"winner,omitempty"`
	// Opponent is the reader's, and Challenging is set if the reader began it.
	Opponent    string    `json:"opponent,omitempty"`
	Challenging bool      `json:"challenging,omitempty"`
	Due         time.Time `json:"due,omitzero"`
	Commitment  string    `json:"commitment,omitempty"`
}

// A Line is one player's in a table.
type Line struct {
	Place       int     `json:"place"`
	Name        string  `json:"name"`
	Reader      bool    `json:"reader,omitempty"`
	Rating      int     `json:"rating"`
	Deviation   int     `json:"deviation"`
	Provisional bool    `json:"provisional,omitempty"`
	Games       int     `json:"games"`
	Points      float64 `json:"points,omitempty"`
	Won         int     `json:"won,omitempty"`
	Drawn       int     `json:"drawn,omitempty"`
	Lost        int     `json:"lost,omitempty"`
	Byes        int     `json:"byes,omitempty"`
	// Last is how far the player got in a playoff: 4 for the semi-finals, and 1 for its winner.
	Last int `json:"last,omitempty"`
	// OnTime is the percentage of deadlines kept. It is nil if there has been none.
	OnTime *int `json:"on_time,omitempty"`
	// Out is set for one who sits out, or has withdrawn.
	Out bool `json:"out,omitempty"`
}

// Percent writes a share such as OnTime, and a dash for none.
func Percent(share *int) string {
	if share == nil {
		return "-"
	}
	return fmt.Sprintf("%d%%", *share)
}

// A Verdict is a result, or the report of one.
type Verdict struct {
	ID     string    `json:"id"`
	Winner string    `json:"winner"`
	Loser  string    `json:"loser"`
	Draw   bool      `json:"draw,omitempty"`
	Void   bool      `json:"void,omitempty"`
	Title  string    `json:"title,omitempty"`
	Day    time.Time `json:"day,omitzero"`
	By     string    `json:"by,omitempty"`
	Game   string    `json:"game,omitempty"`
	Details
	// IsNewTitle is set for a report of a title that the club's list lacks.
	IsNewTitle bool `json:"new_title,omitempty"`
	// Match is the one of a Contest that it counts for, if any.
	Match   string `json:"match,omitempty"`
	Contest string `json:"contest,omitempty"`
	// Rungs is set for a report of a ladder's match.
	Rungs *Rungs `json:"rungs,omitempty"`
	// Twin is another result of the same players and day.
	Twin string `json:"twin,omitempty"`
}

// Details are what a report may add to a result.
type Details struct {
	WinnerSide string `json:"winner_side,omitempty"`
	LoserSide  string `json:"loser_side,omitempty"`
	Scenario   string `json:"scenario,omitempty"`
	Score      string `json:"score,omitempty"`
}

// Rungs are the winner's and the loser's, as they are and as a result would leave them.
type Rungs struct {
	Before [2]int `json:"before"`
	After  [2]int `json:"after"`
}

// A Shift is a change of rating, in a Title or overall.
type Shift struct {
	Title       string `json:"title,omitempty"`
	From        int    `json:"from"`
	To          int    `json:"to"`
	Deviation   int    `json:"deviation"`
	Provisional bool   `json:"provisional,omitempty"`
}

// League holds the particulars of these topics.
type League struct {
	Contest *Contest  `json:"contest,omitempty"`
	Match   *Match    `json:"match,omitempty"`
	Verdict *Verdict  `json:"verdict,omitempty"`
	Shifts  []Shift   `json:"shifts,omitempty"`
	Table   []Line    `json:"table,omitempty"`
	Reports []Verdict `json:"reports,omitempty"`
	Overdue []Match   `json:"overdue,omitempty"`
}
