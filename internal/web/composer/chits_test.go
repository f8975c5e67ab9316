package composer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/internal/club/archive/archivetest"
	"umpire/templates/pages"
)

// sitAtRidge fixes the order of the first turn's chits.
func sitAtRidge(t *testing.T, chits string) *player {
	p := sit(t, archivetest.Ridge)
	p.state, _ = p.rules.Start(&dice.Listed{Source: dice.Committed{}, Names: strings.Fields(chits)})
	return p
}

const (
	spearAlone   = "spear guard wing watch spear"
	spearAndWing = "spear wing guard spear watch"
)

func labelsOf(choices []pages.Choice) string {
	return strings.Join(lists.Map(choices, func(c pages.Choice) string { return c.Label }), " ")
}

func (p *player) owed() string {
	return strings.Join(lists.Map(p.desk.Debts, func(d pages.Debt) string { return d.Text }), " ")
}

func TestThePageSaysWhoMayActAndWhatIsInTheCup(t *testing.T) {
	p := sitAtRidge(t, spearAlone)
	p.post("open", "yes")
	want := []string{"May act now: Spear", "In the cup for Blue: Guard, Watch", "In the cup for Red: Spear, Wing"}
	if d := p.desk; !slices.Equal(d.Cup.Facts, want) || labelsOf(d.Own) != "SpearHQ Tanks Rifles Guns" || labelsOf(d.Waiting) != "Lancers Wagons" {
		t.Errorf("it says %q, and lists %v and then %v", d.Cup.Facts, d.Own, d.Waiting)
	}
	// Nothing on the page tells the order of the chits that are left.
	other := sitAtRidge(t, "spear watch spear guard wing")
	if other.post("open", "yes"); fmt.Sprint(other.desk.Cup.Facts, other.desk.Position) != fmt.Sprint(want, p.desk.Position) {
		t.Errorf("with another order it says %q", other.desk.Cup.Facts)
	}
}

func TestAUnitThatSitsOutSaysWhyAndTakesOnlyStandingOrders(t *testing.T) {
	p := sitAtRidge(t, spearAlone)
	p.click("0804")
	if s := p.desk.Piece; !strings.HasPrefix(p.desk.Hint, "Horse can't act now, as its chit is still in the cup") || labelsOf(s.Modes) != "If beaten" || len(s.Orders) > 0 || len(s.Standing) == 0 {
		t.Errorf("the hint is %q, and it offers %+v", p.desk.Hint, s)
	}
	if p.click("0905"); p.accepted != "" || !strings.Contains(p.desk.Notice, "Horse is not activated") {
		t.Errorf("a move gave %q, with the notice %q", p.accepted, p.desk.Notice)
	}
	p.post("clear", "piece")
	if p.click("0704"); labelsOf(p.desk.Fight.With) != "Tanks Rifles" || len(p.desk.Missing.Cures) > 0 || strings.Contains(fmt.Sprint(p.desk.Missing), "Activate") {
		t.Errorf("it would attack with %v, and misses %v", p.desk.Fight.With, p.desk.Missing)
	}

	p = sitAtRidge(t, "wing guard spear")
	p.play("red", "pass")
	p.play("blue", "pass")
	if p.click("0804"); !strings.Contains(p.desk.Hint, "has been played in this turn") {
		t.Errorf("after its operation the hint is %q", p.desk.Hint)
	}
}

func TestAStackIsMovedWithoutItsUnitsThatSitOut(t *testing.T) {
	for _, taps := range [][]string{{"click 1002"}, {"select Wagons", "select-stack "}} {
		p := sitAtRidge(t, spearAlone)
		for _, tap := range append(taps, "click 1001") {
			name, value, _ := strings.Cut(tap, " ")
			p.post(name, value)
		}
		if p.accepted != "move Guns to 1001" {
			t.Errorf("%q gave %q. %s", taps, p.accepted, p.desk.Notice)
		}
	}
}

func TestStaticAndDefendingUnitsAreOfferedOnlyWhatTheyCanDo(t *testing.T) {
	inOneOperation := sit(t, strings.Replace(archivetest.Ridge, `sequence = "chits", `, "", 1))
	inOneOperation.play("red", "pass")
	for _, p := range []*player{sitAtRidge(t, "guard watch"), inOneOperation} {
		p.click("0703")
		if s := p.desk.Piece; !strings.HasPrefix(p.desk.Hint, "It never moves, and can only defend") || s.Modes != nil || strings.Contains(fmt.Sprint(s.Standing), "reserve") {
			t.Errorf("the hint is %q, and it offers %+v", p.desk.Hint, s)
		}
		if p.click("0803"); labelsOf(p.desk.Fight.With) != "Picket" {
			t.Errorf("it would attack with %v", p.desk.Fight.With)
		}
		if p.post("select", "Scout"); p.desk.Hint != "Click a tinted place to move there. It can only defend." {
			t.Errorf("the hint is %q", p.desk.Hint)
		}
	}
}

func TestLeadAndRestAreSetByButtons(t *testing.T) {
	p := sitAtRidge(t, spearAlone)
	p.play("red", "rest all on\nlead Train")
	chosen := func() (down []string) {
		for _, row := range append([]pages.Setting{*p.desk.Cup.Lead}, p.desk.Cup.Rests...) {
			down = append(down, labelsOf(lists.Where(row.Choices, func(c pages.Choice) bool { return c.Chosen })))
		}
		return down
	}
	if p.post("open", ""); labelsOf(p.desk.Cup.Lead.Choices) != "None Spear Wing" || !slices.Equal(chosen(), []string{"Wing", "On", "On", "On"}) {
		t.Errorf("it offers %v, with %q down", p.desk.Cup.Lead, chosen())
	}
	p.post("add", p.desk.Cup.Lead.Choices[1].Value)
	p.post("add", p.desk.Cup.Rests[1].Choices[1].Value)
	if p.accepted != "lead Spear\nrest Horse off" || !slices.Equal(chosen(), []string{"Spear", "On", "Off", "On"}) || p.desk.Effect != "Sending this ends no operation." {
		t.Errorf("it holds %q, with %q down. %s", p.accepted, chosen(), p.desk.Effect)
	}
}

func TestAnAttackThatObligesAnotherIsBuiltStepByStep(t *testing.T) {
	const first = "attack 0703 with Tanks"
	for want, clicks := range map[string][]string{
		"attack 0704 with Rifles": {"click 0704"},
		"withdraw Rifles to 0903": {"select Rifles", "set-mode Withdraw", "click 0903"},
	} {
		// Both together would leave nobody for 0704, so only one is ticked.
		p := sitAtRidge(t, spearAlone)
		if p.click("0703"); p.desk.Fight.Order != first || p.desk.Fight.Obliges != "After this, 0704 must be attacked too (GP10)." {
			t.Fatalf("the fight is %+v", p.desk.Fight)
		}
		p.post("add", first)
		d := p.desk
		if p.owed() != "Still owed: an attack on 0704 (GP10). Rifles can make it, or must withdraw or attack another hex alone." || len(d.Marks) != 1 || !d.Marks[0].IsOwed {
			t.Errorf("it owes %q, and marks %v", p.owed(), d.Marks)
		}
		if d.Added != first || p.accepted != "" || len(d.Faults)+len(d.TurnOffers) > 0 || !strings.Contains(d.Effect, "can't be sent") {
			t.Errorf("half-way it accepts %q, with the faults %v and the offers %v. %s", p.accepted, d.Faults, d.TurnOffers, d.Effect)
		}
		for _, click := range append([]string{"select Guns", "click 1001", "clear piece"}, clicks...) {
			name, value, _ := strings.Cut(click, " ")
			p.post(name, value)
		}
		if p.desk.Fight != nil {
			p.post("add", p.desk.Fight.Order)
		}
		if p.accepted != first+"\nmove Guns to 1001\n"+want || p.owed() != "" {
			t.Fatalf("%q gave %q, and it owes %q. %s", clicks, p.accepted, p.owed(), p.desk.Notice)
		}
		p.play("red", p.accepted)
	}
}

func TestNoClickSpendsTheLastUnitThatCouldMakeAnOwedAttack(t *testing.T) {
	p := sitAtRidge(t, spearAlone)
	p.click("0703")
	if p.post("with", "Rifles"); p.desk.Fight.Order != "" || !strings.Contains(p.desk.Fight.Fault, "nothing attacks 0704") {
		t.Errorf("the fight is %+v", p.desk.Fight)
	}

	p = sitAtRidge(t, spearAndWing)
	p.click("0703")
	if p.post("add", p.desk.Fight.Order); p.desk.Added != "attack 0703 with Tanks Rifles" || !strings.HasSuffix(p.owed(), "Lancers can make it.") {
		t.Fatalf("%q owes %q", p.desk.Added, p.owed())
	}
	p.click("0804")
	if p.post("set-mode", "Withdraw"); !strings.Contains(p.desk.Hint, "nothing attacks 0704") {
		t.Errorf("the hint is %q", p.desk.Hint)
	}
	if p.click("0905"); p.desk.Added != "" {
		t.Errorf("it added %q", p.desk.Added)
	}
}

func TestAnAttackThatIsOwedAboveExploitIsAFault(t *testing.T) {
	p := sitAtRidge(t, spearAlone)
	if p.post("orders", "attack 0703 with Tanks\nexploit"); len(p.desk.Faults) != 1 || p.owed() != "" || p.accepted != "" {
		t.Errorf("it accepts %q, owes %q, and has the faults %v", p.accepted, p.owed(), p.desk.Faults)
	}
}
