package reply

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/orders/dialect"
)

// A statement is one in the standard spelling, or has a wording, or is talk.
type statement struct {
	orders.Statement
	wording *dialect.Wording
	// standard is what the standard grammar made of a wording that starts with its verb.
	standard []orders.Order
	// said is unset for a statement that the standard grammar has settled.
	said dialect.Line
	// swallowed are the lines that a "say" has taken in, and that could be orders.
	swallowed []orders.Problem
	// meant is the order of a statement that a fault of its place has spoiled.
	meant orders.Rewrite
	// isUnsure is set for a wording that a phrasebook reads in another way.
	isUnsure bool
}

func (s statement) givesOrders() bool  { return s.Orders != nil || s.wording != nil }
func (s statement) isTalk() bool       { return !s.givesOrders() && !s.isFaulty() }
func (s statement) isFaulty() bool     { return !s.Fault.IsZero() }
func (s statement) isPartlyRead() bool { return s.wording != nil && s.wording.Unread != "" }
func (s statement) isSpeech() bool     { return s.Orders != nil && orders.IsSpeech(s.Orders[0]) }

// isCommand is for what is meant for the club, well or badly written, and is hardly ever talk.
func (s statement) isCommand() bool {
	return s.Fault.ID == orders.BadCommand || s.Orders != nil && isForClub(s.Orders[0]) && !orders.MayBeTalk(s.Orders[0])
}

func isForClub(o orders.Order) bool {
	return orders.IsSpeech(o) || o == orders.Dispute{} || o == orders.Help{} || orders.ClassOf(o) == orders.Account
}

func (r *reader) parse(line string) (statements []statement) {
	for _, standard := range r.Verbs.ParseLine(line) {
		s := r.understand(standard)
		if s.said.Lexicon == nil || s.wording != nil && s.wording.Unread == "" || strings.HasPrefix(s.Text, orders.EchoMark) {
			statements = append(statements, s)
		} else {
			statements = append(statements, r.bySentence(s)...)
		}
	}
	return statements
}

// bySentence parts a statement that is not understood as a whole, if that finds orders in it.
func (r *reader) bySentence(whole statement) (parts []statement) {
	if sentences := whole.said.Sentences(); len(sentences) > 1 {
		for _, sentence := range sentences {
			for _, standard := range r.Verbs.ParseLine(sentence) {
				parts = append(parts, r.understand(standard))
			}
		}
	}
	isGameOrder := func(s statement) bool {
		return s.wording != nil || s.Orders != nil && orders.ClassOf(s.Orders[0]) <= orders.Standing && r.fits(s.Orders)
	}
	isCommand := func(s statement) bool {
		return s.Orders != nil && orders.ClassOf(s.Orders[0]) > orders.Modifier && s.Orders[0] != orders.OK{}
	}
	if !slices.ContainsFunc(parts, isGameOrder) || slices.ContainsFunc(parts, isCommand) {
		return []statement{whole}
	}
	return parts
}

func (r *reader) fits(list []orders.Order) bool {
	return list != nil && (!r.words.HasBoard() || r.words.Fits(list[0]))
}

// readOnce puts off the dialect's reading of a text, which is costly, until it is first wanted.
func (r *reader) readOnce(text string) func() dialect.Line {
	return sync.OnceValue(func() dialect.Line { return r.words.Read(text) })
}

const spoiledFault = "reply:spoiled"

// understand lets the standard grammar have its way whenever its order makes
// sense in the game. Brackets mean nothing to it, and so get a second look.
func (r *reader) understand(standard orders.Statement) statement {
	said := r.readOnce(standard.Text)
	s := statement{Statement: r.withIDs(standard, said)}
	isSpoiled := strings.ContainsRune(s.Text, utf8.RuneError)
	if other, givesWay := r.secondLook(s.Statement, said); givesWay && !isSpoiled {
		return other
	}
	if asked, isRequest := r.asRequest(s.Statement, said); isRequest && !isSpoiled {
		return statement{Statement: asked}
	}
	if s.isSpeech() || r.fits(s.Orders) && !isSpoiled && (orders.ClassOf(s.Orders[0]) > orders.Standing || !strings.Contains(s.Text, "(")) {
		return s
	}
	s.said = said()
	switch {
	case strings.HasPrefix(s.Text, orders.EchoMark):
	case isSpoiled && !s.isTalk():
		s.Orders, s.Fault = nil, phrase.New(spoiledFault)
	case isSpoiled:
	case s.said.Answer(r.sender) != nil:
		s.Orders, s.Fault, s.Language = []orders.Order{s.said.Answer(r.sender)}, phrase.Phrase{}, s.said.Language()
	case !r.fits(s.Orders) && (s.said.Courtesy(r.sender) != dialect.NoCourtesy || s.said.StartsWithStock()):
		s.Orders, s.Fault = nil, phrase.Phrase{}
	default:
		if w := s.said.Wording(); w != nil && (w.Unread == "" || !r.fits(s.Orders)) {
			if _, startsWithVerb := r.Verbs.GameOrderIn(s.Text); startsWithVerb {
				s.standard = s.Orders
			}
			s.Orders, s.wording, s.Language = nil, w, s.said.Language()
		} else if core := s.said.Core(); !r.fits(s.Orders) && r.words.HasBoard() && !strings.Contains(core, "(") {
			// "Then hold 12Inf off, please" has the standard spelling inside it.
			if inner := r.Verbs.ParseLine(core); len(inner) == 1 && r.fits(inner[0].Orders) && orders.ClassOf(inner[0].Orders[0]) <= orders.Standing && r.words.Read(core).Words() > 1 {
				if _, givesWay := r.secondLook(inner[0], r.readOnce(inner[0].Text)); !givesWay {
					s.Orders, s.Fault, s.Language = inner[0].Orders, phrase.Phrase{}, inner[0].Language
				}
			}
		}
		if s.said.OnlyStartsLikeCardOrder() && s.wording == nil {
			s.Fault = phrase.Phrase{}
		}
		if s.wording == nil && !r.fits(s.Orders) && s.said.OnlyStartsLikeChitOrder() {
			s.Orders, s.Fault = nil, phrase.Phrase{}
		}
	}
	return s
}
