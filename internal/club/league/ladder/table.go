package ladder

import (
	"cmp"
	"slices"
)

// A Row is one player's line in a tournament's table.
type Row struct {
	Player Player
	Seed   int
	// Won, Drawn and Lost count the player's games, walkovers included, but not those
	// of a playoff. With the Byes of a Swiss, they account for the Points.
	Won, Drawn, Lost, Byes int
	// Reached is the last round of the knockout that the player was in, or one
	// more for its winner. It is 0 for a player who was not in it.
	Reached int
	// Last is how many places that round of a playoff had: 4 for the semi-finals, and 1 for the winner.
	Last int
	// The scores are those of the round robin or the Swiss. HeadToHead was won
	// against players with the same Points. Opponents adds up the opponents'
	// points, and Beaten weighs each by the score against that opponent.
	Points, HeadToHead, Opponents, Beaten Score
	Withdrawn                             bool
}

func (t *Tournament) inGroup(m Match) bool { return m.Counts() && t.Rounds[m.Round-1].Bracket == nil }

// points count a bye as a win in a Swiss, where not everybody has one.
func (t *Tournament) points() map[Player]Score {
	points := map[Player]Score{}
	for _, m := range t.where(t.inGroup) {
		for _, p := range m.Players {
			points[p] += m.ScoreOf(p)
		}
	}
	for _, p := range t.scoredByes() {
		points[p] += Win
	}
	return points
}

func (t *Tournament) scoredByes() (players []Player) {
	for _, r := range t.Rounds {
		if t.Plan.Format == Swiss && r.Bracket == nil {
			players = append(players, r.Byes...)
		}
	}
	return players
}

// HasPlayoff reports whether a knockout has begun after a round robin or a Swiss.
func (t *Tournament) HasPlayoff() bool { return t.Plan.Format != Knockout && len(t.Qualifiers) > 0 }

// Table ranks the entrants by how far they got in the knockout, then by points,
// head-to-head, opponents' scores and seeding. Of those who got equally
// far, any who withdrew come last.
func (t *Tournament) Table() []Row {
	points, table, rows := t.points(), make([]Row, len(t.Entrants)), map[Player]*Row{}
	for n, p := range t.Entrants {
		table[n] = Row{Player: p, Seed: n + 1, Points: points[p], Withdrawn: slices.Contains(t.Withdrawn, p)}
		rows[p] = &table[n]
	}
	for _, m := range t.where(Match.Counts) {
		for _, p := range m.Players {
			if t.inGroup(m) || t.Plan.Format == Knockout {
				rows[p].count(m.ScoreOf(p))
			}
			if t.inGroup(m) {
				rows[p].meet(points[m.Opponent(p)], m.ScoreOf(p))
			}
		}
	}
	for _, p := range t.scoredByes() {
		rows[p].Byes++
	}
	for p, round := range t.reached() {
		rows[p].Reached = round
		if t.HasPlayoff() {
			rows[p].Last = t.placesIn(round)
		}
	}
	slices.SortFunc(table, func(a, b Row) int {
		return cmp.Or(cmp.Compare(b.Reached, a.Reached), cmp.Compare(b.stayed(), a.stayed()), cmp.Compare(b.Points, a.Points), cmp.Compare(b.HeadToHead, a.HeadToHead),
			cmp.Compare(b.Opponents, a.Opponents), cmp.Compare(b.Beaten, a.Beaten), cmp.Compare(a.Seed, b.Seed))
	})
	return table
}

func (t *Tournament) reached() map[Player]int {
	reached := map[Player]int{}
	for n, r := range t.Rounds {
		for _, p := range r.Bracket {
			reached[p] = n + 1
		}
	}
	if t.Stage == Over && len(t.Qualifiers) > 0 {
		reached[t.through(len(t.Rounds))[0]] = len(t.Rounds) + 1
	}
	delete(reached, Nobody)
	return reached
}

func (t *Tournament) placesIn(round int) int {
	if round > len(t.Rounds) {
		return 1
	}
	return len(t.Rounds[round-1].Bracket)
}

func (r *Row) count(score Score) {
	switch score {
	case Win:
		r.Won++
	case Draw:
		r.Drawn++
	default:
		r.Lost++
	}
}

func (r *Row) meet(opponentsPoints, score Score) {
	r.Opponents += opponentsPoints
	r.Beaten += opponentsPoints * score
	if opponentsPoints == r.Points {
		r.HeadToHead += score
	}
}

func (r Row) stayed() int {
	if r.Withdrawn {
		return 0
	}
	return 1
}

// Winner is Nobody until the tournament is over.
func (t *Tournament) Winner() Player {
	if t.Stage != Over {
		return Nobody
	}
	return t.Table()[0].Player
}
