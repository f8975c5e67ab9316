package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/samber/lo"
	"golang.org/x/text/unicode/norm"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/internal/text/script"
	"umpire/orders"
)

// typed is a command as a line has it, before the game's decks and cards are looked up.
type typed struct {
	command
	// deckWords start with a deck's name. After "play" and "remove" they go on with the words.
	deckWords string
	// cardName is in place of the number.
	cardName string
	// words are the player's own: a reason, a note, or the first line of a text.
	words      string
	isAttached bool
	// isTranslated is set for a line in another language. Its deckWords are no more than a name.
	isTranslated bool
	// request is in place of the command, for one that is the judge's.
	request orders.Order
	// fault is set if the line is plainly this command, and has no sure meaning.
	fault phrase.Phrase
}

// endText closes a seal or private talk. It is never stored.
const endText verb = "end"

var (
	lookAlikes = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-", "‑", "-", "“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "「", `"`, "」", `"`, "‘", "'", "’", "'")
	bullet     = regexp.MustCompile(`^(?:[-*•◦·]|\d{1,2}[.)]) `)
	// Without blanks between words, none follows a bullet. A figure in a ring would join the number after it.
	closeBullet = regexp.MustCompile(`^[\s\pZ]*(?:[・●■①-⑳]|\p{Nd}{1,2}[.)．）])`)
	stressed    = regexp.MustCompile(`^[*_]+([^*_]+)[*_]+$`)
)

// clean takes out what keyboards and mail programs add to a line.
func clean(line string) string {
	if script.IsUnspaced(line) {
		line = closeBullet.ReplaceAllString(line, "")
	}
	line = strings.Map(func(r rune) rune { return lo.Ternary(unicode.Is(unicode.Cf, r), -1, r) }, norm.NFKC.String(line))
	line = bullet.ReplaceAllString(strings.Join(strings.Fields(lookAlikes.Replace(line)), " "), "")
	return stressed.ReplaceAllString(line, "$1")
}

// A form is one way to write a command. Its read is given the pattern's groups, and reports false for talk.
type form struct {
	pattern *regexp.Regexp
	read    func(r rules, groups []string) (typed, bool)
}

var formParts = strings.NewReplacer(
	"STOP", `[ .!]*`,
	"COUNT", `(\d{1,9}|an?|one|two|three|four|five|six|seven|eight|nine|ten)`,
	"NUMBERS", `(\d+(?:(?: ?[-,] ?| to |,? and | )\d+)*|attached)`,
	"CARD", `card (?:(?:no\.? ?|number |# ?)?(\d{1,9})\b|"([^"]+)"|'(.+)')`,
	// REST starts with a mark or a blank, so that it is no part of the word before it.
	"REST", `((?:[^\pL\pN].*)?)`,
)

func patternOf(text string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:` + formParts.Replace(text) + `)$`)
}

func formOf(pattern string, read func(rules, []string) (typed, bool)) form {
	return form{patternOf(pattern), read}
}

// plainForm is for a command that its groups say all of.
func plainForm(pattern string, read func(groups []string) typed) form {
	return formOf(pattern, func(_ rules, groups []string) (typed, bool) { return read(groups), true })
}

func requestForm(pattern string, request orders.Order) form {
	return plainForm("(?:"+pattern+")STOP", func([]string) typed { return typed{request: request} })
}

func number(word string) int {
	if at := slices.Index(strings.Fields("one two three four five six seven eight nine ten"), strings.ToLower(word)); at >= 0 {
		return at + 1
	}
	n, err := strconv.Atoi(word)
	return lo.Ternary(err == nil, n, 1) // "a card", and "d10" with no count.
}

func stockOf(v verb, deck, numbers string) typed {
	isAttached := strings.EqualFold(numbers, "attached")
	return typed{command: command{verb: v, numbers: adjudicator.Numbers(strings.ToLower(numbers))}, deckWords: deck, isAttached: isAttached}
}

var forms = []form{
	formOf(`done(?: to (.+?))?STOP`, rules.readDone),
	plainForm(`roll (secret )?(?:(\d{1,9}) ?[x×] ?)?(?:an? )?(\d{0,9}) ?d(\d{1,9})REST`, readRoll),
	plainForm(`reveal (?:secret |seal |roll )?#?(\d{1,9})STOP`, func(g []string) typed { return typed{command: command{verb: reveal, number: number(g[1])}} }),
	plainForm(`seal( together)?(?:STOP| ?:(.*))`, func(g []string) typed { return typed{command: command{verb: seal, together: g[1] != ""}, words: g[2]} }),
	formOf(`say to ([^:]+?)(?:[ .,]*| ?:(.*))`, rules.readWhisper),
	formOf(`say[:,]? (.+)`, rules.readSay),
	plainForm(`endSTOP`, func([]string) typed { return typed{command: command{verb: endText}} }),

	plainForm(`deck (.+?):? cards?:? NUMBERSSTOP`, func(g []string) typed { return stockOf(newDeck, g[1], g[2]) }),
	plainForm(`add cards? NUMBERS(?: (?:in)?to (.+?))?STOP`, func(g []string) typed { return stockOf(addCards, g[2], g[1]) }),
	plainForm(`shuffle (?:the )?cards(?: in(?:to)? (.+?))?STOP`, func(g []string) typed { return typed{command: command{verb: shuffle}, deckWords: g[1]} }),
	plainForm(`(?:(draw)|turn up) COUNT cards?(?: from (.+?))?STOP`, func(g []string) typed {
		return typed{command: command{verb: lo.Ternary(g[1] != "", draw, turnUp), count: number(g[2])}, deckWords: g[3]}
	}),
	formOf(`(play|remove) CARDREST`, readPlay),
	plainForm(`play no card togetherSTOP`, func([]string) typed { return typed{command: command{verb: play, which: noCard, together: true}} }),
	formOf(`(discard|give|show|take) CARDREST`, func(r rules, g []string) (typed, bool) { return r.readWhere(cardOf(g), g[5]) }),
	formOf(`(discard|give) (?:a |1 |one )?random cardREST`, func(r rules, g []string) (typed, bool) {
		return r.readWhere(typed{command: command{verb: verb(strings.ToLower(g[1])), which: atRandom}}, g[2])
	}),
	formOf(`show (?:my |all )?cardsREST`, func(r rules, g []string) (typed, bool) {
		return r.readWhere(typed{command: command{verb: show, which: wholeHand}}, g[1])
	}),

	formOf(`result (win|loss|draw)REST`, rules.readResult),
	formOf(`result ([^:]+?)(?:STOP|:(.*))`, rules.readWinners),
	plainForm(`confirm(?: (\d{1,9}))?STOP`, func(g []string) typed {
		return typed{command: command{verb: confirm, number: lo.Ternary(g[1] == "", 0, number(g[1]))}}
	}),

	requestForm(`preview`, orders.Preview{}), requestForm(`status|hand`, orders.Status{}), requestForm(`help`, orders.Help{}),
	requestForm(`resign`, orders.Resign{}), requestForm(`new key`, orders.NewKey{}), requestForm(`re-?send`, orders.Resend{}),
	formOf(`(?:history|vacation|substitute|language)\b[^;#]*|dispute\b.*`, readRequest),
}

// match reports false for a line that is no command.
func (r rules) match(line string) (typed, bool) {
	for _, f := range forms {
		if groups := f.pattern.FindStringSubmatch(line); groups != nil {
			if t, isCommand := f.read(r, groups); isCommand {
				return t, true
			}
		}
	}
	return typed{}, false
}

func (r rules) IsCommand(line string) bool {
	t, isCommand := r.understand(line)
	return isCommand && t.verb != talk
}

// sideCalled may fail with a fault.
func (r rules) sideCalled(name string) (adjudicator.SideID, phrase.Phrase) {
	side, err := r.scenario.FindSide(name)
	if bare, hasArticle := strings.CutPrefix(strings.ToLower(name), "the "); err != nil && hasArticle {
		side, err = r.scenario.FindSide(bare)
	}
	if err != nil {
		return "", phrase.New("table:no-such-side", "name", adjudicator.Clip(name, longestTitle), "sides", r.sideIDs())
	}
	return side, ok
}

func (r rules) sideIDs() []adjudicator.SideID { return adjudicator.IDsOf(r.scenario.Sides) }

func (r rules) readDone(g []string) (t typed, isCommand bool) {
	const longestSide = 2 // words. More that name no side are a sentence.
	if t.verb = done; g[1] != "" {
		t.to, t.fault = r.sideCalled(g[1])
	}
	return t, t.fault.IsZero() || len(strings.Fields(g[1])) <= longestSide
}

var (
	modifier = regexp.MustCompile(`^( ?[+-] ?)(\d{1,9})(.*)$`)
	// runsOn is what makes a number the start of something else: "3rd Corps", "3:1", "1d4".
	runsOn = regexp.MustCompile(`^(?:[\pL\pN]|[-.,:/]\d)`)
	// moreDice is a reason that was meant as a part of the roll.
	moreDice = patternOf(`(?:[+-] ?\d|(?:[+,&]|and|plus) ?\d*d\d|\d+d\d+\b|[x×*] ?\d|\(?(?:plus|minus) \d|\d+ times\b|twice\b).*|[-(,:]? ?(?:secret(?:STOP|[),:].*)|(?:secretly|in secret|hidden\))REST|hiddenSTOP)`)
)

func namesMoreDice(reason string) bool {
	return reason != "" && (moreDice.MatchString(reason) || moreDice.MatchString(ownWordsOf(reason)))
}

func readRoll(g []string) typed {
	t := typed{command: command{verb: roll, secret: g[1] != "", times: number(g[2]), count: number(g[3]), faces: number(g[4])}}
	reason, isUnclear := g[5], false
	if m := modifier.FindStringSubmatch(reason); m != nil {
		// A dash between blanks may only part the dice from the reason.
		switch isDash, isWhole := m[1] == " - ", !runsOn.MatchString(m[3]); {
		case isDash && !isWhole:
			reason = m[2] + m[3]
		case !isWhole, isDash && orders.Key(m[3]) != "":
			isUnclear = true
		default:
			t.plus, reason = number(strings.TrimSpace(m[1])+m[2]), m[3]
		}
	}
	if isUnclear || namesMoreDice(strings.TrimSpace(reason)) {
		t.fault = phrase.New("table:unclear-roll")
	}
	t.words = wordsOf(reason)
	return t
}

// wordsOf drops the mark that parts a command from its writer's words, and is empty if there are only marks.
func wordsOf(rest string) string {
	if strings.Trim(rest, " .,:;!-。、") == "" {
		return ""
	}
	return strings.TrimPrefix(strings.TrimLeft(rest, " .,:。、"), "- ")
}

func (r rules) readWhisper(g []string) (t typed, isCommand bool) {
	t.verb, t.words = whisper, g[2]
	t.to, t.fault = r.sideCalled(g[1])
	return t, t.fault.IsZero()
}

// readSay leaves to nearMiss what may have been meant for one side.
func (r rules) readSay(g []string) (typed, bool) {
	return typed{command: command{verb: talk}, words: g[1]}, !sayTo.MatchString(g[0]) && !r.looksPrivate(g[0])
}

func cardOf(g []string) typed {
	t := typed{command: command{verb: verb(strings.ToLower(g[1]))}, cardName: g[3] + g[4]}
	if t.cardName == "" {
		t.number = number(g[2])
	}
	return t
}

var (
	laidTogether = patternOf(`(?: from (.+?))? togetherSTOP| together from (.+?)STOP`)
	fromDeck     = patternOf(`,? from (.+)`)
	moreCards    = patternOf(`(?:[-,&+ ]|and)+(?:cards? )?\d+(?:(?:[-,&+ ]|and)+\d+)*STOP|[-,&+ ]*(?:and )?card \d.*`)
	where        = patternOf(`(?: from (.+?))?(?: to (.+?))?(?: from (.+?))?,?( (?:in )?secret(?:ly)?)?STOP`)
)

func namesMoreCards(rest string) bool {
	return rest != "" && (moreCards.MatchString(rest) || moreCards.MatchString(" "+ownWordsOf(rest)))
}

func readPlay(_ rules, g []string) (typed, bool) {
	t, rest := cardOf(g), g[5]
	if m := laidTogether.FindStringSubmatch(rest); m != nil {
		t.together, t.deckWords = true, m[1]+m[2]
		return t, t.verb == play
	}
	if m := fromDeck.FindStringSubmatch(rest); m != nil {
		t.deckWords = m[1]
	} else {
		t.words = wordsOf(rest)
	}
	return t, !namesMoreCards(rest)
}

// readWhere reads the deck that a card is from, and whom it goes to.
func (r rules) readWhere(t typed, rest string) (typed, bool) {
	m := where.FindStringSubmatch(rest)
	if m == nil || m[1] != "" && m[3] != "" {
		return t, false
	}
	if t.deckWords, t.secret = m[1]+m[3], m[4] != ""; m[2] != "" {
		t.to, t.fault = r.sideCalled(m[2])
	}
	return t, (m[2] == "" || t.verb == give || t.verb == show) && (!t.secret || t.verb == discard)
}

// The winners of a claim that are known only once its side is.
const ownSide, otherSide = "=own", "=other"

func (r rules) readResult(g []string) (typed, bool) {
	t := typed{command: command{verb: claim, winners: map[string]string{"win": ownSide, "loss": otherSide}[strings.ToLower(g[1])]}, words: wordsOf(g[2])}
	if t.winners != "" && len(r.scenario.Sides) > 2 {
		t.fault = phrase.New("table:name-the-winners", "side", r.scenario.Sides[0].ID)
	}
	return t, !strings.HasPrefix(strings.ToLower(t.words), "of ") // A loss of one step ends no game.
}

var betweenSides = regexp.MustCompile(`(?i) ?(?:,? and |[,&/+、]) ?`)

func (r rules) readWinners(g []string) (typed, bool) {
	names := r.sidesIn(g[1])
	if _, fault := r.sideCalled(g[1]); fault.IsZero() {
		names = []string{g[1]}
	}
	named := lists.Map(names, func(name string) adjudicator.SideID {
		side, _ := r.sideCalled(name)
		return side
	})
	winners := lists.Map(lists.Where(r.sideIDs(), func(id adjudicator.SideID) bool { return slices.Contains(named, id) }), func(id adjudicator.SideID) string { return string(id) })
	if len(winners) == 2 && len(r.scenario.Sides) == 2 {
		winners = nil // A win for both is a draw.
	}
	return typed{command: command{verb: claim, winners: strings.Join(winners, ", ")}, words: wordsOf(g[2])}, !slices.Contains(named, "")
}

// readRequest leaves to the judge's own grammar the commands that it has in every game.
func readRequest(_ rules, g []string) (typed, bool) {
	statements := orders.Verbs{}.ParseLine(g[0])
	if len(statements) != 1 {
		return typed{}, false
	}
	s := statements[0]
	switch o := lo.FirstOrEmpty(s.Orders).(type) {
	case orders.SetLanguage:
		return typed{request: o}, o.IsKnown() // "Language barrier" is talk.
	case orders.History, orders.Vacation, orders.EndVacation, orders.Substitute, orders.Dispute:
		return typed{request: o}, true
	default:
		return typed{request: orders.Substitute{}, fault: s.Fault}, s.Fault.ID == orders.BadCommand
	}
}
