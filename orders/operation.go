package orders

// The orders here are those of operational games, in which a turn is made of
// moves, strikes and battles in any sequence.

// Activate commits formations to the operation.
type Activate struct{ Formations []Name }

// Travel is a long move along roads.
type Travel Move

// Withdraw steps a unit away from the enemy.
type Withdraw Move

// Strike fires on a place.
type Strike struct {
	At   Place
	With []Name // single words, as in Attack
	Air  bool
}

// Engage is an attack made on the move.
type Engage Attack

// Resupply restores a unit's ammunition.
type Resupply struct{ Unit Name }

// Airdrop puts a unit in supply.
type Airdrop struct{ Unit Name }

// Exploit marks the orders after it as being for the Exploitation phase.
type Exploit struct{}

func (o Activate) String() string { return clause("activate", o.Formations...) }
func (o Travel) String() string   { return Move(o).spell("travel") }
func (o Withdraw) String() string { return Move(o).spell("withdraw") }
func (o Engage) String() string   { return Attack(o).spell("engage") }
func (o Resupply) String() string { return clause("resupply", o.Unit) }
func (o Airdrop) String() string  { return clause("airdrop", o.Unit) }
func (Exploit) String() string    { return "exploit" }

func (o Strike) String() string {
	return spell("strike", string(o.At), clause("with", o.With...), flag("air", o.Air))
}

// Basic is the Move or the Attack that an order is a kind of, or else the order itself.
func Basic(order Order) Order {
	switch o := order.(type) {
	case Travel:
		return Move(o)
	case Withdraw:
		return Move(o)
	case Engage:
		return Attack(o)
	}
	return order
}

// activate =  "activate" name { name }
func (p *Parser) activate() Order { return Activate{Formations: p.WantNames()} }

// travel and withdraw are written like move.
func (p *Parser) travel() Order   { return Travel(p.movement()) }
func (p *Parser) withdraw() Order { return Withdraw(p.movement()) }

// engage is written like attack.
func (p *Parser) engage() Order { return Engage(p.assault()) }

// strike = "strike" place ( [ "with" ] "air" | "with" name { name } [ "air" ] )
func (p *Parser) strike() Order {
	o := Strike{At: p.WantPlace()}
	if p.Peek() != "air" {
		p.Want("with")
	}
	if p.Peek() != "air" {
		o.With = p.WantNames()
	}
	o.Air = p.Accept("air")
	return o
}

// resupply = "resupply" name
func (p *Parser) resupply() Order { return Resupply{Unit: p.WantName()} }

// airdrop = "airdrop" name
func (p *Parser) airdrop() Order { return Airdrop{Unit: p.WantName()} }
