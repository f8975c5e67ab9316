package orders

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/internal/text/fold"
)

var (
	// NFKC leaves these as they are, and autocorrect is fond of them.
	lookAlikes = strings.NewReplacer(
		"‐", "-", "‑", "-", "‒", "-", "–", "-", "—", "-", "―", "-", "−", "-",
		"→", "->", "⇒", "->", "➔", "->", "➜", "->", "➡", "->", "⟶", "->",
		"‘", "'", "’", "'", "`", "'", "“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`,
		"、", ",", "。", ".",
	)
	bullet = regexp.MustCompile(`^(?:[-*+•◦▪‣·・]+\s*|\(?(?:\d{1,3}|[a-z])\)\s*|\d{1,3}\s*[.:-]\s*|o\s+)+`)
	arrow  = regexp.MustCompile(`[-=]+>|\b\s*[>=]\s*\b`)
	// A telephone number has no blank or letter before its last four digits.
	dashToPlace = regexp.MustCompile(`\s*-+\s*([a-z]\d{1,3})\b|(?:\s+|([\pL\p{Mn}]|^\d{4}))-+\s*(\d{4})\b`)
	// A Japanese keyboard gives the long-vowel mark for a dash, which it must be in an arrow or up against a place.
	longVowelAsDash = regexp.MustCompile(`ー(>|[a-z]\d{1,3}\b|\d{4}\b)`)
	// A unit may be called by a number, which is then no line number.
	numberToHex = regexp.MustCompile(`^\d{1,3}\s*-+>?\s*\d{4}\W*$`)
)

// foldLine takes out what must not matter: all that names are compared without,
// and autocorrect's punctuation.
func foldLine(text string) string {
	if text = fold.Text(text); strings.Contains(text, "ー") {
		text = longVowelAsDash.ReplaceAllString(text, "-$1")
	}
	if !strings.ContainsFunc(text, func(r rune) bool { return r > '~' || r == '`' }) {
		return text
	}
	return lookAlikes.Replace(text)
}

// Key is the form in which names are compared, which is fold.Name.
func Key(name string) string {
	if isPlain(name) {
		return strings.ReplaceAll(strings.ToLower(name), " ", "")
	}
	return fold.Name(name)
}

// Words splits a line as the parser does. Arrows, and dashes before a place,
// become "to".
func (vs Verbs) Words(text string) []string {
	words := split(vs.withSumsSpelled(text))
	if _, isNumbered := AsNumber(lo.FirstOrEmpty(words)); isNumbered && len(words) > 1 && vs.startOf(words[1:]) != nil {
		return words[1:]
	}
	return words
}

// isPlain reports whether text has only ASCII letters, digits and blanks, as most
// orders do. Nothing in it needs folding but its case, and no pattern fits it.
func isPlain(text string) bool {
	for _, c := range []byte(text) {
		if c != ' ' && !isDigit(c) && !isLower(c) && (c < 'A' || c > 'Z') {
			return false
		}
	}
	return true
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }

func allDigits(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r < '0' || r > '9' })
}

func split(text string) []string {
	if isPlain(text) {
		// The one plain bullet is an "o".
		if words := strings.Fields(strings.ToLower(text)); len(words) > 0 && words[0] != "o" {
			return words
		}
	}
	return splitPunctuated(text)
}

// splitPunctuated tries a pattern only on text with its mark, as each quoted line
// of a letter comes this way.
func splitPunctuated(text string) []string {
	if text = strings.TrimSpace(foldLine(text)); !numberToHex.MatchString(text) {
		text = bullet.ReplaceAllString(text, "")
	}
	if strings.ContainsAny(text, ">=") {
		text = arrow.ReplaceAllString(text, " to ")
	}
	if hasDashBeforeNumber(text) {
		text = dashToPlace.ReplaceAllString(text, "$2 to $1$3")
	}
	words := strings.Fields(strings.ReplaceAll(blankSeparators(text), "?", " ? "))
	for n, word := range words {
		words[n] = strings.Trim(word, "'_")
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// hasDashBeforeNumber is a quick test that every match of dashToPlace passes.
func hasDashBeforeNumber(text string) bool {
	return slices.ContainsFunc(strings.Split(text, "-")[1:], func(after string) bool {
		after = strings.TrimSpace(after)
		return len(after) > 1 && isDigit(after[1])
	})
}

// blankSeparators leaves a lone full stop before a digit, so that "3.5" is not read as two cards.
func blankSeparators(text string) string {
	blanked := []byte(text)
	for n, c := range blanked {
		switch c {
		case '.':
			if n+1 == len(text) || !isDigit(text[n+1]) || (n > 0 && text[n-1] == '.') {
				blanked[n] = ' '
			}
		case ',', ':', '!', '(', ')', '[', ']', '"', '*', '+', '&':
			blanked[n] = ' '
		}
	}
	return string(blanked)
}

// staysWhole reports whether a word is still itself between two others. Orders
// are stored in their standard spelling, where "=foy" would be read as an arrow.
func staysWhole(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }) ||
		slices.Equal(split("x "+word+" a1"), []string{"x", word, "a1"})
}

// AsPlace reports whether a word is shaped like a square or a hex, and spells it.
func AsPlace(word string) (Place, bool) {
	if len(word) < 2 || !isLower(word[0]) || !allDigits(word[1:]) {
		return Place(word), isHex(word)
	}
	row := cmp.Or(strings.TrimLeft(word[1:], "0"), "0")
	if len(row) > 3 {
		return Place(word), false
	}
	return Place(word[:1] + row), true
}

func isHex(word string) bool { return len(word) == 4 && allDigits(word) }

// AsCard reports whether a word is a card, and spells it.
func AsCard(word string) (Card, bool) {
	if n, ok := AsNumber(word); ok {
		return Card(strconv.Itoa(n)), true
	}
	card := Card(word)
	return card, card == Elite || card == Initiative
}

func asDirection(word string) (Direction, bool) {
	return lo.Find([]Direction{North, East, South, West}, func(d Direction) bool { return word == string(d) || word == string(d[:1]) })
}

// AsNumber reads a word of up to three digits.
func AsNumber(word string) (int, bool) {
	if word == "" || len(word) > 3 || !allDigits(word) {
		return 0, false
	}
	n, err := strconv.Atoi(word)
	return n, err == nil
}

// IsKeyword reports whether the grammar needs a word, so that no piece may
// have it as its id.
func (vs Verbs) IsKeyword(word string) bool {
	return word == string(All) || word == "and" || vs.endsName(word) || vs.find(word) != nil
}

func (vs Verbs) endsName(word string) bool {
	return endsName(word) || vs.NumbersCards() && isActionWord(word)
}

func endsName(word string) bool {
	switch word {
	case "to", "via", "face", "facing", "with", "cards", "card", "toward", "towards", "auto", "none", "ask",
		"support", "air", "engineers", "pursue", "on", "off":
		return true
	}
	return Key(word) == ""
}
