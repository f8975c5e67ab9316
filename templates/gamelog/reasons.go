package gamelog

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/catalog"
)

// Reasons says what the reader's standing orders decided in a fight or a strike,
// and then how to change that, in whole sentences. Line leaves these out. What
// they decided outside any fight is an adjudicator.Explained event, which Line words.
func Reasons(lang *catalog.Language, v adjudicator.View, e adjudicator.Event) []string {
	if e.Type == adjudicator.Explained {
		return nil
	}
	e.Reasons = lists.Where(e.Reasons, func(r adjudicator.Reason) bool { return r.Side == v.For || v.For == adjudicator.Umpire })
	if own := v.Own(); v.Round != nil && own != nil {
		// An order that is offered must be one that can be sent now, so it keeps only cards that are still held.
		for n := range e.Reasons {
			r := &e.Reasons[n]
			r.Keep = lists.Where(r.Keep, func(c orders.Card) bool { return e.Turn == v.Turn && slices.Contains(own.Cards.Hand, c) })
		}
	}
	return lists.Map(sentences(v.Scenario, e), lang.Say)
}

// Why is Reasons as one line of a log, for an event that is as its reader may see it. Most have none.
func Why(lang *catalog.Language, s *adjudicator.Scenario, e adjudicator.Event) string {
	if len(e.Reasons) == 0 || e.Type == adjudicator.Explained {
		return ""
	}
	return lang.Word("reason:together", "sentences", sentences(s, e))
}

// sentences has one for each reason, and a last with the orders that would change them.
func sentences(s *adjudicator.Scenario, e adjudicator.Event) (all []phrase.Phrase) {
	const mostChanges = 4
	var changes []phrase.Phrase
	var seen []change
	for _, r := range e.Reasons {
		endedAttack := r.Enemy != "" && e.Type == adjudicator.Explained && s.HasRounds()
		if endedAttack {
			r.Hidden = 0 // No guess came into it, so none is offered in its place.
		}
		if s.HasRounds() && (len(r.Played) > 0 || len(r.Unplayed) > 0) {
			all = append(all, numberedFact(r, endedAttack))
		} else {
			all = append(all, fact(r))
		}
		if c := (change{changeOf[r.Kind], r.For}); c.code != "" && c.name != "" && len(seen) < mostChanges && !slices.Contains(seen, c) {
			seen, changes = append(seen, c), append(changes, c.phrases(r)...)
		}
	}
	if len(changes) == 0 {
		return all
	}
	return append(all, phrase.New("reason:changes", "orders", changes))
}

func fact(r adjudicator.Reason) phrase.Phrase {
	const mostNamed = 4
	pieces, others := r.Pieces, 0
	if len(pieces) > mostNamed {
		pieces, others = pieces[:mostNamed-1], len(pieces)-mostNamed+1
	}
	return phrase.New("reason:fact", "kind", r.Kind, "order", r.Order, "pieces", phrase.New("reason:pieces", "pieces", pieces, "others", others),
		"attack", r.Attack, "defence", r.Defence, "hidden", r.Hidden, "reckoned", r.Reckoned,
		"played", r.Played, "unplayed", r.Unplayed, "count", r.Count, "enemy", r.Enemy, "at", r.At)
}

// numberedFact is for a reason that names cards by their numbers. The last that it played is the one that fired, if any did.
func numberedFact(r adjudicator.Reason, endedAttack bool) phrase.Phrase {
	laid, fired := r.Played, []orders.Card(nil)
	if last := len(laid) - 1; r.Enemy != "" && last >= 0 {
		laid, fired = laid[:last], laid[last:]
	}
	return phrase.New("reason:numbered", "kind", r.Kind, "order", r.Order, "attack", r.Attack, "defence", r.Defence, "hidden", r.Hidden, "reckoned", r.Reckoned,
		"laid", numbered(laid), "fired", numbered(fired), "unplayed", numbered(r.Unplayed), "enemy", r.Enemy, "ended", endedAttack)
}
