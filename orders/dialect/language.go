package dialect

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/samber/lo"

	"umpire/internal/text/phrasebook"
)

// A language is one besides English. Its words count only in a line that is written in it, so
// that none of them changes how English is read. Such a line may have English words too.
type language struct {
	code phrasebook.Language
	*wordList
	// telling are the keys of the words that English lacks.
	telling map[string]bool
	// hasParticles is set if words such as "to" follow their nouns. The verb then comes last.
	hasParticles bool
	words        map[folder]func() table
}

var languages = sync.OnceValue(func() (list []*language) {
	files, _ := fs.Glob(tableFiles, string(ofAnyGame)+"??.txt") // The pattern is well formed.
	for _, file := range files {
		if code := phrasebook.Language(strings.TrimSuffix(path.Base(file), ".txt")); code != phrasebook.English {
			list = append(list, readLanguage(code))
		}
	}
	return list
})

func readLanguage(code phrasebook.Language) *language {
	g := &language{code: code, wordList: readWords(string(code)), words: map[folder]func() table{}}
	g.telling = lo.OmitBy(g.keys, func(key string, _ bool) bool { return english().keys[key] || allDigits(key) })
	for _, e := range g.entries[ofAnyGame] {
		if g.hasParticles = g.hasParticles || e.sense == postposed; e.sense == alsoEnglish {
			delete(g.telling, e.keys[0])
		}
	}
	for _, f := range []folder{ofAnyGame, ofNumbered, ofChits} {
		g.words[f] = sync.OnceValue(func() table { return g.tableOf(f) })
	}
	return g
}

// tableOf gives a phrase its English meanings only if it has none of its own.
func (g *language) tableOf(f folder) table {
	all := table{}.with(english().entries[ofAnyGame])
	own := table{}.with(lo.Reject(g.entries[ofAnyGame], func(e entry, _ int) bool { return e.sense == alsoEnglish }))
	if f != ofAnyGame {
		all.with(english().entries[f])
		own.with(g.entries[f])
	}
	for key, meanings := range own {
		if len(meanings) > 0 || len(all[key]) == 0 {
			all[key] = meanings
		}
	}
	return all
}

// talk are the phrases that count in a line of English too.
func (g *language) talk() []entry {
	senses := []sense{greeting, thanks, signOff, footer, footerEnd, banner, doubt, retraction, correction}
	return lo.Filter(g.entries[ofAnyGame], func(e entry, _ int) bool {
		return slices.Contains(senses, e.sense) && slices.ContainsFunc(e.keys, func(key string) bool { return g.telling[key] })
	})
}

// languageOf is nil for English. Another must have a word of its own in the line, and no fewer than
// English has, unless its script tells the two apart. Names count for none.
func (l Line) languageOf(tokens []token) (found *language) {
	most := 0
	for _, g := range languages() {
		if !slices.ContainsFunc(tokens, func(t token) bool { return g.telling[t.key] }) {
			continue
		}
		own, onlyEnglish := 0, 0
		for n := 0; n < len(tokens); n++ {
			switch key, length := tokens[n].key, l.nameLength(tokens[n:]); {
			case length > 0:
				n += length - 1
			case g.telling[key]:
				own++
			case english().keys[key] && !g.keys[key] && !allDigits(key):
				onlyEnglish++
			}
		}
		if own > most && (own >= onlyEnglish || isUnspaced(l.text) && g.hasParticles) {
			found, most = g, own
		}
	}
	return found
}

// nameLength counts the tokens of a name that they start with. It leaves out a side's, which adds nothing to an order.
func (l Line) nameLength(tokens []token) int {
	if tokens[0].mark != "" {
		return 0
	}
	meanings, length := l.firstName(tokens)
	return when(!term{meanings: meanings}.is(side), length)
}

func (l Line) vocabulary() table {
	if l.language == nil {
		return l.Lexicon.vocabulary()
	}
	return l.language.words[l.folder()]()
}

// IsEnglish is true of a line that shows no other language.
func (l Line) IsEnglish() bool { return l.language == nil }

// IsAllEnglish reports whether the English tables have each word of a line.
func (l Line) IsAllEnglish() bool {
	return l.IsEnglish() && lo.EveryBy(keysOf(l.text), func(key string) bool { return english().keys[key] })
}

// Language is empty for a line in English, even if its courtesy is not.
func (l Line) Language() phrasebook.Language {
	isTelling := func(t term) bool {
		return (t.is(answer) || !isFrame(t) && !t.is(please) && !t.isName()) &&
			slices.ContainsFunc(keysOf(l.text[t.start:t.end]), func(key string) bool { return l.language.telling[key] })
	}
	if l.language == nil || !slices.ContainsFunc(l.terms, isTelling) {
		return ""
	}
	return l.language.code
}

// arranged has its terms in the order that the grammar takes. It fails where their roles are in doubt.
func (l Line) arranged() (_ Line, ok bool) {
	terms := trim(l.terms)
	if l.language == nil || l.language.hasParticles && !slices.ContainsFunc(terms, func(t term) bool { return isUnspaced(t.key) && !t.isName() }) {
		return l, true
	}
	terms = slices.Clone(terms)
	lacksVerb := termAt(l.terms, 0).is(notMoves) && !slices.ContainsFunc(terms, func(t term) bool { return isVerb(t) || t.is(setting, useWord) })
	if lacksVerb || slices.ContainsFunc(terms, func(t term) bool { return len(t.meanings) == 0 }) {
		return l, false
	}
	l.steps += len(terms)
	if l.language.hasParticles {
		terms, ok = withoutParticles(terms)
	} else {
		terms, ok = withVerbsInPlace(terms)
	}
	return l.part(terms), ok && len(terms) > 0
}

// implied is a word that the grammar needs, and that a language shows in another way.
func implied(s sense) term { return term{meanings: []meaning{{sense: s}}} }

func isFightVerb(t term) bool { return t.is(attack, versus, engage, strike, bomb) }
func isTarget(t term) bool    { return t.is(place, foe) }
func isUnit(t term) bool      { return t.is(ownPiece, formation, everyone, theRest, them) }
func isCard(t term) bool      { return t.is(number, card, several, pair, cardWord, cardsWord) }

// termAt is the zero term beyond either end.
func termAt(terms []term, n int) term {
	if n < 0 || n >= len(terms) {
		return term{}
	}
	return terms[n]
}

// withOrdinals makes one term of a formation's number, with any full stop that makes an ordinal of it.
func (l Line) withOrdinals() Line {
	var terms []term
	for n := 0; n < len(l.terms); n++ {
		t, next := l.terms[n], termAt(l.terms, n+1)
		hasStop := next.is(stop) && next.start == t.end && n+2 < len(l.terms)
		if allDigits(t.key) && !t.is(place) {
			isCounted := hasStop && termAt(l.terms, n-1).is(article) && !t.is(figure)
			if named := l.formationNumbered(t.key); named != nil && (isCounted || termAt(l.terms, n+1+when(hasStop, 1)).is(formationWord)) && !t.is(ownPiece, foe) {
				t.meanings = named
			}
			if hasStop && (t.is(formation) || isCounted && t.is(ownPiece)) {
				t.end, n = next.end, n+1
			}
		}
		terms = append(terms, t)
	}
	return l.part(terms)
}

// formationNumbered is nil unless the id of just one starts with these figures.
func (x *Lexicon) formationNumbered(figures string) (found []meaning) {
	for id := range x.game.Formations {
		if rest, starts := strings.CutPrefix(string(id), figures); starts && rest != "" && !allDigits(rest[:1]) {
			found = append(found, meaning{formation, string(id)})
		}
	}
	return when(len(found) == 1, found)
}
