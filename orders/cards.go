package orders

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// The orders here are those of a game whose cards are named by their numbers, and
// each played for one of several things.

// An Action is what a card does in place of giving its points.
type Action string

// The actions, as orders and scenarios spell them. An Artillery card is played with the word "fire".
const (
	Artillery        Action = "artillery"
	Rally            Action = "rally"
	Charge           Action = "charge"
	EliteAction      Action = "elite"
	InitiativeAction Action = "initiative"
	WildCharge       Action = "wild-charge"
	Health           Action = "health"
)

// Word is what an order calls the action.
func (a Action) Word() string {
	if a == Artillery {
		return "fire"
	}
	return string(a)
}

// Play plays a card for its Action on a Piece or, with no Action, for movement points.
type Play struct {
	Card   Card
	Action Action
	Piece  Name
	// At is what Artillery fires at.
	At Place
}

// IsForMovement reports whether an order plays a numbered card for its movement points.
func IsForMovement(order Order) bool {
	o, isPlay := order.(Play)
	return isPlay && o.Action == ""
}

// SpendsPoints reports whether an order is one that such a card pays for.
func SpendsPoints(order Order) bool {
	switch order.(type) {
	case Move, Face:
		return true
	}
	return false
}

// LastRound gives up a side's other rounds of the game turn.
type LastRound struct{}

// Lead offers a card for the first round of each game turn. Most is the highest
// battle value to offer, or nil to offer none.
// Among ChitVerbs it names the Formation whose chit is played first, or none.
type Lead struct {
	Most      *int
	Formation Name
}

// Uses are the cards that go into one combat for their actions. Each may be empty.
// Only an attack has Charge, and only a defence Fire.
type Uses struct{ Charge, Elite, Initiative, Fire Card }

// A Use is one card of some Uses.
type Use struct {
	Action Action
	Card   Card
}

// For is where the card for an action is kept, or nil if no combat takes one.
func (u *Uses) For(a Action) *Card {
	switch a {
	case Charge:
		return &u.Charge
	case EliteAction:
		return &u.Elite
	case InitiativeAction:
		return &u.Initiative
	case Artillery:
		return &u.Fire
	}
	return nil
}

// List gives those that there are, in the order of their spelling.
func (u Uses) List() (list []Use) {
	for _, a := range [...]Action{Charge, EliteAction, InitiativeAction, Artillery} {
		if card := *u.For(a); card != "" {
			list = append(list, Use{a, card})
		}
	}
	return list
}

// NamedCards are all that an attack lays, for actions and for points.
func (o Attack) NamedCards() (cards []Card) {
	for _, use := range o.Uses.List() {
		cards = append(cards, use.Card)
	}
	return append(cards, o.Cards...)
}

func (u Uses) String() (text string) {
	for _, use := range u.List() {
		text = spell(text, use.Action.Word(), string(use.Card))
	}
	return text
}

func (o Play) String() string {
	return spell("play", string(o.Card), o.Action.Word(), string(o.Piece), clause("at", o.At))
}

func (LastRound) String() string { return "last round" }

func (o Lead) String() string {
	if o.Most == nil {
		return spell("lead", cmp.Or(string(o.Formation), "none"))
	}
	return "lead " + strconv.Itoa(*o.Most)
}

// Subject is the card, which can be played only once.
func (o Play) Subject() string { return spell("play", string(o.Card)) }

// Subject is the same for all, as a side has one such order.
func (Lead) Subject() string { return "lead" }

// NumberedCardVerbs are those of a game on a board that has these orders.
func NumberedCardVerbs() Verbs {
	vs := append(BoardVerbs("move", "face", "attack", "defend", "retreat"),
		Verb{Word: "play", Example: "play 7", Parse: (*Parser).play, origin: shared, exampleFor: playExample},
		Verb{Word: "lead", Example: "lead 2", Parse: (*Parser).lead, origin: shared},
		Verb{Word: "last", Example: "last round", Parse: (*Parser).lastRound, origin: shared, mayStartTalk: true})
	vs.find("attack").Example = "attack E6 with Foy Milhaud cards 3 12 charge 14"
	return vs
}

// playExample is for the action that some words speak of, as a card that was played for movement would be wasted.
func playExample(words []string) string {
	for _, word := range words {
		switch Action(word) {
		case Artillery, Action(Artillery.Word()):
			return "play 9 fire Quiot at E5"
		case Rally:
			return "play 4 rally Foy"
		case WildCharge:
			return "play 11 wild-charge Ponsonby"
		case Health:
			return "play 15 health Napoleon"
		case Charge, EliteAction, InitiativeAction:
			return "attack E6 with Milhaud " + word + " 14"
		}
	}
	return ""
}

// NumbersCards reports whether these are NumberedCardVerbs.
func (vs Verbs) NumbersCards() bool { return len(vs) > 0 && vs[len(vs)-1].Word == "last" }

// isActionWord is for the words that end a name only in a game of numbered cards.
func isActionWord(word string) bool {
	switch word {
	case Artillery.Word(), string(Rally), string(Charge), string(EliteAction), string(InitiativeAction), string(WildCharge), string(Health), "at":
		return true
	}
	return false
}

var signedSum = regexp.MustCompile(`(?i)\b(with|cards?|play|keep)\s*[+＋]\s*(\d)`)

// withSumsSpelled keeps the sign of "with +3", which may be points. As a blank it would leave the number of a card.
func (vs Verbs) withSumsSpelled(text string) string {
	if !vs.NumbersCards() || !strings.ContainsAny(text, "+＋") {
		return text
	}
	return signedSum.ReplaceAllString(text, "$1 plus $2")
}

var signedWord = regexp.MustCompile(`[#＃][\pL\pN]+`)

// withoutNumberSigns blanks each "#" that may be that of a card, as in "#7". Taken
// for the start of a comment, it would drop the card without a word.
func (vs Verbs) withoutNumberSigns(line string) string {
	if !vs.NumbersCards() || !strings.ContainsAny(line, "#＃") {
		return line
	}
	return signedWord.ReplaceAllStringFunc(line, func(word string) string {
		if _, isCard := AsNumber(Key(word)); isCard {
			return strings.Repeat(" ", len(word))
		}
		return word
	})
}

func asNumberedCard(word string) (Card, bool) {
	n, ok := AsNumber(word)
	return Card(strconv.Itoa(n)), ok
}

func (p *Parser) wantNumberedCard() Card { return WantOne(p, asNumberedCard, "orders:a-card-number") }

// play = "play" [ "card" ] number [ "fire" name "at" place | ( "rally" | "wild-charge" | "health" ) name ]
func (p *Parser) play() Order {
	p.Accept("card")
	o := Play{Card: p.wantNumberedCard()}
	if _, isCard := AsNumber(p.Peek()); isCard {
		p.Fail("orders:one-card-a-line")
	}
	for _, a := range [...]Action{Artillery, Rally, WildCharge, Health} {
		if o.Action == "" && p.Accept(a.Word()) {
			o.Action, o.Piece = a, p.WantName()
		}
	}
	if o.Action == Artillery {
		p.Want("at")
		o.At = p.WantPlace()
	}
	return o
}

// lead = "lead" ( number | "none" )
func (p *Parser) lead() Order {
	if p.Accept("none") {
		return Lead{}
	}
	return Lead{Most: new(WantOne(p, AsNumber, "orders:a-number-or-none"))}
}

// last-round = "last" "round"
func (p *Parser) lastRound() Order {
	p.Want("round")
	return LastRound{}
}

// use = action number. It reports whether there was one, of an action not yet given.
func (p *Parser) use(into *Uses, actions ...Action) bool {
	for _, a := range actions {
		if card := into.For(a); p.verbs.NumbersCards() && *card == "" && p.Accept(a.Word()) {
			*card = p.wantNumberedCard()
			return true
		}
	}
	return false
}

// defenceCards = { [ "cards" ] number { number } | use }
func (p *Parser) defenceCards(o *Defend) {
	for p.fault == nil {
		isLabelled := o.Cards == nil && p.Accept("cards", "card")
		_, isCard := AsNumber(p.Peek())
		switch {
		case o.Cards == nil && isCard:
			o.Cards = p.wantCards()
		case p.use(&o.Uses, EliteAction, InitiativeAction, Artillery):
		case isLabelled, o.Cards == nil && o.Uses == Uses{}:
			p.expected("orders:a-card-number")
		default:
			return
		}
	}
}
