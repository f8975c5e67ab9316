package league

import (
	"cmp"
	"slices"
	"time"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// verdictOn describes a result, or a report and the player who has made it.
func verdictOn(tx *session.Tx, r store.Claim) (*letter.Verdict, error) {
	names, err := tx.Names(r.Winner, r.Loser, r.By)
	if err != nil {
		return nil, err
	}
	titles, err := ledger.TitleNames(tx.Tx)
	v := &letter.Verdict{
		ID: r.ID.String(), Draw: r.Draw, Void: r.Void, Winner: names[0], Loser: names[1], By: names[2],
		Title: cmp.Or(r.NewTitle, titles[r.Title]), IsNewTitle: r.NewTitle != "", Details: letter.Details(r.Details),
	}
	if r.Game != 0 {
		v.Game, v.Draw = r.Game.String(), r.Draw && !r.Void // A game that ends void has no winner, and is no draw.
	}
	if err != nil || r.Day == "" {
		return v, err
	}
	if r.Match != (store.MatchRef{}) {
		c, _, err := tx.Competition(r.Match.Competition)
		if err != nil {
			return nil, err
		}
		v.Match, v.Contest = string(nameOfMatch(r.Match)), c.Name
	}
	v.Day = ledger.DateOf(r.Day).Start(time.UTC)
	twins, err := Twins(tx, r.Result)
	if len(twins) > 0 {
		v.Twin = twins[0].ID.String()
	}
	return v, err
}

// Twins are the other results that stand between the same players on the same day.
func Twins(tx *session.Tx, r store.Result) ([]store.Result, error) {
	since, err := tx.ResultsOf(r.Winner, r.Day)
	return slices.DeleteFunc(since, func(o store.Result) bool { return o.ID == r.ID || o.Void || o.Day != r.Day || !o.Has(r.Loser) }), err
}

// forecastOf is verdictOn for a report that waits, with the rungs that it would move as the ladder now stands.
func forecastOf(tx *session.Tx, claim store.Claim) (*letter.Verdict, error) {
	c, m, err := openMatchOf(tx, claim)
	if err != nil {
		return nil, err
	}
	if claim.Match = (store.MatchRef{}); m == nil {
		return verdictOn(tx, claim)
	}
	claim.Match = c.RefOf(*m)
	v, err := verdictOn(tx, claim)
	if err != nil || c.Ladder == nil {
		return v, err
	}
	rungs := func() [2]int {
		return [2]int{c.placeOf(ladder.Player(claim.Winner)), c.placeOf(ladder.Player(claim.Loser))}
	}
	before := rungs()
	_, err = c.Ladder.Settle(m.ID, outcomeOf(claim.Verdict, false), tx.Now) // It is not saved.
	v.Rungs = &letter.Rungs{Before: before, After: rungs()}
	return v, err
}

// openMatchOf is nil unless a report's match has yet to end. A ladder forgets no recent
// match, so one that it lacks was lost in a restore, and may have been made again.
func openMatchOf(tx *session.Tx, claim store.Claim) (c Contest, m *ladder.Match, err error) {
	if _, found, err := tx.Competition(claim.Match.Competition); !found || err != nil {
		return c, nil, err
	}
	if c, err = Open(tx, claim.Match.Competition); err != nil {
		return c, nil, err
	}
	id := ladder.MatchID(claim.Match.Match)
	isLost := c.State().Match(id) == nil && ledger.DateOf(claim.Day).DaysUntil(tx.Today()) < ladder.CorrectionDays
	for _, open := range c.State().OpenMatches() {
		if (open.ID == id || isLost) && open.State != ladder.Offered && open.Has(ladder.Player(claim.Winner)) && open.Has(ladder.Player(claim.Loser)) {
			return c, &open, nil
		}
	}
	return c, nil, nil
}
