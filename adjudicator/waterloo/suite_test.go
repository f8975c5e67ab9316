package waterloo_test

import (
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/waterloo"
	"umpire/internal/testkit/rulesuite"
)

func TestSharedSuite(t *testing.T) {
	rulesuite.Run(t, rulesuite.Subject{
		Rulebook:      waterloo.Name,
		ChangeSecrets: waterloo.ChangeSecrets,
		Reveals: func(e adjudicator.Event) bool {
			return e.Type == adjudicator.Combat || e.Type == adjudicator.Declared
		},
		StandingOrders: []string{"defend all ask", "defend all with 5 elite", "retreat all toward A1"},
		IllegalOrders:  "command 99\nattack A1 with Nobody\nmove A1 to Z99",
	})
}

func TestSharedSuiteInRounds(t *testing.T) {
	rulesuite.Run(t, rulesuite.Subject{
		Rulebook:      waterloo.Name.InRounds(),
		ChangeSecrets: waterloo.ChangeRoundSecrets,
		Reveals: func(e adjudicator.Event) bool {
			switch e.Type {
			case adjudicator.Fired:
				return e.Cause != ""
			case adjudicator.PassedOver:
				return e.Cause == adjudicator.LastRound
			case adjudicator.Led, adjudicator.Offered:
				return len(e.Cards) > 0
			}
			return e.Type == adjudicator.Combat || e.Type == adjudicator.Declared
		},
		StandingOrders: []string{"defend all ask", "lead 3", "defend all auto 2", "retreat all toward A1"},
		IllegalOrders:  "play 99\nmove A1 to Z99\nattack A1 with Nobody",
	})
}
