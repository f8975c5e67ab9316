package orders

import "slices"

// Occupancy says whose units are in a place.
type Occupancy string

// The occupancies.
const (
	Empty Occupancy = "empty"
	Enemy Occupancy = "enemy"
	Mine  Occupancy = "mine"
)

// A Condition is about one place: that Unit is at it or, with no Unit, what it Is.
type Condition struct {
	Unit Name
	At   Place
	Is   Occupancy
}

func (c Condition) String() string {
	if c.Unit != "" {
		return spell(string(c.Unit), "at", string(c.At))
	}
	return spell(string(c.At), "is", string(c.Is))
}

func asOccupancy(word string) (Occupancy, bool) {
	return Occupancy(word), slices.Contains([]Occupancy{Empty, Enemy, Mine}, Occupancy(word))
}

// condition = place "is" ( "empty" | "enemy" | "mine" ) | name [ "is" ] "at" place
func (p *Parser) condition() (c Condition) {
	rest := p.words[min(p.at, len(p.words)):]
	if len(rest) > 0 && isPlace(rest[0]) && !slices.Contains(rest[:min(3, len(rest))], "at") {
		c.At = p.WantPlace()
		p.Want("is")
		c.Is = WantOne(p, asOccupancy, "orders:an-occupancy")
		return c
	}
	nameEnd := slices.IndexFunc(rest, func(w string) bool { return w == "at" || w == "is" || w == "then" || w == "not" })
	switch nameEnd {
	case 0:
		p.expected("orders:a-place-or-unit")
	case -1:
		nameEnd = len(rest)
	}
	c.Unit = p.nameUpTo(p.at + nameEnd)
	p.Accept("is")
	p.Want("at")
	c.At = p.WantPlace()
	return c
}

func isPlace(word string) bool {
	_, ok := AsPlace(word)
	return ok
}
