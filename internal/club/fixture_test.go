package club_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/bot"
	"umpire/adjudicator/export"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer"
	"umpire/internal/daemon"
	"umpire/store"
	"umpire/templates/letter"
)

var writeFixture = flag.Bool("write-fixture", false, "store a database of the present format, if there is none")

// Each file in testdata was written by an earlier release, and is never changed.
// It holds a game that is waiting for a defender's answer, and unsent letters.
// From format 2 it also has what storeClub makes, and from format 6 what storeTable does.
func TestStoredDatabasesOpenWhole(t *testing.T) {
	for format := 1; format <= store.Format; format++ {
		path := filepath.Join("testdata", fmt.Sprintf("format-%d.db.gz", format))
		if _, err := os.Stat(path); err != nil && *writeFixture && format == store.Format {
			t.Run("write", func(t *testing.T) { storeFixture(t, path) })
			continue
		}
		folder := unpack(t, path)
		g := fixture{Judge: clubtest.Open(t, folder, "fixture"), t: t}
		if _, err := os.Stat(filepath.Join(folder, fmt.Sprintf("%s.format-%d", store.FileName, format))); (err == nil) != (format < store.Format) {
			t.Errorf("%s: a copy should be kept if, and only if, it was migrated: %v", path, err)
		}
		_, err := game.Check(g.Env)
		clubtest.Must(t, err)
		for _, l := range g.expect(g.Collect(), "one news 2", "two turn 1") {
			frozen, err := l.Freeze()
			clubtest.Must(t, err)
			_, err = daemon.Compose(frozen, "judge@club.example")
			clubtest.Must(t, err)
		}
		for _, seat := range g.Game(first).Seats {
			if seat.Clock != nil && !seat.Clock.Unsent.IsZero() {
				t.Errorf("%s: the clock of %s still waits for a letter that has gone", path, seat.Side)
			}
		}
		if format >= 2 {
			g.expectClub()
		}
		if format >= 6 {
			g.expectTable()
		}
		g.playToTheEnd()
	}
}

const finishedGame store.GameID = 2

// storeClub makes a finished game, an offer, a ladder with a challenge, a tournament and a report.
func (g fixture) storeClub() {
	text, _ := scenario.BuiltIn("crossroads")
	archivetest.Finish(g.t, g.Judge, archivetest.Start(g.t, g.Judge, text, "three@players.example", "four@players.example"))
	_, membersErr := transfer.ImportMembers(g.Env, "name,address,rung\nRed Fox,five@players.example,1\nGrey Owl,six@players.example,2\n", "", false)
	_, resultsErr := transfer.ImportResults(g.Env, resultsFile, "", false)
	_, err := session.Write(g.Env, league.Invite)
	clubtest.Must(g.t, errors.Join(membersErr, resultsErr, err))
	owl := g.Collect()[1]
	g.Answer(owl, "challenge Red Fox")
	g.Answer(owl, "report win against Red Fox in new title Hex Front")
	g.Answer(g.Answer(owl, "new skirmish")[0], "ok")
	clubtest.Must(g.t, g.Update(func(tx *session.Tx) error {
		return league.OpenTournament(tx, "Cup", league.Programme{Scenario: text}, ladder.Plan{Format: ladder.Swiss}, "2026-04-01")
	}))
	g.Collect()
}

func (g fixture) expectClub() {
	exported, err := store.Read(g.DB, func(tx *store.Tx) (export.File, error) { return archive.Export(tx, finishedGame) })
	if report := verify.Game(exported); err != nil || !report.Verified {
		g.t.Errorf("the finished game gives %v:\n%s", err, report)
	}
	g.expectStanding("Red Fox 1, Grey Owl 1")
	// Played on a copy, so that no clock runs out in the first game.
	later := fixture{Judge: g.Fork(), t: g.t}
	later.Now = later.Now.AddDate(0, 1, 0)
	clubtest.Must(g.t, later.Tick(g.t.Context(), later.Now))
	topics := map[letter.Topic]bool{}
	for _, l := range later.Collect() {
		topics[l.Topic] = true
	}
	for _, want := range []letter.Topic{letter.Lapsed, letter.ChallengeRefused, letter.ReportReferred, letter.MonthlyStandings} {
		if !topics[want] {
			g.t.Errorf("a month later there is no %s among %v", want, topics)
		}
	}
	if cups, err := session.Read(later.Env, func(tx *session.Tx) ([]league.Overview, error) {
		return league.Overviews(tx, "Cup", league.Tournaments)
	}); err != nil || len(cups) != 1 {
		g.t.Errorf("the tournaments are %v, %v", cups, err)
	}
}

// storeTable makes one with named cards, a file, secrets, private talk, a parked clock and a claim.
func (g fixture) storeTable() {
	text, err := scenario.Table(scenario.TableSetUp{Title: "Hex Front", Sides: []string{"red", "blue"}})
	clubtest.Must(g.t, err)
	_, err = g.Start(text, []game.Entrant{{Side: "red", Address: red}, {Side: "blue", Address: blue}})
	clubtest.Must(g.t, err)
	g.Collect()
	m := g.Mail(red, g.Latest[red].Game.Tag, "Hello\ndeck main cards attached\ndraw 1 card\nroll secret 2d6 weather")
	m.Files, m.Encloses = []session.File{{Name: "main.csv", Data: []byte("7,Fog"), Text: "7,Fog"}}, true
	g.Deliver(m)
	g.Reply(red, "say to blue: A truce?\nend\nresult draw\nseal together: bid 3")
}

const red, blue store.Address = "red@players.example", "blue@players.example"

func (g fixture) expectTable() {
	letters := g.Answer(g.Deliver(g.Mail(blue, "", "status"))[0], "seal together: bid 4\nend\nroll 1d6\nconfirm")
	l := g.Answer(letters[0], "history 1")[0]
	if len(l.Enclosed) != 1 || string(l.Enclosed[0].Data) != "7,Fog" || l.Texts.Names["main:7"] != "Fog" {
		g.t.Errorf("the first entry has %+v and %+v", l.Enclosed, l.Texts)
	}
	if words := lo.Values(letters[0].Texts.Words); !lo.Every(words, []string{"Hello", "weather", "A truce?", "bid 3"}) {
		g.t.Errorf("the journal has %q", words)
	}
	if f, err := export.Read(strings.NewReader(letters[0].Export), false); err != nil || verify.Game(f).Failed() {
		g.t.Errorf("the table gives %v:\n%s", err, verify.Game(f))
	}
}

func TestALetterThatWasOwedAtAnUpgradeGoesAgainAfterAQuotaBounce(t *testing.T) {
	g := fixture{Judge: clubtest.Open(t, unpack(t, "testdata/format-2.db.gz"), "fixture"), t: t}
	g.Now = g.Now.Add(time.Hour)
	g.giveBack(g.expect(g.Collect(), "one news 2", "two turn 1")[1])
	g.expect(g.pass(time.Hour), "two turn 1")
}

func (g fixture) playToTheEnd() {
	for !g.Game(first).Finished {
		seat := slices.IndexFunc(g.Game(first).Seats, func(s store.Seat) bool { return !s.Due.IsZero() })
		task, err := game.TaskAt(g.Env, store.SeatRef{Game: first, Seat: seat}, bot.Greedy)
		clubtest.Must(g.t, err)
		if l := g.Reply([]store.Address{french, allies}[seat], task.Think())[0]; l.Topic.Kind() == letter.KindRefusal {
			g.t.Fatalf("the game can't go on: %s %+v", l.Topic, l.Answer)
		}
	}
}

func unpack(t *testing.T, path string) (folder string) {
	packed, err := os.ReadFile(path)
	clubtest.Must(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	clubtest.Must(t, err)
	data, err := io.ReadAll(reader)
	folder = t.TempDir()
	clubtest.Must(t, errors.Join(err, os.WriteFile(filepath.Join(folder, store.FileName), data, 0o600)))
	return folder
}

func storeFixture(t *testing.T, path string) {
	g := start(t)
	g.storeClub()
	g.storeTable()
	g.Reply(allies, "defend Baring ask\ndefend all auto 4 keep 5\nretreat Picton toward A1")
	_, err := g.Receive(g.Mail(french, g.opening[0].Game.Tag, "move Quiot to C4\nattack C3 with Quiot\nsay Hello"))
	clubtest.Must(t, err)
	g.pack(path)
}

func (g fixture) pack(path string) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, writeErr := writer.Write(g.File())
	clubtest.Must(g.t, errors.Join(writeErr, writer.Close(), os.WriteFile(path, packed.Bytes(), 0o644)))
}
