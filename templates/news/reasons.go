package news

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/gamelog"
)

// reasons are the sentences of a fight's card on the reader's standing orders.
func (t teller) reasons(e adjudicator.Event) (sentences []string) {
	if t.detail != WithReasons {
		e.Reasons = wrongGuesses(e)
	}
	for _, sentence := range gamelog.Reasons(t.lang, t.view, e) {
		if !t.said[sentence] {
			t.said[sentence], sentences = true, append(sentences, sentence)
		}
	}
	return sentences
}

// wrongGuesses are the reasons of a defence that was thought to be enough, and lost.
func wrongGuesses(e adjudicator.Event) []adjudicator.Reason {
	return lists.Where(e.Reasons, func(r adjudicator.Reason) bool {
		return e.Fight != nil && e.Carried && (r.Kind == adjudicator.CardsNeedless || r.Kind == adjudicator.CardsMatched)
	})
}

// spending sums up the reasons that the cards leave out. It says nothing if there are none.
func (t teller) spending() phrase.Phrase {
	untold := 0
	var reasons []adjudicator.Reason
	for _, e := range t.events {
		reasons, untold = append(reasons, e.Reasons...), untold+len(e.Reasons)-len(wrongGuesses(e))
	}
	if t.detail == WithReasons || untold == 0 {
		return phrase.Phrase{}
	}
	of := func(kinds ...adjudicator.ReasonKind) []adjudicator.Reason {
		return lists.Where(reasons, func(r adjudicator.Reason) bool { return slices.Contains(kinds, r.Kind) })
	}
	var spent []phrase.Phrase
	if cards := lo.FlatMap(reasons, func(r adjudicator.Reason, _ int) []orders.Card { return r.Played }); len(cards) > 0 {
		spent = append(spent, phrase.New("news:spent-cards", "cards", cards, "numbered", t.view.Round != nil))
	}
	if flown := of(adjudicator.AirFlew); flown != nil {
		spent = append(spent, phrase.New("news:spent-air", "count", len(flown)))
	}
	if rallies := of(adjudicator.RecoverUsed); rallies != nil {
		spent = append(spent, phrase.New("news:spent-capability", "count", len(rallies)))
	}
	if fired := of(adjudicator.SupportFired, adjudicator.OverwatchFired); fired != nil {
		spent = append(spent, phrase.New("news:spent-fire", "pieces", lo.Uniq(lo.FlatMap(fired, func(r adjudicator.Reason, _ int) []adjudicator.PieceID { return r.Pieces }))))
	}
	return phrase.New("news:spending", "spent", spent)
}
