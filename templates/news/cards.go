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

// hasCard is false for a strike that is only summed up.
func (t teller) hasCard(f fight) bool {
	return f.Fight != nil || t.detail != WithTotals && t.fates(f) != nil || t.detail == WithReasons && f.Reasons != nil
}

// card says who won, what became of those in the fight, and then the arithmetic.
func (t teller) card(f fight) layout.Block {
	card := t.verdict(f)
	for _, line := range t.arithmetic(f.Event) {
		card.Items = append(card.Items, layout.Item{Text: t.lang.Say(line)})
	}
	if reasons := t.reasons(f.Event); reasons != nil {
		card.Items = append(card.Items, layout.Item{Strong: true, Text: t.lang.Word("news:sentences", "sentences", reasons)})
	}
	return card
}

// verdict is a card as far as the fates.
func (t teller) verdict(f fight) layout.Block {
	if withstood := ofType(f.results, adjudicator.Withstood); withstood != nil {
		return t.walls(f, withstood[0])
	}
	card := layout.Block{Kind: layout.Card, Text: t.lang.Say(t.outcome(f))}
	fates := t.fates(f)
	if f.Fight != nil || fates != nil {
		card.Tone = t.toneFor(f.Side, f.Fight == nil || f.Carried)
	}
	if card.Tone == layout.Good && bySide(ofType(f.results, adjudicator.PieceLost, adjudicator.UnitLost), t.view.For) != nil {
		// It is no good news, and a place is not held by a unit that is gone.
		card.Tone, card.Text = layout.Warning, t.lang.Say(t.plainOutcome(f))
	}
	if fates != nil {
		card.Items = append(card.Items, layout.Item{Strong: true, Text: t.lang.Word("news:sentences", "sentences", fates)})
	}
	return card
}

func (r *Report) outcome(f fight) phrase.Phrase {
	at := r.place(f.At)
	switch {
	case f.Fight == nil:
		return phrase.New("news:strike", "who", r.who(f.Side), "at", at)
	case r.isReader(f.Side):
		return phrase.New("news:own-attack", "won", f.Carried, "at", at)
	case r.view.For == adjudicator.Umpire:
		return r.plainOutcome(f)
	}
	return phrase.New("news:own-defence", "held", !f.Carried, "at", at)
}

func (r *Report) plainOutcome(f fight) phrase.Phrase {
	return phrase.New("news:attack", "who", r.who(f.Side), "won", f.Fight != nil && f.Carried, "at", r.place(f.At))
}

// fates has a sentence for the pieces that fared alike, the reader's first.
func (t teller) fates(f fight) []phrase.Phrase {
	var own, others []phrase.Phrase
	for _, alike := range lo.PartitionBy(lo.Compact(piecesIn(f.results)), f.fateOf) {
		its := f.fateOf(alike[0])
		// The map shows how the enemy stands now.
		if its.parts(1) == nil || t.detail == WithTotals && !t.isReader(its.side) && !t.isReader(f.Side) && !its.eliminated {
			continue
		}
		sentence := phrase.New("news:fate", "yours", t.isReader(its.side), "pieces", alike, "parts", its.parts(len(alike)))
		if t.isReader(its.side) {
			own = append(own, sentence)
		} else {
			others = append(others, sentence)
		}
	}
	if ofType(f.results, adjudicator.BrokeThrough) != nil {
		others = append(others, phrase.New("news:breakthru"))
	}
	return append(own, others...)
}

func (f fate) parts(pieces int) (parts []phrase.Phrase) {
	add := func(holds bool, part phrase.Phrase) {
		if holds {
			parts = append(parts, part)
		}
	}
	add(f.eliminated, phrase.New("news:eliminated", "count", pieces, "trapped", f.trapped))
	add(f.weakened, phrase.New("news:weakened", "count", pieces, "strength", f.strength))
	add(f.levels != 0, phrase.New("news:morale", "rose", f.levels > 0, "morale", morale(f.morale)))
	add(f.disrupted, phrase.New("news:disrupted", "count", pieces))
	add(f.stayed && f.retreatedTo == "", phrase.New("news:stayed"))
	add(f.stoodFast, phrase.New("news:stood-fast"))
	add(f.retreatedTo != "", phrase.New("news:retreated", "to", f.retreatedTo))
	add(f.advancedTo != "", phrase.New("news:advanced", "to", f.advancedTo))
	return parts
}

// arithmetic is the log's, without the rule for each step and the steps that change nothing.
func (t teller) arithmetic(e adjudicator.Event) []phrase.Phrase {
	if t.detail == WithTotals {
		return []phrase.Phrase{totals(e)}
	}
	if e.Fight == nil {
		return []phrase.Phrase{phrase.New("news:fire", "guns", e.Others, "air", e.Detail != "", "fire", e.Fire), roll(e)}
	}
	lines := []phrase.Phrase{phrase.New("news:sums", "attack", sum(e.Attackers, e.Attack), "defence", sum(e.Defenders, e.Defence))}
	if e.Throw != nil {
		return append(lines, roll(e))
	}
	if laid := gamelog.Laid(e.Fight); !laid.IsZero() {
		return append(lines, phrase.New("log:cited", "clause", laid, "rule", e.Rule))
	}
	return append(lines, phrase.New("news:cards", "attack", e.Attackers.Cards, "defence", e.Defenders.Cards, "laid", t.view.Round != nil, "rule", e.Rule))
}

func totals(e adjudicator.Event) phrase.Phrase {
	if e.Throw == nil {
		return phrase.New("news:totals", "attack", e.Attack, "defence", e.Defence, "rule", e.Rule)
	}
	return phrase.New("news:rolled-totals", "attack", e.Attack, "defence", e.Defence, "roll", e.Roll, "plus", e.Total-e.Roll, "total", e.Total, "rule", e.Rule)
}

func roll(e adjudicator.Event) phrase.Phrase {
	return phrase.New("news:roll", "roll", e.Roll, "steps", steps(e.Throw.Modifiers), "total", e.Total, "rule", e.Rule)
}

func sum(t adjudicator.Tally, total int) phrase.Phrase {
	if t.Veiled {
		return phrase.New("news:veiled", "units", lists.Map(t.Terms, func(term adjudicator.Term) adjudicator.PieceID { return term.Piece }), "total", total)
	}
	terms := lists.Map(t.Terms, func(term adjudicator.Term) phrase.Phrase {
		return phrase.New("news:term", "piece", term.Piece, "strength", term.Strength, "steps", steps(term.Modifiers), "bracketed", len(t.Terms) > 1 && len(term.Modifiers) > 0)
	})
	var cards []phrase.Phrase
	if t.FromCards != nil {
		cards = steps([]adjudicator.Modifier{*t.FromCards})
	}
	isPlain := len(t.Terms) == 1 && len(t.Terms[0].Modifiers) == 0 && cards == nil
	return phrase.New("news:sum", "terms", terms, "cards", cards, "plain", isPlain, "total", total)
}

func steps(modifiers []adjudicator.Modifier) []phrase.Phrase {
	modifiers = slices.DeleteFunc(slices.Clone(modifiers), func(m adjudicator.Modifier) bool { return m.Times == 0 && m.Plus == 0 })
	return lists.Map(modifiers, func(m adjudicator.Modifier) phrase.Phrase {
		cause := phrase.New("code:cause", "code", m.Cause)
		if m.Versus != [2]int{} {
			cause = phrase.New("news:compared", "code", m.Cause)
		}
		return phrase.New("news:step", "times", m.Times, "plus", m.Plus, "cause", cause)
	})
}
