package store

import (
	"maps"
	"slices"

	"umpire/internal/text/fold"
)

// nameKey ends in the player's id, as two names from before format 4 may fold alike.
func nameKey(p Player) []byte { return append(namePrefix(p.Name), keyOf(p.ID)...) }

func namePrefix(name string) []byte { return []byte(fold.Name(name) + "=") }

// PlayerCalled finds the player with a name. Letter case, accents and punctuation don't matter.
func (tx *Tx) PlayerCalled(name string) (player Player, found bool, err error) {
	var namesakes []Player
	prefix := namePrefix(name)
	for key := range tx.keys(namesBucket, prefix) {
		p, err := need[Player](tx, playersBucket, key[len(prefix):])
		if err != nil {
			return Player{}, false, err
		}
		namesakes = append(namesakes, p)
	}
	player, found = fold.Closest(namesakes, Player.Called, name)
	return player, found, nil
}

// indexNames replaces format 3's index, which was folded another way.
func indexNames(tx *Tx) error {
	players, err := tx.Players()
	if err != nil {
		return err
	}
	if err := tx.deleteWhere(namesBucket, nil); err != nil {
		return err
	}
	for _, p := range players {
		if p.Name == "" {
			continue
		}
		if err := put(tx, namesBucket, nameKey(p), p.ID); err != nil {
			return err
		}
	}
	return nil
}

// refoldFormerNames is for a judge that is upgraded under a restore's hold. The
// marks of a name that was given up are lost, so a mail that has them finds
// nobody, and is refused. If another player has taken such a name it is listed
// again in their spelling, or that mail would be taken to mean them.
func refoldFormerNames(tx *Tx) error {
	h, err := tx.Hindsight()
	if err != nil || len(h.FormerNames) == 0 {
		return err
	}
	players, err := tx.Players()
	if err != nil {
		return err
	}
	refolded := map[string]PlayerID{}
	for _, name := range slices.Sorted(maps.Keys(h.FormerNames)) {
		id := h.FormerNames[name]
		if _, taken := refolded[fold.Name(name)]; taken {
			id = 0 // It could now mean either.
		}
		refolded[fold.Name(name)] = id
	}
	for _, p := range players {
		if former := h.FormerNames[fold.FormerName(p.Name)]; former != 0 {
			refolded[fold.Name(p.Name)] = former
		}
	}
	h.FormerNames = refolded
	return tx.PutHindsight(h)
}
