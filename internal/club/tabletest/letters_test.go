package tabletest

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

func TestTB2AnyLetterIsGoodUntilTheKeyIsRenewed(t *testing.T) {
	g := sit(t, "red", "green", "blue")
	opening := g.Latest[addressOf("red")]
	post{t, []letter.Letter{opening}}.tell("red", "Your side is Red", "How to play", "!.png")
	g.write("red", "done").are("red report, green turn, blue report")
	g.write("green", "done to red").are("green report, red turn, blue report")
	m := g.Mail(addressOf("red"), opening.Game.Tag, "roll 2d6")
	post{t, g.Deliver(m)}.are("red report, green report, blue report").tell("red", "You have the move")
	post{t, g.Deliver(m)}.are("")

	g.write("red", "Someone has seen my mail.\nnew key").are("red report, green report, blue report")
	post{t, g.Answer(opening, "roll 2d6")}.are("red refusal")
	g.write("red", "roll 2d6").are("red report, green report, blue report").tell("blue", "Entry 5: Red")
}

func TestTB2ReportsThatWaitAreMerged(t *testing.T) {
	g := sit(t, "red", "green", "blue")
	for _, text := range []string{"One.", "Two.\nroll 1d6", "say to blue: psst", "Three.\ndone"} {
		_, err := g.Receive(g.mail("red", text))
		clubtest.Must(t, err)
	}
	p := post{t, g.Send()}.are("green turn, red report, blue report").tell("green", "!psst")
	if text := p.render(p.to("blue")); !regexp.MustCompile(`(?s)Entry 1.*One\..*Entry 2.*Two\..*rolled.*psst.*Entry 3.*Three\.`).MatchString(text) {
		t.Error(text)
	}
}

func TestTB4AMailThatIsAskedAboutWaitsWhole(t *testing.T) {
	g := sit(t, "red", "blue")
	g.write("red", "seal: the Guard is at Metz")
	log := session.File{Name: "turn.log", Data: []byte("the log")}
	asked := g.write("red", "The Guard is at Metz.\nroll 2d6", log).are("red confirm").tell("red", "repeats what has been kept", "Red rolled 2d6.", "!If your time runs out").to("red")
	g.write("blue", "Any news?")
	post{t, g.Answer(asked, "ok\nbut leave out the Guard")}.are("red refusal")
	post{t, g.Answer(asked, "OK\n\nThanks,\nRed Fox")}.are("red report, blue report").tell("blue", "| The Guard is at Metz.", "rolled 2d6: ", "the log", "!Thanks")
	post{t, g.Answer(asked, "ok")}.are("red refusal").tell("red", "no longer waiting")
	g.write("red", "ok").are("red report, blue report").tell("blue", "| ok")

	g.write("red", "The Guard is at Metz.\nroll 1d6").are("red confirm")
	g.write("red", "The Guard is at Metz.\ndone").are("red confirm").tell("red", "taken the place of the one that was waiting")
	g.pass(19*day).are("red result, blue result").tell("blue", "!move passed")
}

func TestTB4WhatIsHeldForALineThatWasLeftOutIsPlayedWhenTimeRunsOut(t *testing.T) {
	g := sit(t, "red", "blue")
	g.write("red", "done\n\n| 12 Guns of August").are("red confirm").tell("red", "copy of my letter", "If your time runs out")
	g.pass(19*day).are("red report, blue turn").tell("blue", "!Guns")
}

func TestTB4ACommandForTheClubIsTalkAndItsWriterIsTold(t *testing.T) {
	g := sit(t, "red", "blue")
	g.write("red", "offer draw\nforget me").tell("red", "send it in a new mail").tell("blue", "| offer draw | forget me", "!offers a draw")
	g.write("red", "help").are("red report").tell("red", "turn up 1 card", "!takeback")
	g.write("red", "vacation until 10 March").tell("red", "Your clocks are stopped").tell("blue", "will be away")
}

func TestTB4ARobotThatAnswersEveryLetterIsStopped(t *testing.T) {
	g := sit(t, "red", "blue")
	for range 10 {
		g.write("red", "I am away.").are("red report, blue report")
	}
	g.write("red", "I am away.").are("red refusal")
	g.write("red", "I am away.").are("")
	g.write("red", "I am back.").are("red report, blue report")
}

func TestTB8TalkRoundAPrivateWordShowsNoSeam(t *testing.T) {
	g := sit(t, "red", "green", "blue")
	g.write("red", "Before.\nsay to green: psst\nend\nAfter.").tell("blue", "| Before. | After.").tell("green", "| Before. || Red to Green alone: | psst Red wrote: | After.")
	g.write("green", "say to red: deal").are("green report, red report")
	g.write("red", "history").tell("red", "| psst Red wrote: | After. Green, Tuesday 3 March 2026", "| deal")
}

func TestTB10AGameKeepsItsLatestFiles(t *testing.T) {
	g := sit(t, "red", "blue")
	g.write("red", "", session.File{Name: "one.log", Data: []byte("log one")}).tell("blue", "log one", fmt.Sprintf("%x", sha256.Sum256([]byte("log one")))).tell("red", "!log one")
	g.write("blue", "", session.File{Name: "two.log", Data: []byte("log two")})
	g.write("red", "Hmm.")
	g.write("red", "resend").are("red report").tell("red", "log two", "!log one", "| Hmm.")
	g.write("red", "history 1").tell("red", "log one", "!log two")
	g.write("red", "history 4").are("red refusal")
	clubtest.Must(t, g.DB.Update(func(tx *store.Tx) error { return tx.KeepFile(first, store.KeptFile{Digest: "new"}, []byte("new"), 10) }))
	g.write("red", "history 1").tell("red", "!log one", "one.log", "no longer keep")
	g.write("red", "history 2").tell("red", "log two")
}

func TestALongJournalIsAttachedWhole(t *testing.T) {
	g := sit(t, "red", "blue")
	p := g.write("red", strings.Repeat("<a long line of talk & more>\n", 3000)+"The last line.\nroll 1d6").tell("blue", "attached journal.txt", "The last line.")
	if r, err := templates.Render(catalog.English(), p.to("blue")); err != nil || len(r.HTML) > 90<<10 || !strings.Contains(r.HTML, "rolled 1d6") || strings.Contains(r.HTML, "<a long") {
		t.Errorf("the HTML has %d bytes (%v)", len(r.HTML), err)
	}
}

func TestAKeyFromAnotherAddressWaitsForTheSeatsPlayer(t *testing.T) {
	g := sit(t, "red", "blue")
	p := post{t, g.Deliver(g.Mail("other@elsewhere.example", g.Latest[addressOf("red")].Game.Tag, "From work.\nroll 1d6\nresign"))}
	p.are("red confirm, other refusal").tell("red", "Is this mail yours", "| From work.").tell("other", "!From work")
	g.write("red", "ok").are("red report, blue report").tell("blue", "rolled 1d6: ", "!resigned")
}

func TestASubstituteTakesTheHandTheSecretsAndTheClock(t *testing.T) {
	g := sit(t, "red", "blue")
	g.write("red", "deck main cards 7\ndraw 1 card\nseal together: bid 3")
	old := g.Latest[addressOf("red")]
	invitation := g.write("red", "substitute stand@players.example").to("stand")
	post{t, g.Answer(invitation, "ok")}.tell("stand", "You hold 1 card: | 7", "How to play")
	post{t, g.Answer(old, "show cards")}.are("red refusal")
	if l := g.write("blue", "seal together: bid 4").are("blue report, stand turn").to("stand"); !l.Game.Due.Equal(time.Date(2026, 3, 7, 23, 59, 0, 0, time.UTC)) {
		t.Errorf("the deadline is %v", l.Game.Due)
	}
}

func TestARollbackDealsAndRollsAnew(t *testing.T) {
	g := sit(t, "red", "blue")
	g.write("red", "deck main cards 1-999")
	const mail = "draw 5 cards\nroll 5d1000\ndone"
	drawn := func(p post) string { return fmt.Sprint(p.to("red").View.Own().Cards.Hand) }
	before := g.write("red", mail)
	g.afresh(referee, "rollback g1").tell("red", "Your turn", "rolled the game back", "Entry 2 and any after it are undone", "You hold no cards")
	post{t, g.Answer(before.to("blue"), "done")}.are("blue refusal")
	if after := g.write("red", mail).are("red report, blue turn"); drawn(after) == drawn(before) {
		t.Error("the same cards came again: ", drawn(after))
	}
	g.write("red", "resign").are("red confirm")
	g.write("red", "ok").are("red result, blue result")
	g.expectVerified()
}

func TestAnOKThatHasCrossedALetterIsAskedForAgain(t *testing.T) {
	g := sit(t, "red", "blue")
	g.write("red", "preview\nroll 2d6\ndone")
	g.write("blue", "Any news?")
	g.write("red", "Soon.").are("red report, blue report")
	g.write("red", "OK, thanks").are("red confirm").tell("red", "to another letter", "Red rolled 2d6.")
	g.write("red", "ok").are("red report, blue turn").tell("blue", "rolled 2d6: ", "!| ok")
}

func TestADisputeAsksBeforeItsOtherWordsGoToThePlayers(t *testing.T) {
	g := sit(t, "red", "blue")
	for _, text := range []string{"dispute he has looked\n\nMy reserve is in Metz.", "He has looked.\ndispute", "Dispute over Alsace goes on\nroll 1d6"} {
		g.write("red", text).are("red confirm").tell("red", "would go to the other players")
	}
	g.write("red", "Hello,\ndispute he has looked\n\nThanks,\nRed Fox").tell("referee", "he has looked")
}

func TestARefereeIsShownNoPrivateTalk(t *testing.T) {
	g := sit(t, "red", "blue")
	g.write("red", "seal: at Metz\nend\nsay to blue: psst")
	post{t, g.afresh(referee, "review g1").letters[:1]}.tell("referee", "at Metz", "!psst")
}
