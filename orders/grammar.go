package orders

import (
	"cmp"
	"slices"
	"strings"

	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
)

// requests count only as a whole line, since talk often starts the same way.
var requests = map[string]Order{
	"status": Status{}, "status ?": Status{}, "map": Status{},
	"help": Help{}, "help ?": Help{}, "help please": Help{}, "please help": Help{},
	"resign": Resign{},
	"stop":   Stop{},
	"ok":     OK{},
	"alone":  Alone{},
}

var mapVerb = Verb{Word: "map", Parse: (*Parser).mapRequest}

const longestOrder = 200 // words

// read parses words as a verb's order, whatever the first word is. After a fault the order is nil.
func (vs Verbs) read(v *Verb, words []string) (Order, *Parser) {
	p := &Parser{verbs: vs, words: words, at: 1}
	if v.Exact != nil {
		p.Fail("orders:words-at-end", "words", strings.Join(words, " "))
		return nil, p
	}
	if len(words) > longestOrder {
		p.Fail("orders:too-many-words", "most", longestOrder)
		return nil, p
	}
	order := v.Parse(p)
	if p.wantEnd(); p.fault != nil {
		return nil, p
	}
	return order, p
}

// explain adds an example to a fault.
func (vs Verbs) explain(v *Verb, fault phrase.Phrase, words []string) phrase.Phrase {
	example := v.Example
	switch {
	case v.hexExample != "" && slices.ContainsFunc(words, isHex):
		example = v.hexExample
	case v.exampleFor != nil:
		example = cmp.Or(v.exampleFor(words), example)
	case v.Word == "if" && vs.NumbersCards():
		example = "if E6 is mine then move Foy to E5 else face Foy east"
	}
	return phrase.New("orders:write-it-like", "fault", fault, "example", example)
}

// parseWords gives an order, or a fault, or neither for talk.
func (vs Verbs) parseWords(words []string) (order Order, fault phrase.Phrase) {
	if order, fault = vs.matchWords(words); order == nil {
		return nil, fault
	}
	// This test is slow, so it is made once, and not for each way of reading the words.
	odd := slices.IndexFunc(words, func(word string) bool { return !staysWhole(word) })
	if odd < 0 {
		return order, fault
	}
	if v := vs.startOf(words); v != nil {
		fault = vs.explain(v, phrase.New("orders:expected", "what", phrase.New("orders:a-unit"), "found", words[odd]), words)
	}
	return nil, fault
}

func (vs Verbs) matchWords(words []string) (order Order, fault phrase.Phrase) {
	if len(words) == 0 {
		return nil, fault
	}
	if v := vs.find(words[0]); v != nil {
		order, p := vs.read(v, words)
		if p.fault != nil && !v.mayStartTalk {
			fault = vs.explain(v, p.fault(), words)
		}
		return order, fault
	}
	if order, fault = vs.parseConditional(words); order != nil || !fault.IsZero() {
		return order, fault
	}
	if request, ok := requests[strings.Join(words, " ")]; ok {
		return request, fault
	}
	if words[0] == mapVerb.Word {
		if request, _ := vs.read(&mapVerb, words); request != nil {
			return request, fault
		}
	}
	if meant := vs.mendSlip(words); meant != nil {
		return nil, phrase.New("orders:slip", "word", words[0], "meant", meant)
	}
	return vs.shortMove(words), fault
}

const longestShortName = 3

// shortMove reads "Foy to D7". A long or verb-laden start is a sentence, not a name.
func (vs Verbs) shortMove(words []string) Order {
	end := slices.IndexFunc(words, func(w string) bool { return w == "to" || w == "via" })
	if end < 1 || end > longestShortName {
		return nil
	}
	if slices.ContainsFunc(words[:end], func(w string) bool { return vs.find(w) != nil || w == "if" || isElse(w) }) {
		return nil
	}
	v := vs.find("move")
	if v == nil || vs != nil && v.IsDeclared() {
		return nil
	}
	order, _ := vs.read(v, append([]string{"move"}, words...))
	return order
}

// A Statement is what stands between the semicolons of a line. Talk has neither Orders nor a Fault.
type Statement struct {
	Text string
	// Orders are more than one only for the conditions of a queued set.
	Orders []Order
	Fault  phrase.Phrase
	// Language is set if a phrasebook has given it its standard spelling.
	Language phrasebook.Language
}

// ParseLine reads one line by the standard grammar, as it stands or through a phrasebook.
func (vs Verbs) ParseLine(line string) []Statement {
	if line = strings.TrimSpace(line); strings.HasPrefix(line, EchoMark) {
		return []Statement{{Text: line}}
	}
	word, _, _ := strings.Cut(line, " ")
	if v := vs.find(word); v != nil && v.Exact != nil {
		if order := v.Exact(line); order != nil {
			return []Statement{{Text: line, Orders: []Order{order}}}
		}
		return []Statement{{Text: line}}
	}
	var statements []Statement
	for line != "" {
		if speech := vs.parseSpeech(line); speech != nil {
			return append(statements, Statement{Text: strings.TrimSpace(line), Orders: []Order{speech}})
		}
		if len(statements) < mostBeforeSpeech {
			if s, is := vs.translateSpeech(line); is {
				return append(statements, s)
			}
		}
		var text string
		if text, line = vs.cutStatement(line); text != "" {
			statements = append(statements, vs.orTranslated(vs.parseStatement(text)))
		}
	}
	return statements
}

func (vs Verbs) parseStatement(text string) Statement {
	order, fault := vs.parseForm(text)
	if order == nil && fault.IsZero() {
		order, fault = vs.parseWords(vs.Words(text))
	}
	return Statement{Text: text, Orders: unpack(order), Fault: fault}
}

// cutStatement splits at the first semicolon, and drops a comment.
func (vs Verbs) cutStatement(line string) (text, rest string) {
	i := strings.IndexAny(vs.withoutNumberSigns(line), ";；#＃")
	if i >= 0 {
		i = max(i, len(uncutTableLine.FindString(line)))
	}
	if i < 0 || i == len(line) {
		return strings.TrimSpace(line), ""
	}
	for _, semicolon := range []string{";", "；"} {
		if after, ok := strings.CutPrefix(line[i:], semicolon); ok {
			rest = strings.TrimSpace(after)
		}
	}
	return strings.TrimSpace(line[:i]), rest
}
