package orders

import (
	"regexp"
	"strings"
)

// AddAddress lets a player write from one more address.
type AddAddress struct{ Address string }

// RemoveAddress takes an address from a player.
type RemoveAddress struct{ Address string }

// NewKey voids a player's keys, and asks for others.
type NewKey struct{}

// Stop asks the judge to write no more.
type Stop struct{}

func (AddAddress) Class() Class    { return Account }
func (RemoveAddress) Class() Class { return Account }
func (NewKey) Class() Class        { return Account }
func (Stop) Class() Class          { return Account }

func (o AddAddress) String() string    { return "address add " + o.Address }
func (o RemoveAddress) String() string { return "address remove " + o.Address }
func (NewKey) String() string          { return "new key" }
func (Stop) String() string            { return "stop" }

// Mail programs put brackets, and a link of their own, round an address.
var addressLine = regexp.MustCompile(`^address:? +(add|remove):? +<?(?:mailto:)?([a-z0-9._%+'=-]{1,64}@[a-z0-9.-]{1,180}\.[a-z0-9-]{2,24})>?(?: *[<\[]mailto:[^>\]]*[>\]])?\.?$`)

// address = "address" ( "add" | "remove" ) mail-address
func parseAddress(text string) Order {
	if !strings.ContainsAny(text, "@＠") {
		return nil
	}
	switch match := addressLine.FindStringSubmatch(bullet.ReplaceAllString(strings.TrimSpace(fold(text)), "")); {
	case match == nil:
		return nil
	case match[1] == "add":
		return AddAddress{match[2]}
	default:
		return RemoveAddress{match[2]}
	}
}
