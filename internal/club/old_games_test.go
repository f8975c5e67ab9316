package club_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/export"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/session"
	"umpire/internal/testkit/langtest"
	"umpire/store"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
	"umpire/templates/letter"
)

// In these databases one game is running, and its records have no asks. That of golan-fights
// is three sets into the Valley of Tears, and its events hold their causes in English.
var oldDatabases = []string{"format-1", "format-2", "format-3", "format-4", "golan-fights"}

func openOld(t *testing.T, name string) fixture {
	t.Parallel()
	g := fixture{Judge: clubtest.Open(t, unpack(t, "testdata/"+name+".db.gz"), t.Name()), t: t}
	g.Collect()
	return g
}

// askFirstSeat sends a question with no key, in the name of the first seat's player.
func (g fixture) askFirstSeat(question string) letter.Letter {
	p, err := store.Read(g.DB, func(tx *store.Tx) (store.Player, error) {
		stored, _, err := tx.Game(first)
		clubtest.Must(g.t, err)
		return tx.Player(stored.Seats[0].Player)
	})
	clubtest.Must(g.t, err)
	return g.Deliver(g.Mail(p.Address, "Lost my letter", question))[0]
}

// The logs in testdata/history were worded by the last release that wrote such records.
func TestOldTurnsReadAsTheyDid(t *testing.T) {
	for _, name := range append(slices.Clip(oldDatabases), "unmarked-names") {
		t.Run(name, func(t *testing.T) {
			l := openOld(t, name).askFirstSeat("history")
			want, err := os.ReadFile("testdata/history/" + strings.TrimRight(name, "-1234") + ".txt")
			clubtest.Must(t, err)
			if got := gamelog.Text(catalog.English(), l.View.Scenario, l.Events); got != string(want) {
				t.Errorf("the log is\n%s\nand was\n%s", got, want)
			}
		})
	}
}

func TestOldTurnsFollowTheReadersLanguage(t *testing.T) {
	for _, name := range oldDatabases {
		t.Run(name, func(t *testing.T) {
			g := openOld(t, name)
			for _, lang := range lo.Without(catalog.All(), catalog.English()) {
				g.Configure(func(s *session.Settings) { s.Language = lang.Code() })
				l := g.askFirstSeat("history")
				log := gamelog.Text(catalog.Of(l.Language), l.View.Scenario, l.Events)
				if english := langtest.English(log); len(l.Events) == 0 || english != nil {
					t.Errorf("the log in %s has %d events, and %q", lang.Code(), len(l.Events), english)
				}
			}
		})
	}
}

func (g fixture) expectVerified() {
	g.t.Helper()
	g.rule("void g1")
	exported, err := store.Read(g.DB, func(tx *store.Tx) (export.File, error) { return archive.Export(tx, first) })
	if report := verify.Game(exported); err != nil || !report.Verified {
		g.t.Errorf("the game gives %v:\n%s", err, report)
	}
}

func TestAnOldGameCanBeRolledBack(t *testing.T) {
	for _, name := range oldDatabases {
		t.Run(name, func(t *testing.T) {
			g := openOld(t, name)
			for _, ruling := range []string{"rollback g1", "rollback g1 to turn 1"} {
				if name != "golan-fights" {
					g.Reply(allies, "pass")
				}
				if !slices.ContainsFunc(g.rule(ruling), func(l letter.Letter) bool { return l.Topic == letter.Turn }) {
					t.Errorf("after %q nobody is asked", ruling)
				}
			}
			if view := g.askFirstSeat("status").View; view.Turn != 1 || view.IsInterrupted() {
				t.Errorf("the game is in turn %d, and waits for %+v", view.Turn, view.Asks)
			}
			g.expectVerified()
		})
	}
}

func TestATakebackCanReturnToAnOldRecord(t *testing.T) {
	for _, name := range oldDatabases[:4] {
		t.Run(name, func(t *testing.T) {
			g := openOld(t, name)
			g.expect(g.Reply(french, "takeback"), "one refused 2") // The attack has shown a standing order.
			g.rule("rollback g1")
			g.Reply(french, "move Quiot to C5")
			g.Reply(french, "takeback")
			g.expect(g.Reply(allies, "accept takeback"), "two news 4", "one turn 7")
			g.expectPieces(map[adjudicator.PieceID]adjudicator.Place{"Quiot": "C6"})
			g.expectVerified()
		})
	}
}
