package table

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A game is a position while one side's mail is carried out on it.
type game struct {
	rules
	*position
	// own is the seat that writes, or nobody.
	own int
	// isRehearsal is set if the position is only what a view knows. There is no chance then.
	isRehearsal bool
	chance      dice.Source
	events      []adjudicator.Event
	// commands and dice count those of the mail so far.
	commands, dice int
	// hasUnseen is set once the mail has moved a card that its writer has not seen, and isBlurred once it has taken one from the hand at random.
	hasUnseen, isBlurred bool
	// agreed is a result that has been confirmed. The game ends after the rest of the mail's talk.
	agreed *adjudicator.Result
}

// The limits on one mail.
const (
	mostCommands = 200
	mostDice     = 1000
)

// ok is the fault of a command that has been carried out.
var ok phrase.Phrase

func (r rules) newGame(p *position, own int, chance dice.Source) *game {
	return &game{rules: r, position: p, own: own, chance: chance}
}

func (g *game) side() adjudicator.SideID { return g.scenario.SideAt(g.own) }

func (g *game) outcome() adjudicator.Outcome {
	return adjudicator.Outcome{State: g.position, Events: g.events, Decided: true}
}

type part = adjudicator.TablePart

// event is one of the side that writes.
func (g *game) event(kind adjudicator.EventType, p part, cards ...card) adjudicator.Event {
	g.budget.Spend(stepsPerCard * len(cards))
	return adjudicator.Event{Type: kind, Turn: g.Turn, Side: g.side(), Cards: named(cards...), Count: len(cards), TablePart: &p}
}

func (g *game) log(events ...adjudicator.Event) { g.events = append(g.events, events...) }

// logApart shows an event whole to its own side, any that it is to, and the umpire. All others get a lesser copy.
func (g *game) logApart(e adjudicator.Event, lessen func(*adjudicator.Event)) {
	lesser := e
	lesser.TablePart, lesser.SeenBy, e.SeenBy = new(*e.TablePart), []adjudicator.SideID{adjudicator.Onlooker}, []adjudicator.SideID{adjudicator.Umpire}
	for _, side := range g.scenario.Sides {
		if side.ID == e.Side || side.ID == e.To {
			e.SeenBy = append(e.SeenBy, side.ID)
		} else {
			lesser.SeenBy = append(lesser.SeenBy, side.ID)
		}
	}
	lessen(&lesser)
	g.log(e, lesser)
}

func withoutCards(e *adjudicator.Event) { e.Cards = nil }

// carryOutAll makes one entry of a set. It goes on past a fault, so that a refusal lists them all.
func (g *game) carryOutAll(set orders.Set) (refusals []adjudicator.Refusal) {
	for _, line := range set {
		if why := g.carryOut(line.Order); !why.IsZero() {
			refusals = append(refusals, adjudicator.Refuse(line, ruleOf(line.Order), why))
		}
		if g.budget.Exhausted() {
			return adjudicator.RefuseTooMuch(refusals, line)
		} else if len(refusals) > adjudicator.MostFaults {
			break
		}
	}
	g.makeEntry()
	if g.agreed != nil {
		g.end(g.agreed)
	}
	return refusals
}

// makeEntry heads the events. Private talk by itself takes no number, or the others would see the gap (TB8).
func (g *game) makeEntry() {
	heading := g.event(adjudicator.Entered, part{OffRecord: true})
	if len(g.events) > 0 {
		heading.Turn = g.events[0].Turn
	}
	if g.Result != nil {
		for n := range g.events {
			g.events[n].OffRecord = true
		}
	}
	if slices.ContainsFunc(g.events, func(e adjudicator.Event) bool { return !e.IsOffRecord() }) {
		g.Entries++
		heading.Number, heading.OffRecord = g.Entries, false
	} else if !slices.ContainsFunc(g.events, adjudicator.Event.IsPublic) {
		heading.SeenBy = lo.Uniq(lo.FlatMap(g.events, func(e adjudicator.Event, _ int) []adjudicator.SideID { return e.SeenBy }))
	}
	g.events = slices.Insert(g.events, 0, heading)
}

func (g *game) carryOut(order orders.Order) phrase.Phrase {
	c, isCommand := order.(command)
	switch g.commands++; {
	case g.commands > mostCommands:
		return phrase.New("table:too-many-commands", "most", mostCommands)
	case g.Seats[g.own].IsOut && g.Result == nil:
		return phrase.New("table:has-resigned")
	case isCommand && c.verb != attach && (g.Result != nil || g.agreed != nil):
		return phrase.New("table:game-over")
	}
	switch o := order.(type) {
	case orders.Talk:
		g.log(g.event(adjudicator.Talked, part{Text: o.Text}))
		return ok
	case orders.Whisper:
		return g.whisper(o)
	}
	switch c.verb {
	case attach:
		return g.attach(c)
	case done:
		return g.handOn(c)
	case roll:
		return g.roll(c)
	case seal:
		return g.seal(c)
	case reveal:
		return g.reveal(c)
	case newDeck, addCards:
		return g.stock(c)
	case shuffle, draw, turnUp:
		return g.useDeck(c)
	case play, remove, discard, give, show, take:
		return g.useCards(c)
	case claim:
		return g.claim(c)
	case confirm:
		return g.confirm(c)
	}
	return phrase.New("table:no-command")
}

func ruleOf(order orders.Order) adjudicator.Rule {
	c, isCommand := order.(command)
	switch _, isWhisper := order.(orders.Whisper); {
	case c.together:
		return "TB9"
	case isWhisper, c.verb == seal:
		return "TB8"
	case !isCommand:
		return "TB4"
	}
	return cmp.Or(map[verb]adjudicator.Rule{done: "TB2", roll: "TB5", reveal: "TB6", attach: "TB10", claim: "TB11", confirm: "TB11"}[c.verb], "TB7")
}

// other finds the seat that a command is to. It may be left out where only one could be meant.
func (g *game) other(to adjudicator.SideID) (int, phrase.Phrase) {
	others, seat := lo.Without(g.playing(), g.own), g.scenario.Seat(to)
	switch {
	case to == "" && len(others) == 1:
		return others[0], ok
	case seat == g.own:
		return seat, phrase.New("table:own-side", "side", to)
	case seat < 0:
		return seat, phrase.New("table:which-side", "sides", lists.Map(others, g.scenario.SideAt))
	case g.Seats[seat].IsOut && g.Result == nil:
		return seat, phrase.New("table:side-is-out", "side", g.scenario.SideName(to))
	}
	return seat, ok
}

// handOn is TB2.
func (g *game) handOn(c command) (why phrase.Phrase) {
	if g.own != g.Mover {
		return phrase.New("table:not-your-move", "side", g.scenario.Sides[g.Mover].Name)
	}
	next := g.after(g.own)
	if c.to != "" {
		next, why = g.other(c.to)
	}
	if why.IsZero() {
		g.passMove(next)
	}
	return why
}

func (g *game) passMove(next int) {
	g.log(g.event(adjudicator.HandedOn, part{To: g.scenario.SideAt(next), Number: g.Turn + 1}))
	g.Turn, g.Mover = g.Turn+1, next
}

// attach is TB10. A file goes to all, and its sender may think that it goes only where a secret beside it does.
func (g *game) attach(c command) phrase.Phrase {
	if slices.ContainsFunc(g.events, func(e adjudicator.Event) bool { return e.Type == adjudicator.Sealed || e.Type == adjudicator.Whispered }) {
		return phrase.New("table:file-and-secret")
	}
	g.log(g.event(adjudicator.Attached, part{Text: c.text}))
	return ok
}
