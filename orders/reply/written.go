package reply

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/orders/dialect"
)

// Written is what a player has typed in a mail to a table, where every such line is passed on or obeyed.
type Written struct {
	// Lines have no Order. A blank one stands for each part that is left out.
	Lines []orders.Line
	// LeftOut are the lines that their writer may miss: a signature, a footer, or a short quote that is of no letter.
	LeftOut []string
	// Doubts are the lines that are left out and may have been typed, and the commands that may be the tail of a sentence.
	Doubts   []orders.Doubt
	Problems []orders.Problem
}

// ReadWritten leaves out all that is quoted, signatures, and any copy of the judge's letter. Of a
// body in two forms it takes the HTML, which is never wrapped. It does not look at the Files.
func ReadWritten(m Mail, k Known, isCommand func(line string) bool) Written {
	faults := slices.Clone(m.Faults)
	for _, body := range [][]Line{m.Body, m.Alternative} {
		if excess := excessOf(body, nil); !excess.IsZero() {
			faults = []phrase.Phrase{excess}
		}
	}
	if len(faults) > 0 {
		return Written{Problems: lo.Map(faults, func(fault phrase.Phrase, _ int) orders.Problem { return orders.Problem{Message: fault} })}
	}
	read := func(body []Line, mayBeWrapped bool) Written {
		s := sifter{Known: k, words: dialect.For(nil, nil), sender: m.SenderNames(k.Name), isCommand: isCommand, body: k.Letters.mend(body)}
		return s.sift(mayBeWrapped)
	}
	text := read(m.Body, !m.Saved)
	if typedLetters(m.Alternative) == "" {
		return text
	}
	html := read(m.Alternative, false)
	verbs := func(w Written) []string {
		return lo.FilterMap(w.Lines, func(line orders.Line, _ int) (string, bool) {
			first, _, _ := strings.Cut(strings.TrimLeft(line.Text, "-*_• \t"), " ")
			return orders.Key(first), isCommand(line.Text)
		})
	}
	if typedLetters(m.Body) != typedLetters(m.Alternative) && len(text.Lines) > 0 && !slices.Equal(verbs(text), verbs(html)) {
		html.Problems = []orders.Problem{{Message: phrase.New("reply:forms-differ")}}
	}
	return html
}

// A sifter takes out of one form of a body all that its writer has not typed.
type sifter struct {
	Known
	Written
	words     *dialect.Lexicon
	sender    []string
	isCommand func(string) bool
	body      []Line
}

func (s *sifter) text(n int) string { return strings.TrimSpace(s.body[n].Text) }

const wrappedCommand = "reply:wrapped-command"

func (s *sifter) doubt(n int, why phrase.ID) {
	if len(s.Doubts) <= orders.MaxProblems {
		weight := lo.Ternary(why == wrappedCommand, orders.Orderlike, orders.Harmless)
		s.Doubts = append(s.Doubts, orders.Doubt{Problem: orders.Problem{Line: n + 1, Text: s.text(n), Message: phrase.New(why)}, Weight: weight})
	}
}

func (s *sifter) sift(mayBeWrapped bool) Written {
	s.keepFalseHeading()
	s.lookForStrays()
	s.listLeftOut()
	s.dropHeadings()
	if mayBeWrapped {
		s.dropTails()
	}
	s.dropCopies()
	s.dropFooters()
	for n, line := range s.body {
		switch {
		case line.Zone == Typed && (len(s.Lines) > 0 || s.text(n) != ""):
			s.Lines = append(s.Lines, orders.Line{Number: n + 1, Text: line.Text})
		case len(s.Lines) > 0 && s.body[n-1].Zone == Typed && s.text(n-1) != "":
			s.Lines = append(s.Lines, orders.Line{Number: n + 1})
		}
		if mayBeWrapped && n > 0 && line.Zone == Typed && s.body[n-1].Zone == Typed && isCutShort(s.text(n-1), s.text(n)) && s.isCommand(line.Text) {
			s.doubt(n, wrappedCommand)
		}
	}
	slices.SortStableFunc(s.Doubts, func(a, b orders.Doubt) int { return a.Line - b.Line })
	return s.Written
}

var needsMore = regexp.MustCompile(`(?i)\b(?:am|are|is|be|was|were|been|have|has|not|to|the|a|an|my|your|our|his|her|their|this|that|will|would|must|can|may|shall|should|and|or|of|when|if|i|you|we|\w+['’](?:m|re|s|ll|ve|t))$`)

// A command seldom has both a small first letter and a full stop, and the end of a sentence does.
var endsOpen, sentenceEnd = regexp.MustCompile(`[\pL\pN,、]$`), regexp.MustCompile(`^\p{Ll}.*[.!]$`)

// isCutShort reports whether a mail program may have broken a sentence between two lines.
func isCutShort(line, next string) bool {
	const narrowest, widest = 70, 80
	word, _, _ := strings.Cut(next, " ")
	if utf8.RuneCountInString(line) > widest || roomOf(line)+len(" ")+roomOf(word) <= narrowest {
		return false
	}
	return needsMore.MatchString(line) || endsOpen.MatchString(line) && (sentenceEnd.MatchString(next) || isTranslated(next))
}

// isTranslated is for a command of a language in which a sentence may end with any word, in capitals or not.
func isTranslated(line string) bool {
	_, fits := phrasebook.Read(line, phrasebook.AtTable, phrasebook.Commands)
	return fits
}

// lookForStrays doubts what may have been typed where nothing is read. A run of such lines is doubted once.
func (s *sifter) lookForStrays() {
	isPrinted, margin := s.Letters.covers(s.body), s.marginOf(OwnLetter)
	isEcho, isSigned, isBanner, wasStray := false, false, false, false
	for n, line := range s.body {
		text := s.text(n)
		// What follows an echo at once may be its rest, wrapped.
		isEcho = strings.HasPrefix(text, orders.EchoMark) || isEcho && text != "" && (line.Zone != OwnLetter || margin.wraps(s.text(n-1), text))
		isSigned = line.Zone == Unmarked && (isSigned || text == "--")
		if text == "" || line.Zone == Typed || line.Zone == Quoted || line.IsMarked || line.Zone == Heading {
			isBanner = false
			continue
		}
		isBanner = isBanner || s.isBanner(text)
		var isStray bool
		switch isCommand := !strings.HasPrefix(text, orders.EchoMark) && s.isCommand(text); line.Zone {
		case Signature:
			isStray = isCommand
		case OwnLetter:
			isStray = isCommand && !s.isProse(n) || isPrinted && !isEcho && !s.Letters.has(text) && n > 0 && s.body[n-1].Zone == OwnLetter
		case Unmarked:
			isStray = orders.Key(text) != "" && !s.Sent.Has(text) && (isCommand || !isSigned && !isBanner && !isEcho && !s.Letters.has(text) && !s.isFooter(text))
		}
		if isStray && !wasStray {
			s.doubt(n, map[Zone]phrase.ID{Signature: "reply:left-in-signature", OwnLetter: "reply:left-in-letter", Unmarked: "reply:left-under-heading"}[line.Zone])
		}
		wasStray = isStray
	}
}

// isProse reports whether a line of the judge's letter is a piece of a sentence that starts above it.
func (s *sifter) isProse(n int) bool {
	if n == 0 || s.text(n-1) == "" || strings.HasPrefix(s.text(n-1), orders.EchoMark) {
		return false
	}
	above := strings.Fields(s.text(n - 1))
	return s.Letters.has(above[len(above)-1] + " " + s.text(n))
}

var attribution = regexp.MustCompile(`(?i)(?:@|umpire).*[:：]$|<\S+@\S+>$`)

// dropHeadings is for those that the mailer does not know: a line that names the judge, just above its letter.
func (s *sifter) dropHeadings() {
	isAboveCopy := false
	for n, line := range slices.Backward(s.body) {
		if text := s.text(n); text != "" {
			if isAboveCopy && line.Zone == Typed && attribution.MatchString(text) && !s.isCommand(text) {
				s.body[n].Zone = Heading
			}
			isAboveCopy = line.Zone == Quoted || line.Zone == OwnLetter
		}
	}
}

var aboutMail = regexp.MustCompile(`(?i)mail|message|sender|nachricht|absender|extern`)

// isBanner leaves "Warning: this attack is at 3:1" to its writer.
func (s *sifter) isBanner(text string) bool {
	return aboutMail.MatchString(text) && s.words.Read(text).Courtesy(nil) == dialect.Banner
}

func (s *sifter) isFooter(text string) bool {
	return s.Passed.Has(text) || s.words.Read(text).IsFooter()
}

// dropFooters takes out a mail system's banners, and the likes of "Sent from my phone" from the end.
func (s *sifter) dropFooters() {
	drop := func(n int) { s.body[n].Zone, s.LeftOut = Signature, append(s.LeftOut, s.text(n)) }
	isBanner := false
	for n, line := range s.body {
		text := s.text(n)
		if isBanner = line.Zone == Typed && text != "" && (isBanner && !s.isCommand(text) || s.isBanner(text)); isBanner {
			drop(n)
		}
	}
	// A program puts its footer at the end, or just above what it quotes.
	isLast := true
	for n, line := range slices.Backward(s.body) {
		switch text := s.text(n); {
		case line.Zone != Typed:
			isLast = true
		case text == "":
		case isLast && !s.isCommand(text) && s.isFooter(text):
			drop(n)
		default:
			isLast = false
		}
	}
}

// IsLeftOut reports whether a doubt is about lines that are not among those Written.
func IsLeftOut(d orders.Doubt) bool { return d.Weight == orders.Harmless }
