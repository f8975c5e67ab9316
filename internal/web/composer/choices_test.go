package composer_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/internal/club/archive/archivetest"
	"umpire/templates/pages"
)

func TestAStackMovesWholeOrNotAtAll(t *testing.T) {
	stacked := strings.NewReplacer(`at = "1002"`, `at = "1003"`, `at = "1004"`, `at = "1003"`).Replace(archivetest.Ford)
	for mode, want := range map[string]string{
		"Move":      "move Riders to 1203\nmove Guns to 1203",
		"Travel":    "travel Riders to 1203\ntravel Guns to 1203",
		"If beaten": "retreat Riders toward 1203\nretreat Guns toward 1203",
	} {
		p := sit(t, stacked)
		p.click("1003", "1003", "1003")
		p.post("set-mode", mode)
		if p.click("1203"); p.accepted != want {
			t.Errorf("%s gave %q. %s", mode, p.accepted, p.desk.Notice)
		}
	}

	p := sit(t, strings.Replace(archivetest.Skirmish, `at = "E7"`, `at = "E6"`, 1))
	p.click("E6", "E6", "E6")
	if p.click("A6"); p.accepted != "" || p.desk.Notice == "" {
		t.Errorf("a place that only the commander can reach gave %q", p.accepted)
	}
	if p.click("E5"); p.accepted != "move Foy to E5\nmove Ney to E5" {
		t.Errorf("a commander and his unit gave %q. %s", p.accepted, p.desk.Notice)
	}
}

func TestTheNarrowestStandingOrderIsShownInForce(t *testing.T) {
	for _, c := range []struct{ scenario, sent, typed, at, want string }{
		{archivetest.Ford, "", "", "0803", "air Tanks on"},
		{archivetest.Ford, "air all off", "", "0803", "air Tanks off"},
		{archivetest.Ford, "air Spear off", "air all on", "0803", "air Tanks off"},
		{archivetest.Ford, "air Spear off", "air tanks on", "0803", "air Tanks on"},
		{archivetest.Ford, "reserve Spear toward 0903", "", "0803", "reserve spear toward 0903"},
		{archivetest.Skirmish, "", "", "E6", "defend Foy auto"},
		{archivetest.Skirmish, "defend Foy ask", "defend all none", "E6", "defend Foy ask"},
		{archivetest.Skirmish, "defend all auto 2", "", "E6", "defend all auto 2"},
	} {
		p := sit(t, c.scenario)
		if c.sent != "" {
			p.play(p.view().For, c.sent)
		}
		p.post("orders", c.typed)
		p.click(c.at)
		verb, _, _ := strings.Cut(c.want, " ")
		var shown []string
		for _, setting := range p.desk.Piece.Standing {
			shown = append(shown, setting.Other)
			for _, button := range setting.Choices {
				if button.Chosen {
					shown = append(shown, button.Value)
				}
			}
		}
		if shown = slices.DeleteFunc(shown, func(s string) bool { return !strings.HasPrefix(s, verb) }); len(shown) != 1 || !strings.EqualFold(shown[0], c.want) {
			t.Errorf("after %q and %q it shows %q, want %q", c.sent, c.typed, shown, c.want)
		}
	}
}

func TestAMissingChoiceSaysWhy(t *testing.T) {
	for _, c := range []struct{ scenario, typed, at, choice, why string }{
		{archivetest.Ford, "", "0703", "an air strike by itself", "activate Spear"},
		{archivetest.Ford, "move Guns to 1202", "0703", "Guns in support", "range"},
		{archivetest.Ford, "", "0803", "Resupply", "Only artillery"},
	} {
		p := sit(t, c.scenario)
		p.post("orders", c.typed)
		p.click(c.at)
		if !slices.ContainsFunc(p.desk.Missing.Reasons, func(r pages.Reason) bool {
			return slices.Contains(r.Labels, c.choice) && strings.Contains(r.Why, c.why)
		}) {
			t.Errorf("after %q, %s has the reasons %q, and the faults %v", c.typed, c.at, p.desk.Missing.Reasons, p.desk.Faults)
		}
	}
	p := sit(t, archivetest.Skirmish)
	if p.click("C6", "C4", "C3"); len(p.desk.Missing.Labels) > 0 {
		t.Errorf("a game with no artillery or aircraft misses %q", p.desk.Missing.Labels)
	}
}

func TestTicksAreDroppedWhenTheGameChangesTheHand(t *testing.T) {
	p := sit(t, archivetest.Skirmish)
	p.post("card", "0")
	before := p.form
	p.play("french", "command "+p.desk.Hand[0].Label+"\npause")
	p.form = before
	if p.post("open", "yes"); slices.ContainsFunc(p.desk.Hand, func(c pages.Choice) bool { return c.Chosen }) {
		t.Errorf("the hand is %v", p.desk.Hand)
	}
}
