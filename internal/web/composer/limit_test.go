package composer_test

import (
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/scenario/scenariotest"
)

func (p *player) leftChoicesOut() bool {
	return strings.Contains(p.desk.Notice, "some are left out")
}

func TestAPageWithTooMuchToCheckSaysSoAndStillTakesTheOrders(t *testing.T) {
	battle := scenariotest.WorstNamed("golan-guns")
	p := sit(t, battle.Text())
	typed := battle.WorstSet("attacks") + strings.Repeat("if "+battle.Start(1, 0)+" is empty then pass\n", 20)
	p.form.Set("orders", typed)
	if p.click(battle.Start(1, 40)); !p.leftChoicesOut() || p.accepted != typed {
		t.Errorf("the notice is %v, and the faults %v", p.desk.Notice, p.desk.Faults)
	}
}

func TestTheLargestBuiltInScenarioLeavesNoChoiceOut(t *testing.T) {
	text, _ := scenario.BuiltIn("golan-1973")
	p := sit(t, text)
	v := p.view()
	typed := bot.Text(bot.Greedy.Orders(p.rules, v, ""))
	tried := map[bool]int{}
	for _, piece := range v.Pieces {
		own := piece.Side == v.For
		if piece.Status != adjudicator.OnMap || tried[own] == 3 {
			continue
		}
		tried[own]++
		p.form.Set("orders", typed)
		if own {
			p.form.Set("piece", string(piece.ID))
			p.post("set-mode", "Travel")
		} else {
			p.click(string(piece.At))
		}
		if p.leftChoicesOut() || p.accepted == "" {
			t.Errorf("%s: the notice is %v, and the faults %v", piece.ID, p.desk.Notice, p.desk.Faults)
		}
	}
	if tried[true] == 0 || tried[false] == 0 {
		t.Errorf("it tried %v", tried)
	}
}

func TestThePageListsTwentyFaults(t *testing.T) {
	text, _ := scenario.BuiltIn("skirmish")
	p := sit(t, text)
	if p.post("orders", strings.Repeat("move Nobody to A1\n", 900)); len(p.desk.Faults) != 20 {
		t.Errorf("it lists %d", len(p.desk.Faults))
	}
}
