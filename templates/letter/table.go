package letter

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/orders"
)

// The topics that only a table has. Any other has its own words there if its language has a template TOPIC-at-table.
const (
	SideTimedOut  Topic = "side-timed-out" // to the referees: the judge has played for a side
	ClaimOpen     Topic = "claim-open"     // to the referees: a result has not been confirmed
	ClaimReferred Topic = "claim-referred" // to its players
	HeldDropped   Topic = "held-dropped"   // a mail has taken the place of one that waited for an "ok"
	CrossedOK     Topic = "crossed-ok"     // an "ok" answered another letter than the one that asked
	OnlyTalk      Topic = "only-talk"      // a command for the club was passed on as talk
)

// IsAtTable reports whether the letter is of a table.
func (l Letter) IsAtTable() bool { return l.Game != nil && l.Game.AtTable }

// IsJournal reports whether it brings a seat the latest entries of a table.
func (l Letter) IsJournal() bool {
	return l.IsAtTable() && (l.Topic == Turn || l.Topic == News) && !l.Game.First
}

// AnswersTo reports whether the mail that it answers had a command.
func (l Letter) AnswersTo(command orders.Order) bool {
	return l.Answer != nil && slices.Contains(l.Answer.Understood, command.String())
}

// TakeIn puts before a journal letter all that an earlier report tells the same reader. It
// reports false, and changes nothing, if one mail could not hold the two.
func (l *Letter) TakeIn(earlier Letter) bool {
	const mostEvents, mostBytes = 200, 10 << 20
	files := slices.Concat(earlier.Enclosed, l.Enclosed)
	sharesName := len(lo.UniqBy(files, func(e Enclosure) string { return e.Name })) < len(files)
	if earlier.Guide != nil || sharesName || len(earlier.Events)+len(l.Events) > mostEvents || lo.SumBy(files, func(e Enclosure) int { return len(e.Data) }) > mostBytes {
		return false
	}
	// One word of a restore is enough.
	isReread := func(n Note) bool { return n.Topic == ReadAgain }
	if slices.ContainsFunc(l.Notes, isReread) {
		earlier.Notes = slices.DeleteFunc(slices.Clone(earlier.Notes), isReread)
	}
	l.Events, l.Notes, l.Enclosed = slices.Concat(earlier.Events, l.Events), slices.Concat(earlier.Notes, l.Notes), files
	l.Texts.Words, l.Texts.Names = lo.Assign(earlier.Texts.Words, l.Texts.Words), lo.Assign(earlier.Texts.Names, l.Texts.Names)
	if a := earlier.Answer; a != nil {
		l.Answer = cmp.Or(l.Answer, new(Answer))
		l.Answer.Understood, l.Answer.Talk = slices.Concat(a.Understood, l.Answer.Understood), lo.Union(a.Talk, l.Answer.Talk)
	}
	return true
}
