package daemon_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/internal/daemon/admin"
	"umpire/mailer"
	"umpire/store"
)

// A silent server is waited for this long.
const shortPatience = 3 * time.Second

func relay(t *testing.T, account *mailer.Account) *Relay {
	r := NewRelay(t, account.Server)
	account.Server = r.Address
	return r
}

// chat has the judge owe the second player one short letter.
func (r *rig) chat(turn mailer.Mail, words string) { r.one.Send(turn.Reply("say " + words)) }

// begin starts a game, and returns the first player's turn letter.
func (r *rig) begin() mailer.Mail {
	r.start(one, two)
	r.once()
	r.two.Expect("report")
	return r.one.Expect("turn")
}

func TestARunningJudgeRecoversFromIMAPFaults(t *testing.T) {
	for name, fault := range map[string]Fault{
		"no greeting":       {At: Connect, Silent: true},
		"refused login":     {At: "LOGIN", Reply: "TAG NO [AUTHENTICATIONFAILED] no"},
		"silent in a fetch": {At: "BODY.PEEK", Silent: true},
		"silent in IDLE":    {At: "^DONE", Silent: true},
		"dropped in select": {At: "EXAMINE"},
		"dropped in IDLE":   {At: "IDLE", Reply: "* BYE going down"},
		"dropped in fetch":  {At: "BODY.PEEK", Passed: true},
		"nonsense":          {At: "BODY.PEEK", Reply: "* 1 FETCH (((", Silent: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, mailer.None)
			turn := r.begin()
			line := relay(t, &r.config.IMAP.Account)
			r.config.IMAP.Patience = shortPatience
			line.Inject(fault, 1)
			r.run()
			for n := 0; n < 2 || line.Met() == 0; n++ {
				r.chat(turn, fmt.Sprint("line ", n))
				if got := r.two.Next().Text; !strings.Contains(got, fmt.Sprint("line ", n)) {
					t.Fatalf("mail %d was lost or repeated:\n%s", n, got)
				}
			}
		})
	}
}

func TestAMailThatCannotBeFetchedHoldsUpNoOther(t *testing.T) {
	r := newRig(t, mailer.None)
	r.config.Operator = three
	turn := r.begin()
	line := relay(t, &r.config.IMAP.Account)
	line.Inject(Fault{At: "FETCH 1 .*BODY", Reply: "TAG NO corrupt"}, 100)
	r.chat(turn, "first")
	r.chat(turn, "second")
	for r.tryOnce() != nil {
		if line.Met() > 5 {
			t.Fatal("the mail is never passed over")
		}
	}
	r.expectText(r.two.Next(), "second")
	r.expectText(r.three.Expect("alert"), "aside replay 1")
	line.Inject(Fault{}, 0)
	r.ask(admin.ReplayAside{ID: 1})
	r.once()
	r.expectText(r.two.Next(), "first")
}

func TestSMTPFaultsAtEachStageLoseNoLetter(t *testing.T) {
	faults := map[string]Fault{
		"lost after the dot":   {At: `^\.$`, Passed: true},
		"silent after the dot": {At: `^\.$`, Silent: true},
		"no greeting":          {At: Connect, Silent: true},
	}
	for _, stage := range []string{Connect, "EHLO", "AUTH", "MAIL", "RCPT", "DATA", `\.$`, "QUIT"} {
		for _, reply := range []string{"421 closing", "451 later", "554 never", ""} {
			faults[stage+" "+reply] = Fault{At: "^" + stage, Reply: reply}
		}
	}
	r := newRig(t, mailer.None)
	turn := r.begin()
	line := relay(t, &r.config.SMTP.Account)
	for name, fault := range faults {
		if r.config.SMTP.Patience = 0; fault.Silent {
			r.config.SMTP.Patience = shortPatience
		}
		met := line.Met()
		line.Inject(fault, 1)
		r.chat(turn, name)
		_ = r.tryOnce() // Some faults fail the pass, and others only the letter.
		r.config.SMTP.Patience = 0
		r.once()
		told, noted := r.two.Waiting(), r.one.Waiting()
		copies := 1
		if fault.Passed {
			copies = 2
		}
		if line.Met() != met+1 || len(noted) != copies || len(told) != 1 || noted[0].ID != noted[copies-1].ID {
			t.Errorf("%s: %d faults gave %d and %d letters, want %d under one id, and 1", name, line.Met()-met, len(noted), len(told), copies)
		}
	}
}

func TestAnAddressThatMakesTheServerHangUpHoldsUpNoOther(t *testing.T) {
	r := newRig(t, mailer.None)
	r.config.Operator = three
	relay(t, &r.config.SMTP.Account).Inject(Fault{At: "^RCPT.*" + one, Reply: "421 closing"}, 7)
	r.start(one, two)
	r.once()
	r.two.Expect("report")
	for range 6 {
		r.clock.add(time.Hour)
		r.once()
	}
	r.expectText(r.three.Expect("alert"), "421")
	r.expectIn(r.ask(admin.Outbox{}), one, "g1", "turn", "7", "closing")
	r.expectIn(r.ask(admin.ShowRow{ID: 1, Raw: true}), "Subject: Your turn")
	r.once()
	r.one.ExpectNothing()
	r.ask(admin.RetryRows{})
	r.once()
	r.one.Expect("turn")
}

func TestALetterIsGivenUpAndDropped(t *testing.T) {
	r := newRig(t, mailer.None)
	r.start("gone@players.example", "computer")
	for range 12 {
		r.once()
		r.clock.add(6 * time.Hour)
	}
	r.expectIn(r.ask(admin.Outbox{}), "given up")
	r.ask(admin.DropRow{ID: 1})
	r.expectIn(r.ask(admin.Outbox{}), "empty")
}

func TestARefusedLoginIsReportedOnceADay(t *testing.T) {
	r := newRig(t, mailer.None)
	r.config.Operator, r.config.IMAP.Password = three, "wrong"
	for range 2 {
		if err := r.tryOnce(); !errors.Is(err, mailer.ErrLogin) {
			t.Fatalf("got %v", err)
		}
	}
	r.expectText(r.three.Expect("alert"), "The inbox is failing")
	r.three.ExpectNothing()
}

func TestAMailThatPanicsIsSetAsideAndReplayed(t *testing.T) {
	r := newRig(t, mailer.None)
	r.config.Operator = three
	r.start(one, "computer")
	r.start(two, "computer")
	r.once()
	var secret []byte
	swapSecret := func(tx *store.Tx) error {
		game, _, err := tx.Game(1)
		game.Secret, secret = secret, game.Secret // Having none panics.
		return errors.Join(err, tx.PutGame(game))
	}
	r.update(swapSecret)
	r.one.Send(r.one.Expect("turn").Reply("move Foy to E5"))
	r.two.Send(r.two.Expect("turn").Reply("pass"))
	r.once()
	r.two.Expect("report")
	r.expectText(r.one.Expect("refusal"), "nothing in your mail was played")
	r.expectText(r.three.Expect("alert"), "aside show 1")
	r.expectIn(r.ask(admin.ShowAside{ID: 1}), "panic", "move Foy to E5")
	if _, err := r.tryAsk(admin.ReplayAside{ID: 1}); err == nil {
		t.Error("the replay met no fault")
	}

	r.update(swapSecret)
	r.run()
	r.ask(admin.ReplayAside{ID: 1})
	r.expectText(r.one.Expect("report"), "Foy moved from E6 to E5")
	if _, err := r.tryAsk(admin.ReplayAside{ID: 1}); err == nil {
		t.Error("a mail was replayed twice")
	}
}

func TestAClockThatWasAheadLosesNoMailAndNoLetter(t *testing.T) {
	const year = 365 * 24 * time.Hour
	r := newRig(t, mailer.None)
	line := relay(t, &r.config.SMTP.Account)
	line.Inject(Fault{At: "^RCPT", Reply: "451 later"}, 1)
	r.clock.add(year)
	r.start(one, two)
	r.once()
	r.update(func(tx *store.Tx) error {
		return tx.PutCursor(store.Cursor{Since: r.clock.now(), Latest: r.clock.now()})
	})

	r.clock.add(-year)
	r.once()
	r.one.Send(r.one.Expect("turn").Reply("move Foy to E5"))
	r.once()
	r.expectText(r.one.Expect("report"), "Foy moved")
}

func TestAnOpenConnectionThatTheServerHasDroppedCostsNoLetter(t *testing.T) {
	r := newRig(t, mailer.None)
	turn := r.begin()
	line := relay(t, &r.config.SMTP.Account)
	r.run()
	// A line that starts with a dot must be stuffed, and one that doesn't need not be.
	for _, words := range []string{"first", strings.Repeat(".", 200)} {
		r.chat(turn, words)
		r.expectText(r.two.Next(), "| "+words[:5])
		r.expectText(r.one.Next(), words[:5])
		line.Inject(Fault{At: "^MAIL", Reply: "421 idle too long"}, 1)
	}
	if status := r.ask(admin.Status{}); line.Met() != 1 || strings.Contains(status, "failing") {
		t.Errorf("after %d faults: %s", line.Met(), status)
	}
}
