package league

import (
	"errors"
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/deckfile"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
)

// changeDecks is the operator's, so its errors are plain English. Tables that are open keep their own.
func (c Contest) changeDecks(p Programme) error {
	if len(p.Decks) == 0 && !p.NoDecks {
		return nil
	}
	if len(p.Decks) > 0 && (!c.Elsewhere || c.Plays == "") {
		return errors.New("decks are for a ladder or a tournament in one title. Give --title and the game's name")
	}
	c.Decks = lists.Map(p.Decks, func(d store.Deck) string { return d.Name })
	if twice := lo.FindDuplicatesBy(c.Decks, orders.Key); len(twice) > 0 {
		return fmt.Errorf("two decks are called %s. Give each a name of its own, as --deck NAME=FILE", twice[0])
	}
	if err := c.tx.PutCompetitionDecks(c.ID, p.Decks); err != nil || len(p.Decks) == 0 {
		return err
	}
	if _, _, err := c.TableOf(c.Plays, scenario.SeatNames(2)); err != nil {
		return fmt.Errorf("no table could start with these decks: %w", err)
	}
	return nil
}

// TableOf writes the scenario of a match's table, and the names of its cards, which have a key of their own in each game.
func (c Contest) TableOf(title string, sides []string) (text string, names *orders.Texts, err error) {
	decks, err := c.tx.CompetitionDecks(c.ID)
	if err != nil {
		return "", nil, err
	}
	set, names := scenario.TableSetUp{Title: title, Sides: sides}, &orders.Texts{Key: c.tx.Env.Random(session.SecretBytes)}
	for _, d := range decks {
		set.Decks = append(set.Decks, scenario.StartingDeck{
			Name: adjudicator.DeckName(d.Name), Cards: deckfile.Cards(d.Cards).Numbers(), Names: names.Keep(adjudicator.SpellNames(d.Cards)),
		})
	}
	text, err = scenario.Table(set)
	return text, names, err
}
