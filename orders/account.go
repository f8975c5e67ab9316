package orders

import (
	"cmp"
	"slices"
	"strings"

	"umpire/internal/text/phrasebook"
)

// AddAddress lets a player write from one more address.
type AddAddress struct{ Address string }

// RemoveAddress takes an address from a player.
type RemoveAddress struct{ Address string }

// NewKey voids a player's keys, and asks for others.
type NewKey struct{}

// Stop asks the judge to write no more.
type Stop struct{}

// SetName chooses what others see a player called.
type SetName struct{ Name string }

// SetZone chooses the zone of a player's deadlines.
type SetZone struct{ Zone string }

// SetLanguage chooses the language of all that a player reads. One that the judge lacks is kept as it was typed.
type SetLanguage struct{ Language phrasebook.Language }

// IsKnown reports whether the judge has the language.
func (o SetLanguage) IsKnown() bool { return slices.Contains(phrasebook.Languages(), o.Language) }

// Vacation stops a player's clocks. Its dates are as written, and From may be empty.
type Vacation struct{ From, Until string }

// EndVacation starts them again.
type EndVacation struct{}

// ConfirmSets says whether each set is previewed before it is played.
type ConfirmSets struct{ On bool }

// MyData asks for all that is held about a player.
type MyData struct{}

// ForgetMe erases it.
type ForgetMe struct{}

func (o AddAddress) String() string    { return "address add " + o.Address }
func (o RemoveAddress) String() string { return "address remove " + o.Address }
func (NewKey) String() string          { return "new key" }
func (Stop) String() string            { return "stop" }
func (o SetName) String() string       { return "name " + o.Name }
func (o SetZone) String() string       { return "timezone " + o.Zone }
func (o SetLanguage) String() string   { return "language " + string(o.Language) }
func (o Vacation) String() string      { return spell("vacation", clause("from", o.From), "until", o.Until) }
func (EndVacation) String() string     { return "vacation off" }
func (o ConfirmSets) String() string   { return spell("confirm", flag("on", o.On), flag("off", !o.On)) }
func (MyData) String() string          { return "my data" }
func (ForgetMe) String() string        { return "forget me" }

var accountForms = []form{
	formOf(`address:? add:? ADDRESS`, func(g []string) Order { return AddAddress{strings.ToLower(g[1])} }),
	formOf(`address:? remove:? ADDRESS`, func(g []string) Order { return RemoveAddress{strings.ToLower(g[1])} }),
	fixed(`new key`, NewKey{}),
	formOf(`name (\S+(?: \S+){0,4})`, func(g []string) Order { return SetName{g[1]} }),
	formOf(`time ?zone:? ([a-z][a-z0-9/_+:-]*(?: [a-z]+)?)`, func(g []string) Order { return SetZone{g[1]} }),
	formOf(`language:? (\pL{2,30}(?:[-_]\pL{2})?)`, func(g []string) Order {
		known, _ := phrasebook.Find(g[1])
		return SetLanguage{cmp.Or(known, phrasebook.Language(g[1]))}
	}),
	fixed(`(?:vacation|holiday):? off`, EndVacation{}),
	formOf(`(?:vacation|holiday):? (?:from DATE )?(?:until|till|to):? DATE`, func(g []string) Order {
		from, until := sharingMonth(strings.ToLower(g[1]), strings.ToLower(g[2]))
		return Vacation{from, until}
	}),
	formOf(`confirm (on|off)`, func(g []string) Order { return ConfirmSets{strings.EqualFold(g[1], "on")} }),
	fixed(`my data`, MyData{}),
	fixed(`forget me`, ForgetMe{}),
}
