package table

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
)

// claim is TB11. One for the result that waits confirms it, since letters cross.
func (g *game) claim(c command) phrase.Phrase {
	winners := lists.Map(lo.Compact(strings.Split(c.winners, ", ")), func(id string) adjudicator.SideID { return adjudicator.SideID(id) })
	for _, side := range winners {
		if seat := g.scenario.Seat(side); seat < 0 || g.Seats[seat].IsOut {
			return phrase.New("table:side-is-out", "side", g.scenario.SideName(side))
		}
	}
	was := g.Claim
	if was != nil && slices.Equal(was.Winners, winners) {
		c.number = was.Number
		return g.confirm(c)
	}
	g.Claims++
	g.Claim = &adjudicator.Claim{Number: g.Claims, By: g.side(), Winners: winners, Agreed: []adjudicator.SideID{g.side()}}
	for _, side := range g.scenario.Sides {
		// No side is asked twice about a claim that it has won alone.
		if was != nil && !slices.Equal(winners, []adjudicator.SideID{side.ID}) && (!slices.Contains(was.Agreed, side.ID) || slices.Contains(was.Unsure, side.ID)) && side.ID != g.side() {
			g.Claim.Unsure = append(g.Claim.Unsure, side.ID)
		}
	}
	e := g.event(adjudicator.Claimed, part{Number: g.Claims, Text: c.text})
	e.Result = resultOf(g.Claim)
	g.log(e)
	return ok
}

func resultOf(c *adjudicator.Claim) *adjudicator.Result {
	r := &adjudicator.Result{Winner: lo.FirstOrEmpty(c.Winners), Ending: adjudicator.Confirmed}
	if len(c.Winners) > 1 {
		r.Winners = c.Winners
	}
	return r
}

func (g *game) confirm(c command) phrase.Phrase {
	switch {
	case g.Claim == nil:
		return phrase.New("table:no-claim")
	case g.Claim.Number != c.number:
		return phrase.New("table:claim-changed")
	case slices.Contains(g.Claim.Agreed, g.side()):
		return phrase.New("table:agreed-already")
	}
	g.Claim = new(*g.Claim)
	g.Claim.Agreed, g.Claim.Unsure = append(slices.Clip(g.Claim.Agreed), g.side()), lo.Without(g.Claim.Unsure, g.side())
	g.log(g.event(adjudicator.Agreed, part{Number: c.number, Text: c.text}))
	g.settleClaim()
	return ok
}

func (g *game) settleClaim() {
	if g.Claim != nil && lo.Every(g.Claim.Agreed, lists.Map(g.playing(), g.scenario.SideAt)) {
		g.agreed = resultOf(g.Claim)
	}
}

// leave takes the side out. The others play on while there are two, and it owes them nothing (TB9, TB11).
func (g *game) leave(how adjudicator.Ending) {
	if g.Seats[g.own].IsOut || g.Result != nil {
		return
	}
	g.Seats[g.own].IsOut = true
	e := g.event(adjudicator.Left, part{})
	e.Detail = string(how)
	g.log(e)
	if playing := g.playing(); len(playing) == 1 {
		g.end(&adjudicator.Result{Winner: g.scenario.SideAt(playing[0]), Ending: how})
		return
	}
	if g.Mover == g.own {
		g.passMove(g.after(g.own))
	}
	g.openSeals()
	g.openLaid()
	if g.Claim != nil && slices.Contains(g.Claim.Winners, g.side()) {
		g.Claim = nil
	}
	if g.settleClaim(); g.agreed != nil {
		g.end(g.agreed)
	}
}

// end shows every secret to all (TB12). A referee may call it again, to change the result.
func (g *game) end(result *adjudicator.Result) {
	if g.Result == nil && !g.isRehearsal {
		g.showAll()
	}
	g.Result, g.Claim = result, nil
	g.log(adjudicator.Event{Type: adjudicator.GameEnded, Turn: g.Turn, Result: result})
}

func (g *game) showAll() {
	for n := range g.Seats {
		s := &g.Seats[n]
		for len(s.Kept) > 0 {
			g.open(n, s.Kept[0].Number, adjudicator.AtEnd)
		}
		s.receive(s.Laid...)
		if s.HasLaid, s.Laid, s.Sealed = false, nil, 0; len(s.Hand) > 0 {
			e := g.event(adjudicator.Showed, part{Manner: adjudicator.AtEnd}, s.Hand...)
			e.Side = g.scenario.SideAt(n)
			g.log(e)
		}
	}
	for n := range g.Decks {
		if d := &g.Decks[n]; len(d.FaceDown) > 0 {
			e := g.event(adjudicator.TurnedUp, part{Deck: d.Name, Manner: adjudicator.AtEnd}, d.cards(d.FaceDown)...)
			e.Side, d.Discards, d.FaceDown = "", append(d.Discards, d.FaceDown...), nil
			g.log(e)
		}
	}
}
