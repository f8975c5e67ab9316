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
