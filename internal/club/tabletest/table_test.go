// Package tabletest plays tables through the club: their clocks, keys, letters and erasure.
package tabletest

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/export"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

const (
	first   store.GameID  = 1
	referee store.Address = "referee@club.example"
	day                   = 24 * time.Hour
)

// A table is a game whose sides write from SIDE@players.example. It has 4 days a turn and 14 in the bank.
type table struct {
	*clubtest.Judge
	t *testing.T
}

func addressOf(side string) store.Address { return store.Address(side + "@players.example") }

func sit(t *testing.T, sides ...string) table {
	t.Parallel()
	g := table{clubtest.New(t, t.Name()), t}
	g.Appoint("", referee)
	text, err := scenario.Table(scenario.TableSetUp{Title: "Hex Front", Sides: sides})
	clubtest.Must(t, err)
	_, err = g.Start(text, lists.Map(sides, func(side string) game.Entrant { return game.Entrant{Side: side, Address: addressOf(side)} }))
	clubtest.Must(t, err)
	g.Collect()
	return g
}

// post is the letters that something has led to.
type post struct {
	t       *testing.T
	letters []letter.Letter
}

func (g table) mail(side, text string, files ...session.File) session.Mail {
	m := g.Mail(addressOf(side), g.Latest[addressOf(side)].Game.Tag, text)
	m.Files, m.Encloses = files, true
	return m
}

func (g table) write(side, text string, files ...session.File) post {
	g.t.Helper()
	return post{g.t, g.Deliver(g.mail(side, text, files...))}
}

// afresh sends a new mail, and says "ok" to its answer.
func (g table) afresh(from store.Address, text string) post {
	g.t.Helper()
	return post{g.t, g.Answer(g.Deliver(g.Mail(from, "", text))[0], "ok")}
}

// pass lets time go by, and leaves out the reminders.
func (g table) pass(d time.Duration) post {
	g.Now = g.Now.Add(d)
	clubtest.Must(g.t, g.Tick(g.t.Context(), g.Now))
	return post{g.t, lists.Where(g.Collect(), func(l letter.Letter) bool {
		return l.Topic.Kind() != letter.KindReminder && l.Topic != letter.Digest && l.Topic != letter.MonthlyStandings
	})}
}

func readerOf(l letter.Letter) string { return l.To[:strings.Index(l.To, "@")] }

// are takes each letter's reader and kind, like "red turn, blue report".
func (p post) are(want string) post {
	p.t.Helper()
	got := lists.Map(p.letters, func(l letter.Letter) string { return fmt.Sprint(readerOf(l), " ", l.Topic.Kind()) })
	if strings.Join(got, ", ") != want {
		p.t.Fatalf("the letters are %q, want %q:\n%s", got, want, strings.Join(lists.Map(p.letters, p.render), "\n"))
	}
	return p
}

func (p post) to(reader string) letter.Letter {
	p.t.Helper()
	l, _, found := lo.FindLastIndexOf(p.letters, func(l letter.Letter) bool { return readerOf(l) == reader })
	if !found {
		p.t.Fatalf("%s has no letter", reader)
	}
	return l
}

var showLetters = flag.Bool("letters", false, "log the letters that are read")

func (p post) render(l letter.Letter) string {
	r, err := templates.Render(catalog.English(), l)
	clubtest.Must(p.t, err)
	text := r.Subject + "\n" + r.Text
	if *showLetters {
		p.t.Log(text)
	}
	for _, f := range r.Files {
		text += "\nattached " + f.Name + "\n" + string(f.Data)
	}
	return text
}

// tell wants some words in a reader's last letter or its files, and those that start with "!" not there.
func (p post) tell(reader string, words ...string) post {
	p.t.Helper()
	whole := p.render(p.to(reader))
	for _, w := range words {
		if bare, isUnwanted := strings.CutPrefix(w, "!"); strings.Contains(strings.Join(strings.Fields(whole), " "), bare) == isUnwanted {
			p.t.Errorf("want %q in the letter to %s:\n%.4000s", w, reader, whole)
		}
	}
	return p
}

func (g table) expectVerified() export.File {
	g.t.Helper()
	f, err := store.Read(g.DB, func(tx *store.Tx) (export.File, error) { return archive.Export(tx, first) })
	if report := verify.Game(f); err != nil || !report.Verified || slices.ContainsFunc(report.Steps, func(s verify.Step) bool { return !s.Replayed }) {
		g.t.Fatalf("%v: %s", err, report)
	}
	_, err = game.Check(g.Env)
	clubtest.Must(g.t, err)
	return f
}
