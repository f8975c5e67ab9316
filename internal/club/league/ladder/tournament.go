package ladder

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"umpire/internal/text/phrase"
)

// A Format says who meets whom.
type Format string

const (
	RoundRobin Format = "round-robin"
	Swiss      Format = "swiss"
	Knockout   Format = "knockout"
)

// A Plan is a tournament's settings.
type Plan struct {
	Format Format `json:"format"`
	// Starts is when sign-up closes and the first round is paired.
	Starts time.Time `json:"starts"`
	// Rounds is for a Swiss. 0 is as many as a knockout would have.
	Rounds int `json:"rounds,omitempty"`
	// Playoff is how many go on from a round robin or a Swiss to a knockout.
	Playoff int `json:"playoff,omitempty"`
	// RoundDays is how long a game may take before a referee is asked to rule. 0 is for ever.
	RoundDays int `json:"round_days"`
	// Places limits the entrants, unless it is 0.
	Places int `json:"places,omitempty"`
}

// DefaultRoundDays is as long as a round of a ladder.
const DefaultRoundDays = 120

// Check refuses a plan that can't be played by.
func (p Plan) Check() error {
	switch {
	case p.Format != RoundRobin && p.Format != Swiss && p.Format != Knockout:
		return fmt.Errorf("a tournament's format is %s, %s or %s, not %q", RoundRobin, Swiss, Knockout, p.Format)
	case p.Rounds != 0 && p.Format != Swiss:
		return errors.New("only a Swiss has a chosen number of rounds")
	case p.Playoff != 0 && p.Format == Knockout:
		return errors.New("a playoff follows a round robin or a Swiss, not a knockout")
	case p.Playoff == 1 || p.Places == 1:
		return errors.New("a tournament or a playoff needs at least 2 players")
	}
	return checkSettings(setting{"rounds", &p.Rounds, 0, 12}, setting{"playoff", &p.Playoff, 0, 64}, setting{"round-days", &p.RoundDays, 0, 1000}, setting{"places", &p.Places, 0, 1000})
}

// A Stage is how far a tournament has got.
type Stage string

const (
	SigningUp Stage = "signing-up"
	// InGroup is the round robin or the Swiss.
	InGroup    Stage = "group"
	InKnockout Stage = "knockout"
	Over       Stage = "over"
	// CalledOff had too few entrants, or was stopped by its organiser.
	CalledOff Stage = "called-off"
)

// A Round is what a tournament keeps of one, beside its matches.
type Round struct {
	// Bracket is set in a knockout: each two places meet, and Nobody gives a bye.
	Bracket []Player `json:"bracket,omitempty"`
	Byes    []Player `json:"byes,omitempty"`
}

// A Tournament is played in rounds, each of which starts when the last one ends.
type Tournament struct {
	Plan  Plan  `json:"plan"`
	Stage Stage `json:"stage"`
	// Entrants are in the order of signing up, and from the start in that of their seeding.
	Entrants  []Player `json:"entrants"`
	Withdrawn []Player `json:"withdrawn,omitempty"`
	// Qualifiers are the knockout's players, in the order of their seeding for it.
	Qualifiers []Player `json:"qualifiers,omitempty"`
	Rounds     []Round  `json:"rounds,omitempty"`
	Fixtures
	// Fixed are the organiser's pairings for the next round.
	Fixed [][2]Player `json:"fixed,omitempty"`
}

// NewTournament opens one for signing up.
func NewTournament(plan Plan) (*Tournament, error) {
	return &Tournament{Plan: plan, Stage: SigningUp}, plan.Check()
}

// Players lists the entrants who have not withdrawn.
func (t *Tournament) Players() []Player { return without(t.Entrants, t.Withdrawn...) }

// Ended reports whether no more will be played.
func (t *Tournament) Ended() bool { return t.Stage == Over || t.Stage == CalledOff }

var errEnded = phrase.Refuse("ladder:over")

// Full reports whether all its places are taken.
func (t *Tournament) Full() bool { return t.Plan.Places > 0 && len(t.Entrants) >= t.Plan.Places }

// Enter signs a player up.
func (t *Tournament) Enter(p Player) error {
	switch {
	case t.Stage != SigningUp:
		return phrase.Refuse("ladder:closed")
	case slices.Contains(t.Entrants, p):
		return phrase.Refuse("ladder:entered-already")
	case t.Full():
		return phrase.Refuse("ladder:full", "places", t.Plan.Places)
	}
	t.Entrants = append(t.Entrants, p)
	return nil
}

// Leave withdraws a player. Games played stand, and any still owed are lost.
func (t *Tournament) Leave(p Player, now time.Time) (events []Event, err error) {
	switch {
	case t.Ended():
		return nil, errEnded
	case !slices.Contains(t.Players(), p):
		return nil, phrase.Refuse("ladder:not-in")
	}
	t.Fixed = slices.DeleteFunc(t.Fixed, func(pair [2]Player) bool { return slices.Contains(pair[:], p) })
	if t.Stage == SigningUp {
		t.Entrants = without(t.Entrants, p)
		return nil, nil
	}
	t.Withdrawn = append(t.Withdrawn, p)
	for n := range t.Matches {
		if m := &t.Matches[n]; m.Open() && m.Has(p) {
			m.State, m.Ended, m.Outcome = Settled, now, Outcome{Winner: m.Opponent(p), Walkover: true}
			events = append(events, Event{Kind: Abandoned, Match: m.ID, Player: p})
		}
	}
	if t.Stage == InGroup && t.Plan.Format == RoundRobin {
		t.concedeTheRest(p, now)
	}
	return append(events, t.advance(now)...), nil
}

// Pair fixes a pairing for the next round, in which a takes the first side. It
// replaces any that either had. In a knockout it holds only if both get there.
func (t *Tournament) Pair(a, b Player) error {
	in := t.Players()
	if t.Stage == InKnockout {
		in = without(t.Rounds[len(t.Rounds)-1].Bracket, t.Withdrawn...)
	}
	switch {
	case t.Ended():
		return errEnded
	case t.Stage == InKnockout && len(t.Rounds[len(t.Rounds)-1].Bracket) == 2, t.Stage == InGroup && !t.groupGoesOn() && t.Plan.Playoff == 0:
		return errors.New("this is the last round, and it has been paired")
	case a == b || !slices.Contains(in, a) || !slices.Contains(in, b):
		return errors.New("a pairing needs two players who are still in the tournament")
	case t.Stage == InGroup && t.groupGoesOn() && pairsOf(t.Matches).has(a, b):
		return errors.New("those two have been paired already")
	}
	t.Fixed = slices.DeleteFunc(t.Fixed, func(pair [2]Player) bool { return slices.Contains(pair[:], a) || slices.Contains(pair[:], b) })
	t.Fixed = append(t.Fixed, [2]Player{a, b})
	return nil
}

// CallOff ends a tournament with no winner.
func (t *Tournament) CallOff(now time.Time) ([]Event, error) {
	if t.Ended() {
		return nil, errEnded
	}
	t.CancelOpen(now)
	t.Stage = CalledOff
	return []Event{{Kind: Finished}}, nil
}

// Settle starts the next round if this was the last game of one. A correction
// changes the table, and no pairing that has been made.
func (t *Tournament) Settle(id MatchID, o Outcome, now time.Time) ([]Event, error) {
	winner := t.Winner()
	if _, err := t.settle(id, o, now); err != nil {
		return nil, err
	}
	if t.Winner() != winner {
		return []Event{{Kind: Finished, Player: t.Winner()}}, nil
	}
	return t.advance(now), nil
}

// Due is when Tick next has work.
func (t *Tournament) Due() time.Time {
	if t.Stage == SigningUp {
		return t.Plan.Starts
	}
	return t.due()
}

// Tick does all that is due. Equal ratings are seeded in the order of signing up.
func (t *Tournament) Tick(now time.Time, roster Roster) []Event {
	if t.Stage != SigningUp || now.Before(t.Plan.Starts) {
		return t.keepTime(now)
	}
	if len(t.Entrants) < 2 {
		t.Stage = CalledOff
		return []Event{{Kind: Finished}}
	}
	slices.SortStableFunc(t.Entrants, func(a, b Player) int { return cmp.Compare(roster[b].Rating, roster[a].Rating) })
	t.Stage = InGroup
	return t.advance(now)
}

// advance goes on until there is a game to wait for, or a winner.
func (t *Tournament) advance(now time.Time) (events []Event) {
	if t.Stage == InKnockout {
		events = t.replayDraws(now)
	}
	for (t.Stage == InGroup || t.Stage == InKnockout) && len(t.OpenMatches()) == 0 {
		if made := t.groupPairings(); len(made) > 0 {
			events = append(events, t.startRound(Round{Byes: unpaired(t.Players(), made)}, made, now)...)
		} else if bracket := t.nextBracket(); len(bracket) > 1 {
			events = append(events, t.startKnockoutRound(bracket, now)...)
		} else {
			t.Stage = Over
			events = append(events, Event{Kind: Finished, Player: t.Winner()})
		}
	}
	return events
}

func (t *Tournament) startRound(r Round, made [][2]Player, now time.Time) (events []Event) {
	t.Rounds, t.Fixed = append(t.Rounds, r), nil
	for _, pair := range made {
		events = append(events, t.startMatch(pair, now))
	}
	for _, p := range r.Byes {
		events = append(events, Event{Kind: Bye, Player: p})
	}
	return events
}

func (t *Tournament) startMatch(players [2]Player, now time.Time) Event {
	var due time.Time
	if t.Plan.RoundDays > 0 {
		due = now.Add(days(t.Plan.RoundDays))
	}
	return t.begin(t.add(Match{Players: players, Round: len(t.Rounds), Made: now}), due)
}
