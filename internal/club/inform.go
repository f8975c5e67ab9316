package club

import (
	"slices"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/letter"
)

// isQuestion is for the commands that ask about a game, and change nothing.
func isQuestion(line orders.Line) bool {
	switch line.Order.(type) {
	case orders.Status, orders.Map, orders.Help, orders.Resend, orders.History:
		return true
	}
	return false
}

func asksAboutGame(set orders.Set) bool { return slices.ContainsFunc(set, isQuestion) }

func wantsPosition(set orders.Set) bool {
	return slices.ContainsFunc(set, func(line orders.Line) bool { return isQuestion(line) && line.Order != orders.Help{} })
}

// onlyAsks reports whether a mail wants nothing but answers about a game.
func onlyAsks(r orders.Reading) bool {
	return len(r.Problems) == 0 && asksAboutGame(r.Set) &&
		!slices.ContainsFunc(r.Set, func(line orders.Line) bool { return !isQuestion(line) && line.Order != orders.OK{} })
}

func (v *visit) inform(c chair) error {
	set := v.mail.Reading.Set
	if line, found := orders.Find[orders.History](set); found {
		return v.history(c, line)
	}
	switch {
	case orders.Has[orders.Resend](set):
		return v.replyWithView(c, letter.Resent, func(l *letter.Letter) {
			if c.NewsFrom == 0 {
				c.introduce(l)
			}
		})
	case wantsPosition(set):
		return v.replyWithView(c, letter.Status, nil)
	}
	return v.replyWithView(c, letter.Help, nil)
}

// history is made from the records, and runs no rules.
func (v *visit) history(c chair, line orders.Line) error {
	turn := line.Order.(orders.History).Turn
	l := c.letter(letter.History)
	l.About.Number = turn
	for index := range c.game.Records {
		r, err := c.readRecord(index)
		if err != nil {
			return err
		}
		events := slices.DeleteFunc(inLog(r.Events, c.side()), func(e adjudicator.Event) bool { return turn > 0 && e.Turn != turn })
		if len(events) > 0 {
			l.Events, l.View = append(l.Events, events...), &r.Views[c.number]
		}
	}
	if l.View == nil {
		return v.refuse(c, []adjudicator.Refusal{adjudicator.Refusef(line, "", "the game has only reached turn %d", c.view().Turn)})
	}
	l.View.Scenario = c.rules.Scenario()
	return v.reply(c, l)
}
