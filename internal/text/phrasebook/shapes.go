package phrasebook

import (
	"regexp"
	"strings"
	"unicode"
)

// A shape is a slot whose words are the player's, and so the same in every language.
type shape struct {
	// longest matches the most that it can take.
	longest *regexp.Regexp
	// mayEndSooner is set if any start of that will do. The shortest is tried first.
	mayEndSooner bool
	// isName is set for a piece or a formation.
	isName bool
	spell  func(typed string) string
}

func fixed(pattern string, spell func(string) string) shape {
	return shape{longest: regexp.MustCompile(`^(?:` + pattern + `)`), spell: func(typed string) string { return spell(plain(typed)) }}
}

func open(pattern string, spell func(string) string) shape {
	s := fixed(pattern, spell)
	s.mayEndSooner = true
	return s
}

func name(pattern string) shape {
	s := open(pattern, capitalised)
	s.isName = true
	return s
}

// notInName finds what would make a name into other parts of an order: a word of the standard grammar, or a place beside other words.
var notInName = regexp.MustCompile(`(?:^| )(?:with|to|via|face|cards?|support|air|engineers|pursue|charge|elite|initiative|fire|then|else|and|at|is|toward)(?: |$)| (?:` +
	placePattern + `)(?: |$)|^(?:` + placePattern + `) `)

func asIs(typed string) string { return typed }

// capitalised is for an id as the standard spelling has it, in small letters.
func capitalised(id string) string {
	first := strings.IndexFunc(id, unicode.IsLetter)
	if first < 0 || id != strings.ToLower(id) || ordinal.MatchString(id) {
		return id
	}
	letters := []rune(id[first:])
	letters[0] = unicode.ToUpper(letters[0])
	return id[:first] + string(letters)
}

var ordinal = regexp.MustCompile(`^\d+(?:st|nd|rd|th)$`)

const (
	wordPattern  = `[\pL\pN][\pL\pN\pM'_-]{0,59}`
	placePattern = `\d{4}|[a-z]\d{1,3}`
)

var shapes = map[Section]shape{
	"number":  fixed(`\d{1,9}`, asIs),
	"numbers": fixed(`\d{1,9}(?: ?[-,] ?\d{1,9})*`, asIs),
	"place":   fixed(placePattern, strings.ToUpper),
	"game":    fixed(`g\d{1,15}`, strings.ToLower),
	"match":   fixed(`m\d{1,9}\.\d{1,9}`, strings.ToLower),
	"result":  fixed(`r\d{1,15}`, strings.ToLower),
	"rule":    fixed(`[a-z]{2} ?\d{1,2}`, strings.ToUpper),
	"address": fixed(`[a-z0-9._%+'=-]+@[a-z0-9.-]*[a-z0-9]`, asIs),
	"zone":    fixed(`[a-z][a-z0-9/_+:-]*(?: [a-z]+)?`, asIs),
	"dated":   open(`\d[^,]{0,30}`, asIs),
	"id":      name(wordPattern),
	"ids":     name(wordPattern + `(?: ` + wordPattern + `){0,2}`),
	"word":    open(`[\pL\pN][\pL\pN\pM_.-]{0,59}`, asIs),
	"words":   open(`[^" :,][^"]{0,400}`, asIs),
	"text":    {longest: regexp.MustCompile(`^.+`), spell: asIs},
}
