package web

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"umpire/internal/text/dates"
	"umpire/store"
	"umpire/templates/pages"
)

func (v *visit) search() ([]byte, error) {
	page, err := v.searchPage(v.query)
	if err != nil {
		return nil, err
	}
	page.Searching = true
	s, err := v.readSearch(&page.Form)
	if err != nil {
		return nil, err
	}
	if page.Form.Problem != "" {
		return v.render(page)
	}
	limit := gamesOnAPage
	if v.static {
		limit = math.MaxInt - 1
	}
	var more bool
	if page.Games, more, err = v.find(s, limit); err != nil {
		return nil, err
	}
	if more {
		page.Pager.Next = v.searchWith("after", page.Games[limit-1].ID)
	}
	if s.After != 0 {
		page.Pager.First = v.searchWith("after", "")
	}
	return v.render(page)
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
	form.Scenarios = []pages.Choice{option("scenario", "", "Any")}
	sides := [2]string{"The first side", "The second side"}
	scenarios, err := v.scenarios()
	for _, s := range scenarios {
		page.Total += s.Games()
		choice := option("scenario", string(s.latest.Scenario), s.latest.Title)
		if s.isOwn() {
			choice.Label += " (a player's own)"
		}
		if form.Scenarios = append(form.Scenarios, choice); choice.Chosen {
			sides = [2]string{s.latest.Sides[0].Name, s.latest.Sides[1].Name}
		}
	}
	for _, result := range []struct {
		outcome store.Outcome
		label   string
	}{
		{"", "Any"}, {store.PlayerWon, "The player won"}, {store.PlayerLost, "The player lost"},
		{store.WinFor(0), sides[0] + " won"}, {store.WinFor(1), sides[1] + " won"}, {store.GameDrawn, "Drawn"}, {store.GameVoid, "Void"},
	} {
		form.Results = append(form.Results, option("result", string(result.outcome), result.label))
	}
	return page, err
}

// readSearch notes in the form what is wrong with a query.
func (v *visit) readSearch(form *pages.SearchForm) (s store.Search, err error) {
	s.Scenario, s.Outcome = store.ScenarioKey(v.query.Get("scenario")), store.Outcome(v.query.Get("result"))
	s.After, _ = store.ParseGameID(v.query.Get("after")) // With none, the search starts from the latest game.
	var fromErr, untilErr error
	s.From, fromErr = v.startOfDay(form.From, 0)
	s.Until, untilErr = v.startOfDay(form.To, 1)
	if err := errors.Join(fromErr, untilErr); err != nil {
		form.Problem = "Give a date like 2027-03-14: " + err.Error() + "."
		return s, nil
	}
	if id, _ := strconv.ParseUint(v.query.Get("id"), 10, 64); id != 0 {
		s.Player = store.PlayerID(id)
	} else if name := strings.TrimSpace(form.Player); name != "" {
		s.Player, err = v.playerMeant(name, form)
	} else if s.Outcome == store.PlayerWon || s.Outcome == store.PlayerLost {
		form.Problem = "Name the player whose wins or losses you want."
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
		if strings.Contains(strings.ToLower(p.Called()), strings.ToLower(name)) {
			found = append(found, p)
		}
	}
	if whole := slices.DeleteFunc(slices.Clone(found), func(p store.Player) bool { return !strings.EqualFold(p.Called(), name) }); len(whole) > 0 {
		found = whole
	}
	if len(found) == 1 {
		return found[0].ID, nil
	}
	if form.Problem = "Which player do you mean?"; len(found) == 0 {
		form.Problem = fmt.Sprintf("Nobody with a name like %q has a game in the archive.", name)
	}
	for _, p := range found[:min(len(found), gamesOnAPage)] {
		form.Which = append(form.Which, pages.Choice{Value: string(v.searchWith("id", fmt.Sprint(p.ID))), Label: p.Called()})
	}
	return 0, nil
}
