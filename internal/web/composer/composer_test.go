package composer_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/web/composer"
	"umpire/templates/catalog"
	"umpire/templates/pages"
)

// A player keeps a form between clicks, as the page's script does.
type player struct {
	t        *testing.T
	rules    adjudicator.Ruleset
	state    adjudicator.State
	form     url.Values
	desk     pages.Desk
	accepted string
}

func sit(t *testing.T, text string) *player {
	rules, err := scenario.Load(text)
	clubtest.Must(t, err)
	p := &player{t: t, rules: rules, form: url.Values{}}
	p.state, _ = rules.Start(dice.Committed{Secret: dice.SecretFromSeed("a")})
	return p
}

func (p *player) view() adjudicator.View {
	v := p.rules.View(p.state, adjudicator.Umpire)
	if v.Result != nil {
		return v
	}
	return p.rules.View(p.state, v.Asks[0].Side)
}

func (p *player) post(name, value string) {
	if strings.HasPrefix(name, "lay-") {
		p.form.Del(name)
	}
	p.form.Add(name, value)
	p.desk, p.accepted = composer.Compose(composer.Seat{Language: catalog.English(), Rules: p.rules.(adjudicator.Mapped), View: p.view()}, composer.ReadForm(p.form))
	kept := slices.DeleteFunc(strings.Split(p.form.Get("orders"), "\n"), func(line string) bool { return line != "" && line == p.desk.Dropped })
	d, form := p.desk, url.Values{"orders": {strings.TrimSpace(strings.Join(kept, "\n") + "\n" + p.desk.Added)}}
	keep := func(name string, boxes []pages.Choice) {
		for _, box := range boxes {
			if box.Chosen {
				form.Add(name, box.Value)
			}
		}
	}
	for _, lay := range d.Lays {
		keep(lay.Name, lay.Ways)
	}
	form.Set("dealt", d.Dealt)
	if keep("card", d.Hand); d.Piece != nil {
		if d.Piece.Together {
			form.Set("together", "")
		}
		maps.Copy(form, url.Values{"piece": {d.Piece.ID}, "mode": {d.Piece.Mode}})
	}
	if d.Fight != nil {
		maps.Copy(form, url.Values{"target": {d.Fight.At}, "fight": {d.Fight.Kind}})
		keep("with", d.Fight.With)
		keep("support", d.Fight.Support)
		keep("clause", d.Fight.Clauses)
	}
	p.form = form
}

func (p *player) click(places ...string) {
	for _, place := range places {
		p.post("click", place)
	}
}

func (p *player) play(side adjudicator.SideID, text string) {
	p.t.Helper()
	outcome, err := p.rules.Play(p.state, side, p.rules.Verbs().Read(text).Set, dice.Committed{})
	clubtest.Must(p.t, err)
	p.state, p.form = outcome.State, url.Values{}
}

func TestAClickThatTheRulesRefuseIsExplainedAndAddsNothing(t *testing.T) {
	p := sit(t, archivetest.Skirmish)
	p.click("C6", "C4", "E6", "E4", "F7", "G4")
	if notice := p.desk.Notice; !strings.Contains(notice, "Milhaud needs 5 points and your side has 3 left") || p.accepted != "move Quiot to C4\nmove Foy to E4" {
		t.Fatalf("the notice is %q, and the orders %q", notice, p.accepted)
	}
	if hint := p.desk.Hint; !strings.Contains(hint, "hatched") {
		t.Errorf("the hint is %q", hint)
	}
	p.post("card", "1")
	p.post("add", p.desk.CardOffers[0].Value)
	if p.click("G4"); !strings.HasSuffix(p.accepted, "command 2\nmove Milhaud to G4") || len(p.desk.Hand) != 6 || !strings.HasPrefix(p.desk.Points, "4 movement points") {
		t.Errorf("the orders are %q, with %d cards and %s", p.accepted, len(p.desk.Hand), p.desk.Points)
	}
}

func TestAUnitThatCannotMoveSaysWhy(t *testing.T) {
	p := sit(t, archivetest.Ford)
	if p.click("0803"); !strings.Contains(p.desk.Hint, "zone of control") {
		t.Errorf("the hint is %q", p.desk.Hint)
	}
}

func TestTypedTextIsCheckedAsMailIs(t *testing.T) {
	p := sit(t, archivetest.Skirmish)
	p.post("orders", "move Foy to E5\nmvoe Quiot to C5\nThen attack C3 with Quiot\nmove Guard to A1")
	var lines []int
	for _, f := range p.desk.Faults {
		lines = append(lines, f.Line)
	}
	if !slices.Equal(lines, []int{2, 3, 4}) || p.accepted != "" || len(p.desk.Preview) != 1 {
		t.Errorf("the faults are in lines %v, %q is accepted and %d moves are drawn", lines, p.accepted, len(p.desk.Preview))
	}
}

func TestADefenderWhoIsAskedPicksCards(t *testing.T) {
	p := sit(t, archivetest.Skirmish)
	p.play("allies", "defend all ask")
	p.play("french", "move Quiot to C4\nattack C3 with Quiot")
	p.post("card", "0")
	want := "defend Baring with " + string(p.view().Own().Cards.Hand[0])
	if len(p.desk.Threats) != 1 || len(p.desk.CardOffers) != 1 || p.desk.CardOffers[0].Value != want {
		t.Fatalf("the threats are %q, and the offers %v", p.desk.Threats, p.desk.CardOffers)
	}
	if p.post("add", want); p.accepted != want || len(p.desk.Preview) != 1 {
		t.Errorf("%q is accepted, with %d forecasts", p.accepted, len(p.desk.Preview))
	}
}

func TestEachWayToMoveAndFightOnHexes(t *testing.T) {
	for want, clicks := range map[string][]string{
		"withdraw Tanks to 0903":                           {"click 0803", "set-mode Withdraw", "click 0903"},
		"travel SpearHQ to 1203":                           {"click 1103", "set-mode Travel", "click 1203"},
		"retreat Guns toward 1103":                         {"click 1002", "set-mode If beaten", "click 1103"},
		"strike 0703 with Guns air":                        {"click 0703", "set-fight Strike", "clause an air strike"},
		"attack 0703 with Tanks support Guns pursue":       {"click 0703", "support Guns", "clause pursue"},
		"move Riders to 0802\nengage 0703 with Riders air": {"click 1004", "click 0802", "click 0703", "clause an air strike"},
	} {
		p := sit(t, archivetest.Ford)
		for _, click := range clicks {
			name, value, _ := strings.Cut(click, " ")
			p.post(name, value)
		}
		if f := p.desk.Fight; f != nil {
			if len(f.Forecast) != 1 || !strings.Contains(string(f.Forecast[0].Text), "%") {
				t.Errorf("%q has the forecast %v, and the fault %q", want, f.Forecast, f.Fault)
			}
			p.post("add", f.Order)
		}
		if p.accepted != want {
			t.Errorf("%q gave %q, want %q. %s", clicks, p.accepted, want, p.desk.Notice)
		}
	}
}

// owes asks the rules whether the orders so far lack only an attack that they oblige.
func (p *player) owes() bool {
	refusals := p.rules.Check(p.view(), p.rules.Verbs().Read(p.form.Get("orders")).Set)
	return len(refusals) > 0 && len(refusals[0].Debts) > 0
}

// controls are all that the page offers, and a few things that it doesn't.
func (p *player) controls(luck *rand.Rand) (all [][2]string) {
	add := func(name string, lists ...[]pages.Choice) {
		for _, c := range slices.Concat(lists...) {
			all = append(all, [2]string{name, c.Value})
		}
	}
	d, shape := p.desk, p.rules.Scenario().Board.Shape()
	if d.Payment != nil {
		for _, payer := range d.Payment.Cards {
			all = append(all, [2]string{"add", payer.Orders})
		}
		return append(all, [2]string{"back", ""})
	}
	if d.Round != nil && d.Round.Lead != nil {
		add("add", d.Round.Lead.Choices)
	}
	if d.Cup != nil {
		add("add", d.Cup.Rests[0].Choices[1:], lo.FromPtr(d.Cup.Lead).Choices)
	}
	for _, debt := range d.Debts {
		all = append(all, [2]string{"click", debt.Target.Value})
	}
	for _, lay := range d.Lays {
		add(lay.Name, lay.Ways)
	}
	if d.Fight != nil {
		add("add", d.Fight.Actions)
	}
	add("select", d.Own, d.Waiting)
	add("click", d.Enemies)
	add("card", d.Hand)
	add("add", d.CardOffers, d.Instead, d.TurnOffers, d.Missing.Cures)
	if d.Piece != nil {
		add("set-mode", d.Piece.Modes)
		add("add", d.Piece.Orders)
		for _, setting := range d.Piece.Standing {
			add("add", setting.Choices)
		}
		if d.Piece.Stack != nil {
			all = append(all, [2]string{"select-stack", ""})
		}
		for _, at := range slices.Sorted(maps.Keys(p.rules.(adjudicator.Mapped).Reach(p.view(), adjudicator.PieceID(d.Piece.ID)))) {
			all = append(all, [2]string{"click", string(at)})
		}
	}
	if d.Fight != nil && d.Fight.Order != "" {
		add("set-fight", d.Fight.Kinds)
		add("clause", d.Fight.Clauses)
		add("support", d.Fight.Support)
		all = append(all, slices.Repeat([][2]string{{"add", d.Fight.Order}}, 10)...)
	}
	odd := []string{"click", "select", "set-mode", "set-fight", "add", "target", "fight", "piece", "card", "with"}
	return append(all, [2]string{odd[luck.IntN(len(odd))], "?"}, [2]string{"click", shape.Name(shape.At(0, 0))})
}

func TestWhateverIsClickedTheOrdersCanBePlayed(t *testing.T) {
	scenarios := maps.Clone(archivetest.Scenarios)
	scenarios["rounds"], scenarios["chits"] = archivetest.Farm, archivetest.Ridge
	for name, text := range scenarios {
		verbs := map[string]bool{}
		for seed := range uint64(3) {
			p, luck := sit(t, text), rand.New(rand.NewPCG(seed, 0))
			for turn := 0; turn < 6 && p.view().Result == nil; turn++ {
				p.post("open", "yes")
				for n := 0; n < 20 || p.owes(); n++ {
					if n > 500 {
						t.Fatalf("%s: no click settles %q", name, p.form.Get("orders"))
					}
					controls := p.controls(luck)
					control := controls[luck.IntN(len(controls))]
					if p.post(control[0], control[1]); len(p.desk.Faults) > 0 || (p.form.Get("orders") != "" && !p.owes()) != (p.accepted != "") {
						t.Fatalf("%s: %v made %q, with the faults %v", name, control, p.form.Get("orders"), p.desk.Faults)
					}
					if control[0] == "add" && control[1] != "?" && p.desk.Added == "" && p.desk.Payment == nil {
						t.Fatalf("%s: %q was offered after %q, and then refused: %s", name, control[1], p.accepted, p.desk.Notice)
					}
					verb, _, _ := strings.Cut(p.desk.Added, " ")
					verbs[verb] = true
				}
				p.play(p.view().For, p.accepted)
			}
		}
		if len(verbs) < 6 {
			t.Errorf("%s: only %s came up", name, fmt.Sprint(slices.Sorted(maps.Keys(verbs))))
		}
	}
}
