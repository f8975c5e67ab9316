package web

import (
	"slices"
	"time"

	"umpire/store"
	"umpire/templates/pages"
)

const resultsOnAPage = 100

func (v *visit) results() (page pages.Results, err error) {
	if page.Member, err = v.memberInPath(); err != nil {
		return page, err
	}
	number := int(v.number(1))
	if page.Results, page.Total, err = v.resultsOf(store.PlayerID(page.ID), (number-1)*resultsOnAPage, resultsOnAPage); err != nil {
		return page, err
	} else if len(page.Results) == 0 {
		return page, errNotFound
	}
	if number > 1 {
		page.Pager.First = pages.ResultsOf(page.ID, 1)
	}
	if number*resultsOnAPage < page.Total {
		page.Pager.Next = pages.ResultsOf(page.ID, number+1)
	}
	return page, nil
}

// resultsOf gives some of a player's reported and imported results, the latest first, and counts them all.
// The judge's own games are left to the archive, which knows which of them are private.
func (v *visit) resultsOf(id store.PlayerID, skip, most int) (shown []pages.Result, total int, err error) {
	all, err := v.tx.ResultsOf(id, "")
	if err != nil {
		return nil, 0, err
	}
	titles, err := v.tx.Titles()
	if err != nil {
		return nil, 0, err
	}
	all = slices.DeleteFunc(all, func(r store.Result) bool { return r.Game != 0 || r.Void })
	slices.Reverse(all)
	for _, r := range all[min(skip, len(all)):min(skip+most, len(all))] {
		line, err := v.resultFor(id, r)
		if err != nil {
			return nil, 0, err
		}
		if at := slices.IndexFunc(titles, func(t store.Title) bool { return t.ID == r.Title }); at >= 0 {
			line.Title = titles[at].Name
		}
		shown = append(shown, line)
	}
	return shown, len(all), nil
}

func (v *visit) resultFor(id store.PlayerID, r store.Result) (line pages.Result, err error) {
	d, other := r.Details, r.Loser
	line = pages.Result{Won: r.Winner == id && !r.Draw, Drawn: r.Draw, Unrated: r.Unrated, Side: d.WinnerSide, OtherSide: d.LoserSide, Scenario: d.Scenario, Score: d.Score}
	if r.Winner != id {
		other, line.Side, line.OtherSide = r.Winner, d.LoserSide, d.WinnerSide
	}
	if line.Day, err = time.Parse(time.DateOnly, string(r.Day)); err != nil {
		return line, err
	}
	opponent, err := v.member(other)
	line.Opponent = opponent.Person
	return line, err
}
