package waterloo

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// The phases of a side's turn (WH7).
const (
	commandPhase  adjudicator.Phase = "command"
	movementPhase adjudicator.Phase = "movement"
	combatPhase   adjudicator.Phase = "combat"
)

// A position is the adjudicator.State of this ruleset. It is stored as JSON, so
// its keys are part of the database format.
type position struct {
	Turn   int               `json:"turn"`
	Active seat              `json:"active"`
	Phase  adjudicator.Phase `json:"phase"`
	Pool   int               `json:"pool"`
	Sides  [2]sideState      `json:"sides"`
	Pieces []pieceState      `json:"pieces"`
	Owners []seat            `json:"owners"`
	// Round is nil in whole turns.
	Round *round `json:"round,omitempty"`
	// Asked is the rest of a set, waiting for the defender's answer (WH13).
	Asked  *plan               `json:"asked,omitempty"`
	Result *adjudicator.Result `json:"result,omitempty"`
}

type sideState struct {
	Hand     []card   `json:"hand"`
	Deck     []card   `json:"deck"`
	Discards []card   `json:"discards"`
	Shuffles int      `json:"shuffles"`
	ForAll   standing `json:"for_all,omitzero"`
	// Shown are those of the Discards that were played face up, in whole turns. A position
	// from a release that kept none has too few until the next shuffle.
	Shown []card `json:"shown,omitempty"`

	// In rounds there is no Deck, and the Discards are the cards played in this game turn.
	// Lead is the standing order of WP3. A side that Rests keeps that secret until it WasPassedOver.
	Lead          *int `json:"lead,omitempty"`
	Rests         bool `json:"rests,omitempty"`
	WasPassedOver bool `json:"passed_over,omitempty"`
}

type pieceState struct {
	Status     adjudicator.Status `json:"status"`
	At         grid.Cell          `json:"at"`
	Facing     grid.Direction     `json:"facing"`
	Weakened   bool               `json:"weakened,omitempty"`
	Disordered bool               `json:"disordered,omitempty"`
	Unwell     bool               `json:"unwell,omitempty"`
	ThisTurn   deeds              `json:"this_turn,omitzero"`
	Standing   standing           `json:"standing,omitzero"`
}

// deeds are what a piece has done, or suffered, in the present turn, or round.
type deeds struct {
	Spent    int  `json:"spent,omitempty"`
	Moved    bool `json:"moved,omitempty"`
	Stepped  bool `json:"stepped,omitempty"`
	Faced    bool `json:"faced,omitempty"` // a facing was named, new or not
	Turned   bool `json:"turned,omitempty"`
	Attacked bool `json:"attacked,omitempty"`
	Defended bool `json:"defended,omitempty"`
	Fired    bool `json:"fired,omitempty"`
	Rallied  bool `json:"rallied,omitempty"`
}

func (p *position) MarshalJSON() ([]byte, error) {
	type plain position
	return json.Marshal((*plain)(p))
}

func (r *rules) Restore(saved []byte) (adjudicator.State, error) {
	p := new(position)
	if err := json.Unmarshal(saved, p); err != nil {
		return nil, fmt.Errorf("reading a saved position: %w", err)
	}
	if len(p.Pieces) != len(r.pieces) || len(p.Owners) != len(r.objectives) || (p.Round != nil) != (r.sequence == cardSequence) {
		return nil, errors.New("the saved position belongs to another scenario")
	}
	return p, nil
}

// clone shares only what is replaced and never altered: standing orders, Asked
// and Result.
func (p *position) clone() *position {
	c := *p
	c.Pieces, c.Owners = slices.Clone(p.Pieces), slices.Clone(p.Owners)
	if p.Round != nil {
		c.Round = new(*p.Round)
		c.Round.Chateaux = slices.Clone(p.Round.Chateaux)
	}
	for i := range c.Sides {
		s := &c.Sides[i]
		s.Hand, s.Deck, s.Discards = slices.Clone(s.Hand), slices.Clone(s.Deck), slices.Clone(s.Discards)
		s.Shown = slices.Clone(s.Shown)
	}
	return &c
}

func (p *position) toAct() seat {
	switch {
	case p.Result != nil:
		return nobody
	case p.Asked != nil:
		return p.Active.enemy()
	}
	return p.Active
}
