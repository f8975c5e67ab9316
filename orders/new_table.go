package orders

import (
	"regexp"
	"slices"
	"strings"
)

// This file reads the line that offers a table (TB1). A title, a side or a player's name may have any word in
// it, so each runs to the next word that can only start an option, unless it is in quotation marks.

// Table is the Scenario of a New for a game of any title.
const Table = "table"

// longestTableLine has room for a title, eight sides and seven addresses.
const longestTableLine = 2000 // bytes

const doubleQuotes = `"“”„«»「」『』`

var (
	tableLine = regexp.MustCompile(`(?i)^[^\pL]{0,6}new\s+table\b`)
	// A title may have a # in it, and Outlook puts a ; between addresses.
	uncutTableLine = regexp.MustCompile(`(?i)^[^\pL]{0,6}(?:new\s+table|start)\b(?:` + inQuotes + `|;\s*<?` + addressShape + `|[^;；#＃])*`)
	cutTableLine   = regexp.MustCompile(`(?i)(?:[,/&]|\s(?:and|vs\.?|versus|against|as|sides:?|clock|bank))\s*$`)
	// An apostrophe inside a word closes nothing.
	titleInSingleQuotes = regexp.MustCompile(`^['‘‚]([^` + doubleQuotes + `]+?)['’‘]([ ,]|$)`)
	tableWord           = regexp.MustCompile(inQuotes + `|[,;/]|[^ ,;/` + doubleQuotes + `]+|\S`)
	betweenTableSides   = regexp.MustCompile(`(?i),? (?:and|&) |[,、]`)
)

const inQuotes = `[` + doubleQuotes + `][^` + doubleQuotes + `]*[` + doubleQuotes + `]`

// IsCutTable reports whether a line offers a table, and stops where more must follow.
func IsCutTable(text string) bool {
	if !tableLine.MatchString(text) {
		return false
	}
	_, isClosed := tableWordsOf(text)
	return !isClosed || cutTableLine.MatchString(text)
}

// SideNames parts what follows "sides".
func SideNames(sides string) []string {
	if sides == "" {
		return nil
	}
	names := strings.Split(sides, "/")
	if len(names) == 1 {
		names = betweenTableSides.Split(sides, -1)
	}
	for n := range names {
		names[n] = strings.TrimSpace(names[n])
	}
	return names
}

// A tableWords is what is left of a line. Each has the blank before it, if it had one, and keeps its quotation marks.
type tableWords []string

func tableWordsOf(text string) (words tableWords, isClosed bool) {
	for _, at := range tableWord.FindAllStringIndex(text, -1) {
		word := text[at[0]:at[1]]
		if isQuoted(word) && len([]rune(word)) == 1 {
			return nil, false
		}
		words = append(words, flag(" ", at[0] > 0 && text[at[0]-1] == ' ')+word)
	}
	return words, true
}

func isQuoted(word string) bool { return strings.ContainsAny(word, doubleQuotes) }

func isComma(word string) bool { return word == "," || word == " ," }

// key is the first word as the grammar knows it.
func (w tableWords) key() string {
	if len(w) == 0 {
		return ""
	}
	return strings.TrimSuffix(strings.ToLower(strings.TrimSpace(w[0])), ":")
}

func (w tableWords) afterCommas() tableWords {
	for len(w) > 0 && isComma(w[0]) {
		w = w[1:]
	}
	return w
}

var (
	versusWords = []string{"vs", "vs.", "v", "v.", "versus", "against"}
	// namingWords are followed by names, and no title without quotation marks has one.
	namingWords = slices.Concat(versusWords, []string{"as", "sides"})
	optionWords = slices.Concat(namingWords, []string{"clock", "bank", "fog", "no", "by", "unrated", "private", "mirrored", "mirror"})
)

// plainOption reads one that has no name in it into o, and gives what follows.
func (w tableWords) plainOption(o *New) (rest tableWords, is bool) {
	const longest = 3
	p := &Parser{}
	for n := range min(len(w), longest) {
		p.words = append(p.words, w[n:].key())
	}
	if trial := *o; trial.readPlainOption(p) && p.fault == nil {
		*o = trial
		o.ByLot = o.ByLot || w.key() == "by"
		return w[p.at:].afterCommas(), true
	}
	return w, false
}

// startsOption is false for the words of "Private Ryan", "Fog of War" and "Henry V".
func (w tableWords) startsOption() bool {
	if slices.Contains(namingWords, w.key()) {
		return len(w) > 1 && !slices.Contains(optionWords, w[1:].key())
	}
	rest, is := w.plainOption(new(New))
	return is && (len(rest) == 0 || isQuoted(rest[0]) || slices.Contains(optionWords, rest.key()))
}

// name reads a name, or a list of them. A quotation that no comma, slash or "and" leads to is the title.
func (w tableWords) name() (text string, rest tableWords) {
	end := min(1, len(w))
	for end < len(w) && !w[end:].afterCommas().startsOption() {
		if isQuoted(w[end]) && !slices.Contains([]string{",", ";", "/", "and", "&"}, w[end-1:].key()) {
			break
		}
		end++
	}
	text = strings.Map(func(r rune) rune {
		if strings.ContainsRune(doubleQuotes, r) {
			return -1
		}
		return r
	}, strings.Join(w[:end], ""))
	return strings.Join(strings.Fields(text), " "), w[end:].afterCommas()
}

// title refuses words that are more likely a faulty option.
func (w tableWords) title() (text string, rest tableWords) {
	if isQuoted(w[0]) {
		text, _ = w[:1].name()
		return text, w[1:].afterCommas()
	}
	text, rest = w.name()
	for n := range len(w) - len(rest) {
		if key := w[n:].key(); slices.Contains([]string{"vs", "vs.", "versus", "sides", "clock", "bank"}, key) {
			return "", nil
		}
	}
	return text, rest
}

// table = "new" "table" { title | "vs" names | "sides" names | "as" side | option }
func parseTable(text string) Order {
	o := New{Scenario: Table}
	if !o.readTable(text) || o.ByLot && o.Side != "" || len(o.String()) > longestTableLine {
		return nil
	}
	return o
}

func (o *New) readTable(text string) bool {
	w, isClosed := tableWordsOf(titleInSingleQuotes.ReplaceAllString(text, `"$1"$2`))
	if !isClosed || cutTableLine.MatchString(" "+text) {
		return false
	}
	for len(w) > 0 {
		var into *string
		switch key := w.key(); {
		case slices.Contains(versusWords, key) && len(w) > 1:
			into = &o.Opponent
		case key == "as":
			into = &o.Side
		case key == "sides":
			into = &o.Sides
		case w.startsOption() || o.Title != "":
			var isOption bool
			if w, isOption = w.plainOption(o); !isOption {
				return false
			}
			continue
		default:
			if len(w) > 1 && isQuoted(w[1]) && slices.Contains([]string{"of", "for", "in"}, key) {
				w = w[1:]
			}
			if o.Title, w = w.title(); o.Title == "" {
				return false
			}
			continue
		}
		if *into != "" {
			return false
		}
		if *into, w = w[1:].name(); *into == "" {
			return false
		}
	}
	o.Opponent = strings.ToLower(strings.ReplaceAll(o.Opponent, ";", ","))
	return true
}

// tableClause quotes names that would not be read back as they stand.
func tableClause(keyword, names string) string {
	words, _ := tableWordsOf(names)
	isPlain := !strings.ContainsAny(names, ";；#＃") && strings.TrimRight(names, ".! ") == names && !cutTableLine.MatchString(" "+names)
	for n := range words {
		isPlain = isPlain && !slices.Contains(optionWords, words[n:].key())
	}
	if !isPlain {
		names = quoted(names)
	}
	return clause(keyword, names)
}

func quoted(text string) string { return flag(`"`+text+`"`, text != "") }
