package news

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
)

// This file has the news that only a game of chits has. A turn brings many letters, so each says little that the last did.

// own are the reader's events that changed a unit's state in some ways.
func (r *Report) own(causes ...adjudicator.Cause) []adjudicator.Event {
	return changesOf(bySide(r.events, r.view.For), causes...)
}

func changesOf(events []adjudicator.Event, causes ...adjudicator.Cause) []adjudicator.Event {
	return lists.Where(events, func(e adjudicator.Event) bool {
		return e.Type == adjudicator.StateChanged && slices.Contains(causes, e.Cause)
	})
}

// Untaken warns of each unit of the reader's that stopped in an objective and left it the enemy's (GH27). That may happen in either sequence.
func Untaken(lang *catalog.Language, v adjudicator.View, events []adjudicator.Event) (items []layout.Item) {
	for n, e := range events {
		isTaken := func(later adjudicator.Event) bool {
			return later.Type == adjudicator.ObjectiveTaken && later.At == e.At && later.Side == e.Side
		}
		if e.Side == v.For && changesOf(events[n:n+1], "takes-none", "takes-none-unsupplied") != nil && !slices.ContainsFunc(events[n:], isTaken) {
			items = append(items, layout.Item{Tone: layout.Warning, Text: gamelog.Line(lang, v.Scenario, e)})
		}
	}
	return lo.Uniq(items)
}

// betweenOperations has what nobody ordered: HQs lost and returned, a new turn, and operations that were passed with no mail.
func (h *headlines) betweenOperations() {
	if h.view.Cup == nil || h.view.Result != nil {
		return
	}
	for _, e := range ofType(h.events, adjudicator.UnitLost) {
		if hq := h.piece(e.Piece); hq.Kind == adjudicator.HQ && hq.Status == adjudicator.Eliminated && h.isReader(e.Side) && h.view.HasUnits(hq.Troops.Formation, adjudicator.OnMap) {
			h.add(layout.Warning, "news:no-hq", "formation", hq.Troops.Formation, "returns", h.view.Own().Operations.Replacements > 0 && e.Turn < h.view.Scenario.Turns-1, "turn", e.Turn+1)
		}
	}
	for _, e := range ofType(h.events, adjudicator.HQReturned) {
		h.add(h.toneFor(e.Side, true), "news:hq-returned", "yours", h.isReader(e.Side), "piece", e.Piece, "at", h.place(e.At))
	}
	if opened := ofType(h.events, adjudicator.Initiative); opened != nil && h.view.Turn > 1 {
		bonus := lo.LastOrEmpty(lists.Where(ofType(h.events, adjudicator.BonusChits), func(e adjudicator.Event) bool { return e.Turn == h.view.Turn }))
		h.add("", "news:new-turn", "turn", h.view.Turn, "last", h.view.Turn == h.view.Scenario.Turns, "twice", bonus.Chits)
	}
	if rested := h.rested(); rested != nil {
		wake := func(f adjudicator.FormationID) string {
			return orders.Switch{Setting: orders.Rest, Unit: orders.Name(f)}.String()
		}
		h.add(layout.Warning, "news:rested", "formations", rested, "orders", lists.Map(rested, wake))
	}
}

// rested are the reader's formations whose operation a standing order has passed.
func (r *Report) rested() (formations []adjudicator.FormationID) {
	var drawn []adjudicator.ChitID
	for _, e := range bySide(r.events, r.view.For) {
		if e.Type == adjudicator.ChitsDrawn {
			drawn = e.Chits
		}
		if e.Type != adjudicator.SatOut || e.Cause != adjudicator.Resting {
			continue
		}
		for _, f := range r.view.Formations {
			if slices.Contains(drawn, f.Chit) && r.view.HasUnits(f.ID, adjudicator.OnMap) && !slices.Contains(formations, f.ID) {
				formations = append(formations, f.ID)
			}
		}
	}
	return formations
}

// isTimely keeps a warning about a unit to the letters that ask for its orders, and those that tell of the trouble.
func (r *Report) isTimely(p adjudicator.Piece, trouble []adjudicator.Event) bool {
	return !r.view.SitsOut(p) || slices.Contains(piecesIn(trouble), p.ID)
}

// upkeep is the small news of supply and reorganizing.
func (r *Report) upkeep() (sentences []phrase.Phrase) {
	if r.view.Cup == nil {
		return nil
	}
	for _, state := range []adjudicator.Cause{"supplied", "interrupted", "no-replacements"} {
		if pieces := lists.Where(piecesIn(r.own(state)), func(id adjudicator.PieceID) bool { return r.piece(id).Status == adjudicator.OnMap }); pieces != nil {
			sentences = append(sentences, phrase.New("news:upkeep", "state", state, "pieces", pieces))
		}
	}
	if spent := bySide(ofType(r.events, adjudicator.Replenished), r.view.For); spent != nil {
		sentences = append(sentences, phrase.New("news:replenished", "pieces", piecesIn(spent)))
	}
	return sentences
}

// idleReasons are those of a reserve that stayed where it was, or of guns that only watched. Every enemy operation brings the same again.
var idleReasons = []adjudicator.ReasonKind{
	adjudicator.ReserveOff, adjudicator.ReserveNoGoal, adjudicator.ReserveNoNearer, adjudicator.ReservePinned, adjudicator.ReserveDisrupted, adjudicator.ReserveNoCommand,
	adjudicator.OverwatchOff,
}

// withFewerReasons leaves to the log what standing orders say over and over. Idle reasons are told once, and only
// with a new Breakthru or a new turn. The orders that would change a decision are offered only in the first turns.
func withFewerReasons(events []adjudicator.Event) (kept []adjudicator.Event) {
	const turnsToLearn = 2
	isFresh, told := ofType(events, adjudicator.BrokeThrough, adjudicator.Initiative) != nil, map[string]bool{}
	for _, e := range events {
		var reasons []adjudicator.Reason
		for _, r := range e.Reasons {
			if key := string(r.Kind) + " " + r.Order; slices.Contains(idleReasons, r.Kind) {
				if !isFresh || told[key] {
					continue
				}
				told[key] = true
			}
			if e.Turn > turnsToLearn {
				r.For = ""
			}
			reasons = append(reasons, r)
		}
		if e.Reasons = reasons; reasons != nil || e.Type != adjudicator.Explained {
			kept = append(kept, e)
		}
	}
	return kept
}
