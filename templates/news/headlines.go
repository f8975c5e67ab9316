package news

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
)

type headlines struct {
	*Report
	items []layout.Item
}

// Headlines are all that is big, a line each: what each side did, what was lost and
// taken, who has come, and which of the reader's units need looking after.
func (r *Report) Headlines() []layout.Item {
	h := &headlines{Report: r}
	own, others := lo.FilterReject(r.view.Scenario.Sides, func(s adjudicator.Side, _ int) bool { return r.isReader(s.ID) })
	for _, write := range []func(adjudicator.SideID){h.deeds, h.actions, h.losses, h.ground, h.newcomers} {
		for _, side := range append(others, own...) {
			write(side.ID)
		}
	}
	h.deal()
	h.betweenOperations()
	h.items = append(h.items, Untaken(r.lang, r.view, r.events)...)
	if stopped := len(bySide(ofType(r.events, adjudicator.Stopped), r.view.For)); stopped > 0 {
		h.add(layout.Warning, "news:fell-short", "count", stopped, "skipped", r.view.Round != nil)
	}
	if r.view.Result == nil {
		h.dangers()
	}
	return h.items
}

func (h *headlines) add(tone layout.Tone, id phrase.ID, pairs ...any) {
	h.items = append(h.items, layout.Item{Tone: tone, Text: h.lang.Word(id, pairs...)})
}

func (h *headlines) deeds(side adjudicator.SideID) {
	own := bySide(h.events, side)
	attacks := ofType(own, adjudicator.Combat, adjudicator.Battle)
	won := lo.CountBy(attacks, func(e adjudicator.Event) bool { return e.Carried })
	moved, strikes := len(piecesIn(bySide(ofType(h.loose, adjudicator.PieceMoved, adjudicator.Marched), side))), len(ofType(own, adjudicator.Strike))
	var deeds []phrase.Phrase
	if spent := h.spending(side); !spent.IsZero() {
		deeds = append(deeds, spent)
	}
	if moved > 0 {
		deeds = append(deeds, phrase.New("news:moved", "count", moved, "seen", h.view.Scenario.Fog && !h.isReader(side)))
	}
	if strikes > 0 {
		deeds = append(deeds, phrase.New("news:struck", "count", strikes))
	}
	if made := len(attacks) + h.stoppedByFire(side); made > 0 {
		deeds = append(deeds, phrase.New("news:attacked", "made", made, "won", won))
	}
	// Without fog an operation that was passed with no mail is logged as a pass too, and its owner has a line of its own for that.
	if deeds != nil || ofType(own, adjudicator.Passed) != nil && (h.view.Scenario.Fog || ofType(own, adjudicator.SatOut) == nil) {
		h.add("", "news:deeds", "who", h.who(side), "deeds", deeds)
	}
}

func (h *headlines) losses(side adjudicator.SideID) {
	if lost := bySide(ofType(h.events, adjudicator.PieceLost, adjudicator.UnitLost), side); lost != nil {
		h.add(h.toneFor(side, false), "news:lost", "who", h.who(side), "pieces", piecesIn(lost))
	}
}

// ground gives an objective that changed hands twice to the side that took it last.
func (h *headlines) ground(side adjudicator.SideID) {
	taken := bySide(lastOfEach(ofType(h.events, adjudicator.ObjectiveTaken)), side)
	if taken != nil {
		h.add(h.toneFor(side, true), "news:took", "who", h.who(side), "points", lo.SumBy(taken, func(e adjudicator.Event) int { return e.Points }),
			"places", lists.Map(taken, func(e adjudicator.Event) string { return h.place(e.At) }))
	}
}

// newcomers have arrived or, under fog, been sighted. One that was in sight when the news began is not new.
func (h *headlines) newcomers(side adjudicator.SideID) {
	var ids, known []adjudicator.PieceID
	// Those that are in sight at the set-up are no news.
	began := max(0, slices.IndexFunc(h.events, gamelog.IsHeading))
	if len(h.events) > 0 && h.events[began].Turn == 1 && h.events[began].Detail == string(adjudicator.TurnOpening) {
		began += max(0, slices.IndexFunc(h.events[began+1:], gamelog.IsHeading)+1)
	}
	for _, e := range h.events[began:] {
		switch e.Type {
		case adjudicator.Arrived:
			ids = append(ids, e.Piece)
		case adjudicator.Sighted:
			ids = append(ids, lo.Without(e.Others, known...)...)
		case adjudicator.LostSight:
			known = append(known, e.Others...)
		}
	}
	pieces := lists.Where(lists.Map(lo.Union(ids, h.appeared), h.piece), func(p adjudicator.Piece) bool { return p.Side == side && p.Status != adjudicator.Eliminated })
	switch {
	case pieces == nil:
	case h.isReader(side):
		h.add(layout.Good, "news:reinforced", "pieces", h.bodiesOf(pieces))
	case h.view.Scenario.Fog && h.view.For != adjudicator.Umpire:
		h.add(layout.Warning, "news:sighted", "pieces", h.bodiesOf(pieces))
	default:
		h.add(layout.Warning, "news:arrived", "side", h.view.Scenario.SideName(side), "pieces", h.bodiesOf(pieces))
	}
}

// bodiesOf says where pieces are. Three or more of one formation go by its name.
func (r *Report) bodiesOf(pieces []adjudicator.Piece) (bodies []phrase.Phrase) {
	const fewest = 3
	for _, f := range r.view.Formations {
		members, others := lo.FilterReject(pieces, func(p adjudicator.Piece, _ int) bool { return p.Troops != nil && p.Troops.Formation == f.ID })
		if len(members) >= fewest {
			bodies, pieces = append(bodies, phrase.New("news:body", "formation", f.ID, "name", f.Name, "count", len(members), "at", members[0].At)), others
		}
	}
	return append(bodies, lists.Map(pieces, pieceAt)...)
}

func (h *headlines) dangers() {
	var cutOff, frail []adjudicator.PieceID
	lostSupply, shaken := h.own("unsupplied"), ofType(h.events, adjudicator.Checked, adjudicator.MoraleChanged)
	for _, p := range h.view.Pieces {
		if !h.isReader(p.Side) || p.Status != adjudicator.OnMap {
			continue
		}
		if t := p.Troops; t != nil && t.Readiness != nil && !t.Readiness.Supplied && h.isTimely(p, lostSupply) {
			cutOff = append(cutOff, p.ID)
		}
		if isFrail(p) && !h.isWalledIn(p) && h.isNearEnemy(p) && h.isTimely(p, shaken) {
			frail = append(frail, p.ID)
		}
	}
	if cutOff != nil {
		h.add(layout.Warning, "news:cut-off", "pieces", cutOff)
	}
	if frail != nil {
		h.add(layout.Warning, "news:in-danger", "pieces", frail)
	}
}

// isFrail is for a unit that one lost fight may well eliminate.
func isFrail(p adjudicator.Piece) bool {
	return p.Is(adjudicator.Weakened) || p.Troops != nil && (p.Troops.Morale == adjudicator.BrokenMorale || p.Troops.Morale == adjudicator.Cadre)
}

func (r *Report) isNearEnemy(p adjudicator.Piece) bool {
	const near = 2
	return slices.ContainsFunc(r.view.Pieces, func(enemy adjudicator.Piece) bool {
		return enemy.Side != p.Side && enemy.Status == adjudicator.OnMap && enemy.Kind != adjudicator.Commander &&
			r.view.Scenario.Board.Distance(p.At, enemy.At) <= near
	})
}
