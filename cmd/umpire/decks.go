package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"umpire/adjudicator/deckfile"
	"umpire/adjudicator/scenario"
	"umpire/internal/config"
	"umpire/store"
)

// readDecks reads each of --deck, as FILE or NAME=FILE.
func readDecks(flags []string) (decks []store.Deck, err error) {
	for _, flag := range flags {
		name, path, isNamed := strings.Cut(flag, "=")
		if _, err := os.Stat(flag); !isNamed || err == nil {
			name, path, isNamed = strings.TrimSuffix(filepath.Base(flag), filepath.Ext(flag)), flag, false
		}
		text, err := config.ReadUnicode(path, deckfile.Kilobytes)
		if err != nil {
			return nil, err
		}
		deck := store.Deck{Name: scenario.DeckCalled(name)}
		if deck.Cards, err = deckfile.Read(text, nil); err != nil {
			return nil, fmt.Errorf("%s is no list of cards: %w", path, err)
		}
		if deck.Name == "" && (isNamed || len(flags) > 1) {
			return nil, fmt.Errorf("%q can't be a deck's name, as commands could not tell it from their own words. Give another, like --deck events=%s", name, path)
		} else if deck.Name == "" {
			deck.Name = "main" // No command has to name the only deck, so cards.csv will do.
		}
		decks = append(decks, deck)
	}
	return decks, nil
}
