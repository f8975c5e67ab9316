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
	grid     Squares
	cost     []int
	previous []Cell
	reached  []Cell
	byCost   [][]Cell
}

// NewPaths makes room for searches on g.
func NewPaths(g Squares) *Paths {
	return &Paths{grid: g, cost: slices.Repeat([]int{Barred}, g.Len()), previous: make([]Cell, g.Len())}
}

// Search finds every cell that can be reached from start for at most budget.
// Costs are small whole numbers, so buckets stand in for a priority queue.
func (p *Paths) Search(start Cell, budget int, price CostFunc) {
	for _, c := range p.reached {
		p.cost[c] = Barred
	}
	p.reached, p.byCost = p.reached[:0], p.byCost[:0]
	p.offer(start, Nowhere, 0)
	for spent := 0; spent < len(p.byCost); spent++ {
		for _, from := range p.byCost[spent] {
			if p.cost[from] != spent {
				continue
			}
			p.reached = append(p.reached, from)
			for _, d := range Directions() {
				to := p.grid.Step(from, d)
				if to == Nowhere {
					continue
				}
				if step := price(from, to, d); step != Barred && step <= budget-spent {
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
