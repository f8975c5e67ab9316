package club

import (
	"bytes"
	"errors"
	"fmt"

	"umpire/store"
)

// Check reads the whole database, and every game's position and chain. It
// returns how many games there are.
func (c *Club) Check() (games int, err error) {
	if err := c.db.Check(); err != nil {
		return 0, err
	}
	err = c.view(func(s *sitting) error {
		var faults error
		for g := range s.tx.Games() {
			games++
			faults = errors.Join(faults, s.checkGame(g.ID))
		}
		return faults
	})
	return games, err
}

func (s *sitting) checkGame(id store.GameID) error {
	t, err := s.peek(id)
	if err != nil {
		return err
	}
	if len(t.game.Secret) != secretBytes {
		return fmt.Errorf("%w: %s has lost its secret", store.ErrDamaged, id)
	}
	var head []byte
	for index := range t.game.Records {
		encoded, err := s.tx.Record(id, index)
		if err != nil {
			return err
		}
		head = t.dice().Secret.Extend(head, encoded)
	}
	if !bytes.Equal(head, t.game.Head) {
		return fmt.Errorf("%w: the records of %s do not give its chain head", store.ErrDamaged, id)
	}
	return nil
}
