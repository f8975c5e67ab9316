package club

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/internal/text/phrase"
	"umpire/store"
	"umpire/templates/letter"
)

func (s *sitting) catalogue() (list []letter.Scenario, err error) {
	for _, name := range scenario.Names() {
		text, _ := scenario.BuiltIn(name)
		rules, err := s.rulesFor([]byte(text))
		if err != nil {
			return nil, err
		}
		info := rules.Scenario()
		list = append(list, letter.Scenario{ID: name, Ruleset: info.Ruleset, Description: info.Description, Turns: info.Turns, Sides: info.Sides, Fog: info.Fog})
	}
	return list, nil
}

func (v *visit) listScenarios() error {
	list, err := v.catalogue()
	v.note(letter.Scenarios, letter.About{Scenarios: list})
	return err
}

// explainRules shows a built-in scenario's set-up, which is no secret.
func (v *visit) explainRules(name string) error {
	text, builtIn := scenario.BuiltIn(name)
	if !builtIn {
		return noSuchScenario(name)
	} else if v.receipt.Answer != "" {
		return refusal("one mail can ask for the rules of one scenario")
	}
	rules, err := v.rulesFor([]byte(text))
	if err != nil {
		return err
	}
	state, _ := rules.Start(dice.Committed{})
	view := rules.View(state, adjudicator.Umpire)
	for n := range view.Forces {
		view.Forces[n].Cards, view.Forces[n].Standing = nil, nil // These are of no game.
	}
	guide := rules.Guide(rules.View(state, view.FirstAsked))
	return v.answerOutsideGames(&letter.Letter{Topic: letter.Rules, About: letter.About{Name: name}, View: &view, Guide: &guide})
}

func (v *visit) listGames() error {
	const mostToWatch = 15
	var list letter.Listing
	seats, err := v.runningSeats(v.player, 0)
	if err != nil {
		return err
	}
	running := v.tx.NewestRunningGames(mostToWatch + len(seats))
	for _, seat := range seats {
		running = slices.DeleteFunc(running, func(id store.GameID) bool { return id == seat.Game })
		t, err := v.peek(seat.Game)
		if err != nil {
			return err
		}
		line, err := t.listed()
		if err != nil {
			return err
		}
		c, told := t.chair(seat.Seat), new(letter.Game)
		if err := c.describeClock(told); err != nil {
			return err
		}
		line.Yours, line.Due, line.Zone = !c.Due.IsZero(), told.Due, told.Zone
		list.Own = append(list.Own, line)
	}
	for _, id := range running[:min(len(running), mostToWatch)] {
		t, err := v.peek(id)
		if err != nil {
			return err
		}
		if line, err := t.listed(); err != nil {
			return err
		} else if !t.game.Private {
			list.Running = append(list.Running, line)
		}
	}
	err = v.listOffers(&list)
	v.note(letter.Games, letter.About{Listing: &list})
	return err
}

func (t *table) listed() (letter.GameLine, error) {
	s, err := t.summary()
	line := letter.GameLine{ID: s.ID, Scenario: s.Name, Turn: s.Turn, Turns: s.Turns}
	for _, seat := range s.Seats {
		line.Players = append(line.Players, phrase.Text(seat.Name))
	}
	return line, err
}

func (v *visit) listOffers(list *letter.Listing) error {
	const mostOpen = 30
	offers, err := v.tx.Offers()
	if err != nil {
		return err
	}
	for _, o := range offers {
		into := &list.Open
		switch {
		case v.is(o.Challenger):
			into = &list.Offered
		case v.is(o.Opponent):
			into = &list.Challenges
		case !o.IsOpen() || len(list.Open) == mostOpen:
			continue
		}
		rules, err := v.rulesOf(o.ID)
		if err != nil {
			return err
		}
		terms, err := v.describe(o, rules, v.is(o.Challenger))
		if *into = append(*into, letter.OfferLine{ID: o.ID.String(), Terms: terms}); err != nil {
			return err
		}
	}
	return nil
}
