package verify_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/referee"
	"umpire/internal/club/session"
	"umpire/orders"
)

// eventfulTable is rolled back and then restored, while its first secret rolls wait for the end.
func eventfulTable(t *testing.T) export.File {
	g := archivetest.StartTable(t, clubtest.New(t, "eventful"), "Hex Front", "Red", "Blue", "Green")
	g.PlayEverything()
	g.Send(1, "roll secret 1d20\ndraw 1 card from main\ndone")
	clubtest.Must(t, g.Judge.Update(func(tx *session.Tx) error { return referee.Rule(tx, orders.Read("rollback g1").Set[0].Order) }))
	g.Judge.Collect()
	g.Judge = g.Judge.Restore(g.Judge.File(), "restored")
	g.Judge.EndHold()
	g.Send(2, "roll 1d20\ndraw 2 cards from main")
	return g.End("Red, Green")
}

func mustVerify(t *testing.T, f export.File) verify.Report {
	t.Helper()
	f, err := export.Read(bytes.NewReader(f.Bytes()), false)
	clubtest.Must(t, err)
	r := verify.Game(f)
	if r.Failed() || slices.ContainsFunc(r.Steps, func(s verify.Step) bool { return !s.Replayed }) {
		t.Fatalf("%d steps passed, and then: %v", len(r.Steps), r.Fault)
	}
	return r
}

func TestATablesRollsAreEachCountedOnce(t *testing.T) {
	f := eventfulTable(t)
	if text := mustVerify(t, f).String(); f.Version != export.TableVersion || !strings.Contains(text, "7 rolls of 15 dice and 8 shuffles") {
		t.Errorf("version %d gives:\n%s", f.Version, text)
	}
	out, err := runScript(t, f)
	for start, want := range map[string]int{"roll": 7, "shuffle": 8, "pick": 3, "draw": 6, "turn-up": 1, "salt": 2} {
		if got := strings.Count(out, "\n"+start+" "); got != want || err != nil {
			t.Fatalf("the script has %d lines of %s, want %d (%v):\n%s", got, start, want, err, out)
		}
	}
	f.Version = export.SaltedVersion
	mustFail(t, "an earlier version", f, 0, "it is a table")
}

// A lie changes the first event that it fits.
type lie struct {
	kind   adjudicator.EventType
	manner adjudicator.Manner
	tell   func(e *adjudicator.Event)
	// bySecret is what verify says with no replay, if it can tell so, and script a part of what the script says.
	bySecret, script string
}

func otherDie(e *adjudicator.Event) {
	last := &e.Rolls[len(e.Rolls)-1]
	e.Total += *last%e.Faces + 1 - *last
	*last = *last%e.Faces + 1
}

func otherCard(e *adjudicator.Event) { e.Cards[len(e.Cards)-1] = "main:99" }

func topCardLast(e *adjudicator.Event) {
	top, rest, _ := strings.Cut(e.Order, " ")
	e.Order = rest + " " + top
}

var lies = map[string]lie{
	"a die":           {adjudicator.Rolled, "", otherDie, "the secret makes it", "WRONG: 0//table/roll/1/ is"},
	"a secret die":    {adjudicator.Rolled, adjudicator.InSecret, otherDie, "the secret makes it", "WRONG: 0//table/roll/2/ is"},
	"a revealed die":  {adjudicator.Rolled, adjudicator.Revealing, otherDie, "not what was rolled in secret", "a revealed roll"},
	"a total":         {adjudicator.Rolled, "", func(e *adjudicator.Event) { e.Total++ }, "its dice make it", "the total of"},
	"the faces":       {adjudicator.Rolled, "", func(e *adjudicator.Event) { e.Faces = 997 }, "the secret makes it", "WRONG: 0//table/roll/1/ is"},
	"a die left out":  {adjudicator.Rolled, "", func(e *adjudicator.Event) { e.Rolls = e.Rolls[:1] }, "each of its 2 dice", "WRONG: 0//table/roll/1/ is"},
	"no dice":         {adjudicator.Rolled, adjudicator.InSecret, func(e *adjudicator.Event) { e.Throw = nil }, "each of its 3 dice", "WRONG: 0//table/roll/2/ is"},
	"a label":         {adjudicator.Rolled, "", func(e *adjudicator.Event) { e.Detail = "0//table/roll/77/" }, "the secret makes it", "the label of a roll"},
	"a hidden roll":   {adjudicator.Rolled, "", func(e *adjudicator.Event) { e.SeenBy = []adjudicator.SideID{"blue"} }, "", "other sides' copy"},
	"a stacked deck":  {adjudicator.Shuffled, "", topCardLast, "the secret makes it", "WRONG: 0//table/shuffle/1/0 is"},
	"a short pile":    {adjudicator.Shuffled, "", func(e *adjudicator.Event) { _, e.Order, _ = strings.Cut(e.Order, " ") }, "each of its 30 cards", "WRONG: 0//table/shuffle/1/0 is"},
	"a draw":          {adjudicator.Drew, "", otherCard, "", "a draw from main"},
	"a turn-up":       {adjudicator.TurnedUp, "", func(e *adjudicator.Event) { slices.Reverse(e.Cards) }, "", "a turn-up from main"},
	"a pick":          {adjudicator.Picked, "", otherCard, "", "WRONG: 0//table/pick/3/0 is"},
	"a picked card":   {adjudicator.Discarded, adjudicator.AtRandom, otherCard, "", "a discard at random"},
	"a card not held": {adjudicator.CardPlayed, "", otherCard, "", "from the hand of red"},
}

func TestEachLieAtATableFailsBothCheckers(t *testing.T) {
	honest := eventfulTable(t)
	for what, l := range lies {
		step := 0
		told := func(revision int) export.File {
			return archivetest.Forge(t, honest, func(records []record.Record) []record.Record {
				fits := func(e adjudicator.Event) bool { return e.Type == l.kind && e.AtTable().Manner == l.manner }
				step = slices.IndexFunc(records, func(r record.Record) bool { return slices.ContainsFunc(r.Events, fits) })
				r := &records[step]
				l.tell(&r.Events[slices.IndexFunc(r.Events, fits)])
				r.Revision += revision
				return records[:step+1]
			})
		}
		f := told(0)
		mustFail(t, what, f, step, lo.CoalesceOrEmpty(l.bySecret, "is not what the rules give"))
		if out, err := runScript(t, f); err == nil || !strings.Contains(out, l.script) {
			t.Errorf("%s: the script gives %v, want %q:\n%s", what, err, l.script, out)
		}
		if l.bySecret != "" {
			mustFail(t, what+", in another revision", told(1), step, l.bySecret)
		}
	}
}

func TestABoardGamesRollCannotPassForATables(t *testing.T) {
	s := archivetest.NewScribe(t, archivetest.Ford, "")
	s.Claim(record.Record{Events: []adjudicator.Event{{Throw: &adjudicator.Throw{Die: adjudicator.Die{Roll: 11, Label: "1/red/movement/battle/0703/1"}, Rolls: []int{1}}}}})
	mustFail(t, "a false roll", s.File, 1, "the secret makes it")
}

// Each number and text of a record is replaced in turn, and the chain is mended.
func TestADamagedTableIsAFaultAndNoPanic(t *testing.T) {
	honest := eventfulTable(t)
	value, tried := regexp.MustCompile(`"(commands|detail|order|count|faces|rolls|side|back)":\[?("[^"]*"|\d+)`), 0
	for step := 1; step <= 3; step++ {
		data := honest.Steps[step].Record
		for _, at := range value.FindAllSubmatchIndex(data[:bytes.Index(data, []byte(`"views"`))], -1) {
			others := []string{"0", "-1", "9223372036854775807"}
			if data[at[4]] == '"' {
				others = []string{`"0"`, `"draw 0 cards from main"`, `"roll 999999999x 999999999d0"`, `"remove card 1"`}
			}
			f := honest
			f.Steps = slices.Clone(honest.Steps[:step+1])
			f.Steps[step].Record = slices.Concat(data[:at[4]], []byte(others[tried%len(others)]), data[at[5]:])
			mustFail(t, fmt.Sprintf("%s as %s", data[at[0]:at[1]], others[tried%len(others)]), archivetest.Forge(t, f, func(r []record.Record) []record.Record { return r }), step, "")
			tried++
		}
	}
	if tried < 80 {
		t.Errorf("only %d values were damaged", tried)
	}
}
