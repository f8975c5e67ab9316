package reply

import (
	"strings"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/internal/text/script"
)

// Mail programs wrap plain text between these columns, and don't mark where.
const (
	narrowestWrap = 68
	widestWrap    = 80
)

func couldHaveWrapped(above, line string) bool {
	above, line = strings.TrimSpace(above), strings.TrimSpace(line)
	isFull := func(width, more int) bool { return width <= widestWrap && width > 0 && width+more > narrowestWrap }
	firstWord, _, _ := strings.Cut(line, " ")
	letters := utf8.RuneCountInString(above)
	if !script.IsUnspaced(above + line) {
		return isFull(letters, len(" ")+utf8.RuneCountInString(firstWord))
	}
	// Some programs count columns. Others count letters, and take all of them to be wide, or none.
	first := lo.FirstOrEmpty(script.Pieces(firstWord))
	more := max(1, utf8.RuneCountInString(first))
	return isFull(script.Width(above), 1+script.Width(first)) || isFull(letters, 1+more) || script.IsUnspaced(above) && isFull(2*letters, 2*more)
}

// unwrapped puts back the blank that wrapping has taken, unless it has cut a script that has none.
func unwrapped(above, line string) string {
	above, line = strings.TrimSpace(above), strings.TrimSpace(line)
	if script.IsUnspaced(above+line) && script.RunTogether(above, line) {
		return above + line
	}
	return above + " " + line
}

// waysToJoin has the likeliest first. Among letters that need no blanks, even a name or a number may be cut.
func waysToJoin(above, line string, wrapped bool) []string {
	if wrapped && script.IsUnspaced(above+line) {
		return []string{strings.TrimSpace(above) + strings.TrimSpace(line), above + " " + line}
	}
	return []string{above + " " + line}
}

func endsSentence(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(text))
	return strings.ContainsRune(".:!?)。．：！？）", last)
}
