// Package reply reads a whole mail: which of its lines were typed, which orders
// they give, and which can't be accounted for. A turn can't be taken back, so
// whatever is not known to be harmless is a doubt, and is asked about.
package reply

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/orders/dialect"
)

// A Mail is all the text that a player has sent.
type Mail struct {
	// Alternative is the Body again, as the HTML has it, or nil.
	Body, Alternative []Line
	Files             []orders.File
	Subject           string
	// Sender has the names that its writer goes by.
	Sender []string
	// Faults tell of what could not be read, where orders may have been.
	Faults []phrase.Phrase
	// Saved is set for a body that was not sent, so that no comment in it was wrapped.
	Saved bool
}

// SenderNames are all that its writer goes by, given the one that the club knows them by.
func (m Mail) SenderNames(known string) []string { return append(slices.Clip(m.Sender), known) }

// Text makes a mail of words that are all typed.
func Text(text string) Mail { return Mail{Body: typedLines(text), Saved: true} }

func typedLines(text string) []Line {
	return lo.Map(orders.SplitLines(text), func(line string, _ int) Line { return Line{Text: line} })
}

// A Line is one line of a mail's body.
type Line struct {
	Text string
	Zone Zone
	// IsMarked is set for a line that came behind ">" or in a quote element, whatever its Zone.
	IsMarked bool
}

// Zone is the part of a mail's body that a line stands in.
type Zone int

const (
	// Typed lines are the sender's own, and the only ones that give orders.
	Typed Zone = iota
	// Quoted lines are marked as an earlier mail's.
	Quoted
	// Heading lines introduce an earlier mail.
	Heading
	// Unmarked lines follow a heading, and may be the earlier mail's or the sender's.
	Unmarked
	// Signature lines stand under a "--".
	Signature
	// OwnLetter lines are the judge's letter, come back. It holds no orders,
	// so any found there were typed into it.
	OwnLetter
)

// Known is what the judge knows besides the mail. The zero value is nothing.
type Known struct {
	// Verbs are nil outside a game.
	Verbs orders.Verbs
	// Game is nil outside one. Only the standard spelling is read then.
	Game *dialect.Game
	// Name is the one that the player has chosen.
	Name string
	// Language is the one that the player reads. Talk with no word of any language is likely in it.
	Language phrasebook.Language
	// Passed are lines that the player has had passed over, and Sent those of their earlier mails.
	Passed, Sent Digests
	// Letters are the words of those that the mail may answer.
	Letters Print
	// Converses is set for a mail between the players of a match that is played elsewhere. No game's
	// orders can be meant in it, so all is talk but the club's commands.
	Converses bool
}

// Read finds the one set of orders in a mail.
func Read(m Mail, k Known) orders.Reading { return (&reader{Known: k}).read(m) }

// Skim is enough for a mail that is of no game, and to see which game another is of. It
// plays no orders, so it does not search what is quoted for those that would be dropped.
func Skim(m Mail) orders.Reading { return (&reader{skims: true}).read(m) }

func (r *reader) read(m Mail) orders.Reading {
	r.words, r.sender, r.saved = dialect.For(r.Verbs, r.Game), m.SenderNames(r.Name), m.Saved
	reading := r.readAlternatives(m)
	if len(m.Subject) > LongestSubject {
		m.Subject = ""
	}
	if reading.Empty() && reading.Hint.IsZero() && !r.Converses {
		r.askInCourtesy(&reading)
	}
	// A newcomer may write nothing but a subject. Only a question is taken from one.
	if reading.Empty() && reading.Hint.IsZero() {
		if subject := orders.Read(m.Subject); len(subject.Set) == 1 && len(subject.Talk) == 0 && isQuestion(subject.Set[0].Order) {
			reading.Set, reading.Chat, reading.Language = subject.Set, nil, subject.Language
		}
	}
	if r.Game == nil && !r.Converses && len(reading.Set) == 0 && reading.Language == "" {
		reading.Language = r.languageOfWish(reading, m.Subject)
	}
	// The mail's own faults are few, and are never the ones left out of a full list.
	reading.Problems = reading.Problems[:min(len(reading.Problems), orders.MaxProblems-len(m.Faults))]
	for _, fault := range m.Faults {
		reading.Problems = append(reading.Problems, orders.Problem{Message: fault})
	}
	return reading
}

func isQuestion(o orders.Order) bool {
	return o == orders.Help{} || o == orders.Status{} || o == orders.Games{} || o == orders.Scenarios{} || orders.IsLookUp(orders.Line{Order: o})
}

// A reader reads the texts of one mail.
type reader struct {
	Known
	words        *dialect.Lexicon
	sender       []string
	saved, skims bool
	// rejoined counts the bytes that have been parsed again.
	rejoined int
}

var scenarioKey = regexp.MustCompile(`(?m)^\s*ruleset\s*=`)

// IsScenario goes by a file's name, or by its text.
func IsScenario(f orders.File) bool {
	return strings.HasSuffix(strings.ToLower(f.Name), ".toml") || (strings.Contains(f.Text, "ruleset") && scenarioKey.MatchString(f.Text))
}

// readForm reads one form of the body, with the files.
func (r *reader) readForm(body []Line, files []orders.File) orders.Reading {
	sheets := slices.DeleteFunc(slices.Clone(files), IsScenario)
	if excess := excessOf(body, sheets); !excess.IsZero() {
		return refuseAll(excess)
	}
	body = r.Letters.mend(body)
	d, where := r.readText(body, true), phrase.New("reply:the-body")
	for _, file := range sheets {
		attached := r.readText(typedLines(file.Text), false)
		switch {
		case attached.isEmpty():
			d.doubtFile(attached, file.Name)
		case !attached.hasGameOrders() || d.hasSameGameOrders(attached):
			d.take(attached)
		case !d.set.HasGameOrders():
			// "preview" in the body speaks of the orders in the file.
			attached.take(d)
			attached.problems = append(attached.problems, d.problems...)
			d, where = attached, phrase.New("reply:the-file", "file", file.Name)
		default:
			d.problems = append(d.problems, orders.Problem{Message: phrase.New("reply:file-differs", "other", where, "file", file.Name)})
		}
		if len(d.set) > orders.MaxOrders {
			return refuseAll(orders.TooManyOrders)
		}
	}
	reading := d.account(body)
	reading.Scenarios = slices.DeleteFunc(slices.Clone(files), func(f orders.File) bool { return !IsScenario(f) })
	shortenProblems(&reading)
	return reading
}
