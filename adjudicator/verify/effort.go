package verify

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"umpire/adjudicator/dice"
	"umpire/adjudicator/export"
	"umpire/adjudicator/work"
	"umpire/orders"
)

// MostWork is for one game, in the steps of package work. A file's size does not
// bound it, as a few bytes can ask for a long march, or for the same shuffle again.
const MostWork = 400_000_000

// What is charged besides the rules' own work.
const (
	stepsPerScenarioByte    = 50
	stepsPerValue           = 80
	stepsPerEvent           = 400
	stepsPerUnrecordedEvent = 1000
	stepsPerLabel           = 500
	stepsPerCommand         = 1500
	stepsPerCommandByte     = 450
	// An exact verb has one spelling, so no other wording is tried.
	stepsPerExactByte    = 100
	stepsPerShuffledCard = 50
	// Each step that is replayed makes each side a view of all the pieces, however little it holds.
	stepsPerPiece = 750
	// A block of eight words takes a keyed hash of all the salts.
	stepsPerBlock, saltBytesPerStep, wordsPerBlock = 400, 4, 8
)

var errTooMuchWork = export.TooLarge("checking it takes over %d million steps of work", MostWork/1_000_000)

// budgetFor has what is left once a file has been read and decoded. For a trusted
// file it is nil, which never runs out.
func budgetFor(f export.File) *work.Budget {
	if f.Trusted {
		return nil
	}
	budget := work.NewBudget(MostWork)
	for _, step := range f.Steps {
		budget.Spend(stepsPerValue * bytes.Count(step.Record, []byte(","))) // A value has about one comma.
	}
	return budget
}

// afford charges for work that is about to be done.
func afford(budget *work.Budget, steps int) error {
	if budget.Spend(steps); budget.Exhausted() {
		return errTooMuchWork
	}
	return nil
}

// affordReading charges for commands as they are parsed, with their ligatures spelled out.
func affordReading(budget *work.Budget, verbs orders.Verbs, commands []string) error {
	for _, command := range commands {
		if isExact(verbs, command) {
			budget.Spend(stepsPerCommand + stepsPerExactByte*len(command))
			continue
		}
		if err := afford(budget, stepsPerCommand+stepsPerCommandByte*len(command)); err != nil {
			return err
		}
		budget.Spend(stepsPerCommandByte * max(0, len(norm.NFKC.String(command))-len(command)))
	}
	return afford(budget, 0)
}

func isExact(verbs orders.Verbs, command string) bool {
	word, _, _ := strings.Cut(command, " ")
	return slices.ContainsFunc(verbs, func(v orders.Verb) bool { return v.Word == word && v.Exact != nil }) && len(orders.SplitLines(command)) == 1
}

// chargedDice charge each draw to a budget.
type chargedDice struct {
	dice.Committed
	budget *work.Budget
}

func (d chargedDice) Roll(label dice.Label, faces int) int {
	d.charge(1)
	return d.Committed.Roll(label, faces)
}

func (d chargedDice) Shuffle(label dice.Label, n int) []int {
	d.charge(1 + n/wordsPerBlock)
	return d.Committed.Shuffle(label, n)
}

func (d chargedDice) charge(blocks int) {
	steps := stepsPerBlock
	for _, salt := range d.Salts {
		steps += 1 + len(salt)/saltBytesPerStep
	}
	d.budget.Spend(blocks * steps)
}
