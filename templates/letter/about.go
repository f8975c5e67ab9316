package letter

import (
	"time"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
)

// A Note is one more thing that a letter has to say, in its own topic's words.
type Note struct {
	Topic Topic `json:"topic"`
	About About `json:"about,omitzero"`
}

// About holds the particulars that a topic's wording mentions.
type About struct {
	Name    string `json:"name,omitempty"`
	Address string `json:"address,omitempty"`
	Game    string `json:"game,omitempty"`
	Side    string `json:"side,omitempty"`
	Number  int    `json:"number,omitempty"`
	// When is in the zone that Zone names.
	When time.Time `json:"when,omitzero"`
	From time.Time `json:"from,omitzero"`
	Zone string    `json:"zone,omitempty"`
	// Text and Lines are someone else's words, or a server's.
	Text  string   `json:"text,omitempty"`
	Lines []string `json:"lines,omitempty"`
	// Says is a remark of the judge's own.
	Says phrase.Phrase `json:"says,omitzero"`

	Terms     *Terms     `json:"terms,omitempty"`
	Bids      []Bid      `json:"bids,omitempty"`
	Scenarios []Scenario `json:"scenarios,omitempty"`
	Listing   *Listing   `json:"listing,omitempty"`
	Concerns  []Concern  `json:"concerns,omitempty"`
	Advice    []Advice   `json:"advice,omitempty"`
	League
	Source Source `json:"-"`
}

// Advice is one order of a hint, and the reason for it if the rules give one.
type Advice struct {
	Order string        `json:"order"`
	Why   phrase.Phrase `json:"why,omitzero"`
}

// Terms are those of an offer, as one party may see them.
type Terms struct {
	Scenario   string             `json:"scenario"`
	Attached   bool               `json:"attached,omitempty"`
	IsTable    bool               `json:"table,omitempty"`
	Turns      int                `json:"turns"`
	Fog        bool               `json:"fog,omitempty"`
	Sides      []adjudicator.Side `json:"sides"`
	Challenger string             `json:"challenger"`
	// With no Opponent and no Computer the offer is open.
	Opponent string `json:"opponent,omitempty"`
	Computer string `json:"computer,omitempty"`
	// Side is the reader's, if the challenger has chosen.
	Side     string `json:"side,omitempty"`
	Bids     bool   `json:"bids,omitempty"`
	Days     int    `json:"days,omitempty"`
	BankDays int    `json:"bank_days,omitempty"`
	Rated    bool   `json:"rated,omitempty"`
	Private  bool   `json:"private,omitempty"`
	// Commitments are two for a mirrored pair.
	Commitments []string `json:"commitments"`
	// Seats are a table's, in the order of play, unless they go by lot.
	Seats  []OfferSeat `json:"seats,omitempty"`
	Source Source      `json:"-"`
}

// HasSeveralOpponents is for a table of more than two.
func (t Terms) HasSeveralOpponents() bool { return len(t.Sides) > 2 }

// An OfferSeat has no Name if it is open, or if its player is known only by an address that the reader has not given.
type OfferSeat struct {
	Side     string `json:"side"`
	Name     string `json:"name,omitempty"`
	Reader   bool   `json:"reader,omitempty"`
	Accepted bool   `json:"accepted,omitempty"`
}

// A Bid has been unsealed.
type Bid struct {
	Side   string `json:"side"`
	Points int    `json:"points"`
}

// A Scenario is a built-in one, in a list.
type Scenario struct {
	ID          string                  `json:"id"`
	Ruleset     adjudicator.RulesetName `json:"ruleset"`
	Description string                  `json:"description,omitempty"`
	Turns       int                     `json:"turns"`
	Sides       []adjudicator.Side      `json:"sides"`
	Fog         bool                    `json:"fog,omitempty"`
	Source      Source                  `json:"-"`
}

// A Listing answers "games".
type Listing struct {
	Own        []GameLine  `json:"own,omitempty"`
	Running    []GameLine  `json:"running,omitempty"`
	Offered    []OfferLine `json:"offered,omitempty"`
	Challenges []OfferLine `json:"challenges,omitempty"`
	Accepted   []OfferLine `json:"accepted,omitempty"`
	Open       []OfferLine `json:"open,omitempty"`
}

// A GameLine is a running game. A table has no Turns.
type GameLine struct {
	ID       string          `json:"id"`
	Scenario string          `json:"scenario"`
	Players  []phrase.Phrase `json:"players"`
	Turn     int             `json:"turn"`
	Turns    int             `json:"turns"`
	// Yours is set when the game waits for the reader, who has until Due if it has a clock.
	Yours  bool      `json:"yours,omitempty"`
	Due    time.Time `json:"due,omitzero"`
	Zone   string    `json:"zone,omitempty"`
	Source Source    `json:"-"`
}

// An OfferLine is a game that has not begun.
type OfferLine struct {
	ID    string `json:"id"`
	Terms *Terms `json:"terms"`
}

// A Concern is a line of the referees' digest: a stopped game, or a player of one.
type Concern struct {
	Game     string    `json:"game"`
	Frozen   time.Time `json:"frozen,omitzero"`
	Disputed bool      `json:"disputed,omitempty"`
	Side     string    `json:"side,omitempty"`
	Name     string    `json:"name,omitempty"`
	Address  string    `json:"address,omitempty"`
	// Claimed is set for a table whose result waits for a ruling.
	Claimed  bool `json:"claimed,omitempty"`
	Late     bool `json:"late,omitempty"`
	TimeOuts int  `json:"time_outs,omitempty"`
	Bounced  bool `json:"bounced,omitempty"`
}
