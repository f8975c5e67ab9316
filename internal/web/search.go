package web

import (
	"cmp"
	"maps"
	"math"
	"net/url"
	"strings"
	"time"

	"umpire/internal/club/archive"
	"umpire/internal/text/dates"
	"umpire/internal/text/phrase"
	"umpire/store"
	"umpire/templates/pages"
)

func (v *visit) search() (pages.Games, error) {
	page, err := v.searchPage(v.query)
	if err != nil {
		return page, err
	}
	page.Searching, page.Scripted = true, v.static
	s, err := v.readSearch(&page.Form)
	if err != nil || page.Form.Problem != "" {
		return page, err
	}
	limit := gamesOnAPage
	if v.static {
		limit = math.MaxInt - 1
	}
	games, more, err := v.find(s, limit)
	if page.Games = games; more {
		page.Pager.Next = v.searchWith("after", games[limit-1].ID)
	}
	if s.After != 0 {
		page.Pager.First = v.searchWith("after", "")
	}
	return page, err
}

func (v *visit) searchWith(name, value string) pages.Path {
	query := maps.Clone(v.query)
	query.Set(name, value)
	return pages.SearchFor(query)
}

// searchPage has the form, filled in from a query, and no games yet.
func (v *visit) searchPage(query url.Values) (page pages.Games, err error) {
	option := func(field, value, label string) pages.Choice {
		return pages.Choice{Value: value, Label: label, Chosen: query.Get(field) == value}
	}
	form := &page.Form
	form.Player, form.From, form.To = query.Get("player"), query.Get("from"), query.Get("to")
	form.Scenarios = []pages.Choice{option("scenario", "", v.say("site:any-scenario"))}
	scenarios, err := v.scenarios()
	var chosen []store.ListedSide
	mostSeats, anyShared := 0, false
	for _, s := range scenarios {
		latest := s.latest()
		choice := option("scenario", string(s.key()), v.say("site:scenario-choice", "title", latest.Title, "own", archive.IsOwn(latest.Scenario)))
		if form.Scenarios = append(form.Scenarios, choice); choice.Chosen && len(s) == 1 {
			chosen = latest.Sides
		}
		for _, p := range s {
			page.Total, mostSeats, anyShared = page.Total+p.Games(), max(mostSeats, len(p.latest.Sides)), anyShared || p.Outcomes[store.GameShared] > 0
			if len(s) > 1 {
				choice := option("scenario", string(p.latest.Scenario), v.say("site:line-up-choice", "title", latest.Title, "sides", p.sideNames()))
				if form.Scenarios = append(form.Scenarios, choice); choice.Chosen {
					chosen = p.latest.Sides
				}
			}
		}
	}
	result := func(o store.Outcome, id phrase.ID, pairs ...any) {
		form.Results = append(form.Results, option("result", string(o), v.say(id, pairs...)))
	}
	result("", "site:any-result")
	result(store.PlayerWon, "site:player-won")
	result(store.PlayerLost, "site:player-lost")
	for seat := range mostSeats {
		if chosen == nil {
			result(store.WinFor(seat), "site:seat-won", "seat", seat)
		} else if seat < len(chosen) {
			result(store.WinFor(seat), "site:side-won", "side", chosen[seat].Name)
		}
	}
	if anyShared {
		result(store.GameShared, "site:shared-win")
	}
	result(store.GameDrawn, "site:drawn")
	result(store.GameVoid, "site:void")
	return page, err
}

// readSearch notes in the form what is wrong with a query. A static site has
// assets/search.js in its place, which must give the same answers.
func (v *visit) readSearch(form *pages.SearchForm) (s store.Search, err error) {
	s.Scenario, s.Outcome = store.ScenarioKey(v.query.Get("scenario")), store.Outcome(v.query.Get("result"))
	s.After, _ = store.ParseGameID(v.query.Get("after")) // With none, the search starts from the latest game.
	var fromErr, untilErr error
	s.From, fromErr = v.startOfDay(form.From, 0)
	s.Until, untilErr = v.startOfDay(form.To, 1)
	if cmp.Or(fromErr, untilErr) != nil {
		form.Problem = v.say("site:bad-date")
		return s, nil
	}
	var meant []string
	if key := v.query.Get("id"); key != "" {
		meant = []string{key}
	} else if name := strings.TrimSpace(form.Player); name != "" {
		meant, err = v.playersMeant(name, form)
	} else if s.Outcome == store.PlayerWon || s.Outcome == store.PlayerLost {
		form.Problem = v.say("site:name-the-player")
	}
	return playedBy(s, meant), err
}

// startOfDay reads a date as a browser's form sends it.
func (v *visit) startOfDay(text string, daysLater int) (time.Time, error) {
	if text = strings.TrimSpace(text); text == "" {
		return time.Time{}, nil
	}
	day, err := time.Parse(time.DateOnly, text)
	return dates.Of(day).AddDays(daysLater).Start(v.options.Zone), err
}

func (v *visit) today() dates.Date { return dates.Of(v.options.Now().In(v.options.Zone)) }
