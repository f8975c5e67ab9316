package club

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/text/dates"
	"umpire/store"
	"umpire/templates/letter"
)

// An ending is what a result has moved. Its players hear of that first, and of
// whatever follows from it, such as a tournament's next round, after.
type ending struct {
	*sitting
	players [2]store.PlayerID
	notes   map[store.PlayerID][]letter.Note
	// followUp does what follows.
	followUp func() error
}

func newEnding(s *sitting, players [2]store.PlayerID) *ending {
	return &ending{s, players, map[store.PlayerID][]letter.Note{}, func() error { return nil }}
}

func (e *ending) note(p store.PlayerID, topic letter.Topic, about letter.About) {
	e.notes[p] = append(e.notes[p], letter.Note{Topic: topic, About: about})
}

// takeNotes is for a letter that will tell a player. A nil ending has none.
func (e *ending) takeNotes(p store.PlayerID) []letter.Note {
	if e == nil {
		return nil
	}
	defer delete(e.notes, p)
	return e.notes[p]
}

// conclude tells those who have had no letter, as one who has lent a seat, and then follows up.
func (e *ending) conclude() (err error) {
	if e == nil {
		return nil
	}
	for _, p := range slices.Sorted(maps.Keys(e.notes)) {
		err = errors.Join(err, e.writeTo(p, "", e.notes[p]...))
	}
	return errors.Join(err, e.followUp())
}

// tell concludes with the same news for both players.
func (e *ending) tell(news letter.Note) error {
	for _, p := range e.players {
		e.notes[p] = append([]letter.Note{news}, e.notes[p]...)
	}
	return e.conclude()
}

func rounded(value float64) int { return int(math.Round(value)) }

// rate records a result or its correction.
func (e *ending) rate(r *store.Result) error {
	// A player's day may be in the club's next month.
	month := max(e.today().InMonth(), ledger.DateOf(r.Day).InMonth())
	read := func() (ratings []ledger.Standing, err error) {
		for _, title := range []store.TitleID{store.Overall, r.Title} {
			for _, p := range e.players {
				standing, readErr := ledger.StandingOf(e.tx, store.Career{Title: title, Player: p}, month)
				ratings, err = append(ratings, standing), errors.Join(err, readErr)
			}
		}
		return ratings, err
	}
	before, err := read()
	if err = errors.Join(err, ledger.Record(e.tx, r), e.scheduleStandings()); err != nil {
		return err
	}
	after, err := read()
	titles, titlesErr := ledger.TitleNames(e.tx)
	for seat, p := range e.players {
		var about letter.About
		for n, title := range slices.Compact([]store.TitleID{store.Overall, r.Title}) {
			was, is := before[2*n+seat], after[2*n+seat]
			about.Shifts = append(about.Shifts, letter.Shift{Title: titles[title], From: rounded(was.Value), To: rounded(is.Value), Deviation: rounded(is.Deviation)})
		}
		if r.Rated() || before[seat] != after[seat] {
			e.note(p, letter.RatingMoved, about)
		}
	}
	return errors.Join(err, titlesErr)
}

// settle gives a match its outcome. Earlier events are those of a change that has just been made to the contest.
func (e *ending) settle(c contest, m ladder.Match, outcome ladder.Outcome, earlier ...ladder.Event) error {
	before := [2]int{c.placeOf(m.Players[0]), c.placeOf(m.Players[1])}
	ended := e.now // A tournament's next round runs from it.
	if c.Ladder != nil {
		ended = e.asOf()
	}
	events, err := c.State().Settle(m.ID, outcome, ended)
	if err != nil {
		return asRefusal(err)
	}
	m.Outcome = outcome
	for seat, p := range m.Players {
		about, aboutErr := c.aboutMatch(m, p)
		if err = errors.Join(err, aboutErr); err == nil && about.Contest.Place > 0 {
			about.Contest.Was = before[seat]
			e.note(store.PlayerID(p), letter.RungMoved, about)
		}
	}
	e.followUp = func() error { return c.follow(append(earlier, events...), nil) }
	return err
}

// matchOf is nil unless a game still counts for the match that it was played for.
func (s *sitting) matchOf(ref store.MatchRef) (c contest, m *ladder.Match, err error) {
	if ref == (store.MatchRef{}) {
		return c, nil, nil
	}
	if c, err = s.openContest(ref.Competition); err != nil {
		return c, nil, err
	}
	if m = c.State().Match(ladder.MatchID(ref.Match)); m == nil || m.State == ladder.Cancelled || m.Walkover {
		return c, nil, nil
	}
	return c, m, nil
}

// announceResult records one from elsewhere, or its correction.
func (s *sitting) announceResult(r store.Result) error {
	end := newEnding(s, [2]store.PlayerID{r.Winner, r.Loser})
	c, m, err := s.matchOf(r.Match)
	if err = errors.Join(err, end.rate(&r)); err == nil && m != nil {
		err = end.settle(c, *m, outcomeOf(r.Verdict, r.Void))
	}
	if s.sender != nil {
		s.sender.handling.Recorded = append(s.sender.handling.Recorded, r.ID)
	}
	about, aboutErr := s.aboutResult(r, 0)
	if err = errors.Join(err, aboutErr); err != nil {
		return err
	}
	return end.tell(letter.Note{Topic: letter.ResultRecorded, About: about})
}

// score rates a game that has ended, and settles its match. A lent seat plays for its owner.
func (t *table) score() (*ending, error) {
	view := t.chair(0).view()
	end := newEnding(t.sitting, [2]store.PlayerID{cmp.Or(t.chair(0).Owner, t.chair(0).Player), cmp.Or(t.chair(1).Owner, t.chair(1).Player)})
	// In a draw, the "winner" is the first seat.
	winner, draw, void := 0, view.Result.Winner == "", view.Result.Ending == adjudicator.Void
	if !draw {
		winner = t.rules.Scenario().Seat(view.Result.Winner)
	}
	verdict := store.Verdict{Winner: end.players[winner], Loser: end.players[1-winner], Draw: draw}
	if t.game.Rated && !verdict.Has(0) && verdict.Winner != verdict.Loser {
		if err := t.rateGame(end, view, verdict); err != nil {
			return nil, err
		}
	}
	c, m, err := t.matchOf(t.game.Match)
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
	return end, end.settle(c, match, outcomeOf(store.Verdict{Winner: store.PlayerID(match.Players[winner]), Draw: draw}, void), events...)
}

// rateGame judges a game's length when it first ends, so that no correction changes that.
func (t *table) rateGame(end *ending, view adjudicator.View, verdict store.Verdict) error {
	r, known, err := t.tx.ResultOfGame(t.game.ID)
	if !known && err == nil {
		var title store.Title
		title, err = ledger.EnsureTitle(t.tx, string(t.rules.Scenario().Ruleset))
		r = store.Result{Day: ledger.DayOf(dates.Of(t.game.Ended.In(t.settings.Zone))), Title: title.ID, Game: t.game.ID, Match: t.game.Match, Unrated: isTooShort(view)}
	}
	if r.Verdict, r.Void = verdict, view.Result.Ending == adjudicator.Void; err != nil {
		return err
	}
	if r.Unrated && !known && !r.Void {
		end.note(verdict.Winner, letter.TooShortToRate, letter.About{})
		end.note(verdict.Loser, letter.TooShortToRate, letter.About{})
	}
	return end.rate(&r)
}

// isTooShort counts the turn in which a game ends only if play itself ended it.
func isTooShort(v adjudicator.View) bool {
	const leastTurns = 2
	switch v.Result.Ending {
	case adjudicator.OnPoints, adjudicator.OnMomentum, adjudicator.Broken:
		return v.Turn < leastTurns
	}
	return v.Turn <= leastTurns
}

// dropOut keeps a player who has lost on time from being paired again, and holding up another round.
func (e *ending) dropOut(c contest, p ladder.Player) (events []ladder.Event, err error) {
	switch {
	case c.Tournament != nil:
		events, err = c.Tournament.Leave(p, e.now)
	case c.Ladder.Rules.Kind == ladder.ByRounds:
		c.Ladder.Members[p].SittingOut = true
	default:
		return nil, nil
	}
	about, aboutErr := c.about(p)
	e.note(store.PlayerID(p), letter.DroppedOut, about)
	// The game's own result letter tells the opponent.
	return slices.DeleteFunc(events, func(e ladder.Event) bool { return e.Kind == ladder.Abandoned }), errors.Join(err, aboutErr)
}
