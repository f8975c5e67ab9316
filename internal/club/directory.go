package club

import (
	"crypto/sha256"
	"encoding/hex"

	"umpire/store"
)

// A directory finds players by the names in a club's files, which they may have changed or had erased since.
type directory struct {
	players         []store.Player
	named, digested map[string]store.PlayerID
}

func (s *sitting) directory() (directory, error) {
	players, err := s.tx.Players()
	d := directory{players, map[string]store.PlayerID{}, map[string]store.PlayerID{}}
	for _, p := range players {
		d.add(p.Called(), p.ID)
	}
	for _, p := range players {
		if p.ImportedAs != "" {
			d.add(p.ImportedAs, p.ID)
		} else if p.Erased != "" {
			d.digested[p.Erased] = p.ID
		}
	}
	return d, err
}

func (d directory) add(name string, p store.PlayerID) { d.named[store.Fold(name)] = p }

func (d directory) find(name string) store.PlayerID { return d.named[store.Fold(name)] }

func (d directory) findForgotten(name string) store.PlayerID { return d.digested[digestOfName(name)] }

func digestOfName(name string) string {
	if name == "" {
		return ""
	}
	digest := sha256.Sum256([]byte(store.Fold(name)))
	return hex.EncodeToString(digest[:8])
}
