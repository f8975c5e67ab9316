package clubfile

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"umpire/internal/text/fold"
)

// An outcome is what a cell says of the game, for the player in the winner's column.
type outcome int

const (
	unsaid outcome = iota
	won
	drawn
	lost
	unclear
)

// The German and Japanese words here are model-made.
var (
	drawWords = strings.Fields("draw drawn d tie tied remis unentschieden 引き分け 引分 引分け 分 ドロー △")
	winWords  = strings.Fields("win won w victory sieg gewonnen 勝ち 勝 勝利 ○ 〇 ◯")
	lossWords = strings.Fields("loss lost l defeat niederlage verloren 負け 負 敗 敗北")
	ticks     = strings.Fields("✓ ✔ ○ 〇 ◯ ●")
	crosses   = strings.Fields("x × ✕ ✗ ✘")
	yeses     = slices.Concat(drawWords, ticks, strings.Fields("yes y true t ja j wahr waar oui vrai sí si sì verdadero vero はい あり 有 有り"))
	noes      = strings.Fields("no n false f nein nee falsch onwaar non faux falso いいえ なし 無 無し")
	// unusual finds a word that may mean that a game was not simply won.
	unusual = regexp.MustCompile(`\b(draw|drawn|tie|tied|stalemate|forfeit\w*|walkover|w/o|bye|default|abandon\w*|unfinished|void|cancel\w*|unrated|friendly|remis|unentschieden|kampflos|abgebrochen)\b|引き?分|ドロー|不戦|中断|無効`)
	// twoScores is like "12-9", "3 : 3" or "7 to 7 VP".
	twoScores = regexp.MustCompile(`(\d+(?:[.,]\d+)?) ?\pL* ?(?:[-–—:/]|to|zu|対) ?(\d+(?:[.,]\d+)?)`)
	halves    = strings.NewReplacer("1/2", "0.5", "½", "0.5")
)

func plain(cell string) string { return strings.ToLower(width.Fold.String(cell)) }

func isUnusual(cell string) bool { return unusual.MatchString(plain(cell)) }

// scores finds the two numbers of a score, and reports whether the cell has nothing else.
func scores(cell string) (first, second float64, found, alone bool) {
	cell = halves.Replace(plain(cell))
	parts := twoScores.FindStringSubmatch(cell)
	if parts == nil {
		return 0, 0, false, false
	}
	const most = 1e9
	first, isFirst := number(parts[1], 0, most)
	second, isSecond := number(parts[2], 0, most)
	return first, second, isFirst && isSecond, parts[0] == cell
}

// outcomeOf reads a word, a player's points, or both players' points.
func outcomeOf(cell string) outcome {
	word := plain(cell)
	points, isNumber := number(halves.Replace(word), 0, 1)
	if first, second, found, alone := scores(cell); found && alone && first+second == 1 {
		points, isNumber = first, true
	}
	switch {
	case isBlank(cell):
		return unsaid
	case isNumber && points == 1, slices.Contains(winWords, word):
		return won
	case isNumber && points == 0.5, slices.Contains(drawWords, word):
		return drawn
	case isNumber && points == 0, slices.Contains(lossWords, word):
		return lost
	}
	return unclear
}

// crossIn says what a cross means in a column of draws. It is a tick in Europe, and "no" in Japan or beside a tick.
func crossIn(h heading) func(cross string) outcome {
	hasTicks := h.any(func(cell string) bool { return slices.Contains(ticks, plain(cell)) })
	return func(cross string) outcome {
		switch isLetter := cross == "x"; {
		case hasTicks, isJapanese(h.text) && !isLetter:
			return won
		case isLetter && !isJapanese(h.text):
			return drawn
		}
		return unclear
	}
}

func markOf(cell string, cross func(string) outcome) outcome {
	word := plain(cell)
	switch n, isNumber := number(cell, 0, 1); {
	case isBlank(cell):
		return unsaid
	case isNumber && n == 1, slices.Contains(yeses, word):
		return drawn
	case isNumber && n == 0, slices.Contains(noes, word):
		return won
	case slices.Contains(crosses, word):
		return cross(word)
	}
	return unclear
}

// isDrawn reads the columns that say how a game ended, and faults any two that disagree.
func (s *resultsSheet) isDrawn(r row, result Result) bool {
	mark, stated := s.cell(r, drawField), s.cell(r, resultField)
	marked, said := markOf(mark, s.cross), outcomeOf(stated)
	if key := fold.Name(stated); key != "" && key == fold.Name(result.Winner) {
		said = won
	} else if key != "" && key == fold.Name(result.Loser) {
		said = lost
	}
	column, score := s.at[resultField], result.Details.Score
	switch {
	case marked == unclear:
		s.Fault(r.line, "draw is %q. Write yes or no, or leave it empty%s", mark, s.orDrop(drawField))
	case said == unclear:
		s.Fault(r.line, "the column %q has %q, which is neither a win nor a draw. Write one of those, or take the row out. If the column holds scores, give %s; to leave it out, %s", column.name(), stated, column.flag(scoreField), column.flag(drop))
	case said == lost:
		s.Fault(r.line, "the column %q has %q, so %s may have won, but %s is given as the winner. Put the winner first, and write win", column.name(), stated, result.Loser, result.Winner)
	case said != unsaid && s.holds(drawField) && (said == drawn) != (marked == drawn):
		s.Fault(r.line, "the column %q has %q and %q has %q, so the game could be a draw or a win for %s. Make them agree", column.name(), stated, s.at[drawField].name(), mark, result.Winner)
	case marked == unsaid && said == unsaid && deniesAWin(score):
		s.Fault(r.line, "the score is %q, so this may be no win for %s, but nothing says so. Write yes or no in a column called draw, or mend the row", score, result.Winner)
	}
	return marked == drawn || said == drawn
}

// deniesAWin is for a score. Any other could be the winner's, as some games are won with the fewest points.
func deniesAWin(score string) bool {
	first, second, found, _ := scores(score)
	said := outcomeOf(score)
	return found && first == second || said == drawn || said == lost || isUnusual(score)
}
