package club

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/vet"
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
	case wantsPreview:
		return letter.ConfirmPreview
	case len(p.doubts) > 0:
		return letter.ConfirmLines
	case !p.isSure():
		return letter.ConfirmMerged
	}
	return letter.ConfirmPreview
}

// propose checks a mail's set, joined to the good lines of a refused one if it
// repeats none of them. It changes nothing.
func (v *visit) propose(c chair, view adjudicator.View, confirmed bool) proposal {
	written, kept := v.mail.Reading, c.keptFor(v.mail.Reading)
	check := func(set orders.Set, problems []orders.Problem) []adjudicator.Refusal {
		return append(c.vet(view, orders.Reading{Set: set, Problems: problems}), vetCompany(view, set)...)
	}
	whole := func(set orders.Set) (_ orders.Set, merged bool) {
		if !confirmed && (set.HasGameOrders() || len(written.Problems) > 0) {
			if joined := kept.Merge(c.rules.Verbs(), set); joined != nil {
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
	p.kept = p.goodLines(view)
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

// keptFor gives the lines that a mail's set may be meant to complete. Those that wait
// are among them if it says as much, or if it would displace a turn with less than one.
func (c chair) keptFor(r orders.Reading) reply.Kept {
	held := heldSet(c)
	displaces := len(held.Only(orders.OfPlay)) > 0 && c.Held.IsMeant && len(r.Set.Only(orders.OfPlay)) == 0 && len(r.Doubts)+len(r.Problems) > 0 && c.Kept == nil
	if held.HasGameOrders() && (r.Continues || orders.Has[orders.OK](r.Set) || displaces) {
		return reply.KeepLoosely(held)
	}
	return c.Kept
}

// goodLines is nil unless a next set might be only the mending of some lines of this one.
func (p proposal) goodLines(view adjudicator.View) reply.Kept {
	var faulty []orders.Problem
	for _, r := range p.refusals {
		if r.Text == "" {
			return nil // The fault is of the whole mail.
		}
		faulty = append(faulty, orders.Problem{Line: r.Line, Text: r.Text})
	}
	for _, d := range p.doubts[:min(len(p.doubts), orders.MaxProblems)] {
		if d.Weight == orders.Orderlike {
			faulty = append(faulty, orders.Problem{Line: d.Line}) // Any order on its line was read, and is good.
		}
	}
	isOutOfTurn := !view.Awaits(view.For) && len(p.set.Only(orders.OfPlay)) > 0 && !orders.Has[orders.Queue](p.set)
	if isOutOfTurn || len(faulty) == 0 && !p.merged {
		return nil
	}
	slices.SortStableFunc(faulty, func(a, b orders.Problem) int { return a.Line - b.Line })
	// The lines that were joined to a set may come a second time, as after a double click.
	return reply.Keep(p.set, faulty, func(line orders.Line) bool {
		return p.merged && line.Number > 0 || slices.ContainsFunc(faulty, func(f orders.Problem) bool { return f.Line == line.Number })
	})
}

// refuseSet lists a set's faults, and holds its mended form if it has one. A
// refused set still replaces one that was waiting.
func (v *visit) refuseSet(c chair, p proposal) error {
	if p.set != nil && !v.muted {
		return v.hold(c, letter.Refused, p)
	}
	if r := v.mail.Reading; len(r.Set.Only(orders.OfPlay)) > 0 || len(r.Problems) > 0 || r.Set.HasGameOrders() && len(heldSet(c).Only(orders.OfPlay)) == 0 {
		c.Held, c.Kept = nil, p.kept
	}
	return v.replyWithView(c, letter.Refused, func(l *letter.Letter) {
		l.Answer = &letter.Answer{Refusals: p.refusals, Unread: vet.Doubts(p.doubts)}
	})
}

// offerChat answers a mail with no command. Its talk may have been for the opponent, but
// an offer to pass it on must not take the place of orders that are waiting.
func (v *visit) offerChat(c chair) error {
	var says []orders.Order
	for _, text := range v.mail.Reading.Chat {
		says = append(says, orders.Say{Text: anyTag.ReplaceAllString(text, "...")})
	}
	set := orders.SetOf(says...)
	if says == nil || c.opposite().Computer != "" || heldSet(c).HasGameOrders() || len(c.vet(c.view(), orders.Reading{Set: set})) > 0 {
		return v.replyWithView(c, letter.NoOrders, nil)
	}
	v.mail.Reading.Talk = nil
	return v.hold(c, letter.ConfirmChat, proposal{set: set})
}
