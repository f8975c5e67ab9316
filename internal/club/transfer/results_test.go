package transfer

import (
	"fmt"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/store"
)

const header = "date,winner,loser,title,draw,winner side,loser side,scenario,score\n"

type club struct {
	*clubtest.Judge
	t *testing.T
}

func clubWith(t *testing.T, rows string) club {
	t.Helper()
	c := club{clubtest.New(t, t.Name()), t}
	_, err := ImportMembers(c.Env, "name,address\nFox,\nOwl,\nHare,\nStag,\n", "", false)
	clubtest.Must(t, err)
	c.expect(Options{}, rows, "0 changed")
	return c
}

// expect imports rows, which have "|" between them, and looks for a part of the counts, faults or notes.
func (c club) expect(o Options, rows, want string) {
	c.t.Helper()
	r, err := o.ImportResults(c.Env, header+strings.ReplaceAll(rows, "|", "\n"), "", false)
	clubtest.Must(c.t, err)
	got := fmt.Sprintf("%d new, %d changed, %d known %v", r.Added, r.Changed, r.Unchanged, r.Notes)
	if len(r.Faults) > 0 {
		got = fmt.Sprint("refused ", r.Faults)
	}
	if !strings.Contains(got, want) {
		c.t.Errorf("%q gives %s, want %q", rows, got, want)
	}
}

func (c club) expectExport(want string) {
	c.t.Helper()
	text, err := session.Read(c.Env, ExportResults)
	clubtest.Must(c.t, err)
	var rows []string
	for _, row := range strings.Split(strings.TrimSpace(text), "\r\n")[1:] {
		rows = append(rows, strings.TrimRight(row, ","))
	}
	if got := strings.Join(rows, "|"); got != want {
		c.t.Errorf("the club has %q, want %q", got, want)
	}
}

func (c club) correct(id store.ResultID, change func(*store.Result)) {
	clubtest.Must(c.t, c.Update(func(tx *session.Tx) error {
		r, _, err := tx.Result(id)
		if err != nil {
			return err
		}
		change(&r)
		return ledger.Record(tx.Tx, &r)
	}))
}

func TestAMendedRowIsNeverASecondGameUnlessTheOrganiserSaysSo(t *testing.T) {
	const first, other = "2025-03-04,Fox,Owl,Hex Front,no,,,Ridge", "2020-01-01,Hare,Stag,Hex Front,no|"
	for mend, c := range map[string]struct{ kept, mended string }{
		"title":             {"", "2025-03-04,Fox,Owl,Sea Lanes,no,,,Ridge"},
		"no title":          {"", "2025-03-04,Fox,Owl,,no,,,Ridge"},
		"winner":            {"", "2025-03-04,Owl,Fox,Hex Front,no,,,Ridge"},
		"draw":              {"", "2025-03-04,Fox,Owl,Hex Front,yes,,,Ridge"},
		"scenario":          {"", "2025-03-04,Fox,Owl,Hex Front,no,,,Valley"},
		"player":            {"", "2025-03-04,Fox,Hare,Hex Front,no"},
		"year":              {"", "2024-03-04,Fox,Owl,Hex Front,no,,,Ridge"},
		"order of the date": {"", "2025-04-03,Fox,Owl,Hex Front,no,,,Ridge"},
		"whole date":        {other, "2024-11-20,Fox,Owl,Hex Front,no,,,Ridge"},
		"date and title":    {other, "2025-03-05,Owl,Fox,Sea Lanes,no,,,Ridge"},
	} {
		t.Run(mend, func(t *testing.T) {
			t.Parallel()
			club, id := clubWith(t, c.kept+first), fmt.Sprint("r", 1+strings.Count(c.kept, "|"))
			club.expect(Options{}, c.kept+c.mended, "give --replace "+id+". If both were played, give --keep "+id)
			club.expectExport(c.kept + first)
			club.expect(Options{Replace: Choice{id}}, c.kept+c.mended, "0 new, 1 changed")
			club.expect(Options{Replace: Choice{id}}, c.kept+c.mended, "0 new, 0 changed")
			club.expectExport(c.kept + c.mended)
		})
	}
}

func TestRealGamesOfTheSamePlayersComeIn(t *testing.T) {
	const won, lost = "2025-03-04,Fox,Owl,Hex Front", "2025-03-04,Owl,Fox,Sea Lanes"
	c := clubWith(t, won+"|"+won)
	c.expect(Options{}, won+"|"+lost+"|"+won+"|"+won+"|2025-03-05,Fox,Owl,Hex Front", "3 new, 0 changed, 2 known")
	c.expect(Options{}, "2025-04-11,Fox,Owl,Hex Front", "1 new")
	c.expect(Options{}, "2025-04-18,Fox,Owl,Hex Front", "1 new")
	c.expect(Options{Keep: Choice{Every}}, "2025-03-04,Fox,Owl,Hex Front,yes", "1 new, 0 changed")
	c.expect(Options{Replace: Choice{"r1"}}, "2021-01-01,Hare,Stag", "--replace r1: no new row is like that result")
	c.expect(Options{}, won+"|2025-03-05,Fox,Owl,Hex Front", "left standing: r2, r3, r4.")
}

func TestEachDoubtHasItsOwnAnswer(t *testing.T) {
	c := clubWith(t, "2025-03-04,Fox,Owl|2025-05-06,Hare,Stag")
	const next = "2025-03-04,Owl,Fox|2025-05-06,Stag,Hare"
	c.expect(Options{Keep: Choice{"r1"}}, next, "refused [{3 ")
	c.expect(Options{Keep: Choice{"r1"}, Replace: Choice{Every}}, next, "1 new, 1 changed")
	c.expectExport("2025-03-04,Fox,Owl,,no|2025-03-04,Owl,Fox,,no|2025-05-06,Stag,Hare,,no")
}

func TestAMendUndoesNoRulingReportOrDetail(t *testing.T) {
	c := clubWith(t, "2025-03-04,Fox,Owl,Hex Front,,,,Ridge|2025-05-06,Hare,Stag")
	c.correct(1, func(r *store.Result) { r.Winner, r.Loser = r.Loser, r.Winner })
	c.expect(Options{Replace: Choice{Every}}, "2025-03-04,Fox,Owl,Sea Lanes,,North,South", "1 changed")
	c.correct(2, func(r *store.Result) { r.Imported = nil })
	c.expect(Options{Replace: Choice{Every}}, "2025-05-06,Stag,Hare", "make the row agree, or run: admin void r2")
	c.correct(2, func(r *store.Result) { r.Void = true })
	c.expect(Options{}, "2025-05-06,Stag,Hare", "1 new")
	c.expectExport("2025-03-04,Owl,Fox,Sea Lanes,no,South,North,Ridge|2025-05-06,Stag,Hare,,no")
}

func TestDetailsAreFilledInAndOutlastAnExport(t *testing.T) {
	const drawn, won = "2025-03-04,Fox,Owl,Hex Front,yes", "2025-03-05,Fox,Owl,Hex Front,no"
	c := clubWith(t, drawn+"|"+won+",,,Ridge|"+won)
	c.expect(Options{}, "2025-03-04,Owl,Fox,Hex Front,yes,South,North|"+won+",,,,7-7|"+won+",,,Ridge", "0 new, 2 changed, 1 known")
	c.expect(Options{}, drawn+"|"+won+"|"+won, "0 new, 0 changed, 3 known")
	const all = drawn + ",North,South|" + won + ",,,Ridge|" + won + ",,,,7-7"
	c.expectExport(all)
	clubWith(t, all).expectExport(all)
	c.expect(Options{}, "2021-01-01,Fox,Owl,,,fox@players.example", "refused")
}

func TestTitlesAreAddedAloudOrAskedAbout(t *testing.T) {
	const game = "2021-01-01,Hare,Stag,"
	c := clubWith(t, "2025-03-04,Fox,Owl,Hex Front")
	c.expect(Options{}, game+"Hex Frnot", `"Hex Frnot" could be the club's "Hex Front"`)
	c.expect(Options{}, game+"HF", `admin title short "Hex Front" "HF"`)
	c.expect(Options{}, game+"Sea Lanes|"+game+"Sea Lames", `"Sea Lames" could be "Sea Lanes" of line 2`)
	c.expect(Options{}, game+"SL|"+game+"Sea Lanes", `"SL" could be "Sea Lanes" of line 3`)
	dry, err := ImportResults(c.Env, header+game+"Sea Lanes", "", true)
	if clubtest.Must(t, err); !strings.Contains(fmt.Sprint(dry.Notes), `titles: "Sea Lanes".`) {
		t.Errorf("a dry run gives %+v", dry)
	}
	c.expect(Options{}, game+"Sea Lanes|"+game+"hex front|"+game+"Hex Front 2", `titles: "Hex Front 2", "Sea Lanes".`)
}
