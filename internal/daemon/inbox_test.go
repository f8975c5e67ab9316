package daemon_test

import (
	"regexp"
	"sync/atomic"
	"testing"
	"time"

	"umpire/internal/daemon/admin"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
)

// An oddity is a way in which a server's responses differ from the usual ones.
type oddity struct{ pattern, replacement string }

// meet gives the judge a server with an oddity, and returns how often it has shown and a switch that ends it.
func (r *rig) meet(o oddity) (met *atomic.Int32, mended *atomic.Bool) {
	met, mended = new(atomic.Int32), new(atomic.Bool)
	pattern := regexp.MustCompile("(?s)" + o.pattern)
	r.config.IMAP.Account = Rewrite(r.t, r.config.IMAP.Account, func(response string) string {
		if mended.Load() || !pattern.MatchString(response) {
			return response
		}
		met.Add(1)
		return pattern.ReplaceAllString(response, o.replacement)
	})
	return met, mended
}

const fetchedText = `^(\* \d+ FETCH) \((UID \d+) (BODY\[\].*)\)\r\n$`

func TestMailIsReadFromAServerWithOddWays(t *testing.T) {
	for name, o := range map[string]oddity{
		"no date":            {` INTERNALDATE "[^"]*"`, ""},
		"no size":            {` RFC822.SIZE \d+`, ""},
		"left out of a list": {`^\* \d+ FETCH \([^{]*INTERNALDATE.*`, ""},
		"the UID comes last": {fetchedText, "$1 ($3 $2)\r\n"},
		"flags come first":   {fetchedText, "$1 ($2 FLAGS ())\r\n$0"},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMatch(t)
			met, _ := m.meet(o)
			m.one.Send(m.turn.Reply("move Foy to E5"))
			m.once()
			if len(m.two.Waiting()) != 1 || met.Load() == 0 {
				t.Errorf("after %d odd responses, the turn is not played", met.Load())
			}
		})
	}
}

func TestAMailIsWaitedForWhileTheServerGivesNoText(t *testing.T) {
	for name, o := range map[string]oddity{
		"no response": {fetchedText, ""},
		"no body":     {fetchedText, "$1 ($2)\r\n"},
		"NIL":         {fetchedText, "$1 ($2 BODY[] NIL)\r\n"},
		"empty":       {fetchedText, "$1 ($2 BODY[] \"\")\r\n"},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMatch(t)
			_, mended := m.meet(o)
			m.one.Send(m.turn.Reply("move Foy to E5"))
			if m.tryOnce() == nil {
				t.Error("the pass did not fail")
			}
			m.expectIn(m.ask(admin.Status{}), "The inbox is failing", "gives none of its text")
			mended.Store(true)
			m.once()
			m.expectText(m.one.Expect("report"), "Foy moved")
		})
	}
}

func TestAPlayerWhoseReplyCannotBeFetchedIsToldAndDoesNotTimeOut(t *testing.T) {
	r := newRig(t, mailer.None)
	r.config.Clock.Days, r.config.Clock.BankDays, r.config.Clock.Outage = 1, 0, 100*time.Hour
	r.clock.add(-time.Minute) // The server's dates are in whole seconds, and the reply must come after its letter.
	turn := r.begin()
	r.meet(oddity{fetchedText, ""})
	r.one.Send(turn.Reply("move Foy to E5"))
	r.three.Send(fresh(three, "help"))
	for range 4 {
		_ = r.tryOnce() // Each fails on the first mail, and the last sets it aside.
	}
	r.expectText(r.one.Expect("refusal"), "The fault is mine")
	r.config.IMAP.Account = r.office.IMAP(judge)
	r.once()
	r.clock.add(49 * time.Hour)
	if r.once(); r.seat(0).TimeOuts > 0 {
		t.Error("the player timed out")
	}
}

func TestJunkIsActedOnOnlyWithAGoodKey(t *testing.T) {
	m := newMatch(t)
	file := func(mail mailer.Mail) { mailtest.File(t, m.config.IMAP.Account, "Spam", mail, time.Now()) }
	wrongKey := m.turn.Reply("resign")
	wrongKey.Subject = regexp.MustCompile(`\w+\]`).ReplaceAllString(wrongKey.Subject, "AAAAAAAA]")
	for _, mail := range []mailer.Mail{fresh(three, "help"), fresh(one, "status"), wrongKey} {
		file(mail)
	}
	m.once()
	m.one.ExpectNothing()
	m.two.ExpectNothing()
	m.three.ExpectNothing()

	// A player who writes from another address has the key, and needs to be told.
	reply := m.turn.Reply("move Foy to E5")
	fromWork := reply
	fromWork.From, fromWork.ID = three, "from-work@elsewhere.example"
	file(fromWork)
	m.once()
	m.three.Expect("refusal")
	m.one.Expect("confirm")

	file(reply)
	m.once()
	m.expectText(m.one.Expect("report"), "Foy moved")
	m.two.Expect("turn")

	// Someone marks it as no junk, which moves it to the inbox.
	mailtest.Append(t, m.config.IMAP.Account, reply, time.Now())
	m.once()
	m.one.ExpectNothing()
}

func TestJunkAndOtherMailAreReadInTheOrderOfArrival(t *testing.T) {
	m := newMatch(t)
	now := time.Now()
	mailtest.Append(t, m.config.IMAP.Account, m.turn.Reply("say first"), now)
	mailtest.Append(t, m.config.IMAP.Account, m.turn.Reply("say third"), now.Add(2*time.Second))
	mailtest.File(t, m.config.IMAP.Account, "Junk", m.turn.Reply("say second"), now.Add(time.Second))
	m.once()
	var told string
	for _, l := range m.two.Waiting() {
		told += l.Text
	}
	if !regexp.MustCompile(`(?s)first.*second.*third`).MatchString(told) {
		t.Error(told)
	}
}
