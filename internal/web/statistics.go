package web

import (
	"cmp"
	"net/url"
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/archive"
	"umpire/store"
	"umpire/templates/pages"
)

// A played scenario is known by its totals and its latest game.
type played struct {
	store.Totals
	latest store.Listing
}

func (p played) isOwn() bool { return archive.IsOwn(p.latest.Scenario) }

// scenarios puts the most played first.
func (v *visit) scenarios() (all []played, err error) {
	for _, key := range v.tx.ListedScenarios() {
		totals, err := v.tx.ScenarioTotals(key)
		if err != nil {
			return nil, err
		}
		latest, err := v.tx.Find(store.Search{Scenario: key}, 1)
		if err != nil {
			return nil, err
		}
		for _, l := range latest {
			all = append(all, played{totals, l})
		}
	}
	slices.SortStableFunc(all, func(a, b played) int { return cmp.Compare(b.Games(), a.Games()) })
	return all, nil
}

func (v *visit) statistics() ([]byte, error) {
	all, err := v.scenarios()
	if err != nil {
		return nil, err
	}
	var page pages.Statistics
	for _, p := range all {
		page.Scenarios = append(page.Scenarios, p.summary())
	}
	return v.render(page)
}

func (p played) summary() pages.Scenario {
	l := p.latest
	search := func(o store.Outcome) pages.Path {
		return pages.SearchFor(url.Values{"scenario": {string(l.Scenario)}, "result": {string(o)}})
	}
	share := func(label string, o store.Outcome, dark bool) pages.Share {
		return pages.Share{Label: label, Games: p.Outcomes[o], Dark: dark, Search: search(o)}
	}
	s := pages.Scenario{
		Title: l.Title, Ruleset: l.Ruleset, Rules: pages.RulesOf(l.Ruleset), Own: p.isOwn(), Search: search(""),
		Opening: pages.Map{Ground: pages.GroundOf(string(l.Board)), Position: pages.FrameOf(l.Game.String(), pages.Viewpoints[0], 0), Caption: "The set-up of " + l.Title},
		Games:   p.Games() - p.Outcomes[store.GameVoid], Turns: p.Turns, Scores: [2]int(p.Scores[:]), Endings: map[adjudicator.Ending]int{},
		Shares: [3]pages.Share{
			share(l.Sides[0].Name, store.WinFor(0), l.Sides[0].Dark), share("Drawn", store.GameDrawn, false), share(l.Sides[1].Name, store.WinFor(1), l.Sides[1].Dark),
		},
	}
	for ending, games := range p.Endings {
		s.Endings[adjudicator.Ending(ending)] = games
	}
	return s
}
