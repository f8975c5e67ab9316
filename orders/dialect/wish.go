package dialect

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/orders"
)

// A Title is a scenario that can be asked for.
type Title struct {
	ID, Name string
	// Aliases are its Name in other languages.
	Aliases []string
	// Sides has each side's id, by that and by its name in each language.
	Sides map[string]string
}

// Wish is the command that would start the first game which a text names, or nil.
func Wish(text string, titles []Title) (*orders.New, Title) {
	const longest = 2000 // bytes. Nobody asks for a game further down.
	text = strings.ToValidUTF8(text[:min(len(text), longest)], "")
	known := &Lexicon{names: table{}, starts: map[string]bool{}}
	for _, t := range titles {
		// "Golan" will do for golan-1973.
		for _, name := range append([]string{t.ID, t.Name, strings.TrimRight(t.ID, "-0123456789")}, t.Aliases...) {
			known.add(orders.Key(name), meaning{scenario, t.ID})
			if keys := keysOf(name); len(keys) > 1 && slices.Contains(words()[keys[0]], meaning{sense: article}) {
				known.add(strings.Join(keys[1:], ""), meaning{scenario, t.ID})
			}
		}
		for name := range t.Sides {
			known.add(orders.Key(name), meaning{sense: side})
		}
	}
	l := known.Read(text)
	at := slices.IndexFunc(l.terms, func(t term) bool { return t.value(scenario) != "" })
	if at < 0 {
		return nil, Title{}
	}
	wish := &orders.New{Scenario: l.terms[at].value(scenario)}
	title := titles[slices.IndexFunc(titles, func(t Title) bool { return t.ID == wish.Scenario })]
	sides := lo.MapKeys(title.Sides, func(_, name string) string { return orders.Key(name) })
	for n, t := range l.terms {
		before := slices.DeleteFunc(slices.Clone(l.terms[max(0, n-2):n]), func(t term) bool { return t.is(article) })
		link := termAt(before, len(before)-1)
		if l.language != nil && l.language.hasParticles {
			link = termAt(l.terms, n+1)
		}
		if id := sides[orders.Key(l.text[t.start:t.end])]; id != "" && link.is(as) {
			wish.Side = id
		}
	}
	if l.has(computer) {
		wish.Opponent = "computer"
	} else if address := strings.ToLower(strings.Trim(addressOrLink.FindString(l.text), "<>().,!?")); orders.IsAddress(address) {
		wish.Opponent = address
	}
	return wish, title
}

// AsksForGame reports whether a line in another language than English speaks of playing.
func (l Line) AsksForGame() bool { return l.language != nil && l.has(wantsGame) }
