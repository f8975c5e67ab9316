package club_test

import (
	"testing"

	"umpire/internal/club/clubtest"
)

func TestAGameIsAskedForByItsTranslatedName(t *testing.T) {
	t.Parallel()
	g := fixture{Judge: clubtest.New(t, t.Name()), t: t}
	asked := g.expect(g.Deliver(g.Mail(french, "Hallo", "Neue Partie Scharmützel als Frankreich gegen den Computer")), "one confirm-offer")[0]
	g.Answer(asked, "Ja, gerne!")
	if got := g.Latest[french].View; got.Scenario.Name != "Scharmützel" || got.For != "french" {
		t.Errorf("the game is %q, played as %q", got.Scenario.Name, got.For)
	}
}

func TestATitleMayHaveSeveralWordsAndASideAnEnding(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"neue Partie Die Kreuzung als Rot gegen Computer": "Die Kreuzung red",
		"新規対戦 ラ・エー・サント、担当 フランス軍、相手 コンピュータ":                "ラ・エー・サント french",
	} {
		g := fixture{Judge: clubtest.New(t, t.Name()), t: t}
		g.Answer(g.expect(g.Deliver(g.Mail(french, "", line)), "one confirm-offer")[0], "ok")
		if v := g.Latest[french].View; v.Scenario.Name+" "+string(v.For) != want {
			t.Errorf("%q starts %q as %q", line, v.Scenario.Name, v.For)
		}
		g.expectRefusal(g.Deliver(g.Mail(french, "", "neue Partie bitte Scharmützel gegen Computer")), "lobby:scenario-slip")
	}
}
