package archivetest

import (
	"fmt"
	"regexp"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/export"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/archive"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/store"
)

// A Table is a game of any title on a club under test.
type Table struct {
	Judge *clubtest.Judge
	ID    store.GameID
	// Players are by seat. The first two are Fox and Owl.
	Players []store.Address

	t testing.TB
}

// TableText is the scenario of a table that starts with no deck.
func TableText(t testing.TB, title string, sides ...string) string {
	t.Helper()
	text, err := scenario.Table(scenario.TableSetUp{Title: title, Sides: sides})
	clubtest.Must(t, err)
	return text
}

// StartTable begins one, and collects the first letters.
func StartTable(t testing.TB, j *clubtest.Judge, title string, sides ...string) *Table {
	t.Helper()
	table := &Table{Judge: j, Players: []store.Address{Fox, Owl}, t: t}
	var entrants []game.Entrant
	for seat, side := range sides {
		if seat == len(table.Players) {
			table.Players = append(table.Players, store.Address(fmt.Sprintf("seat%d@players.example", seat)))
		}
		entrants = append(entrants, game.Entrant{Side: side, Address: table.Players[seat]})
	}
	var err error
	table.ID, err = j.Start(TableText(t, title, sides...), entrants)
	clubtest.Must(t, err)
	j.Collect()
	return table
}

var heldCard = regexp.MustCompile(`CARD\d`)

// Send mails lines from a seat, which must make a record. CARD0 stands for the first card of its hand, and so on.
func (g *Table) Send(seat int, text string) {
	g.t.Helper()
	from, before := g.Players[seat], g.Judge.Game(g.ID).Records
	text = heldCard.ReplaceAllStringFunc(text, func(held string) string {
		deck, number := adjudicator.SplitCard(g.Judge.Latest[from].View.Own().Cards.Hand[held[len("CARD")]-'0'])
		return fmt.Sprint("card ", number, " from ", deck)
	})
	if answers := g.Judge.Reply(from, text); g.Judge.Game(g.ID).Records == before {
		g.t.Fatalf("%q was not played: %s %+v", text, answers[0].Topic, answers[0].Answer)
	}
}

// PlayEverything uses each command about dice and cards, at a table of two or more. Some
// secrets are left for the end. Each of the players' own texts has the word "hush".
func (g *Table) PlayEverything() {
	g.t.Helper()
	second := g.Judge.Latest[Fox].View.Scenario.Sides[1].ID
	g.Send(0, "hush, here we go\ndeck main cards 1-30\ndeck chits cards 5, 7, 100-104\ndraw 7 cards from main\ndraw 2 cards from chits\nroll 2d6+1 hush\nroll secret 2x 3d10 hush\ndone")
	g.Send(1, "draw 4 cards from main\nturn up 2 cards from main\nroll d1000-3\nroll secret 4d6\nseal: hush")
	g.Send(0, "play CARD2 hush\ntake CARD2\ndiscard CARD3 secret\nremove CARD4\nshow CARD5\ngive CARD6 to "+string(second)+"\nplay CARD7 together\nsay to "+string(second)+": hush")
	g.Send(0, "play CARD2 together\ndiscard random card from main\ngive random card to "+string(second))
	for seat := 1; seat < len(g.Players); seat++ {
		g.Send(seat, "play no card together")
	}
	g.Send(1, "reveal 2\nadd cards 31-35 to main\nshuffle cards in main\ndraw 3 cards from main\ndiscard random card secret")
	g.Send(1, "play CARD0 together")
}

// End has the first seat give a result, such as "win", which the others confirm.
func (g *Table) End(result string) export.File {
	g.t.Helper()
	g.Send(0, "result "+result)
	for seat := 1; seat < len(g.Players); seat++ {
		g.Send(seat, "confirm")
	}
	f, err := store.Read(g.Judge.DB, func(tx *store.Tx) (export.File, error) { return archive.Export(tx, g.ID) })
	clubtest.Must(g.t, err)
	return f
}
