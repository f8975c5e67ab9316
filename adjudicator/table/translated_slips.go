package table

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/internal/text/script"
)

// This file is slips.go for the other languages.

// longestSlipped is as much of a line as can tell what it was meant to be.
const longestSlipped = 200 // letters

// translatedMiss is nearMiss for the other languages.
func (r rules) translatedMiss(line string) phrase.Phrase {
	line = adjudicator.Clip(line, longestSlipped)
	if line == "" || standardOf(line, everydayRows) != "" {
		return ok
	}
	for _, mended := range mendings(line) {
		if t, isCommand := r.understand(mended.line); isCommand && t.isTranslated && t.verb != talk && t.fault.IsZero() {
			return phrase.New("table:slip", "meant", adjudicator.Clip(mended.line, longestTitle))
		} else if mended.isSure {
			if why := r.startsLikeCommand(mended.line); !why.IsZero() {
				return why
			}
		}
	}
	return r.startsLikeCommand(line)
}

func (r rules) startsLikeCommand(line string) phrase.Phrase {
	if r.isAddressed(line) {
		return r.badWhisper()
	}
	if example := standardOf(line, meantRows); sayTo.MatchString(example) {
		return r.badWhisper()
	} else if example != "" {
		return badCommand(example)
	}
	standard := r.translate(line)
	if rest, isResult := strings.CutPrefix(standard, string(claim)+" "); isResult && labelled.MatchString(line) {
		standard = string(claim) + ": " + rest
	}
	if word, _, _ := strings.Cut(standard, " "); sayTo.MatchString(standard) || standardOf(line, phrasebook.AtTable) != "" && word != string(done) {
		return r.nearMiss(standard)
	}
	return ok
}

// isAddressed reports whether a line speaks to one side, as a private word would.
func (r rules) isAddressed(line string) bool {
	name := standardOf(adjudicator.Clip(line, longestSlipped), addressedRows)
	_, afterSlip, _ := strings.Cut(name, " ") // The word for "to" may be mistyped.
	return name != "" && r.isLikeSide(name) || r.isSide(afterSlip)
}

var translatedKeywords = sync.OnceValue(func() []string { return phrasebook.Keywords(keywordRows) })

// A mending is a line with one word put right. It is sure if that word could hardly be another.
type mending struct {
	line   string
	isSure bool
}

// mendings tries each keyword in place of what is a slip from it, before any colon. A long one may be two slips away.
func mendings(line string) (all []mending) {
	const longestHead, longKeyword, most = 60, 9, 8
	head, _, _ := strings.Cut(line, ":")
	letters := []rune(head)
	letters = letters[:min(len(letters), longestHead)]
	small := []rune(strings.ToLower(string(letters)))
	for _, keyword := range translatedKeywords() {
		if strings.Contains(head, keyword) && script.IsUnspaced(keyword) {
			continue // Its own parts would all be slips from it.
		}
		length := utf8.RuneCountInString(keyword)
		allowed := 1 + min(1, length/longKeyword)
		for _, s := range spansLike(small, strings.ToLower(keyword), allowed) {
			typed := string(letters[s.start:s.end])
			if slips := edlib.OSADamerauLevenshteinDistance(strings.ToLower(typed), strings.ToLower(keyword)); slips > 0 && slips <= allowed && len(all) < most {
				before := string(letters[:s.start])
				all = append(all, mending{before + keyword + string([]rune(line)[s.end:]), slips < allowed})
			}
		}
	}
	return all
}

type span struct{ start, end int }

// spansLike are the words of about a keyword's length. Without blanks, any run of letters may be a word.
func spansLike(letters []rune, keyword string, allowed int) (spans []span) {
	length, isUnspaced := utf8.RuneCountInString(keyword), script.IsUnspaced(keyword)
	isLetter := func(at int) bool { return at >= 0 && at < len(letters) && unicode.IsLetter(letters[at]) }
	for start := range letters {
		if !isUnspaced && isLetter(start-1) {
			continue
		}
		// Each letter that the keyword lacks takes a slip, which rules out most runs cheaply.
		for end, strange := start+1, 0; isLetter(end-1) && end <= start+length+allowed; end++ {
			if !strings.ContainsRune(keyword, letters[end-1]) {
				strange++
			}
			if strange > allowed {
				break
			}
			if end-start-strange >= length-allowed && (isUnspaced || !isLetter(end)) {
				spans = append(spans, span{start, end})
			}
		}
	}
	return spans
}
