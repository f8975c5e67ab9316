package orders

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Mail programs wrap plain text between these columns, and don't mark where.
const (
	narrowestWrap = 68
	widestWrap    = 80
)

// mostJoins bounds the work on one order, however many lines follow it.
const mostJoins = 8

// A wholeLine is a line with its continuations joined on.
type wholeLine struct {
	number     int
	statements []statement
}

// rejoin parses lines, joining those that carry on the order above them.
func rejoin(lines []string, mayBeWrapped bool) []wholeLine {
	var whole []wholeLine
	text, joins := "", 0
	for i, line := range lines {
		statements := parseLine(line)
		if i > 0 && len(statements) > 0 && joins < mostJoins {
			above := &whole[len(whole)-1]
			wrapped := mayBeWrapped && couldHaveWrapped(lines[i-1], line)
			if joined := join(text, above.statements, line, statements[0], wrapped); joined != nil {
				above.statements, text, joins = joined, text+" "+line, joins+1
				continue
			}
			if wrapped && endsSentenceAbove(text, above.statements, statements) {
				statements[0].order = nil
				statements[0].fault = "this may be the end of the line above, wrapped by your mail program. If it is an order, put an empty line before it"
			}
		}
		whole = append(whole, wholeLine{i + 1, statements})
		text, joins = line, 0
	}
	return whole
}

func couldHaveWrapped(above, line string) bool {
	width := utf8.RuneCountInString(strings.TrimSpace(above))
	firstWord, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	return width <= widestWrap && width+1+utf8.RuneCountInString(firstWord) > narrowestWrap
}

// join returns the statements of two lines read as one, if that is how they
// were meant.
func join(text string, above []statement, line string, first statement, wrapped bool) []statement {
	if len(above) == 0 || strings.ContainsAny(text, "#＃") {
		return nil
	}
	last := above[len(above)-1]
	switch {
	case isSpeech(last.order):
		return nil
	case carriesOnCondition(last, first):
	case first.order != nil && (last.fault == "" || !wrapped):
		return nil
	case !wrapped && !startsClause(first.text):
		return nil
	}
	joined := parseLine(text + " " + line)
	if len(joined) < len(above) {
		return nil
	}
	mended := joined[len(above)-1]
	// A long order may be cut twice, and be no order yet after the first join.
	stillCut := wrapped && last.order != nil && mended.fault != "" && first.isTalk() && startsClause(first.text)
	stillCut = stillCut || (wrapped && isCutConditional(Words(mended.text)))
	if mended.order == nil && !stillCut {
		return nil
	}
	return joined
}

// carriesOnCondition reports whether a statement begins with a word that links
// the parts of the conditional line above it.
func carriesOnCondition(above, s statement) bool {
	words := Words(s.text)
	if len(words) == 0 {
		return false
	}
	linksIf := words[0] == "then" || isElse(words[0])
	if !linksIf && words[0] != "and" {
		return false
	}
	v := conditionalVerb(Words(above.text))
	return v != nil && linksIf == (v.word == "if")
}

// startsClause reports whether text begins as only the middle of an order can.
func startsClause(text string) bool {
	words := Words(text)
	return len(words) > 0 && (words[0] == "keep" || endsName(words[0]))
}

// endsSentenceAbove spots an order that wrapping may have cut from the end of a
// sentence or a comment. A verb with a capital starts a sentence of its own.
func endsSentenceAbove(text string, above, statements []statement) bool {
	first := statements[0]
	word, _, _ := strings.Cut(strings.TrimRight(first.text, ".!"), " ")
	initial, _ := utf8.DecodeRuneInString(word)
	isShortMove := first.order != nil && !strings.HasPrefix(first.order.String(), strings.ToLower(word))
	if first.order == nil || !unicode.IsLetter(initial) || (unicode.IsUpper(initial) && !isShortMove) {
		return false
	}
	if last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(text)); strings.ContainsRune(".:!?)", last) {
		return false
	}
	if len(above) == 0 || strings.Contains(text, "#") {
		return true
	}
	last := above[len(above)-1]
	return isSpeech(last.order) || last.isTalk()
}
