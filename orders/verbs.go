package orders

import (
	"cmp"
	"iter"
	"slices"
)

// A Verb is the word that starts an order. A line that starts with one must parse.
type Verb struct {
	// Word is in lower case.
	Word string
	// Example is shown to a player who has got the order wrong.
	Example string
	// Parse reads what follows the Word. The order's String must start with the Word.
	Parse func(*Parser) Order

	// Exact is in place of Parse, for a verb that only programs write. It is given the whole line, and gives nil for a faulty one.
	Exact func(line string) Order
	// hexExample is for a player who has written a hex.
	hexExample string
	// exampleFor may give one that suits a faulty line better.
	exampleFor func(words []string) string
	origin     origin
	// mayStartTalk is set for a word so common that a line which doesn't parse is no fault.
	mayStartTalk bool
}

type origin int

const (
	declared origin = iota // by a ruleset, with an order of its own
	shared                 // a board verb that the game has
	foreign                // a board verb that it lacks
)

// Verbs are those of one game. Of two with the same word, the first counts. Nil is
// for text outside any game, where every board verb is known.
type Verbs []Verb

// judgeVerbs are in every game. Passing over a mistyped one would play, or end, a turn by accident.
var judgeVerbs = Verbs{alone(Pass{}), alone(Pause{}), alone(Preview{}), queueVerb}

// boardVerbs start the orders that games on a board share, and that package dialect has other wordings for.
var boardVerbs = Verbs{
	{Word: "move", Example: "move Foy to D7 face north", Parse: (*Parser).move, hexExample: "move 82Tank to 0512"},
	{Word: "face", Example: "face Foy east", Parse: (*Parser).face},
	{Word: "attack", Example: "attack E6 with Foy Milhaud cards 4 elite", Parse: (*Parser).attack,
		hexExample: "attack 0613 with 77Tank 82Tank support 334Arty air pursue to 0815"},
	{Word: "command", Example: "command 3 4", Parse: (*Parser).command},
	{Word: "discard", Example: "discard 1 1", Parse: (*Parser).discard},
	{Word: "defend", Example: "defend all auto", Parse: (*Parser).defend},
	{Word: "retreat", Example: "retreat Picton toward F2", Parse: (*Parser).retreat},
	{Word: "activate", Example: "activate 7th", Parse: (*Parser).activate},
	{Word: "travel", Example: "travel 679Bde to 1104", Parse: (*Parser).travel},
	{Word: "withdraw", Example: "withdraw 12Inf to 0308", Parse: (*Parser).withdraw},
	{Word: "strike", Example: "strike 0613 with 405Arty air", Parse: (*Parser).strike},
	{Word: "engage", Example: "engage 0714 with 75Mech pursue", Parse: (*Parser).engage},
	{Word: "resupply", Example: "resupply 405Arty", Parse: (*Parser).resupply},
	{Word: "airdrop", Example: "airdrop 53Tank", Parse: (*Parser).airdrop},
	alone(Exploit{}),
	switchOf(Support, "support all on"),
	switchOf(Air, "air all off"),
	switchOf(Hold, "hold 12Inf on"),
	switchOf(Recover, "recover all on"),
	switchOf(Overwatch, "overwatch 405Arty on"),
	switchOf(Reserve, "reserve 71Tank toward 0610"),
}

// alone is the verb of an order that is one word.
func alone(o Order) Verb {
	return Verb{Word: o.String(), Example: o.String(), Parse: func(*Parser) Order { return o }}
}

// BoardVerbs is for a game that has some of the orders of this package. The others
// are parsed too, as a player of two games will mix them up, and its rules must refuse them.
func BoardVerbs(words ...string) Verbs {
	vs := slices.Clone(boardVerbs)
	for n := range vs {
		vs[n].origin = foreign
	}
	for _, word := range words {
		vs[slices.IndexFunc(vs, func(v Verb) bool { return v.Word == word })].origin = shared
	}
	return vs
}

// Shares reports whether a word was given to BoardVerbs.
func (vs Verbs) Shares(word string) bool {
	v := vs.find(word)
	return v != nil && v.origin == shared
}

// IsDeclared is false for those of BoardVerbs.
func (v Verb) IsDeclared() bool { return v.origin == declared }

// all yields the game's verbs, and then the judge's.
func (vs Verbs) all() iter.Seq[*Verb] {
	if vs == nil {
		vs = boardVerbs
	}
	return func(yield func(*Verb) bool) {
		for _, list := range [...]Verbs{vs, judgeVerbs} {
			for n := range list {
				if !yield(&list[n]) {
					return
				}
			}
		}
	}
}

func (vs Verbs) find(word string) *Verb {
	for v := range vs.all() {
		if v.Word == word {
			return v
		}
	}
	return nil
}

// startOf is the verb that words start with, or nil.
func (vs Verbs) startOf(words []string) *Verb {
	return cmp.Or(vs.find(words[0]), conditionalVerb(words))
}
