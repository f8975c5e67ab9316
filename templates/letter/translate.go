package letter

import (
	"cmp"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrasebook"
)

// A Source is the scenario whose names a part of a letter has. It is kept only until the
// letter is Translated and frozen, so that no stored letter holds other languages' texts.
type Source = *adjudicator.Scenario

// Translated gives the letter with its scenarios' names, briefings and lessons in its Language.
// It changes nothing that l points to, as the same letter may go to other readers.
func (l Letter) Translated() Letter {
	var source Source
	if l.Game != nil {
		source = l.Game.Source
	}
	if l.View != nil {
		source, l.View = cmp.Or(source, l.View.Scenario), new(l.View.In(l.Language))
	}
	l.About = l.About.in(l.Language, l.Topic, source)
	l.Notes = lists.Map(l.Notes, func(n Note) Note { return Note{n.Topic, n.About.in(l.Language, n.Topic, source)} })
	if source != nil {
		l.translatePlay(source.Translator(l.Language))
	}
	return l
}

func (l *Letter) translatePlay(t adjudicator.Translator) {
	l.Speaker = t.Side(l.Speaker)
	if l.View != nil {
		l.Lesson = t.Lesson(l.View.For, l.Lesson)
	}
	l.Game = edited(l.Game, func(g *Game) { g.Name = t.Title(g.Name) })
	l.Guide = edited(l.Guide, func(g *adjudicator.Guide) { *g = t.Guide(*g) })
	l.Queued = edited(l.Queued, func(q *Queued) { q.Refusals = t.Refusals(q.Refusals) })
	l.Answer = edited(l.Answer, func(a *Answer) {
		a.Refusals, a.Unread, a.Hint = t.Refusals(a.Refusals), t.Refusals(a.Unread), t.Phrase(a.Hint)
	})
	l.Overlays = lists.Map(l.Overlays, func(o adjudicator.Overlay) adjudicator.Overlay {
		o.Key = t.Phrase(o.Key)
		return o
	})
}

// in takes the letter's source for an About that has none of its own.
func (a About) in(language phrasebook.Language, topic Topic, source Source) About {
	a.Terms = a.Terms.in(language)
	a.Scenarios = lists.Map(a.Scenarios, func(s Scenario) Scenario { return s.in(language) })
	a.Listing = edited(a.Listing, func(l *Listing) { l.translate(language) })
	if source = cmp.Or(a.Source, source); source == nil {
		return a
	}
	t := source.Translator(language)
	a.Side, a.Says = t.Side(a.Side), t.Phrase(a.Says)
	a.Bids = lists.Map(a.Bids, func(b Bid) Bid { return Bid{t.Side(b.Side), b.Points} })
	a.Advice = lists.Map(a.Advice, func(each Advice) Advice { return Advice{each.Order, t.Phrase(each.Why)} })
	switch topic {
	case ConfirmSeat:
		a.Text = t.Title(a.Text)
	case Suggestion:
		a.Name = t.Title(a.Name)
	}
	return a
}

func (t *Terms) in(language phrasebook.Language) *Terms {
	if t == nil || t.Source == nil {
		return t
	}
	return edited(t, func(t *Terms) {
		own := t.Source.In(language)
		t.Scenario, t.Sides, t.Side = own.Name, own.Sides, t.Source.Translator(language).Side(t.Side)
	})
}

func (s Scenario) in(language phrasebook.Language) Scenario {
	if s.Source != nil {
		own := s.Source.In(language)
		s.Description, s.Sides = own.Description, own.Sides
	}
	return s
}

func (l *Listing) translate(language phrasebook.Language) {
	for _, games := range []*[]GameLine{&l.Own, &l.Running} {
		*games = lists.Map(*games, func(g GameLine) GameLine {
			if g.Source != nil {
				g.Scenario = g.Source.In(language).Name
			}
			return g
		})
	}
	for _, offers := range []*[]OfferLine{&l.Offered, &l.Challenges, &l.Accepted, &l.Open} {
		*offers = lists.Map(*offers, func(o OfferLine) OfferLine { return OfferLine{o.ID, o.Terms.in(language)} })
	}
}

// edited changes a copy of what a pointer has, if anything.
func edited[T any](original *T, edit func(*T)) *T {
	if original == nil {
		return nil
	}
	own := *original
	edit(&own)
	return &own
}
