package composer_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/lists"
	"umpire/internal/club/archive/archivetest"
	"umpire/templates/pages"
)

// buttons are all those that add orders and are in sight. A payer's label is its card's number.
func (p *player) buttons() (all []pages.Choice) {
	d := p.desk
	if d.Payment != nil {
		return lists.Map(d.Payment.Cards, func(c pages.Payer) pages.Choice { return pages.Choice{Value: c.Orders, Label: fmt.Sprint(c.Number)} })
	}
	all = slices.Concat(d.Instead, d.CardOffers, d.TurnOffers)
	if d.Piece != nil {
		all = append(all, d.Piece.Orders...)
	}
	if d.Fight != nil {
		all = append(all, d.Fight.Actions...)
	}
	if d.Fight != nil && d.Fight.Order != "" {
		all = append(all, pages.Choice{Value: d.Fight.Order, Label: "Add"})
	}
	if d.Round.Lead != nil {
		all = append(all, lists.Map(d.Round.Lead.Choices, func(c pages.Choice) pages.Choice { return pages.Choice{Value: c.Value, Label: "Lead " + c.Label} })...)
	}
	return all
}

func (p *player) labels() []string {
	return lists.Map(p.buttons(), func(c pages.Choice) string { return c.Label })
}

// tap takes steps that are parted by commas: a square, "#3" to tick a card, "lay-3=points", or the start of a button's label.
func (p *player) tap(steps string) {
	p.t.Helper()
	p.post("open", "")
	for step := range strings.SplitSeq(steps, ", ") {
		name, value, isField := strings.Cut(step, "=")
		switch card, isCard := strings.CutPrefix(step, "#"); {
		case isField:
			p.post(name, value)
		case isCard:
			p.post("card", card)
		case squareName.MatchString(step):
			p.click(step)
		default:
			n := slices.IndexFunc(p.labels(), func(label string) bool { return strings.HasPrefix(label, step) })
			if n < 0 {
				p.t.Fatalf("in %q there is no %q among %q. %s %v", steps, step, p.labels(), p.desk.Notice, p.desk.Missing.Reasons)
			}
			p.post("add", p.buttons()[n].Value)
		}
	}
}

var squareName = regexp.MustCompile(`^[A-G]\d$`)

func TestEachOrderOfARoundIsTappedTogether(t *testing.T) {
	for _, c := range []struct{ before, taps, want string }{
		{"", "#1, Play card 1, D5, D4, F5, F4, Face west", "play 1; move Foy to D4; move Milhaud to F4; face Milhaud west"},
		{"", "D5, D4, 2", "play 2; move Foy to D4"},
		{"", "#3, D5, D4", "play 3; move Foy to D4"},
		{"", "D5, Face east, 4", "play 4; face Foy east"},
		{"", "D5, D5, D5, D4, 2", "play 2; move Foy to D4; move Ney to D4"},
		{"", "D5, D4, 2, F5, F3, 1", "play 2; move Foy to D4; play 1; move Milhaud to F3"},
		{"", "D5, D4, 2, #1, F5, F4", "play 2; move Foy to D4; move Milhaud to F4"},
		{"", "B3, #2, Add, 1", "play 1; attack B3 with Guard cards 2"},
		{"", "B3, #6, #2, Add, 1", "play 1; attack B3 with Guard cards 2 elite 6"},
		{"", "B3, #6, lay-6=points, Add, 1", "play 1; attack B3 with Guard cards 6"},
		{"", "B3, #5, Add, 1", "play 1; attack B3 with Guard cards 5"},
		{"", "F5, F3, 1, F2, #5, Add", "play 1; move Milhaud to F3; attack F2 with Milhaud charge 5"},
		{"", "D5, D4, 1, D3, #7, Add", "play 1; move Foy to D4; attack D3 with Foy cards 7"},
		{"", "D5, D4, 1, D3, #7, lay-7=action, Add, B3, Add, 2", "play 1; move Foy to D4; attack D3 with Foy initiative 7; play 2; attack B3 with Guard"},
		{"", "#3, Fire Foy's guns at Picton", "play 3 fire Foy at D3"},
		{"", "D3, Fire Foy's, B3, Add", "play 3 fire Foy at D3; attack B3 with Guard"},
		{"", "A6, Rally Quiot, F2, Make Zieten", "play 4 rally Quiot; play 8 wild-charge Zieten"},
		{"", "Pass, Lead 2", "pass; lead 2"},
		{"", "A6, Rally, Last round", "play 4 rally Quiot; last round"},
		{"", "A6, Rally, Pause", "play 4 rally Quiot; pause"},
		{"", "B4, #2, #3, #6, lay-3=action, lay-6=action, Keep cards 2, Lead None", "defend Guard with 2 elite 6 fire 3; lead none"},
		{"pass", "#4, Take away Ney's", "play 4 health Ney"},
		{"pass", "D5, Take away Ney's, F2, F3, 6", "play 4 health Ney; play 6; move Zieten to F3"},
	} {
		p := sit(t, archivetest.Farm)
		if c.before != "" {
			p.play("french", c.before)
		}
		if p.tap(c.taps); strings.ReplaceAll(p.accepted, "\n", "; ") != c.want {
			t.Errorf("%s gave %q, want %q. %s", c.taps, p.accepted, c.want, p.desk.Notice)
		}
	}
}

func TestOnlyCardsThatPayAreOffered(t *testing.T) {
	for _, c := range []struct{ before, taps, want string }{
		{"", "F5, F3", "1 2 3 4 5 6 7 8"},
		{"", "F5, G3", "1 3 4 5 6 7 8"},
		{"", "#2, F5, G2", "1"},
		{"", "B3, #2, #6, Add", "1 3 4 5 7 8"},
		{"pass", "F2, F3", "6"},
		{"pass", "D3, D4", "1 2 3 4"},
	} {
		p := sit(t, archivetest.Farm)
		if c.before != "" {
			p.play("french", c.before)
		}
		if p.tap(c.taps); p.desk.Payment == nil || strings.Join(p.labels(), " ") != c.want || p.accepted != "" {
			t.Errorf("%s offers %q, want %s. %s", c.taps, p.labels(), c.want, p.desk.Notice)
		}
	}
	for typed, why := range map[string]string{"": "card 1 has 5 left", "play 2\nplay 3\nplay 4\nplay 5\nplay 6": "at most 5 cards"} {
		p := sit(t, archivetest.Farm)
		p.post("orders", typed)
		if p.tap("F5, A2"); p.desk.Payment != nil || !strings.Contains(p.desk.Notice, why) {
			t.Errorf("after %q a move that no card pays for offers %q, with the notice %q", typed, p.labels(), p.desk.Notice)
		}
	}
}

func TestThePageSaysWhereTheRoundStands(t *testing.T) {
	for _, c := range []struct{ before, typed, facts, hand, effect string }{
		{"", "", "Round 1: you may play 5 more cards; No card is open; A combat needs a card first", "12345678", "Nothing is played"},
		{"", "play 1\nmove Foy to D4", "Round 1: you may play 4 more cards; 4 points left on card 1; One combat is allowed", "2345678", "ends your round."},
		{"", "play 1\nattack B3 with Guard cards 2 elite 6\nlast round", "Round 1: you may play 2 more cards; No card is open; A combat needs a card first", "34578", "you take no more"},
		{"", "play 3\nplay 1\nattack B3 with Guard cards 2 4 5\npause", "Round 1: no more cards; No card is open; No more combats", "678", "keeps your round open"},
		{"pass", "pass", "Round 2: you may play 5 more cards; No card is open; A combat needs a card first", "12346", "the game turn ends too"},
	} {
		p := sit(t, archivetest.Farm)
		if c.before != "" {
			p.play("french", c.before)
		}
		p.post("orders", c.typed)
		hand := strings.Join(lists.Map(p.desk.Hand, func(c pages.Choice) string { return c.Value }), "")
		if facts := strings.Join(p.desk.Round.Facts, "; "); facts != c.facts || hand != c.hand || !strings.Contains(p.desk.Effect, c.effect) {
			t.Errorf("after %q it says %q and %q, with the hand %s", c.typed, facts, p.desk.Effect, hand)
		}
	}
}

func TestPlacesThatNeedAnotherCardAreHatched(t *testing.T) {
	for taps, want := range map[string]string{"F5": "then the card that pays", "#2, F5": "need another card", "#2, Play card 2, F5": "need another card", "#1, Play card 1, F5": "attack it.$"} {
		p := sit(t, archivetest.Farm)
		if p.tap(taps); !regexp.MustCompile(want).MatchString(p.desk.Hint) {
			t.Errorf("after %s the hint is %q", taps, p.desk.Hint)
		}
	}
}

func TestAnOrderThatHangsOnACombatIsAddedOnlyByAButtonAndPointedOut(t *testing.T) {
	const attack = "play 1\nmove Foy to D4\nattack D3 with Foy"
	p := sit(t, archivetest.Farm)
	p.post("orders", attack)
	p.tap("D5, D3, Or send Ney, 2")
	if depends := p.desk.Round.Depends; p.accepted != attack+"\nplay 2\nmove Ney to D3" || len(depends) != 1 || !strings.Contains(strings.ToLower(string(depends[0].Text)), "move ney to d3") {
		t.Errorf("it holds %q, and points out %v", p.accepted, depends)
	}

	// A beaten Picton may fall back to E3. Milhaud would then not have moved, so the rules accept a second move.
	for _, card := range []string{"", "\nplay 2"} {
		p = sit(t, archivetest.Farm)
		typed := attack + "\nplay 3\nmove Milhaud to E3" + card
		p.post("orders", typed)
		if p.tap("E3, F4"); p.accepted != typed || p.desk.Payment != nil || !strings.Contains(p.desk.Notice, "defenders hold") || strings.Contains(p.desk.Hint, "tinted") {
			t.Errorf("a second move gave %q, with the notice %q and the hint %q", p.accepted, p.desk.Notice, p.desk.Hint)
		}
	}
}

func TestNothingIsAddedBelowAFault(t *testing.T) {
	p := sit(t, archivetest.Farm)
	const typed = "play 4 rally Quiot\nmove Foy to D4\nplay 2\nmove Milhaud to F4" // It has lost its "play 1".
	p.post("orders", typed)
	p.tap("#1, B4, A4")
	if d := p.desk; p.form.Get("orders") != typed || len(p.buttons()) > 0 || len(d.Preview) != 1 || len(d.Hand) != 7 || !strings.HasPrefix(d.Hint, "Line 2 of your orders") {
		t.Errorf("it holds %q, offers %q, draws %v and hints %q", p.form.Get("orders"), p.labels(), d.Preview, d.Hint)
	}
}

func TestAnAskIsAnsweredWithCardsActionsAndFire(t *testing.T) {
	for _, c := range []struct{ attack, taps, want, forecast string }{
		{"move Foy to D4\nattack D3 with Foy", "#1, #3", "defend Picton with 1 elite 3", "6 against 13"},
		{"move Foy to D4\nattack D3 with Foy", "#2", "defend Picton with fire 2", "fired"},
		{"move Foy to D4\nattack D3 with Foy", "#2, lay-2=points", "defend Picton with 2", "6 against 6"},
		{"move Foy to C3 face east\nattack D3 with Foy", "#2", "defend Picton with 2", "12 against 6"},
		{"attack B3 with Guard", "#3", "defend Baring with 3", "Baring"},
		{"attack B3 with Guard", "open=", "defend Baring none", "Baring"},
	} {
		p := sit(t, archivetest.Farm)
		p.play("allies", "defend all ask")
		p.play("french", "play 1\n"+c.attack)
		if p.post("open", "yes"); p.desk.Table.Centre != string(p.view().Threats[0].At) {
			t.Errorf("the map opens on %s", p.desk.Table.Centre)
		}
		if p.tap(c.taps); !strings.Contains(fmt.Sprint(p.desk.Round.Forecast), c.forecast) {
			t.Errorf("%s has the forecast %v", c.taps, p.desk.Round.Forecast)
		}
		if p.tap("Defend"); p.accepted != c.want || len(p.desk.CardOffers) > 0 {
			t.Errorf("%s gave %q, want %q, and then offers %q", c.taps, p.accepted, c.want, p.labels())
		}
		p.play("allies", p.accepted)
	}
}
