package gamelog_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/vet"
	"umpire/internal/club/clubtest"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
)

// In each scenario the side "them" attacks, and "us" has the standing orders.
const (
	field = `ruleset = "waterloo"
name = "Field"
turns = 3
first = "them"
map = {rows = ["...", "...", "..."]}
rules = {hand_size = 0}
side = [{id = "them", home = "west", hand = ["4", "5"]}, {id = "us", home = "north", hand = ["1", "2", "5"]}]
unit = [
  {side = "them", type = "infantry", id = "Foy", strength = 7, at = "A2", facing = "east"},
  {side = "us", type = "infantry", id = "Picton", strength = 6, at = "B2", facing = "west"},
]`
	front = `ruleset = "golan"
name = "Front"
turns = 3
first = "them"
map = {rows = [".........."]}
rules = {fog = true}
side = [{id = "them", supply = ["0101"]}, {id = "us", supply = ["0601", "1001"], air = 1}]
formation = [{id = "Blue", side = "them", quality = 5}, {id = "Red", side = "us", quality = 5}]
unit = [
  {formation = "Blue", type = "combat", mobility = "mech", id = "Tank", strength = [6, 4], at = "0201"},
  {formation = "Red", type = "combat", mobility = "leg", id = "Inf", strength = [3, 2], at = "0301"},
  {formation = "Red", type = "artillery", mobility = "mot", id = "Guns", strength = [1, 1], at = "0601", fire = 3, range = 5},
  {formation = "Red", type = "hq", mobility = "mot", id = "Chief", strength = [1, 1], at = "0801"},
]`
)

// with replaces words of a scenario, given in pairs.
func with(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

type decision struct {
	scenario, standing, attack string
	rolls                      []int
	want                       string
}

func decisions() []decision {
	const storm = "attack 0301 with Tank"
	strong, city := with(field, "strength = 6", "strength = 10"), with(front, `["......`, `["..c...`)
	cornered := with(field, `"...", "...", "..."`, `"..."`, "A2", "A1", "B2", "B1")
	apart := with(front, "0201", "0101")
	won, breakthru, held := []int{8, 1, 1, 1, 1}, []int{10, 1, 1, 1}, []int{5, 1, 10}
	return []decision{
		{strong, "", "attack B2 with Foy cards 4", nil, `Standing order "defend all auto" guessed 3 for the hidden card, an attack of 10, and played no card, as 10 holds against that. With no retreat order, Picton fell straight back. To change that, send "defend all auto 4", "defend all ask" or "retreat all toward" a place.`},
		{field, "", "attack B2 with Foy", nil, `"defend all auto" saw an attack of 7 and played 1 to make 7. To change that, send "defend all ask".`},
		{field, "defend Picton auto 0 keep 1", "attack B2 with Foy cards 4", nil, `played 2 to make 8. It kept back 1.`},
		{field, "defend Picton auto keep 5", "attack B2 with Foy cards 4", nil, `an attack of 10, and played no card, as holding needed 5, which it keeps back.`},
		{field, "defend Picton auto 1 keep 5", "attack B2 with Foy cards 4", nil, `send "defend Picton auto 2 keep 5", "defend Picton ask"`},
		{field, "defend all auto 9", "attack B2 with Foy cards 4 5", nil, `guessed 9 for each hidden card, an attack of 25, and played no card, as the hand could not match that.`},
		{field, "defend all with 5 elite", "attack B2 with Foy", nil, `played 5, as the hand had no elite left. To change that, send "defend all auto".`},
		{field, "defend all none\nretreat Picton toward B3", "attack B2 with Foy", nil, `"defend all none" played no card. Standing order "retreat Picton toward B3" chose the way back for Picton.`},
		{cornered, "defend all none\nretreat all toward A1", "attack B1 with Foy", nil, `had no choice, as only C1 was open.`},
		{with(field, `"...", "...", "..."`, `"..", "..", ".."`), "defend all none", "attack B2 with Foy", nil, `no way straight back, Picton took the open square nearest home.`},

		{front, "", storm, won, `"support all on" spent this phase's fire of Guns. Standing order "air all on" spent an air strike, as 6 was no more than the attack's 6, and left none for this turn.`},
		{front, "support Red off\nair Inf off", storm, won, `"support Red off" kept Guns silent. Standing order "air Inf off" saved an air strike that would have flown. With no retreat order, Inf took the safest way toward supply. To change that, send "support Red on", "air Inf on" or "retreat all toward" a place.`},
		{with(front, "[3, 2]", "[13, 2]"), "", storm, won, `no fire from Guns, as 13 was over 2 times the attack's 6. Standing order "air all on" saved its strike, as 13 was above the attack's 6.`},
		{with(front, `at = "0801"`, `at = "0801", radius = 1`), "", storm, won, `There was no fire from Guns, out of command.`},
		{with(front, `at = "0301"`, `at = "0301", morale = "broken"`), "", storm, won, `no fire from Guns, as no attacker was detected. No aircraft came, as no attacker was detected.`},
		{with(front, `side = "us", quality = 5`, `side = "us", quality = 5, disrupted = true`), "", storm, won, `No aircraft came, as a defender's HQ was disrupted.`},
		{city, "air all off", storm, breakthru, `"hold all on" had Inf try to stay in the city.`},
		{city, "air all off\nhold all off\nretreat Red toward 0901", storm, breakthru, `had Inf give up the city with no check. Standing order "retreat Red toward 0901" chose the way back for Inf.`},
		{front, "air all off", storm, held, `"recover all on" spent an HQ's capability to rally Inf.`},
		{front, "air all off\nrecover all off", storm, held, `"recover all off" saved an HQ's capability, and did not rally Inf.`},
		{with(front, `at = "0801"`, `at = "0801", radius = 2`), "air all off", storm, held, `could not rally Inf, out of command.`},
		{apart, "", "move Tank to 0201", nil, `"overwatch all off" kept Guns silent when Tank stopped in range at 0201. To change that, send "overwatch all on".`},
		{apart, "overwatch Guns on", "move Tank to 0201", nil, `"overwatch Guns on" spent this phase's fire of Guns on Tank. To change that, send "overwatch Guns off".`},
		{front, "air all off", storm, breakthru, `"reserve all off" did not send Inf, Guns and Chief toward the Breakthru. To change that, send "reserve all on".`},
		{front, "reserve Guns on", "pass", nil, `did not move Guns, with no Breakthru to head for.`},
		{front, "reserve all toward 0801", "pass", nil, `could not move Inf, in an enemy zone of control. Standing order "reserve all toward 0801" sent Guns toward 0801. Standing order "reserve all toward 0801" could bring Chief no nearer to 0801.`},
		{with(front, `at = "0801"`, `at = "0801", radius = 1`), "reserve Guns toward 0501", "pass", nil, `could not move Guns, out of command.`},
		{with(front, `side = "us", quality = 5`, `side = "us", quality = 5, disrupted = true`), "reserve Guns toward 0501", "pass", nil, `could not move Guns, under a disrupted HQ.`},
	}
}

// play gives the position and the events after the attack.
func (d decision) play(t *testing.T) (adjudicator.Ruleset, adjudicator.Outcome) {
	rules, err := scenario.Load(d.scenario)
	clubtest.Must(t, err)
	chance := &dice.Listed{Source: dice.Committed{}, Rolls: d.rolls}
	state, _ := rules.Start(chance)
	outcome, err := rules.Play(state, "us", rules.Verbs().Read(d.standing).Set, chance)
	clubtest.Must(t, err)
	outcome, err = rules.Play(outcome.State, "them", rules.Verbs().Read(d.attack).Set, chance)
	clubtest.Must(t, err)
	return rules, outcome
}

var (
	changes = regexp.MustCompile(`To change that, send .*`)
	quoted  = regexp.MustCompile(`"([^"]*)"`)
)

func TestAStandingOrderTellsItsOwnerWhatItDecided(t *testing.T) {
	lang := catalog.English()
	for n, d := range decisions() {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			rules, outcome := d.play(t)
			v, events := rules.View(outcome.State, "us"), adjudicator.Visible(outcome.Events, "us")
			log := gamelog.Text(lang, v.Scenario, events)
			if !strings.Contains(log, d.want) {
				t.Errorf("the log lacks %s\n%s", d.want, log)
			}
			for _, e := range events {
				if said := strings.Join(gamelog.Reasons(lang, v, e), " "); said != gamelog.Why(lang, v.Scenario, e) {
					t.Errorf("the letter has %q, and the log %q", said, gamelog.Why(lang, v.Scenario, e))
				}
			}
			for _, match := range quoted.FindAllStringSubmatch(strings.Join(changes.FindAllString(log, -1), ""), -1) {
				order := match[1]
				if strings.HasSuffix(order, "toward") {
					order += " " + string(v.Pieces[0].At)
				}
				if reading := rules.Verbs().Read(order); len(reading.Set) != 1 || len(vet.Set(rules, v, reading)) > 0 {
					t.Errorf("%q is offered, and is not accepted", order)
				}
			}
			if slices.ContainsFunc(outcome.Events, func(e adjudicator.Event) bool { return e.Reasons != nil && e.IsSeenBy("them") }) {
				t.Errorf("the enemy may read a reason in %+v", outcome.Events)
			}
		})
	}
}

func TestADefenderWhoWasAskedIsToldOnlyOfWhatWasLeftToTheJudge(t *testing.T) {
	for answer, want := range map[string]string{"pass": "The judge guessed 3 for the hidden card, an attack of 10, and played 5 to make 11.", "defend all with 5": ""} {
		rules, asked := decision{scenario: field, standing: "defend all ask", attack: "attack B2 with Foy cards 4"}.play(t)
		outcome, err := rules.Play(asked.State, "us", rules.Verbs().Read(answer).Set, dice.Committed{})
		clubtest.Must(t, err)
		if got := gamelog.Why(catalog.English(), rules.Scenario(), adjudicator.Visible(outcome.Events, "us")[0]); got != want {
			t.Errorf("%q gives %q", answer, got)
		}
	}
}

func TestSilentGunsAreExplainedOnceThoughTheEnemyPauses(t *testing.T) {
	rules, first := decision{scenario: with(front, "0301", "0401", "0201", "0101"), attack: "move Tank to 0201\npause"}.play(t)
	second, err := rules.Play(first.State, "them", rules.Verbs().Read("move Tank to 0301").Set, dice.Committed{})
	clubtest.Must(t, err)
	log := gamelog.Text(catalog.English(), rules.Scenario(), adjudicator.Visible(slices.Concat(first.Events, second.Events), "us"))
	if strings.Count(log, "kept Guns silent") != 1 {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestAForecastWordsTheRangeOfSupport(t *testing.T) {
	for text, want := range map[string]string{
		front: "You win 60% of the time. The enemy's support could add 0 to 7, for a defence of 3 to 10; against 10 you win 20%.",
		with(front, "air = 1", "air = 0", "range = 5", "range = 5, arrives = 2"): "The enemy can add no support.",
	} {
		rules, err := scenario.Load(text)
		clubtest.Must(t, err)
		state, _ := rules.Start(dice.Committed{})
		_, events := adjudicator.Preview(rules, rules.View(state, "them"), rules.Verbs().Read("attack 0301 with Tank").Set)
		if log := gamelog.Text(catalog.English(), rules.Scenario(), events); !strings.Contains(log, want) {
			t.Errorf("the forecast lacks %s\n%s", want, log)
		}
	}
}
