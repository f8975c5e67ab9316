package table

import (
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
)

const mostHeld = 1000

// receive keeps a hand in order, so that a pick at random can be checked.
func (s *seat) receive(cards ...card) {
	s.Hand = append(s.Hand, cards...)
	slices.SortFunc(s.Hand, compareCards)
}

// useCards is for the commands about the cards of a hand, or of the open discards (TB7).
func (g *game) useCards(c command) phrase.Phrase {
	own, to := &g.Seats[g.own], nobody
	g.budget.Spend(stepsPerCard * len(own.Hand))
	if c.deck != "" && g.deckCalled(c.deck) == nil {
		return g.noSuchDeck(string(c.deck))
	}
	if c.verb == give || c.to != "" {
		var why phrase.Phrase
		if to, why = g.other(c.to); !why.IsZero() {
			return why
		}
	}
	if c.verb == give && g.Seats[to].held() >= mostHeld || c.verb == take && own.held() >= mostHeld {
		return phrase.New("table:hand-full", "most", mostHeld)
	}
	if c.together {
		own.receive(own.Laid...)
		own.Laid = nil
	}
	cards, why := g.choose(c)
	if why.IsZero() {
		g.place(c, cards, to)
	}
	return why
}

// choose finds a command's cards, and takes them from where they are unless they are only shown.
func (g *game) choose(c command) ([]card, phrase.Phrase) {
	own := &g.Seats[g.own]
	inHand := lists.Where(own.Hand, func(k card) bool { return c.deck == "" || k.Deck == c.deck })
	switch {
	case c.which == noCard:
		return nil, ok
	case c.which == wholeHand:
		return inHand, ok
	case c.which == atRandom && len(inHand) == 0:
		return nil, phrase.New("table:hand-empty", "deck", c.deck)
	case c.which == atRandom:
		return []card{g.pick(inHand)}, ok
	}
	k := card{c.deck, c.number}
	if !slices.Contains(g.nameable(c.verb), k) {
		return nil, g.notThere(c.verb, strconv.Itoa(c.number), c.deck)
	}
	if c.verb != show {
		d := g.deckCalled(k.Deck)
		own.Hand, d.Discards = lo.Without(own.Hand, k), lo.Without(d.Discards, k.Number)
	}
	return []card{k}, ok
}

// nameable are the cards that a verb may be used on by their numbers.
func (g *game) nameable(v verb) (cards []card) {
	if v != take && !g.isBlurred {
		cards = slices.Clone(g.Seats[g.own].Hand)
	}
	for _, d := range g.Decks {
		if v == take || v == remove {
			g.budget.Spend(len(d.Discards))
			cards = append(cards, d.cards(d.Discards)...)
		}
	}
	return slices.DeleteFunc(cards, func(k card) bool { return k.Number == unseen })
}

func (g *game) notThere(v verb, name string, deck adjudicator.DeckName) phrase.Phrase {
	if g.isBlurred && v != take {
		return phrase.New("table:below-random")
	}
	return phrase.New("table:card-not-there", "card", name, "deck", deck, "verb", v, "unseen", g.hasUnseen)
}

// pick takes one of some cards of the hand at random.
func (g *game) pick(among []card) card {
	own, k := &g.Seats[g.own], among[0]
	if g.Shuffles++; !g.isRehearsal {
		by := label("pick", g.Shuffles, 0)
		k = among[g.chance.Shuffle(by, len(among))[0]]
		e := g.event(adjudicator.Picked, part{}, k).OnlyFor(adjudicator.Umpire)
		if e.Count, e.Detail = len(among), by.String(); len(among) < len(own.Hand) {
			e.Deck = k.Deck
		}
		g.log(e)
	}
	at := slices.Index(own.Hand, k)
	own.Hand = slices.Delete(own.Hand, at, at+1)
	if !g.isRehearsal {
		return k
	}
	// A rehearsal must not know which went, nor from which deck if that could be any.
	g.isBlurred, g.hasUnseen = true, true
	isMixed := slices.ContainsFunc(among, func(other card) bool { return other.Deck != k.Deck })
	blur := func(k card) card { return card{lo.Ternary(isMixed, "", k.Deck), unseen} }
	own.Hand = lists.Map(own.Hand, blur)
	return blur(k)
}

// place puts a command's cards where it sends them, and tells each side what it may know.
func (g *game) place(c command, cards []card, to int) {
	own, p := &g.Seats[g.own], part{To: g.scenario.SideAt(to), Text: c.text}
	if c.which == atRandom {
		p.Manner = adjudicator.AtRandom
	} else if c.which == wholeHand {
		p.Manner, p.Deck = adjudicator.Whole, c.deck
	}
	switch {
	case c.together:
		p.Manner = lo.Ternary(own.HasLaid, adjudicator.Instead, adjudicator.Together)
		own.HasLaid, own.Laid = true, cards
		g.logApart(g.event(adjudicator.Laid, p, cards...), func(lesser *adjudicator.Event) { lesser.Cards, lesser.Count = nil, 1 })
		g.openLaid()
	case c.verb == play:
		g.discard(cards, false)
		g.log(g.event(adjudicator.CardPlayed, p, cards...))
	case c.verb == discard && c.secret:
		g.discard(cards, true)
		e := g.event(adjudicator.Discarded, p, cards...)
		e.IsFaceDown = true
		g.logApart(e, withoutCards)
	case c.verb == discard:
		g.discard(cards, false)
		g.log(g.event(adjudicator.Discarded, p, cards...))
	case c.verb == remove:
		d := g.deckCalled(c.deck)
		d.Removed = append(d.Removed, c.number)
		g.log(g.event(adjudicator.Removed, p, cards...))
	case c.verb == take:
		own.receive(cards...)
		g.log(g.event(adjudicator.Took, p, cards...))
	case c.verb == give:
		g.Seats[to].receive(cards...)
		g.logApart(g.event(adjudicator.Gave, p, cards...), withoutCards)
	case to == nobody:
		g.log(g.event(adjudicator.Showed, p, cards...))
	default:
		// The size of a hand would tell whether its side has laid a card, or none.
		g.logApart(g.event(adjudicator.Showed, p, cards...), func(lesser *adjudicator.Event) { lesser.Cards, lesser.Count = nil, 0 })
	}
}

// discard passes over a rehearsal's card whose deck is unknown, as no later line may count on it.
func (g *game) discard(cards []card, faceDown bool) {
	for _, k := range cards {
		switch d := g.deckCalled(k.Deck); {
		case d == nil:
		case faceDown:
			d.FaceDown = append(d.FaceDown, k.Number)
		default:
			d.Discards = append(d.Discards, k.Number)
		}
	}
}

// openLaid plays the cards that were laid together, if all are in (TB9).
func (g *game) openLaid() {
	if slices.ContainsFunc(g.playing(), func(n int) bool { return !g.Seats[n].HasLaid }) {
		return
	}
	g.hasUnseen = true
	for n := range g.Seats {
		s := &g.Seats[n]
		if s.HasLaid && (n == g.own || !g.isRehearsal) {
			e := g.event(adjudicator.CardPlayed, part{Manner: adjudicator.Together}, s.Laid...)
			e.Side = g.scenario.SideAt(n)
			g.log(e)
		}
		g.discard(s.Laid, false)
		s.HasLaid, s.Laid = false, nil
	}
}
