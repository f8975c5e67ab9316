package bench

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/daemon"
	"umpire/orders"
	"umpire/store"
)

// BenchmarkWorstTable has one mail read and carried out at a table of eight, whose decks and whose writer's secrets are at their limits.
func BenchmarkWorstTable(b *testing.B) {
	repeat := func(line string, times int) string { return strings.Repeat(line+"\n", times) }
	words := func(seed, count int) string {
		return strings.Join(lo.Times(count, func(n int) string { return strconv.Itoa(seed*count + n) }), " ")
	}
	for name, text := range map[string]string{
		"slips":    repeat("may sea tale cars lose x", orders.MaxTypedLines-1),
		"talk":     words(1000, 14_000),
		"shuffles": repeat("shuffle cards in d1", 200),
		"hands":    repeat("show cards to second", 200),
		"dice":     repeat("roll secret 5x d1000", 200),
	} {
		b.Run(name, func(b *testing.B) {
			j, sides := clubtest.New(b, "table"), scenario.SeatNames(scenario.MostSeats)
			source, err := scenario.Table(scenario.TableSetUp{Title: "Hex Front", Sides: sides})
			clubtest.Must(b, err)
			_, err = j.Start(source, lists.Map(sides, func(side string) game.Entrant {
				return game.Entrant{Side: side, Address: store.Address(side + "@players.example")}
			}))
			clubtest.Must(b, err)
			j.Collect()
			const writer = "first@players.example"
			j.Reply(writer, strings.Join(lo.Times(20, func(n int) string { return fmt.Sprintf("deck d%d cards 1-1000\n", n) }), "")+"draw 1000 cards from d0")
			for n := range 20 {
				j.Reply(writer, "seal: "+words(n+1, 14_000))
			}
			measure(b, func() {
				for _, l := range j.Reply(writer, text) {
					frozen, err := l.Freeze()
					clubtest.Must(b, err)
					_, err = daemon.Compose(frozen, "judge@club.example")
					clubtest.Must(b, err)
				}
			})
		})
	}
}
