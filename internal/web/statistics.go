package web

import (
	"cmp"
	"maps"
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

func (v *visit) statistics() (page []pages.Scenario, err error) {
	all, err := v.scenarios()
	for _, p := range all {
		page = append(page, v.summary(p))
	}
	return page, err
}

func (v *visit) summary(p played) pages.Scenario {
	l := p.latest
	search := func(o store.Outcome) pages.Path {
		return pages.SearchFor(url.Values{"scenario": {string(l.Scenario)}, "result": {string(o)}})
	}
	share := func(label string, o store.Outcome, livery pages.Livery) pages.Share {
		return pages.Share{Label: label, Games: p.Outcomes[o], Livery: livery, Search: search(o)}
	}
	s := pages.Scenario{Title: l.Title, Ruleset: adjudicator.RulesetName(l.Ruleset), Own: p.isOwn(), Search: search(""), Games: p.Games() - p.Outcomes[store.GameVoid], Turns: p.Turns}
	if l.Board != "" {
		s.Opening = &pages.Map{Ground: pages.GroundOf(string(l.Board)), Position: pages.FrameOf(l.Game.String(), pages.Viewpoints[0], 0), Caption: v.say("site:set-up-of", "title", l.Title)}
	}
	if !l.Unscored {
		s.Scores = p.Scores[:len(l.Sides)]
	}
	for seat, side := range l.Sides {
		s.Shares = append(s.Shares, share(side.Name, store.WinFor(seat), pages.LiveryOf(side.Dark, seat, len(l.Sides))))
	}
	s.Shares = append(s.Shares, share(v.say("site:drawn"), store.GameDrawn, "even"))
	if len(l.Sides) == 2 {
		slices.Reverse(s.Shares[1:]) // The draws lie between the two.
	}
	how := func(ending string) string { return v.say("site:ending", "ending", ending) }
	commonest := func(a, b string) int { return cmp.Or(p.Endings[b]-p.Endings[a], cmp.Compare(how(a), how(b))) }
	for _, ending := range slices.SortedFunc(maps.Keys(p.Endings), commonest) {
		s.Ways = append(s.Ways, v.say("site:way", "games", p.Endings[ending], "how", how(ending)))
	}
	return s
}
