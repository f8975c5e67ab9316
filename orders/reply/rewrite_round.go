package reply

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/orders"
)

// Where cards are numbered, orders run as written and a card pays for the moves below it. So
// a set is kept and joined by runs: a card that is played, and the orders up to the next.

// refused starts a kept entry that is a gap, and that says which order stood there.
const refused = "!"

// KeepRound is Keep for such a game. Each gap is just where its line stood.
func KeepRound(set orders.Set, faulty []orders.Problem, isQueried func(orders.Line) bool) (kept Kept) {
	lines := slices.Clone(set)
	for _, p := range faulty {
		if !slices.ContainsFunc(lines, func(line orders.Line) bool { return isAbout(p, line) }) {
			at := placeOf(p, lines)
			if later := slices.IndexFunc(lines, func(line orders.Line) bool { return line.Number > p.Line }); later >= 0 {
				at = min(at, later)
			}
			lines = slices.Insert(lines, at, orders.Line{Number: p.Line, Text: p.Text})
		}
	}
	for _, line := range lines {
		switch {
		case line.Order == nil:
			kept = append(kept, gap)
		case slices.ContainsFunc(faulty, func(p orders.Problem) bool { return isAbout(p, line) }):
			kept = append(kept, refused+line.Order.String())
		default:
			kept = kept.with(line, isQueried)
		}
	}
	return kept
}

// An entry is one line of a round that is being joined. A gap has the order that was refused, or none.
type entry struct {
	orders.Line
	isGap, isNew bool
}

func (e entry) isPlay() bool { return isPlay(e.Line) }

// isOfRun is false for a line that would do the same under any card.
func (e entry) isOfRun() bool {
	return orders.ClassOf(e.Order) == orders.OfPlay && e.Order != orders.Order(orders.LastRound{})
}

func isPlay(line orders.Line) bool {
	_, is := line.Order.(orders.Play)
	return is
}

type joinedRound []entry

// mergeRound is Merge for such a game. To repeat a card for movement is not to send the
// set again, as the line that is mended needs it.
func (kept Kept) mergeRound(verbs orders.Verbs, set orders.Set) orders.Set {
	var j joinedRound
	written := lo.Keyify(set.Only(orders.OfPlay).Commands())
	for _, text := range kept {
		if text == gap {
			j = append(j, entry{isGap: true})
		}
		for _, line := range verbs.Read(strings.TrimLeft(text, loose+refused)).Set {
			if lo.HasKey(written, text) && !orders.IsForMovement(line.Order) {
				return nil
			}
			line.Number = 0
			j = append(j, entry{Line: line, isGap: strings.HasPrefix(text, refused)})
		}
	}
	used := j.usedCards()
	for start, end := 0, 1; start < len(set); start, end = end, end+1 {
		for end < len(set) && !isPlay(set[end]) {
			end++
		}
		j = j.withRun(set[start:end])
	}
	j = slices.DeleteFunc(j, func(e entry) bool { return e.isGap })
	// A card whose moves have all gone to another stays in hand.
	stillUsed := j.usedCards()
	j = slices.DeleteFunc(j, func(e entry) bool {
		return !e.isNew && slices.Contains(used, e.Order.String()) && !slices.Contains(stillUsed, e.Order.String())
	})
	if !slices.ContainsFunc(j, func(e entry) bool { return !e.isNew && orders.ClassOf(e.Order) <= orders.Standing }) {
		return nil
	}
	return lo.Map(j, func(e entry, _ int) orders.Line { return e.Line })
}

// usedCards spells the cards for movement that have an order of play, or a gap, in their runs.
func (j joinedRound) usedCards() (used []string) {
	for n, e := range j {
		if orders.IsForMovement(e.Order) && slices.ContainsFunc(j[n+1:j.endOfRun(n+1)], entry.isOfRun) {
			used = append(used, e.Order.String())
		}
	}
	return used
}

// endOfRun is the index of the first card at or after an entry, or else the length.
func (j joinedRound) endOfRun(from int) int {
	for from < len(j) && !j[from].isPlay() {
		from++
	}
	return from
}

// find gives the earlier entry that an order is in place of, or -1.
func (j joinedRound) find(order orders.Order) int {
	subject := orders.Subject(order)
	return slices.IndexFunc(j, func(e entry) bool { return !e.isNew && e.Order != nil && orders.Subject(e.Order) == subject })
}

func (j joinedRound) firstGap() int {
	return slices.IndexFunc(j, func(e entry) bool { return e.isGap })
}

func (j joinedRound) withRun(run orders.Set) joinedRound {
	if !isPlay(run[0]) {
		for _, line := range run {
			j = j.withOrder(line, 0, len(j))
		}
		return j
	}
	card, at := entry{Line: run[0], isNew: true}, j.find(run[0].Order)
	isAlone := orders.IsForMovement(card.Order) && len(run.Only(orders.OfPlay)) == 1
	switch hole := j.firstGap(); {
	case at >= 0:
		j[at] = card
	case hole < 0:
		at, j = len(j), append(j, card)
	case j[hole].isPlay(), j[hole].Order == nil && isAlone:
		at, j[hole] = hole, card
	case isAlone, !slices.ContainsFunc(j[:hole], entry.isPlay):
		at, j = hole, slices.Insert(j, hole, card)
	default:
		at = j.endOfRun(hole) // The moves after the gap keep their card.
		j = slices.Insert(j, at, card)
	}
	// A card alone is the answer to a refusal for want of one, so the orders that were refused stand.
	for n := at + 1; isAlone && n < j.endOfRun(at+1); n++ {
		j[n].isGap = j[n].Order == nil
	}
	for _, line := range run[1:] {
		if n := j.find(line.Order); n >= 0 && (n < at || n >= j.endOfRun(at+1)) {
			j[n] = entry{isGap: true}
		}
		j = j.withOrder(line, at+1, j.endOfRun(at+1))
	}
	return j
}

// withOrder puts a line among some entries: in place of its like, in a gap, or else last. A
// move goes before the last run's attack, which ends the card's points.
func (j joinedRound) withOrder(line orders.Line, from, to int) joinedRound {
	part, added := j[from:to], entry{Line: line, isNew: true}
	at := part.find(line.Order)
	if at < 0 && added.isOfRun() {
		at = slices.IndexFunc(part, func(e entry) bool { return e.isGap && !orders.IsForMovement(e.Order) })
	}
	if at >= 0 {
		// The card may have been refused only for sharing a line with the order.
		if _, n, found := lo.FindLastIndexOf(part[:at], entry.isPlay); found && orders.IsForMovement(part[n].Order) {
			part[n].isGap = false
		}
		part[at] = added
		return j
	}
	if orders.SpendsPoints(line.Order) {
		_, card, _ := lo.FindLastIndexOf(part, func(e entry) bool { return orders.IsForMovement(e.Order) })
		for n := card + 1; n < len(part) && (card >= 0 || from > 0); n++ {
			if _, isAttack := part[n].Order.(orders.Attack); (isAttack || part[n].isPlay()) && !part[n].isNew {
				return slices.Insert(j, from+n, added)
			}
		}
	}
	return slices.Insert(j, to, added)
}
