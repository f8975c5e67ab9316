package verify

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/samber/lo"

	"umpire/adjudicator"
)

// A Report says how far a game was found right.
type Report struct {
	Verified   bool     `json:"verified"`
	Scenario   string   `json:"scenario,omitempty"`
	IsTable    bool     `json:"table,omitempty"`
	Commitment string   `json:"commitment"`
	Salts      []string `json:"salts"`
	// Steps are those before any Fault.
	Steps  []Step              `json:"steps"`
	Result *adjudicator.Result `json:"result,omitempty"`
	Fault  *Fault              `json:"fault,omitempty"`
}

// A Step is what was checked of one record.
type Step struct {
	Number    int                `json:"step"`
	Turn      int                `json:"turn"`
	Round     int                `json:"round,omitempty"`
	Operation int                `json:"operation,omitempty"`
	Side      adjudicator.SideID `json:"side,omitempty"`
	Head      string             `json:"head"`
	Revision  int                `json:"revision"`
	Rolls     int                `json:"rolls"`
	Shuffles  int                `json:"shuffles"`
	// Dice are those of a table's Rolls. In any other game a roll is one die.
	Dice int `json:"dice,omitempty"`
	// Salt enters the draws from this step on. JudgeChoseSalt is set after a
	// restore, where nothing shows that the judge drew it only once.
	Salt           string `json:"salt,omitempty"`
	JudgeChoseSalt bool   `json:"judge_chose_salt,omitempty"`
	// Replayed is unset if only the chain, the rolls and a table's shuffles could be checked.
	Replayed bool `json:"replayed"`
}

func (s Step) describe() string {
	if s.Number == 0 {
		return "the set-up"
	}
	when := fmt.Sprint("turn ", s.Turn)
	if s.Round > 0 {
		when += fmt.Sprint(", round ", s.Round)
	} else if s.Operation > 0 {
		when += fmt.Sprint(", operation ", s.Operation)
	}
	return strings.TrimSuffix(fmt.Sprintf("%s, %s", when, s.Side), ", ")
}

// A Fault is the first thing wrong. One that lies in no step has no Step.
type Fault struct {
	Step    *Step  `json:"at,omitempty"`
	Message string `json:"message"`
	cause   error
}

// Unwrap gives the cause, which holds a phrase if the rules or the scenario refused.
func (f *Fault) Unwrap() error { return f.cause }

// Worded has its Fault's message from explain, which can put a phrase into words.
func (r Report) Worded(explain func(error) string) Report {
	if f := r.Fault; f != nil {
		r.Fault = &Fault{f.Step, fmt.Sprintf("%.4000s", explain(f.cause)), f.cause}
	}
	return r
}

func (f *Fault) Error() string {
	if f.Step == nil {
		return f.Message
	}
	return fmt.Sprintf("step %d (%s): %s", f.Step.Number, f.Step.describe(), f.Message)
}

// Failed reports whether there is a Fault.
func (r Report) Failed() bool { return !r.Verified }

func (r Report) String() string {
	var out strings.Builder
	if len(r.Steps) > 0 {
		fmt.Fprintf(&out, "Game: %q\nSalts: %q\nCommitment: %s\n\n", r.Scenario, r.Salts, r.Commitment)
		table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "Step\t\tChain head\tChecked")
		for _, s := range r.Steps {
			how := "replayed"
			if !s.Replayed {
				how = fmt.Sprintf("%s only (revision %d)", lo.Ternary(r.IsTable, "chain, rolls and shuffles", "chain and rolls"), s.Revision)
			}
			if s.Salt != "" {
				how += ", with a new salt"
			}
			fmt.Fprintf(table, "%d\t%s\t%s\t%s\n", s.Number, s.describe(), s.Head, how)
		}
		table.Flush()
		out.WriteByte('\n')
	}
	return out.String() + r.verdict() + "\n"
}

func (r Report) verdict() string {
	if r.Failed() {
		return "NOT VERIFIED: " + r.Fault.Error()
	}
	var rolls, dice, shuffles int
	for _, s := range r.Steps {
		rolls, dice = rolls+s.Rolls, dice+s.Dice
		if s.Replayed || r.IsTable {
			shuffles += s.Shuffles
		}
	}
	replayed, ofDice := lo.CountBy(r.Steps, func(s Step) bool { return s.Replayed }), lo.Ternary(dice > rolls, fmt.Sprintf(" of %d dice", dice), "")
	text := fmt.Sprintf("the commitment, the chain, %d rolls%s and %d shuffles. %d of %d steps were replayed.\n", rolls, ofDice, shuffles, replayed, len(r.Steps))
	if replayed == len(r.Steps) {
		text = "Verified: " + text
	} else {
		text = "Verified in part: " + text + "The others start at a step that another revision of the rules played otherwise. The release that ran the game can replay them.\n"
	}
	if restores := lo.CountBy(r.Steps, func(s Step) bool { return s.JudgeChoseSalt }); restores > 0 {
		text += fmt.Sprintf("Restores from a backup: %d. The judge drew a salt at each, and no check can show that it drew only one.\n", restores)
	}
	return text + "Compare the commitment with your first letter, and the last head with the result letter."
}
