package waterloo_test

import (
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/waterloo"
	"umpire/internal/testkit/rulesuite"
)

func TestSharedSuite(t *testing.T) {
	rulesuite.Run(t, rulesuite.Subject{
		Ruleset:       waterloo.Name,
		ChangeSecrets: waterloo.ChangeSecrets,
		Reveals: func(e adjudicator.Event) bool {
			return e.Type == adjudicator.Combat || e.Type == adjudicator.Declared
		},
		StandingOrders: []string{"defend all ask", "defend all with 5 elite", "retreat all toward A1"},
		IllegalOrders:  "command 99\nattack A1 with Nobody\nmove A1 to Z99",
	})
}
