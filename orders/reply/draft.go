package reply

import (
	"math"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/orders/dialect"
)

// A draft is the reading of one text, before its talk has been accounted for.
type draft struct {
	*reader
	turn     *dialect.Turn
	source   string
	set      orders.Set
	problems []orders.Problem
	// doubts are those that are known already, of wordings and of files.
	doubts []orders.Doubt
	talk   []talk
	// begun is set from the first order on.
	begun bool
	// continues is set if that order speaks as if others stood.
	continues bool
	// idle is the last line that only told units to stay, and fleeting those that name an enemy for its place.
	idle      *orders.Problem
	fleeting  []orders.Problem
	swallowed []orders.Problem
	// holding are the formations that were told to keep still, in a game of chits.
	holding []holding
	// underSay has the numbers of the lines that come straight after a "say".
	underSay []int
	// languages are those of the commands that are not in English.
	languages []languageAt
	// rewrites and searched count work that has a limit.
	rewrites, searched int
}

// A talk is a statement that is no command.
type talk struct {
	number int
	text   string
	said   dialect.Line
	// isAbove is set before the first order, and follows when the line above it is not empty.
	isAbove, follows, runsOn bool
	rewrite                  orders.Rewrite
	// precedes is that of a problem.
	precedes int
	// wasCommand is set for one that is more likely talk where it stands.
	wasCommand bool
}

func (r *reader) readText(body []Line, mayBeWrapped bool) *draft {
	lines := make([]string, len(body))
	for i, line := range body {
		if line.Zone == Typed {
			lines[i] = line.Text
		}
	}
	lines, cut := withoutMarks(lines)
	if !cut.IsZero() {
		return r.refused(cut)
	}
	d := &draft{reader: r, turn: r.words.NewTurn(), source: strings.TrimRight(strings.Join(lines, "\n"), " \t\n")}
	follows, afterSay := false, false
	for _, line := range r.rejoin(lines, mayBeWrapped) {
		for _, s := range line.statements {
			if len(d.set)+len(d.problems) > orders.MaxOrders {
				break
			}
			if s.isTalk() {
				d.turn.Head(s.said)
				if afterSay && follows {
					d.underSay = append(d.underSay, line.number)
				}
				d.talk = append(d.talk, talk{line.number, s.Text, s.said, !d.begun, follows, line.runsOn, d.likely(s.said), 0, false})
			} else {
				d.add(line.number, s)
			}
			follows, afterSay = true, s.isSpeech() && orders.Has[orders.Say](orders.SetOf(s.Orders...))
		}
		follows = len(line.statements) > 0
	}
	if len(d.set)+len(d.problems) > orders.MaxOrders {
		return r.refused(orders.TooManyOrders)
	}
	if d.isEmpty() && startsWithStump(lines) {
		return r.refused(cutShort())
	}
	d.takeChattyAsTalk()
	d.gatherSpeech()
	if d.Verbs.DrawsChits() && d.Game != nil {
		d.settleChits()
	}
	if r.Converses {
		d.converse()
	}
	return d
}

// refused has none of a text's orders, so none of them can be held, mended or joined to a later set.
func (r *reader) refused(fault phrase.Phrase) *draft {
	return &draft{reader: r, turn: r.words.NewTurn(), problems: refuseAll(fault).Problems}
}

// likely is worked out only for as many lines as an answer can list.
func (d *draft) likely(said dialect.Line) (none orders.Rewrite) {
	if d.rewrites >= orders.MaxProblems || said.Lexicon == nil || !d.words.HasBoard() || !said.MayMatter() {
		return none
	}
	d.rewrites++
	return d.turn.Likely(said)
}

func (d *draft) add(number int, s statement) {
	problem := orders.Problem{Line: number, Text: s.Text, Message: s.Fault, Rewrite: s.meant}
	d.continues = d.continues || !d.begun && s.wording != nil && s.said.Continues()
	if s.Language != "" {
		d.languages = append(d.languages, languageAt{s.Language, number})
	}
	if s.isUnsure {
		d.doubt(number, s.Text, phrase.New("dialect:unsure"))
	}
	d.swallowed = append(d.swallowed, s.swallowed...)
	if card := d.turn.CardInLabel(s.Text); card != "" {
		d.doubt(number, s.Text, phrase.New("reply:card-or-label", "card", card))
	}
	var likely orders.Rewrite
	if s.standard != nil {
		// The rules know best what is wrong with an order that is whole.
		if _, doubt := d.turn.Suppose(s.wording); doubt != nil && (!doubt.IsOfCard || d.fits(s.standard)) {
			s.Orders, s.wording, likely = s.standard, nil, doubt.Likely
		}
	}
	switch {
	case s.wording != nil:
		d.addWording(problem, s.wording)
	case s.isFaulty():
		if problem.Rewrite.Orders == nil {
			problem.Rewrite = d.likely(s.said)
		}
		if order, _ := d.Verbs.GameOrderIn(s.Text); problem.Rewrite.Orders == nil && order != nil && d.fits([]orders.Order{order}) && s.Fault.ID != spoiledFault {
			problem.Rewrite.Orders = []orders.Order{order}
		}
		d.problems = append(d.problems, problem)
	}
	for _, order := range s.Orders {
		line := orders.Line{Number: number, Text: s.Text, Order: order, Rewrite: likely}
		if !d.fits(s.Orders) && likely.Orders == nil {
			line.Rewrite = d.likely(s.said)
		}
		d.keep(line)
		d.turn.FollowStandard(order, s.Text)
	}
	d.begun = d.begun || s.Orders == nil || orders.ClassOf(s.Orders[0]) <= orders.Standing
}

// addWording is given the line as a problem, with the fault that the standard grammar found in it, if any.
func (d *draft) addWording(line orders.Problem, w *dialect.Wording) {
	m, doubt := d.turn.Mean(w)
	if doubt != nil {
		// A line that starts with an order's own word must be a whole order.
		isFault := !line.Message.IsZero() && !doubt.IsChoice
		if line.Rewrite = doubt.Likely; doubt.Reason.ID != dialect.Unreadable || !isFault {
			line.Message = doubt.Reason
		}
		if isFault {
			d.problems = append(d.problems, line)
		} else {
			d.doubts = append(d.doubts, orders.Doubt{Problem: line})
		}
		return
	}
	if w.Unread != "" {
		d.doubt(line.Line, line.Text, phrase.New("reply:part-unread", "words", strings.Trim(w.Unread, " ,:-")))
	}
	if m.Fleeting {
		d.fleeting = append(d.fleeting, line)
	}
	for _, formation := range m.Holding {
		d.holding = append(d.holding, holding{formation, line.Line, line.Text})
	}
	if len(m.Orders) == 0 {
		d.idle = &line
	}
	if m.Amends {
		if _, n, found := lo.FindLastIndexOf(d.set, func(earlier orders.Line) bool { return orders.ClassOf(earlier.Order) == orders.OfPlay }); found {
			d.set[n].Order, m.Orders = m.Orders[0], m.Orders[1:]
		}
	}
	for _, order := range m.Orders {
		d.keep(orders.Line{Number: line.Line, Text: line.Text, Order: order})
	}
}

func (d *draft) keep(line orders.Line) {
	if d.Verbs.NumbersCards() {
		d.countAsLater(line.Number)
	}
	if d.set = append(d.set, line); d.turn.Misfits(line.Order, line.Text) {
		d.doubt(line.Number, line.Text, phrase.New("reply:move-under-heading"))
	}
}

// countAsLater tells what is not read yet on a line that one more order follows it.
func (d *draft) countAsLater(number int) {
	for n := len(d.problems) - 1; n >= 0 && d.problems[n].Line == number; n-- {
		d.problems[n].Precedes++
	}
	for n := len(d.doubts) - 1; n >= 0 && d.doubts[n].Line == number; n-- {
		d.doubts[n].Precedes++
	}
	for n := len(d.talk) - 1; n >= 0 && d.talk[n].number == number; n-- {
		d.talk[n].precedes++
	}
}

func (d *draft) doubt(number int, text string, reason phrase.Phrase) {
	d.doubts = append(d.doubts, orders.Doubt{Problem: orders.Problem{Line: number, Text: text, Message: reason}})
}

// isAnswer is for the commands that can play what is waiting.
func isAnswer(o orders.Order) bool {
	return o == orders.OK{} || o == orders.Alone{} || o == orders.Accept{}
}

func (d *draft) isEmpty() bool       { return len(d.set)+len(d.problems) == 0 }
func (d *draft) hasGameOrders() bool { return len(d.problems) > 0 || d.set.HasGameOrders() }

func (d *draft) hasSameGameOrders(other *draft) bool {
	return len(d.problems) == len(other.problems) &&
		slices.Equal(d.set.Only(orders.OfPlay, orders.Standing).Commands(), other.set.Only(orders.OfPlay, orders.Standing).Commands())
}

// take adds what another text of the mail has besides.
func (d *draft) take(other *draft) {
	commands := lo.Keyify(d.set.Commands())
	d.set = append(d.set, lo.Reject(other.set, func(line orders.Line, _ int) bool { return lo.HasKey(commands, line.Order.String()) })...)
	d.talk, d.doubts = append(d.talk, other.talk...), append(d.doubts, other.doubts...)
	d.languages = append(d.languages, other.languages...)
	d.takeChattyAsTalk()
}

// doubtFile is for a file in which no order was read.
func (d *draft) doubtFile(file *draft, name string) {
	d.doubts = append(d.doubts, file.doubts...)
	for _, t := range file.talk {
		if t.said.NamesOwnPiece() && t.said.CouldBeOrder() {
			d.doubt(t.number, t.text, phrase.New("reply:unreadable-in-file", "file", name))
			return
		}
	}
}

// takeChattyAsTalk is for a text with a game's orders, where a line such as "New orders"
// or "No" is far more likely talk.
func (d *draft) takeChattyAsTalk() {
	first := slices.IndexFunc(d.set, func(line orders.Line) bool { return orders.ClassOf(line.Order) <= orders.Standing })
	if first < 0 {
		return
	}
	begins := d.set[first].Number
	d.set = slices.DeleteFunc(d.set, func(line orders.Line) bool {
		if !orders.MayBeTalk(line.Order) && !d.isEnglishByChance(line) && (line.Order != orders.Decline{} || orders.Has[orders.Decline](orders.Read(line.Text).Set)) {
			return false
		}
		d.talk = append(d.talk, talk{number: line.Number, text: line.Text, said: d.words.Read(line.Text), isAbove: line.Number < begins, wasCommand: true})
		return true
	})
}

// gatherSpeech gives a dispute or an announcement the talk that follows it, which is its other lines. They end
// at the next of either, or at a ruling's reason, which have other readers.
func (d *draft) gatherSpeech() {
	end := math.MaxInt
	for at, line := range slices.Backward(d.set) {
		switch line.Order.(type) {
		case orders.Dispute, orders.Announce:
			d.gatherLines(&d.set[at], end)
			end = line.Number
		case orders.Reasoned:
			end = line.Number
		}
	}
}

// gatherLines takes those above the line end. A dispute takes those that start like an order too.
func (d *draft) gatherLines(line *orders.Line, end int) {
	dispute, isDispute := line.Order.(orders.Dispute)
	var rest []talk
	take := func(number int, text string, wanted bool) bool {
		if wanted = wanted && number > line.Number && number < end; wanted {
			rest = append(rest, talk{number: number, text: text})
		}
		return wanted
	}
	d.problems = slices.DeleteFunc(d.problems, func(p orders.Problem) bool { return take(p.Line, p.Text, isDispute) })
	d.doubts = slices.DeleteFunc(d.doubts, func(p orders.Doubt) bool { return take(p.Line, p.Text, isDispute) })
	d.talk = slices.DeleteFunc(d.talk, func(t talk) bool { return take(t.number, t.text, true) })
	slices.SortStableFunc(rest, func(a, b talk) int { return a.number - b.number })
	more := strings.Join(lo.Map(rest, func(t talk, _ int) string { return t.text }), " ")
	if isDispute {
		line.Order = orders.Dispute{Text: strings.TrimSpace(dispute.Text + " " + more)}
	} else {
		announce := line.Order.(orders.Announce)
		announce.Text = strings.TrimSpace(announce.Text + " " + more)
		line.Order = announce
	}
}
