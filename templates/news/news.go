// Package news picks out of a log what matters to one reader, and words it: a few
// headlines, a card for each fight, and the rest in sum. It is given that reader's view
// and events, and so can tell nothing else.
package news

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
)

// A Report is the news of a game that has a board.
type Report struct {
	lang     *catalog.Language
	view     adjudicator.View
	events   []adjudicator.Event
	appeared []adjudicator.PieceID
	fights   []fight
	// loose are the events that are no part of a fight.
	loose []adjudicator.Event
}

// Of reads some events, the view that they led to, and the pieces that it has newly in sight.
func Of(lang *catalog.Language, v adjudicator.View, events []adjudicator.Event, appeared []adjudicator.PieceID) *Report {
	if v.Cup != nil {
		events = withFewerReasons(events)
	}
	r := &Report{lang: lang, view: v, events: events, appeared: appeared}
	r.fights, r.loose = fightsIn(events)
	return r
}

func ofType(events []adjudicator.Event, types ...adjudicator.EventType) []adjudicator.Event {
	return lists.Where(events, func(e adjudicator.Event) bool { return slices.Contains(types, e.Type) })
}

func bySide(events []adjudicator.Event, side adjudicator.SideID) []adjudicator.Event {
	return lists.Where(events, func(e adjudicator.Event) bool { return e.Side == side })
}

// lastOfEach keeps only the last event of each place or formation.
func lastOfEach(events []adjudicator.Event) (last []adjudicator.Event) {
	for n, e := range events {
		if !slices.ContainsFunc(events[n+1:], func(later adjudicator.Event) bool { return later.At == e.At && later.Formation == e.Formation }) {
			last = append(last, e)
		}
	}
	return last
}

// piecesIn names each piece once.
func piecesIn(events []adjudicator.Event) []adjudicator.PieceID {
	return lo.Uniq(lists.Map(events, func(e adjudicator.Event) adjudicator.PieceID { return e.Piece }))
}

// piece is the zero Piece for one that the reader knows nothing of.
func (r *Report) piece(id adjudicator.PieceID) adjudicator.Piece {
	p, _ := lo.Find(r.view.Pieces, func(p adjudicator.Piece) bool { return p.ID == id })
	return p
}

func (r *Report) isReader(side adjudicator.SideID) bool {
	return side == r.view.For && side != adjudicator.Umpire
}

// toneFor is that of something which went well, or badly, for a side.
func (r *Report) toneFor(side adjudicator.SideID, wentWell bool) layout.Tone {
	switch {
	case r.view.For == adjudicator.Umpire:
		return ""
	case r.isReader(side) == wentWell:
		return layout.Good
	}
	return layout.Bad
}

// who starts a sentence about a side.
func (r *Report) who(side adjudicator.SideID) phrase.Phrase {
	return phrase.New("news:who", "you", r.isReader(side), "side", r.view.Scenario.SideName(side))
}

func (r *Report) place(at adjudicator.Place) string {
	return gamelog.Place(r.lang, r.view.Scenario, at)
}

func pieceAt(p adjudicator.Piece) phrase.Phrase {
	return phrase.New("log:piece-at", "piece", p.ID, "at", p.At)
}

func morale(m adjudicator.Morale) phrase.Phrase { return phrase.New("code:morale", "code", m) }
