package gamelog

import (
	"cmp"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
)

// clause is an event's sentence, short of its rule and its full stop.
func clause(s *adjudicator.Scenario, e adjudicator.Event) phrase.Phrase {
	if s.HasRounds() {
		if said := roundClause(s, e); !said.IsZero() {
			return said
		}
	}
	if s.HasChits() {
		if said := chitClause(s, e); !said.IsZero() {
			return said
		}
	}
	side := s.SideName(e.Side)
	switch e.Type {
	case adjudicator.Shuffled:
		return phrase.New("log:shuffled", "side", side, "count", e.Count)
	case adjudicator.Drew:
		return phrase.New("log:drew", "side", side, "count", e.Count, "cards", e.Cards)
	case adjudicator.Discarded:
		return phrase.New("log:discarded", "side", side, "count", e.Count, "cards", e.Cards)
	case adjudicator.Arrived:
		return phrase.New("log:arrived", "piece", e.Piece, "at", place(s, e.At))
	case adjudicator.Commanded:
		return phrase.New("log:commanded", "side", side, "cards", e.Cards, "points", e.Points)
	case adjudicator.PieceMoved:
		return phrase.New("log:moved", "piece", e.Piece, "path", path(e), "at", e.At, "facing", direction(e.Facing), "points", e.Points)
	case adjudicator.Displaced:
		return phrase.New("log:displaced", "piece", e.Piece, "from", e.From, "joined", e.Others, "at", e.At)
	case adjudicator.Declared:
		return phrase.New("log:declared", "attackers", e.Others, "piece", e.Piece, "at", e.At, "count", e.Count)
	case adjudicator.PieceWeakened:
		return phrase.New("log:weakened", "piece", e.Piece, "cause", e.Cause, "strength", e.Points)
	case adjudicator.PieceLost:
		return phrase.New("log:piece-lost", "piece", e.Piece, "cause", e.Cause, "points", e.Points)
	case adjudicator.Retreated:
		return phrase.New("log:retreated", "piece", e.Piece, "from", e.From, "to", e.At, "escort", e.Others)
	case adjudicator.Advanced:
		return phrase.New("log:advanced", "piece", e.Piece, "from", e.From, "to", e.At, "escort", e.Others)
	case adjudicator.ObjectiveTaken:
		return phrase.New("log:objective", "taker", cmp.Or(string(e.Piece), side), "at", place(s, e.At), "points", e.Points)
	case adjudicator.StandingSet:
		return phrase.New("log:standing", "side", side, "order", e.Detail)
	case adjudicator.Branched:
		return phrase.New("log:branched", "condition", e.Detail, "verdict", e.Cause)
	case adjudicator.Passed:
		return phrase.New("log:passed", "side", side)
	case adjudicator.Ordered:
		return phrase.New("log:ordered", "side", side, "order", e.Detail)
	case adjudicator.GameEnded:
		return result(s, e.Result)
	case adjudicator.Initiative:
		return phrase.New("log:initiative", "side", side, "own", e.Points, "other", e.Count, "twice", e.Cause == adjudicator.TwiceRunning, "before", e.Turn-1, "turn", e.Turn)
	case adjudicator.Activated:
		return phrase.New("log:activated", "formation", e.Formation)
	case adjudicator.Marched:
		return phrase.New("log:marched", "piece", e.Piece, "kind", e.Cause, "path", path(e), "at", e.At, "cost", e.Detail)
	case adjudicator.Stopped:
		return phrase.New("log:stopped", "order", e.Detail, "why", e.Shortfall())
	case adjudicator.Sighted:
		return phrase.New("log:sighted", "units", sightings(e))
	case adjudicator.LostSight:
		return phrase.New("log:lost-sight", "units", sightings(e))
	case adjudicator.Combat, adjudicator.Forecast, adjudicator.Battle, adjudicator.Strike, adjudicator.Odds:
		return fight(s, e)
	case adjudicator.Checked:
		return check(e)
	case adjudicator.MoraleChanged:
		return phrase.New("log:morale-changed", "piece", e.Piece, "rose", e.Count > 0, "morale", morale(e.Morale), "cause", cause(e.Cause))
	case adjudicator.UnitLost:
		return phrase.New("log:unit-lost", "piece", e.Piece, "trapped", e.Cause == adjudicator.NoRetreat, "at", e.At, "points", e.Points)
	case adjudicator.QualityChanged:
		return phrase.New("log:quality-changed", "formation", e.Formation, "rose", e.Count > 0, "quality", e.Points)
	case adjudicator.MomentumGained:
		return phrase.New("log:momentum", "side", side, "gain", e.Count, "size", e.Detail, "total", e.Points)
	case adjudicator.StateChanged:
		return phrase.New("log:state-changed", "piece", e.Piece, "state", e.Cause, "at", place(s, e.At))
	case adjudicator.BrokeThrough:
		return phrase.New("log:breakthru", "at", place(s, e.At))
	}
	return phrase.New("log:unknown", "side", side, "type", e.Type)
}

// path says nothing of a piece that stayed where it was.
func path(e adjudicator.Event) phrase.Phrase {
	if len(e.Path) == 0 {
		return phrase.Phrase{}
	}
	return phrase.New("log:path", "from", e.From, "through", e.Path[:len(e.Path)-1], "to", e.At)
}

func sightings(e adjudicator.Event) (units []phrase.Phrase) {
	for i, id := range e.Others {
		units = append(units, phrase.New("log:piece-at", "piece", id, "at", e.Path[i]))
	}
	return units
}

func check(e adjudicator.Event) phrase.Phrase {
	rolls := lists.Map(e.Dice, func(d adjudicator.Die) int { return d.Roll })
	if e.Cause == adjudicator.StayInCity {
		return phrase.New("log:city-check", "piece", e.Piece, "rolls", rolls, "quality", e.Points, "failed", e.Count)
	}
	return phrase.New("log:check", "piece", e.Piece, "rolls", rolls, "quality", e.Points, "after", cause(e.Cause), "failed", e.Count, "morale", morale(e.Morale))
}
