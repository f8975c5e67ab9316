package referee

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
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

// decideResult settles a report, or corrects a result.
func (r referee) decideResult(o orders.Decide) error {
	claim, waiting, found, err := league.FindResult(r.tx, o.On)
	switch {
	case err != nil:
		return err
	case !found:
		return phrase.Refuse("referee:no-such-result", "result", o.On)
	case claim.Game != 0:
		return phrase.Refuse("referee:result-of-game", "result", o.On, "game", claim.Game)
	}
	verdict, err := r.verdictOf(o, claim.Winner, claim.Loser)
	if claim.Void = o.Void; !o.Void {
		claim.Verdict = verdict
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

// decideMatch rules on the match's game or its reported result, if it has one.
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
	results, err := r.tx.ResultsOf(store.PlayerID(m.Players[0]), "")
	if err != nil {
		return err
	}
	if at := slices.IndexFunc(results, func(r store.Result) bool { return r.Match == c.RefOf(*m) && r.Game == 0 }); at >= 0 {
		results[at].Verdict, results[at].Void = verdict, o.Void
		return league.Announce(r.tx, results[at])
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
