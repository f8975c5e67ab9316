package club_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/templates/letter"
)

type places = map[adjudicator.PieceID]adjudicator.Place

func (g fixture) expectQueue(want string) {
	g.t.Helper()
	if got := strings.Join(g.Game(first).Seats[0].Queue, "; "); got != want {
		g.t.Errorf("the queue is %q, want %q", got, want)
	}
}

func TestASetSentAheadWaitsForItsChit(t *testing.T) {
	g := startChits(t)
	g.passUntil("7th | 9Div 188th")
	g.Reply(blueSide, "pass")
	letters := g.Reply(blueSide, "queue\n77Tank to 0102")
	if len(letters) != 1 {
		t.Fatalf("%d letters are sent", len(letters))
	}
	g.expectText(letters[0], "They wait for the next operation of 7th", "| activate 7th | move 77tank to 0102")
	l := g.Reply(redSide, "pass")[1]
	g.expectAsked(l, "188th")
	g.expectText(l, "These orders are waiting")
	g.Reply(blueSide, "lead 7th\npass")
	g.expectText(g.Latest[blueSide], "I played the orders that you had sent ahead")
	g.expectPieces(places{"77Tank": "0102"})
	g.expectQueue("")
	if v := g.Latest[blueSide].View; v.Turn != l.View.Turn+1 || v.OperationNumber() != 2 {
		t.Errorf("the game is at operation %d of turn %d", v.OperationNumber(), v.Turn)
	}
	g.expectVerified()
}

func TestASecondSetSentAheadReplacesOnlyItsFormations(t *testing.T) {
	g := startChits(t)
	g.passUntil("9Div | 188th 7th")
	g.Reply(blueSide, "queue\nmove 77Tank to 0102")
	g.Reply(blueSide, "queue\nmove 53Tank to 0404")
	g.expectText(g.Reply(blueSide, "queue\nmove 0101 to 0201")[0], "They take the place of these: | queue | activate 7th | move 77tank to 0102")
	g.expectQueue("queue; activate 188th; move 53tank to 0404; queue; activate 7th; move 0101 to 0201")

	g.expectText(g.Reply(blueSide, "queue\nmove 77Tank to 0808\nor maybe not")[0], "are dropped: | queue | activate 7th | move 0101 to 0201")
	g.expectQueue("queue; activate 188th; move 53tank to 0404")
	g.Reply(blueSide, "ok")
	l := g.Reply(redSide, "pass")[1]
	g.expectAsked(l, "7th")
	g.expectText(l, "I played the orders that you had sent ahead: | queue | activate 188th", "I did not play", "0808")
	g.expectPieces(places{"53Tank": "0404", "77Tank": "0101"})
	if !slices.Equal(l.Queued.Playable, []string{"move 77tank to 0808"}) {
		t.Errorf("the attached orders are %q", l.Queued.Playable)
	}
}

func TestSetsSentAheadMustAccountForAWholeOperation(t *testing.T) {
	g := startChits(t, withRuns...)
	g.passUntil("9Div | 188th 7th", "9Div | 7th 188th")
	const seventh, barak = "queue\nmove 77Tank to 0102", "queue\nmove 53Tank to 0404"
	for _, c := range []struct {
		mails          []string
		played, reason string
	}{
		{[]string{seventh}, "", "This operation is for 188th too"},
		{[]string{seventh, barak}, "move 77tank to 0102; move 53tank to 0404", ""},
		{[]string{seventh + "\nmove 53Tank to 0404"}, "move 77tank to 0102; move 53tank to 0404", ""},
		{[]string{seventh + "\nactivate 188th"}, "move 77tank to 0102", ""},
		{[]string{seventh + "\n188th holds"}, "move 77tank to 0102", ""},
		{[]string{seventh, "rest 188th on"}, "move 77tank to 0102", ""},
		{[]string{seventh, "queue\n188th sits out"}, "move 77tank to 0102", ""},
		{[]string{"queue\nactivate 7th 188th\npass"}, "pass", ""},
		{[]string{seventh + "\nexploit", barak}, "move 77tank to 0102; move 53tank to 0404", ""},
		{[]string{seventh + "\nexploit", barak + "\nexploit"}, "move 77tank to 0102; move 53tank to 0404; exploit", ""},
		{[]string{seventh + "\nexploit\nmove 77Tank to 0103", barak}, "", "would lose that phase"},
		{[]string{seventh, barak + "\nonly if 0404 is enemy"}, "", "only if 0404 is enemy"},
	} {
		twin := fixture{Judge: g.Fork(), t: t}
		for _, text := range c.mails {
			twin.Reply(blueSide, text)
		}
		l := twin.Reply(redSide, "pass")[1]
		if twin.expectQueue(""); c.reason != "" {
			twin.expectText(l, c.reason)
			twin.expectPieces(places{"77Tank": "0101", "53Tank": "0504"})
		}
		if l.Queued == nil || c.reason == "" && (len(l.Queued.Refusals) > 0 || strings.Join(l.Queued.Playable, "; ") != c.played) {
			t.Errorf("%q gives %+v", c.mails, l.Queued)
		}
		twin.Discard()
	}
}

func TestASetIsSentAheadOnlyIfItHasAChitToWaitFor(t *testing.T) {
	g := startChits(t)
	g.passUntil("7th | 188th")
	for text, why := range map[string]string{
		"queue\npass":                                 "vet:queue-for-whom",
		"queue\nstrike 0704 air":                      "vet:queue-for-whom",
		"queue\nmove 77Tank to 0102":                  "vet:queue-in-operation",
		"pass\nqueue\nmove 53Tank to 0404":            "vet:queue-in-operation",
		"queue\nmove 53Tank to 0404\nrest all on":     "vet:queue-for-resting",
		"queue\nactivate 9Div\npass":                  "golan:no-such-formation",
		"queue\nmove 53Tank to 0404\npause":           "vet:queue-is-whole",
		"queue\nmove 53Tank to 0404\nresupply Nobody": "rules:no-such-unit",
	} {
		g.unchanged(func() { g.expectRefusal(g.Reply(blueSide, text), why) })
		g.expectQueue("")
	}
	g.expectText(g.Reply(blueSide, "move 53Tank to 0404")[0], `with the line "queue"`)
}

func TestASetForALaterChitLeavesThePresentOperationAlone(t *testing.T) {
	g := startChits(t)
	g.Reply(blueSide, "lead 7th")
	g.passUntil("7th | 188th 9Div")
	preview := g.Reply(blueSide, "move 77Tank to 0102\npreview")[0]
	g.unchanged(func() {
		if l := g.Reply(blueSide, "queue\n53Tank to 0404\nor maybe not")[0]; l.Topic != letter.Refused {
			t.Errorf("a doubtful set gets %s", l.Topic)
		}
		g.Reply(blueSide, "queue\n53Tank to 0404")
	})
	g.expectAsked(g.Answer(preview, "ok")[1], "9Div")
	g.expectPieces(places{"77Tank": "0102", "53Tank": "0404"})
}

func TestASetForAFormationThatHasSinceBeenRestedComesBack(t *testing.T) {
	g := startChits(t)
	g.passUntil("9Div | 188th 7th")
	g.Reply(blueSide, "queue\nmove 53Tank to 0404")
	g.Reply(blueSide, "rest 188th on")
	g.expectText(g.Reply(redSide, "pass")[1], "188th was drawn while it was resting")
	g.expectQueue("")
	g.expectPieces(places{"53Tank": "0504"})
}
