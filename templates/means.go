package templates

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/templates/gamelog"
	"umpire/templates/letter"
)

// means is what a reader needs for the decision that is wanted, and can't see on the map.
func (w *writer) means() string {
	v := w.View
	cards := w.forceOf(v.For).Cards
	switch answers := w.Ask().Kind == adjudicator.ForAnswer; {
	case !w.showsPosition():
		return ""
	case w.HasRounds():
		return w.lang.Word("piece:means", "sentences", w.roundMeans())
	case answers && cards != nil:
		return w.lang.Word("forces:hand", "hand", cards.Hand)
	case w.isPreview() && cards != nil:
		return w.lang.Word("letter:unspent", "points", cards.Points)
	case answers, w.isPreview():
		return ""
	}
	var sentences []phrase.Phrase
	if spendable := gamelog.Means(w.lang, *v); spendable != "" {
		sentences = append(sentences, phrase.Text(spendable))
	}
	if cards != nil && cards.PointsPerValue > 0 {
		sentences = append(sentences, phrase.New("forces:card-value", "points", cards.PointsPerValue))
	}
	sentences = append(sentences, w.allowances()...)
	sentences = append(sentences, w.formationsToAct()...)
	return w.lang.Word("piece:means", "sentences", slices.Concat(sentences, w.readiness(), w.obligations()))
}

// allowances says how far each kind of the reader's pieces may go, which no counter shows.
func (w *writer) allowances() []phrase.Phrase {
	limited := lists.Where(piecesOf(*w.View, w.View.For, adjudicator.OnMap), func(p adjudicator.Piece) bool { return p.Troops == nil && p.Allowance > 0 })
	if limited == nil {
		return nil
	}
	kinds := lists.Map(limited, func(p adjudicator.Piece) string {
		return w.lang.Word("forces:allowance", "kind", p.Kind, "points", p.Allowance)
	})
	return []phrase.Phrase{phrase.New("forces:allowances", "kinds", lo.Uniq(kinds))}
}

// formationsToAct names those to choose from, where a side can't activate them all, and any that it has chosen.
func (w *writer) formationsToAct() (sentences []phrase.Phrase) {
	operations := w.forceOf(w.View.For).Operations
	if operations == nil || operations.Activations == 0 {
		return nil
	}
	onMap := map[adjudicator.FormationID]bool{}
	for _, p := range piecesOf(*w.View, w.View.For, adjudicator.OnMap) {
		if p.Troops != nil {
			onMap[p.Troops.Formation] = true
		}
	}
	var all, activated []adjudicator.FormationID
	for _, f := range lists.Where(w.View.Formations, func(f adjudicator.Formation) bool { return onMap[f.ID] }) {
		if all = append(all, f.ID); f.Activated {
			activated = append(activated, f.ID)
		}
	}
	sentences = append(sentences, phrase.New("forces:choose-from", "formations", all))
	if activated != nil {
		sentences = append(sentences, phrase.New("forces:activated", "formations", activated))
	}
	return sentences
}

// readiness names the pieces that can do less than usual. In the midst of a turn it says what each has left.
func (w *writer) readiness() (sentences []phrase.Phrase) {
	var moved, uncommanded, unarmed, points, rooted, static, defensive, reorganizing []phrase.Phrase
	midTurn := w.Topic == letter.Paused || w.View.Phase == adjudicator.Exploitation
	for _, p := range w.piecesToOrder() {
		name := phrase.Text(string(p.ID))
		if p.Troops == nil || p.Troops.Readiness == nil {
			if p.Is(adjudicator.Moved) {
				moved = append(moved, name)
			}
			continue
		}
		ready := p.Troops.Readiness
		if !ready.InCommand {
			uncommanded = append(uncommanded, name)
		}
		if p.Kind.IsArtillery() && !ready.Ammo {
			unarmed = append(unarmed, name)
		}
		switch t := p.Troops; {
		case t.IsStatic && t.OnlyDefends:
			rooted = append(rooted, name)
		case t.IsStatic:
			static = append(static, name)
		case t.OnlyDefends:
			defensive = append(defensive, name)
		}
		if ready.Reorganizing {
			reorganizing = append(reorganizing, name)
		}
		if midTurn && ready.Points > 0 {
			points = append(points, phrase.New("forces:piece-points", "piece", p.ID, "points", adjudicator.SpellPoints(ready.Points)))
		}
	}
	add := func(pieces []phrase.Phrase, sentence phrase.Phrase) {
		if pieces != nil {
			sentences = append(sentences, sentence)
		}
	}
	add(moved, phrase.New("forces:has-moved", "pieces", moved))
	add(points, phrase.New("forces:points-left", "pieces", points))
	add(uncommanded, phrase.New("forces:no-command", "pieces", uncommanded))
	add(unarmed, phrase.New("forces:no-ammunition", "pieces", unarmed))
	add(rooted, phrase.New("forces:limited", "static", true, "defends", true, "pieces", rooted))
	add(static, phrase.New("forces:limited", "static", true, "defends", false, "pieces", static))
	add(defensive, phrase.New("forces:limited", "static", false, "defends", true, "pieces", defensive))
	add(reorganizing, phrase.New("forces:reorganizing", "pieces", reorganizing))
	return sentences
}

// hand is the reader's cards, as sentences list them.
func (w *writer) hand() string {
	cards := w.forceOf(w.View.For).Cards
	if cards == nil || w.isPreview() || w.HasRounds() {
		return ""
	}
	return w.lang.Word("forces:cards", "hand", cards.Hand)
}
