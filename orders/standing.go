package orders

import "strconv"

// Defence is how a unit's cards are chosen when it is attacked.
type Defence string

// The four kinds of defend order.
const (
	DefendAuto Defence = "auto"
	DefendWith Defence = "with"
	DefendNone Defence = "none"
	DefendAsk  Defence = "ask"
)

// Defend says what is played when a unit, or any unit, is attacked.
type Defend struct {
	Unit Name
	How  Defence
	// Cards are those to play under DefendWith, or to keep under DefendAuto.
	Cards []Card
	// Uses go with DefendWith, which may then have no Cards.
	Uses Uses
	// Reckon is what DefendAuto takes a face-down card to be worth. Nil leaves
	// it to the rules.
	Reckon *int
}

// Retreat says which way a beaten unit, or any unit, falls back.
type Retreat struct {
	Unit   Name
	Toward Place
}

// A Setting is a standing order that is on or off.
type Setting string

// The settings.
const (
	Support   Setting = "support"
	Air       Setting = "air"
	Hold      Setting = "hold"
	Recover   Setting = "recover"
	Overwatch Setting = "overwatch"
	Reserve   Setting = "reserve"
	// Rest is only among ChitVerbs.
	Rest Setting = "rest"
)

// Switch turns a setting on or off for a unit, a formation or all.
type Switch struct {
	Setting Setting
	Unit    Name
	On      bool
	// Toward is where a Reserve that is on heads for, if that is fixed.
	Toward Place
}

func (o Switch) String() string {
	state := "off"
	switch {
	case o.Toward != "":
		state = clause("toward", o.Toward)
	case o.On:
		state = "on"
	}
	return spell(string(o.Setting), string(o.Unit), state)
}

// switch = setting name ( "on" | "off" ) | "reserve" name "toward" place
func switchOf(setting Setting, example string) Verb {
	return Verb{Word: string(setting), Example: example, Parse: func(p *Parser) Order {
		o := Switch{Setting: setting, Unit: p.WantName(), On: true}
		switch {
		case setting == Reserve && p.Accept("toward", "towards", "to"):
			o.Toward = p.WantPlace()
		case p.Accept("off"):
			o.On = false
		case !p.Accept("on"):
			p.expected("orders:on-or-off")
		}
		return o
	}}
}

func (o Defend) String() string {
	head := spell("defend", string(o.Unit), string(o.How))
	if o.How != DefendAuto {
		return spell(head, clause("", o.Cards...), o.Uses.String())
	}
	if o.Reckon != nil {
		head = spell(head, strconv.Itoa(*o.Reckon))
	}
	return spell(head, clause("keep", o.Cards...))
}

func (o Retreat) String() string {
	return spell("retreat", string(o.Unit), "toward", string(o.Toward))
}

// defend = "defend" name ( "with" cards | [ "with" ] defence-cards | "none" | "ask" | "auto" [ number ] [ "keep" cards ] )
func (p *Parser) defend() Order {
	o := Defend{Unit: p.WantName()}
	switch {
	case p.verbs.NumbersCards() && (p.Accept("with") || isActionWord(p.Peek())):
		o.How = DefendWith
		p.defenceCards(&o)
	case p.Accept("with"):
		p.Accept("cards", "card")
		o.How, o.Cards = DefendWith, p.wantCards()
	case p.Accept("none"):
		o.How = DefendNone
	case p.Accept("ask"):
		o.How = DefendAsk
	case p.Accept("auto"):
		o.How = DefendAuto
		if n, ok := AsNumber(p.Peek()); ok {
			p.next()
			o.Reckon = &n
		}
		if p.Accept("keep") {
			o.Cards = p.wantCards()
		}
	default:
		p.expected("orders:a-defence")
	}
	return o
}

// retreat = "retreat" name "toward" place
func (p *Parser) retreat() Order {
	o := Retreat{Unit: p.WantName()}
	p.Want("toward", "towards") // With "to" it may be a move.
	o.Toward = p.WantPlace()
	return o
}
