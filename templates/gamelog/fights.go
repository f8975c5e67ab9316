package gamelog

import (
	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
)

// fight words a fight or a strike, or the forecast of one.
func fight(s *adjudicator.Scenario, e adjudicator.Event) phrase.Phrase {
	at := place(s, e.At)
	if e.Fight == nil {
		fire := phrase.New("log:fire", "kind", cause(e.Cause), "at", at, "guns", e.Others, "air", e.Detail != "", "side", s.SideName(e.Side), "fire", e.Fire)
		if e.Type == adjudicator.Odds {
			return phrase.New("log:strike-odds", "fire", fire, "roll", throwAhead(e.Throw), "chances", lists.Map(e.Chances, strikeChance))
		}
		return phrase.New("log:strike", "fire", fire, "roll", throw(e.Throw), "checks", e.Count)
	}
	sums := phrase.New("log:sums", "attack", tally(e.Attackers, e.Attack), "defence", tally(e.Defenders, e.Defence))
	switch e.Type {
	case adjudicator.Forecast:
		return phrase.New("log:forecast", "at", at, "sums", sums, "attack", e.Attack, "defence", e.Defence, "cards", e.Count,
			"laid", append(laid(e.Attackers), laid(e.Defenders)...))
	case adjudicator.Battle:
		return phrase.New("log:battle", "kind", cause(e.Cause), "at", at, "sums", sums, "roll", throw(e.Throw),
			"winner", s.SideName(e.Winner), "attacker", e.Points, "defender", e.Count)
	case adjudicator.Odds:
		return phrase.New("log:battle-odds", "kind", cause(e.Cause), "at", at, "sums", sums, "roll", throwAhead(e.Throw),
			"wins", adjudicator.PercentWon(e.Chances), "support", support(e), "static", e.Others, "chances", lists.Map(e.Chances, battleChance))
	}
	return phrase.New("log:combat", "at", at, "sums", sums, "attackCards", e.Attackers.Cards, "defenceCards", e.Defenders.Cards,
		"laid", Laid(e.Fight), "attack", e.Attack, "defence", e.Defence, "carried", e.Carried)
}

// tally reads from left to right. Where several units fight, each one's sum is in brackets.
func tally(t adjudicator.Tally, total int) phrase.Phrase {
	if t.Veiled {
		units := lists.Map(t.Terms, func(term adjudicator.Term) phrase.Phrase { return phrase.Text(string(term.Piece)) })
		return phrase.New("log:veiled-tally", "units", units, "total", total)
	}
	several := len(t.Terms) > 1
	terms := lists.Map(t.Terms, func(term adjudicator.Term) phrase.Phrase {
		return phrase.New("log:term", "piece", term.Piece, "strength", term.Strength, "support", term.Support, "notes", lists.Map(term.Notes, note),
			"modifiers", lists.Map(term.Modifiers, modifier), "bracketed", several && len(term.Modifiers) > 0, "total", term.Total)
	})
	var cards phrase.Phrase
	if t.FromCards != nil {
		cards = modifier(*t.FromCards)
	}
	return phrase.New("log:tally", "terms", terms, "cards", cards, "summed", several || len(t.Terms[0].Modifiers) > 0 || t.FromCards != nil, "total", total)
}

func note(n adjudicator.Modifier) phrase.Phrase {
	return phrase.New("log:note", "cause", cause(n.Cause), "rule", n.Rule)
}

func modifier(m adjudicator.Modifier) phrase.Phrase {
	why := cause(m.Cause)
	if m.Versus != [2]int{} {
		why = phrase.New("log:versus", "code", m.Cause, "attack", m.Versus[0], "defence", m.Versus[1])
	}
	return phrase.New("log:modifier", "times", m.Times, "plus", m.Plus, "cause", why, "by", m.By, "rule", m.Rule)
}

func throw(t *adjudicator.Throw) phrase.Phrase {
	return phrase.New("log:throw", "roll", t.Roll, "modifiers", lists.Map(t.Modifiers, modifier), "total", t.Total)
}

func throwAhead(t *adjudicator.Throw) phrase.Phrase {
	return phrase.New("log:throw-ahead", "modifiers", lists.Map(t.Modifiers, modifier), "total", t.Total)
}

func strikeChance(c adjudicator.Chance) phrase.Phrase {
	return phrase.New("log:strike-chance", "percent", c.Percent, "checks", c.DefenderChecks)
}

func battleChance(c adjudicator.Chance) phrase.Phrase {
	return phrase.New("log:battle-chance", "percent", c.Percent, "breakthru", c.Breakthru, "won", c.Wins, "attacker", c.AttackerChecks, "defender", c.DefenderChecks)
}

// support words the range of what the defender may add. It says nothing for a forecast that has none.
func support(e adjudicator.Event) phrase.Phrase {
	if e.Support == nil {
		return phrase.Phrase{}
	}
	return phrase.New("log:support", "most", e.Support.Most, "least", e.Defence, "total", e.Defence+e.Support.Most,
		"wins", adjudicator.PercentWon(e.Chances), "worst", e.Support.Wins)
}
