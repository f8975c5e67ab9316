package table

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hbollon/go-edlib"
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/internal/text/script"
	"umpire/orders"
)

// This file tells talk from a command that has gone wrong. Passing such a line on would roll
// nothing, leave its writer's clock running, or give away a secret (TB4).

var (
	sayTo = patternOf(`say ?toREST`)
	// addressed has what may be a side's name, in the wordings of a private word.
	addressed = patternOf(`(?:(?:say|tell|whisper|write|private(?:ly)?|secret(?:ly)?|pm|dm)[:,]? )+(?:(?:only )?too?:? ([^:]+?)(?::.*|STOP)|([^:]+):.*)|(?:to |@ ?)([^:]+):.*|@(\S+) .*|(?:for )?([^:]+) only:.*`)
	resultIs  = patternOf(`result:? (.+?)STOP`)
)

// plainlyMeant are the starts of lines that can hardly be talk. Each example is one command and no more, so that any language can spell it.
var plainlyMeant = []struct {
	start   *regexp.Regexp
	example string
}{
	{patternOf(`roll(?:\d.*|REST)`), "roll 2d6+1"},
	{patternOf(`(?:secret(?:ly)?|hidden) roll \d*d\d.*`), "roll secret 1d6"},
	{patternOf(`(?:secret|private):.*|sealREST|sealed(?: together| orders?| note| bid)?(?:STOP|:.*)`), "seal: ..."},
	{patternOf(`(?:please|(?:can|could) you(?: please)?) sealREST|i(?:'ll| will)? seal(?: \S+){0,2}:.*`), "seal: ..."},
	{patternOf(`(?:draw|turn up) (?:\S+ )?cards?REST`), "draw 2 cards from main"},
	{patternOf(`(?:play|remove) (?:no |(?:a )?random )?cards?REST together.*`), "play card 12 together"},
	{patternOf(`(?:play|remove) (?:no |(?:a )?random )?cards?REST`), "play card 12"},
	{patternOf(`(?:discard|take) (?:(?:a |\d+ )?random |\d+ )?cards?REST`), "discard card 12"},
	{patternOf(`(?:give|show) (?:(?:a |\d+ )?random |\d+ )?cards?REST`), "give card 12 to second"},
	{patternOf(`deck (?:\S+ ){0,3}cards?REST`), "deck main cards 1-55"},
	{patternOf(`add cards?REST`), "add cards 56-80 to main"},
	{patternOf(`shuffle cards?REST`), "shuffle cards in main"},
	{patternOf(`reveal(?: \d[\d ,-]*(?:and \d+)?)?STOP`), "reveal 1"},
	{patternOf(`done[-,.! ]+(?:your (?:move|turn|go)|over to you|thanks|thank you|please)STOP`), "done"},
	{patternOf(`vacation (?:from|until|till)REST`), "vacation until 14 March"},
	{patternOf(`result:? (?:win|loss|draw|won|lost|lose|drawn|tie)STOP|result (?:won|lost) \d.*`), "result win"},
}

// nearMiss is the fault of a line that is no command, or nothing for talk.
func (r rules) nearMiss(line string) phrase.Phrase {
	if meant := r.mendSlip(line); meant != "" {
		return phrase.New("table:slip", "meant", adjudicator.Clip(meant, longestTitle))
	}
	if sayTo.MatchString(line) || r.looksPrivate(line) {
		return r.badWhisper()
	}
	for _, meant := range plainlyMeant {
		if meant.start.MatchString(line) {
			return badCommand(meant.example)
		}
	}
	if m := resultIs.FindStringSubmatch(line); m != nil && r.mayNameWinners(m[1], !strings.Contains(line, ":")) {
		return phrase.New("table:bad-winners", "sides", r.sideIDs())
	}
	return ok
}

func (r rules) badWhisper() phrase.Phrase {
	return phrase.New("table:bad-whisper", "sides", r.sideIDs())
}

func badCommand(example string) phrase.Phrase {
	return phrase.New("table:bad-command", "example", example)
}

// isLikeSide wants a letter in common, as a name of one or two is a slip from any other.
func (r rules) isLikeSide(name string) bool {
	_, fault := r.sideCalled(name)
	return fault.IsZero() || slices.ContainsFunc(orders.AllNearest(name, r.sideIDs()), func(id adjudicator.SideID) bool {
		return !script.IsUnspaced(name) || strings.ContainsAny(name, string(id))
	})
}

func (r rules) looksPrivate(line string) bool {
	m := addressed.FindStringSubmatch(line)
	return m != nil && r.isLikeSide(strings.Join(m[1:], ""))
}

// mayNameWinners leaves as talk the result of a fight, such as "Result: Allies retreat".
func (r rules) mayNameWinners(text string, isBare bool) bool {
	names := r.sidesIn(text)
	areWords := !slices.ContainsFunc(names, func(name string) bool {
		return strings.Contains(name, " ") || script.IsUnspaced(name) && !r.isLikeSide(name)
	})
	return lo.EveryBy(names, r.isLikeSide) || isBare && areWords && (len(r.scenario.Sides) > 2 || slices.ContainsFunc(names, r.isLikeSide))
}

var (
	keywords = strings.Fields(`done roll secret reveal seal together say to end deck cards card attached add shuffle draw turn play remove
		discard give show take random result win loss confirm preview status hand help resign resend history vacation substitute dispute key language`)
	// everyday words are a slip from a keyword, and far more likely meant as they stand.
	everyday = strings.Fields(`none one gone and land hard held disputed disputes`)
)

// mendSlip is the command that a line would be if one letter of one of its first words were put right, or nothing.
func (r rules) mendSlip(line string) string {
	const mostWords, longestLine = 5, 2000
	words := strings.SplitN(line, " ", mostWords+1)
	for n, word := range words[:min(len(words), mostWords)] {
		bare, _, _ := strings.Cut(word, ":")
		bare = strings.TrimRight(bare, ".!")
		typed := strings.ToLower(bare)
		for _, keyword := range keywords {
			if !isSlip(typed, keyword) || slices.Contains(everyday, typed) {
				continue
			}
			mended := adjudicator.Clip(strings.Join(slices.Replace(slices.Clone(words), n, n+1, keyword+word[len(bare):]), " "), longestLine)
			if t, isCommand := r.match(mended); isCommand && t.verb != talk && t.fault.IsZero() {
				return mended
			}
		}
	}
	return ""
}

// isSlip is for a letter that is added, dropped or changed, or two that are swapped.
func isSlip(typed, meant string) bool {
	extra := len(typed) - len(meant)
	return max(extra, -extra) <= 1 && edlib.OSADamerauLevenshteinDistance(typed, meant) == 1
}

var hiddenPlay = patternOf(`\(?(?:face[ -]?down|(?:in )?secret(?:ly)?|hidden)\)?STOP`)

// meantToBeHidden is for the words after a card that is about to be shown to all.
func meantToBeHidden(words string) bool {
	all := strings.Fields(words)
	isTogether := func(word string) bool { return len(orders.AllNearest(word, []string{"together"})) > 0 }
	return len(all) > 0 && (isTogether(all[0]) && !strings.EqualFold(lo.NthOrEmpty(all, 1), "with") || isTogether(all[len(all)-1]) || hiddenPlay.MatchString(words))
}
