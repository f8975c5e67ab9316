package grid

import (
	"math"
	"sync"
	"sync/atomic"
)

// Barred is the cost of a step that may not be taken.
const Barred = -1

// A CostFunc prices the step from a cell to its neighbour in direction d: at
// least 1, or Barred.
type CostFunc func(from, to Cell, d Direction) int

// AnyStep is the CostFunc by which every step costs 1.
func AnyStep(_, _ Cell, _ Direction) int { return 1 }

// A Network is the steps that one way of moving could ever take on a board,
// each with the least that it could cost. A search asks the real price only of
// the few steps that might better what it has found. Goroutines may share it.
type Network struct {
	steps []steps
	// reversed has the same steps, each leading back.
	reversed func() *Network
	// guides are by goal, each made when first wanted. A large board keeps none.
	guides []atomic.Pointer[guide]
}

const mostSides = 6

// steps are those from one cell, by direction. A side that can't be crossed
// leads back to the cell, which no search finds worth its while.
type steps struct {
	to    [mostSides]Cell
	least [mostSides]int16
}

// mostGuidedCells keeps a network's guides within a megabyte.
const mostGuidedCells = 1024

// NetworkOf leaves out the steps that least bars.
func NetworkOf(n Neighbours, least CostFunc) *Network {
	network := &Network{steps: stepsOf(n, least)}
	if len(n) <= mostGuidedCells {
		network.guides = make([]atomic.Pointer[guide], len(n))
	}
	network.reversed = sync.OnceValue(func() *Network {
		return &Network{steps: stepsOf(n, func(from, to Cell, d Direction) int {
			if s := &network.steps[to]; s.to[n.back(d)] == from {
				return int(s.least[n.back(d)])
			}
			return Barred
		})}
	})
	return network
}

func stepsOf(n Neighbours, least CostFunc) []steps {
	all := make([]steps, len(n))
	for from := range Cell(len(n)) {
		s := &all[from]
		for d := range Direction(mostSides) {
			s.to[d], s.least[d] = from, 1
			if int(d) >= len(n[from]) || n[from][d] == Nowhere {
				continue
			}
			if cost := least(from, n[from][d], d); cost != Barred {
				s.to[d], s.least[d] = n[from][d], int16(min(cost, math.MaxInt16))
			}
		}
	}
	return all
}
