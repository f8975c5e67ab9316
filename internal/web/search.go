package web

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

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
	page.Searching = true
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
	mostSeats := 0
	for _, s := range scenarios {
		page.Total, mostSeats = page.Total+s.Games(), max(mostSeats, len(s.latest.Sides))
		choice := option("scenario", string(s.latest.Scenario), v.say("site:scenario-choice", "title", s.latest.Title, "own", s.isOwn()))
		if form.Scenarios = append(form.Scenarios, choice); choice.Chosen {
			chosen = s.latest.Sides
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
	result(store.GameDrawn, "site:drawn")
	result(store.GameVoid, "site:void")
	return page, err
}

// readSearch notes in the form what is wrong with a query.
func (v *visit) readSearch(form *pages.SearchForm) (s store.Search, err error) {
	s.Scenario, s.Outcome = store.ScenarioKey(v.query.Get("scenario")), store.Outcome(v.query.Get("result"))
	s.After, _ = store.ParseGameID(v.query.Get("after")) // With none, the search starts from the latest game.
	var fromErr, untilErr error
	s.From, fromErr = v.startOfDay(form.From, 0)
	s.Until, untilErr = v.startOfDay(form.To, 1)
	if err := cmp.Or(fromErr, untilErr); err != nil {
		form.Problem = v.say("site:bad-date", "why", err)
		return s, nil
	}
	if id, _ := strconv.ParseUint(v.query.Get("id"), 10, 64); id != 0 {
		s.Player = store.PlayerID(id)
	} else if name := strings.TrimSpace(form.Player); name != "" {
		s.Player, err = v.playerMeant(name, form)
	} else if s.Outcome == store.PlayerWon || s.Outcome == store.PlayerLost {
		form.Problem = v.say("site:name-the-player")
	}
	return s, err
}

func (v *visit) startOfDay(text string, daysLater int) (time.Time, error) {
	if strings.TrimSpace(text) == "" {
		return time.Time{}, nil
	}
	day, err := dates.Parse(text, v.today(), dates.Last)
	return day.AddDays(daysLater).Start(v.options.Zone), err
}

func (v *visit) today() dates.Date { return dates.Of(v.options.Now().In(v.options.Zone)) }

// playerMeant looks only among those with a public game, so it confirms no other name.
func (v *visit) playerMeant(name string, form *pages.SearchForm) (store.PlayerID, error) {
	var found []store.Player
	for _, id := range v.tx.ListedPlayers() {
		p, err := v.tx.Player(id)
		if err != nil {
			return 0, err
		}
		if strings.Contains(strings.ToLower(v.nameOf(p)), strings.ToLower(name)) {
			found = append(found, p)
		}
	}
	if whole := slices.DeleteFunc(slices.Clone(found), func(p store.Player) bool { return !strings.EqualFold(v.nameOf(p), name) }); len(whole) > 0 {
		found = whole
	}
	if len(found) == 1 {
		return found[0].ID, nil
	}
	form.Problem = v.say("site:which-player", "name", name, "found", len(found))
	for _, p := range found[:min(len(found), gamesOnAPage)] {
		form.Which = append(form.Which, pages.Choice{Value: string(v.searchWith("id", fmt.Sprint(p.ID))), Label: v.nameOf(p)})
	}
	return 0, nil
}
