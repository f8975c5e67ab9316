package adjudicator

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"umpire/internal/text/phrase"
)

// An Overlay shades a map to answer one question.
type Overlay struct {
	// Name is short, and fit for a file. Key says what the shading means.
	Name  string        `json:"name"`
	Key   phrase.Phrase `json:"key"`
	Cells []Shade       `json:"cells"`
}

// A Shade marks one place. Warning ones are hatched, and others are tinted.
type Shade struct {
	At      Place  `json:"at"`
	Warning bool   `json:"warning,omitempty"`
	Label   string `json:"label,omitempty"`
}

// StrikeLabel is the one label that is a word, and not figures or ids. A map puts it in its reader's language.
const StrikeLabel = "strike"

// ReachOverlay labels each place that a piece can reach with its cost.
func ReachOverlay(id PieceID, reach map[Place]float64) Overlay {
	o := Overlay{Name: "reach-" + string(id), Key: phrase.New("rules:reach-key", "piece", id)}
	for _, at := range slices.Sorted(maps.Keys(reach)) {
		o.Cells = append(o.Cells, Shade{At: at, Label: SpellPoints(reach[at])})
	}
	return o
}

// SpellPoints gives movement points to two decimal places at most.
func SpellPoints(points float64) string {
	return strconv.FormatFloat(math.Round(100*points)/100, 'f', -1, 64)
}
