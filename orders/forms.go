package orders

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A form is a command to the judge that may hold an address, a date or a name,
// which the words of a game order would break up. It counts only as a whole line.
type form struct {
	pattern *regexp.Regexp
	// make is given the pattern's groups, from 1. It returns nil for talk.
	make func(groups []string) Order
}

// Patterns are written with these in place of their common parts.
var phraseParts = strings.NewReplacer(
	"GAME", `(?:game )?(g\d{1,15})`,
	"ADDRESS", `(`+addressShape+`)`,
	"WORD", `([\pL\pN_.-]{1,60})`,
	"NUMBER", `(\d{1,4})`,
	"DATE", `(.{3,40}?)`,
)

const addressShape = `[a-z0-9._%+'=-]{1,64}@[a-z0-9.-]{1,180}\.[a-z0-9-]{2,24}`

var wholeAddress = regexp.MustCompile(`^` + addressShape + `$`)

// IsAddress reports whether text is shaped like a mail address in lower case.
func IsAddress(text string) bool { return wholeAddress.MatchString(text) }

func formOf(pattern string, make func(groups []string) Order) form {
	return form{regexp.MustCompile(`(?i)^(?:` + phraseParts.Replace(pattern) + `)$`), make}
}

func fixed(pattern string, o Order) form {
	return formOf(pattern, func([]string) Order { return o })
}

var phrases = slices.Concat(accountPhrases, lobbyPhrases, tablePhrases, refereePhrases, leaguePhrases)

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

const longestPhrase = 400 // bytes

// parsePhrase gives a command, or a fault, or neither for any other line.
func parsePhrase(text string) (Order, string) {
	if first, _, _ := strings.Cut(text, " "); len(text) > longestPhrase || findVerb(strings.ToLower(first)) != nil {
		return nil, ""
	}
	exclaimed, text := strings.HasSuffix(text, "!"), plain(text)
	for _, p := range phrases {
		if groups := p.pattern.FindStringSubmatch(text); groups != nil {
			order := p.make(groups)
			if _, isName := order.(SetName); order != nil && !(isName && exclaimed) {
				return order, ""
			}
		}
	}
	return nil, misspokenPhrase(text)
}

// These starts can hardly be talk, so passing over them would be a silent misread.
var plainlyMeant = []struct {
	start   *regexp.Regexp
	example string
}{
	{regexp.MustCompile(`(?i)^new \S+ (?:as \S+ )?vs\b`), "new skirmish as french vs two@players.example clock 3 days bank 10 days unrated private"},
	{regexp.MustCompile(`(?i)^grant vacation\b`), "grant vacation Red Fox from 1 March until 9 March"},
	{regexp.MustCompile(`(?i)^report:? (?:a )?(?:win|won|loss|lost|draw|drew)\b`), "report win against Red Fox in Hex Front on 14 March"},
	{regexp.MustCompile(`(?i)^(?:award|void|confirm) (?:` + MatterShape + `)\b`), `confirm r7", or as "help" shows for referees: "award r7 to Red Fox`},
	{regexp.MustCompile(`(?i)^announce(?: g\d+)?$`), "announce g7 and your words"},
	{regexp.MustCompile(`(?i)^substitute .*@`), "substitute two@players.example until 14 March"},
	{regexp.MustCompile(`(?i)^(?:extend|freeze|unfreeze|replace|roll ?back|award|void) g\d+\b`), `extend g7 3 days", or as "help" shows for referees: "award g7 to french`},
}

func misspokenPhrase(text string) string {
	for _, p := range plainlyMeant {
		if p.start.MatchString(text) {
			return `I can't read all of this command. Write it like "` + p.example + `", or start the line with # if it is only talk`
		}
	}
	return ""
}

// GameID is a game as it is printed, such as "g7".
type GameID string

func gameID(text string) GameID { return GameID(strings.ToLower(text)) }

// digits reads a NUMBER, or gives 0 for a group that is left out.
func digits(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// chatty is a command that a line of talk could be by chance, as "New orders" is.
type chatty interface{ mayBeTalk() bool }

// MayBeTalk reports whether a command is far more likely talk when it stands beside a game's orders.
func MayBeTalk(o Order) bool {
	c, is := o.(chatty)
	return is && c.mayBeTalk()
}
