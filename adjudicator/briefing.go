package adjudicator

import (
	"fmt"
	"strings"
)

// StartGuide begins a Guide with what the scenario itself tells the view's side.
func (s *Scenario) StartGuide(v View) Guide {
	seat := s.Seat(v.For)
	if seat < 0 {
		return Guide{}
	}
	side := s.Sides[seat]
	guide := Guide{Briefing: side.Briefing}
	if v.Result == nil && v.Turn <= len(side.Lessons) {
		guide.Lesson = side.Lessons[v.Turn-1]
	}
	return guide
}

// DescribeStakes is the sentences, each after a space, that name a game's
// objectives and any points that a side starts with.
func (s *Scenario) DescribeStakes(v View) string {
	const mostNamed = 16
	var named []string
	for _, o := range v.Objectives {
		place := string(o.At)
		if name := s.Board.Names[o.At]; name != "" {
			place = fmt.Sprintf("%s (%s)", name, o.At)
		}
		named = append(named, fmt.Sprintf("%d for %s", o.Points, place))
	}
	text := ""
	if len(named) > mostNamed {
		text = " The map shows each objective's points."
	} else if len(named) > 0 {
		text = " The objectives score " + strings.Join(named, ", ") + "."
	}
	for _, side := range s.Sides {
		if side.Bonus > 0 {
			text += fmt.Sprintf(" A bonus adds %d to the score of %s.", side.Bonus, side.Name)
		}
	}
	return text
}
