package web

import (
	"cmp"
	"errors"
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

// person looks the name up afresh for each page, so an erased one is gone at
// once. Only a player with a public game or a rating has a page.
func (v *visit) person(id store.PlayerID) (pages.Person, error) {
	if known, ok := v.people[id]; ok {
		return known, nil
	}
	p, playerErr := v.tx.Player(id)
	public, err := v.isPublic(id)
	person := pages.Person{Name: p.Called()}
	if public {
		person.ID = uint64(id)
	}
	v.people[id] = person
	return person, errors.Join(playerErr, err)
}

func (v *visit) isPublic(id store.PlayerID) (bool, error) {
	totals, totalsErr := v.tx.PlayerTotals(id)
	rating, err := v.ratingOf(id, store.Overall)
	return totals.Games() > 0 || rating != nil, errors.Join(totalsErr, err)
}

// ratingOf is nil for a player who has none.
func (v *visit) ratingOf(id store.PlayerID, title store.TitleID) (*pages.Rating, error) {
	s, standingErr := ledger.StandingOf(v.tx, store.Career{Title: title, Player: id}, v.today().InMonth())
	_, imported, err := v.tx.StartingRating(id)
	if err = errors.Join(standingErr, err); s.Games() == 0 && !(imported && title == store.Overall) {
		return nil, err
	}
	return &pages.Rating{Value: s.Value, Deviation: s.Deviation, Tally: pages.Tally(s.Tally)}, err
}

func (v *visit) member(id store.PlayerID) (pages.Member, error) {
	person, personErr := v.person(id)
	rating, ratingErr := v.ratingOf(id, store.Overall)
	totals, err := v.tx.PlayerTotals(id)
	archived := pages.Tally{Won: totals.Outcomes[store.PlayerWon], Drawn: totals.Outcomes[store.GameDrawn], Lost: totals.Outcomes[store.PlayerLost]}
	return pages.Member{Person: person, Rating: rating, Archived: archived, Replays: totals.Games()}, errors.Join(personErr, ratingErr, err)
}

func (v *visit) players() ([]byte, error) {
	ids := slices.Concat(v.tx.ListedPlayers(), v.tx.RatedPlayers(store.Overall))
	slices.Sort(ids)
	var all []pages.Member
	for _, id := range slices.Compact(ids) {
		m, err := v.member(id)
		if err != nil {
			return nil, err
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
		return nil, errNotFound
	}
	page := pages.Players{Total: len(all), Members: all[first:min(len(all), first+playersOnAPage)]}
	if number > 1 {
		page.Pager.First = pages.PlayersPage(1)
	}
	if first+playersOnAPage < len(all) {
		page.Pager.Next = pages.PlayersPage(number + 1)
	}
	return v.render(page)
}

func (v *visit) player() ([]byte, error) {
	id := store.PlayerID(v.number(0))
	if public, err := v.isPublic(id); !public || err != nil {
		return nil, cmp.Or(err, errNotFound)
	}
	var page pages.Player
	var more bool
	var errs [5]error
	var p store.Player
	p, errs[4] = v.tx.Player(id)
	page.OnTime = p.Reliability()
	page.Member, errs[0] = v.member(id)
	page.Games, more, errs[1] = v.find(store.Search{Player: id}, recentGames)
	page.Titles, errs[2] = v.titlesOf(id)
	history, err := ledger.History(v.tx, store.Career{Title: store.Overall, Player: id})
	for _, s := range history {
		page.History = append(page.History, pages.Period{Month: int(s.Month), Name: s.Month.Long(), Rating: pages.Rating{Value: s.Value, Deviation: s.Deviation}})
	}
	if page.Rungs, errs[3] = v.rungsOf(id); more {
		page.AllGames = pages.SearchFor(url.Values{"id": {fmt.Sprint(id)}, "player": {page.Name}})
	}
	if err := errors.Join(append(errs[:], err)...); err != nil {
		return nil, err
	}
	return v.render(page)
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
