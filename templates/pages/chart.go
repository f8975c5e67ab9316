package pages

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A Chart is a rating by month, in a band of one deviation each way. Its places
// are percentages, so it takes any width while its lettering keeps its size.
type Chart struct {
	Line, Band string
	Dots       []Tick
	Levels     []Tick
	// From and To name the first and last months.
	From, To string
}

// A Tick is a labelled place on a Chart.
type Tick struct {
	X, Y  float64
	Label string
}

// Chart is nil for a player with no history.
func (p Player) Chart() *Chart {
	if len(p.History) == 0 {
		return nil
	}
	first, last := p.History[0], p.History[len(p.History)-1]
	low, high := math.Inf(1), math.Inf(-1)
	for _, period := range p.History {
		low, high = min(low, period.Value-period.Deviation), max(high, period.Value+period.Deviation)
	}
	const mostLevels, roundness = 5, 50
	step := roundness * max(1, math.Ceil((high-low)/mostLevels/roundness))
	low, high = step*math.Floor(low/step), step*(math.Floor(high/step)+1)
	height := func(rating float64) float64 { return tenths(100 * (high - rating) / (high - low)) }

	c := &Chart{From: first.Name}
	for level := low; level <= high; level += step {
		c.Levels = append(c.Levels, Tick{Y: height(level), Label: fmt.Sprint(level)})
	}
	var line, above, below []string
	for _, period := range p.History {
		x := 0.0
		if last.Month > first.Month {
			x, c.To = tenths(100*float64(period.Month-first.Month)/float64(last.Month-first.Month)), last.Name
		}
		point := func(rating float64) string { return fmt.Sprint(x, height(rating)) }
		line, above, below = append(line, point(period.Value)), append(above, point(period.Value+period.Deviation)), append(below, point(period.Value-period.Deviation))
		c.Dots = append(c.Dots, Tick{x, height(period.Value), fmt.Sprintf("%s: %.0f ± %.0f", period.Name, period.Value, period.Deviation)})
	}
	slices.Reverse(below)
	c.Line, c.Band = strings.Join(line, " "), strings.Join(append(above, below...), " ")
	return c
}

func tenths(n float64) float64 { return math.Round(10*n) / 10 }
