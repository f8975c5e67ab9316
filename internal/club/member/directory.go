package member

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"umpire/internal/club/session"
	"umpire/internal/text/fold"
	"umpire/store"
)

// A Directory finds players by the names in a club's files, which they may have changed or had erased since.
type Directory struct {
	Players []store.Player
	// named has the latest first. Names from before format 4 may fold alike.
	named    map[string][]alias
	digested map[string]store.PlayerID
}

// An alias is one of the names that a player goes by.
type alias struct {
	name   string
	player store.PlayerID
}

// ReadDirectory has every player.
func ReadDirectory(tx *session.Tx) (Directory, error) {
	players, err := tx.Players()
	d := Directory{players, map[string][]alias{}, map[string]store.PlayerID{}}
	for _, p := range players {
		d.Add(p.Called(), p.ID)
	}
	for _, p := range players {
		if p.ImportedAs != "" {
			d.Add(p.ImportedAs, p.ID)
		} else if p.Erased != "" {
			d.digested[p.Erased] = p.ID
		}
	}
	return d, err
}

// Add gives a player another name.
func (d Directory) Add(name string, p store.PlayerID) {
	key := fold.Name(name)
	d.named[key] = slices.Insert(d.named[key], 0, alias{name, p})
}

// Find never gives a forgotten member's row to one whose name only folds like theirs.
func (d Directory) Find(name string) store.PlayerID {
	a, _ := fold.Closest(d.named[fold.Name(name)], func(a alias) string { return a.name }, name)
	if fold.FormerName(a.name) != fold.FormerName(name) && d.FindForgotten(name) != 0 {
		return 0
	}
	return a.player
}

// FindForgotten is 0 unless a member who was imported under the name has been forgotten.
func (d Directory) FindForgotten(name string) store.PlayerID {
	if name == "" {
		return 0
	}
	return cmp.Or(d.digested[digestOfName(name)], d.digested[formerDigestOfName(name)])
}

// digestOf is what is kept of a player's imported name once they are forgotten.
func (d Directory) digestOf(p store.Player) string {
	isNamesake := func(a alias) bool {
		return fold.FormerName(a.name) != fold.FormerName(p.ImportedAs) && a.player != p.ID
	}
	switch {
	case p.ImportedAs == "":
		return ""
	case slices.ContainsFunc(d.named[fold.Name(p.ImportedAs)], isNamesake):
		return formerDigestOfName(p.ImportedAs) // The other would fit the namesake's rows too.
	}
	return digestOfName(p.ImportedAs)
}

// digestOfName has a prefix so that it is never the former digest of another name.
func digestOfName(name string) string { return shortDigest("=" + fold.Name(name)) }

// formerDigestOfName is what formats up to 3 kept. With the name gone, it can't be migrated.
func formerDigestOfName(name string) string { return shortDigest(fold.FormerName(name)) }

func shortDigest(text string) string {
	digest := sha256.Sum256([]byte(text))
	return hex.EncodeToString(digest[:8])
}
