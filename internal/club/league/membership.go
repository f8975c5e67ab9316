package league

import (
	"slices"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// ChangeMembership joins, leaves or sits out.
func ChangeMembership(call *session.Call, o orders.Membership) error {
	if err := ActAsMember(call); err != nil {
		return err
	}
	tx, me := call.Tx, ladder.Player(call.ID())
	if o.Act == orders.JoinLadder {
		if _, err := EnsureLadder(tx); err != nil {
			return err
		}
	}
	c, err := contestMeant(tx, o.Name, Sort(o.Act == orders.JoinTournament || o.Act == orders.LeaveTournament), func(c Contest) bool {
		switch o.Act {
		case orders.JoinLadder:
			return !c.Has(call.ID()) || c.Ladder.Members[me].SittingOut
		case orders.JoinTournament:
			return !c.Has(call.ID()) && c.Tournament.Stage == ladder.SigningUp
		}
		return c.Has(call.ID())
	})
	switch {
	case err != nil:
		return err
	case c.Ended:
		return c.errOver()
	case o.Act == orders.JoinLadder:
		return c.welcome(me, c.Ladder.Join(me, tx.Now))
	case o.Act == orders.JoinTournament:
		return c.welcome(me, c.Tournament.Enter(me))
	case o.Act != orders.SitOut:
		return c.release(me)
	}
	roster, err := c.rosterAsItWas(call)
	if err != nil {
		return err
	}
	if err := c.tell(letter.SittingOut, nil, me); err != nil {
		return err
	}
	return c.Follow(c.Ladder.SitOut(me, tx.AsOf(), roster))
}

// ActAsMember is ActAsSender for one who takes part, and so needs no invitation.
func ActAsMember(call *session.Call) error {
	// Each such command adds to the answer, and to what a ladder keeps.
	const mostInAMail = 30
	if len(call.Reading.Set) > mostInAMail {
		return phrase.Refuse("league:too-many-commands", "most", mostInAMail)
	}
	return call.ChangeSender(func(p *store.Player) error {
		p.Uninvited = false
		return nil
	})
}

// welcome follows an attempt to join.
func (c Contest) welcome(p ladder.Player, joining error) error {
	if err := c.Follow(nil, joining); err != nil {
		return err
	}
	if c.Tournament != nil {
		return c.tell(letter.Entered, nil, p)
	}
	return c.tell(letter.OnLadder, nil, p)
}

func (c Contest) release(p ladder.Player) error {
	if err := c.tell(letter.Left, nil, p); err != nil {
		return err
	}
	return c.Follow(c.State().Leave(p, c.tx.Now))
}

// Leave takes a forgotten player out of all that is running. Their results stay.
func Leave(tx *session.Tx, p store.PlayerID) error {
	contests, err := Running(tx)
	for _, c := range contests {
		if err == nil && c.Has(p) {
			err = c.Follow(c.State().Leave(ladder.Player(p), tx.Now))
		}
	}
	if err != nil {
		return err
	}
	claims, err := tx.Claims()
	for _, claim := range claims {
		if err == nil && claim.Has(p) && !claim.Due.IsZero() && claim.By != p {
			err = Refer(tx, claim)
		}
	}
	return err
}

// A Record is a player's part in the club's results.
type Record struct {
	StartingRating *store.Rating     `json:"starting_rating,omitempty"`
	Ratings        []ledger.Standing `json:"ratings_by_month,omitempty"`
	Results        []store.Result    `json:"results,omitempty"`
	Reports        []store.Claim     `json:"reports_waiting,omitempty"`
	Places         map[string]int    `json:"places,omitempty"`
}

// RecordOf gathers one.
func RecordOf(tx *session.Tx, p store.PlayerID) (r Record, err error) {
	if first, imported, err := tx.StartingRating(p); err != nil {
		return r, err
	} else if imported {
		r.StartingRating = &first
	}
	if r.Ratings, err = ledger.History(tx.Tx, store.Career{Player: p}); err != nil {
		return r, err
	}
	if r.Results, err = tx.ResultsOf(p, ""); err != nil {
		return r, err
	}
	if r.Reports, err = tx.Claims(); err != nil {
		return r, err
	}
	r.Reports, r.Places = slices.DeleteFunc(r.Reports, func(c store.Claim) bool { return !c.Has(p) }), map[string]int{}
	all, err := ledger.All(tx.Tx)
	for _, c := range all {
		if place := (Contest{c, tx}).placeOf(ladder.Player(p)); place > 0 {
			r.Places[c.Name] = place
		}
	}
	return r, err
}
