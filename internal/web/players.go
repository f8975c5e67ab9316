package web

import (
	"cmp"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strings"

	"umpire/internal/club/league/ledger"
	"umpire/store"
	"umpire/templates/pages"
)

const (
	playersOnAPage = 50
	recentGames    = 10
)

// member looks the name up afresh for each page, so an erased one is gone at
// once. Only a player with a public game or a rating has an ID, and so a page.
func (v *visit) member(id store.PlayerID) (m pages.Member, err error) {
	if known, ok := v.members[id]; ok {
		return known, nil
	}
	p, err := v.tx.Player(id)
	if err != nil {
		return m, err
	}
	totals, err := v.tx.PlayerTotals(id)
	if err != nil {
		return m, err
	}
	if m.Rating, err = v.ratingOf(id, store.Overall); err != nil {
		return m, err
	}
	m.Name, m.Replays, m.OnTime = v.nameOf(p), totals.Games(), p.Reliability()
	v.hasNumbers = v.hasNumbers || m.Name == v.nameOf(store.Player{ID: id})
	m.Archived = pages.Tally{Won: totals.Outcomes[store.PlayerWon], Drawn: totals.Outcomes[store.GameDrawn], Lost: totals.Outcomes[store.PlayerLost]}
	if m.Replays > 0 || m.Rating != nil {
		m.ID = uint64(id)
	}
	v.members[id] = m
	return m, nil
}

// nameOf is the one way to a player's name.
func (v *visit) nameOf(p store.Player) string {
	return v.lang.Name(p.CalledInPublic(v.options.PublicNames))
}

// ratingOf is nil for a player who has none.
func (v *visit) ratingOf(id store.PlayerID, title store.TitleID) (*pages.Rating, error) {
	s, err := ledger.StandingOf(v.tx, store.Career{Title: title, Player: id}, v.today().InMonth())
	if err != nil {
		return nil, err
	}
	_, imported, err := v.tx.StartingRating(id)
	if err != nil || s.Games() == 0 && !(imported && title == store.Overall) {
		return nil, err
	}
	return &pages.Rating{Value: s.Value, Deviation: s.Deviation, Provisional: s.IsProvisional(), Tally: pages.Tally(s.Tally)}, nil
}

func (v *visit) players() (page pages.Players, err error) {
	ids := slices.Concat(v.tx.ListedPlayers(), v.tx.RatedPlayers(store.Overall))
	slices.Sort(ids)
	var all []pages.Member
	for _, id := range slices.Compact(ids) {
		m, err := v.member(id)
		if err != nil {
			return page, err
		}
		all = append(all, m)
	}
	strength := func(m pages.Member) float64 {
		if m.Rating == nil {
			return math.Inf(-1)
		}
		return m.Rating.Value
	}
	slices.SortStableFunc(all, func(a, b pages.Member) int {
		return cmp.Or(cmp.Compare(strength(b), strength(a)), strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)))
	})
	for n := range all {
		all[n].Rank = n + 1
	}
	number := int(v.number(0))
	first := (number - 1) * playersOnAPage
	if number > 1 && first >= len(all) {
		return page, errNotFound
	}
	page = pages.Players{Total: len(all), Members: all[first:min(len(all), first+playersOnAPage)]}
	if number > 1 {
		page.Pager.First = pages.PlayersPage(1)
	}
	if first+playersOnAPage < len(all) {
		page.Pager.Next = pages.PlayersPage(number + 1)
	}
	return page, nil
}

// memberInPath is the one whose page is asked for.
func (v *visit) memberInPath() (m pages.Member, err error) {
	id := store.PlayerID(v.number(0))
	if _, found, err := v.tx.FindPlayer(id); !found || err != nil {
		return m, cmp.Or(err, errNotFound)
	}
	if m, err = v.member(id); m.ID == 0 || err != nil {
		return m, cmp.Or(err, errNotFound)
	}
	return m, nil
}

func (v *visit) player() (page pages.Player, err error) {
	if page.Member, err = v.memberInPath(); err != nil {
		return page, err
	}
	id := store.PlayerID(page.ID)
	var total int
	if page.Results, total, err = v.resultsOf(id, 0, recentGames); err != nil {
		return page, err
	} else if total > recentGames {
		page.AllResults = pages.ResultsOf(page.ID, 1)
	}
	if page.Titles, err = v.titlesOf(id); err != nil {
		return page, err
	}
	if page.Rungs, err = v.rungsOf(id); err != nil {
		return page, err
	}
	history, err := ledger.History(v.tx, store.Career{Title: store.Overall, Player: id})
	if err != nil {
		return page, err
	}
	for _, s := range history {
		page.History = append(page.History, pages.Period{Month: int(s.Month), Name: v.lang.Say(s.Month.Long()), Rating: pages.Rating{Value: s.Value, Deviation: s.Deviation}})
	}
	if page.Replays > recentGames {
		page.AllGames = pages.SearchFor(url.Values{"id": {fmt.Sprint(id)}, "player": {page.Name}})
	}
	page.Games, _, err = v.find(store.Search{Player: id}, recentGames)
	return page, err
}

func (v *visit) titlesOf(id store.PlayerID) (rated []pages.TitleRating, err error) {
	titles, err := v.tx.Titles()
	for _, title := range titles {
		rating, err := v.ratingOf(id, title.ID)
		if err != nil {
			return nil, err
		}
		if rating != nil {
			rated = append(rated, pages.TitleRating{Title: title.Name, Rating: *rating})
		}
	}
	return rated, err
}
