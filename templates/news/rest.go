package news

import (
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
)

// rest sums up the small news in a paragraph, which may be empty.
func (t teller) rest() string {
	var sentences []phrase.Phrase
	var harmless []adjudicator.Place
	for _, f := range t.fights {
		switch fates := t.fates(f); {
		case t.hasCard(f):
		case fates == nil:
			harmless = append(harmless, f.At)
		default:
			sentences = append(sentences, phrase.New("news:under-fire", "at", f.At, "fates", fates))
		}
	}
	if harmless != nil && t.detail != WithTotals {
		sentences = append(sentences, phrase.New("news:harmless", "places", lo.Uniq(harmless)))
	}
	if spending := t.spending(); !spending.IsZero() {
		sentences = append(sentences, spending)
	}
	if passed := lo.CountBy(ofType(t.events, adjudicator.Checked), func(e adjudicator.Event) bool { return e.Count == 0 }); passed > 0 {
		sentences = append(sentences, phrase.New("news:passed-checks", "count", passed))
	}
	if t.detail != WithTotals {
		sentences = append(sentences, t.moraleAway()...)
		sentences = append(sentences, t.upkeep()...)
		for _, e := range lastOfEach(ofType(t.loose, adjudicator.QualityChanged)) {
			sentences = append(sentences, phrase.New("news:quality", "formation", e.Formation, "rose", e.Count > 0, "quality", e.Points))
		}
		if gone := t.outOfSight(); gone != nil {
			sentences = append(sentences, phrase.New("news:out-of-sight", "pieces", t.bodiesOf(gone)))
		}
	}
	return t.lang.Word("news:sentences", "sentences", sentences)
}

// moraleAway says which of the reader's units rose or fell outside the fights.
func (r *Report) moraleAway() (sentences []phrase.Phrase) {
	var rose, fell []adjudicator.Event
	for _, e := range bySide(r.loose, r.view.For) {
		switch {
		case r.piece(e.Piece).Status != adjudicator.OnMap:
		case e.Type == adjudicator.MoraleChanged && e.Count > 0:
			rose = append(rose, e)
		case e.Type == adjudicator.MoraleChanged, e.Type == adjudicator.Checked && e.Count > 0:
			fell = append(fell, e)
		}
	}
	if fell != nil {
		sentences = append(sentences, phrase.New("news:morale-fell", "pieces", piecesIn(fell)))
	}
	if rose != nil {
		sentences = append(sentences, phrase.New("news:morale-rose", "pieces", piecesIn(rose)))
	}
	return sentences
}

func (r *Report) outOfSight() []adjudicator.Piece {
	ids := lo.FlatMap(ofType(r.events, adjudicator.LostSight), func(e adjudicator.Event, _ int) []adjudicator.PieceID { return e.Others })
	return lists.Where(lists.Map(lo.Uniq(ids), r.piece), func(p adjudicator.Piece) bool { return p.Status == adjudicator.LastSeen })
}
