package web_test

import (
	"bytes"
	"image/gif"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/export"
	"umpire/adjudicator/verify"
	"umpire/internal/club"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/referee"
	"umpire/internal/club/session"
	"umpire/internal/daemon"
	"umpire/mailer"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// opened is a letter as its reader gets it.
func (w *world) opened(l letter.Letter) mailer.Mail {
	w.t.Helper()
	frozen, err := l.Freeze()
	clubtest.Must(w.t, err)
	raw, err := daemon.Compose(frozen, "judge@club.example")
	clubtest.Must(w.t, err)
	m, err := mailer.Open(raw)
	clubtest.Must(w.t, err)
	return m
}

func attached(t *testing.T, m mailer.Mail, name, kind string) *bytes.Reader {
	t.Helper()
	at := slices.IndexFunc(m.Attached, func(p mailer.Part) bool { return p.Name == name && p.Type == kind })
	if at < 0 || !strings.Contains(m.Text, name) {
		t.Fatalf("the letter lacks %s:\n%s", name, m.Text)
	}
	return bytes.NewReader(m.Attached[at].Data)
}

// verified checks the game that is attached to a letter against the letter's own words.
func verified(t *testing.T, m mailer.Mail, name, kind string) verify.Report {
	t.Helper()
	f, err := export.Read(attached(t, m, name, kind), false)
	r := verify.Game(f)
	if err != nil || r.Failed() || !strings.Contains(m.Text, r.Commitment) || slices.ContainsFunc(r.Steps, func(s verify.Step) bool { return !s.Replayed }) {
		t.Fatalf("%v\n%s\n%s", err, r, m.Text)
	}
	return r
}

func (w *world) rule(command string) {
	w.t.Helper()
	clubtest.Must(w.t, w.Update(func(tx *session.Tx) error { return referee.Rule(tx, orders.Read(command).Set[0].Order) }))
	w.Collect()
}

func TestTheResultLetterHoldsTheGameWhateverBefellIt(t *testing.T) {
	w := newWorld(t)
	id := w.start(archivetest.Skirmish, fox, owl)
	w.Reply(fox, "move Foy to E5")
	w.Reply(fox, "takeback")
	w.Reply(owl, "accept takeback")
	w.Reply(fox, "move Quiot to C4\nattack C3 with Quiot\nif C3 is mine then pass")
	w.rule("extend g1 2")
	w.Reply(owl, "move Picton to E3")
	w.rule("rollback g1")
	clubtest.Must(t, w.Attend(club.Rhythm{LongestGap: 365 * 24 * time.Hour}, true))
	w.Now = w.Now.AddDate(0, 1, 0)
	clubtest.Must(t, w.Attend(club.Rhythm{LongestGap: 365 * 24 * time.Hour}, true))
	clubtest.Must(t, w.Tick(t.Context(), w.Now))
	w.Collect()
	archivetest.Resign(t, w.Judge, id, owl)

	m := w.opened(w.Latest[fox])
	r := verified(t, m, "g1.json", "application/json")
	film, err := gif.DecodeAll(attached(t, m, "g1.gif", "image/gif"))
	if err != nil || len(film.Image) < 6 || !strings.Contains(m.Text, r.Steps[len(r.Steps)-1].Head) || !strings.Contains(m.Text, "\nhttps://club.example/games/games/g1/all.html\n") {
		t.Errorf("the film gives %v, in:\n%s", err, m.Text)
	}
	w.page("games/g1/all.html", "were taken back", "A referee gave", "rolled the game back", "Time ran out for Allies", "French won by resignation")

	w.rule("award g1 allies")
	if r := verified(t, w.opened(w.Latest[owl]), "g1.json", "application/json"); r.Result.Winner != "allies" {
		t.Errorf("after the ruling the export says %+v", r.Result)
	}
	w.page("index.html", "Allies won by a referee", "1 game in the archive")
	w.page("scenarios.html", "Allies</a> <b>100%")
	w.rule("void g1")
	w.page("search.html?result=void", "games/g1/all.html")
	verified(t, w.opened(w.Reply(fox, "resend")[0]), "g1.json", "application/json")
}

func TestAPrivateGameIsMailedWithNoLinkAndALargeOneIsGzipped(t *testing.T) {
	w := newWorld(t)
	id := w.start(archivetest.Ford, fox, owl)
	changeGame(t, w.Judge, id, func(g *store.Game) { g.Private = true })
	archivetest.Resign(t, w.Judge, id, owl)
	l := w.Latest[fox]
	l.Export += strings.Repeat("\n", 1<<20)
	m := w.opened(l)
	if verified(t, m, "g1.json.gz", "application/gzip"); strings.Contains(m.Text, "https://") {
		t.Errorf("a private game has a link:\n%s", m.Text)
	}
}
