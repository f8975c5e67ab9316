package pages

import (
	"maps"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
)

// A DieKind is all of a table's dice that have so many faces.
type DieKind struct {
	Faces int
	// Sides are those that rolled any, by seat.
	Sides []SideDice
}

// SideDice are one side's of one kind.
type SideDice struct {
	Name        string
	Livery      Livery
	Rolled, Sum int
	// Counts are by face, from 1. They are nil for a die with too many to show.
	Counts []int
}

const mostFacesShown = 12

// diceOf counts each die once, as it fell: with no modifier, and even if its roll was later rolled back.
func diceOf(s *adjudicator.Scenario, records []record.Record) (kinds []DieKind) {
	byFaces := map[int][]SideDice{}
	for _, r := range records {
		for n := range r.Events {
			e := &r.Events[n]
			if e.Type != adjudicator.Rolled || e.Throw == nil || e.Manner == adjudicator.Revealing {
				continue
			}
			if byFaces[e.Faces] == nil {
				byFaces[e.Faces] = make([]SideDice, len(s.Sides))
			}
			byFaces[e.Faces][s.Seat(e.Side)].add(e.Faces, e.Rolls)
		}
	}
	for _, faces := range slices.Sorted(maps.Keys(byFaces)) {
		kind := DieKind{Faces: faces}
		for seat, own := range byFaces[faces] {
			if own.Rolled > 0 {
				own.Name, own.Livery = s.Sides[seat].Name, LiveryOf(s.IsDark(s.SideAt(seat)), seat, len(s.Sides))
				kind.Sides = append(kind.Sides, own)
			}
		}
		kinds = append(kinds, kind)
	}
	return kinds
}

func (d *SideDice) add(faces int, rolls []int) {
	if d.Counts == nil && faces <= mostFacesShown {
		d.Counts = make([]int, faces)
	}
	for _, face := range rolls {
		d.Rolled, d.Sum = d.Rolled+1, d.Sum+face
		if d.Counts != nil {
			d.Counts[face-1]++
		}
	}
}

// ExpectedMean is that of a fair die.
func (k DieKind) ExpectedMean() float64 { return float64(k.Faces+1) / 2 }

// HasCounts reports whether each face is counted.
func (k DieKind) HasCounts() bool { return k.Faces <= mostFacesShown }

// Mean is of the dice that were rolled.
func (d SideDice) Mean() float64 { return float64(d.Sum) / float64(d.Rolled) }

// ExpectedCount is that of each face.
func (d SideDice) ExpectedCount() float64 { return float64(d.Rolled) / float64(len(d.Counts)) }

// A FaceBar is one face's count, and the expected count, drawn from 0 to 100.
type FaceBar struct {
	Face, Count     int
	Width, Expected float64
}

// Bars start from nothing, and put the expected count half-way unless a face has come up over twice as often.
func (d SideDice) Bars() (bars []FaceBar) {
	scale := 100 / max(2*d.ExpectedCount(), float64(slices.Max(d.Counts)))
	for n, count := range d.Counts {
		bars = append(bars, FaceBar{n + 1, count, scale * float64(count), scale * d.ExpectedCount()})
	}
	return bars
}
