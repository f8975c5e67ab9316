package orders

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"umpire/internal/text/phrase"
)

// A form is a command to the judge that may hold an address, a date or a name,
// which the words of a game order would break up. It counts only as a whole line.
type form struct {
	pattern *regexp.Regexp
	// make is given the pattern's groups, from 1. It returns nil for talk.
	make func(groups []string) Order
}

// Patterns are written with these in place of their common parts.
var formParts = strings.NewReplacer(
	"GAME", `(?:game )?(g\d{1,15})`,
	"ADDRESS", `(`+addressShape+`)`,
	"WORD", `([\pL\pN_.-]{1,60})`,
	"NUMBER", `(\d{1,4})`,
	"DATE", `(\d\d?\.?|.{3,40}?)`,
)

const addressShape = `[a-z0-9._%+'=-]{1,64}@[a-z0-9.-]{1,180}\.[a-z0-9-]{2,24}`

var wholeAddress = regexp.MustCompile(`^` + addressShape + `$`)

// IsAddress reports whether text is shaped like a mail address in lower case.
func IsAddress(text string) bool { return wholeAddress.MatchString(text) }

func formOf(pattern string, make func(groups []string) Order) form {
	return form{regexp.MustCompile(`(?i)^(?:` + formParts.Replace(pattern) + `)$`), make}
}

func fixed(pattern string, o Order) form {
	return formOf(pattern, func([]string) Order { return o })
}

var forms = slices.Concat(accountForms, lobbyForms, seatForms, refereeForms, leagueForms, resultForms)

// Mail programs put brackets, and a link of their own, round an address.
var dressedAddress = regexp.MustCompile(`(?i)<?(?:mailto:)?(` + addressShape + `)>?(?: *[<\[(]mailto:[^>\])]*[>\])])?`)

// plain takes out what mail programs add to a line, and keeps its letters as they are.
func plain(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, norm.NFKC.String(text))
	text = bullet.ReplaceAllString(strings.Join(strings.Fields(text), " "), "")
	if strings.Contains(text, "@") {
		text = dressedAddress.ReplaceAllString(text, "$1")
	}
	return strings.TrimRight(text, ".! ")
}

const longestForm = 400 // bytes

// parseForm gives a command, or a fault, or neither for any other line.
func (vs Verbs) parseForm(text string) (_ Order, none phrase.Phrase) {
	if first, _, _ := strings.Cut(text, " "); len(text) > longestForm && !tableLine.MatchString(text) || vs.find(strings.ToLower(first)) != nil {
		return nil, none
	}
	if len(text) > longestTableLine {
		return nil, phrase.New(BadCommand, "example", tableExample, "ruling", "")
	}
	exclaimed, text := strings.HasSuffix(text, "!"), plain(text)
	for _, f := range forms {
		if groups := f.pattern.FindStringSubmatch(text); groups != nil {
			order := f.make(groups)
			if _, isName := order.(SetName); order != nil && !(isName && exclaimed) {
				return order, none
			}
		}
	}
	for _, meant := range plainlyMeant {
		if meant.start.MatchString(text) {
			return nil, phrase.New(BadCommand, "example", meant.example, "ruling", meant.ruling)
		}
	}
	return nil, none
}

// BadCommand is the fault of a line that is plainly meant as a command to the judge.
const BadCommand = "orders:bad-command"

const tableExample = `new table "Hex Front" sides Red/Blue vs two@players.example clock 7 days`

// These starts can hardly be talk, so passing over them would be a silent misread.
var plainlyMeant = []struct {
	start   *regexp.Regexp
	example string
	// ruling is a second example, for referees.
	ruling string
}{
	{regexp.MustCompile(`(?i)^new (?:table\b.*(?:[@` + doubleQuotes + `]|\b(?:vs|versus|against|sides|clock|bank)\b)|[` + doubleQuotes + `])`), tableExample, ""},
	{regexp.MustCompile(`(?i)^start (?:` + aMatch + `\b|sides\b|(?:in )?[` + doubleQuotes + `])`), `start m2.7 "Hex Front" sides Red/Blue`, ""},
	{regexp.MustCompile(`(?i)^new \S+ (?:as \S+ )?vs\b`), "new skirmish as french vs two@players.example clock 3 days bank 10 days unrated private", ""},
	{regexp.MustCompile(`(?i)^grant vacation\b`), "grant vacation Red Fox from 1 March until 9 March", ""},
	{regexp.MustCompile(`(?i)^report:? (?:(?:a )?(?:friendly )?(?:win|won|loss|lost|draw|drew)|` + aMatch + `)\b`), "report win against Red Fox in Hex Front on 14 March", ""},
	{regexp.MustCompile(`(?i)^record:? ` + aMatch + `\b`), "record m2.7 Red Fox beat Grey Owl", ""},
	{regexp.MustCompile(`(?i)^extend ` + aMatch + `\b`), "extend m2.7 14 days", ""},
	{regexp.MustCompile(`(?i)^(?:award|void|confirm) (?:` + MatterShape + `)\b`), "confirm r7", "award r7 to Red Fox"},
	{regexp.MustCompile(`(?i)^announce(?::? (?:to )?` + audience + `\W*)?$`), "announce g7 and your words", ""},
	{regexp.MustCompile(`(?i)^substitute .*@`), "substitute two@players.example until 14 March", ""},
	{regexp.MustCompile(`(?i)^(?:extend|freeze|unfreeze|replace|roll ?back|award|void) g\d+\b`), "extend g7 3 days", "award g7 to french"},
}

// GameID is a game as it is printed, such as "g7".
type GameID string

func gameID(text string) GameID { return GameID(strings.ToLower(text)) }

// digits reads a NUMBER, or gives 0 for a group that is left out.
func digits(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// MayBeTalk reports whether a command is far more likely talk when it stands beside a game's orders, as "New orders" is.
func MayBeTalk(order Order) bool {
	switch o := order.(type) {
	case SetName, Ladders, Tournaments, Ratings, Challenge, Scenarios, Rules, Games, Salt, Announce:
		return true
	case SetLanguage:
		return !o.IsKnown()
	case Membership:
		return o.Act == SitOut
	case New:
		return o == New{Scenario: o.Scenario, Title: o.Title}
	case Start:
		return o == Start{}
	}
	return false
}
