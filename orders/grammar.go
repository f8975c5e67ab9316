package orders

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A verb is the word that starts a command.
type verb struct {
	word    string
	parse   func(*parser) Order
	example string
}

// gameVerbs start lines that must parse. Preview, pause and queue are among them:
// passing over a mistyped one would play, or end, a turn by accident.
var gameVerbs = []verb{
	{"move", (*parser).move, "move Foy to D7 face north"},
	{"face", (*parser).face, "face Foy east"},
	{"attack", (*parser).attack, "attack E6 with Foy Milhaud cards 4 elite"},
	{"command", (*parser).command, "command 3 4"},
	{"discard", (*parser).discard, "discard 1 1"},
	{"defend", (*parser).defend, "defend all auto"},
	{"retreat", (*parser).retreat, "retreat Picton toward F2"},
	{"activate", (*parser).activate, "activate 7th"},
	{"travel", (*parser).travel, "travel 679Bde to 1104"},
	{"withdraw", (*parser).withdraw, "withdraw 12Inf to 0308"},
	{"strike", (*parser).strike, "strike 0613 with 405Arty air"},
	{"engage", (*parser).engage, "engage 0714 with 75Mech pursue"},
	{"resupply", (*parser).resupply, "resupply 405Arty"},
	{"airdrop", (*parser).airdrop, "airdrop 53Tank"},
	{"exploit", alone(Exploit{}), "exploit"},
	{"support", switchOf(Support), "support all on"},
	{"air", switchOf(Air), "air all off"},
	{"hold", switchOf(Hold), "hold 12Inf on"},
	{"recover", switchOf(Recover), "recover all on"},
	{"overwatch", switchOf(Overwatch), "overwatch 405Arty on"},
	{"reserve", switchOf(Reserve), "reserve 71Tank toward 0610"},
	{"pass", alone(Pass{}), "pass"},
	{"pause", alone(Pause{}), "pause"},
	{"preview", alone(Preview{}), "preview"},
	{"queue", (*parser).queue, "queue only if E6 is empty"},
}

// requests count only as a whole line, since talk often starts the same way.
var requests = map[string]Order{
	"status": Status{}, "status ?": Status{}, "map": Status{},
	"help": Help{}, "help ?": Help{}, "help please": Help{}, "please help": Help{},
	"resign": Resign{},
	"stop":   Stop{},
	"ok":     OK{},
	"alone":  Alone{},
}

var mapVerb = verb{word: "map", parse: (*parser).mapRequest}

func alone(o Order) func(*parser) Order { return func(*parser) Order { return o } }

func findVerb(word string) *verb {
	if i := slices.IndexFunc(gameVerbs, func(v verb) bool { return v.word == word }); i >= 0 {
		return &gameVerbs[i]
	}
	return nil
}

// exampleFor shows hexes to a player who has written one.
func (v *verb) exampleFor(words []string) string {
	if slices.ContainsFunc(words, isHex) {
		switch v.word {
		case "move":
			return "move 82Tank to 0512"
		case "attack":
			return "attack 0613 with 77Tank 82Tank support 334Arty air pursue to 0815"
		case "if":
			return "if 0613 is empty then move 82Tank to 0613 else engage 0613 with 82Tank"
		}
	}
	return v.example
}

const longestOrder = 200 // words

// read parses words as this verb's order, whatever the first word is.
func (v *verb) read(words []string) (Order, string) {
	if len(words) > longestOrder {
		return nil, fmt.Sprintf("this has over %d words", longestOrder)
	}
	order, p := v.run(words)
	if p.fault != "" {
		return nil, p.fault
	}
	return order, ""
}

func (v *verb) run(words []string) (Order, *parser) {
	p := &parser{words: words, at: 1}
	order := v.parse(p)
	p.wantEnd()
	return order, p
}

func (v *verb) explain(fault string, words []string) string {
	return fmt.Sprintf("%s. Write it like %q, or start the line with # if it is not an order", fault, v.exampleFor(words))
}

// parseWords gives an order, or a fault, or neither for talk.
func parseWords(words []string) (order Order, fault string) {
	if order, fault = matchWords(words); order == nil {
		return nil, fault
	}
	// This test is slow, so it is made once, and not for each way of reading the words.
	odd := slices.IndexFunc(words, func(word string) bool { return !staysWhole(word) })
	if odd < 0 {
		return order, ""
	}
	if v := verbOf(words); v != nil {
		return nil, v.explain(fmt.Sprintf("I expected a unit where it says %q", words[odd]), words)
	}
	return nil, ""
}

// verbOf is the verb that words start with, or nil.
func verbOf(words []string) *verb {
	return cmp.Or(findVerb(words[0]), conditionalVerb(words))
}

func matchWords(words []string) (order Order, fault string) {
	if len(words) == 0 {
		return nil, ""
	}
	if v := findVerb(words[0]); v != nil {
		if order, fault = v.read(words); fault != "" {
			return nil, v.explain(fault, words)
		}
		return order, ""
	}
	if order, fault = parseConditional(words); order != nil || fault != "" {
		return order, fault
	}
	if request, ok := requests[strings.Join(words, " ")]; ok {
		return request, ""
	}
	if words[0] == mapVerb.word {
		if request, _ := mapVerb.read(words); request != nil {
			return request, ""
		}
	}
	if meant := mendSlip(words); meant != nil {
		return nil, fmt.Sprintf("%q is not an order. Did you mean %q? If it is only talk, start the line with #", words[0], meant)
	}
	return shortMove(words), ""
}

const longestShortName = 3

// shortMove reads "Foy to D7". A long or verb-laden start is a sentence, not a name.
func shortMove(words []string) Order {
	end := slices.IndexFunc(words, func(w string) bool { return w == "to" || w == "via" })
	if end < 1 || end > longestShortName {
		return nil
	}
	if slices.ContainsFunc(words[:end], func(w string) bool { return findVerb(w) != nil || w == "if" || isElse(w) }) {
		return nil
	}
	order, _ := findVerb("move").read(append([]string{"move"}, words...))
	return order
}

// A Statement is what stands between the semicolons of a line. Talk has neither Orders nor a Fault.
type Statement struct {
	Text string
	// Orders are more than one only for the conditions of a queued set.
	Orders []Order
	Fault  string
}

// EchoMark starts each line in which the judge repeats someone's words. Such a
// line is never an order, so a letter that comes back cannot play itself.
const EchoMark = "|"

// ParseLine reads one line by the standard grammar.
func ParseLine(line string) []Statement {
	if line = strings.TrimSpace(line); strings.HasPrefix(line, EchoMark) {
		return []Statement{{Text: line}}
	}
	var statements []Statement
	for line != "" {
		if speech := parseSpeech(line); speech != nil {
			return append(statements, Statement{Text: strings.TrimSpace(line), Orders: []Order{speech}})
		}
		var text string
		if text, line = cutStatement(line); text != "" {
			order, fault := parsePhrase(text)
			if order == nil && fault == "" {
				order, fault = parseWords(Words(text))
			}
			statements = append(statements, Statement{text, unpack(order), fault})
		}
	}
	return statements
}

// cutStatement splits at the first semicolon, and drops a comment.
func cutStatement(line string) (text, rest string) {
	i := strings.IndexAny(line, ";；#＃")
	if i < 0 {
		return strings.TrimSpace(line), ""
	}
	for _, semicolon := range []string{";", "；"} {
		if after, ok := strings.CutPrefix(line[i:], semicolon); ok {
			rest = strings.TrimSpace(after)
		}
	}
	return strings.TrimSpace(line[:i]), rest
}
