package club_test

import (
	"strings"
	"testing"
)

// In these tests "queue off" is refused only as it is done, so the mail's transaction is rolled back.

func TestAnOKToARefusedSetStillPassesOverItsFooter(t *testing.T) {
	g := start(t)
	const footer = "\nAcme Widgets, makers of fine widgets"
	g.expect(g.Reply(french, "move Foy to E5\nqueue off"+footer), "one confirm-lines 1")
	g.expect(g.Reply(french, "ok"), "one refused 1")
	if held := g.Game(first).Seats[0].Held; held != nil {
		t.Errorf("%q is still held", held.Commands)
	}
	g.expect(g.Reply(french, "move Foy to E5"+footer), "one news 2", "two turn 1")
}

func TestASetSentAgainAloneReplacesTheJoinedOneThoughItIsRefused(t *testing.T) {
	g := start(t)
	g.expect(g.Reply(french, "move Foy to E5\nmove Pire to A6"), "one refused 1")
	g.expect(g.Reply(french, "move Quiot to C5\nqueue off"), "one confirm-merged 1")
	g.expect(g.Reply(french, "move Quiot to C5\nqueue off"), "one refused 1")
	if held := g.Game(first).Seats[0].Held; held != nil {
		t.Errorf("a time-out would play %q", held.Commands)
	}
}

func TestACopiedOKToARefusedSetLosesItsKey(t *testing.T) {
	g := start(t)
	m := g.Mail(french, g.Reply(french, "move Foy to E5\nqueue off\npreview")[0].Game.Tag, "ok")
	m.Copied = true
	g.expect(g.Deliver(m), "one refused 1")
	g.expect(g.Answer(g.opening[0], "pass"), "one no-key 1")
}

func TestTheHourlyLimitsNoticeKeepsTheKeyOfARefusedMail(t *testing.T) {
	g := start(t)
	g.Limit(1, 0)
	g.Reply(french, "status")
	notice := g.expect(g.Reply(french, "pass\nwatch g9"), "one over-limit")[0]
	g.expect(g.Answer(notice, "pass"), "one news 2", "two turn 1")
}

func TestACopiedOKToAChangeOfAccountIsToldWhyItFails(t *testing.T) {
	g := start(t)
	m := g.Mail(french, g.Reply(french, "move Foy to E5\ntimezone Europe/Paris\npreview")[0].Game.Tag, "ok")
	m.Copied = true
	if why := worded(g.expect(g.Deliver(m), "one refused 1")[0].Answer.Refusals); !strings.Contains(why, "went to others too") {
		t.Errorf("the reason is %q", why)
	}
}
