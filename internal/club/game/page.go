package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/internal/club/session"
	"umpire/internal/text/phrasebook"
	"umpire/store"
	"umpire/templates/letter"
)

func (s Seat) pass(step store.Step) session.Pass {
	return session.Pass(fmt.Sprintf("%s.%d.%s", s.Game.ID, s.Number, s.KeyFor(s.Step, slices.Concat(step.Nonce, []byte("page")))))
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
	Due      time.Time
	Language phrasebook.Language
}

// ErrNoPage is the one answer to a pass that is old, mistyped or made up.
var ErrNoPage = errors.New("that link opens no page")

// PageOf changes nothing.
func PageOf(env *session.Env, pass session.Pass) (Page, error) {
	name, _, _ := strings.Cut(string(pass), ".")
	id, err := store.ParseGameID(name)
	if err != nil {
		return Page{}, ErrNoPage
	}
	return session.Read(env, func(tx *session.Tx) (Page, error) {
		g, err := Peek(tx, id)
		if errors.Is(err, ErrNoSuchGame) {
			return Page{}, ErrNoPage
		} else if err != nil {
			return Page{}, err
		}
		for _, s := range g.AllSeats() {
			if page, err := s.page(pass); !errors.Is(err, ErrNoPage) {
				return page, err
			}
		}
		return Page{}, ErrNoPage
	})
}

func (s Seat) page(pass session.Pass) (Page, error) {
	step, err := s.Game.tx.Step(s.Ref(), s.Step)
	if err != nil {
		return Page{}, err
	}
	rules, hasMap := s.Game.Rules.(adjudicator.Mapped)
	if s.IsComputer() || !hasMap || !session.Key(pass).Equals(session.Key(s.pass(step))) {
		return Page{}, ErrNoPage
	}
	l, err := s.LetterWithView(letter.Status)
	if err != nil {
		return Page{}, err
	}
	player, err := s.Game.tx.Player(s.Player)
	if err != nil {
		return Page{}, err
	}
	return Page{Game: s.Game.ID, Rules: rules, View: *l.View, News: l.Events, Tag: s.tagFor(step.Nonce), Due: l.Game.Due, Language: s.Game.tx.LanguageOf(player)}, nil
}
