package adjudicator

import "umpire/orders"

// A Die is one roll, with the label by which it can be checked.
type Die struct {
	Roll  int    `json:"roll,omitzero"`
	Label string `json:"label,omitzero"`
}

// A Throw is a roll and its modifiers. At a table it has Rolls in place of a Die.
type Throw struct {
	Die
	Rolls     []int      `json:"rolls,omitempty"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	Total     int        `json:"total"`
}

// A Chance is one outcome of a fight that has not been rolled.
type Chance struct {
	Percent        int  `json:"percent"`
	Wins           bool `json:"wins,omitempty"`
	Breakthru      bool `json:"breakthru,omitempty"`
	AttackerChecks int  `json:"attacker_checks"`
	DefenderChecks int  `json:"defender_checks"`
}

// Support bounds what a defender's secret orders may add to its total. The least is always none.
type Support struct {
	Most int `json:"most"`
	// Wins is the attack's chance against the most, as a percentage.
	Wins int `json:"wins"`
}

// PercentWon adds up the chances in which the attack wins.
func PercentWon(chances []Chance) (percent int) {
	for _, c := range chances {
		if c.Wins {
			percent += c.Percent
		}
	}
	return percent
}

// A Fight is the whole arithmetic of one combat.
type Fight struct {
	Attack    int   `json:"attack"`
	Defence   int   `json:"defence"`
	Attackers Tally `json:"attackers"`
	Defenders Tally `json:"defenders"`
	// Carried is set when the attack won.
	Carried bool `json:"carried"`
}

// A Tally is what one side brought to a fight.
type Tally struct {
	Terms []Term        `json:"terms"`
	Cards []orders.Card `json:"cards,omitempty"`
	// Laid says what each of the Cards was laid for, in a game of rounds.
	Laid []LaidCard `json:"laid,omitempty"`
	// FromCards is what the cards added by their own values.
	FromCards *Modifier `json:"from_cards,omitempty"`
	// Veiled is set on the enemy's tally under fog. Its terms then say only
	// which units fought.
	Veiled bool `json:"veiled,omitempty"`
}

// A Term is one unit's part in a Tally.
type Term struct {
	Piece    PieceID `json:"piece"`
	At       Place   `json:"at"`
	Strength int     `json:"strength"`
	// Notes say why Strength is not the printed one. Each has only a Cause and a Rule.
	Notes []Modifier `json:"notes,omitempty"`
	// Support is set for fire from elsewhere. An air strike has no Piece or At.
	Support   bool       `json:"support,omitempty"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	Total     int        `json:"total"`
}

// A Modifier multiplies by Times or, when that is 0, adds Plus.
type Modifier struct {
	Times int     `json:"times,omitempty"`
	Plus  int     `json:"plus,omitempty"`
	Cause Cause   `json:"cause"`
	By    PieceID `json:"by,omitempty"`
	// Versus is the attacker's and the defender's numbers, for a cause that compares them.
	Versus [2]int `json:"versus,omitzero"`
	Rule   Rule   `json:"rule"`
}

// AllModifiers lists those of an event's roll and of its fight's arithmetic, notes included.
func (e *Event) AllModifiers() (all []*Modifier) {
	add := func(modifiers []Modifier) {
		for n := range modifiers {
			all = append(all, &modifiers[n])
		}
	}
	if e.Throw != nil {
		add(e.Throw.Modifiers)
	}
	if e.Fight == nil {
		return all
	}
	for _, tally := range []Tally{e.Attackers, e.Defenders} {
		for _, term := range tally.Terms {
			add(term.Notes)
			add(term.Modifiers)
		}
		if tally.FromCards != nil {
			all = append(all, tally.FromCards)
		}
	}
	return all
}

// A Cause is the code for why something happened. Records hold it, so it never
// changes, and the catalogue has its words.
type Cause string

// The causes that letters and maps treat specially. The rest belong to each ruleset.
const (
	Beaten    Cause = "beaten"
	Repulsed  Cause = "repulsed"
	NoRetreat Cause = "no-retreat"
	// Retreat is a kind of move.
	Retreat Cause = "retreat"
	// StayInCity is a morale check whose failure costs only the place.
	StayInCity   Cause = "city"
	TwiceRunning Cause = "twice-running"
)

// IsFight reports whether the event is a combat, a battle or a strike that has taken place.
func (e Event) IsFight() bool { return e.Type == Combat || e.Type == Battle || e.Type == Strike }
