package ladder

import "math"

// A Rating is a Glicko-2 rating, on the scale that players know. The steps cited
// below are those of Mark Glickman's "Example of the Glicko-2 system".
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// Unrated is the rating of a player of whom nothing is known.
func Unrated() Rating { return Rating{centre, widestDeviation, 0.06} }

const (
	centre          = 1500
	widestDeviation = 350
	glickoScale     = 173.7178
	// tau limits how fast volatility changes.
	tau       = 0.5
	tolerance = 1e-6
)

// Glicko-2 takes one step along a tangent, which many results that it thought all
// but impossible send thousands of points too far. These bounds are not Glickman's.
const (
	lowestRating, highestRating = 200, 3000
	// mostChange is for one period.
	mostChange     = 2 * widestDeviation
	mostVolatility = 0.1
	// mostOvershoot leaves room for what Glicko-2 does with a newcomer's good month.
	mostOvershoot = 100
)

// IsProvisional reports whether too little is known of the player for the rating to be relied on.
func (r Rating) IsProvisional() bool {
	const widestSettled = 110
	return r.Deviation > widestSettled
}

// A Score is what a game is worth to one player.
type Score float64

const (
	Loss Score = 0
	Draw Score = 0.5
	Win  Score = 1
)

// An Encounter is one game, with the opponent's rating at the start of the period.
type Encounter struct {
	Opponent Rating
	Score    Score
}

// Idle is the rating after some periods with no game: as it was, but less sure.
func (r Rating) Idle(periods int) Rating {
	if periods > 0 {
		r.Deviation = min(widestDeviation, math.Hypot(r.Deviation, glickoScale*r.Volatility*math.Sqrt(float64(periods))))
	}
	return r
}

// After is the rating at the end of a period with these games.
func (r Rating) After(games []Encounter) Rating {
	if len(games) == 0 {
		return r.Idle(1)
	}
	information, surprise := weigh(games, r.Value)
	phi := r.Deviation / glickoScale
	volatility := min(mostVolatility, nextVolatility(r.Volatility, phi, 1/information, surprise/information))
	// Steps 6 to 8.
	phi = 1 / math.Sqrt(1/(square(phi)+square(volatility))+information)
	value := bounded(r.Value, r.Value+glickoScale*square(phi)*surprise)
	return Rating{stopNearPerformance(games, r.Value, value), min(widestDeviation, glickoScale*phi), volatility}
}

// weigh is steps 2 to 4: how much the games tell of a player with a rating, and
// how far the player's score is above what that rating leads one to expect.
func weigh(games []Encounter, value float64) (information, surprise float64) {
	for _, game := range games {
		weight := 1 / math.Sqrt(1+3*square(game.Opponent.Deviation/glickoScale/math.Pi))
		lead := weight * (value - game.Opponent.Value) / glickoScale
		// 1-expected would round to 0 between ratings that lie far apart.
		expected, unexpected := 1/(1+math.Exp(-lead)), 1/(1+math.Exp(lead))
		information += square(weight) * expected * unexpected
		surprise += weight * (float64(game.Score) - expected)
	}
	return information, surprise
}

// bounded limits a period's change. A rating that was imported from outside the range may only move towards it.
func bounded(from, to float64) float64 {
	least, most := max(from-mostChange, min(from, lowestRating)), min(from+mostChange, max(from, highestRating))
	return max(least, min(to, most))
}

// stopNearPerformance ends a change at mostOvershoot beyond the rating for which
// the period's score is just what was to be expected.
func stopNearPerformance(games []Encounter, from, to float64) float64 {
	rising, margin := to > from, math.Copysign(mostOvershoot, to-from)
	passes := func(value float64) bool {
		_, surprise := weigh(games, value-margin)
		return rising && surprise < 0 || !rising && surprise > 0
	}
	if !passes(to) {
		return to
	}
	for math.Abs(to-from) > tolerance {
		if middle := (from + to) / 2; passes(middle) {
			to = middle
		} else {
			from = middle
		}
	}
	return from
}

// nextVolatility is step 5, which finds a root by the Illinois method.
func nextVolatility(sigma, phi, variance, improvement float64) float64 {
	start, spread := math.Log(square(sigma)), square(phi)+variance
	f := func(x float64) float64 {
		return math.Exp(x)*(square(improvement)-spread-math.Exp(x))/(2*square(spread+math.Exp(x))) - (x-start)/square(tau)
	}
	a, b := start, start-tau
	if square(improvement) > spread {
		b = math.Log(square(improvement) - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }
