package dialect

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"umpire/orders"
)

// A term is a mark, a word or a phrase, with all that it may mean. An unknown word has no meanings.
type term struct {
	meanings   []meaning
	key        string
	start, end int
}

func (t term) is(senses ...sense) bool {
	return slices.ContainsFunc(t.meanings, func(m meaning) bool { return slices.Contains(senses, m.sense) })
}

// value is that of a sense, or empty if the term has none or several.
func (t term) value(s sense) (value string) {
	for _, m := range t.meanings {
		if m.sense == s && value != "" {
			return ""
		} else if m.sense == s {
			value = m.value
		}
	}
	return value
}

func (t term) isMark() bool { return t.key == "" }

// isName leaves out a place, which may be a coordinate.
func (t term) isName() bool { return t.is(ownPiece, foe, formation) }

// A Line is a text as a lexicon sees it.
type Line struct {
	*Lexicon
	text  string
	terms []term
	// language is nil for English.
	language *language
}

// Read looks up the words of one statement.
func (x *Lexicon) Read(text string) Line {
	l := Line{Lexicon: x, text: norm.NFKC.String(text)}
	tokens := tokenise(l.text)
	for l.language = l.languageOf(tokens); len(tokens) > 0; {
		t, length := l.firstTerm(tokens)
		l.terms, tokens = append(l.terms, t), tokens[length:]
	}
	if l = l.withUnknownWordsWhole(); l.language != nil {
		l = l.withOrdinals().withVerbsWhole()
	}
	return l.withSentences()
}

// firstTerm takes the longest phrase. A game's name outranks a word as long as
// itself, and in another language than English any word, so that none can take over a name.
func (l Line) firstTerm(tokens []token) (term, int) {
	head := tokens[0]
	if head.mark != "" {
		if head.mark == leader {
			head.mark = colon // Dots lead from a unit to its place, or trail off.
		} else if l.numbersCards && l.text[head.start:head.end] == "#" && len(tokens) > 1 && allDigits(tokens[1].key) {
			head.mark = hash
		}
		return term{meanings: []meaning{{sense: head.mark}}, start: head.start, end: head.end}, 1
	}
	t := term{key: head.key, start: head.start}
	named, nameLength := l.firstName(tokens)
	worded, length := l.firstPhrase(tokens)
	switch at, isPlace := orders.AsPlace(head.key); {
	case nameLength > 0 && (nameLength >= length || l.language != nil && !(term{meanings: named}).is(side)):
		t.meanings, length = named, nameLength
	case isPlace:
		t.meanings, length = []meaning{{place, string(at)}}, 1
	case allDigits(head.key) && len(head.key) <= 2 && length <= 1:
		n, _ := strconv.Atoi(head.key)
		t.meanings, length = append([]meaning{{number, strconv.Itoa(n)}, {sense: figure}}, worded...), 1
	default:
		t.meanings, length = worded, max(1, length)
	}
	t.end = tokens[length-1].end
	return t, length
}

// firstPhrase passes over the marks that may stand inside one: a hyphen, a stroke, and the colon of a banner.
func (l Line) firstPhrase(tokens []token) (found []meaning, length int) {
	key, table := "", l.vocabulary()
	for n, t := range tokens {
		if (t.mark == dash || t.mark == slash) && t.start == tokens[n-1].end || t.mark == colon && slices.Contains(table[key], meaning{sense: alarm}) {
			continue
		}
		if n > 0 {
			key += " "
		}
		key += t.key
		meanings, goesOn := table[key]
		if t.mark != "" || !goesOn || l.language != nil && l.nameLength(tokens[n:]) > 0 {
			break
		}
		if len(meanings) > 0 {
			found, length = meanings, n+1
		}
	}
	return found, length
}

// nameDot parts the words of a name in katakana.
const nameDot = "・"

// firstName passes over the marks that may stand inside a name, and a possessive's ending.
func (l Line) firstName(tokens []token) (found []meaning, length int) {
	key := ""
	for n, t := range tokens {
		if t.mark == dash || t.mark == stop || t.mark == slash || l.text[t.start:t.end] == nameDot {
			continue
		}
		if t.mark != "" || n > 0 && allDigits(t.key[:1]) && allDigits(tokens[n-1].key) {
			break
		}
		key += t.key
		if meanings := l.names[key]; len(meanings) > 0 {
			found, length = meanings, n+1
		} else if owner := l.names[strings.TrimSuffix(key, "s")]; len(owner) > 0 && strings.ContainsFunc(l.text[t.start:t.end], isApostrophe) {
			found, length = append(slices.Clip(owner), meaning{sense: possessive}), n+1
		}
		if !l.starts[key] {
			break
		}
	}
	return found, length
}

func (l Line) textOf(terms []term) string {
	if len(terms) == 0 {
		return ""
	}
	return l.text[terms[0].start:terms[len(terms)-1].end]
}

// part is the line with only some of its terms.
func (l Line) part(terms []term) Line { return Line{l.Lexicon, l.text, terms, l.language} }

func (l Line) has(senses ...sense) bool {
	return slices.ContainsFunc(l.terms, func(t term) bool { return t.is(senses...) })
}

// isIf leaves out the words that only sometimes start a condition, as "should" does.
func isIf(t term) bool { return t.is(ifWord) && !t.is(filler) }

// Sentences cuts a line at its full stops, unless it has a condition, which may govern them all.
func (l Line) Sentences() (sentences []string) {
	if l.has(elseWord) || slices.ContainsFunc(l.terms, isIf) {
		return []string{l.text}
	}
	start, depth := 0, 0
	for n, t := range l.terms {
		if t.is(opening) {
			depth++
		} else if t.is(closing) {
			depth = max(0, depth-1)
		}
		isShortForm := n == 1 && l.terms[0].is(figure) || n > 0 && l.terms[n-1].is(rank) && len(l.terms[n-1].key) <= len("gen") ||
			l.language != nil && termAt(l.terms, n-1).is(numberSign)
		isParted := strings.HasPrefix(l.text[t.end:], " ") || t.end < len(l.text) && t.isMark() && isUnspaced(l.text[termAt(l.terms, n-1).start:t.end]) && !termAt(l.terms, n+1).is(stop, question)
		if t.is(stop, question) && depth == 0 && !isShortForm && isParted {
			sentences, start = append(sentences, strings.TrimSpace(l.text[start:t.end])), t.end
		}
	}
	return append(sentences, strings.TrimSpace(l.text[start:]))
}
