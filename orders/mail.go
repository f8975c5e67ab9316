package orders

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Zone is the part of a mail's body that a line stands in.
type Zone int

const (
	// Typed lines are the sender's own, and the only ones that give orders.
	Typed Zone = iota
	// Quoted lines come from an earlier mail, which may well have held orders.
	Quoted
	// Signature lines stand under a "--".
	Signature
	// OwnLetter lines are the judge's letter, come back. It holds no orders,
	// so any found there were typed into it.
	OwnLetter
)

// A BodyLine is one line of a mail's body.
type BodyLine struct {
	Text string
	Zone Zone
}

// A File is an attached text.
type File struct {
	Name string
	Text string
}

var scenarioKey = regexp.MustCompile(`(?m)^\s*ruleset\s*=`)

func (f File) isScenario() bool {
	return strings.HasSuffix(strings.ToLower(f.Name), ".toml") || scenarioKey.MatchString(f.Text)
}

// MaxLines bounds the work of reading one mail. A semicolon counts as a line.
const MaxLines = 50_000

func countLines(body []BodyLine, files []File) (lines int) {
	add := func(text string) { lines += 1 + strings.Count(text, ";") + strings.Count(text, "；") }
	for _, line := range body {
		add(line.Text)
	}
	for _, file := range files {
		if !file.isScenario() {
			for _, line := range splitLines(file.Text) {
				add(line)
			}
		}
	}
	return lines
}

// ReadMail finds the one set of orders in a mail's body and files.
func ReadMail(body []BodyLine, files []File) Reading {
	if countLines(body, files) > MaxLines {
		return refuseAll("there are more than %d lines here. Send only this turn's orders", MaxLines)
	}
	reading, where := readBody(body), "the body of your mail"
	var scenarios []File
	for _, file := range files {
		if file.isScenario() {
			scenarios = append(scenarios, file)
			continue
		}
		attached := Read(file.Text)
		switch {
		case attached.Empty():
		case !hasGameOrders(attached) || sameGameOrders(reading, attached):
			reading.Set = append(reading.Set, missingFrom(reading.Set, attached.Set)...)
		case len(reading.Set.Only(OfPlay, Standing)) == 0:
			// "preview" in the body speaks of the orders in the file.
			attached.Set = append(attached.Set, missingFrom(attached.Set, reading.Set)...)
			attached.Talk, attached.Problems = append(attached.Talk, reading.Talk...), append(attached.Problems, reading.Problems...)
			reading, where = attached, fmt.Sprintf("the file %q", file.Name)
		default:
			reading.Problems = append(reading.Problems, Problem{Message: fmt.Sprintf(
				"the orders in %s and in the attached file %q differ. Send them in one place only", where, file.Name)})
		}
	}
	reading.Scenarios = scenarios
	reading.takeChattyAsTalk()
	noteStrayOrders(&reading, body)
	return reading
}

func readBody(body []BodyLine) Reading {
	lines := make([]string, len(body))
	for i, line := range body {
		if line.Zone == Typed {
			lines[i] = line.Text
		}
	}
	return readLines(lines, rejoin(lines, true))
}

func hasGameOrders(r Reading) bool {
	return len(r.Problems) > 0 || len(r.Set.Only(OfPlay, Standing)) > 0
}

func sameGameOrders(a, b Reading) bool {
	return len(a.Problems) == len(b.Problems) &&
		slices.Equal(a.Set.Only(OfPlay, Standing).Commands(), b.Set.Only(OfPlay, Standing).Commands())
}

func missingFrom(set, other Set) Set {
	commands := set.Commands()
	return slices.DeleteFunc(slices.Clone(other), func(line Line) bool {
		return slices.Contains(commands, line.Order.String())
	})
}

// noteStrayOrders keeps orders that stand where none are read from being
// dropped without a word.
func noteStrayOrders(r *Reading, body []BodyLine) {
	empty := r.Empty()
	for i, line := range body {
		if line.Zone == Signature && !startsWithOrder(line.Text) {
			r.Talk = append(r.Talk, Talk{Line: i + 1, Text: strings.TrimSpace(line.Text), Aside: true})
			continue
		}
		if line.Zone == Typed || (line.Zone == Quoted && !empty) || !(isWhollyGameOrders(line.Text) || startsWithOrder(line.Text)) {
			continue
		}
		if line.Zone == OwnLetter && i > 0 && isCutEcho(body[i-1].Text) {
			continue
		}
		problem := Problem{Line: i + 1, Text: strings.TrimSpace(line.Text)}
		switch {
		case line.Zone == Signature:
			problem.Message = `this stands under "--", which starts a signature. Put your orders above that line`
		case empty:
			r.Hint = "There are orders in the quoted part of your mail, where I never read any. Type them above the quote."
			continue
		default:
			problem.Message = "this was typed inside my own letter, where I read no orders. Put all your orders above the letter"
		}
		if len(r.Problems) < MaxOrders {
			r.Problems = append(r.Problems, problem)
		}
	}
}

// isCutEcho spots a conditional order that the judge repeated and a mail program
// wrapped. Its last branch is then on the next line, and looks like an order.
func isCutEcho(text string) bool {
	echoed, isEcho := strings.CutPrefix(strings.TrimSpace(text), EchoMark)
	return isEcho && isCutConditional(Words(echoed))
}

// isWhollyGameOrders asks for a full parse, since wrapping can put the word of
// an order at the start of any line of prose. The judge's prose puts the orders
// that it mentions in quotation marks.
func isWhollyGameOrders(text string) bool {
	if strings.Contains(text, `"`) {
		return false
	}
	// This spares the prose of a letter from being tried against every phrase.
	if first, _ := cutStatement(text); first != "" {
		if order, _ := parseWords(Words(first)); order == nil {
			return false
		}
	}
	statements := parseLine(text)
	return len(statements) > 0 && !slices.ContainsFunc(statements, func(s statement) bool { return s.order == nil || s.order.Class() >= Request })
}

// startsWithOrder is for a whole order that begins with its verb, or with a slip for it.
func startsWithOrder(text string) bool {
	if text = strings.TrimSpace(text); strings.HasPrefix(text, EchoMark) || strings.Contains(text, `"`) {
		return false
	}
	first, _ := cutStatement(text)
	words := Words(first)
	// A lone word that is a slip for an order is more likely a name.
	return len(words) > 0 && (len(words) > 1 || findVerb(words[0]) != nil) && mendSlip(words) != nil
}
