package templates

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
)

// writeRoster lists a side's pieces, as far as the reader knows them.
func (w *writer) writeRoster(side adjudicator.SideID) {
	if !w.showsBoard() {
		return
	}
	w.writeFormations(side)
	table := layout.Header(w.lang.Word("forces:unit-columns"))
	for _, p := range piecesOf(*w.View, side, adjudicator.OnMap) {
		if p.Troops == nil {
			moves := w.lang.Word("forces:moves", "moved", p.Is(adjudicator.Moved), "allowance", p.Allowance, "free", w.HasRounds() && p.Allowance == 0 && !p.Is(adjudicator.Rooted))
			table.Rows = append(table.Rows, []string{pieceName(p), string(p.At), gamelog.Facing(w.lang, p), w.typeOf(p), moves})
		}
	}
	if len(table.Rows) > 1 {
		w.Add(table)
	}
	w.writeAbsent(side, adjudicator.LastSeen, "forces:last-seen")
	w.writeAbsent(side, adjudicator.Coming, "forces:to-come")
	w.writeAbsent(side, adjudicator.Eliminated, "forces:eliminated")
	w.writeTranslatedNames(side)
}

// writeTranslatedNames gives a reader of another language the names that the ids, which are never translated, may not tell them.
func (w *writer) writeTranslatedNames(side adjudicator.SideID) {
	var names []phrase.Phrase
	for _, p := range w.View.Pieces {
		if p.Side == side && p.Status != adjudicator.Eliminated && p.Name != "" && p.Name != pieceName(p) {
			names = append(names, phrase.New("translation:piece-name", "piece", p.ID, "name", p.Name))
		}
	}
	if len(names) > 0 && cmp.Or(w.Letter.Language, phrasebook.English) != phrasebook.English {
		w.say(layout.Note, "translation:piece-names", "names", names)
	}
}

// typeOf adds the army of a piece whose side has several decks, unless it is of the first.
func (w *writer) typeOf(p adjudicator.Piece) string {
	kind := gamelog.PieceType(w.lang, p)
	if p.Army == "" || p.Army == w.View.Scenario.ArmiesOf(p.Side)[0].ID {
		return kind
	}
	return w.lang.Word("forces:of-army", "army", gamelog.ArmyName(w.View.Scenario, p.Side, p.Army), "type", kind)
}

func piecesOf(v adjudicator.View, side adjudicator.SideID, status adjudicator.Status) []adjudicator.Piece {
	return slices.DeleteFunc(slices.Clone(v.Pieces), func(p adjudicator.Piece) bool { return p.Side != side || p.Status != status })
}

func (w *writer) writeFormations(side adjudicator.SideID) {
	var unseen []phrase.Phrase
	pieces := piecesOf(*w.View, side, adjudicator.OnMap)
	acting, others := lo.FilterReject(w.View.Formations, func(f adjudicator.Formation, _ int) bool { return w.HasChits() && f.Activated })
	for _, f := range append(acting, others...) {
		if f.Side != side {
			continue
		}
		table := layout.Header(w.lang.Word("forces:troop-columns"))
		for _, p := range pieces {
			if p.Troops != nil && p.Troops.Formation == f.ID {
				table.Rows = append(table.Rows, []string{pieceName(p), string(p.At), gamelog.PieceType(w.lang, p), gamelog.PieceState(w.lang, p)})
			}
		}
		if len(table.Rows) == 1 {
			unseen = append(unseen, phrase.New("forces:quality", "formation", f.ID, "quality", f.Quality))
			continue
		}
		w.say(layout.Paragraph, "forces:formation", "formation", f.ID, "name", f.Name, "quality", f.Quality, "disrupted", f.Disrupted != nil && *f.Disrupted, "chit", w.turnOf(f))
		w.Add(table)
	}
	if len(unseen) > 0 {
		w.say(layout.Note, "forces:unseen", "formations", unseen)
	}
}

// writeAbsent lists some of the pieces that are not to be seen on the map.
func (w *writer) writeAbsent(side adjudicator.SideID, status adjudicator.Status, sentence phrase.ID) {
	var pieces []phrase.Phrase
	for _, p := range piecesOf(*w.View, side, status) {
		pieces = append(pieces, phrase.New("forces:absent", "status", status, "piece", p.ID, "type", w.typeOf(p), "at", p.At, "turn", p.Arrives))
	}
	if len(pieces) > 0 {
		w.say(layout.Note, sentence, "pieces", pieces)
	}
}

// pieceName gives the full name where typing it would also name the id, and the
// id otherwise, since that is what the counter shows.
func pieceName(p adjudicator.Piece) string {
	if orders.Key(p.Name) == orders.Key(string(p.ID)) {
		return p.Name
	}
	return string(p.ID)
}
