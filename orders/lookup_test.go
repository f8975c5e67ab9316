package orders_test

import (
	"strings"
	"testing"

	"umpire/orders"
)

func TestTheWaysToAskAboutARule(t *testing.T) {
	for written, want := range map[string]string{
		"rule WH11": "rule WH11", "Rule wh 11.": "rule WH11", "rules WH11": "rule WH11", "RULE: wh-11": "rule WH11", "ruleWH011": "rule WH11",
		"what is WH11?": "rule WH11", "What’s rule WH11 ?": "rule WH11", "what does GA7 mean?": "rule GA7", "WH11?": "rule WH11", `rule "WH11", please`: "rule WH11",
		"rules WA14, 15 and gh2": "rule WA14 WA15 GH2", "rule WA2-WA4": "rule WA2 WA3 WA4", "rule GH5 to 7 GA1": "rule GH5 GH6 GH7 GA1", "rule WA9-GH2": "rule WA9 GH2",
		"rule WA1-999": "rule WA1 WA2 WA3 WA4 WA5 WA6 WA7 WA8 WA9 WA10 WA11 WA12 WA13",
		"rule ZOC":     "rule zoc", `Rule "Troop Quality"?`: "rule troop quality", "rule out of supply": "rule out of supply", "rule R&R": "rule r&r", "rule ×2": "rule ×2", "rule ?": "rule ?",
		"rules": "rules", "Rules?": "rules", "rule book please": "rules", "rules Skirmish": "rules skirmish", "scenarios": "scenarios",
		"rule gp10": "rule GP10", "GP3?": "rule GP3", "rules GP5-8, GH27": "rule GP5 GP6 GP7 GP8 GH27", "rules golan-chits": "rules golan-chits",
		"rule wp9": "rule WP9", "WP6?": "rule WP6", "rules WP9-11, WH13": "rule WP9 WP10 WP11 WH13", "rule wp 1 to wp 3": "rule WP1 WP2 WP3", "rules waterloo-cards": "rules waterloo-cards",
		"WP6": "", "WP6 to D7": "move wp6 to d7", "face WP6 north": "face wp6 north", "what is up 2?": "",
		"WH11": "", "what is at 12?": "", "What is next?": "", "Rule out Foy": "", "Rule 14.2 says so": "", "Rule of thumb is patience": "",
	} {
		got := strings.Join(orders.Read(written).Set.Commands(), "\n")
		if again := strings.Join(orders.Read(got).Set.Commands(), "\n"); got != want || again != want {
			t.Errorf("%q is read as %q and then %q, want %q", written, got, again, want)
		}
	}
}
