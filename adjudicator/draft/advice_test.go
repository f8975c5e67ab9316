package draft_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/vet"
	"umpire/internal/club/clubtest"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/catalog"
)

// A hint is advice, with what the rules make of it.
type hint struct {
	rules         adjudicator.Mapped
	before, after adjudicator.View
	forecasts     []adjudicator.Event
	// next is the enemy's view once the set has been played.
	next adjudicator.View
}

func TestAHintIsAcceptedAndItsReasonsAreTrue(t *testing.T) {
	checked, dropped := map[phrase.ID]int{}, 0
	for _, name := range []string{"skirmish", "quatre-bras", "mont-saint-jean", "crossroads", "valley-of-tears", "nafakh"} {
		text, _ := scenario.BuiltIn(name)
		rules, err := scenario.Load(text)
		clubtest.Must(t, err)
		for _, player := range []bot.Player{bot.Greedy, bot.Random} {
			chance := dice.Committed{Secret: dice.SecretFromSeed(string(player))}
			state, _ := rules.Start(chance)
			for n := 0; rules.View(state, adjudicator.Umpire).Result == nil; n++ {
				v := rules.View(state, rules.View(state, adjudicator.Umpire).Asks[0].Side)
				whole := rules.Verbs().Read(bot.Text(player.Orders(rules, v, fmt.Sprint(n)))).Set
				advice := draft.Advise(rules, v, whole)
				reading := rules.Verbs().Read(strings.Join(lists.Map(advice, func(a draft.Advice) string { return a.Line.Text }), "\n"))
				if faults := vet.Set(rules, v, reading); len(faults) > 0 || len(reading.Set.Only(orders.OfPlay)) != len(whole.Only(orders.OfPlay)) {
					t.Fatalf("%s: %q was advised as %q: %+v", name, whole.Commands(), reading.Set.Commands(), faults)
				}
				dropped += len(whole) - len(advice)
				outcome, err := rules.Play(state, v.For, reading.Set, chance)
				clubtest.Must(t, err)
				state = outcome.State
				h := hint{rules: rules.(adjudicator.Mapped), before: v, next: rules.View(state, v.Scenario.After(v.For))}
				h.after, h.forecasts = h.rules.Preview(v, reading.Set)
				for _, a := range advice {
					if checked[a.Why.ID]++; a.Why.IsZero() || !h.bearsOut(a) {
						t.Errorf("%s, turn %d: %s: %q", name, v.Turn, a.Line.Text, catalog.English().Say(a.Why))
					}
				}
			}
		}
	}
	for _, id := range []phrase.ID{"hint:takes", "hint:out-of-reach", "hint:into-supply", "hint:attacks", "hint:battle", "hint:to-attack", "hint:closes-on", "hint:away-from", "hint:overwatch",
		"hint:pays", "hint:disorders", "hint:rallies", "hint:sickens", "hint:follows-up", "hint:last-round"} {
		if checked[id] == 0 {
			t.Errorf("%s was never given: %v", id, checked)
		}
	}
	if dropped == 0 {
		t.Error("no setting was left out")
	}
}

func pieceIn(v adjudicator.View, name any) adjudicator.Piece {
	p, _ := lo.Find(v.Pieces, func(p adjudicator.Piece) bool { return orders.Key(string(p.ID)) == orders.Key(fmt.Sprint(name)) })
	return p
}

// bearsOut checks a reason by what the rules show any player: previews, refusals and shaded maps.
func (h hint) bearsOut(a draft.Advice) bool {
	args, shape, words := a.Why.Args, h.before.Scenario.Board.Shape(), strings.Fields(a.Line.Text)
	subject := words[min(1, len(words)-1)]
	was, now, other := pieceIn(h.before, subject), pieceIn(h.after, subject), pieceIn(h.after, args["piece"])
	steps := func(p adjudicator.Piece) int {
		return shape.Distance(shape.Parse(string(p.At)), shape.Parse(string(other.At)))
	}
	switch a.Why.ID {
	case "hint:takes":
		owner := func(v adjudicator.View) adjudicator.SideID {
			return lo.FindOrElse(v.Objectives, adjudicator.Objective{}, func(o adjudicator.Objective) bool { return string(o.At) == args["at"].(phrase.Phrase).Args["at"] }).Owner
		}
		return owner(h.before) != h.before.For && owner(h.after) == h.before.For
	case "hint:closes-on":
		return steps(now) < steps(was)
	case "hint:away-from":
		return steps(now) > steps(was)
	case "hint:to-attack", "hint:to-attack-side":
		return steps(now) == 1 || args["support"] == true
	case "hint:attacks", "hint:battle":
		return slices.ContainsFunc(h.forecasts, func(e adjudicator.Event) bool {
			return e.Fight != nil && string(e.At) == subject && e.Attack == args["attack"] && e.Defence == args["defence"]
		})
	case "hint:out-of-reach":
		return !h.canAttack(other.ID, pieceIn(h.next, subject).At)
	case "hint:disorders":
		return other.Is(adjudicator.Disordered)
	case "hint:sickens":
		return other.Is(adjudicator.Unwell)
	case "hint:pays":
		card, _, _ := h.before.Scenario.CardOf(h.before.For, orders.Card(subject))
		return card.Move == args["points"]
	case "hint:into-supply":
		return h.isCutOff(h.before, was) && !h.isCutOff(h.after, now)
	}
	return true
}

// canAttack tries every way for an enemy to come at a square, with no limit on its side's points.
func (h hint) canAttack(foe adjudicator.PieceID, at adjudicator.Place) bool {
	v := h.next
	if v.Result != nil {
		return false
	}
	v.Own().Cards.Points = 99
	tries := lists.Map([]string{"north", "east", "south", "west"}, func(way string) string { return fmt.Sprintf("face %s %s", foe, way) })
	for to := range h.rules.Reach(v, foe) {
		tries = append(tries, fmt.Sprintf("move %s to %s", foe, to))
	}
	return slices.ContainsFunc(tries, func(try string) bool {
		return len(h.rules.Check(v, h.rules.Verbs().Read(fmt.Sprintf("%s\nattack %s with %s", try, at, foe)).Set)) == 0
	})
}

// isCutOff reads the shaded map. Where supply runs through HQs, a hex may be good for one formation in it and not for another.
func (h hint) isCutOff(v adjudicator.View, p adjudicator.Piece) bool {
	overlay, _ := h.rules.Overlay(v, h.rules.Verbs().Read("map supply").Set[0])
	return slices.ContainsFunc(overlay.Cells, func(c adjudicator.Shade) bool {
		return c.At == p.At && c.Warning && !slices.Contains(strings.Fields(c.Label), string(p.Troops.Formation))
	})
}
