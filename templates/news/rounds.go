package news

import (
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
)

// This file has the news that only a game of rounds has. One letter may cover many rounds of either side.

// cardsPlayed counts those of a side's own rounds, given its events. It leaves out those that defended.
func cardsPlayed(own []adjudicator.Event) int {
	return lo.SumBy(own, func(e adjudicator.Event) int {
		switch e.Type {
		case adjudicator.Commanded, adjudicator.Rallied, adjudicator.Bolted, adjudicator.Sickened:
			return 1
		case adjudicator.Fired:
			return lo.Ternary(e.Cause == "", 1, 0)
		case adjudicator.Combat:
			return len(e.Attackers.Laid)
		}
		return 0
	})
}

// stoppedByFire counts a side's attacks that came to no combat.
func (r *Report) stoppedByFire(side adjudicator.SideID) int {
	return lo.CountBy(r.events, func(e adjudicator.Event) bool { return e.Cause == adjudicator.StopsAttack && e.Side != side })
}

// byRound cuts events before each heading.
func byRound(events []adjudicator.Event) [][]adjudicator.Event {
	return cutBefore(events, gamelog.IsHeading)
}

func cutBefore(events []adjudicator.Event, starts func(adjudicator.Event) bool) (parts [][]adjudicator.Event) {
	from := 0
	for n := range events {
		if last := n == len(events)-1; last || starts(events[n+1]) {
			parts, from = append(parts, events[from:n+1]), n+1
		}
	}
	return parts
}

// spending says how many cards a side played, and over how many rounds. It says nothing of none.
func (h *headlines) spending(side adjudicator.SideID) phrase.Phrase {
	count := cardsPlayed(bySide(h.events, side))
	if h.view.Round == nil || count == 0 {
		return phrase.Phrase{}
	}
	rounds := lo.CountBy(byRound(h.events), func(round []adjudicator.Event) bool { return cardsPlayed(bySide(round, side)) > 0 })
	return phrase.New("news:played", "count", count, "rounds", rounds)
}

// actions has a line for each kind that a side played cards for.
func (h *headlines) actions(side adjudicator.SideID) {
	own, good := bySide(h.events, side), h.toneFor(side, true)
	if shots := ofType(own, adjudicator.Fired); shots != nil {
		h.add(good, "news:disordered", "who", h.who(side), "pieces", lo.Uniq(lo.FlatMap(shots, func(e adjudicator.Event, _ int) []adjudicator.PieceID { return e.Others })))
	}
	if charges := ofType(own, adjudicator.Bolted); charges != nil {
		h.add(good, "news:bolted", "who", h.who(side), "pieces", piecesIn(charges))
	}
	if sick := ofType(own, adjudicator.Sickened); sick != nil {
		h.add(good, "news:sickened", "who", h.who(side), "pieces", piecesIn(sick))
	}
	if rallies := ofType(own, adjudicator.Rallied); rallies != nil {
		h.add(lo.Ternary(good == layout.Good, good, ""), "news:rallied", "who", h.who(side), "pieces", piecesIn(rallies))
	}
}

// deal announces a game turn after the first, and who led it.
func (h *headlines) deal() {
	if led := ofType(h.events, adjudicator.Led); led != nil {
		e := led[len(led)-1]
		h.add("", "news:deal", "turn", e.Turn, "last", e.Turn == h.view.Scenario.Turns, "who", h.who(e.Side), "bid", len(e.Cards) > 0)
	}
}

// isWalledIn is for infantry whose chateau would take its next defeat.
func (r *Report) isWalledIn(p adjudicator.Piece) bool {
	return p.Kind == adjudicator.Infantry && lo.FromPtr(r.view.Round).Chateaux[p.At] > 0
}

// walls is the card of an attack that won, and cost only the chateau a point.
func (t teller) walls(f fight, withstood adjudicator.Event) layout.Block {
	return layout.Block{
		Kind: layout.Card, Tone: lo.Ternary(t.isReader(withstood.Side), layout.Warning, t.toneFor(f.Side, true)),
		Text:  t.lang.Word("news:battered", "who", t.who(f.Side), "yours", t.isReader(withstood.Side), "at", t.place(f.At)),
		Items: []layout.Item{{Strong: true, Text: t.lang.Word("news:withstood", "yours", t.isReader(withstood.Side), "piece", withstood.Piece, "points", withstood.Points)}},
	}
}

// inOrder tells fights and the lines between them as they came. If that covers several rounds, each has its heading.
func (t teller) inOrder() (blocks []layout.Block, isCut bool) {
	var rounds [][]layout.Block
	cards, lines := 0, 0
	for _, round := range byRound(t.events) {
		told := []layout.Block{{Kind: layout.Label, Text: gamelog.Line(t.lang, t.view.Scenario, round[0])}}
		for _, part := range cutBefore(round, adjudicator.Event.IsFight) {
			fights, loose := fightsIn(part)
			items := t.unabridged(loose)
			if cards, lines = cards+len(fights), lines+len(items); cards > mostCards || lines > mostLines {
				break
			}
			if told = append(told, lists.Map(fights, t.card)...); len(items) > 0 {
				told = append(told, layout.Block{Kind: layout.List, Items: items})
			}
		}
		if len(told) > 1 {
			rounds = append(rounds, lo.Ternary(gamelog.IsHeading(round[0]), told, told[1:]))
		}
	}
	if blocks = lo.Flatten(rounds); len(rounds) == 1 && blocks[0].Kind == layout.Label {
		blocks = blocks[1:]
	}
	return blocks, cards > mostCards || lines > mostLines
}
