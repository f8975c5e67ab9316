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
}

// Discard throws cards away before drawing.
type Discard struct{ Cards []Card }

// Pass ends a turn with no orders.
type Pass struct{}

func (Command) Class() Class { return OfPlay }
func (Move) Class() Class    { return OfPlay }
func (Face) Class() Class    { return OfPlay }
func (Attack) Class() Class  { return OfPlay }
func (Discard) Class() Class { return OfPlay }
func (Pass) Class() Class    { return OfPlay }

func (o Command) String() string { return clause("command", o.Cards...) }
func (o Face) String() string    { return spell("face", string(o.Unit), string(o.To)) }
func (o Discard) String() string { return clause("discard", o.Cards...) }
func (Pass) String() string      { return "pass" }

func (o Move) String() string {
	return spell("move", string(o.Piece), clause("via", o.Via...), clause("to", o.To), clause("face", o.Face))
}

func (o Attack) String() string {
	return spell("attack", string(o.At), clause("with", o.With...), clause("cards", o.Cards...))
}

// command = "command" card { card }
func (p *parser) command() Order { return Command{Cards: p.wantCards()} }

// move = "move" name [ "via" place { place } ] [ "to" ] place [ "face" direction ]
func (p *parser) move() Order {
	o := Move{Piece: p.wantName()}
	if p.accept("via") {
		o.Via = p.wantPlaces()
		p.want("to")
	} else {
		p.accept("to")
	}
	o.To = p.wantPlace()
	if p.accept("face", "facing") {
		o.Face = p.wantDirection()
	}
	return o
}

// face = "face" name [ "to" ] direction
func (p *parser) face() Order {
	o := Face{Unit: p.wantNameBeforeLastWord()}
	p.accept("to")
	o.To = p.wantDirection()
	return o
}

// attack = "attack" place "with" name { name } [ "cards" card { card } ]
func (p *parser) attack() Order {
	o := Attack{At: p.wantPlace()}
	p.want("with")
	o.With = p.wantNames()
	if p.accept("cards", "card") {
		o.Cards = p.wantCards()
	}
	return o
}

// discard = "discard" card { card }
func (p *parser) discard() Order { return Discard{Cards: p.wantCards()} }
