package referee

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/matter"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
)

func (r referee) uphold(o orders.Respond) error {
	switch claim, waiting, _, err := league.FindResult(r.tx, o.To); {
	case err != nil:
		return err
	case !waiting || !o.Yes:
		return phrase.Refuse("referee:nothing-to-uphold")
	case claim.Has(r.me.ID):
		return errOwnGame
	default:
		return league.Admit(r.tx, claim)
	}
}

func (r referee) findResult(name orders.Matter) (claim store.Claim, waiting bool, err error) {
	claim, waiting, found, err := league.FindResult(r.tx, name)
	if err == nil && !found {
		err = phrase.Refuse("referee:no-such-result", "result", name)
	}
	return claim, waiting, err
}

// decideResult settles a report, or corrects a result.
func (r referee) decideResult(o orders.Decide) error {
	claim, waiting, err := r.findResult(o.On)
	switch {
	case err != nil:
		return err
	case claim.Game != 0:
		return phrase.Refuse("referee:result-of-game", "result", o.On, "game", claim.Game)
	}
	return r.decideClaim(o, claim, waiting)
}

func (r referee) decideClaim(o orders.Decide, claim store.Claim, waiting bool) error {
	verdict, err := r.verdictOf(o, claim.Winner, claim.Loser)
	if claim.Void = o.Void; !o.Void {
		claim.Correct(verdict)
	}
	switch {
	case err != nil:
		return err
	case waiting && o.Void:
		return league.Drop(r.tx, claim)
	case waiting:
		return league.Admit(r.tx, claim)
	}
	return league.Announce(r.tx, claim.Result)
}

// record enters a result on the referee's own word.
func (r referee) record(o orders.Record) error {
	claim, err := matter.ReadRecord(r.tx, o)
	if err != nil {
		return err
	}
	if claim.Has(r.me.ID) {
		return errOwnGame
	}
	return league.AnnounceClaim(r.tx, claim)
}

func (r referee) extendMatch(o orders.ExtendMatch) error {
	switch c, m, err := league.OpenMatch(r.tx, o.Match); {
	case err != nil:
		return err
	case m.Has(ladder.Player(r.me.ID)):
		return errOwnGame
	case o.Days < 1 || o.Days > game.MostBankDays:
		return phrase.Refuse("referee:bad-extension", "most", game.MostBankDays)
	default:
		return c.Extend(m, o.Days)
	}
}

// decideMatch rules on the match's game or its report or result, if it has one.
func (r referee) decideMatch(o orders.Decide) error {
	c, m, err := league.OpenMatch(r.tx, o.On)
	if err != nil {
		return err
	}
	verdict, err := r.verdictOf(o, store.PlayerID(m.Players[0]), store.PlayerID(m.Players[1]))
	if err != nil {
		return err
	}
	if m.Game != 0 && !m.Walkover && m.State != ladder.Cancelled {
		switch g, err := r.open(orders.GameID(store.GameID(m.Game).String())); {
		case err != nil:
			return err
		case o.Void:
			return g.Decide("", adjudicator.Voided)
		case verdict.Draw:
			return g.Decide("", adjudicator.Awarded)
		default:
			return g.Decide(g.Seat(slices.Index(m.Players[:], ladder.Player(verdict.Winner))).SideID(), adjudicator.Awarded)
		}
	}
	if claim, waiting, err := c.ClaimOn(*m); err != nil {
		return err
	} else if waiting && m.Open() {
		// A void report leaves its match open, so that is voided too.
		if err := r.decideClaim(o, claim, true); err != nil || !o.Void {
			return err
		}
	}
	if result, found, err := c.ResultOn(*m); err != nil {
		return err
	} else if found {
		return r.decideClaim(o, store.Claim{Result: result}, false)
	}
	return c.Award(*m, verdict, o.Void)
}

func (r referee) verdictOf(o orders.Decide, first, second store.PlayerID) (store.Verdict, error) {
	verdict := store.Verdict{Winner: first, Loser: second, Draw: o.Winner == ""}
	if verdict.Has(r.me.ID) {
		return verdict, errOwnGame
	} else if verdict.Draw {
		return verdict, nil
	}
	winner, err := r.tx.PlayerMeant(o.Winner)
	if err == nil && !verdict.Has(winner.ID) {
		err = phrase.Refuse("referee:not-a-player", "name", winner.Called(), "matter", o.On)
	}
	if winner.ID == second {
		verdict.Winner, verdict.Loser = second, first
	}
	return verdict, err
}
