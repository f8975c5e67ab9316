package waterloo

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A roundSet is one set on its way through a round, line by line (WP6). Checking, previewing
// and playing all read a set through it, and differ only in their course.
type roundSet struct {
	*submission
	course course
	// dealt is the hand as the set began, and standing its lines that have not been read yet.
	dealt    []card
	standing orders.Set
	pauses   bool
	// left is the lines after the present one.
	left orders.Set

	// opened is a card for movement that nothing has used yet. It stays in hand if it isWasted: an order under it came to nothing.
	opened   card
	isWasted bool
	// paying is the card whose points are in the pool. If it isUnknown its line was refused, and those under it raise no faults for that.
	paying    card
	isUnknown bool
	// hasFought is set from the first combat on, when a fault may be only what an outcome has done.
	hasFought bool
}

// A course decides what a set can't: how its combats go, and what becomes of an order after one.
type course interface {
	// fight is given a declared attack, and reports whether the set goes on.
	fight(p *roundSet, a attack) bool
	// judge reports whether a condition holds, if it is to be judged at all.
	judge(p *roundSet, test adjudicator.Test) (holds, isJudged bool)
	// tried follows each order. One that was not carried out has a fault.
	tried(p *roundSet, o orders.Order, fault *adjudicator.Refusal)
}

func (g *game) newRoundSet(side seat, c course) *roundSet {
	return &roundSet{submission: &submission{game: g, side: side, before: g.squaresOfPieces()}, course: c, dealt: g.Sides[side].Hand}
}

func (p *roundSet) read(set orders.Set) {
	for _, line := range set {
		if !isOfRounds(line.Order) && p.goOnTo(line) {
			p.refuse("", "rounds:not-an-order")
		}
	}
	p.standing = set.Only(orders.Standing)
	switch {
	case p.side != p.toAct():
		if p.isOutOfTurn(set) {
			p.refuse("WP2", "rounds:not-your-round", "side", p.awaited())
		}
	case p.Asked != nil:
		p.readAnswer(set)
		each(p.submission, set, p.standingLead)
		return
	default:
		play := set.Only(orders.OfPlay)
		p.decides, p.pauses = len(play) > 0, orders.Has[orders.Pause](set)
		p.refuseAfterPause(set)
		p.carryOut(play)
	}
	p.readStanding()
}

// refuseAfterPause is for a "pause" between orders of play. They run as written, so its writer may think that those below it wait.
func (p *roundSet) refuseAfterPause(set orders.Set) {
	at := slices.IndexFunc(set, func(line orders.Line) bool { return line.Order == orders.Order(orders.Pause{}) })
	if at < 0 || len(set[:at].Only(orders.OfPlay)) == 0 {
		return
	}
	if below := set[at:].Only(orders.OfPlay); len(below) > 0 && below[0].Order != orders.Order(orders.LastRound{}) && p.goOnTo(below[0]) {
		p.refuse("WP6", "rounds:after-pause")
	}
}

func isOfRounds(order orders.Order) bool {
	switch o := order.(type) {
	case orders.Play, orders.Move, orders.Face, orders.Attack, orders.LastRound, orders.Pass, orders.Pause, orders.Defend, orders.Retreat, orders.Lead:
		return true
	case orders.If:
		return isOfRounds(o.Branch(true)) && isOfRounds(o.Branch(false))
	}
	return false
}

func (p *roundSet) carryOut(play orders.Set) {
	for p.left = play; len(p.left) > 0 && p.goOnTo(p.left[0]); {
		order := p.line.Order
		p.left = p.left[1:]
		if o, isIf := order.(orders.If); isIf {
			order = p.branchOf(o)
		}
		if !p.try(order) {
			return
		}
	}
	if _, isPreview := p.course.(*previewing); isPreview {
		p.useCard() // Its points are left for the player to see.
	} else if p.decides {
		p.closeCard()
	}
}

// branchOf is the order that a conditional comes to, when it is reached (WH16).
func (p *roundSet) branchOf(o orders.If) orders.Order {
	p.budget.Spend(p.lookupSteps)
	test, err := adjudicator.TestOf(p.view(p.sideID(p.side)), o.Condition)
	if err != nil {
		p.refuseWith("WH16", phrase.From(err))
		return orders.Pass{}
	}
	order := orders.Order(orders.Pass{})
	if holds, isJudged := p.course.judge(p, test); isJudged {
		p.log(p.side, test.Event(p.sideID(p.side), "WH16", adjudicator.Verdict(holds)))
		order = o.Branch(holds)
	}
	p.isWasted = p.isWasted || order == orders.Order(orders.Pass{})
	return order
}

func (p *roundSet) holds(test adjudicator.Test) bool { return test.Holds(p.view(p.sideID(p.side))) }

// try carries out an order, and reports whether the set goes on. After a combat an order
// that is at fault changes nothing, and is no refusal.
func (p *roundSet) try(order orders.Order) bool {
	var a *attack
	faults := len(p.refusals)
	switch o := order.(type) {
	case orders.Play:
		p.playCard(o)
	case orders.Move:
		p.move(o)
	case orders.Face:
		p.face(o)
	case orders.Attack:
		if a = p.attack(o); a == nil && !p.hasFought {
			return false // What follows can't be judged.
		}
	case orders.LastRound:
		p.rest()
	}
	var fault *adjudicator.Refusal
	if p.hasFought && len(p.refusals) > faults {
		fault, p.refusals, p.isWasted = new(p.refusals[faults]), p.refusals[:faults], true
	}
	if p.course.tried(p, order, fault); a == nil {
		return true
	}
	// No outcome may bear on whether a standing order is refused.
	if p.readStanding(); len(p.refusals) > 0 {
		return false
	}
	p.hasFought = true
	return p.course.fight(p, *a)
}

func (p *roundSet) rest() {
	if s := &p.Sides[p.side]; !s.Rests {
		s.Rests = true
		p.logPrivately(p.side, adjudicator.Event{Type: adjudicator.Rested, Rule: "WP2"})
	}
}

// forReal is the course of a set that is played.
type forReal struct{}

func (forReal) fight(p *roundSet, a attack) bool {
	if attacks := []attack{a}; p.mustAsk(attacks) {
		p.ask(plan{Attacks: attacks, Pause: p.pauses, Rest: p.left.Commands(), Before: p.before})
		return false
	}
	p.fightInRound(a, nil)
	return p.Result == nil
}

func (forReal) judge(p *roundSet, test adjudicator.Test) (holds, isJudged bool) {
	return p.holds(test), true
}

func (forReal) tried(p *roundSet, o orders.Order, fault *adjudicator.Refusal) {
	if fault == nil {
		return
	}
	e := adjudicator.Event{Type: adjudicator.Stopped, Rule: "WP6", Cause: cmp.Or(spoilers[fault.Message.ID], "spoiled"), Detail: p.asPrinted(o)}
	if piece, isNamed := fault.Message.Args["piece"].(string); isNamed && e.Cause != "square-held" {
		e.Piece = adjudicator.PieceID(piece)
	} else if at, isNamed := fault.Message.Args["at"].(string); isNamed {
		e.At = adjudicator.Place(at)
	}
	p.logPrivately(p.side, e)
}

// asPrinted spells an order with its squares and ids as the map has them.
func (r *rules) asPrinted(o orders.Order) string {
	words := strings.Fields(o.String())
	for n, word := range words {
		if c := r.board.Parse(word); c != grid.Nowhere {
			words[n] = string(r.board.place(c))
		} else if i, found := lo.Find(r.byKey[word], func(i pieceIndex) bool { return r.pieces[i].key == word }); found {
			words[n] = string(r.pieces[i].id)
		}
	}
	return strings.Join(words, " ")
}

// spoilers give the code that a record holds for each fault that an outcome can cause.
var spoilers = map[phrase.ID]adjudicator.Cause{
	"rules:eliminated": "eliminated", "waterloo:no-unit-at": "none-there", "rounds:no-enemy-at": "no-enemy", "waterloo:ambiguous-square": "two-there",
	"waterloo:no-target": "no-enemy", "waterloo:only-commander": "no-enemy", "rounds:attacked-twice": "was-attacked", "rounds:attacks-twice": "has-attacked",
	"waterloo:not-adjacent": "not-adjacent", "waterloo:facing-away": "facing-away", "waterloo:moved-facing-away": "facing-away", "waterloo:stepped-facing-away": "facing-away",
	"waterloo:square-held": "square-held", "waterloo:commander-barred": "square-held", "waterloo:square-full": "full", "waterloo:already-there": "there-already",
	"waterloo:no-way": "no-way", "waterloo:too-far": "too-far", "rounds:card-short": "too-far", "rounds:has-moved": "has-moved",
	"rounds:no-card-paying": "unpaid", "rounds:other-army": "unpaid", "rounds:no-card-to-fight": "no-card-to-fight", "rounds:round-full": "round-full", "rounds:card-gone": "card-gone",
	"rounds:disordered": "disordered", "rounds:not-in-line": "no-shot", "rounds:shot-blocked": "no-shot", "rounds:out-of-range": "no-shot", "rounds:other-in-line": "no-shot",
	"rounds:fire-at-friend": "no-shot", "rounds:nothing-there": "no-shot", "rounds:disordered-already": "no-shot", "rounds:fire-at-garrison": "no-shot",
	"rounds:enemy-adjacent": "enemy-adjacent", "rounds:busy-to-rally": "busy", "rounds:has-rallied": "busy",
}
