package club_test

import (
	"regexp"
	"strings"
	"testing"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/orders/reply"
	"umpire/store"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

// expectWords draws the only letter, and looks for each text in it, or after a "!" for its absence.
func expectWords(t *testing.T, letters []letter.Letter, texts ...string) {
	t.Helper()
	if len(letters) != 1 {
		t.Fatalf("there are %d letters", len(letters))
	}
	r, err := templates.Render(catalog.English(), letters[0])
	clubtest.Must(t, err)
	drawn := strings.Join(strings.Fields(r.Text), " ")
	for _, text := range texts {
		if words, unwanted := strings.CutPrefix(text, "!"); strings.Contains(drawn, words) == unwanted {
			t.Errorf("want %q in:\n%s", text, r.Text)
		}
	}
}

// startVariant starts a built-in scenario with some text put after other text, in pairs.
func startVariant(t *testing.T, name string, pairs ...string) *clubtest.Judge {
	text, _ := scenario.BuiltIn(name)
	text = strings.Replace(text, "[rules]\n", "rules.", 1) // so that more of its keys can stand above it
	for n := 0; n < len(pairs); n += 2 {
		if !strings.Contains(text, pairs[n]) {
			t.Fatalf("%s has no %q", name, pairs[n])
		}
		text = strings.Replace(text, pairs[n], pairs[n]+"\n"+pairs[n+1]+"\n", 1)
	}
	rules, err := scenario.Load(text)
	clubtest.Must(t, err)
	j, sides := clubtest.New(t, name), rules.Scenario().Sides
	_, err = j.Start(text, []game.Entrant{{Side: string(sides[0].ID), Address: french}, {Side: string(sides[1].ID), Address: allies}})
	clubtest.Must(t, err)
	j.Collect()
	return j
}

func TestAGameOfFormationsIsToldItsOwnTables(t *testing.T) {
	j := startVariant(t, "crossroads", "turns = 6", `rules.stacking = 2
		rules.vehicle = { woods = "7/2", road_only = ["woods"] }
		rules.modifiers = { city = -7 }
		rules.odds = [{ attack = 2, defence = 3, modifier = -1 }, { attack = 7, defence = 1, modifier = 6 }]
		rules.results = [{ from = 0, winner = "defender", attacker_checks = 4 }, { from = 21, winner = "attacker", defender_checks = 5 }]
		rules.strike_results = []`, `id = "red"`, "activations = 17", `type = "hq"`, "radius = 11")
	own := []string{"under 2:3 -4 2:3 -1 7:1 +6", "defender in a city -7", "20 or less defender 4 0 21 or more attacker 0 5", "!13 or more"}
	before := j.Game(1)
	expectWords(t, j.Reply(french, "rules"), append(own, "into woods 1 7/2, only by road onto a hill 2 2 onto a mountain 3 3 across", "holds 2 units",
		"No strike causes a check", "command radius 11", "!17 formations")...)
	expectWords(t, j.Reply(french, "rule GH17"), append(own, "Roll one die", "!into woods")...)
	expectWords(t, j.Reply(french, "rule GH5"), "At most", "In this scenario", "holds 2 units")
	expectWords(t, j.Reply(allies, "rules"), "up to 17 formations", "!command radius 11")
	if after := j.Game(1); after.Records != before.Records || after.Seats[0].Step != before.Seats[0].Step || !after.Seats[0].Due.Equal(before.Seats[0].Due) {
		t.Errorf("questions have changed the game from %+v to %+v", before, after)
	}
}

func TestAGameOfCardsIsToldItsOwnTablesAndOnlyItsOwnDeck(t *testing.T) {
	j := startVariant(t, "skirmish", "turns = 6", "rules = { roads_cancel_terrain = true, ridge_both_ways = true, combat_cards = 2 }",
		`id = "allies"`, `deck = [77, 77, "elite", 1, 1, 1, 1]`)
	expectWords(t, j.Reply(french, "rules"), "along a road 1 in all", "across a ridge, either way +1", "up to 2 cards", "!1 by road", "!worth 77")
	expectWords(t, j.Reply(allies, "rules"), "4 worth 1, 2 worth 77 and 1 elite")
	expectWords(t, j.Reply(allies, "rule WA3"), "In this scenario. Every step along a road costs 1")
	expectWords(t, j.Reply(allies, "rule WA1-WA26"), "WA12,", "!WA13,", "I explain 12 rules or terms")
}

func TestANewcomerIsOfferedTheNameOnTheirMailOnlyIfItIsFreeAndFit(t *testing.T) {
	j := clubtest.New(t, "names")
	j.Answer(j.Deliver(j.Mail(allies, "Hello", "name Grey Owl"))[0], "ok")
	ask := func(shown string) []letter.Letter {
		j.Now = j.Now.AddDate(0, 0, 1) // A stranger gets few letters a day.
		m := j.Mail("b.hare@players.example", "Hello", "new skirmish vs Grey Owl")
		m.Text.Sender = []string{shown, "b.hare"}
		return j.Deliver(m)
	}
	for _, unfit := range []string{"", "grey owl", "B.Hare", "b.hare@players.example", "The Referee", "Hare; resign", "a b c d e f", "[umpire player ABCDEFGH]"} {
		expectWords(t, ask(unfit), "What shall I call you?", "!Your mail shows")
	}
	asking := ask("Brown  Hare")
	expectWords(t, asking, "| name Brown Hare")
	for _, l := range j.Answer(asking[0], "ok") {
		if store.Address(l.To) == allies {
			expectWords(t, []letter.Letter{l}, "Player 2 challenges you", "not chosen a name", "!Hare", "!hare")
			return
		}
	}
	t.Error("nobody was challenged")
}

func TestAQuestionIsAnsweredBesideAHintAndAfterTheEnd(t *testing.T) {
	j := clubtest.New(t, "hint")
	j.Answer(j.Deliver(j.Mail(french, "Hello", "new skirmish as french vs computer"))[0], "ok")
	expectWords(t, j.Reply(french, "hint\nrule WA2"), "into woods")
	if !j.Game(1).Seats[0].WantsHint {
		t.Error("the hint is forgotten")
	}
	j.Reply(french, "resign")
	j.Reply(french, "ok")
	expectWords(t, j.Reply(french, "rules"), "Cards for French")
}

func TestAQuestionOnTheRulesMayBeAMailsSubject(t *testing.T) {
	j := clubtest.New(t, "subject")
	for subject, want := range map[string]string{"Rules": "The scenarios", "What is WH11?": "Rule WH11"} {
		m := j.Mail(french, subject, "")
		m.Text.Subject = subject
		m.Reading = reply.Skim(m.Text)
		expectWords(t, j.Deliver(m), want)
	}
}

func TestAScenarioWhoseProseReadsAsAQuestionOnTheRulesStillLoads(t *testing.T) {
	text, _ := scenario.BuiltIn("skirmish")
	_, err := scenario.Load(regexp.MustCompile(`(?m)^description = .*`).ReplaceAllString(text, `description = "Rule Britannia"`))
	clubtest.Must(t, err)
}
