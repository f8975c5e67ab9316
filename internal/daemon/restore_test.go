package daemon_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/mailer"
	"umpire/store"
)

func (r *rig) backUp() (restore func()) {
	path := filepath.Join(r.t.TempDir(), "backup.db")
	clubtest.Must(r.t, daemon.Backup(r.t.Context(), r.config, path))
	return func() {
		_, err := store.Restore(r.config.Data, path, r.clock.now())
		clubtest.Must(r.t, err)
	}
}

func last(mails []mailer.Mail) mailer.Mail { return mails[len(mails)-1] }

func TestARestoredJudgeHoldsReadsAndThenTellsThePlayers(t *testing.T) {
	r := newRig(t, mailer.None)
	turn := r.begin()
	restore := r.backUp()
	r.one.Send(turn.Reply("move Foy to E5"))
	r.once()
	r.one.Expect("report")
	r.two.Send(r.two.Expect("turn").Reply("move Picton to E3"))
	r.start(one, "computer")
	r.once()
	r.one.Waiting()
	r.two.Waiting()

	restore()
	r.once()
	r.one.ExpectNothing()
	r.two.ExpectNothing()
	r.expectIn(r.ask(admin.Status{}), "held after a restore, and has read")
	r.expectIn(r.ask(admin.Game{ID: 1}), "waiting for allies")
	r.expectIn(r.ask(admin.Resume{}), two, "g1", "unmatched")
	if _, err := r.tryAsk(admin.Resume{}); err == nil {
		t.Error("a judge with no hold was resumed")
	}
	r.once()
	r.expectText(last(r.one.Waiting()), "restored from a backup")
	told := last(r.two.Waiting())
	r.expectText(told, "Foy moved from E6 to E5")
	r.two.Send(told.Reply("move Picton to E3"))
	r.once()
	r.one.Expect("turn")
	r.start(one, two)
	r.expectIn(r.ask(admin.Games{}), "g3")
}

func TestAGameWhoseSecretWasPublishedIsNeverResumed(t *testing.T) {
	for _, evidence := range []string{"the later database", "a quoted letter"} {
		t.Run(evidence, func(t *testing.T) {
			r := newRig(t, mailer.None)
			turn := r.begin()
			restore := r.backUp()
			// The resignation answers a letter that the backup lacks, so it is not played again.
			r.one.Send(turn.Reply("move Foy to E5"))
			r.once()
			r.two.Expect("turn")
			r.one.Send(r.one.Expect("report").Reply("resign"))
			r.once()
			r.one.Send(r.one.Expect("confirm").Reply("ok"))
			r.once()
			if result := r.two.Expect("result"); evidence == "a quoted letter" {
				r.two.Send(result.Reply("Thank you for the game."))
				clubtest.Must(t, os.RemoveAll(r.config.Data))
			}
			restore()
			r.expectIn(r.ask(admin.Resume{}), "as soon as it has read")
			r.once()
			r.expectText(r.two.Next(), "can't go on")
			r.expectIn(r.ask(admin.Game{ID: 1}), "void")
		})
	}
}

func TestAnOfferWhoseGameHasEndedIsNotPlayedAgain(t *testing.T) {
	d := newDialogue(t)
	d.playAll("one writes: new skirmish as french vs "+two, "one gets confirm: ok", "one replies: ok", "one gets report: stands", "two gets challenge: accept")
	restore := d.backUp()
	d.playAll("two replies: accept", "two gets report: begun", "one gets turn: Your turn", "one replies: resign", "one gets confirm: ok", "one replies: ok")
	restore()
	d.once()
	d.expectIn(d.ask(admin.Resume{}), "Games that go on: 0", "g1 is void")
}

func TestARestoreKeepsWhatPlayersChangedOrErased(t *testing.T) {
	d := newDialogue(t)
	d.playAll("start skirmish one two", "one gets turn: Your turn", "two gets report: begun")
	restore := d.backUp()
	d.playAll("admin: change address "+two+" to "+three, "two gets report: moved", "three gets report: now your address", "three gets report: position", "one gets report: changed",
		"one replies: forget me", "one gets confirm: ok", "one replies: ok")
	restore()
	if players := d.ask(admin.Players{}); strings.Contains(players, one) || strings.Contains(players, two) || !strings.Contains(players, three) {
		t.Error(players)
	}
}

func TestHelpInASubjectIsAnswered(t *testing.T) {
	d := newDialogue(t)
	m := d.fresh(three, "")
	m.Subject = "Help"
	d.deliver(m)
	d.collect()
	d.play("three gets report: How to play")
}

func (d *dialogue) playAll(lines ...string) {
	for _, line := range lines {
		d.play(line)
	}
}
