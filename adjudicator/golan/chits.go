package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// A sequence is a way of taking turns.
type sequence string

const (
	armySequence sequence = "army"
	chitSequence sequence = "chits"
)

func (t *tables) drawsChits() bool { return t.Sequence == chitSequence }

// A chitIndex is a position in the scenario's chits.
type chitIndex int

const noChit chitIndex = -1

type chit struct {
	side       seat
	formations []formationIndex
}

// A cup is the draw of one game turn (GP3). Its lists are replaced and never altered.
type cup struct {
	Operation  int         `json:"operation"`
	Initiative seat        `json:"initiative"`
	Played     []chitIndex `json:"played,omitempty"`
	Drawn      []chitIndex `json:"drawn,omitempty"`
	// Left are in the order in which they will come, which is secret.
	Left []chitIndex `json:"left,omitempty"`
	// Shuffles counts those of this turn. A fresh salt brings another.
	Shuffles int `json:"shuffles,omitempty"`
}

func (r *rules) chitIDs(chits []chitIndex) []adjudicator.ChitID {
	return lists.Map(chits, func(c chitIndex) adjudicator.ChitID { return r.scenario.Chits[c].ID })
}

// openTurn is all of GP1 that comes before the activations. It reports whether a side chose the first chit.
func (g *game) openTurn() (isLed bool) {
	side := g.initiative()
	g.Cup = cup{Initiative: side}
	g.turnTo(side)
	g.log(nobody, adjudicator.Event{Type: adjudicator.PhaseBegan, Rule: "GP1", Detail: string(adjudicator.TurnOpening)})
	g.log(side, adjudicator.Event{Type: adjudicator.Initiative, Rule: "GP2", Points: g.Sides[side].Momentum, Count: g.Sides[side.enemy()].Momentum})
	g.placeArrivals(side)
	g.placeArrivals(side.enemy())
	g.supplyPhase()
	return g.fillCup()
}

// fillCup is GP2.
func (g *game) fillCup() (isLed bool) {
	side := g.Cup.Initiative
	var chits []chitIndex
	for c := range chitIndex(len(g.chits)) {
		if slices.ContainsFunc(g.chits[c].formations, g.hasUnitsOnMap) {
			chits = append(chits, c)
		}
	}
	var led []chitIndex
	if f := g.Sides[side].Lead; f != nil && slices.Contains(chits, g.formations[*f].chit) {
		led = []chitIndex{g.formations[*f].chit}
	}
	chits = lo.Without(chits, led...)
	own := slices.Concat(led, lists.Where(chits, func(c chitIndex) bool { return g.chits[c].side == side }))
	lead := g.Sides[side].Momentum - g.Sides[side.enemy()].Momentum
	bonus := own[:min(len(own), lead/g.BonusMomentum)]
	if len(bonus) > 0 {
		g.log(side, adjudicator.Event{Type: adjudicator.BonusChits, Rule: "GP2", Chits: g.chitIDs(bonus), Points: lead})
	}
	g.Cup.Left = slices.Concat(led, g.shuffled(slices.Concat(chits, bonus)))
	return len(led) > 0
}

func (g *game) hasUnitsOnMap(f formationIndex) bool {
	return slices.ContainsFunc(g.formations[f].units, g.isOnMap)
}

// shuffled sorts the chits first, so that anyone can work the order out again from the log.
func (g *game) shuffled(chits []chitIndex) []chitIndex {
	g.Cup.Shuffles++
	sorted := slices.Sorted(slices.Values(chits))
	label, ids := dice.Label{Turn: g.Turn, Phase: "draw", Purpose: "shuffle", Subject: "cup", Occurrence: g.Cup.Shuffles}, g.chitIDs(sorted)
	g.log(nobody, adjudicator.Event{Type: adjudicator.Shuffled, Rule: "GP3", Count: len(ids), Chits: ids, Detail: label.String()})
	keys := lists.Map(ids, func(id adjudicator.ChitID) string { return orders.Key(string(id)) })
	return lists.Map(dice.Mix(g.chance, label, keys), func(n int) chitIndex { return sorted[n] })
}

// mostSatOut bounds the work and the log of one set. It is the operations that may be passed in
// a row with no mail, times the scenario's units. The next is asked for, whatever "rest" says.
const mostSatOut = 6000

// drawOn begins operations, and ends turns, until a side must be asked or the game is over.
func (g *game) drawOn(isLed bool) {
	for mayPass := mostSatOut / len(g.units); ; {
		if len(g.Cup.Left) == 0 {
			if g.closeTurn(); g.Turn == g.scenario.Turns {
				g.endOnPoints()
				return
			}
			g.Turn++
			isLed = g.openTurn()
			continue
		}
		g.drawOperation(isLed)
		why := g.whySitOut()
		if isLed = false; why == "" || mayPass == 0 {
			return
		}
		g.sitOut(why)
		mayPass--
	}
}

// runOf is the chits at the front of a cup that make one operation (GP3).
func (r *rules) runOf(left []chitIndex) []chitIndex {
	n := 1
	for r.Runs && n < len(left) && r.chits[left[n]].side == r.chits[left[0]].side && !slices.Contains(left[:n], left[n]) {
		n++
	}
	return left[:n:n]
}

func (g *game) drawOperation(isLed bool) {
	c := &g.Cup
	c.Operation, c.Drawn = c.Operation+1, g.runOf(c.Left)
	c.Left = c.Left[len(c.Drawn):]
	side := g.chits[c.Drawn[0]].side
	g.turnTo(side)
	g.Paused, g.HeldFire = 0, false
	g.log(side, adjudicator.Event{Type: adjudicator.TurnBegan, Rule: "GP3", Count: c.Operation})
	g.log(side, adjudicator.Event{Type: adjudicator.ChitsDrawn, Rule: "GP3", Chits: g.chitIDs(c.Drawn), Cause: lo.Ternary(isLed, adjudicator.ChitLed, "")})
	// Who is activated is public, so it goes by arrivals, which the scenario tells, and not by losses, which fog may hide.
	hasCome := func(i unitIndex) bool { return g.units[i].arrives <= g.Turn }
	for _, drawn := range c.Drawn {
		for _, f := range g.chits[drawn].formations {
			g.Formations[f].Activated = slices.ContainsFunc(g.formations[f].units, hasCome)
		}
	}
	g.beginPhase(movementPhase)
}

// turnTo puts a side in operation, with its own Breakthrus to exploit.
func (g *game) turnTo(side seat) {
	if side != g.Active {
		g.Active, g.Breakthrus, g.OtherBreakthrus = side, g.OtherBreakthrus, g.Breakthrus
	}
}

// whySitOut is empty for an operation that needs a mail.
func (g *game) whySitOut() adjudicator.Cause {
	why := adjudicator.NoUnitsLeft
	for f := range formationIndex(len(g.formations)) {
		switch {
		case !g.Formations[f].Activated || !g.hasUnitsOnMap(f):
		case g.setting(g.formations[f].units[0], orders.Rest).On:
			why = adjudicator.Resting
		default:
			return ""
		}
	}
	return why
}

// sitOut shows the enemy, and any watcher, just what a pass would, as "rest" is a secret order.
func (g *game) sitOut(why adjudicator.Cause) {
	g.log(g.Active, adjudicator.Event{Type: adjudicator.SatOut, Rule: "GP3", Cause: why}.Privately(g.sideID(g.Active)))
	passed := adjudicator.Event{Type: adjudicator.Passed}
	if !g.Fog {
		g.log(g.Active, passed)
	}
	if g.endMovement(); g.canExploit() && !g.Fog { // A player who passed would be asked again.
		g.log(g.Active, exploitationBegan())
		g.log(g.Active, passed)
	}
	g.putChitsAside()
}

// putChitsAside ends an operation.
func (g *game) putChitsAside() {
	for f := range g.Formations {
		g.Formations[f].Activated = false
	}
	g.Cup.Played, g.Cup.Drawn = slices.Concat(g.Cup.Played, g.Cup.Drawn), nil
	g.endPhase()
}

// closeTurn is the end of GP1.
func (g *game) closeTurn() {
	g.log(nobody, adjudicator.Event{Type: adjudicator.PhaseBegan, Rule: "GP1", Detail: string(adjudicator.TurnClosing)})
	g.finishReorganizing()
	g.returnHQs()
	g.used.Add("GP4", len(g.Breakthrus)+len(g.OtherBreakthrus) > 0)
	g.removeMarkers()
	for f := range formationIndex(len(g.formations)) {
		g.undisrupt(f, "GP4")
	}
	g.look()
}

// A leading is the standing order that names the chit to play first, or none.
type leading struct{ formation *formationIndex }

func (s *reader) leading(o orders.Lead) action {
	if o.Formation == "" {
		return leading{}
	}
	if c := s.chitCalled(o.Formation); c != noChit && s.formationCalled(o.Formation) == noFormation {
		return leading{&s.chits[c].formations[0]} // Any of them names the same chit.
	}
	return leading{new(s.wholeFormation(o.Formation, "GP2"))}
}

func (l leading) carryOut(o *operation) {
	o.Sides[o.side].Lead = l.formation
	o.log(o.side, adjudicator.Event{Type: adjudicator.StandingSet, Rule: "GP2", Detail: o.spellLead(o.side).String()}.Privately(o.sideID(o.side)))
}

func (g *game) spellLead(side seat) orders.Lead {
	if f := g.Sides[side].Lead; f != nil {
		return orders.Lead{Formation: orders.Name(g.formations[*f].id)}
	}
	return orders.Lead{}
}
