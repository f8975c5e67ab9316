// Package orders holds every order type, and the grammar of their standard
// spelling, which is what is stored. Names and places stay strings here: only a
// ruleset knows what they stand for. Package dialect reads other wordings, and
// package reply a whole mail.
package orders

import (
	"slices"
	"strings"
)

// An Order is one command from a player. A new one that is not OfPlay must be added to ClassOf.
type Order interface {
	// String gives the standard spelling, which parses back to the same order.
	String() string
}

// Class says what an order does to the turn.
type Class int

const (
	// OfPlay orders need the turn, and end it.
	OfPlay Class = iota
	// Standing orders may come at any time, and hold until changed.
	Standing
	// Modifier lines change how the rest of their set is treated.
	Modifier
	// Request commands are for the judge, and the rules never see them.
	Request
	// Account commands are for the club, and need no seat in a game.
	Account
)

// ClassOf is OfPlay for any order that is not listed here, unless it is a
// ruleset's own and has a method that says otherwise.
func ClassOf(order Order) Class {
	switch o := order.(type) {
	case Switch, Defend, Retreat, Lead:
		return Standing
	case Pause, Preview, Queue, OnlyIf, modifiers:
		return Modifier
	case Map, Status, Help, Resign, OK, Alone, Say,
		Resend, History, Hint, OfferDraw, Takeback, Substitute, Dispute, Unqueue:
		return Request
	case AddAddress, RemoveAddress, NewKey, Stop, SetName, SetZone, SetLanguage, Vacation, EndVacation, ConfirmSets, MyData, ForgetMe,
		Scenarios, Rules, Rule, Games, Join, Salt, Bid, Watch, New,
		Membership, Ladders, Tournaments, Ratings, Standings, Challenge, Start, Report, Respond, Tell, Appeal,
		Ruling, GrantVacation, ChangeAddress, Announce, Decide, Record, ExtendMatch, Reasoned:
		return Account
	case Accept:
		return o.To.class()
	case Decline:
		return o.To.class()
	case interface{ Class() Class }:
		return o.Class()
	}
	return OfPlay
}

// Name is a piece as the player wrote it, folded: an id, a name of one or more
// words, or the place where it stands.
type Name string

// All stands for every unit in a standing order.
const All Name = "all"

// Place is a folded square or hex, such as "d7" or "0512".
type Place string

// Card is a value, "elite" or "initiative"; or, under NumberedCardVerbs, a card's own number.
type Card string

// The cards that are not numbers.
const (
	Elite      Card = "elite"
	Initiative Card = "initiative"
)

// Direction is a compass point.
type Direction string

// The four facings.
const (
	North Direction = "north"
	East  Direction = "east"
	South Direction = "south"
	West  Direction = "west"
)

// spell joins the parts that are not empty.
func spell(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

func flag(word string, set bool) string {
	if set {
		return word
	}
	return ""
}

// clause spells a keyword and its items, or nothing when there are no items.
func clause[T ~string](keyword string, items ...T) string {
	parts := append(make([]string, 0, 8), keyword)
	for _, item := range items {
		if item != "" {
			parts = append(parts, string(item))
		}
	}
	if len(parts) == 1 {
		return ""
	}
	return spell(parts...)
}
