package lobby

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/play"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/letter"
)

// LookUp notes what a mail that is for no seat has asked of the rules. In a reply to an
// offer they are those of its scenario, whose file both parties have.
func LookUp(call *session.Call) error {
	set, offer := call.Reading.Set, call.Sender.Offer
	if !slices.ContainsFunc(set, orders.IsLookUp) {
		return nil
	}
	if offer != nil {
		rules, err := call.Tx.RulesOf(offer.ID)
		if err != nil {
			return err
		}
		_, first := setUp(rules)
		play.OpenReference(rules, first).Answer(call)
		return nil
	}
	play.Reference{}.Answer(call)
	if play.AsksForRules(set) && !orders.Has[orders.Scenarios](set) {
		return ListScenarios(call)
	}
	return nil
}

// setUp gives the start of a game that is never played, as the umpire and the first side see it.
func setUp(rules adjudicator.Ruleset) (whole, first adjudicator.View) {
	state, _ := rules.Start(dice.Committed{})
	whole = rules.View(state, adjudicator.Umpire)
	return whole, rules.View(state, whole.Asks[0].Side)
}

// ExplainRules shows a built-in scenario's set-up and numbers, which are no secret, or sends a ruleset's book.
func ExplainRules(call *session.Call, name string) error {
	text, builtIn := scenario.BuiltIn(name)
	switch ruleset := adjudicator.RulesetName(name); {
	case call.Receipt.Answer != "" || slices.ContainsFunc(call.Notes, func(n letter.Note) bool { return n.Topic == letter.Rulebook }):
		return phrase.Refuse("lobby:one-rulebook-a-mail")
	case name == scenario.TableName, !builtIn && slices.Contains(scenario.Rulebooks(), ruleset):
		play.BookOf(ruleset).NoteAll(call)
		return nil
	case !builtIn:
		return phrase.Refuse("lobby:scenario-or-term", "why", noSuchScenario(name), "name", name)
	}
	rules, err := call.Tx.Env.Rules(text)
	if err != nil {
		return err
	}
	view, first := setUp(rules)
	for n := range view.Forces {
		view.Forces[n].Cards, view.Forces[n].Standing = nil, nil // These are of no game.
	}
	play.OpenReference(rules, first).NoteAll(call)
	return call.Answer(&letter.Letter{Topic: letter.Rules, About: letter.About{Name: name}, View: &view, Guide: new(rules.Guide(first))})
}
