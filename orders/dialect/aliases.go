package dialect

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/orders"
)

// An Alias is a name in another of a scenario's languages. It is of one Piece, Formation or Place.
type Alias struct {
	Name             string
	Piece, Formation orders.Name
	Place            orders.Place
}

// addAliases follows the plain names and the ids, none of which an alias may take over.
func (x *Lexicon) addAliases() {
	x.aliases = map[string][]string{}
	for _, a := range x.game.Aliases {
		standard := string(a.Piece) + string(a.Formation) + string(a.Place)
		for _, key := range append(respelled(a.Name), orders.Key(a.Name)) {
			if key == "" || len(x.names[key]) > 0 && x.aliases[key] == nil || slices.Contains(x.aliases[key], standard) {
				continue
			}
			x.add(key, x.meaningOf(a))
			x.aliases[key] = append(x.aliases[key], standard)
		}
	}
}

func (x *Lexicon) meaningOf(a Alias) meaning {
	switch {
	case a.Place != "":
		return meaning{place, string(a.Place)}
	case a.Formation != "":
		return meaning{formation, string(a.Formation)}
	}
	n := slices.IndexFunc(x.game.Pieces, func(p Piece) bool { return p.ID == a.Piece })
	return meaning{lo.Ternary(x.game.Pieces[n].Own, ownPiece, foe), strconv.Itoa(n)}
}

// Respelled is the line with the standard spelling for each alias, and for each name of a place, that
// can mean only one thing. The standard grammar and the phrasebooks know no such names.
func (l Line) Respelled() (text string, hasAlias bool) {
	var out strings.Builder
	done := 0
	for _, t := range l.terms {
		if len(t.meanings) != 1 || t.isMark() {
			continue
		}
		key, standard := orders.Key(l.text[t.start:t.end]), t.value(place)
		if of := l.aliases[key]; len(of) == 1 {
			standard, hasAlias = of[0], true
		}
		if standard != "" && standard != key {
			// The blanks keep it apart from a figure, in a script that has none.
			out.WriteString(l.text[done:t.start] + " " + standard + " ")
			done = t.end
		}
	}
	if done == 0 {
		return "", false
	}
	return strings.Join(strings.Fields(out.String()+l.text[done:]), " "), hasAlias
}
