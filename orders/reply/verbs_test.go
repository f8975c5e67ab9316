package reply_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/orders"
	"umpire/orders/dialect"
	"umpire/orders/reply"
	"umpire/templates/catalog"
)

// A claim is the order of a made-up game.
type claim struct {
	prize  orders.Name
	tokens int
}

func (claim) Class() orders.Class { return orders.OfPlay }
func (o claim) String() string    { return fmt.Sprintf("claim %s with %d", o.prize, o.tokens) }
func (o claim) Subject() string   { return "claim " + string(o.prize) }

var claiming = orders.Verbs{{Word: "claim", Example: "claim gold with 3", Parse: func(p *orders.Parser) orders.Order {
	o := claim{prize: p.WantName()}
	p.Want("with")
	o.tokens = orders.WantOne(p, orders.AsNumber, "orders:a-number")
	return o
}}}

func readClaims(m reply.Mail) orders.Reading {
	return reply.Read(m, reply.Known{Verbs: claiming, Game: &dialect.Game{}})
}

func spelled(set orders.Set) string { return strings.Join(set.Commands(), "; ") }

func TestAGamesOwnVerbIsReadAndSpelledBack(t *testing.T) {
	for text, want := range map[string]string{
		"Hello,\n2 Claim GOLD with 03.\nThanks":   "claim gold with 3",
		"claim old silver\nwith 2\npreview":       "claim old silver with 2; preview",
		"if A1 is empty then claim gold with 1":   "if a1 is empty then claim gold with 1",
		"queue\nclaim gold with 1; say Good luck": "queue; claim gold with 1; say Good luck",
		"No orders this turn":                     "pass",
	} {
		r := readClaims(reply.Text(text))
		if spelled(r.Set) != want || len(r.Problems)+len(r.Doubts) > 0 {
			t.Errorf("%q gave %+v, want %q", text, r, want)
		}
		if again := spelled(claiming.ReadCommands(r.Set.Commands()).Set); again != want {
			t.Errorf("%q came back as %q", want, again)
		}
	}
}

func TestAGamesOwnVerbHasFaultsAndSlips(t *testing.T) {
	r := readClaims(reply.Text("claim gold with"))
	want := `a number is missing after "with". Write it like "claim gold with 3"`
	if len(r.Problems) != 1 || !strings.HasPrefix(catalog.English().Say(r.Problems[0].Message), want) {
		t.Errorf("got %+v, want %q", r, want)
	}
	if got := spelled(reply.Rewritten(readClaims(reply.Text("calim gold with 3\nclaim tin with 1")))); got != "claim gold with 3; claim tin with 1" {
		t.Errorf("a slip was mended to %q", got)
	}
}

func TestAGamesOwnVerbIsAccountedFor(t *testing.T) {
	const order = "claim tin with 1"
	for _, body := range [][]reply.Line{
		typed("I suppose that a bolder player would claim more\n" + order),
		typed(order + "\nPS: claim gold with 3"),
		{{Text: order}, {Text: "claim gold with 3", Zone: reply.Signature}},
		{{Text: order}, {Text: "claim gold with 3", Zone: reply.OwnLetter}},
		// The orders of other games are none here, and are asked about.
		typed("move Foy to D7\n" + order),
		typed("Exploitation phase\n" + order),
		typed("defend all auto\n" + order),
	} {
		if r := readClaims(reply.Mail{Body: body}); spelled(r.Set) != order || len(r.Doubts) != 1 || r.Doubts[0].Weight != orders.Orderlike {
			t.Errorf("%v gave %+v, want one doubt", body, r)
		}
	}
}

func TestAGamesOwnVerbIsKept(t *testing.T) {
	refused := readClaims(reply.Text("claim gold with 3\nclaim tin with\nclaim lead with 2"))
	kept := reply.Keep(refused.Set, refused.Problems, func(orders.Line) bool { return false })
	if got := spelled(kept.Merge(claiming, claiming.Read("claim tin with 1").Set)); got != "claim gold with 3; claim tin with 1; claim lead with 2" {
		t.Errorf("the mended line gave %q", got)
	}
	if got := spelled(reply.KeepLoosely(refused.Set).Merge(claiming, claiming.Read("claim gold with 4").Set)); got != "claim gold with 4; claim lead with 2" {
		t.Errorf("a line on the same subject gave %q", got)
	}
}

func TestAGamesOwnVerbIsNoOrderElsewhere(t *testing.T) {
	for _, verbs := range []orders.Verbs{nil, orders.BoardVerbs("move")} {
		if r := verbs.Read("claim gold with 3"); !r.Empty() {
			t.Errorf("got %+v", r)
		}
	}
}

func TestAGameMayHaveBoardVerbsBesideItsOwn(t *testing.T) {
	verbs := slices.Concat(claiming, orders.BoardVerbs("move"))
	// The strike is for the rules to refuse.
	if got := spelled(verbs.Read("Foy to D7; claim gold with 3; strike 0101 air").Set); got != "move foy to d7; claim gold with 3; strike 0101 air" {
		t.Errorf("got %q", got)
	}
	if !verbs.Shares("move") || verbs.Shares("strike") || verbs.Shares("claim") {
		t.Error("only move is shared")
	}
}
