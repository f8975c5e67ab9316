package session

import (
	"slices"
	"strings"

	"umpire/orders"
)

// IsQuestion is for the commands that ask about a game, and change nothing.
func IsQuestion(line orders.Line) bool {
	switch line.Order.(type) {
	case orders.Status, orders.Map, orders.Help, orders.Resend, orders.History:
		return true
	}
	return false
}

// OnlyChoosesLanguage is for a mail whose sender may not have been able to read the letter that it answers.
func OnlyChoosesLanguage(set orders.Set) bool {
	return len(set) == 1 && orders.Has[orders.SetLanguage](set)
}

// AsksForTable is for the commands that ask about ladders, tournaments and ratings.
func AsksForTable(line orders.Line) bool {
	switch line.Order.(type) {
	case orders.Ladders, orders.Tournaments, orders.Ratings:
		return true
	}
	return false
}

// OnlyInforms reports whether a set asks the club questions, and changes nothing.
func OnlyInforms(set orders.Set) bool {
	return !slices.ContainsFunc(set, func(line orders.Line) bool {
		switch line.Order.(type) {
		case orders.Games, orders.Scenarios, orders.Rules, orders.Rule, orders.MyData:
			return false
		}
		return !IsQuestion(line) && !AsksForTable(line)
	})
}

// ChangesGame reports whether a set is more than questions, talk and commands for the club.
func ChangesGame(set orders.Set) bool {
	return slices.ContainsFunc(set, func(line orders.Line) bool {
		_, talk := line.Order.(orders.Say)
		return !talk && !IsQuestion(line) && orders.ClassOf(line.Order) != orders.Account
	})
}

// ChatIn is what a set says to the other players.
func ChatIn(set orders.Set) (chat []string) {
	for _, line := range set {
		switch o := line.Order.(type) {
		case orders.Say:
			chat = append(chat, o.Text)
		case orders.Tell:
			chat = append(chat, o.Text)
		}
	}
	return chat
}

// ReadingOf is for a set that was put together from what was stored.
func ReadingOf(set orders.Set) orders.Reading {
	return orders.Reading{Set: set, Source: strings.Join(set.Commands(), "\n")}
}
