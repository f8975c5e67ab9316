package league

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/internal/club/game"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/text/dates"
	"umpire/store"
	"umpire/templates/letter"
)

// An ending implements session.Ending.
type ending struct {
	tx      *session.Tx
	players [2]store.PlayerID
	notes   map[store.PlayerID][]letter.Note
	// followUp does what follows.
	followUp func() error
}

func newEnding(tx *session.Tx, first, second store.PlayerID) *ending {
	return &ending{tx, [2]store.PlayerID{first, second}, map[store.PlayerID][]letter.Note{}, func() error { return nil }}
}

func (e *ending) note(p store.PlayerID, topic letter.Topic, about letter.About) {
	e.notes[p] = append(e.notes[p], letter.Note{Topic: topic, About: about})
}

func (e *ending) TakeNotes(p store.PlayerID) []letter.Note {
	defer delete(e.notes, p)
	return e.notes[p]
}

func (e *ending) Conclude() error {
	for _, p := range slices.Sorted(maps.Keys(e.notes)) {
		if err := writeTo(e.tx, p, Matter{}, e.notes[p]...); err != nil {
			return err
		}
	}
	return e.followUp()
}

// tell concludes with the same news for both players.
func (e *ending) tell(topic letter.Topic, about letter.About) error {
	for _, p := range e.players {
		e.notes[p] = append([]letter.Note{{Topic: topic, About: about}}, e.notes[p]...)
	}
	return e.Conclude()
}

func rounded(value float64) int { return int(math.Round(value)) }

// ratings are both players', overall and then in a result's title.
func (e *ending) ratings(r *store.Result) (ratings []ledger.Standing, err error) {
	// A player's day may be in the club's next month.
	month := max(e.tx.Today().InMonth(), ledger.DateOf(r.Day).InMonth())
	for _, title := range []store.TitleID{store.Overall, r.Title} {
		for _, p := range e.players {
			standing, err := ledger.StandingOf(e.tx.Tx, store.Career{Title: title, Player: p}, month)
			if err != nil {
				return nil, err
			}
			ratings = append(ratings, standing)
		}
	}
	return ratings, nil
}

// rate records a result or its correction.
func (e *ending) rate(r *store.Result) error {
	before, err := e.ratings(r)
	if err != nil {
		return err
	}
	if err := ledger.Record(e.tx.Tx, r); err != nil {
		return err
	}
	after, err := e.ratings(r)
	if err != nil {
		return err
	}
	titles, err := ledger.TitleNames(e.tx.Tx)
	if err != nil {
		return err
	}
	for seat, p := range e.players {
		var about letter.About
		for n, title := range slices.Compact([]store.TitleID{store.Overall, r.Title}) {
			was, is := before[2*n+seat], after[2*n+seat]
			about.Shifts = append(about.Shifts, letter.Shift{Title: titles[title], From: rounded(was.Value), To: rounded(is.Value), Deviation: rounded(is.Deviation), Provisional: is.IsProvisional()})
		}
		if r.Rated() || before[seat] != after[seat] {
			e.note(p, letter.RatingMoved, about)
		}
	}
	return scheduleStandings(e.tx)
}

// settle gives a match its outcome. Earlier events are those of a change that has just been made to the contest.
func (e *ending) settle(c Contest, m ladder.Match, outcome ladder.Outcome, earlier ...ladder.Event) error {
	before := [2]int{c.placeOf(m.Players[0]), c.placeOf(m.Players[1])}
	ended := e.tx.Now // A tournament's next round runs from it.
	if c.Ladder != nil {
		ended = e.tx.AsOf()
	} else {
		earlier = append(earlier, c.Tournament.CancelReplay(m, outcome, ended)...)
	}
	events, err := c.State().Settle(m.ID, outcome, ended)
	if err != nil {
		return err
	}
	m.Outcome = outcome
	for seat, p := range m.Players {
		if about, err := c.AboutMatch(m, p); err != nil {
			return err
		} else if about.Contest.Place > 0 {
			about.Contest.Was = before[seat]
			e.note(store.PlayerID(p), letter.RungMoved, about)
		}
	}
	e.followUp = func() error { return c.Follow(append(earlier, events...), nil) }
	return nil
}

func outcomeOf(v store.Verdict, void bool) ladder.Outcome {
	if v.Draw || void {
		return ladder.Outcome{Void: void}
	}
	return ladder.Outcome{Winner: ladder.Player(v.Winner)}
}

// matchOf is nil unless a game still counts for the match that it was played for.
func matchOf(tx *session.Tx, ref store.MatchRef) (c Contest, m *ladder.Match, err error) {
	if ref == (store.MatchRef{}) {
		return c, nil, nil
	}
	if c, err = Open(tx, ref.Competition); err != nil {
		return c, nil, err
	}
	if m = c.State().Match(ladder.MatchID(ref.Match)); m == nil || m.State == ladder.Cancelled || m.Walkover {
		return c, nil, nil
	}
	return c, m, nil
}

// Announce records a result from elsewhere, or its correction, in place of any claim to it.
func Announce(tx *session.Tx, r store.Result) error {
	if err := tx.DeleteClaim(r.ID); err != nil {
		return err
	}
	end := newEnding(tx, r.Winner, r.Loser)
	if r.Match == (store.MatchRef{}) && !r.Void {
		end.note(r.Winner, letter.ForNoMatch, letter.About{})
		end.note(r.Loser, letter.ForNoMatch, letter.About{})
	}
	if err := end.rate(&r); err != nil {
		return err
	}
	c, m, err := matchOf(tx, r.Match)
	if m != nil {
		err = end.settle(c, *m, outcomeOf(r.Verdict, r.Void))
	}
	if err != nil {
		return err
	}
	if tx.Call != nil {
		tx.Call.Handling.Recorded = append(tx.Call.Handling.Recorded, r.ID)
	}
	verdict, err := verdictOn(tx, store.Claim{Result: r})
	if err != nil {
		return err
	}
	return end.tell(letter.ResultRecorded, letter.About{League: letter.League{Verdict: verdict}})
}

// Award settles a match that has no game and no result, and rates nobody.
func (c Contest) Award(m ladder.Match, v store.Verdict, void bool) error {
	outcome := outcomeOf(v, void)
	outcome.Walkover = m.Walkover
	end := newEnding(c.tx, v.Winner, v.Loser)
	if err := end.settle(c, m, outcome); err != nil {
		return err
	}
	verdict, err := verdictOn(c.tx, store.Claim{Result: store.Result{Verdict: v, Void: void}})
	if err != nil {
		return err
	}
	verdict.ID = string(c.MatterOf(m).Name)
	return end.tell(letter.MatchRuled, letter.About{Name: c.Name, League: letter.League{Verdict: verdict}})
}

// Score is a session.Scorer. It rates a game and settles its match, either of which
// makes it a game of two. A lent seat plays for its owner.
func Score(tx *session.Tx, id store.GameID) (session.Ending, error) {
	g, err := game.Peek(tx, id)
	if err != nil || !g.Rated && g.Match == (store.MatchRef{}) {
		return nil, err
	}
	view := g.Seat(0).View()
	end := newEnding(tx, cmp.Or(g.Seats[0].Owner, g.Seats[0].Player), cmp.Or(g.Seats[1].Owner, g.Seats[1].Player))
	// In a draw, the "winner" is the first seat.
	winner, draw := max(0, view.Scenario.Seat(view.Result.Winner)), view.Result.Winner == ""
	verdict := store.Verdict{Winner: end.players[winner], Loser: end.players[1-winner], Draw: draw}
	if g.Rated && !verdict.Has(0) && verdict.Winner != verdict.Loser {
		if err := end.rateGame(g, view, verdict); err != nil {
			return nil, err
		}
	}
	c, m, err := matchOf(tx, g.Match)
	if m == nil {
		return end, err
	}
	match := *m
	var events []ladder.Event
	if view.Result.Ending == adjudicator.OnTime && match.Open() {
		if events, err = end.dropOut(c, match.Players[1-winner]); err != nil {
			return nil, err
		}
	}
	verdict.Winner = store.PlayerID(match.Players[winner])
	return end, end.settle(c, match, outcomeOf(verdict, view.Result.Ending == adjudicator.Void), events...)
}

// rateGame judges a game's length when it first ends, so that no correction changes that.
func (e *ending) rateGame(g *game.Game, view adjudicator.View, verdict store.Verdict) error {
	r, known, err := e.tx.ResultOfGame(g.ID)
	if !known && err == nil {
		var title store.Title
		title, err = ledger.EnsureTitle(e.tx.Tx, lo.Ternary(g.IsTable(), view.Scenario.Name, string(view.Scenario.Ruleset)))
		r = store.Result{Day: ledger.DayOf(dates.Of(g.Ended.In(e.tx.Settings.Zone))), Title: title.ID, Game: g.ID, Match: g.Match, Unrated: isTooShort(view)}
	}
	if err != nil {
		return err
	}
	// A void result keeps the verdict that it had.
	if r.Void = view.Result.Ending == adjudicator.Void; !r.Void || !known {
		r.Verdict = verdict
	}
	if r.Unrated && !known && !r.Void {
		e.note(verdict.Winner, letter.TooShortToRate, letter.About{})
		e.note(verdict.Loser, letter.TooShortToRate, letter.About{})
	}
	return e.rate(&r)
}

// isTooShort counts the turn in which a game ends only if play itself ended it. The judge can't tell how far a table has got.
func isTooShort(v adjudicator.View) bool {
	const leastTurns = 2
	if v.Table != nil {
		return false
	}
	switch v.Result.Ending {
	case adjudicator.Resigned, adjudicator.OnTime, adjudicator.ByAgreement, adjudicator.ByRuling, adjudicator.Void:
		return v.Turn <= leastTurns
	}
	return v.Turn < leastTurns
}

// dropOut keeps a player who has lost on time from being paired again, and holding up another round.
func (e *ending) dropOut(c Contest, p ladder.Player) (events []ladder.Event, err error) {
	switch {
	case c.Tournament != nil:
		if events, err = c.Tournament.Leave(p, e.tx.Now); err != nil {
			return nil, err
		}
	case c.Ladder.Rules.Kind == ladder.ByRounds:
		c.Ladder.Members[p].SittingOut = true
	default:
		return nil, nil
	}
	about, err := c.about(p)
	e.note(store.PlayerID(p), letter.DroppedOut, about)
	// The game's own result letter tells the opponent.
	return slices.DeleteFunc(events, func(e ladder.Event) bool { return e.Kind == ladder.Abandoned }), err
}
