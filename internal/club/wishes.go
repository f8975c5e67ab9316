package club

import (
	"strings"

	"umpire/adjudicator/scenario"
	"umpire/orders"
	"umpire/orders/dialect"
	"umpire/store"
	"umpire/templates/letter"
)

// A wish is for a game of a scenario with a name.
type wish struct {
	orders.New
	name string
}

// wishedGame is the "new" command that a mail of plain sentences is probably after, or
// nil. A member's subject is left out, as the judge's own subjects name scenarios.
func (v *visit) wishedGame() (*wish, error) {
	r := v.mail.Reading
	if len(r.Set) > 0 {
		return nil, nil
	}
	lines := r.PassedOver()
	for _, p := range r.Problems {
		lines = append(lines, p.Text)
	}
	if !anyTag.MatchString(v.mail.Subject) {
		lines = append(lines, v.mail.Subject)
	}
	var titles []dialect.Title
	for _, id := range scenario.Names() {
		text, _ := scenario.BuiltIn(id)
		rules, err := v.rulesFor([]byte(text))
		if err != nil {
			return nil, err
		}
		title := dialect.Title{ID: id, Name: rules.Scenario().Name}
		for _, side := range rules.Scenario().Sides {
			title.Sides = append(title.Sides, string(side.ID))
		}
		titles = append(titles, title)
	}
	command, title := dialect.Wish(strings.Join(lines, "\n"), titles)
	if command == nil {
		return nil, nil
	}
	// A stranger's address may be forged, so nothing of their mail is repeated.
	if !v.known && strings.Contains(command.Opponent, "@") || v.player.Has(store.Address(command.Opponent)) {
		command.Opponent = ""
	}
	return &wish{*command, title.Name}, nil
}

// suggest changes nothing, and leaves it to the sender to give the command.
func (v *visit) suggest(wish wish) error {
	lines := []string{wish.String()}
	if wish.Opponent == "" {
		wish.Opponent = "computer"
		lines = append(lines, wish.String())
	}
	v.mail.Reading = orders.Reading{}
	return v.answerOutsideGames(&letter.Letter{Topic: letter.Suggestion, About: letter.About{Name: wish.name, Lines: lines}})
}
