// Package ladder has the rules of a club's competitions: ratings, ladders and
// tournaments. It reads no clock, disk or randomness. A ladder or a tournament
// is a value that can be kept as JSON; its methods are given the time, and
// return what the judge must now do and tell.
package ladder

import (
	"slices"
	"time"
)

// A Player is a member of the club.
type Player uint64

// Nobody wins a drawn game, and fills an empty place in a bracket.
const Nobody Player = 0

// A MatchID is unique within its competition.
type MatchID int

// A MatchState is how far a match has got.
type MatchState string

const (
	// Offered is a challenge that waits for its answer.
	Offered MatchState = "offered"
	Playing MatchState = "playing"
	// Overdue is still being played after its round's end, and waits for a referee.
	Overdue MatchState = "overdue"
	Settled MatchState = "settled"
	// Cancelled ended with no outcome.
	Cancelled MatchState = "cancelled"
)

// An Outcome that is not Void and has no Winner is a draw.
type Outcome struct {
	Winner Player `json:"winner,omitempty"`
	Void   bool   `json:"void,omitempty"`
	// Walkover is a win with no game behind it.
	Walkover bool `json:"walkover,omitempty"`
}

// A Match is one game that a competition has asked for.
type Match struct {
	ID MatchID `json:"id"`
	// Players are in the order of the sides that they take.
	Players    [2]Player  `json:"players"`
	Challenger Player     `json:"challenger,omitempty"`
	Round      int        `json:"round,omitempty"`
	State      MatchState `json:"state"`
	Made       time.Time  `json:"made"`
	// Due is when a challenge must be answered, or a game finished. It may be zero.
	Due   time.Time `json:"due,omitzero"`
	Ended time.Time `json:"ended,omitzero"`
	// Reminded is set once its players have been told that Due is near.
	Reminded bool `json:"reminded,omitempty"`
	Outcome
	// Game is the judge's game, if it runs one, and Secret the one drawn for it while
	// the match is offered. Both are the caller's to set.
	Game   uint64 `json:"game,omitempty"`
	Secret []byte `json:"secret,omitempty"`
	// Seal is the caller's too, and is on the letter about a challenge.
	Seal string `json:"seal,omitempty"`
}

// Has reports whether a player is in the match.
func (m Match) Has(p Player) bool { return m.Players[0] == p || m.Players[1] == p }

// Opponent is the other player.
func (m Match) Opponent(p Player) Player {
	if m.Players[0] == p {
		return m.Players[1]
	}
	return m.Players[0]
}

// Open reports whether the match is yet to end.
func (m Match) Open() bool { return m.State != Settled && m.State != Cancelled }

// Counts reports whether the match has ended in a win or a draw.
func (m Match) Counts() bool { return m.State == Settled && !m.Void }

// ScoreOf is a player's score in a match that counts.
func (m Match) ScoreOf(p Player) Score {
	switch m.Winner {
	case p:
		return Win
	case Nobody:
		return Draw
	}
	return Loss
}

// An EventKind is something that the judge must do or tell.
type EventKind string

const (
	// Paired asks for the match's game to be started.
	Paired EventKind = "paired"
	// Bye is for a player who has no game in a round.
	Bye EventKind = "bye"
	// Nearing is for a match that will soon be overdue, and Retimed for one whose time has been changed.
	Nearing EventKind = "nearing"
	Retimed EventKind = "retimed"
	// NeedsRuling asks a referee to settle the match.
	NeedsRuling EventKind = "needs-ruling"
	// Refused, Excused and Forfeited end a challenge that the player did not accept.
	Refused   EventKind = "refused"
	Excused   EventKind = "excused"
	Forfeited EventKind = "forfeited"
	// Abandoned ends a match because the player has left.
	Abandoned EventKind = "abandoned"
	// Idled is a fall from one rung to another, for not playing.
	Idled EventKind = "idled"
	// Finished ends a tournament, which the player has won. It is Nobody if too few entered.
	Finished EventKind = "finished"
)

// An Event has the fields that its kind speaks of.
type Event struct {
	Kind     EventKind
	Match    MatchID
	Player   Player
	From, To int
}

// A Form is what a competition needs to know of a player from outside.
type Form struct {
	Rating float64
	// AwayUntil ends the latest vacation that has begun.
	AwayUntil time.Time
	// Absent players have yet to be told that they are on a ladder, so no round pairs them and they are not idle.
	Absent bool
}

// A Roster may leave players out.
type Roster map[Player]Form

// A Competition is a *Ladder or a *Tournament.
type Competition interface {
	// Players are those who still take part.
	Players() []Player
	Match(MatchID) *Match
	OpenMatches() []Match
	// Settle records how a match ended, or corrects that.
	Settle(MatchID, Outcome, time.Time) ([]Event, error)
	Leave(Player, time.Time) ([]Event, error)
	// Due is when Tick next has work. It is zero if it has none.
	Due() time.Time
	Tick(time.Time, Roster) []Event
}

const day = 24 * time.Hour

func days(n int) time.Duration { return time.Duration(n) * day }

func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func without(players []Player, gone ...Player) []Player {
	return slices.DeleteFunc(slices.Clone(players), func(p Player) bool { return slices.Contains(gone, p) })
}
