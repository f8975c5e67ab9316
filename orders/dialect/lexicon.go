package dialect

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"umpire/orders"
)

// A Lexicon has the names of one game besides the words of the tables. It is for one mail.
type Lexicon struct {
	verbs orders.Verbs
	game  Game
	// These are asked for at every step of parsing. Cards are named by their values, unless it numbersCards.
	hasMoves, hasCards, numbersCards, drawsChits bool
	// names are keyed without blanks, so that "75 Mech" is 75Mech.
	names table
	// exact gives the pieces that the rules would find by a name.
	exact  map[string][]int
	starts map[string]bool
	// aliases gives the standard spellings of what a translated name may mean.
	aliases map[string][]string
	// steps counts the parser's work.
	steps int
}

// For makes a game's lexicon. With a nil game, or one with no moves, it knows talk, and understands no order.
func For(verbs orders.Verbs, g *Game) *Lexicon {
	x := &Lexicon{verbs: verbs, names: table{}, exact: map[string][]int{}, starts: map[string]bool{}}
	for _, v := range verbs {
		if v.IsDeclared() {
			x.add(v.Word, meaning{sense: brake})
		}
	}
	if g == nil {
		return x
	}
	x.game, x.hasMoves, x.hasCards = *g, g.Board != nil && verbs.Shares("move"), verbs.Shares("discard")
	x.numbersCards, x.drawsChits = verbs.NumbersCards(), verbs.DrawsChits()
	short := table{}
	for n, p := range g.Pieces {
		m := meaning{foe, strconv.Itoa(n)}
		if p.Own {
			m.sense = ownPiece
		}
		for _, name := range slices.Compact([]string{orders.Key(string(p.ID)), orders.Key(p.Name)}) {
			if x.add(name, m); p.Own {
				x.exact[name] = append(x.exact[name], n)
			}
		}
		for _, name := range slices.Concat(x.numbered(orders.Key(string(p.ID))), x.shortNames(p.Name), undoubled(orders.Key(p.Name)), respelled(p.Name)) {
			short.add([]string{name}, "", m)
		}
	}
	for id, name := range g.Formations {
		m := meaning{formation, string(id)}
		x.add(orders.Key(string(id)), m)
		x.add(orders.Key(name), m)
		for _, name := range append(x.shortNames(name), respelled(name)...) {
			short.add([]string{name}, "", m)
		}
	}
	for at, name := range g.Places {
		x.add(orders.Key(name), meaning{place, string(at)})
		for _, name := range append(x.shortNames(name), respelled(name)...) {
			short.add([]string{name}, "", meaning{place, string(at)})
		}
	}
	x.addAliases()
	// A short form never takes over a name.
	for name, meanings := range short {
		if len(x.names[name]) == 0 {
			for _, m := range meanings {
				x.add(name, m)
			}
		}
	}
	for _, name := range g.Sides {
		if key := orders.Key(name); len(x.names[key])+len(words()[key]) == 0 {
			x.add(key, meaning{sense: side})
		}
	}
	return x
}

// vocabulary is that of a line in English.
func (x *Lexicon) vocabulary() table { return englishWords[x.folder()]() }

func (x *Lexicon) folder() folder {
	switch {
	case x.numbersCards:
		return ofNumbered
	case x.drawsChits:
		return ofChits
	}
	return ofAnyGame
}

func (x *Lexicon) add(key string, m meaning) {
	x.names.add([]string{key}, "", m)
	for n := range key {
		x.starts[key[:n]] = true
	}
}

// numbered gives "12th Inf", "12th", "Inf 12" and "12 Infantry" for 12Inf, and "77" too for 77Tank.
func (x *Lexicon) numbered(key string) (names []string) {
	kind := strings.TrimLeft(key, "0123456789")
	figures := strings.TrimSuffix(key, kind)
	if figures == "" || kind == "" || len(figures) > 3 {
		return nil
	}
	for _, ending := range []string{"st", "nd", "rd", "th"} {
		names = append(names, figures+ending+kind, figures+ending)
	}
	names = append(names, kind+figures)
	for _, word := range troopWords() {
		if len(kind) >= 3 && strings.HasPrefix(word, kind[:3]) {
			names = append(names, figures+word, word+figures)
		}
	}
	const highestCount = 12 // of squares, cards or lines
	if n, _ := strconv.Atoi(figures); n > highestCount && !x.numbersCards {
		names = append(names, figures)
	}
	return names
}

var troopWords = sync.OnceValue(func() []string { return words().singleWords(func(t term) bool { return t.is(troops) }) })

// undoubled gives Kellerman for Kellermann. A short name would too often become a word.
func undoubled(key string) (names []string) {
	const shortest = 7
	for n := 1; n < len(key) && len(key) >= shortest; n++ {
		if key[n] == key[n-1] && 'a' <= key[n] && key[n] <= 'z' {
			names = append(names, key[:n]+key[n+1:])
		}
	}
	return names
}

// respelled gives a name as it is typed on a keyboard that lacks some of its letters.
func respelled(name string) (names []string) {
	name = strings.ToLower(norm.NFC.String(name))
	for _, g := range languages() {
		if other := g.respell(name); other != name {
			names = append(names, orders.Key(other))
		}
	}
	return names
}

// shortNames gives a name without its article, and its longest word unless that is a common one.
func (x *Lexicon) shortNames(name string) (names []string) {
	keys := keysOf(norm.NFKC.String(name))
	if len(keys) < 2 {
		return nil
	}
	if slices.Contains(words()[keys[0]], meaning{sense: article}) {
		names = append(names, strings.Join(keys[1:], ""))
	}
	const shortest = 5
	keys = slices.DeleteFunc(keys, func(key string) bool {
		return len(key) < shortest || len(x.vocabulary()[key]) > 0 || strings.ContainsFunc(key, unicode.IsDigit)
	})
	if len(keys) > 0 {
		names = append(names, slices.MaxFunc(keys, func(a, b string) int { return len(a) - len(b) }))
	}
	return names
}

// HasBoard is false outside a game too. Any word that is shaped like a place or a card may then be one.
func (x *Lexicon) HasBoard() bool { return x.game.Board != nil }
