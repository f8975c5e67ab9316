package adjudicator

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"umpire/adjudicator/lists"
	"umpire/orders"
)

// Upgrade completes a view that was stored before views had Asks.
func (v *View) Upgrade() {
	switch {
	case v.Asks != nil || v.FirstAsked == "":
	case len(v.Threats) > 0:
		v.Await(AskOrPass(v.FirstAsked, ForAnswer))
	default:
		v.Await(AskOrPass(v.FirstAsked, ForTurn))
	}
}

// wordedCauses gives the code for each piece of English that earlier releases
// stored as a Cause. It is frozen: no release stores another.
//
//go:embed worded_causes.json
var wordedCauses []byte

var codesOfWords = sync.OnceValue(func() (codes map[Cause]Cause) {
	_ = json.Unmarshal(wordedCauses, &codes) // A test reads every line of it.
	return codes
})

// These are the worded causes that had values inside them.
var (
	wordedVersus = regexp.MustCompile(`^(quality|odds|odds under) (\d{1,9})(?: against |:)(\d{1,9})$`)
	wordedCards  = regexp.MustCompile(`^attacks without (.+), played already$`)
)

// Upgrade puts codes and numbers in place of the English in an event that an
// earlier release stored. It leaves any other event as it is.
func (e *Event) Upgrade() {
	if match := wordedCards.FindStringSubmatch(string(e.Cause)); match != nil {
		const mostCards = 100 // A forged record may list any number.
		e.Cause = "cards-played"
		e.Cards = lists.Map(strings.SplitN(match[1], " ", mostCards), func(card string) orders.Card { return orders.Card(card) })
	}
	e.Cause = cmp.Or(codesOfWords()[e.Cause], e.Cause)
	for _, m := range e.AllModifiers() {
		if match := wordedVersus.FindStringSubmatch(string(m.Cause)); match != nil {
			m.Cause = Cause(strings.ReplaceAll(match[1], " ", "-"))
			m.Versus[0], _ = strconv.Atoi(match[2]) // The pattern lets only numbers through.
			m.Versus[1], _ = strconv.Atoi(match[3])
		}
		m.Cause = cmp.Or(codesOfWords()[m.Cause], m.Cause)
	}
}
