package desk

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/tomlfile"
	"umpire/orders"
	"umpire/templates/catalog"
)

// An auction has three sides and no board, and waits for all who have not claimed.
type auction struct {
	adjudicator.Ruleset
	scenario *adjudicator.Scenario
}

type claim int

func (claim) Class() orders.Class { return orders.OfPlay }
func (o claim) String() string    { return fmt.Sprint("claim ", int(o)) }

var claiming = orders.Verbs{{Word: "claim", Example: "claim 3", Parse: func(p *orders.Parser) orders.Order {
	return claim(orders.WantOne(p, orders.AsNumber, "orders:a-number"))
}}}

type claimants []adjudicator.SideID

func (c claimants) MarshalJSON() ([]byte, error) { return json.Marshal([]adjudicator.SideID(c)) }

func (a auction) Scenario() *adjudicator.Scenario                        { return a.scenario }
func (auction) Verbs() orders.Verbs                                      { return claiming }
func (auction) Check(adjudicator.View, orders.Set) []adjudicator.Refusal { return nil }
func (auction) Start(dice.Source) (adjudicator.State, []adjudicator.Event) {
	return claimants{}, nil
}

func (a auction) View(s adjudicator.State, viewer adjudicator.SideID) adjudicator.View {
	v := adjudicator.View{Scenario: a.scenario, For: viewer, Turn: 1}
	for _, side := range a.scenario.Sides {
		if !slices.Contains(s.(claimants), side.ID) {
			v.Await(adjudicator.AskOrPass(side.ID, adjudicator.ForTurn))
		}
	}
	return v
}

func (auction) Play(s adjudicator.State, side adjudicator.SideID, _ orders.Set, _ dice.Source) (adjudicator.Outcome, error) {
	return adjudicator.Outcome{State: append(slices.Clip(s.(claimants)), side), Decided: true}, nil
}

func init() {
	scenario.Add("auction", func(text string) (adjudicator.Ruleset, error) {
		var f struct {
			tomlfile.Head
			Sides []tomlfile.SideHead `toml:"side"`
		}
		check := tomlfile.Checker{Verbs: claiming, Faults: tomlfile.Decode(text, &f)}
		s := check.Scenario("auction", f.Head)
		if s.Sides = tomlfile.Sides(&check, f.Sides, tomlfile.Range{Least: 3, Most: 8}); check.Faults != nil {
			return nil, check.Faults
		}
		return auction{scenario: s}, nil
	})
}

const sale = "ruleset='auction'\nname='Sale'\nturns=1\nside=[{id='red'},{id='green'},{id='blue'}]"

func fileOf(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAGameWithThreeSidesAndNoBoard(t *testing.T) {
	s, err := LoadScenario(fileOf(t, sale))
	if err != nil {
		t.Fatal(err)
	}
	expect := func(want string) func(any, error) {
		return func(report any, err error) {
			t.Helper()
			got := fmt.Sprint(report)
			if err != nil {
				got = catalog.English().Explain(err)
			}
			if !strings.Contains(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
	expect("Sale has no faults. Ruleset auction, turns 1, red against green against blue.")(Check(s), nil)
	expect("with red, green and blue to act")(Inspect(s, Options{}))
	expect("Sale has no map to draw")(Inspect(s, Options{Map: filepath.Join(t.TempDir(), "map.png")}))
	expect("Commands:\n  claim 3\n")(ReadIn(s, "", []byte("From: one@players.example\n\nClaim 3")))
	expect(`no side "pink"; its sides are red, green and blue`)(ReadIn(s, "pink", nil))
	for text, want := range map[string]string{
		"claim 3":                 "with red and blue to act",
		"claim 3\npreview":        "with red, green and blue to act",
		"claim 3\nmove Foy to D7": "I can't read this as an order",
		"claim 3\nmap zoc":        "This game has no map",
	} {
		expect(want)(Adjudicate(s, []OrderFile{{"green", fileOf(t, text)}}, Options{}))
	}
	expect("bonus = 2")(scenario.Vary(sale, scenario.Variation{Bonus: map[adjudicator.SideID]int{"blue": 2}}))
	expect("the auction rules have none")(scenario.Vary(sale, scenario.Variation{Fog: new(true)}))
	if _, err := scenario.ByMail.Load(sale); err != nil {
		t.Error(err)
	}
	expect("has from 3 to 8 [[side]] tables, and this one has 2")(scenario.ByMail.Load(strings.Replace(sale, "{id='red'},", "", 1)))
	expect(`side[3].id: two sides are called "blue"`)(scenario.ByMail.Load(strings.Replace(sale, "red", "Blue", 1)))
	expect("could be taken for an order")(scenario.ByMail.Load("description='claim 3'\n" + sale))
}
