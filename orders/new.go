package orders

import (
	"fmt"
	"strings"
)

// New offers a game. What is empty or nil is left to the club.
type New struct {
	// Scenario is a built-in name, or anything else for an attached file.
	Scenario string
	Side     string
	// Opponent is an address, a name, or "computer" and perhaps a level.
	Opponent string
	// Days for each turn are 0 for no clock.
	Days, BankDays *int
	Fog            *bool
	Unrated        bool
	Private        bool
	Mirrored       bool
}

func (New) Class() Class { return Account }

func (o New) String() string {
	parts := []string{"new", o.Scenario, clause("as", o.Side), clause("vs", o.Opponent)}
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

func (o New) mayBeTalk() bool { return o == New{Scenario: o.Scenario} }

// new = "new" [ scenario { option } ]
func parseNew(scenario, options string) Order {
	o := New{Scenario: strings.ToLower(scenario)}
	if words := strings.Fields(strings.ReplaceAll(strings.ToLower(options), ",", " ")); len(words) > longestNew || !o.readOptions(&parser{words: words}) {
		return nil
	}
	return o
}

const longestNew = 30 // words

func (o *New) readOptions(p *parser) bool {
	for !p.done() && p.fault == "" {
		switch {
		case o.Opponent == "" && p.accept("vs", "vs.", "v", "versus", "against"):
			return o.readOpponent(p)
		case o.Side == "" && p.accept("as"):
			o.Side = wantOne(p, func(word string) (string, bool) { return word, word != "" }, "a side")
		case o.Days == nil && p.accept("clock"):
			if o.Days = new(0); !p.accept("off") {
				o.Days = p.wantDays()
			}
		case o.BankDays == nil && p.accept("bank"):
			o.BankDays = p.wantDays()
		case o.Fog == nil && p.accept("fog"):
			if o.Fog = new(!p.accept("off")); *o.Fog {
				p.accept("on")
			}
		case o.Fog == nil && p.accept("no"):
			p.want("fog")
			o.Fog = new(false)
		case p.accept("unrated"):
			o.Unrated = true
		case p.accept("private"):
			o.Private = true
		case p.accept("mirrored", "mirror"):
			o.Mirrored = true
		case p.accept("by"):
			p.want("lot")
		default:
			return false
		}
	}
	return p.fault == ""
}

// readOpponent takes the fewest words after which the rest are options.
func (o *New) readOpponent(p *parser) bool {
	const longestOpponent = 5
	for end := p.at + 1; end <= min(len(p.words), p.at+longestOpponent); end++ {
		trial := *o
		trial.Opponent = strings.Join(p.words[p.at:end], " ")
		if trial.readOptions(&parser{words: p.words, at: end}) {
			*o = trial
			return true
		}
		if strings.Contains(trial.Opponent, "@") {
			break
		}
	}
	return false
}

func (p *parser) wantDays() *int {
	days := wantOne(p, func(word string) (int, bool) { return number(strings.TrimSuffix(word, "d")) }, "a number of days")
	p.accept("days", "day")
	return &days
}
