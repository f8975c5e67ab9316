package grid

// Barred is the cost of a step that may not be taken.
const Barred = -1

// A CostFunc prices the step from a cell to its neighbour in direction d: at
// least 1, or Barred.
type CostFunc func(from, to Cell, d Direction) int

// A Network is the steps that one way of moving could ever take on a board,
// each with the least that it could cost. A search asks the real price only of
// the few steps that might better what it has found.
type Network struct {
	// steps holds those from cell c at first[c] and up to first[c+1].
	steps []step
	first []int32
}

type step struct {
	to        Cell
	direction Direction
	least     int32
}

// NetworkOf leaves out the steps that least bars.
func NetworkOf(n Neighbours, least CostFunc) *Network {
	network := &Network{first: make([]int32, len(n)+1)}
	for from := range n {
		for d, to := range n[from] {
			if to == Nowhere {
				continue
			}
			if cost := least(Cell(from), to, Direction(d)); cost != Barred {
				network.steps = append(network.steps, step{to, Direction(d), int32(cost)})
			}
		}
		network.first[from+1] = int32(len(network.steps))
	}
	return network
}

// AnyStep is the CostFunc by which every step costs 1.
func AnyStep(_, _ Cell, _ Direction) int { return 1 }

func (n *Network) from(c Cell) []step { return n.steps[n.first[c]:n.first[c+1]] }
