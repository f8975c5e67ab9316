package web

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"umpire/internal/club/archive"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/text/dates"
	"umpire/internal/text/phrase"
	"umpire/store"
	"umpire/templates/pages"
)

const (
	leadersShown  = 5
	recentMatches = 20
)

func (v *visit) competitions() (page pages.Competitions, err error) {
	all, err := ledger.All(v.tx)
	if err != nil {
		return page, err
	}
	for _, c := range slices.Backward(all) {
		summary, err := v.summarise(c, leadersShown)
		if err != nil {
			return page, err
		}
		if c.Ended {
			page.Ended = append(page.Ended, summary)
		} else {
			page.Running = append(page.Running, summary)
		}
	}
	return page, nil
}

func (v *visit) competition() (page pages.Competition, err error) {
	id := store.CompetitionID(v.number(0))
	if _, found, err := v.tx.Competition(id); !found || err != nil {
		return page, cmp.Or(err, errNotFound)
	}
	c, err := ledger.Load(v.tx, id)
	if err != nil {
		return page, err
	}
	if page, err = v.summarise(c, -1); err != nil {
		return page, err
	}
	if c.Tournament != nil {
		page.Rounds, err = v.roundsOf(c.Tournament)
	} else {
		page.Rounds, err = v.matchesOn(c.Ladder)
	}
	return page, err
}

// summarise gives the first lines of a table, or all of them for -1.
func (v *visit) summarise(c *ledger.Competition, lines int) (pages.Competition, error) {
	page := pages.Competition{Name: c.Name, Page: pages.CompetitionOf(uint64(c.ID)), Plays: cmp.Or(c.Plays, v.say("site:any-title"))}
	var table []ladder.Row
	if t := c.Tournament; t != nil {
		page.About, table = v.aboutTournament(t), t.Table()
		page.Played, page.HasPlayoff = len(t.Rounds) > 0, t.HasPlayoff()
		page.Scored = page.Played && t.Plan.Format != ladder.Knockout
	} else {
		page.About = v.aboutLadder(c.Ladder, c.Ended)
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
			Member: m, Note: noteOn(c, row), Tally: pages.Tally{Won: row.Won, Drawn: row.Drawn, Lost: row.Lost}, Byes: row.Byes, Last: row.Last,
			Points: float64(row.Points), HeadToHead: float64(row.HeadToHead), Opponents: float64(row.Opponents),
		})
	}
	return page, nil
}

func noteOn(c *ledger.Competition, row ladder.Row) phrase.ID {
	switch {
	case row.Withdrawn:
		return "site:withdrew"
	case c.Tournament != nil && c.Tournament.Winner() == row.Player:
		return "site:winner"
	case c.Ladder != nil && c.Ladder.Members[row.Player].SittingOut:
		return "site:sitting-out"
	}
	return ""
}

func (v *visit) longDate(t time.Time) string {
	return v.lang.Say(dates.Of(t.In(v.options.Zone)).Long())
}

func (v *visit) aboutLadder(l *ladder.Ladder, closed bool) string {
	return v.say("site:ladder", "closed", closed, "rounds", l.Rules.Kind == ladder.ByRounds, "next", v.longDate(l.NextRound), "reach", l.Rules.Reach)
}

var formats = map[ladder.Format]phrase.ID{ladder.RoundRobin: "site:round-robin", ladder.Swiss: "site:swiss", ladder.Knockout: "site:knockout"}

func (v *visit) aboutTournament(t *ladder.Tournament) string {
	return v.say("site:tournament", "format", v.say(formats[t.Plan.Format]), "playoff", t.Plan.Playoff, "starts", v.longDate(t.Plan.Starts), "round", len(t.Rounds),
		"open", t.Stage == ladder.SigningUp, "over", t.Stage == ladder.Over, "off", t.Stage == ladder.CalledOff)
}

func (v *visit) rungsOf(id store.PlayerID) (rungs []pages.Choice, err error) {
	running, err := ledger.Running(v.tx)
	for _, c := range running {
		if c.Ladder == nil {
			continue
		}
		if n := slices.Index(c.Ladder.Rungs, ladder.Player(id)); n >= 0 {
			rungs = append(rungs, pages.Choice{Value: string(pages.CompetitionOf(uint64(c.ID))), Label: v.say("site:rung", "rung", n+1, "rungs", len(c.Ladder.Rungs), "ladder", c.Name)})
		}
	}
	return rungs, err
}

func (v *visit) roundsOf(t *ladder.Tournament) (rounds []pages.Round, err error) {
	for n, r := range slices.Backward(t.Rounds) {
		round, err := v.round(v.say("site:round", "round", n+1, "players", len(r.Bracket)), t.Matches, func(m ladder.Match) bool { return m.Round == n+1 })
		if err != nil {
			return nil, err
		}
		for _, p := range r.Byes {
			m, err := v.member(store.PlayerID(p))
			if err != nil {
				return nil, err
			}
			round.Byes = append(round.Byes, m)
		}
		rounds = append(rounds, round)
	}
	return rounds, nil
}

func (v *visit) matchesOn(l *ladder.Ladder) ([]pages.Round, error) {
	open, err := v.round(v.say("site:being-played"), l.Matches, func(m ladder.Match) bool { return m.State == ladder.Playing || m.State == ladder.Overdue })
	if err != nil {
		return nil, err
	}
	latestFirst := slices.SortedStableFunc(slices.Values(l.Matches), func(a, b ladder.Match) int { return b.Ended.Compare(a.Ended) })
	recent, err := v.round(v.say("site:recent-results"), latestFirst, func(m ladder.Match) bool { return m.State == ladder.Settled })
	recent.Matches = recent.Matches[:min(len(recent.Matches), recentMatches)]
	return slices.DeleteFunc([]pages.Round{open, recent}, func(r pages.Round) bool { return len(r.Matches) == 0 }), err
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
		if shown.Players[n], err = v.member(store.PlayerID(p)); err != nil {
			return shown, err
		}
		if m.Counts() {
			shown.Scores = append(shown.Scores, float64(m.ScoreOf(p)))
		}
	}
	switch {
	case m.Open():
		shown.Note = "site:match-open"
	case m.Void:
		shown.Note = "site:match-void"
	case !m.Counts():
		shown.Note = "site:no-result"
	case m.Walkover:
		shown.Note = "site:walkover"
	}
	game := store.GameID(m.Game)
	l, err := archive.Public(v.tx, game)
	if err == nil {
		shown.Replay, shown.IsTable = pages.ReplayOf(game.String(), pages.Viewpoints[0]), l.IsTable()
	} else if errors.Is(err, archive.ErrNotPublic) {
		err = nil
	}
	return shown, err
}
