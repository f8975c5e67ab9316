package orders

// Command plays number cards for movement points.
type Command struct{ Cards []Card }

// Move takes a piece to a place by the cheapest way through Via.
type Move struct {
	Piece Name
	Via   []Place
	To    Place
	Face  Direction // empty to keep the present facing
}

// Face turns a unit.
type Face struct {
	Unit Name
	To   Direction
}

// Attack fights the enemy at a place.
type Attack struct {
	At Place
	// With holds single words, as only a ruleset can tell where a name of
	// several words ends.
	With  []Name
	Cards []Card
	Uses  Uses

	Support   []Name
	Air       bool
	Engineers bool
	Pursue    bool
	PursueTo  Place // empty to go no farther than At
}

// Discard throws cards away before drawing.
type Discard struct{ Cards []Card }

// Pass ends a turn with no orders.
type Pass struct{}

// OnlyPasses reports whether stored commands are a pass and nothing else.
func OnlyPasses(commands []string) bool { return len(commands) == 1 && commands[0] == Pass{}.String() }

func (o Command) String() string { return clause("command", o.Cards...) }
func (o Face) String() string    { return spell("face", string(o.Unit), string(o.To)) }
func (o Discard) String() string { return clause("discard", o.Cards...) }
func (Pass) String() string      { return "pass" }

func (o Move) String() string   { return o.spell("move") }
func (o Attack) String() string { return o.spell("attack") }

func (o Move) spell(verb string) string {
	return spell(verb, string(o.Piece), clause("via", o.Via...), clause("to", o.To), clause("face", o.Face))
}

func (o Attack) spell(verb string) string {
	return spell(verb, string(o.At), clause("with", o.With...), clause("cards", o.Cards...), o.Uses.String(), clause("support", o.Support...),
		flag("air", o.Air), flag("engineers", o.Engineers), flag("pursue", o.Pursue), clause("to", o.PursueTo))
}

// command = "command" card { card }
func (p *Parser) command() Order { return Command{Cards: p.wantCards()} }

// move = "move" name [ "via" place { place } ] [ "to" ] place [ "face" direction ]
func (p *Parser) move() Order { return p.movement() }

func (p *Parser) movement() Move {
	o := Move{Piece: p.WantName()}
	if p.Accept("via") {
		o.Via = p.wantPlaces()
		p.Want("to")
	} else {
		p.Accept("to")
	}
	o.To = p.WantPlace()
	if p.Accept("face", "facing") {
		o.Face = p.wantDirection()
	}
	return o
}

// face = "face" name [ "to" ] direction
func (p *Parser) face() Order {
	o := Face{Unit: p.nameUpTo(len(p.words) - 1)} // The last word is the direction.
	p.Accept("to")
	o.To = p.wantDirection()
	return o
}

// attack = "attack" place "with" name { name } { clause }
func (p *Parser) attack() Order { return p.assault() }

// Each clause may come once, in any order:
// "cards" card { card } | use | "support" name { name } | "air" | "engineers" | "pursue" [ "to" place ]
func (p *Parser) assault() Attack {
	o := Attack{At: p.WantPlace()}
	p.Want("with")
	for o.With = p.WantNames(); ; {
		switch {
		case o.Cards == nil && p.Accept("cards", "card"):
			o.Cards = p.wantCards()
		case p.use(&o.Uses, Charge, EliteAction, InitiativeAction):
		case o.Support == nil && p.Accept("support"):
			if p.Peek() != "air" {
				o.Support = p.WantNames()
			}
		case !o.Air && p.Accept("air"):
			o.Air = true
		case !o.Engineers && p.Accept("engineers"):
			o.Engineers = true
		case !o.Pursue && p.Accept("pursue"):
			if o.Pursue = true; p.Accept("to", "toward", "towards") {
				o.PursueTo = p.WantPlace()
			}
		default:
			return o
		}
	}
}

// discard = "discard" card { card }
func (p *Parser) discard() Order { return Discard{Cards: p.wantCards()} }
