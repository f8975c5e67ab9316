package orders

import (
	"cmp"
	"strings"

	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
)

// A Reading is all that was made of a player's text.
type Reading struct {
	Set Set
	// Talk are the lines that were passed over.
	Talk     []string
	Problems []Problem
	// Doubts keep the set from being played until its writer has been asked.
	Doubts []Doubt
	// Continues is set when the words of an order take earlier orders to stand, and
	// Objects when some talk may be against them.
	Continues, Objects bool
	// Chat is what a mail with no command may have meant for the opponent.
	Chat []string
	// Hint says where orders seem to be, when none were found where they count.
	Hint phrase.Phrase
	// Source is the text that was read, for the player to correct.
	Source string
	// Scenarios are the attached files that hold one, and so no orders.
	Scenarios []File
	// Texts is nil unless the mail is for a table.
	Texts *Texts
	// Language is that of its commands, or of a wish for a game. It is empty for the standard spelling and for English.
	Language phrasebook.Language
}

// A File is an attached text.
type File struct {
	Name string
	Text string
}

// A Problem is text that was meant as an order and can't be taken as one. Line
// is 0 when it concerns the whole text.
type Problem struct {
	Line    int
	Text    string
	Message phrase.Phrase
	// Rule is the one that it breaks, if any.
	Rule    string
	Rewrite Rewrite
	// Precedes counts the orders of its own line that were written after it. It is
	// kept only where cards are numbered, as a card there pays for what follows it.
	Precedes int
}

// A Doubt is a line that is not accounted for.
type Doubt struct {
	Problem
	Weight Weight
}

// A Weight is how much a doubtful line may matter.
type Weight int

// The weights.
const (
	// Orderlike lines name something of the game, or an order.
	Orderlike Weight = iota
	// Hesitant lines have a word of doubt.
	Hesitant
	// Harmless lines have neither, and may be passed over for good.
	Harmless
)

// Empty reports whether nothing was found that is, or was meant as, a command.
func (r Reading) Empty() bool { return len(r.Set) == 0 && len(r.Problems) == 0 }

// PassedOver lists the talk that an answer repeats.
func (r Reading) PassedOver() []string {
	return append([]string{}, r.Talk[:min(len(r.Talk), MaxOrders)]...)
}

// NotUnderstood lists the talk that was passed over, and then the faulty lines.
func (r Reading) NotUnderstood() []string {
	lines := r.PassedOver()
	for _, p := range r.Problems {
		lines = append(lines, p.Text)
	}
	return lines
}

// Read is for text outside any game.
func Read(text string) Reading { return Verbs(nil).Read(text) }

// ReadCommands is for commands outside any game.
func ReadCommands(commands []string) Reading { return Verbs(nil).ReadCommands(commands) }

// ReadCommands parses what Set.Commands wrote.
func (vs Verbs) ReadCommands(commands []string) Reading { return vs.Read(strings.Join(commands, "\n")) }

// Read parses text in the standard spelling, one order to a line, as programs
// write it. Package reply is for what people write.
func (vs Verbs) Read(text string) Reading {
	lines := SplitLines(text)
	r := Reading{Source: strings.TrimRight(strings.Join(lines, "\n"), " \t\n")}
	for n, line := range lines {
		for _, s := range vs.ParseLine(line) {
			r.Language = cmp.Or(r.Language, s.Language)
			for _, order := range s.Orders {
				r.Set = append(r.Set, Line{Number: n + 1, Text: s.Text, Order: order})
			}
			if !s.Fault.IsZero() {
				r.Problems = append(r.Problems, Problem{Line: n + 1, Text: s.Text, Message: s.Fault})
			} else if s.Orders == nil {
				r.Talk = append(r.Talk, s.Text)
			}
		}
		if len(r.Set)+len(r.Problems) > MaxOrders {
			return Reading{Problems: []Problem{{Message: TooManyOrders}}}
		}
	}
	return r
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u0085", "\n", "\v", "\n", "\f", "\n")

// SplitLines cuts text at every kind of line end.
func SplitLines(text string) []string {
	return strings.Split(lineEnds.Replace(strings.TrimPrefix(text, "\ufeff")), "\n")
}
