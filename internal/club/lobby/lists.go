package lobby

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders/dialect"
	"umpire/store"
	"umpire/templates/letter"
)

// builtIn describes the built-in scenarios.
func builtIn(tx *session.Tx) (list []letter.Scenario, titles []dialect.Title, err error) {
	for _, id := range scenario.Names() {
		text, _ := scenario.BuiltIn(id)
		rules, err := tx.Env.Rules(text)
		if err != nil {
			return nil, nil, err
		}
		info := rules.Scenario()
		sides := map[string]string{}
		for _, side := range info.Sides {
			for _, name := range append(info.Translations.OfSide(side.ID), string(side.ID)) {
				sides[name] = string(side.ID)
			}
		}
		aliases := info.Translations.Each(func(t adjudicator.Translation) string { return t.Name })
		titles = append(titles, dialect.Title{ID: id, Name: info.Name, Aliases: aliases, Sides: sides})
		list = append(list, letter.Scenario{ID: id, Ruleset: info.Ruleset, Description: info.Description, Turns: info.Turns, Sides: info.Sides, Fog: info.Fog, Source: info})
	}
	return list, titles, nil
}

// Help answers with the club's commands and its scenarios.
func Help(call *session.Call) error {
	list, _, err := builtIn(call.Tx)
	if err != nil {
		return err
	}
	if call.IsShutOut() {
		call.Note(letter.MembersOnly, letter.About{})
	}
	return call.Answer(&letter.Letter{Topic: letter.Help, Notes: call.HelpNotes(list)})
}

// ListScenarios notes those that are built in.
func ListScenarios(call *session.Call) error {
	list, _, err := builtIn(call.Tx)
	call.Note(letter.Scenarios, letter.About{Scenarios: list})
	return err
}

// ListGames notes the sender's games, some others to watch, and the offers that they can answer.
func ListGames(call *session.Call) error {
	const mostToWatch = 15
	if call.IsShutOut() {
		return session.ErrMembersOnly
	}
	var list letter.Listing
	seats, err := call.Tx.RunningSeats(call.ID(), 0)
	if err != nil {
		return err
	}
	running := call.Tx.NewestRunningGames(mostToWatch + len(seats))
	for _, ref := range seats {
		running = slices.DeleteFunc(running, func(id store.GameID) bool { return id == ref.Game })
		g, line, err := lineOf(call.Tx, ref.Game)
		if err != nil {
			return err
		}
		seat, told := g.Seat(ref.Seat), new(letter.Game)
		if err := seat.DescribeClock(told); err != nil {
			return err
		}
		line.Yours, line.Due, line.Zone = seat.IsAsked(), told.Due, told.Zone
		list.Own = append(list.Own, line)
	}
	for _, id := range running[:min(len(running), mostToWatch)] {
		if g, line, err := lineOf(call.Tx, id); err != nil {
			return err
		} else if !g.Private {
			list.Running = append(list.Running, line)
		}
	}
	call.Note(letter.Games, letter.About{Listing: &list})
	return listOffers(call, &list)
}

func lineOf(tx *session.Tx, id store.GameID) (*game.Game, letter.GameLine, error) {
	g, err := game.Peek(tx, id)
	if err != nil {
		return nil, letter.GameLine{}, err
	}
	s, err := g.Summary()
	if err != nil {
		return nil, letter.GameLine{}, err
	}
	line := letter.GameLine{ID: s.ID, Scenario: s.Name, Turn: s.Turn, Turns: s.Turns, Source: g.Rules.Scenario()}
	names, err := namesOf(tx, lists.Map(g.Seats, func(seat store.Seat) store.PlayerID { return seat.Player })...)
	for n, seat := range g.Seats {
		name := phrase.Text(names[n])
		if seat.Player == 0 {
			name = phrase.New("lobby:computer", "kind", seat.Computer)
		}
		line.Players = append(line.Players, name)
	}
	return g, line, err
}

func listOffers(call *session.Call, list *letter.Listing) error {
	const mostOpen = 30
	offers, err := call.Tx.Offers()
	for _, o := range offers {
		into, place := &list.Open, placeOf(call, o)
		switch {
		case place == challenger:
			into = &list.Offered
		case owesAnswer(call, o):
			into = &list.Challenges
		case place != nobody:
			into = &list.Accepted
		case !o.IsOpen() || len(list.Open) == mostOpen:
			continue
		}
		rules, err := call.Tx.RulesOf(o.ID)
		if err != nil {
			return err
		}
		if place == nobody {
			place = challenger + 1 // That is where they would join.
		}
		terms, err := describe(call.Tx, o, rules, place)
		if err != nil {
			return err
		}
		*into = append(*into, letter.OfferLine{ID: o.ID.String(), Terms: terms})
	}
	return err
}
