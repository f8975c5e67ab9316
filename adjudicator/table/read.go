package table

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/internal/text/script"
	"umpire/orders"
)

// A reader goes through what a side has written. It rehearses each command as it
// comes, so that the next is read by the decks and the cards that there will be then.
type reader struct {
	*game
	adjudicator.Writing
	orders.Reading
	// talk are the lines since the last command.
	talk []orders.Line
}

func (r rules) Read(v adjudicator.View, w adjudicator.Writing) orders.Reading {
	d := reader{game: r.rehearsal(v), Writing: w, Reading: orders.Reading{Texts: &orders.Texts{Key: w.Key}}}
	d.Names = lo.Assign(w.Names)
	for lines := w.Lines; len(lines) > 0 && len(d.Problems) <= orders.MaxProblems && d.commands <= mostCommands; {
		lines = d.readLine(lines[0], lines[1:])
	}
	d.closeTalk()
	// TB10: a dispute's files are for the referees.
	if !orders.Has[orders.Dispute](d.Set) && d.commands <= mostCommands {
		for _, f := range w.Files {
			d.add(orders.Line{Text: f.Name}, command{verb: attach, text: d.Texts.Keep(f.FileLabel.String())})
		}
	}
	return d.Reading
}

func (d *reader) refuse(line orders.Line, rule adjudicator.Rule, why phrase.Phrase) {
	d.Problems = append(d.Problems, orders.Problem{Line: line.Number, Text: strings.TrimSpace(line.Text), Rule: string(rule), Message: why})
}

func (d *reader) doubt(line orders.Line, why phrase.Phrase) {
	d.Doubts = append(d.Doubts, orders.Doubt{Problem: orders.Problem{Line: line.Number, Text: strings.TrimSpace(line.Text), Message: why}})
}

func (d *reader) add(line orders.Line, order orders.Order) {
	if orders.ClassOf(order) == orders.OfPlay {
		if why := d.carryOut(order); !why.IsZero() {
			d.refuse(line, ruleOf(order), why)
			return
		}
	}
	d.Set = append(d.Set, orders.Line{Number: line.Number, Text: strings.TrimSpace(line.Text), Order: order})
}

// textOf keeps the lines as they were written, but for the blank ones at either end.
func textOf(lines []orders.Line) string {
	text := strings.Join(lists.Map(lines, func(line orders.Line) string { return strings.TrimRightFunc(line.Text, unicode.IsSpace) }), "\n")
	return strings.Trim(text, "\n")
}

func (d *reader) closeTalk() {
	if text := textOf(d.talk); text != "" {
		first, _ := lo.Find(d.talk, func(line orders.Line) bool { return strings.TrimSpace(line.Text) != "" })
		d.add(first, orders.Talk{Text: d.Texts.Keep(text)})
	}
	d.talk = nil
}

// readLine gives the lines that are left.
func (d *reader) readLine(line orders.Line, rest []orders.Line) []orders.Line {
	text := clean(line.Text)
	t, isCommand := d.understand(line.Text)
	if answer := d.answerIn(text); answer != nil {
		t, isCommand = typed{request: answer}, true
	}
	if !isCommand {
		if why := d.faultOf(text, rest); !why.IsZero() {
			d.refuse(line, "TB4", why)
		} else {
			if len(d.Set.Only(orders.OfPlay)) > 0 && standardOf(adjudicator.Clip(text, longestSlipped), regretRows) != "" {
				d.doubt(line, phrase.New("reply:not-final"))
			}
			d.talk = append(d.talk, line)
		}
		return rest
	}
	if t.verb == talk {
		if t.isTranslated {
			line.Text = afterColon.ReplaceAllString(line.Text, "")
		} else if !d.isSentence(text, t.words) {
			line.Text = afterSay.ReplaceAllString(line.Text, "")
		}
		d.talk = append(d.talk, line)
		return rest
	}
	d.closeTalk()
	switch dispute, disputes := t.request.(orders.Dispute); {
	case !t.fault.IsZero():
		d.refuse(line, ruleOf(t.command), t.fault)
	case disputes:
		return d.readDispute(line, dispute, rest)
	case t.request != nil:
		d.add(line, t.request)
	case t.verb == endText:
		d.refuse(line, "TB8", phrase.New("table:stray-end"))
	case t.verb == seal, t.verb == whisper:
		return d.readText(line, t, rest)
	default:
		if c, why := d.resolve(t, line); why.IsZero() {
			d.add(line, c)
		} else {
			d.refuse(line, ruleOf(c), why)
		}
	}
	return rest
}

// faultOf is that of a line that is no command, or nothing for talk.
func (d *reader) faultOf(text string, below []orders.Line) phrase.Phrase {
	if why := d.nearMiss(text); !why.IsZero() && !d.isSignature(text, below) {
		return why
	}
	if why := d.translatedMiss(text); !why.IsZero() && !d.isName(text) && !d.isOwnName(text) {
		return why
	}
	return ok
}

// colons are those that clean makes into one.
const colons = `:：﹕︓`

var (
	colon      = regexp.MustCompile(`[` + colons + `]`)
	afterSay   = regexp.MustCompile(`(?i)^\PL*\pL{3}[:,：]?[\s\p{Zs}]+`)
	sayAndWord = regexp.MustCompile(`^[Ss]ay,? \p{Ll}`)
	afterColon = regexp.MustCompile(`^[^` + colons + `]*[` + colons + `]?[\s\p{Zs}]*`)
	yes        = patternOf(`(?:ok|okay|yes)(?:,? (?:please|thanks|thank you))?STOP`)
	no         = patternOf(`(?:no|cancel)STOP`)
)

// answerIn is nil but for a yes or a no to a letter that has asked for one. To any other they are talk.
func (d *reader) answerIn(text string) orders.Order {
	if !d.AnswersQuestion {
		return nil
	}
	switch text = cmp.Or(standardOf(text, answerRows), text); {
	case yes.MatchString(text), d.Claim == nil && strings.EqualFold(text, string(confirm)):
		return orders.OK{}
	case no.MatchString(text):
		return orders.Decline{}
	}
	return nil
}

// isSentence is for "Say hello to the Guard", and for a wrapped line that happens to start with "say". The word is part of those.
func (d *reader) isSentence(line, rest string) bool {
	const fullLine = 60
	if _, isCommand := d.understand(rest); isCommand || !d.nearMiss(clean(rest)).IsZero() || !d.translatedMiss(clean(rest)).IsZero() || !sayAndWord.MatchString(line) {
		return false
	}
	above := lo.LastOrEmpty(d.talk).Text
	last, _ := utf8.DecodeLastRuneInString(above)
	return line[0] == 'S' || len(above) >= fullLine && unicode.IsLetter(last)
}

// isSignature keeps "Don" and "Hans" from being taken for slips.
func (d *reader) isSignature(text string, below []orders.Line) bool {
	if strings.ContainsAny(text, " :") || script.IsUnspaced(text) || strings.HasPrefix(strings.ToLower(text), string(seal)) || strings.HasPrefix(strings.ToLower(text), string(roll)) {
		return false
	}
	// At the foot of a mail, only a slip for "done" can have cost anything.
	isLast := textOf(below) == "" && (len(d.talk) > 0 || len(d.Set) > 0) && (len(text) < len(done) || !strings.EqualFold(strings.TrimRight(d.mendSlip(text), ".!"), string(done)))
	return d.isOwnName(text) || text != strings.ToLower(text) && (isLast || strings.HasSuffix(textOf(d.talk[max(0, len(d.talk)-2):]), ","))
}

func (d *reader) isOwnName(text string) bool {
	return slices.ContainsFunc(strings.Fields(strings.Join(d.Sender, " ")), func(name string) bool { return strings.HasPrefix(orders.Key(name), orders.Key(text)) })
}

// readDispute takes the rest of the paragraph too, as a mail program may have wrapped it.
func (d *reader) readDispute(line orders.Line, o orders.Dispute, rest []orders.Line) []orders.Line {
	words := []string{o.Text}
	for ; len(rest) > 0 && clean(rest[0].Text) != "" && !d.IsCommand(rest[0].Text); rest = rest[1:] {
		words = append(words, clean(rest[0].Text))
	}
	d.add(line, orders.Dispute{Text: strings.TrimSpace(strings.Join(words, " "))})
	return rest
}

func isOnlyTogether(words string) bool {
	return strings.EqualFold(cmp.Or(standardOf(words, togetherRows), words), "together")
}

// readText reads a seal or private talk, which runs to a line "end" or else to the end of the mail (TB8).
func (d *reader) readText(opener orders.Line, t typed, rest []orders.Line) []orders.Line {
	lines := []orders.Line{{Text: afterColon.ReplaceAllString(opener.Text, "")}}
	var commands, openers []orders.Line
	isClosed := false
	for ; len(rest) > 0 && !isClosed; rest = rest[1:] {
		inner, isCommand := d.understand(rest[0].Text)
		if isClosed = inner.verb == endText; isClosed {
			continue
		}
		if lines = append(lines, rest[0]); inner.verb == seal || inner.verb == whisper {
			openers = append(openers, rest[0])
		}
		if isCommand {
			commands = append(commands, rest[0])
		}
	}
	text := textOf(lines)
	switch {
	case !isClosed && len(commands) > 0:
		d.refuse(commands[0], "TB8", phrase.New("table:command-in-text", "line", opener.Number))
	case text == "":
		d.refuse(opener, "TB8", phrase.New("table:no-text"))
	case t.verb == seal && !t.together && isOnlyTogether(clean(t.words)):
		d.refuse(opener, "TB9", badCommand("seal together: ..."))
	case t.verb == seal:
		t.text = d.Texts.Keep(text)
		d.add(opener, t.command)
	default:
		d.add(opener, orders.Whisper{To: string(t.to), Text: d.Texts.Keep(text)})
	}
	// The words for one side would go to another, or come out with a seal.
	if isClosed && len(openers) > 0 {
		d.doubt(openers[0], phrase.New("table:text-in-text", "line", opener.Number))
	}
	return rest
}
