// Package verify checks an exported game with no database and no trust in the
// judge that ran it: the commitment, every roll, the chain, and the rules.
package verify

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
)

// Game checks a file step by step, and stops at the first fault.
func Game(f export.File) Report {
	c := checker{file: f, report: Report{Commitment: f.Commitment, Salts: f.Salts, Steps: []Step{}}}
	c.replay.budget = budgetFor(f)
	if err := c.readSecret(); err != nil {
		return c.fail(nil, err)
	}
	if len(f.Steps) == 0 {
		return c.fail(nil, errors.New("it has no steps"))
	}
	for n := range f.Steps {
		step := Step{Number: n, Head: f.Steps[n].Head}
		// Rules that were cut short may have given anything, so that fault comes first.
		if err := c.check(&step); err != nil || c.replay.budget.Exhausted() {
			err = cmp.Or(afford(c.replay.budget, 0), err)
			return c.fail(&step, err)
		}
		c.report.Steps = append(c.report.Steps, step)
	}
	if c.report.Result = c.last.Views[0].Result; c.report.Result == nil {
		return c.fail(nil, fmt.Errorf("the game is not over after step %d, which is the last, so steps are missing", len(f.Steps)-1))
	}
	c.report.Verified = true
	return c.report
}

type checker struct {
	file   export.File
	chance dice.Committed
	head   []byte
	last   record.Record
	replay replay
	report Report
	// table is nil for any other game.
	table *tableDraws
}

func (c *checker) fail(step *Step, err error) Report {
	// These may repeat any length of text from the file.
	if step != nil {
		step.Side, step.Head = adjudicator.SideID(fmt.Sprintf("%.100s", step.Side)), fmt.Sprintf("%.100s", step.Head)
	}
	c.report.Fault = &Fault{Step: step, cause: err}
	return c.report.Worded(error.Error)
}

func (c *checker) readSecret() error {
	secret, err := hex.DecodeString(c.file.Secret)
	if err != nil || len(secret) != len(dice.Secret{}) {
		return errors.New("the secret is not 64 hexadecimal digits")
	}
	c.chance = dice.Committed{Secret: dice.Secret(secret), Salts: c.file.Salts}
	if sum := c.chance.Secret.Commitment(); sum != c.file.Commitment {
		return fmt.Errorf("the secret is not the one that was committed to: its SHA-256 is %s", sum)
	}
	return nil
}

func (c *checker) check(step *Step) error {
	r, err := c.file.Record(step.Number)
	if err != nil {
		return err
	}
	if step.Number > 0 && len(r.Views) != len(c.last.Views) {
		return export.ErrViews
	}
	if step.Revision, step.Side = r.Revision, r.Side; step.Number > 0 {
		before := c.last.Views[0]
		step.Turn, step.Round, step.Operation = before.Turn, before.RoundNumber(), before.OperationNumber()
	} else if err := c.checkOpening(r.Opening); err != nil {
		return err
	}
	if r.Revision < 1 {
		return errors.New("it names no revision of the rules")
	}
	if err := c.takeSalt(r.Change, step); err != nil {
		return err
	}
	chance := chargedDice{c.chance, c.replay.budget}
	if c.table != nil {
		err = c.table.check(chance, r.Events, step)
	} else {
		step.Rolls, err = checkRolls(chance, r.Events)
	}
	if err != nil {
		return err
	}
	if err := c.extendChain(c.file.Steps[step.Number]); err != nil {
		return err
	}
	if step.Number == 0 {
		step.Replayed, err = c.replay.start(c.file.Scenario, r, chance)
	} else {
		step.Replayed, err = c.replay.next(r, chance)
	}
	step.Shuffles = lo.CountBy(r.Events, func(e adjudicator.Event) bool { return e.Type == adjudicator.Shuffled })
	c.last = r
	return err
}

func (c *checker) checkOpening(o *record.Opening) error {
	if sum := sha256.Sum256([]byte(c.file.Scenario)); hex.EncodeToString(sum[:]) != o.ScenarioSHA256 {
		return errors.New("the scenario is not the one that the game began with")
	}
	if !slices.Equal(o.Salts, c.file.Salts) {
		return errors.New("the salts are not those that the game began with")
	}
	c.report.Scenario, c.report.IsTable = o.Scenario.Name, o.Scenario.IsTable
	if !o.Scenario.IsTable {
		return nil
	}
	if c.file.Version < export.TableVersion {
		return fmt.Errorf("it is a table, which version %d has no place for", c.file.Version)
	}
	c.table = &tableDraws{secretRolls: map[string]bool{}}
	return nil
}

func (c *checker) extendChain(step export.Step) error {
	head := c.chance.Secret.Extend(c.head, step.Record)
	if hex.EncodeToString(head) != step.Head {
		respelled, _ := export.Respell(step.Record) // What it can't respell fails below.
		head = c.chance.Secret.Extend(c.head, respelled)
	}
	if c.head = head; hex.EncodeToString(head) != step.Head {
		return errors.New("its record does not give its chain head, so the record, its place in the game or the order of its keys has been changed")
	}
	return nil
}

// dieFaces is the one die that is rolled on a board. A record does not say.
const dieFaces = 10

// checkRolls needs no rules, as each roll carries its label.
func checkRolls(chance chargedDice, events []adjudicator.Event) (rolls int, err error) {
	// Each side may have its own copy of an event.
	labels := map[string]bool{}
	chance.budget.Spend(stepsPerEvent * len(events))
	for _, e := range events {
		thrown := slices.Clone(e.Dice)
		if e.Throw != nil {
			thrown = append(thrown, e.Die)
		}
		for _, die := range thrown {
			if err := afford(chance.budget, stepsPerLabel+len(die.Label)); err != nil {
				return 0, err
			}
			label, ok := parseLabel(die.Label)
			if !ok {
				return 0, fmt.Errorf("%.200q is not the label of a roll", die.Label)
			}
			if want := chance.Roll(label, dieFaces); die.Roll != want {
				return 0, wrongRoll(die.Label, die.Roll, want)
			}
			labels[die.Label] = true
		}
	}
	return len(labels), nil
}

func wrongRoll(label string, given, want int) error {
	return fmt.Errorf("the roll %s is given as %d, and the secret makes it %d", label, given, want)
}

func parseLabel(text string) (l dice.Label, ok bool) {
	const longestLabel = 1000
	if len(text) > longestLabel {
		return l, false
	}
	parts := strings.Split(text, "/")
	last := len(parts) - 1
	if last < 5 {
		return l, false
	}
	l = dice.Label{Side: parts[1], Phase: parts[2], Purpose: parts[3], Subject: strings.Join(parts[4:last], "/")}
	_, err := fmt.Sscan(parts[0]+" "+parts[last], &l.Turn, &l.Occurrence)
	return l, err == nil && l.String() == text
}
