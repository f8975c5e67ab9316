package web

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"umpire/internal/club/archive"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/store"
	"umpire/templates"
	"umpire/templates/pages"
)

const (
	leadersShown  = 5
	recentMatches = 20
)

func (v *visit) competitions() ([]byte, error) {
	all, err := ledger.All(v.tx)
	if err != nil {
		return nil, err
	}
	var page pages.Competitions
	for _, c := range slices.Backward(all) {
		summary, err := v.summarise(c, leadersShown)
		if err != nil {
			return nil, err
		}
		if c.Ended {
			page.Ended = append(page.Ended, summary)
		} else {
			page.Running = append(page.Running, summary)
		}
	}
	return v.render(page)
}

func (v *visit) competition() ([]byte, error) {
	id := store.CompetitionID(v.number(0))
	if _, found, err := v.tx.Competition(id); !found || err != nil {
		return nil, cmp.Or(err, errNotFound)
	}
	c, err := ledger.Load(v.tx, id)
	if err != nil {
		return nil, err
	}
	page, err := v.summarise(c, -1)
	if err != nil {
		return nil, err
	}
	if c.Tournament != nil {
		page.Rounds, err = v.roundsOf(c.Tournament)
	} else {
		page.Rounds, err = v.matchesOn(c.Ladder)
	}
	if err != nil {
		return nil, err
	}
	return v.render(page)
}

// summarise gives the first lines of a table, or all of them for -1.
func (v *visit) summarise(c *ledger.Competition, lines int) (pages.Competition, error) {
	page := pages.Competition{Name: c.Name, Page: pages.CompetitionOf(uint64(c.ID)), Plays: cmp.Or(c.Plays, "any title")}
	var table []ladder.Row
	if t := c.Tournament; t != nil {
		page.About, table = v.aboutTournament(t), t.Table()
		page.Played = len(t.Rounds) > 0
		page.Scored = page.Played && t.Plan.Format != ladder.Knockout
	} else {
		if page.About = v.aboutLadder(c.Ladder); c.Ended {
			page.About = "A ladder, now closed."
		}
		for _, p := range c.Ladder.Rungs {
			table = append(table, ladder.Row{Player: p})
		}
	}
	page.Entrants = len(table)
	for n, row := range table {
		if n == lines {
			break
		}
		m, err := v.member(store.PlayerID(row.Player))
		if err != nil {
			return page, err
		}
		m.Rank = n + 1
		page.Table = append(page.Table, pages.Placing{
			Member: m, Note: noteOn(c, row), Tally: pages.Tally{Won: row.Won, Drawn: row.Drawn, Lost: row.Lost},
			Points: float64(row.Points), HeadToHead: float64(row.HeadToHead), Opponents: float64(row.Opponents),
		})
	}
	return page, nil
}

func noteOn(c *ledger.Competition, row ladder.Row) string {
	switch {
	case row.Withdrawn:
		return "withdrew"
	case c.Tournament != nil && c.Tournament.Winner() == row.Player:
		return "winner"
	case c.Ladder != nil && c.Ladder.Members[row.Player].SittingOut:
		return "sitting out"
	}
	return ""
}

const longDate = "2 January 2006"

func (v *visit) aboutLadder(l *ladder.Ladder) string {
	if l.Rules.Kind == ladder.ByRounds {
		return fmt.Sprintf("A ladder by rounds. The next is paired on %s.", l.NextRound.In(v.options.Zone).Format(longDate))
	}
	return fmt.Sprintf("A ladder by challenge, up to %s above.", templates.Count(l.Rules.Reach, "rung"))
}

func (v *visit) aboutTournament(t *ladder.Tournament) string {
	text := map[ladder.Format]string{ladder.RoundRobin: "A round robin", ladder.Swiss: "A Swiss tournament", ladder.Knockout: "A knockout"}[t.Plan.Format]
	if t.Plan.Playoff > 0 {
		text += fmt.Sprintf(" with a playoff of %d", t.Plan.Playoff)
	}
	switch t.Stage {
	case ladder.SigningUp:
		return fmt.Sprintf("%s, open for entries until %s.", text, t.Plan.Starts.In(v.options.Zone).Format(longDate))
	case ladder.Over:
		return text + ", now over."
	case ladder.CalledOff:
		return text + ", called off."
	}
	return fmt.Sprintf("%s, in round %d.", text, len(t.Rounds))
}

func (v *visit) rungsOf(id store.PlayerID) (rungs []pages.Choice, err error) {
	running, err := ledger.Running(v.tx)
	for _, c := range running {
		if c.Ladder == nil {
			continue
		}
		if n := slices.Index(c.Ladder.Rungs, ladder.Player(id)); n >= 0 {
			rungs = append(rungs, pages.Choice{Value: string(pages.CompetitionOf(uint64(c.ID))), Label: fmt.Sprintf("Rung %d of %d, %s", n+1, len(c.Ladder.Rungs), c.Name)})
		}
	}
	return rungs, err
}

func (v *visit) roundsOf(t *ladder.Tournament) (rounds []pages.Round, err error) {
	for n, r := range slices.Backward(t.Rounds) {
		title := fmt.Sprintf("Round %d", n+1)
		if name, isNamed := map[int]string{2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}[len(r.Bracket)]; isNamed {
			title = name
		}
		round, err := v.round(title, t.Matches, func(m ladder.Match) bool { return m.Round == n+1 })
		for _, p := range r.Byes {
			person, personErr := v.person(store.PlayerID(p))
			round.Byes, err = append(round.Byes, person), errors.Join(err, personErr)
		}
		if err != nil {
			return nil, err
		}
		rounds = append(rounds, round)
	}
	return rounds, nil
}

func (v *visit) matchesOn(l *ladder.Ladder) ([]pages.Round, error) {
	open, openErr := v.round("Being played", l.Matches, func(m ladder.Match) bool { return m.State == ladder.Playing || m.State == ladder.Overdue })
	latestFirst := slices.SortedStableFunc(slices.Values(l.Matches), func(a, b ladder.Match) int { return b.Ended.Compare(a.Ended) })
	recent, err := v.round("Recent results", latestFirst, ladder.Match.Counts)
	recent.Matches = recent.Matches[:min(len(recent.Matches), recentMatches)]
	return slices.DeleteFunc([]pages.Round{open, recent}, func(r pages.Round) bool { return len(r.Matches) == 0 }), errors.Join(openErr, err)
}

func (v *visit) round(title string, matches []ladder.Match, wanted func(ladder.Match) bool) (pages.Round, error) {
	round := pages.Round{Title: title}
	for _, m := range matches {
		if !wanted(m) {
			continue
		}
		shown, err := v.match(m)
		if err != nil {
			return round, err
		}
		round.Matches = append(round.Matches, shown)
	}
	return round, nil
}

func (v *visit) match(m ladder.Match) (shown pages.Match, err error) {
	for n, p := range m.Players {
		if shown.Players[n], err = v.person(store.PlayerID(p)); err != nil {
			return shown, err
		}
		if m.Counts() {
			shown.Scores = append(shown.Scores, float64(m.ScoreOf(p)))
		}
	}
	switch {
	case m.Open():
		shown.Note = "being played"
	case !m.Counts():
		shown.Note = "no result"
	case m.Walkover:
		shown.Note = "walkover"
	}
	game := store.GameID(m.Game)
	if _, err = archive.Public(v.tx, game); err == nil {
		shown.Replay = pages.ReplayOf(game.String(), pages.Viewpoints[0])
	} else if errors.Is(err, archive.ErrNotPublic) {
		err = nil
	}
	return shown, err
}
