package scenario

import (
	"umpire/adjudicator"
	"umpire/adjudicator/tomlfile"
	"umpire/internal/text/phrase"
)

// Limits are the largest scenario that may come in by one door. A scenario that
// a game has stored is held to none, as it must open under every later release.
type Limits struct {
	Kilobytes, Pieces int
	tomlfile.Count
	// Places and Turns are 0 where only the ruleset limits them.
	Places, Turns int
}

// usualKeys has room for a name for every place of the largest map.
var usualKeys = tomlfile.Count{Keys: 20_000, Together: 4000}

// The limits of each door.
var (
	ByMail   = Limits{Kilobytes: 100, Count: usualKeys, Pieces: 200, Places: 2500, Turns: 60}
	FromFile = Limits{Kilobytes: 500, Count: usualKeys, Pieces: 600}
)

// Load is the package's Load for a text from outside. It checks each size
// before any work that grows faster than that size does.
func (l Limits) Load(text string) (adjudicator.Ruleset, error) {
	if len(text) > l.Kilobytes<<10 {
		return nil, tooLarge("scenario:too-many-kilobytes", "most", l.Kilobytes)
	}
	switch count := tomlfile.CountKeys(text); {
	case count.Keys > l.Keys:
		return nil, tooLarge("scenario:too-many-keys", "most", l.Keys, "count", count.Keys)
	case count.Together > l.Together:
		return nil, tooLarge("scenario:too-many-keys-together", "most", l.Together, "count", count.Together)
	}
	h := head{isNew: true}
	if faults := tomlfile.Peek(text, &h); faults != nil {
		return nil, faults
	}
	switch pieces := len(h.Units) + len(h.Commanders); {
	case pieces > l.Pieces && l.Places == 0:
		return nil, tooLarge("scenario:too-many-pieces", "most", l.Pieces, "count", pieces)
	case pieces > l.Pieces:
		return nil, l.tooMuchGame(phrase.New("scenario:pieces", "count", pieces))
	}
	rules, err := h.load(text)
	if err != nil {
		return nil, err
	}
	switch s := rules.Scenario(); {
	case l.Places > 0 && len(s.Board.Terrain) > l.Places:
		return nil, l.tooMuchGame(phrase.New("scenario:places", "count", len(s.Board.Terrain)))
	case l.Turns > 0 && s.Turns > l.Turns:
		return nil, l.tooMuchGame(phrase.New("scenario:turns", "count", s.Turns))
	}
	return rules, nil
}

func (l Limits) tooMuchGame(excess phrase.Phrase) error {
	return tooLarge("scenario:too-much-game", "places", l.Places, "pieces", l.Pieces, "turns", l.Turns, "excess", excess)
}

func tooLarge(id phrase.ID, pairs ...any) error {
	return adjudicator.Faults{{Message: phrase.New(id, pairs...)}}
}
