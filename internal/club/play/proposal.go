package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/vet"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/templates/letter"
)

// A proposal is what the judge takes a mail's orders to be, and why it may not play them yet.
type proposal struct {
	// set is what an "ok" would play. After a refusal it is the mended set, or nil.
	set orders.Set
	// alone is what the player wrote, where set has more.
	alone    orders.Set
	refusals []adjudicator.Refusal
	doubts   []orders.Doubt
	// kept is what the player's next set may be meant to complete.
	kept reply.Kept
	// merged is set when set has lines of an earlier mail, and unmerged when those did not fit.
	merged, unmerged bool
}

func (p proposal) isSure() bool { return len(p.doubts) == 0 && !p.merged && !p.unmerged }

// topic is that of the letter which asks about a sound set.
func (p proposal) topic(wantsPreview bool) letter.Topic {
	switch {
	case wantsPreview || p.isSure():
		return letter.ConfirmPreview
	case len(p.doubts) > 0:
		return letter.ConfirmLines
	}
	return letter.ConfirmMerged
}

// propose checks a mail's set, joined to the good lines of a refused one if it
// repeats none of them. It changes nothing.
func (m mail) propose(view adjudicator.View, confirmed bool) proposal {
	written, kept := m.call.Reading, m.kept()
	check := func(set orders.Set, problems []orders.Problem) []adjudicator.Refusal {
		return append(m.vet(view, orders.Reading{Set: set, Problems: problems}), vetCompany(view, set)...)
	}
	whole := func(set orders.Set) (_ orders.Set, merged bool) {
		if !confirmed && (set.HasGameOrders() || len(written.Problems) > 0) {
			if joined := kept.Merge(m.seat.Game.Rules.Verbs(), set); joined != nil {
				return joined, true
			}
		}
		return set, false
	}
	var p proposal
	p.set, p.merged = whole(written.Set)
	if p.refusals = check(p.set, written.Problems); written.Set.HasGameOrders() || len(written.Problems) > 0 {
		p.doubts = written.Doubts
	}
	if p.merged && len(check(written.Set, written.Problems)) == 0 {
		if p.alone = written.Set; len(p.refusals) > 0 {
			p = proposal{set: written.Set, doubts: p.doubts, unmerged: true}
		}
	}
	if len(p.refusals) == 0 && p.isSure() {
		return p
	}
	if !m.queuesInOperation(p.set) { // The next set is as likely for the present operation.
		p.kept = p.goodLines(view, written.Problems)
	}
	mended := vet.Mend(written, p.refusals, func(set orders.Set) []adjudicator.Refusal {
		set, _ = whole(set)
		return check(set, nil)
	})
	switch {
	case mended != nil && len(p.refusals) == 0 && !p.merged:
		p.alone = p.set
		fallthrough
	case mended != nil:
		p.set, p.merged = whole(mended)
		p.unmerged = false
	case len(p.refusals) > 0:
		p.set = nil
	}
	return p
}

func (m mail) vet(view adjudicator.View, reading orders.Reading) []adjudicator.Refusal {
	if orders.Has[orders.Queue](reading.Set) {
		return vet.Ahead(m.seat.Game.Rules, view, reading)
	}
	return vet.Set(m.seat.Game.Rules, view, reading)
}

// vetCompany refuses a command that would leave the orders beside it in doubt.
func vetCompany(v adjudicator.View, set orders.Set) (refusals []adjudicator.Refusal) {
	company, decisive := len(set.Only(orders.OfPlay, orders.Standing, orders.Modifier)) > 0, 0
	for _, line := range set {
		switch line.Order.(type) {
		case orders.Resign:
			if v.Result != nil {
				refusals = append(refusals, adjudicator.Refuse(line, "", phrase.New("club:resign-when-over")))
			} else if decisive++; company || decisive > 1 {
				refusals = append(refusals, adjudicator.Refuse(line, "", phrase.New("club:resign-or-play")))
			}
		case orders.Accept, orders.Takeback, orders.Substitute, orders.Dispute, orders.Hint:
			if decisive++; company || decisive > 1 {
				refusals = append(refusals, adjudicator.Refuse(line, "", phrase.New("club:needs-own-mail")))
			}
		}
	}
	return refusals
}

// kept gives the lines that the mail's set may be meant to complete. Those that wait
// are among them if it says as much, or if it would displace a turn with less than one.
func (m mail) kept() reply.Kept {
	r, s, held := m.call.Reading, m.seat, m.seat.HeldSet()
	if len(r.Set.Only(orders.OfPlay)) > 0 && m.call.Mail.Text.IsComposed() {
		return nil // The page showed these as the whole turn.
	}
	if m.queuesInOperation(r.Set) {
		return nil
	}
	displaces := len(held.Only(orders.OfPlay)) > 0 && s.Held.IsMeant && len(r.Set.Only(orders.OfPlay)) == 0 && len(r.Doubts)+len(r.Problems) > 0 && s.Kept == nil
	if held.HasGameOrders() && (r.Continues || orders.Has[orders.OK](r.Set) || displaces) {
		return reply.KeepLoosely(held)
	}
	return s.Kept
}

// goodLines is nil unless a next set might be only the mending of some lines of this one.
func (p proposal) goodLines(view adjudicator.View, problems []orders.Problem) reply.Kept {
	var faulty []orders.Problem
	for _, r := range p.refusals {
		if r.Text == "" {
			return nil // The fault is of the whole mail.
		}
		unread, _ := lo.Find(problems, func(p orders.Problem) bool { return p.Line == r.Line && p.Text == r.Text })
		faulty = append(faulty, orders.Problem{Line: r.Line, Text: r.Text, Precedes: unread.Precedes})
	}
	for _, d := range p.doubts[:min(len(p.doubts), orders.MaxProblems)] {
		if d.Weight == orders.Orderlike {
			faulty = append(faulty, orders.Problem{Line: d.Line, Precedes: d.Precedes}) // Any order on its line was read, and is good.
		}
	}
	isOutOfTurn := !view.Awaits(view.For) && len(p.set.Only(orders.OfPlay)) > 0 && !orders.Has[orders.Queue](p.set)
	if isOutOfTurn || len(faulty) == 0 && !p.merged {
		return nil
	}
	slices.SortStableFunc(faulty, func(a, b orders.Problem) int { return a.Line - b.Line })
	keep := reply.Keep
	if view.Scenario.HasRounds() {
		keep = reply.KeepRound
	}
	// The lines that were joined to a set may come a second time, as after a double click.
	return keep(p.set, faulty, func(line orders.Line) bool {
		return p.merged && line.Number > 0 || slices.ContainsFunc(faulty, func(f orders.Problem) bool { return f.Line == line.Number })
	})
}

// refuseSet lists a set's faults, and holds its mended form if it has one. A
// refused set still replaces one that was waiting.
func (m mail) refuseSet(p proposal) error {
	if p.set != nil && !m.call.Muted {
		return m.hold(letter.Refused, p)
	}
	if r := m.call.Reading; len(r.Set.Only(orders.OfPlay)) > 0 || len(r.Problems) > 0 || r.Set.HasGameOrders() && len(m.seat.HeldSet().Only(orders.OfPlay)) == 0 {
		m.seat.Held, m.seat.Kept = nil, p.kept
	}
	return m.replyWithView(letter.Refused, func(l *letter.Letter) {
		l.Answer = &letter.Answer{Refusals: p.refusals, Unread: vet.Doubts(p.doubts)}
	})
}
