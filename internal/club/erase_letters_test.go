package club_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/store"
	"umpire/templates/letter"
)

func TestNoLetterThatWaitsOrIsKeptHoldsAnErasedPlayer(t *testing.T) {
	for _, command := range []string{
		"dispute private words", "say private words", "say private words\npass", "offer draw", "vacation until tomorrow",
		"address add new@elsewhere.example", "substitute new@elsewhere.example",
	} {
		for _, sent := range []bool{false, true} {
			t.Run(fmt.Sprint(command, ", sent: ", sent), func(t *testing.T) {
				g := startLimited(t)
				g.Appoint("operator@club.example")
				g.Reply(french, "name Red Fox")
				ask := g.Reply(french, "forget me")[0]
				if g.writeBack(french, command); sent {
					g.Send()
				}
				g.Write(french, ask.Tag, "ok")
				g.Send()
				for _, kept := range g.keptLetters() {
					if strings.Contains(kept, string(french)) || strings.Contains(kept, "Red Fox") || strings.Contains(kept, "private words") {
						t.Errorf("this went, or is kept: %.300s", kept)
					}
				}
			})
		}
	}
}

// keptLetters are the copies of those that were sent. It wants the opponent's result among them.
func (g fixture) keptLetters() (letters []string) {
	told := false
	clubtest.Must(g.t, g.DB.View(func(tx *store.Tx) error {
		copies, err := tx.Copies()
		for _, c := range copies {
			frozen, readErr := tx.Letter(c.ID)
			letters, err = append(letters, string(frozen)), errors.Join(err, readErr)
			told = told || c.Topic == string(letter.Result)
		}
		return err
	}))
	if !told {
		g.t.Error("the opponent got no result")
	}
	return letters
}
