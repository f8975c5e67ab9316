package club_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/internal/club/clubtest"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

func TestWP2ASideThatIsPassedOverIsNotMailedUntilTheNextDeal(t *testing.T) {
	g := startRounds(t)
	g.expect(g.Reply(french, "play 1\nmove Foy to A4"), "one news 2", "two turn 1")
	g.expect(g.Reply(allies, "last round"), "two news 2", "one turn 3")
	g.expectRefusal(g.Reply(allies, "queue\npass"), "vet:no-next-round")
	g.expect(g.Reply(french, "play 2\nmove Foy to A3"), "one turn 5")
	news := g.expect(g.Reply(french, "pass"), "one news 6", "two turn 3")[1]
	if !slices.ContainsFunc(news.Events, func(e adjudicator.Event) bool { return e.Piece == "Foy" && e.At == "A3" }) {
		t.Errorf("the allies never hear of the round that they were passed over for: %+v", news.Events)
	}
}

func TestOrdersSentAheadArePlayedInTheNextRoundAndLapseWithTheGameTurn(t *testing.T) {
	g := startRounds(t)
	g.Reply(allies, "queue\nplay 1\nface Picton east")
	if queued := g.Reply(french, "pass")[1].Queued; queued == nil || len(queued.Refusals) > 0 {
		t.Fatalf("the set that was sent ahead gives %+v", queued)
	}
	g.Reply(french, "pass")
	g.Reply(french, "queue\nlast round")
	g.Reply(allies, "pass")
	l := g.Latest[french]
	if l.Queued == nil || len(l.Queued.Refusals) != 1 || l.View.Turn != 2 || g.Game(first).Seats[0].Queue != nil {
		t.Fatalf("in turn %d the set gives %+v", l.View.Turn, l.Queued)
	}
	drawn, err := templates.Render(catalog.English(), l)
	if clubtest.Must(t, err); !strings.Contains(drawn.Text, "The game turn ended before your round came") {
		t.Errorf("the letter is:\n%s", drawn.Text)
	}
	if g.Reply(allies, "pass"); g.Latest[french].Topic != letter.Turn {
		t.Errorf("the French are sent %s, and not asked for their round", g.Latest[french].Topic)
	}
}

func TestARoundThatWaitsForAnAnswerSurvivesATimeOutAndARollback(t *testing.T) {
	g := startRounds(t)
	g.Reply(allies, "defend all ask")
	g.expect(g.Reply(french, "play 1\nattack C2 with Milhaud charge 4\nplay 2\nmove Foy to A4"), "one news 2", "two turn 1")
	for g.Latest[allies].View.IsInterrupted() {
		g.wait(24 * time.Hour)
	}
	g.expectPieces(map[adjudicator.PieceID]adjudicator.Place{"Milhaud": "C2", "Foy": "A4"})
	g.rule("rollback g1 to turn 1")
	g.expectPieces(map[adjudicator.PieceID]adjudicator.Place{"Milhaud": "D2", "Foy": "A5"})
	g.expectVerified()
}

func TestBareCardsInAnswerToAnAttackAreOfferedAsItsDefence(t *testing.T) {
	g := startRounds(t)
	g.Reply(allies, "defend all ask")
	g.Reply(french, "play 1\nattack C2 with Milhaud")
	g.unchanged(func() { g.Reply(allies, "cards 1 and 2") })
	if got := g.Reply(allies, "ok")[0].Answer.Understood; !slices.Equal(got, []string{"defend picton with 1 2"}) {
		t.Errorf("%q was played", got)
	}
}
