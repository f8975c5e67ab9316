package club_test

import (
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
)

// The second deck's name is all marks, which must not make a heading or a row of it.
const threeDecks = `ruleset = "waterloo"
name = "Three decks"
turns = 3
first = "french"
rules = { sequence = "cards", artillery_range = 4 }
map = { rows = ["...."] }
side = [{ id = "french", home = "west" }, { id = "allies", home = "east" }]
deck = [
  { id = "french", side = "french", hands = [1], cards = [{ move = 6, battle = 2, action = "rally" }] },
  { id = "allied", name = "= a | <b>", side = "allies", hands = [1], cards = [{ move = 5, battle = 1 }] },
  { id = "prussian", side = "allies", hands = [0, 2], cards = [{ move = 4, battle = 3 }, { move = 7, battle = 9, action = "artillery" }] },
]
unit = [
  { id = "Foy", side = "french", type = "infantry", strength = 5, at = "A1", facing = "east" },
  { id = "WP6", side = "allies", type = "infantry", strength = 5, at = "D1", facing = "west" },
]
`

func TestAGameOfRoundsIsToldItsOwnRules(t *testing.T) {
	j := clubtest.New(t, "rounds")
	_, err := j.Start(threeDecks, []game.Entrant{{Side: "french", Address: french}, {Side: "allies", Address: allies}})
	clubtest.Must(t, err)
	j.Collect()
	decks := []string{"The Prussian deck (WP4)", "Card Move Battle Action 2 4 3 none 3 7 9 artillery", "The = a | <b> deck (WP4)"}
	expectWords(t, j.Reply(french, "rules"), append(decks, "The waterloo-cards rules", "the Prussian deck has the numbers 2 to 3. It deals 0 and 2 cards in game turns 1 to 2, and then",
		"heavy cavalry with a charge card", "!WH6", "!WH8", "!number cards")...)
	expectWords(t, j.Reply(french, "rule wp4"), append(decks, "!not of your game")...)
	expectWords(t, j.Reply(french, "rule WP9-10"), "WP9, from public accounts", "WP10, from", "In this scenario. Guns reach 4 squares")
	expectWords(t, j.Reply(allies, "WP6?"), "One combat may follow")
	expectWords(t, j.Reply(french, "rule WH6"), "as far as its card pays for", "!pool")
	expectWords(t, j.Reply(french, "rule disorder"), "neither attacks nor fires")
	expectWords(t, j.Reply(french, "rules waterloo-cards"), "The whole rulebook is attached", "!Prussian")
}
