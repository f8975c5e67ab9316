package game

import (
	"encoding/binary"
	"slices"

	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// KeyFor is a key of one of the seat's steps.
func (s Seat) KeyFor(step int, nonce []byte) session.Key {
	return session.KeyOf(s.Secret, binary.BigEndian.AppendUint64(nil, uint64(step)), nonce)
}

// NewKey voids the present step's key, and any confirmation that hangs on it.
func (s Seat) NewKey() error {
	s.Held, s.Kept = nil, nil
	return s.Game.tx.PutStep(s.Ref(), s.Step, store.Step{Nonce: s.Game.tx.Env.Random(session.NonceBytes)})
}

// RenewKey sends the position with a new key.
func (s Seat) RenewKey() error {
	s.Invitation = "" // It may have been sent with the old key.
	if err := s.NewKey(); err != nil {
		return err
	}
	return s.SendView(letter.Status, nil)
}

// raiseStep closes the present step, whose digests of words are no longer needed.
func (s Seat) raiseStep() error {
	if err := s.Game.tx.ChangeStep(s.Ref(), s.Step, func(step *store.Step) { step.Sent, step.Printed = nil, nil }); err != nil {
		return err
	}
	s.Step++
	return s.NewKey()
}

// takeStep notes that the latest record has answered the seat's step, and closes it.
func (s Seat) takeStep() error {
	if err := s.Game.tx.ChangeStep(s.Ref(), s.Step, func(step *store.Step) { step.TakenBy = s.Game.Records - 1 }); err != nil {
		return err
	}
	return s.raiseStep()
}

func (s Seat) tagFor(nonce []byte) string {
	return session.GameTag{Game: s.Game.ID, Step: s.Step, Key: s.KeyFor(s.Step, nonce)}.String()
}

// A Proof is what a key shows.
type Proof int

// The proofs, weakest first.
const (
	NoProof Proof = iota
	OldKey
	CurrentKey
	// ConfirmingKey is on a letter that asks for an "ok", and is current too.
	ConfirmingKey
)

// Prove finds the seat whose key a tag has.
func (g *Game) Prove(t session.GameTag) (Seat, Proof, error) {
	for _, s := range g.AllSeats() {
		if proof, err := s.prove(t); proof != NoProof || err != nil {
			return s, proof, err
		}
	}
	return Seat{}, NoProof, nil
}

func (s Seat) prove(t session.GameTag) (Proof, error) {
	if s.IsComputer() || t.Step < 0 || t.Step > s.Step {
		return NoProof, nil
	}
	fits := func(nonce []byte) bool { return t.Key.Equals(s.KeyFor(t.Step, nonce)) }
	switch step, err := s.Game.tx.Step(s.Ref(), t.Step); {
	case err != nil:
		return NoProof, err
	case s.Held != nil && t.Step == s.Step && fits(s.Held.Nonce):
		return ConfirmingKey, nil
	case !slices.ContainsFunc(append(step.Confirmations, step.Nonce), fits):
		return NoProof, nil
	case t.Step < s.Step:
		return OldKey, nil
	}
	return CurrentKey, nil
}
