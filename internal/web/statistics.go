package web

import (
	"cmp"
	"maps"
	"net/url"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/club/archive"
	"umpire/store"
	"umpire/templates/pages"
)

// A lineUp is the games whose results can be compared. It is known by its totals and its latest game.
type lineUp struct {
	store.Totals
	latest store.Listing
}

func (p lineUp) sideNames() []string {
	return lists.Map(p.latest.Sides, func(side store.ListedSide) string { return side.Name })
}

// A played scenario has one line-up. A title has one for each list of sides that its tables have had.
type played []lineUp

func (s played) latest() store.Listing { return s[0].latest }

func (s played) games() int { return lo.SumBy(s, lineUp.Games) }

// key finds all its games.
func (s played) key() store.ScenarioKey { return cmp.Or(s.latest().TitleKey, s.latest().Scenario) }

// scenarios puts the most played first, and likewise the line-ups of each.
func (v *visit) scenarios() ([]played, error) {
	var lineUps []lineUp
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
			lineUps = append(lineUps, lineUp{totals, archive.ListingIn(l, v.lang.Code())})
		}
	}
	slices.SortStableFunc(lineUps, func(a, b lineUp) int { return cmp.Compare(b.Games(), a.Games()) })
	all := lo.PartitionBy(played(lineUps), func(p lineUp) store.ScenarioKey { return played{p}.key() })
	slices.SortStableFunc(all, func(a, b played) int { return cmp.Compare(b.games(), a.games()) })
	return all, nil
}

func (v *visit) statistics() (page []pages.Scenario, err error) {
	all, err := v.scenarios()
	for _, p := range all {
		page = append(page, v.summary(p))
	}
	return page, err
}

func searchIn(key store.ScenarioKey, o store.Outcome) pages.Path {
	return pages.SearchFor(url.Values{"scenario": {string(key)}, "result": {string(o)}})
}

func (v *visit) summary(all played) pages.Scenario {
	l := all.latest()
	s := pages.Scenario{Title: l.Title, Ruleset: adjudicator.RulesetName(l.Ruleset), Own: archive.IsOwn(l.Scenario), IsTable: l.IsTable(), Search: searchIn(all.key(), "")}
	if l.Board != "" {
		s.Opening = &pages.Map{Ground: pages.GroundOf(string(l.Board)), Position: pages.FrameOf(l.Game.String(), pages.Viewpoints[0], 0), Caption: v.say("site:set-up-of", "title", l.Title)}
	}
	for _, p := range all {
		if sums := v.sumsOf(p, lo.Ternary(len(all) == 1, all.key(), p.latest.Scenario)); sums.Games > 0 {
			s.Games, s.LineUps = s.Games+sums.Games, append(s.LineUps, sums)
		}
	}
	return s
}

// sumsOf is given the key by which the search's form knows the line-up.
func (v *visit) sumsOf(p lineUp, key store.ScenarioKey) pages.LineUp {
	l := p.latest
	share := func(label string, o store.Outcome, livery pages.Livery) pages.Share {
		return pages.Share{Label: label, Games: p.Outcomes[o], Livery: livery, Search: searchIn(key, o)}
	}
	s := pages.LineUp{Games: p.Games() - p.Outcomes[store.GameVoid], Turns: p.Turns}
	if !l.Unscored {
		s.Scores = p.Scores[:len(l.Sides)]
	}
	for seat, side := range l.Sides {
		s.Shares = append(s.Shares, share(side.Name, store.WinFor(seat), pages.LiveryOf(side.Dark, seat, len(l.Sides))))
	}
	if p.Outcomes[store.GameShared] > 0 {
		s.Shares = append(s.Shares, share(v.say("site:shared-win"), store.GameShared, "shared"))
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
