package club_test

import (
	"slices"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/outbox"
	"umpire/store"
	"umpire/templates/letter"
)

// giveBack is the provider's bounce of a letter for its quota.
func (g fixture) giveBack(l letter.Letter) {
	m := g.Mail("mailer-daemon@provider.example", "Delivery failed", "")
	m.Unanswerable, m.OverQuota, m.Bounced = true, true, []string{l.MessageID}
	_, err := g.Receive(m)
	clubtest.Must(g.t, err)
}

func TestAQuotaBounceIsTheAccountsTrouble(t *testing.T) {
	g := startLimited(t)
	sent := g.Reply(french, "pass")
	due := sent[1].Game.Due
	for _, wait := range []time.Duration{5 * time.Minute, 20 * time.Minute, 80 * time.Minute} {
		g.giveBack(sent[0])
		g.giveBack(sent[1])
		g.Write(stranger, "Hello", "help")
		g.expect(g.pass(wait - time.Second))
		again := g.expect(g.pass(time.Second), "two turn 1", "one news 2", "three help")
		if again[0].MessageID != sent[1].MessageID {
			t.Error("the letter is another")
		}
		due = due.Add(wait)
	}
	if got := g.Reply(allies, "status")[0].Game.Due; !got.Equal(due) {
		t.Errorf("the deadline is %v, want %v", got, due)
	}
	if players, _ := store.Read(g.DB, (*store.Tx).Players); slices.ContainsFunc(players, func(p store.Player) bool { return !p.Bounced.IsZero() }) {
		t.Error("a player was blamed")
	}
}

func TestOneReadersQuotaBouncesHoldUpOthersOnlyBriefly(t *testing.T) {
	g := startLimited(t)
	returns := 0
	for sent := g.opening[:1]; len(sent) > 0; sent = g.pass(4 * time.Hour) {
		g.giveBack(sent[0])
		if until, err := outbox.Paused(g.Env); err != nil || until.Sub(g.Now) > 5*time.Minute {
			t.Fatalf("the outbox is paused until %v: %v", until, err)
		}
		if returns++; returns > 15 {
			t.Fatal("the letter is sent again without end")
		}
	}
}

func TestASentLetterIsKeptOnlyUntilItsBounceWouldHaveCome(t *testing.T) {
	g := startLimited(t)
	g.expect(g.pass(7 * time.Hour))
	if _, err := store.Read(g.DB, func(tx *store.Tx) ([]byte, error) { return tx.Letter(1) }); err == nil {
		t.Error("the letter is still kept")
	}
}

func TestALetterThatWentLateKeepsNoOtherCopyLonger(t *testing.T) {
	g := startLimited(t)
	g.Reply(french, "say hello")
	for range 3 {
		g.giveBack(g.opening[1])
		g.pass(4 * time.Hour)
	}
	if copies, _ := store.Read(g.DB, (*store.Tx).Copies); len(copies) != 1 {
		t.Errorf("the copies are %v", copies)
	}
}

func TestAnotherMembersErasureCostsNoLetterThatIsGivenBack(t *testing.T) {
	g := startLimited(t)
	g.Write(g.member(1), "Hello", "forget me")
	ask := g.Send()[0]
	turn := g.Reply(french, "pass")[1]
	g.Answer(ask, "ok")
	g.giveBack(turn)
	g.expect(g.pass(time.Hour), "two turn 1")
}
