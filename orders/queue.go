package orders

import "strings"

// Queue sends its set ahead, for the player's next turn.
type Queue struct{}

// OnlyIf is one condition on which a queued set is played. A line with several
// gives one OnlyIf for each.
type OnlyIf struct{ Condition Condition }

// Unqueue takes back a queued set.
type Unqueue struct{}

func (Queue) String() string    { return "queue" }
func (o OnlyIf) String() string { return spell("only if", o.Condition.String()) }
func (Unqueue) String() string  { return "queue off" }

// modifiers are those of one statement. A Set holds each as a Line of its own.
type modifiers []Order

func (m modifiers) String() string { return strings.Join(SetOf(m...).Commands(), "; ") }

func unpack(o Order) []Order {
	if several, ok := o.(modifiers); ok {
		return several
	} else if o == nil {
		return nil
	}
	return []Order{o}
}

var (
	queueVerb = Verb{Word: "queue", Example: "queue only if E6 is empty", Parse: (*Parser).queue}
	onlyVerb  = Verb{Word: "only", Example: "only if E6 is empty and Picton at F4", Parse: (*Parser).onlyIf}
)

// queue = "queue" [ "off" | only-if ]
func (p *Parser) queue() Order {
	switch {
	case p.Accept("off"):
		return Unqueue{}
	case p.Accept("only"):
		return append(modifiers{Queue{}}, unpack(p.onlyIf())...)
	}
	return Queue{}
}

// only-if = "only" "if" condition { "and" condition }
func (p *Parser) onlyIf() Order {
	p.Want("if")
	all := modifiers{OnlyIf{p.condition()}}
	for p.Accept("and") {
		all = append(all, OnlyIf{p.condition()})
	}
	return all
}
