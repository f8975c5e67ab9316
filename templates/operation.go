package templates

import (
	"fmt"
	"strconv"
	"strings"

	"umpire/adjudicator"
)

// describeOperation words the events of games with formations, dice and fog.
func describeOperation(s *adjudicator.Scenario, e adjudicator.Event) string {
	side := s.SideName(e.Side)
	switch e.Type {
	case adjudicator.Initiative:
		return describeInitiative(side, e)
	case adjudicator.Activated:
		return fmt.Sprintf("Formation %s was activated", e.Formation)
	case adjudicator.Marched:
		return describeMarch(e)
	case adjudicator.Stopped:
		return fmt.Sprintf("The order %q fell short: %s%s%s %s", e.Detail, e.Piece, e.At, e.Formation, e.Cause)
	case adjudicator.Sighted:
		return "Sighted: " + describeSightings(e)
	case adjudicator.LostSight:
		return "Out of sight, last seen: " + describeSightings(e)
	case adjudicator.Battle:
		return describeBattle(s, e)
	case adjudicator.Strike:
		return fmt.Sprintf("%s. %s: %s for each unit", describeFire(s, e), describeThrow(e.Throw), count(e.Count, "check"))
	case adjudicator.Odds:
		return describeOdds(s, e)
	case adjudicator.Checked:
		return describeCheck(e)
	case adjudicator.MoraleChanged:
		return fmt.Sprintf("%s %s to %s%s", e.Piece, risesOrFalls(e.Count), capital(string(e.Morale)), because(" through ", e.Cause))
	case adjudicator.UnitLost:
		why := ""
		if e.Cause == adjudicator.NoRetreat {
			why = " had no path of retreat, and"
		}
		return fmt.Sprintf("%s%s is eliminated at %s, for %s", e.Piece, why, e.At, count(e.Points, "point"))
	case adjudicator.QualityChanged:
		return fmt.Sprintf("The Troop Quality of %s %s to %d", e.Formation, risesOrFalls(e.Count), e.Points)
	case adjudicator.MomentumGained:
		return fmt.Sprintf("%s gained %d Momentum for a Battle Size of %s, making %d", side, e.Count, e.Detail, e.Points)
	case adjudicator.StateChanged:
		return fmt.Sprintf("%s %s", e.Piece, e.Cause)
	case adjudicator.BrokeThrough:
		return "There is a Breakthru at " + placeName(s, e.At)
	}
	return fmt.Sprintf("%s: %s", side, e.Type)
}

func risesOrFalls(change int) string {
	if change > 0 {
		return "rose"
	}
	return "fell"
}

func because(before string, cause adjudicator.Cause) string {
	if cause == "" {
		return ""
	}
	return before + string(cause)
}

func describeInitiative(side string, e adjudicator.Event) string {
	why := fmt.Sprintf("with more Momentum, %d against %d", e.Points, e.Count)
	if e.Points == e.Count {
		why = fmt.Sprintf("as the scenario says when Momentum is level, at %d", e.Points)
	}
	if e.Cause == adjudicator.TwiceRunning {
		return fmt.Sprintf("%s acts twice running: it went second in turn %d, and goes first in turn %d %s", side, e.Turn-1, e.Turn, why)
	}
	return fmt.Sprintf("%s goes first, %s", side, why)
}

var marchVerbs = map[adjudicator.Cause]string{
	"move": "moved", "travel": "travelled", "withdrawal": "withdrew", "reserve": "moved in reserve", "pursuit": "pursued", adjudicator.Retreat: "retreated",
}

func describeMarch(e adjudicator.Event) string {
	if len(e.Path) == 0 {
		return fmt.Sprintf("%s was seen on the move at %s", e.Piece, e.At)
	}
	text := fmt.Sprintf("%s %s %s", e.Piece, marchVerbs[e.Cause], describePath(e))
	if e.Detail == "1" {
		return text + ", for 1 point"
	} else if e.Detail != "" {
		return text + ", for " + e.Detail + " points"
	}
	return text
}

func describeSightings(e adjudicator.Event) string {
	parts := make([]string, len(e.Others))
	for i, id := range e.Others {
		parts[i] = fmt.Sprintf("%s at %s", id, e.Path[i])
	}
	return strings.Join(parts, ", ")
}

func describeModifiers(t *adjudicator.Throw) string {
	text := ""
	for _, m := range t.Modifiers {
		text += " " + describeModifier(m)
	}
	return text
}

func describeThrow(t *adjudicator.Throw) string {
	return fmt.Sprintf("Roll %d%s = %d", t.Roll, describeModifiers(t), t.Total)
}

func describeSides(s *adjudicator.Scenario, e adjudicator.Event) string {
	return fmt.Sprintf("%s at %s: %s against %s", e.Cause, placeName(s, e.At), arithmetic(e.Attackers, e.Attack), arithmetic(e.Defenders, e.Defence))
}

func describeBattle(s *adjudicator.Scenario, e adjudicator.Event) string {
	return fmt.Sprintf("%s. %s: %s won, with %s for each attacker and %d for each defender",
		describeSides(s, e), describeThrow(e.Throw), s.SideName(e.Winner), count(e.Points, "check"), e.Count)
}

func describeFire(s *adjudicator.Scenario, e adjudicator.Event) string {
	var by []string
	if len(e.Others) > 0 {
		by = append(by, adjudicator.List(e.Others, " and "))
	}
	if e.Detail != "" {
		by = append(by, "aircraft")
	}
	if len(by) == 0 {
		by = append(by, s.SideName(e.Side))
	}
	return fmt.Sprintf("%s on %s by %s, with fire %d", e.Cause, placeName(s, e.At), strings.Join(by, " and "), e.Fire)
}

func describeOdds(s *adjudicator.Scenario, e adjudicator.Event) string {
	outcomes, wins := make([]string, len(e.Chances)), 0
	for i, c := range e.Chances {
		result := "lost"
		if c.Wins {
			result, wins = "won", wins+c.Percent
		}
		if c.Breakthru {
			result = "Breakthru"
		}
		if outcomes[i] = fmt.Sprintf("%d%% %s %d:%d", c.Percent, result, c.AttackerChecks, c.DefenderChecks); e.Fight == nil {
			outcomes[i] = fmt.Sprintf("%d%% %s", c.Percent, count(c.DefenderChecks, "check"))
		}
	}
	roll := fmt.Sprintf("The roll gets %+d in all", e.Total)
	if len(e.Modifiers) > 0 {
		roll += ":" + describeModifiers(e.Throw)
	}
	if e.Fight == nil {
		return fmt.Sprintf("Forecast of a %s. %s. Chances: %s", describeFire(s, e), roll, strings.Join(outcomes, ", "))
	}
	return fmt.Sprintf("Forecast of a %s, before the enemy's support. %s. You win %d%% of the time. Chances, with checks for each attacker and defender: %s",
		describeSides(s, e), roll, wins, strings.Join(outcomes, ", "))
}

func describeCheck(e adjudicator.Event) string {
	rolls := make([]string, len(e.Dice))
	for i, die := range e.Dice {
		rolls[i] = strconv.Itoa(die.Roll)
	}
	text := fmt.Sprintf("%s rolled %s against Troop Quality %d", e.Piece, strings.Join(rolls, " and "), e.Points)
	switch {
	case e.Cause == adjudicator.StayInCity && e.Count == 0:
		return text + ", and stays in the city"
	case e.Cause == adjudicator.StayInCity:
		return text + ", and must leave the city"
	case e.Count == 0:
		return fmt.Sprintf("%s after the %s, and passed", text, e.Cause)
	case e.Morale == "":
		return fmt.Sprintf("%s after the %s, and failed %d", text, e.Cause, e.Count)
	}
	return fmt.Sprintf("%s after the %s, failed %d, and is %s", text, e.Cause, e.Count, capital(string(e.Morale)))
}
