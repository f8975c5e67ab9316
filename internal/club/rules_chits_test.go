package club_test

import (
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
)

// Under fog, neither side sees a unit of the other.
const sharedChit = `ruleset = "golan"
name = "A shared chit"
turns = 3
first = "blue"
rules = { sequence = "chits", runs = false, bonus_momentum = 20, battalions = 7, rough_battalions = 5 }
map = { rows = ["............"] }
side = [{ id = "blue", supply = ["0101"], replacements = 2 }, { id = "red", supply = ["1201"], replacements = 9 }]
formation = [{ id = "7th", side = "blue", quality = 5, chit = "North" }, { id = "8th", side = "blue", quality = 5, chit = "North" }, { id = "9th", side = "red", quality = 5 }]
unit = [
  { id = "Staff", formation = "7th", type = "hq", mobility = "mot", strength = [1, 1], at = "0101", higher = true },
  { id = "Tank", formation = "7th", type = "combat", mobility = "mech", strength = [6, 4], at = "0101", size = 3 },
  { id = "Post", formation = "8th", type = "combat", mobility = "leg", strength = [2, 1], at = "0201", static = true },
  { id = "Chief", formation = "9th", type = "hq", mobility = "mot", strength = [1, 1], at = "1201" },
  { id = "Militia", formation = "9th", type = "combat", mobility = "leg", strength = [2, 1], at = "1201", defence_only = true },
]
`

func TestAGameOfChitsIsToldItsOwnRules(t *testing.T) {
	const blue, red = french, allies
	j := clubtest.New(t, "chits")
	_, err := j.Start(sharedChit, []game.Entrant{{Side: "blue", Address: blue}, {Side: "red", Address: red}})
	clubtest.Must(t, err)
	j.Collect()
	public := []string{"The golan-chits rules", "each chit is an operation of its own", "Each full 20 of a lead", "Chits of Blue: North, for 7th and 8th (GP3)", "Chits of Red: 9th (GP3)",
		"a hex holds 7 battalions, and a hill or a mountain only 5 of vehicles", "Only an HQ loses morale", "an operation may have 1 pause",
		"a combat unit that is in supply must stop in it", "!GH22", "!GH23", "!besides HQs"}
	expectWords(t, j.Reply(blue, "rules"), append(public, "2 replacement points", "Higher HQs of Blue: Staff", "2 battalions for Post; 3 battalions for Tank", "never move: Post",
		"!9 replacement", "!Militia", "!Chief", "!HQs of Red")...)
	expectWords(t, j.Reply(red, "rules"), append(public, "9 replacement points", "Higher HQs of Red: none", "can only defend: Militia", "!2 replacement", "!Staff", "!Tank", "!Post")...)
	expectWords(t, j.Reply(blue, "rule gp9-10"), "GP9, from public accounts", "GP10, from", "In this scenario. Stacking: a hex holds 7", "!not of your game", "!Militia")
	expectWords(t, j.Reply(red, "rule supply"), "in command of such an HQ", "!GH23")
}
