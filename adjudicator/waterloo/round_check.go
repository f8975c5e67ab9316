package waterloo

import (
	"reflect"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/work"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A check can't know how a set's combats will go, so it follows the set through each way that
// they could. An order after the first is refused only if it is at fault in them all (WP6).

// mostCourses bounds that work. Past it an order is given the benefit of the doubt.
const mostCourses = 1500

// A trial is what has been learned of the orders after a set's first combat.
type trial struct {
	// findings has two for each line of play: its order, or its "then", and its "else".
	findings []finding
	// results has the index of each combat's result in the present course, and widths how many each has.
	results, widths []int
	// lines is how many lines of play the present course follows, and isElse the branch of its present line.
	lines, fought int
	isElse        bool
}

type finding struct {
	isLegal bool
	// fault is the first that was found. It varies if another result of the combats has given another.
	fault  *adjudicator.Refusal
	varies bool
	// forecast is that of an attack, where it was first found legal.
	forecast *adjudicator.Event
}

func (r cardRounds) Check(v adjudicator.View, set orders.Set) (refusals []adjudicator.Refusal) {
	r.budget.Part(adjudicator.CheckSteps, func(part *work.Budget) { _, refusals = r.within(part).tryOut(v, set) })
	return refusals
}

func (r *rules) tryOut(v adjudicator.View, set orders.Set) (*trial, []adjudicator.Refusal) {
	start, side, play := r.positionFrom(v), r.seatOf(v.For), set.Only(orders.OfPlay)
	t := &trial{findings: make([]finding, 2*len(play)), lines: len(play)}
	p := r.open(start.clone(), nil).newRoundSet(side, t)
	if p.read(set); !p.decides || start.Asked != nil {
		return t, p.refusals
	}
	isThorough := len(p.refusals) == 0 && t.exhaust(r, start, side, play)
	words := r.open(start, nil).newRoundSet(side, t)
	words.refusals, words.stopped = p.refusals, p.stopped
	for n, line := range play {
		isRefused := slices.ContainsFunc(p.refusals, func(r adjudicator.Refusal) bool { return r.Line == line.Number && r.Text == line.Text })
		for branch, o := range branchesOf(line.Order) {
			switch f := &t.findings[2*n+branch]; {
			case f.isLegal || isRefused || !words.goOnTo(line):
			case f.fault != nil && isThorough:
				// Later orders may be at fault only for want of this one.
				words.refusals, isThorough = append(words.refusals, f.refusal()), false
			default:
				words.checkWords(o)
			}
		}
	}
	return t, words.refusals
}

func branchesOf(order orders.Order) []orders.Order {
	if o, isIf := order.(orders.If); isIf {
		return []orders.Order{o.Branch(true), o.Branch(false)}
	}
	return []orders.Order{order}
}

func (f *finding) refusal() adjudicator.Refusal {
	refusal := *f.fault
	if f.varies {
		refusal.Message = phrase.New("rounds:no-result-allows", "fault", refusal.Message)
	}
	return refusal
}

// exhaust follows the other courses until every order has been legal in one. It reports whether it had the work for that.
func (t *trial) exhaust(r *rules, start *position, side seat, play orders.Set) bool {
	for courses := 1; ; courses++ {
		for t.lines > 0 && t.isSettled(t.lines-1, play[t.lines-1].Order) {
			t.lines--
		}
		if t.lines == 0 || !t.next() {
			return true
		}
		if courses == mostCourses || r.budget.Used() > adjudicator.CheckSteps/2 {
			return false
		}
		r.open(start.clone(), nil).newRoundSet(side, t).carryOut(play[:t.lines])
	}
}

func (t *trial) isSettled(line int, order orders.Order) bool {
	for branch, o := range branchesOf(order) {
		if _, isPass := o.(orders.Pass); !isPass && !t.findings[2*line+branch].isLegal {
			return false
		}
	}
	return true
}

// next turns the results on to those of the next course, as an odometer does.
func (t *trial) next() bool {
	for n := t.fought - 1; n >= 0; n-- {
		if t.results[n]++; t.results[n] < t.widths[n] {
			t.results, t.widths, t.fought = t.results[:n+1], t.widths[:n+1], 0
			return true
		}
	}
	return false
}

func (t *trial) present(p *roundSet) *finding {
	_, isIf := p.line.Order.(orders.If)
	return &t.findings[2*(t.lines-len(p.left)-1)+oneIf(isIf && t.isElse)]
}

func (t *trial) judge(p *roundSet, test adjudicator.Test) (holds, isJudged bool) {
	holds = p.holds(test)
	t.isElse = !holds
	return holds, true
}

func (t *trial) tried(p *roundSet, _ orders.Order, fault *adjudicator.Refusal) {
	switch f := t.present(p); {
	case fault == nil:
		f.isLegal = true
	case f.fault == nil:
		f.fault = fault
	default:
		f.varies = f.varies || !reflect.DeepEqual(fault.Message, f.fault.Message)
	}
}

func (t *trial) fight(p *roundSet, a attack) bool {
	if f := t.present(p); f.forecast == nil {
		f.forecast = new(p.forecast(a, play{}, p.combatCards))
	}
	if len(p.left) == 0 {
		return false
	}
	results := p.resultsOf(a)
	if t.fought == len(t.results) {
		t.results, t.widths = append(t.results, 0), append(t.widths, len(results))
	}
	p.suppose(a, results[t.results[t.fought]])
	t.fought++
	return true
}

// A result is one way that a combat can end, as far as that makes a later order legal. With no lead, nothing moves.
type result struct {
	lead pieceIndex
	// isCarried is set if the lead wins, and refuge is then where the defender goes. Otherwise the lead is repulsed.
	isCarried bool
	refuge    grid.Cell
}

var standOff = result{lead: noPiece}

// resultsOf lists them all, whatever the totals, with standOff first.
func (g *game) resultsOf(a attack) []result {
	results, leads := []result{standOff}, a.Attackers[:1]
	if len(a.Attackers) > 1 && g.firstHit(a) == leads[0] {
		leads = a.Attackers[:2] // WP10
	}
	refuges := lists.Where(g.board.neighbours[g.Pieces[a.Target].At], g.isRefuge)
	if g.isWalledIn(a.Target) {
		refuges = nil // WP13
	} else if len(refuges) == 0 || g.Pieces[a.Target].Weakened {
		refuges = []grid.Cell{grid.Nowhere}
	}
	for _, lead := range leads {
		for _, refuge := range refuges {
			results = append(results, result{lead, true, refuge})
		}
		if g.Pieces[lead].Weakened {
			results = append(results, result{lead: lead})
		}
	}
	return results
}

// suppose ends a combat with no word from the defender. The attacker's cards are gone, as they
// would be unless fire stopped it: to name one again is far more likely a slip than a plan for that.
func (g *game) suppose(a attack, r result) {
	g.spend(g.Active, a.laid())
	g.Round.Played += a.FaceDown
	if r.isCarried {
		g.carry(a.Target, r.lead, r.refuge)
	} else if r.lead != noPiece {
		g.weaken(r.lead, adjudicator.Repulsed)
	}
}

// checkWords is for an order that is not judged in full. It need only name real pieces and squares, and cards in hand.
func (p *roundSet) checkWords(order orders.Order) {
	p.checkNames(order)
	switch o := order.(type) {
	case orders.Play:
		c := cardOf(o.Card)
		if p.isAmong(p.dealt, c) && o.Action != "" {
			p.hasAction(c, o.Action)
		}
		if _, isPlace := p.asSquare(o.Piece); !isPlace && (o.Action == orders.WildCharge || o.Action == orders.Health) {
			p.findEnemy(o.Piece, o.Action == orders.WildCharge)
		}
	case orders.Attack:
		if cards := playOf(o.Cards, o.Uses); p.isSoundPlay(cards) {
			lo.EveryBy(cards.all(), func(c card) bool { return p.isAmong(p.dealt, c) })
		}
	}
}
