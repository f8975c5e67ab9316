package orders

import (
	"fmt"
	"strings"
)

// New offers a game. What is empty or nil is left to the club.
type New struct {
	// Scenario is a built-in name, Table, or anything else for an attached file.
	Scenario string
	// Title and Sides are a table's, as they were typed. Its sides go in order, unless ByLot.
	Title, Sides string
	ByLot        bool
	Side         string
	// Opponent is an address, a name, or "computer" and perhaps a level. At a table it
	// may be a list, and only the club knows whether a comma or an "and" is part of a name.
	Opponent string
	// Days for each turn are 0 for no clock.
	Days, BankDays *int
	Fog            *bool
	Unrated        bool
	Private        bool
	Mirrored       bool
}

func (o New) String() string {
	parts := []string{"new", o.Scenario, clause("as", o.Side), clause("vs", o.Opponent)}
	if o.Scenario == Table {
		parts = []string{"new", Table, quoted(o.Title), tableClause("sides", o.Sides), tableClause("as", o.Side), tableClause("vs", o.Opponent), flag("by lot", o.ByLot)}
	}
	if o.Days != nil && *o.Days == 0 {
		parts = append(parts, "clock off")
	} else if o.Days != nil {
		parts = append(parts, fmt.Sprintf("clock %d days", *o.Days))
	}
	if o.BankDays != nil {
		parts = append(parts, fmt.Sprintf("bank %d days", *o.BankDays))
	}
	if o.Fog != nil {
		parts = append(parts, "fog", flag("on", *o.Fog), flag("off", !*o.Fog))
	}
	return spell(append(parts, flag("unrated", o.Unrated), flag("private", o.Private), flag("mirrored", o.Mirrored))...)
}

// new = "new" [ scenario { option } ]
func parseNew(scenario, options string) Order {
	o := New{Scenario: strings.ToLower(scenario)}
	if o.Scenario == Table {
		return nil // It has a form of its own, which has not fitted.
	}
	if words := strings.Fields(strings.ReplaceAll(strings.ToLower(options), ",", " ")); len(words) > longestNew || !o.readOptions(&Parser{words: words}) {
		return nil
	}
	return o
}

const longestNew = 30 // words

func (o *New) readOptions(p *Parser) bool {
	for !p.done() && p.fault == nil {
		switch {
		case o.Opponent == "" && p.Accept("vs", "vs.", "v", "versus", "against"):
			return o.readOpponent(p)
		case o.Side == "" && p.Accept("as"):
			if o.Side = p.next(); o.Side == "" {
				return false
			}
		case !o.readPlainOption(p):
			return false
		}
	}
	return p.fault == nil
}

// readPlainOption reads one that has no name in it.
func (o *New) readPlainOption(p *Parser) bool {
	switch {
	case o.Days == nil && p.Accept("clock"):
		if o.Days = new(0); !p.Accept("off") {
			o.Days = p.wantDays()
		}
	case o.BankDays == nil && p.Accept("bank"):
		o.BankDays = p.wantDays()
	case o.Fog == nil && p.Accept("fog"):
		if o.Fog = new(!p.Accept("off")); *o.Fog {
			p.Accept("on")
		}
	case o.Fog == nil && p.Accept("no"):
		p.Want("fog")
		o.Fog = new(false)
	case p.Accept("unrated"):
		o.Unrated = true
	case p.Accept("private"):
		o.Private = true
	case p.Accept("mirrored", "mirror"):
		o.Mirrored = true
	case p.Accept("by"):
		p.Want("lot")
	default:
		return false
	}
	return true
}

// readOpponent takes the fewest words after which the rest are options.
func (o *New) readOpponent(p *Parser) bool {
	const longestOpponent = 5
	for end := p.at + 1; end <= min(len(p.words), p.at+longestOpponent); end++ {
		trial := *o
		trial.Opponent = strings.Join(p.words[p.at:end], " ")
		if trial.readOptions(&Parser{words: p.words, at: end}) {
			*o = trial
			return true
		}
		if strings.Contains(trial.Opponent, "@") {
			break
		}
	}
	return false
}

func (p *Parser) wantDays() *int {
	days := WantOne(p, func(word string) (int, bool) { return AsNumber(strings.TrimSuffix(word, "d")) }, "orders:a-number")
	p.Accept("days", "day")
	return &days
}
