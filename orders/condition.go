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
func (p *parser) condition() (c Condition) {
	rest := p.words[min(p.at, len(p.words)):]
	if len(rest) > 0 && isPlace(rest[0]) && !slices.Contains(rest[:min(3, len(rest))], "at") {
		c.At = p.wantPlace()
		p.want("is")
		c.Is = wantOne(p, asOccupancy, `"empty", "enemy" or "mine"`)
		return c
	}
	nameEnd := slices.IndexFunc(rest, func(w string) bool { return w == "at" || w == "is" || w == "then" || w == "not" })
	switch nameEnd {
	case 0:
		p.expected("a place or a unit")
	case -1:
		nameEnd = len(rest)
	}
	c.Unit = p.nameUpTo(p.at + nameEnd)
	p.accept("is")
	p.want("at")
	c.At = p.wantPlace()
	return c
}

func isPlace(word string) bool {
	_, ok := AsPlace(word)
	return ok
}
