package club_test

import (
	"fmt"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/transfer"
	"umpire/store"
)

// openUnmarked opens a database from a release that dropped every mark from a name.
// In its first game the French hold "move サトウ to e5" for サドウ, and the Allies have
// queued a set with conditions on ゴトウ. It has imported the two files below, and
// ゴトウ and Groß have since asked to be forgotten.
func openUnmarked(t *testing.T) fixture {
	t.Parallel()
	return fixture{Judge: clubtest.Open(t, unpack(t, "testdata/unmarked-names.db.gz"), t.Name()), t: t}
}

const (
	// heldTag is from the letter that asked the French for an "ok".
	heldTag         = "[umpire g1 #1 F3RW4K6ZP5TADYMS]"
	unmarkedMembers = "name,address\nサドウ,sado@players.example\nStrauß,eszett@players.example\nStrauss,esses@players.example\n" +
		"ゴトウ,goto@players.example\nGroß,big@players.example\nGross,gross@players.example\n"
	unmarkedResults = "date,winner,loser,title\n2026-01-05,Strauß,Strauss,Straße\n2026-01-06,Strauss,サドウ,Strasse\n" +
		"2026-01-07,ゴトウ,Groß,Straße\n2026-01-08,Gross,サドウ,Straße\n"
)

func (g fixture) expectPieces(want map[adjudicator.PieceID]adjudicator.Place) {
	g.t.Helper()
	for seat := range 2 {
		task, err := game.TaskAt(g.Env, store.SeatRef{Game: first, Seat: seat}, "greedy")
		clubtest.Must(g.t, err)
		for _, p := range task.View.Pieces {
			if at, listed := want[p.ID]; listed && p.Side == task.View.For && p.At != at {
				g.t.Errorf("%s is at %s, want %s", p.ID, p.At, at)
			}
		}
	}
}

// expectImport checks the counts of rows, and how many are passed over as forgotten.
func (g fixture) expectImport(want string) func(transfer.Imported, error) {
	return func(r transfer.Imported, err error) {
		g.t.Helper()
		got := fmt.Sprintf("%d added, %d unchanged, %d forgotten", r.Added, r.Unchanged, strings.Count(fmt.Sprint(r.Findings), "to be forgotten"))
		if err != nil || len(r.Faults) > 0 || r.Changed > 0 || got != want {
			g.t.Errorf("got %+v (%v), want %s", r, err, want)
		}
	}
}

func TestHeldAndQueuedCommandsThatLackMarksArePlayed(t *testing.T) {
	g := openUnmarked(t)
	g.Deliver(g.Mail(french, "Re: "+heldTag, "ok"))
	g.expectPieces(map[adjudicator.PieceID]adjudicator.Place{"サドウ": "E5", "कुमार": "F6", "ゴトウ": "E3", "กุ้ง": "G3"})
	g.Reply(french, "confirm off")
	if report := verify.Game(archivetest.Finish(t, g.Judge, first)); !report.Verified {
		t.Errorf("the game gives:\n%s", report)
	}
}

func TestOldFilesChangeNothingAfterNamesAreFoldedAnew(t *testing.T) {
	g := openUnmarked(t)
	g.expectImport("0 added, 4 unchanged, 2 forgotten")(transfer.ImportMembers(g.Env, unmarkedMembers, "", false))
	g.expectImport("0 added, 4 unchanged, 0 forgotten")(transfer.ImportResults(g.Env, unmarkedResults, "", false))
	g.expectImport("1 added, 0 unchanged, 0 forgotten")(transfer.ImportMembers(g.Env, "name,address\nサトウ,sato@players.example\n", "", false))

	for _, leaver := range []store.Address{"eszett@players.example", "sato@players.example"} {
		keyed := g.Deliver(g.Mail(leaver, "Hello", "games"))[0]
		g.Answer(g.Answer(keyed, "forget me")[0], "ok")
	}
	g.expectImport("0 added, 3 unchanged, 4 forgotten")(transfer.ImportMembers(g.Env, unmarkedMembers+"ｻﾄｳ,sato@players.example\n", "", false))
	g.expectImport("0 added, 4 unchanged, 0 forgotten")(transfer.ImportResults(g.Env, unmarkedResults, "", false))
	_, err := game.Check(g.Env)
	clubtest.Must(t, err)
}

func TestUnitsThatDifferOnlyInVoicingAreTwo(t *testing.T) {
	for _, c := range []struct {
		text, orders string
		mover        store.Address
		want         map[adjudicator.PieceID]adjudicator.Place
	}{
		{archivetest.Skirmish, "move サドウ to E5\nmove サトウ to C5", french, map[adjudicator.PieceID]adjudicator.Place{"サドウ": "E5", "サトウ": "C5"}},
		{archivetest.Ford, "activate Spear\nmove サドウ to 1102\nmove サトウ to 1005", allies, map[adjudicator.PieceID]adjudicator.Place{"サドウ": "1102", "サトウ": "1005"}},
	} {
		g := fixture{Judge: clubtest.New(t, t.Name()), t: t}
		rename := strings.NewReplacer(`"Foy"`, `"サドウ"`, `"Quiot"`, `"サトウ"`, `"Guns"`, `"サドウ"`, `"Riders"`, `"サトウ"`)
		archivetest.Start(t, g.Judge, rename.Replace(c.text), french, allies)
		g.Reply(c.mover, c.orders)
		g.expectPieces(c.want)
		if report := verify.Game(archivetest.Finish(t, g.Judge, first)); !report.Verified {
			t.Errorf("the game gives:\n%s", report)
		}
	}
}
