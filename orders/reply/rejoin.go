package reply

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"umpire/internal/text/phrase"
	"umpire/internal/text/script"
	"umpire/orders"
	"umpire/orders/dialect"
)

// These bound the work on one order, however many lines follow it, and on one mail. A
// line that is left unjoined is asked about.
const (
	mostJoins    = 8
	mostRejoined = 64 << 10 // bytes
)

// A wholeLine is a line with its continuations joined on. An empty one has no statements.
type wholeLine struct {
	number     int
	statements []statement
	// runsOn is set when a mail program may have cut it from the line above.
	runsOn bool
}

// rejoin parses lines, joining those that carry on the order or the speech above them.
func (r *reader) rejoin(lines []string, mayBeWrapped bool) []wholeLine {
	var whole []wholeLine
	text, joins, orderLines := "", 0, 0
	for i, line := range lines {
		statements := r.parse(line)
		wrapped := mayBeWrapped && i > 0 && couldHaveWrapped(lines[i-1], line)
		if i > 0 && len(statements) > 0 {
			above := &whole[len(whole)-1]
			if wrapped && r.carryOnSaying(above.statements, lines[i-1], line, i+1, statements) {
				text = line
				continue
			}
			goesOn := statements[0].wording != nil && statements[0].said.GoesOn(statements[0].wording, orderLines)
			if joins < mostJoins && r.mayJoin(text, above.statements, line, statements[0], wrapped, goesOn) {
				mayGoOn := wrapped && i+1 < len(lines) && couldHaveWrapped(line, lines[i+1])
				if both, joined := r.join(text, above.statements, line, statements[0], wrapped, mayGoOn); joined != nil {
					above.statements, text, joins = joined, both, joins+1
					continue
				}
			}
			if wrapped && (r.endsSentenceAbove(text, above.statements, statements[0]) || statements[0].givesOrders() && r.mayLeadInto(text)) {
				s := &statements[0]
				s.meant.Orders, s.said = s.Orders, r.words.Read(s.Text)
				s.Orders, s.wording = nil, nil
				s.Fault = phrase.New("reply:wrapped")
			}
		}
		whole = append(whole, wholeLine{i + 1, statements, wrapped})
		if text, joins = line, 0; slices.ContainsFunc(statements, statement.givesOrders) {
			orderLines++
		}
	}
	return whole
}

// carryOnSaying adds a line to the "say" or the ruling's reason above it, unless it may be something else. A
// secret plan must not reach the opponent just because it stands under a long line.
func (r *reader) carryOnSaying(above []statement, before, line string, number int, statements []statement) bool {
	if len(above) == 0 || !above[len(above)-1].isSpeech() {
		return false
	}
	last := &above[len(above)-1]
	if ruling, is := last.Orders[0].(orders.Reasoned); is && len(ruling.Reason) < orders.LongestSay && !slices.ContainsFunc(statements, statement.isCommand) {
		ruling.Reason = unwrapped(ruling.Reason, line)
		last.Orders, last.Text = []orders.Order{ruling}, ruling.String()
		return true
	}
	say, isSay := last.Orders[0].(orders.Say)
	if !isSay || len(say.Text) > utf8.UTFMax*orders.LongestSay {
		return false
	}
	said := r.words.Read(line)
	initial, _ := utf8.DecodeRuneInString(strings.TrimSpace(line))
	isMidSentence := !endsSentence(before) && (unicode.IsLower(initial) || script.NeedsNoBlanks(initial))
	isOrder := func(s statement) bool {
		if !r.fits(s.Orders) {
			return s.wording != nil
		}
		// In the middle of a sentence, "games" or "of course" is no command.
		isChance := orders.ClassOf(s.Orders[0]) > orders.Modifier && (orders.MayBeTalk(s.Orders[0]) || s.said.Lexicon != nil)
		return !isChance || !isMidSentence
	}
	switch {
	case slices.ContainsFunc(statements, isOrder), r.holdsOrder(line, Typed), endsSentence(before) && (said.CouldBeOrder() || statements[0].isFaulty()),
		said.NamesOwnPiece() && statements[0].isFaulty() && !isMidSentence:
		return false
	case endsSentence(before) && slices.Contains([]dialect.Courtesy{dialect.Frame, dialect.SignOff}, said.Courtesy(r.sender)):
		return false
	}
	if said.CouldBeOrder() || unicode.IsUpper(initial) && !said.StartsWithName() && said.MayMatter() || said.NamesOwnPiece() && statements[0].isFaulty() {
		last.swallowed = append(last.swallowed, orders.Problem{Line: number, Text: strings.TrimSpace(line), Message: phrase.New("reply:taken-as-say")})
	}
	say.Text = unwrapped(say.Text, line)
	last.Orders, last.Text = []orders.Order{say}, say.String()
	return true
}

// mayJoin reports whether a line may be the rest of the text above it.
func (r *reader) mayJoin(text string, above []statement, line string, first statement, wrapped, goesOn bool) bool {
	if len(above) == 0 || strings.ContainsAny(text, "#＃") || strings.HasPrefix(first.Text, orders.EchoMark) {
		return false
	}
	last := above[len(above)-1]
	standsAlone := first.Orders != nil || first.wording != nil && first.wording.StandsAlone() && !(wrapped && !endsSentence(text) && first.wording.MayEndLineAbove())
	switch {
	case orders.IsCutTable(last.Text) && !standsAlone:
	case last.isSpeech(), first.isTalk() && first.said.Courtesy(r.sender) != dialect.NoCourtesy && last.givesOrders():
		return false
	case r.Verbs.CarriesOnCondition(last.Text, first.Text), goesOn && last.givesOrders(), first.isTalk() && first.said.StartsLastBranch():
	case last.isCommand() && strings.HasPrefix(strings.ToLower(first.Text), "because "):
	case wrapped && (last.isPartlyRead() && !last.said.IsEnglish() || first.isPartlyRead() && !first.said.IsEnglish()):
	case wrapped && script.IsUnspaced(text) && r.words.Read(last.Text).IsCutBefore(r.words.Read(line)):
	case standsAlone && (last.givesOrders() || !wrapped || last.isTalk() && !last.said.MayMatter()):
		return false
	case !wrapped && !r.Verbs.StartsClause(first.Text):
		return false
	}
	return true
}

// join returns two lines as one, with its statements, if that is how they were meant.
func (r *reader) join(text string, above []statement, line string, first statement, wrapped, mayGoOn bool) (string, []statement) {
	var cutText string
	var cut []statement
	last := above[len(above)-1]
	for _, both := range waysToJoin(text, line, wrapped) {
		if r.rejoined += len(text) + len(line); r.rejoined > mostRejoined {
			break
		}
		joined := r.parse(both)
		if len(joined) < len(above) {
			continue
		}
		mended := joined[len(above)-1]
		if mended.wording != nil && mended.wording.Unread == "" || mended.Orders != nil && (r.fits(mended.Orders) || !r.fits(last.Orders) || r.Verbs.StartsClause(first.Text)) {
			return both, joined
		}
		// A long order may be cut twice, and be no order yet after the first join.
		stillCut := wrapped && last.givesOrders() && mended.isFaulty() && first.isTalk() && r.Verbs.StartsClause(first.Text)
		stillCut = stillCut || wrapped && r.Verbs.IsCutConditional(mended.Text) || orders.IsCutTable(mended.Text)
		stillCut = stillCut || mayGoOn && !endsSentence(strings.TrimRight(line, ":： ")) && !mended.said.IsEnglish() && mended.said.NamesOwnPiece()
		if stillCut && cut == nil {
			cutText, cut = both, joined
		}
	}
	return cutText, cut
}

// endsSentenceAbove spots an order that wrapping may have cut from the end of a
// sentence or a comment. A verb with a capital starts a sentence of its own.
func (r *reader) endsSentenceAbove(text string, above []statement, first statement) bool {
	word, _, _ := strings.Cut(strings.TrimRight(first.Text, ".!"), " ")
	initial, _ := utf8.DecodeRuneInString(word)
	startsWithName := first.wording != nil && first.said.StartsWithName() || first.Orders != nil && !strings.HasPrefix(first.Orders[0].String(), strings.ToLower(word))
	if !first.givesOrders() || !unicode.IsLetter(initial) || (unicode.IsUpper(initial) && !startsWithName) || endsSentence(text) {
		return false
	}
	if len(above) == 0 || strings.ContainsAny(text, "#＃") {
		return !r.saved
	}
	last := above[len(above)-1]
	return last.isSpeech() || last.isTalk()
}

// mayLeadInto reports whether the end of a line, such as a card, may be for the order below it as well as for its own.
func (r *reader) mayLeadInto(text string) bool {
	return script.IsUnspaced(text) && r.words.Read(text).EndsInMeans()
}
