package templates_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/session"
	"umpire/internal/text/phrasebook"
	"umpire/store"
	"umpire/templates"
	"umpire/templates/letter"
)

var wholeGames = flag.Int("whole-games", 0, "test every letter of so many games of each scenario, in place of a few of one")

// A sample is a letter of a game of a built-in scenario, drawn.
type sample struct {
	letter.Letter
	templates.Rendered
	rules adjudicator.Ruleset
}

var drawn []sample

const largest = "golan-1973"

// samples are each scenario's first letters and refusals, and every fourth turn letter of a whole game.
// The largest scenario's vary too much for so few to give their median, so it has them all.
func samples(t *testing.T) []sample {
	if drawn != nil {
		return drawn
	}
	for _, name := range scenario.Names() {
		rules := builtIn(t, name)
		for seed := range max(1, *wholeGames) {
			turns := 0
			for _, l := range greedyGame(t, name, seed+1) {
				isTurn := l.Topic.Kind() == letter.KindTurn
				if isTurn {
					turns++
				}
				if *wholeGames > 0 || l.Topic == letter.Refused || isTurn && (l.Game.First || turns%4 == 3 || name == largest) {
					drawn = append(drawn, sample{l, render(t, l), rules})
				}
			}
		}
	}
	return drawn
}

func builtIn(t *testing.T, name string) adjudicator.Ruleset {
	text, _ := scenario.BuiltIn(name)
	rules, err := scenario.Load(text)
	clubtest.Must(t, err)
	return rules
}

func samplesOf(t *testing.T, name string) []sample {
	title := builtIn(t, name).Scenario().Name
	return lists.Where(samples(t), func(l sample) bool { return l.Game.Name == title })
}

// greedyGame gives the letters of a game that two members play as the greedy computer player would. The first
// to act has two sets of two lines refused, and for the second the judge has a guess. A game of chits
// has many operations, so it is left unfinished unless whole games are asked for.
func greedyGame(t *testing.T, name string, seed int) []letter.Letter {
	rules := builtIn(t, name)
	j, sides, addresses := clubtest.New(t, fmt.Sprint(name, seed)), rules.Scenario().Sides, []store.Address{french, allies}
	j.Configure(func(s *session.Settings) {
		s.Links.Page = func(_ phrasebook.Language, pass session.Pass) string {
			return "https://club.example/seat/" + string(pass)
		}
	})
	// A challenge makes for a longer first letter than the operator's start, as it has salts.
	const id store.GameID = 1
	offer := j.Deliver(j.Mail(french, "A game", fmt.Sprintf("name Red Fox\nnew %s vs %s as %s", name, allies, sides[0].ID)))
	offer = j.Answer(offer[0], "ok")
	letters := j.Answer(offer[slices.IndexFunc(offer, func(l letter.Letter) bool { return l.To == allies })], "name Grey Owl\naccept")
	const mostOperations = 16
	for n := 0; !j.Game(id).Finished && (n < mostOperations || !rules.Scenario().HasChits() || *wholeGames > 0); n++ {
		player := addresses[slices.IndexFunc(j.Game(id).Seats, func(s store.Seat) bool { return !s.Due.IsZero() })]
		view := *j.Latest[player].View
		if n == 0 {
			own := view.Pieces[slices.IndexFunc(view.Pieces, func(p adjudicator.Piece) bool { return p.Side == view.For })]
			letters = append(letters, j.Reply(player, fmt.Sprintf("move Nobody to %s\nattack %[1]s with %s", own.At, own.ID))...)
			moves := lists.Where(rules.Guide(view).Examples, func(e adjudicator.Example) bool { return strings.HasPrefix(e.Order, "move ") })
			letters = append(letters, j.Reply(player, strings.Replace(moves[0].Order, "move", "mvoe", 1)+"\nretreat all towrad "+string(own.At))...)
			j.Reply(player, "cancel")
		}
		letters = append(letters, j.Reply(player, bot.Text(bot.Greedy.Orders(rules, view, fmt.Sprint(seed, n))))...)
	}
	return letters
}
