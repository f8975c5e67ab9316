package daemon_test

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/internal/daemon/inhand"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/store"
)

// The scripts of children that stand in for a trial's.
const dies, lives = "kill -KILL $$", "true"

// onceAfterTrials is a start in which every trial ends one way. It returns how many there were.
func (r *rig) onceAfterTrials(script string) (trials int) {
	shell := mailtest.NeedProgram(r.t, "dash", "sh")
	trier := func(ctx context.Context, _ inhand.Job) *exec.Cmd {
		trials++
		return exec.CommandContext(ctx, shell, "-c", script)
	}
	d, err := daemon.OpenAfterTrials(r.t.Context(), r.config, slog.New(slog.NewTextHandler(r.t.Output(), nil)), trier)
	clubtest.Must(r.t, err)
	clubtest.Must(r.t, errors.Join(d.Once(r.t.Context()), d.Close()))
	return trials
}

func (r *rig) diedWith(job inhand.Job, stages ...inhand.Stage) {
	for _, stage := range append(stages, inhand.Begun) {
		clubtest.Must(r.t, inhand.In(r.config.Data).Mark(job, stage))
	}
}

func TestAJobThatKillsTheJudgeHoldsUpNoOtherAndIsTriedAgainAfterADay(t *testing.T) {
	for name, c := range map[string]struct {
		job    inhand.Job
		french string
	}{
		"the computer's turn in g1": {inhand.Job{Kind: inhand.Computer, Numbers: [2]uint64{1, 0}}, "computer"},
		"the letter in row 1":       {inhand.Job{Kind: inhand.Letter, Numbers: [2]uint64{1}}, one},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, mailer.None)
			r.config.Operator = three
			r.start(c.french, map[string]string{"computer": one, one: "computer"}[c.french])
			r.start("computer", two)
			r.diedWith(c.job)
			r.onceAfterTrials(dies)
			r.expectText(r.three.Expect("alert"), name, "set it aside")
			r.expectIn(r.ask(admin.Status{}), name)
			if hasTurn(r.one.Waiting()) || !hasTurn(r.two.Waiting()) || r.onceAfterTrials(lives) > 0 {
				t.Fatal("the job, and no other, should have been left alone")
			}

			past := time.Now().Add(-25 * time.Hour)
			clubtest.Must(t, os.Chtimes(filepath.Join(string(inhand.In(r.config.Data)), c.job.String()+".aside"), past, past))
			if r.onceAfterTrials(lives) != 1 || !hasTurn(r.one.Waiting()) || strings.Contains(r.ask(admin.Status{}), "failing") {
				t.Error("the job was not taken up again")
			}
		})
	}
}

func hasTurn(letters []mailer.Mail) bool {
	return len(letters) > 0 && letters[len(letters)-1].Header(daemon.KindHeader) == "turn"
}

func TestADeadlineThatKillsTheJudgeHoldsUpNoOther(t *testing.T) {
	r := newRig(t, mailer.None)
	r.config.Clock.Days, r.config.Clock.BankDays, r.config.Clock.Outage = 1, 0, 100*time.Hour
	r.start(one, "computer")
	r.start(two, "computer")
	r.once()
	r.one.Expect("turn")
	r.two.Expect("turn")
	r.diedWith(inhand.Job{Kind: inhand.Timer, Numbers: [2]uint64{uint64(store.GameTimer), 1}})
	r.clock.add(49 * time.Hour)
	r.onceAfterTrials(dies)
	r.expectIn(r.ask(admin.Status{}), "a deadline in g1")
	if r.one.ExpectNothing(); len(r.two.Waiting()) == 0 {
		t.Error("the other game's deadline has not come")
	}
}

// The kernel may kill a whole service when one of its processes takes too much memory.
func TestAJobWhoseTrialKilledItsWatcherGetsNoOther(t *testing.T) {
	r := newRig(t, mailer.None)
	r.start("computer", one)
	r.diedWith(inhand.Job{Kind: inhand.Computer, Numbers: [2]uint64{1, 0}}, inhand.Heavy)
	if r.onceAfterTrials(lives) > 0 {
		t.Error("it was tried again")
	}
	r.expectIn(r.ask(admin.Status{}), "the computer's turn in g1")
}
