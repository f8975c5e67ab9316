package club

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/store"
	"umpire/templates/letter"
)

// A Pass opens a seat's private page. The page shows the key that answers the
// seat's letter, so a pass lasts exactly as long as that key: a new step, a new
// key or a new player voids it.
type Pass string

func (c chair) pass(step store.Step) Pass {
	return Pass(fmt.Sprintf("%s.%d.%s", c.game.ID, c.number, c.keyFor(c.Step, slices.Concat(step.Nonce, []byte("page")))))
}

// A Page is all that a seat's private page is made from.
type Page struct {
	Game  store.GameID
	Rules adjudicator.Mapped
	View  adjudicator.View
	// News is the log of the seat's latest letter.
	News []adjudicator.Event
	// Tag ends the subject of a mail of orders.
	Tag string
	// Due is in the player's zone.
	Due time.Time
}

// ErrNoPage is the one answer to a pass that is old, mistyped or made up.
var ErrNoPage = errors.New("that link opens no page")

// Page changes nothing.
func (c *Club) Page(pass Pass) (Page, error) {
	parts := strings.Split(string(pass), ".")
	if len(parts) != 3 {
		return Page{}, ErrNoPage
	}
	id, idErr := store.ParseGameID(parts[0])
	seat, seatErr := strconv.Atoi(parts[1])
	if idErr != nil || seatErr != nil || (seat != 0 && seat != 1) {
		return Page{}, ErrNoPage
	}
	return store.Read(c.db, func(tx *store.Tx) (Page, error) {
		t, err := (&sitting{Club: c, tx: tx, now: c.settings.Now()}).peek(id)
		if errors.Is(err, errNoSuchGame) {
			err = ErrNoPage
		}
		if err != nil {
			return Page{}, err
		}
		return t.chair(seat).page(pass)
	})
}

func (c chair) page(pass Pass) (Page, error) {
	step, err := c.tx.Step(c.ref(), c.Step)
	if err != nil {
		return Page{}, err
	}
	if c.Computer != "" || !key(pass).equals(key(c.pass(step))) {
		return Page{}, ErrNoPage
	}
	l, err := c.letterWithView(letter.Status)
	return Page{Game: c.game.ID, Rules: c.rules.(adjudicator.Mapped), View: *l.View, News: l.Events, Tag: c.tagOf(step), Due: l.Game.Due}, err
}
