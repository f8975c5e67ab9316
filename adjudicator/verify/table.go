package verify

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
)

// tableDraws checks a table's rolls and shuffles by the secret alone. That each has the
// right label, and that the cards then go where they must, is left to the replay.
type tableDraws struct {
	// secretRolls are those so far. One may come out after a fresh salt, so it
	// is compared with what was rolled, and is not rolled again.
	secretRolls map[string]bool
}

// check counts in the step each roll that is made there, however many copies it has.
func (t *tableDraws) check(chance chargedDice, events []adjudicator.Event, step *Step) error {
	if err := afford(chance.budget, stepsPerEvent*len(events)); err != nil {
		return err
	}
	for _, e := range events {
		var err error
		switch {
		case e.Dice != nil, e.Throw != nil && (e.Type != adjudicator.Rolled || e.Die != adjudicator.Die{}):
			err = fmt.Errorf("an event %.40q has dice that no table rolls", e.Type)
		case e.Type == adjudicator.Rolled:
			err = t.checkRoll(chance, e, step)
		case e.Type == adjudicator.Shuffled:
			err = checkShuffle(chance, e)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *tableDraws) checkRoll(chance chargedDice, e adjudicator.Event, step *Step) error {
	p := e.AtTable()
	label, isLabel := parseLabel(e.Detail + "0")
	switch {
	case !isLabel || label.Occurrence != 0:
		return fmt.Errorf("%.200q is not the label of a roll", e.Detail)
	case e.Count < 1 || e.Count > adjudicator.MostInRoll || p.Faces < 2 || p.Faces > adjudicator.MostFaces:
		return fmt.Errorf("the roll %s has %d dice of %d faces, which no table rolls", e.Detail, e.Count, p.Faces)
	case e.Throw == nil && p.Manner == adjudicator.InSecret && !e.IsSeenBy(adjudicator.Umpire):
		return nil // It is what the other sides were told.
	case e.Throw == nil || len(e.Rolls) != e.Count:
		return fmt.Errorf("the roll %s does not give each of its %d dice", e.Detail, e.Count)
	case e.Total != lo.Sum(e.Rolls)+p.Plus:
		return fmt.Errorf("the total of the roll %s is given as %d, and its dice make it %d", e.Detail, e.Total, lo.Sum(e.Rolls)+p.Plus)
	}
	if err := afford(chance.budget, stepsPerLabel+e.Count*len(e.Detail)); err != nil {
		return err
	}
	switch p.Manner {
	case adjudicator.Revealing:
		if !t.secretRolls[spellRoll(e)] {
			return fmt.Errorf("the roll %s is revealed as %v, which is not what was rolled in secret", e.Detail, e.Rolls)
		}
		return nil
	case adjudicator.InSecret:
		t.secretRolls[spellRoll(e)] = true
	}
	for _, given := range e.Rolls {
		label.Occurrence++
		if want := chance.Roll(label, p.Faces); given != want {
			return wrongRoll(label.String(), given, want)
		}
	}
	step.Rolls, step.Dice = step.Rolls+1, step.Dice+e.Count
	return nil
}

func spellRoll(e adjudicator.Event) string {
	return fmt.Sprintln(e.Detail, e.Side, e.Faces, e.Plus, e.Rolls)
}

// checkShuffle needs only the pile that came of it, as a shuffle starts from the same numbers in rising order.
func checkShuffle(chance chargedDice, e adjudicator.Event) error {
	given := e.AtTable().Order
	label, isLabel := parseLabel(e.Detail)
	if !isLabel {
		return fmt.Errorf("%.200q is not the label of a shuffle", e.Detail)
	}
	numbers := lo.Compact(strings.SplitN(given, " ", adjudicator.MostNumbers+1))
	if len(numbers) != e.Count || e.Count > adjudicator.MostNumbers {
		return fmt.Errorf("the shuffle %s does not give each of its %d cards", e.Detail, e.Count)
	}
	if err := afford(chance.budget, stepsPerLabel+e.Count*(stepsPerShuffledCard+len(e.Detail)/wordsPerBlock)); err != nil {
		return err
	}
	if want := shuffled(chance, label, numbers); given != want {
		return fmt.Errorf("the shuffle %s is given as %.200q, and the secret makes it %.200q", e.Detail, given, want)
	}
	return nil
}

func shuffled(chance dice.Source, label dice.Label, numbers []string) string {
	pile := lists.Map(numbers, func(digits string) int {
		number, _ := strconv.Atoi(digits) // What is no number is not spelled the same again.
		return number
	})
	slices.Sort(pile)
	return strings.Join(lists.Map(chance.Shuffle(label, len(pile)), func(at int) string { return strconv.Itoa(pile[at]) }), " ")
}
