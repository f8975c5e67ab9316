package grid

import "slices"

// Barred is the cost of a step that may not be taken.
const Barred = -1

// A CostFunc prices the step from a cell to its neighbour in direction d: at
// least 1, or Barred.
type CostFunc func(from, to Cell, d Direction) int

// Paths holds the cheapest ways from one cell. A search reuses the memory of
// the one before, so a Paths is for one goroutine.
type Paths struct {
	neighbours Neighbours
	cost       []int
	previous   []Cell
	reached    []Cell
	byCost     [][]Cell
}

// NewPaths makes room for searches on a board.
func NewPaths(n Neighbours) *Paths {
	return &Paths{neighbours: n, cost: slices.Repeat([]int{Barred}, len(n)), previous: make([]Cell, len(n))}
}

// Search finds every cell that can be reached from start for at most budget.
func (p *Paths) Search(start Cell, budget int, price CostFunc) {
	p.SearchFromAll([]Cell{start}, budget, price)
}

// SearchFromAll is Search from whichever of some cells is nearest. Costs are
// small whole numbers, so buckets stand in for a priority queue.
func (p *Paths) SearchFromAll(starts []Cell, budget int, price CostFunc) {
	for _, c := range p.reached {
		p.cost[c] = Barred
	}
	p.reached, p.byCost = p.reached[:0], p.byCost[:0]
	for _, start := range starts {
		p.offer(start, Nowhere, 0)
	}
	for spent := 0; spent < len(p.byCost); spent++ {
		for _, from := range p.byCost[spent] {
			if p.cost[from] != spent {
				continue
			}
			p.reached = append(p.reached, from)
			for d, to := range p.neighbours[from] {
				if to == Nowhere || (p.cost[to] != Barred && p.cost[to] <= spent) {
					continue
				}
				if step := price(from, to, Direction(d)); step != Barred && step <= budget-spent {
					p.offer(to, from, spent+step)
				}
			}
		}
	}
}

func (p *Paths) offer(c, from Cell, cost int) {
	if p.cost[c] != Barred && p.cost[c] <= cost {
		return
	}
	p.cost[c], p.previous[c] = cost, from
	for n := len(p.byCost); n <= cost; n++ {
		p.byCost = slices.Grow(p.byCost, 1)[:n+1]
		p.byCost[n] = p.byCost[n][:0]
	}
	p.byCost[cost] = append(p.byCost[cost], c)
}

// Reached lists the cells found, the start first and then by rising cost. It is
// valid until the next search.
func (p *Paths) Reached() []Cell { return p.reached }

// Cost is the least that it costs to reach c, or Barred.
func (p *Paths) Cost(c Cell) int { return p.cost[c] }

// To lists the steps to a cell that was reached, leaving out the start.
func (p *Paths) To(c Cell) []Cell {
	var path []Cell
	for ; p.previous[c] != Nowhere; c = p.previous[c] {
		path = append(path, c)
	}
	slices.Reverse(path)
	return path
}

// LowestTo is To for rules that choose among equally cheap ways by the lowest
// cells, first cell first. It takes the price that the search was made with.
func (p *Paths) LowestTo(goal Cell, price CostFunc) []Cell {
	// Going back by falling cost, a cell leads to the goal if a step on a
	// cheapest way takes it to one that does.
	next := map[Cell]Cell{goal: Nowhere}
	for _, from := range slices.Backward(p.reached) {
		for d, to := range p.neighbours[from] {
			if _, leads := next[to]; !leads || from == goal || p.cost[to] <= p.cost[from] || price(from, to, Direction(d)) != p.cost[to]-p.cost[from] {
				continue
			}
			if chosen, found := next[from]; !found || to < chosen {
				next[from] = to
			}
		}
	}
	var path []Cell
	for c := next[p.reached[0]]; c != Nowhere; c = next[c] {
		path = append(path, c)
	}
	return path
}
