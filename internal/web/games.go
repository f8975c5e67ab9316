package web

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/internal/club/archive"
	"umpire/store"
	"umpire/templates/pages"
)

const gamesOnAPage = 25

// number reads a part of the path. One that is too large names nothing.
func (v *visit) number(part int) uint64 {
	n, _ := strconv.ParseUint(v.parts[part], 10, 64)
	return n
}

func (v *visit) frontPage() (pages.Games, error) {
	page, err := v.gamesAfter(0)
	if err != nil || len(page.Games) == 0 {
		return page, err
	}
	if g := page.Games[0]; g.IsTable() {
		page.Latest = &pages.Showpiece{Game: g}
		return page, nil
	}
	latest, _ := store.ParseGameID(page.Games[0].ID) // It was spelled from one.
	r, err := v.replayOf(latest, pages.Viewpoints[0])
	if err == nil {
		page.Latest = &pages.Showpiece{Game: r.Game, Map: r.Frames[r.Last()].Map}
	} else if !errors.Is(err, archive.ErrTooLong) {
		return page, err
	}
	return page, nil
}

func (v *visit) olderGames() (pages.Games, error) {
	page, err := v.gamesAfter(store.GameID(v.number(0)))
	if err != nil || len(page.Games) == 0 {
		return page, cmp.Or(err, errNotFound)
	}
	page.Pager.First = pages.Home
	return page, nil
}

func (v *visit) gamesAfter(after store.GameID) (pages.Games, error) {
	page, err := v.searchPage(nil)
	if err != nil {
		return page, err
	}
	games, more, err := v.find(store.Search{After: after}, gamesOnAPage)
	if page.Games = games; more {
		page.Pager.Next = pages.GamesAfter(games[len(games)-1].ID)
	}
	return page, err
}

func (v *visit) find(s store.Search, limit int) (games []pages.Game, more bool, err error) {
	listings, err := v.tx.Find(s, limit+1)
	for _, l := range listings[:min(limit, len(listings))] {
		g, err := v.gameOf(l)
		if err != nil {
			return nil, false, err
		}
		games = append(games, g)
	}
	return games, len(listings) > limit, err
}

func (v *visit) gameOf(l store.Listing) (pages.Game, error) {
	l = archive.ListingIn(l, v.lang.Code())
	g := pages.Game{
		ID: l.Game.String(), Title: l.Title, Scenario: string(l.Scenario), TitleKey: string(l.TitleKey), Board: string(l.Board),
		Ended: l.Ended.In(v.options.Zone), Corrected: l.Corrected.In(v.options.Zone), Turns: l.Turns,
		Outcome: string(l.Outcome), Ending: adjudicator.Ending(l.Ending), Imported: l.Imported, Unscored: l.Unscored || l.Outcome == store.GameVoid, Commitment: l.Commitment, Head: l.Head,
	}
	for seat, side := range l.Sides {
		who, err := v.playerOf(side)
		if err != nil {
			return g, err
		}
		outcome := l.OutcomeFor(seat)
		g.Sides = append(g.Sides, pages.Side{
			Name: side.Name, Livery: pages.LiveryOf(side.Dark, seat, len(l.Sides)), Player: who, Key: keyOf(side), Score: side.Score, Won: outcome == store.PlayerWon, Outcome: string(outcome),
		})
	}
	return g, nil
}

func (v *visit) playerOf(side store.ListedSide) (pages.Person, error) {
	if side.Player == 0 {
		return pages.Person{Name: v.nonMemberCalled(keyOf(side))}, nil
	}
	m, err := v.member(side.Player)
	return m.Person, err
}

// feed takes a correction for news, however long ago its game ended.
func (v *visit) feed() ([]byte, error) {
	const entries = 50
	games, _, err := v.find(store.Search{}, entries)
	if err != nil {
		return nil, err
	}
	corrected, _, err := v.find(store.Search{Corrected: true}, math.MaxInt-1)
	if err != nil {
		return nil, err
	}
	games = lo.UniqBy(append(games, corrected...), func(g pages.Game) string { return g.ID })
	slices.SortStableFunc(games, func(a, b pages.Game) int { return b.Updated().Compare(a.Updated()) })
	founded, err := v.tx.Created()
	if err != nil {
		return nil, err
	}
	return v.chrome(v.static).Atom(v.options.URL, founded, games[:min(len(games), entries)])
}
