package lobby

import (
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/orders/dialect"
	"umpire/orders/reply"
	"umpire/store"
	"umpire/templates/letter"
)

// Suggestion is the letter that offers the "new" command which a mail of plain sentences is
// probably after, or nil. A member's subject is left out, as the judge's own subjects name scenarios.
func Suggestion(call *session.Call) (*letter.Letter, error) {
	r := call.Reading
	if len(r.Set) > 0 {
		return nil, nil
	}
	lines := r.NotUnderstood()
	if len(call.Mail.Subject) <= reply.LongestSubject && !session.AnyTag.MatchString(call.Mail.Subject) {
		lines = append(lines, call.Mail.Subject)
	}
	list, titles, err := builtIn(call.Tx)
	if err != nil {
		return nil, err
	}
	text := strings.Join(lines, "\n")
	command, title := dialect.Wish(text, titles)
	if command == nil {
		if command, title, err = wishedTable(call, text); err != nil || command == nil {
			return nil, err
		}
	}
	// A stranger's address may be forged, so nothing of their mail is repeated.
	if !call.Sender.Known && strings.Contains(command.Opponent, "@") || call.Sender.Player.Has(store.Address(command.Opponent)) {
		command.Opponent = ""
	}
	about := letter.About{Name: title.Name, Lines: []string{command.String()}}
	if command.Scenario == scenario.TableName {
		return &letter.Letter{Topic: letter.TableSuggestion, About: about}, nil
	}
	about.Source = list[slices.IndexFunc(list, func(s letter.Scenario) bool { return s.ID == title.ID })].Source
	if command.Opponent == "" {
		command.Opponent = "computer"
		about.Lines = append(about.Lines, command.String())
	}
	return &letter.Letter{Topic: letter.Suggestion, About: about}, nil
}

// A title may be any word, such as "Go", so it is a wish only beside one of these.
var wishWord = regexp.MustCompile(`(?i)\b(?:play|new|start)\b`)

// wishedTable is dialect.Wish for the club's titles. A player with a running game more likely writes about that.
func wishedTable(call *session.Call, text string) (command *orders.New, title dialect.Title, err error) {
	if !wishWord.MatchString(text) && !dialect.For(nil, nil).Read(text).AsksForGame() {
		return nil, title, nil
	}
	if seats, err := call.Tx.RunningSeats(call.ID(), 0); err != nil || len(seats) > 0 {
		return nil, title, err
	}
	listed, err := call.Tx.Titles()
	var titles []dialect.Title
	for _, t := range listed {
		if !slices.Contains(scenario.Rulesets(), adjudicator.RulesetName(t.Name)) {
			titles = append(titles, dialect.Title{ID: t.Name, Name: t.Name})
		}
	}
	if command, title = dialect.Wish(text, titles); command == nil {
		return nil, title, err
	}
	if command.Scenario, command.Title = scenario.TableName, title.Name; command.Opponent == "computer" {
		command.Opponent = ""
	}
	return command, title, err
}
