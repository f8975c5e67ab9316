package matter

import (
	"regexp"
	"strings"
	"unicode"

	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/text/dates"
	"umpire/internal/text/phrase"
)

// A report's text is: [against NAME] [in [new title] TITLE] {as SIDE [vs SIDE] | scenario TEXT | score TEXT | on DATE}.
// A name or a title may have any of those words in it, so each ends where the rest can be read.

var (
	afterName    = regexp.MustCompile(`(?i),? (?:in|at|as|on|scenario|score):? `)
	titleWord    = regexp.MustCompile(`(?i)^,? (?:in|at):? (new title:? )?`)
	detailWord   = regexp.MustCompile(`(?i),? (as|on|scenario|score):? `)
	betweenSides = regexp.MustCompile(`(?i),? (?:vs\.?|versus|against) `)
)

// A wording is what a report says after its opponent's name.
type wording struct {
	title string
	// isNew is set if it calls the title new.
	isNew bool
	// tail is the text that the details were read from.
	tail string
	details
}

type details struct {
	ownSide, otherSide, scenario, score string
	day                                 dates.Date
}

// readWording takes the shortest title that the club has, or else the shortest of all.
func readWording(text string, titles ledger.Titles, today dates.Date) (w wording, err error) {
	start := titleWord.FindStringSubmatch(text)
	if start == nil {
		w.tail = text
		w.details, err = readDetails(text, today)
		return w, err
	}
	text = text[len(start[0]):]
	var first *wording
	for _, at := range append(detailWord.FindAllStringIndex(text, -1), []int{len(text)}) {
		way := wording{title: strings.Trim(text[:at[0]], `"“” `), isNew: start[1] != "", tail: text[at[0]:]}
		_, known := titles.Find(way.title)
		var fault error
		switch way.details, fault = readDetails(way.tail, today); {
		case known && fault == nil:
			return way, nil
		case first == nil && !isMoreTitle(fault):
			first, err = &way, fault
		}
	}
	return *first, err // The whole text has no details, and so is always a way.
}

const titleWanted = "league:title-wanted"

var errTitleWanted = phrase.Refuse(titleWanted)

// readDetails gives errTitleWanted for a text that more likely belongs to a title, as "on the Moon" does.
func readDetails(text string, today dates.Date) (d details, err error) {
	d.day = today
	values := map[string]string{}
	words := detailWord.FindAllStringSubmatchIndex(text, -1)
	// From the end, so that words which start no detail stay in the one before them.
	for n, end := len(words)-1, len(text); n >= 0; n-- {
		at := words[n]
		word, value := strings.ToLower(text[at[2]:at[3]]), strings.TrimSpace(text[at[1]:end])
		if _, notDate := dates.Parse(value, today, dates.Last); values[word] == "" && (word != "on" || notDate == nil || strings.ContainsFunc(value, unicode.IsDigit)) {
			values[word], end = value, at[0]
		} else if n == 0 {
			return d, errTitleWanted
		}
	}
	if text != "" && (len(words) == 0 || words[0][0] > 0) {
		return d, errTitleWanted
	}
	sides := append(betweenSides.Split(values["as"], 2), "")
	d.ownSide, d.otherSide, d.scenario, d.score = sides[0], sides[1], values["scenario"], values["score"]
	if values["on"] != "" {
		d.day, err = readDay(values["on"], today)
	}
	return d, err
}

func readDay(text string, today dates.Date) (dates.Date, error) {
	const oldest = 365 // days
	switch day, err := dates.Parse(text, today, dates.Last); {
	case err != nil:
		return day, phrase.Refuse("league:bad-date", "why", err)
	case day.After(today.AddDays(1)):
		return day, phrase.Refuse("league:in-the-future", "day", day.Long())
	case day.DaysUntil(today) > oldest:
		return day, phrase.Refuse("league:long-ago", "day", day.Long())
	default:
		return day, nil
	}
}

func isMoreTitle(fault error) bool {
	why, _ := session.AsRefusal(fault)
	return why.ID == titleWanted
}
