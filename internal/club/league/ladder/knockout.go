package ladder

import (
	"slices"
	"time"

	"github.com/samber/lo"
)

// gamesInTie is how often two players meet in a knockout before the higher seed goes through.
const gamesInTie = 2

// nextBracket opens the knockout if it is time to. It has fewer than two places if nothing is left to play.
func (t *Tournament) nextBracket() []Player {
	if t.Stage == InKnockout {
		return t.through(len(t.Rounds))
	}
	qualifiers := t.Players()
	if t.Plan.Format != Knockout {
		qualifiers = nil
		for _, row := range t.Table() {
			if !row.Withdrawn && len(qualifiers) < t.Plan.Playoff {
				qualifiers = append(qualifiers, row.Player)
			}
		}
	}
	if len(qualifiers) < 2 {
		return nil
	}
	t.Stage, t.Qualifiers = InKnockout, qualifiers
	return seeded(qualifiers)
}

// seeded keeps the best players apart for longest, and gives them the byes.
func seeded(players []Player) []Player {
	seeds := []int{0}
	for len(seeds) < len(players) {
		seeds = lo.FlatMap(seeds, func(seed, _ int) []int { return []int{seed, 2*len(seeds) - 1 - seed} })
	}
	bracket := make([]Player, len(seeds))
	for place, seed := range seeds {
		if seed < len(players) {
			bracket[place] = players[seed]
		}
	}
	return bracket
}

func (t *Tournament) startKnockoutRound(bracket []Player, now time.Time) []Event {
	for place, p := range bracket {
		if slices.Contains(t.Withdrawn, p) {
			bracket[place] = Nobody
		}
	}
	for _, pair := range t.Fixed {
		if a, b := slices.Index(bracket, pair[0]), slices.Index(bracket, pair[1]); a >= 0 && b >= 0 {
			bracket[a^1], bracket[b] = bracket[b], bracket[a^1]
		}
	}
	var made [][2]Player
	for tie := range slices.Chunk(bracket, 2) {
		switch a, b := tie[0], tie[1]; {
		case a == Nobody || b == Nobody:
		case slices.Contains(t.Fixed, [2]Player{a, b}):
			made = append(made, [2]Player{a, b})
		case slices.Contains(t.Fixed, [2]Player{b, a}):
			made = append(made, [2]Player{b, a})
		default:
			made = append(made, t.evenSides(a, b))
		}
	}
	return t.startRound(Round{Bracket: bracket, Byes: without(unpaired(bracket, made), Nobody)}, made, now)
}

func (t *Tournament) tieGames(round int, p Player) []Match {
	return t.where(func(m Match) bool { return m.Round == round && m.Has(p) })
}

func decisive(m Match) bool { return m.Winner != Nobody }

// replayDraws plays a drawn or void game again, with the sides changed.
func (t *Tournament) replayDraws(now time.Time) (events []Event) {
	for tie := range slices.Chunk(t.Rounds[len(t.Rounds)-1].Bracket, 2) {
		games := t.tieGames(len(t.Rounds), tie[0])
		undecided := len(games) > 0 && !slices.ContainsFunc(games, decisive) && !slices.ContainsFunc(games, Match.Open)
		if undecided && len(games) < gamesInTie && len(without(tie, t.Withdrawn...)) == 2 {
			last := games[len(games)-1].Players
			events = append(events, t.startMatch([2]Player{last[1], last[0]}, now))
		}
	}
	return events
}

// through lists who goes on from each tie of a round that has ended.
func (t *Tournament) through(round int) (winners []Player) {
	for tie := range slices.Chunk(t.Rounds[round-1].Bracket, 2) {
		games, winner := t.tieGames(round, tie[0]), Nobody
		if n := slices.IndexFunc(games, decisive); n >= 0 {
			winner = games[n].Winner
		} else if n := slices.IndexFunc(t.Qualifiers, func(p Player) bool { return slices.Contains(tie, p) && !slices.Contains(t.Withdrawn, p) }); n >= 0 {
			winner = t.Qualifiers[n]
		}
		winners = append(winners, winner)
	}
	return winners
}
