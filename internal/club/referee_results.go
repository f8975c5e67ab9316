package club

import (
	"errors"
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/league/ladder"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

func (b bench) uphold(o orders.Respond) error {
	claim, waiting, err := b.tx.Claim(resultNamed(o.To))
	switch {
	case err != nil:
		return err
	case !waiting || !o.Yes:
		return refusef(`a referee can "confirm" a report that is waiting, and "award" or "void" any result`)
	case claim.Has(b.referee.ID):
		return errOwnGame
	}
	return b.admitClaim(claim)
}

// decideResult settles a report, or corrects a result.
func (b bench) decideResult(o orders.Decide) error {
	claim, waiting, err := b.tx.Claim(resultNamed(o.On))
	found := waiting
	if !waiting && err == nil {
		claim.Result, found, err = b.tx.Result(resultNamed(o.On))
	}
	switch {
	case err != nil:
		return err
	case !found:
		return refusef("there is no result %s", o.On)
	case claim.Game != 0:
		return refusef(`%s is the result of the game %s. Rule on that, with "award %[2]s to SIDE" or "void %[2]s"`, o.On, claim.Game)
	}
	verdict, err := b.verdictOf(o, [2]store.PlayerID{claim.Winner, claim.Loser})
	if claim.Void = o.Void; !o.Void {
		claim.Verdict = verdict
	}
	switch {
	case err != nil:
		return err
	case waiting && o.Void:
		return b.dropClaim(claim)
	case waiting:
		return b.admitClaim(claim)
	}
	return b.announceResult(claim.Result)
}

// decideMatch rules on the match's game or its reported result, if it has one.
func (b bench) decideMatch(o orders.Decide) error {
	c, m, err := b.openMatch(o.On)
	if err != nil {
		return err
	}
	players := [2]store.PlayerID{store.PlayerID(m.Players[0]), store.PlayerID(m.Players[1])}
	verdict, err := b.verdictOf(o, players)
	if err != nil {
		return err
	}
	if m.Game != 0 && !m.Walkover && m.State != ladder.Cancelled {
		t, err := b.openToRule(orders.GameID(store.GameID(m.Game).String()))
		switch {
		case err != nil:
			return err
		case o.Void:
			return t.decide("", adjudicator.Voided)
		case verdict.Draw:
			return t.decide("", adjudicator.Awarded)
		}
		return t.decide(t.chair(slices.Index(players[:], verdict.Winner)).side(), adjudicator.Awarded)
	}
	results, err := b.tx.ResultsOf(players[0], "")
	if at := slices.IndexFunc(results, func(r store.Result) bool { return r.Match == c.refOf(*m) && r.Game == 0 }); at >= 0 {
		results[at].Verdict, results[at].Void = verdict, o.Void
		return b.announceResult(results[at])
	} else if err != nil {
		return err
	}
	outcome := outcomeOf(verdict, o.Void)
	outcome.Walkover = m.Walkover
	end := newEnding(b.sitting, players)
	if err := end.settle(c, *m, outcome); err != nil {
		return err
	}
	about, err := b.aboutResult(store.Result{Verdict: verdict, Void: o.Void}, 0)
	about.Verdict.ID, about.Name = string(o.On), c.Name
	return errors.Join(err, end.tell(letter.Note{Topic: letter.MatchRuled, About: about}))
}

func (b bench) verdictOf(o orders.Decide, players [2]store.PlayerID) (store.Verdict, error) {
	verdict := store.Verdict{Winner: players[0], Loser: players[1], Draw: o.Winner == ""}
	if verdict.Has(b.referee.ID) {
		return verdict, errOwnGame
	} else if verdict.Draw {
		return verdict, nil
	}
	winner, err := b.findPlayer(o.Winner)
	if err == nil && !verdict.Has(winner.ID) {
		err = refusef("%s is not one of the two players of %s", winner.Called(), o.On)
	}
	if winner.ID == verdict.Loser {
		verdict.Winner, verdict.Loser = verdict.Loser, verdict.Winner
	}
	return verdict, err
}

// rulingsWanted are the reports and the matches that wait for a referee, but for one player's own.
func (s *sitting) rulingsWanted(except store.PlayerID) (wanted letter.League, err error) {
	claims, err := s.tx.Claims()
	for _, claim := range claims {
		if claim.Due.IsZero() && !claim.Has(except) {
			about, aboutErr := s.aboutResult(claim.Result, claim.By)
			wanted.Reports, err = append(wanted.Reports, *about.Verdict), errors.Join(err, aboutErr)
		}
	}
	contests, contestsErr := s.runningContests()
	if err = errors.Join(err, contestsErr); err != nil {
		return wanted, err
	}
	for _, c := range contests {
		for _, m := range c.State().OpenMatches() {
			if m.State == ladder.Overdue && !m.Has(ladder.Player(except)) {
				line, lineErr := c.describeMatch(m, store.Player{})
				wanted.Overdue, err = append(wanted.Overdue, line), errors.Join(err, lineErr)
			}
		}
	}
	return wanted, err
}

// RulingsWanted lists all that waits for a referee.
func (c *Club) RulingsWanted() (wanted letter.League, err error) {
	err = c.view(func(s *sitting) error {
		wanted, err = s.rulingsWanted(0)
		return err
	})
	return wanted, err
}
