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

func (Activate) Class() Class { return OfPlay }
func (Travel) Class() Class   { return OfPlay }
func (Withdraw) Class() Class { return OfPlay }
func (Strike) Class() Class   { return OfPlay }
func (Engage) Class() Class   { return OfPlay }
func (Resupply) Class() Class { return OfPlay }
func (Airdrop) Class() Class  { return OfPlay }
func (Exploit) Class() Class  { return OfPlay }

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

// activate = "activate" name { name }
func (p *parser) activate() Order { return Activate{Formations: p.wantNames()} }

// travel and withdraw are written like move.
func (p *parser) travel() Order   { return Travel(p.movement()) }
func (p *parser) withdraw() Order { return Withdraw(p.movement()) }

// engage is written like attack.
func (p *parser) engage() Order { return Engage(p.assault()) }

// strike = "strike" place ( [ "with" ] "air" | "with" name { name } [ "air" ] )
func (p *parser) strike() Order {
	o := Strike{At: p.wantPlace()}
	if p.peek() != "air" {
		p.want("with")
	}
	if p.peek() != "air" {
		o.With = p.wantNames()
	}
	o.Air = p.accept("air")
	return o
}

// resupply = "resupply" name
func (p *parser) resupply() Order { return Resupply{Unit: p.wantName()} }

// airdrop = "airdrop" name
func (p *parser) airdrop() Order { return Airdrop{Unit: p.wantName()} }
