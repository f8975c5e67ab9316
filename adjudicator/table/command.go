package table

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// A verb starts a command.
type verb string

const (
	done     verb = "done"
	roll     verb = "roll"
	reveal   verb = "reveal"
	seal     verb = "seal"
	newDeck  verb = "deck"
	addCards verb = "add"
	shuffle  verb = "shuffle"
	draw     verb = "draw"
	turnUp   verb = "turn"
	play     verb = "play"
	remove   verb = "remove"
	discard  verb = "discard"
	give     verb = "give"
	show     verb = "show"
	take     verb = "take"
	claim    verb = "result"
	confirm  verb = "confirm"
	// These three are only in the standard spelling.
	attach  verb = "attach"
	talk    verb = "talk"
	whisper verb = "whisper"
)

// A choice says which cards a command is about.
type choice int

const (
	byNumber choice = iota
	atRandom
	noCard
	wholeHand
)

// A command is any order of a table but talk. Each verb uses the fields that String spells.
type command struct {
	verb verb
	// count is of dice or of cards, and number a card's, a secret's or a claim's.
	count, number      int
	times, faces, plus int
	which              choice
	deck               adjudicator.DeckName
	numbers            adjudicator.Numbers
	to                 adjudicator.SideID
	// winners are parted by ", ". A draw has none.
	winners          string
	secret, together bool
	text             orders.Digest
}

// String is what a player might type, with "#" and a digest in place of any words of their own.
func (c command) String() string {
	words := []string{string(c.verb)}
	add := func(applies bool, format string, values ...any) {
		if applies {
			words = append(words, fmt.Sprintf(format, values...))
		}
	}
	switch c.verb {
	case roll:
		add(c.secret, "secret")
		add(c.times != 1, "%dx", c.times)
		add(true, "%dd%d", c.count, c.faces)
		add(c.plus != 0, "%+d", c.plus)
	case reveal, confirm:
		add(true, "%d", c.number)
	case newDeck:
		add(true, "%s cards %s", c.deck, c.numbers)
	case addCards:
		add(true, "cards %s to %s", c.numbers, c.deck)
	case shuffle:
		add(true, "cards in %s", c.deck)
	case draw, turnUp:
		add(c.verb == turnUp, "up")
		add(true, "%d cards from %s", c.count, c.deck)
	case play, remove, discard, give, show, take:
		add(true, "%s", [...]string{byNumber: fmt.Sprint("card ", c.number), atRandom: "random card", noCard: "no card", wholeHand: "cards"}[c.which])
		add(c.deck != "", "from %s", c.deck)
		add(c.secret, "secret")
	case claim:
		add(true, "%s", cmp.Or(c.winners, "draw"))
	}
	add(c.to != "", "to %s", c.to)
	add(c.together, "together")
	add(c.text != "", "#%s", c.text)
	return strings.Join(words, " ")
}

// Verbs read the standard spelling. Read is for what players type.
func (r rules) Verbs() orders.Verbs {
	all := []verb{done, roll, reveal, seal, newDeck, addCards, shuffle, draw, turnUp, play, remove, discard, give, show, take, claim, confirm, attach, talk, whisper}
	return lists.Map(all, func(v verb) orders.Verb { return orders.Verb{Word: string(v), Exact: r.parseStored} })
}

var storedText = regexp.MustCompile(` #(` + orders.DigestShape + `)$`)

// parseStored is nil for a line that is not just as String spells it.
func (r rules) parseStored(line string) orders.Order {
	bare, text := line, orders.Digest("")
	if match := storedText.FindStringSubmatch(line); match != nil {
		bare, text = strings.TrimSuffix(line, match[0]), orders.Digest(match[1])
	}
	var order orders.Order
	switch word, rest, _ := strings.Cut(bare, " "); verb(word) {
	case talk:
		order = orders.Talk{Text: text}
	case whisper:
		order = orders.Whisper{To: rest, Text: text}
	case attach:
		order = command{verb: attach, text: text}
	default:
		t, _ := r.match(bare)
		t.deck, t.text = adjudicator.DeckName(t.deckWords), text
		order = t.command
	}
	if order.String() != line {
		return nil
	}
	return order
}
