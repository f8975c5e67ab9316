package letter

import (
	"slices"

	"github.com/samber/lo"

	"umpire/internal/text/phrase"
)

// Rename changes a player's name wherever a ladder, a table or a result has it,
// and drops what was said and sent in a dispute of theirs.
func (l *Letter) Rename(old, name string) {
	if l.About.isOf(old) {
		l.Enclosed = nil
	}
	if l.Game != nil {
		l.Game.Players = lo.ReplaceAll(l.Game.Players, old, name)
	}
	l.About.rename(old, name)
	for n := range l.Notes {
		l.Notes[n].About.rename(old, name)
	}
}

// isOf reports whether it is about a player's result, or a match of theirs that is disputed.
func (a *About) isOf(player string) bool {
	isTheirs := func(m Match) bool { return m.Disputed && slices.Contains(m.Players[:], player) }
	return a.Verdict != nil && (a.Verdict.Winner == player || a.Verdict.Loser == player) || slices.ContainsFunc(a.Overdue, isTheirs)
}

func (a *About) rename(old, name string) {
	if a.isOf(old) {
		a.Lines, a.Says = nil, phrase.Phrase{}
	}
	names := a.League.names()
	if a.Terms != nil {
		names = append(names, namesIn(a.Terms.Seats, func(s *OfferSeat) []*string { return []*string{&s.Name} })...)
		names = append(names, &a.Terms.Opponent)
	}
	for _, written := range names {
		if *written == old {
			*written = name
		}
	}
}

func (l *League) names() (names []*string) {
	if c := l.Contest; c != nil {
		names = append(namesIn(c.Matches, (*Match).names), &c.Winner)
		names = append(names, namesIn(c.Targets, func(name *string) []*string { return []*string{name} })...)
	}
	if l.Match != nil {
		names = append(names, l.Match.names()...)
	}
	if l.Verdict != nil {
		names = append(names, l.Verdict.names()...)
	}
	return slices.Concat(names, namesIn(l.Reports, (*Verdict).names), namesIn(l.Overdue, (*Match).names),
		namesIn(l.Table, func(line *Line) []*string { return []*string{&line.Name} }))
}

func (m *Match) names() []*string {
	return []*string{&m.Players[0], &m.Players[1], &m.Opponent, &m.Winner}
}

func (v *Verdict) names() []*string { return []*string{&v.Winner, &v.Loser, &v.By} }

func namesIn[T any](list []T, of func(*T) []*string) (names []*string) {
	for n := range list {
		names = append(names, of(&list[n])...)
	}
	return names
}
