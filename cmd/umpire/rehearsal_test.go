package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/bot"
	"umpire/adjudicator/export"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/store"
	"umpire/templates/letter"
)

// A rehearsal is some games on a site, each of which has been played beforehand
// with no fault, from a copy of the same database. Its players give those
// orders again, and never write twice.
type rehearsal struct {
	*site
	games  []store.Game
	script map[decision]string
	// owed are the letters that the faultless games sent.
	owed     []sentLetter
	got      map[mailer.MessageID]mailer.Mail
	answered map[string]bool // by tag
	results  map[decision]bool
	repeats  int
	// faultless is the judge that played beforehand.
	faultless *clubtest.Judge
	// passing is set once the dice are new, and the script no longer fits.
	passing bool
}

type decision struct {
	game, reader string
	step         int
}

type sentLetter struct {
	decision
	kind letter.Kind
}

func sentAs(m mailer.Mail) sentLetter {
	step, _ := strconv.Atoi(m.Header("X-Umpire-Step"))
	return sentLetter{decision{m.Header("X-Umpire-Game"), string(m.To), step}, letter.Kind(m.Header("X-Umpire-Kind"))}
}

func newRehearsal(t *testing.T, scenarios ...string) *rehearsal {
	l := &rehearsal{site: newSite(t), script: map[decision]string{}, got: map[mailer.MessageID]mailer.Mail{}, answered: map[string]bool{}, results: map[decision]bool{}}
	j := clubtest.New(t, t.Name())
	j.Now, l.faultless = time.Now(), j
	for _, name := range scenarios {
		text, _ := scenario.BuiltIn(name)
		rules, err := scenario.Load(text)
		clubtest.Must(t, err)
		sides := rules.Scenario().Sides
		_, err = j.Start(text, []game.Entrant{{Side: string(sides[0].ID), Address: one}, {Side: string(sides[1].ID), Address: two}})
		clubtest.Must(t, err)
	}
	clubtest.Must(t, os.Mkdir(l.data, 0o700))
	clubtest.Must(t, os.WriteFile(filepath.Join(l.data, store.FileName), j.File(), 0o600))
	for queue := j.Collect(); len(queue) > 0; queue = queue[1:] {
		next := queue[0]
		sent := sentLetter{decision{next.Game.ID, next.To, next.Game.Step}, next.Topic.Kind()}
		if l.owed = append(l.owed, sent); sent.kind == letter.KindTurn {
			id, _ := store.ParseGameID(sent.game)
			task, err := game.TaskAt(j.Env, store.SeatRef{Game: id, Seat: slices.Index([]string{one, two}, next.To)}, bot.Greedy)
			clubtest.Must(t, err)
			l.script[sent.decision] = task.Think()
			queue = append(queue, j.Answer(next, l.script[sent.decision])...)
		}
	}
	for n := range scenarios {
		l.games = append(l.games, j.Game(store.GameID(n+1)))
	}
	return l
}

// play answers the letters that have come, and reports whether any game goes on.
func (l *rehearsal) play() bool {
	for _, m := range append(l.readers[one].Waiting(), l.readers[two].Waiting()...) {
		if first, again := l.got[m.ID]; again {
			if l.repeats++; first.Text != m.Text || first.Subject != m.Subject {
				l.t.Errorf("the letter %s came again with other words", m.ID)
			}
			continue
		}
		l.got[m.ID] = m
		sent, tag := sentAs(m), m.Subject[strings.LastIndex(m.Subject, "["):]
		if sent.kind == letter.KindResult {
			l.results[decision{game: sent.game, reader: sent.reader}] = true
		}
		orders, asked := l.script[sent.decision]
		if l.passing {
			orders, asked = "pass", sent.kind == letter.KindTurn || strings.Contains(m.Subject, "restored")
		}
		if asked && !l.answered[tag] {
			l.answered[tag] = true
			l.dovecot.Deliver(m.Reply(orders))
		}
	}
	return len(l.results) < 2*len(l.games)
}

// playUntil fails if the games stall, as they do when a turn or a letter is lost.
func (l *rehearsal) playUntil(d *server, done func() bool) {
	l.t.Helper()
	for seen, since := len(l.got), time.Now(); l.play() && !done(); d.awaitNews() {
		if len(l.got) != seen {
			seen, since = len(l.got), time.Now()
		} else if time.Since(since) > mailtest.Patience {
			l.t.Fatalf("the games have stalled:\n%s", d.log())
		}
	}
}

func never() bool { return false }

// expectSameGames compares the chains, which cover every order, event and roll.
func (l *rehearsal) expectSameGames() {
	l.run("admin", "check")
	j := clubtest.Open(l.t, l.data, "")
	for _, want := range l.games {
		if got := j.Game(want.ID); !got.Finished || got.Records != want.Records || !bytes.Equal(got.Head, want.Head) {
			l.t.Errorf("%s has %d records and the head %x, want %d and %x", want.ID, got.Records, got.Head, want.Records, want.Head)
		}
	}
}

// expectSameGamesUpToRestore wants each chain to be the faultless one until a restore's salt, and then to verify.
func (l *rehearsal) expectSameGamesUpToRestore() {
	l.run("admin", "check")
	j := clubtest.Open(l.t, l.data, "")
	for _, game := range l.games {
		exportOf := func(tx *store.Tx) (export.File, error) { return archive.Export(tx, game.ID) }
		want, wantErr := store.Read(l.faultless.DB, exportOf)
		got, gotErr := store.Read(j.DB, exportOf)
		clubtest.Must(l.t, errors.Join(wantErr, gotErr))
		report := verify.Game(got)
		salted := slices.IndexFunc(report.Steps, func(s verify.Step) bool { return s.JudgeChoseSalt })
		if report.Failed() || salted < 1 || got.Steps[salted-1].Head != want.Steps[salted-1].Head {
			l.t.Errorf("%s is not the same game up to its restore:\n%s", game.ID, report)
		}
	}
}

func (l *rehearsal) expectEachLetterOnce() {
	count := map[sentLetter]int{}
	for _, m := range l.got {
		count[sentAs(m)]++
	}
	for _, sent := range l.owed {
		count[sent]--
	}
	for sent, extra := range count {
		if extra != 0 {
			l.t.Errorf("the letter %v came %d times more than it should", sent, extra)
		}
	}
}
