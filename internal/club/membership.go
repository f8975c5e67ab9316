package club

import (
	"errors"

	"umpire/internal/club/league/ladder"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

func (v *visit) changeMembership(o orders.Membership) error {
	if err := v.actAsMember(); err != nil {
		return err
	}
	of, me := aLadder, ladder.Player(v.player.ID)
	if o.Act == orders.JoinTournament || o.Act == orders.LeaveTournament {
		of = aTournament
	}
	if o.Act == orders.JoinLadder {
		if _, err := v.ensureLadder(); err != nil {
			return err
		}
	}
	c, err := v.contestMeant(o.Name, of, func(c contest) bool {
		switch o.Act {
		case orders.JoinLadder:
			return !c.has(v.player.ID) || c.Ladder.Members[me].SittingOut
		case orders.JoinTournament:
			return !c.has(v.player.ID) && c.Tournament.Stage == ladder.SigningUp
		}
		return c.has(v.player.ID)
	})
	if err != nil {
		return err
	} else if c.Ended {
		return c.isOver()
	}
	switch o.Act {
	case orders.JoinLadder:
		return c.welcome(me, c.Ladder.Join(me, v.now))
	case orders.JoinTournament:
		return c.welcome(me, c.Tournament.Enter(me))
	case orders.SitOut:
		roster, err := v.rosterAsItWas(c)
		if err = errors.Join(err, c.tellOf(letter.SittingOut, me, nil)); err != nil {
			return err
		}
		return c.follow(c.Ladder.SitOut(me, v.asOf(), roster))
	}
	return c.release(me)
}

func (c contest) isOver() error { return refusef("%s is over", c.Name) }

// actAsMember is actAsSender for one who takes part, and so needs no invitation.
func (v *visit) actAsMember() error {
	// Each such command adds to the answer, and to what a ladder keeps.
	const mostInAMail = 30
	if len(v.mail.Reading.Set) > mostInAMail {
		return refusef("a mail about ladders and results may have %d commands", mostInAMail)
	}
	return v.changeSender(func(p *store.Player) error {
		p.Uninvited = false
		return nil
	})
}

// welcome follows an attempt to join.
func (c contest) welcome(p ladder.Player, joining error) error {
	if err := c.follow(nil, joining); err != nil {
		return err
	}
	if c.Tournament != nil {
		return c.tellOf(letter.Entered, p, nil)
	}
	return c.tellOf(letter.OnLadder, p, nil)
}

func (c contest) release(p ladder.Player) error {
	if err := c.tellOf(letter.Left, p, nil); err != nil {
		return err
	}
	return c.follow(c.State().Leave(p, c.now))
}

// leaveLeague takes a forgotten player out of all that is running. Their results stay.
func (s *sitting) leaveLeague(p store.PlayerID) error {
	contests, err := s.runningContests()
	for _, c := range contests {
		if err == nil && c.has(p) {
			err = c.follow(c.State().Leave(ladder.Player(p), s.now))
		}
	}
	claims, claimsErr := s.tx.Claims()
	for _, claim := range claims {
		if claim.Has(p) && !claim.Due.IsZero() && claim.By != p {
			err = errors.Join(err, s.referClaim(claim, nil))
		}
	}
	return errors.Join(err, claimsErr)
}
