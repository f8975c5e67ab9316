package gamelog

import (
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
)

// chitClause words an event that only a game of chits has, or that reads otherwise in one. It says nothing of any other.
func chitClause(s *adjudicator.Scenario, e adjudicator.Event) phrase.Phrase {
	side := s.SideName(e.Side)
	switch e.Type {
	case adjudicator.Initiative:
		return phrase.New("log:has-initiative", "side", side, "own", e.Points, "other", e.Count)
	case adjudicator.BonusChits:
		return phrase.New("log:bonus-chits", "side", side, "lead", e.Points, "chits", e.Chits)
	case adjudicator.Shuffled:
		return phrase.New("log:cup-shuffled", "chits", e.Chits)
	case adjudicator.ChitsDrawn:
		return phrase.New("log:chits-drawn", "side", side, "chits", Chits(s, e.Chits), "cause", e.Cause)
	case adjudicator.SatOut:
		return phrase.New("log:sat-out", "side", side, "cause", e.Cause)
	case adjudicator.HQReturned:
		return phrase.New("log:hq-returned", "piece", e.Piece, "at", place(s, e.At), "left", e.Points)
	case adjudicator.Replenished:
		return phrase.New("log:replenished", "piece", e.Piece, "left", e.Points)
	case adjudicator.StateChanged:
		return phrase.New("log:chit-state", "piece", e.Piece, "state", e.Cause, "at", place(s, e.At))
	}
	return phrase.Phrase{}
}

// Chits names chits, each with the formations that it activates besides any of its own name.
func Chits(s *adjudicator.Scenario, ids []adjudicator.ChitID) []phrase.Phrase {
	return lists.Map(ids, func(id adjudicator.ChitID) phrase.Phrase {
		formations := s.ChitCalled(id).Formations
		others := lo.Without(formations, adjudicator.FormationID(id))
		return phrase.New("log:chit", "chit", id, "formations", others, "besides", len(others) < len(formations))
	})
}

// Acting names the formations that may act now, and counts the last of them if they are many. It
// says nothing if none may. Of the viewer's own, it leaves out any that has no unit left, unless none has.
func Acting(v adjudicator.View) phrase.Phrase {
	const mostNamed = 5
	if v.Cup == nil || v.Result != nil {
		return phrase.Phrase{}
	}
	ids, others := v.ActivatedFormations(), 0
	if manned := lists.Where(ids, func(f adjudicator.FormationID) bool { return v.HasUnits(f, adjudicator.OnMap) }); v.Active == v.For && len(manned) > 0 {
		ids = manned
	}
	if len(ids) > mostNamed {
		ids, others = ids[:mostNamed-1], len(ids)-mostNamed+1
	}
	return phrase.New("reason:pieces", "pieces", ids, "others", others)
}
