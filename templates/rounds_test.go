package templates_test

import (
	"strings"
	"testing"

	"umpire/templates/letter"
)

func TestHelpSpeaksOfRounds(t *testing.T) {
	l := farmLetters(t)[0].Letter
	l.Topic, l.Game, l.Notes = letter.Help, &letter.Game{}, []letter.Note{{Topic: letter.ClubHelp}}
	text := unwrapped(render(t, l).Text)
	for _, want := range []string{"your whole round", "Two rounds in a row with no card end the game turn", "keeps your round open", "A round has four days"} {
		if !strings.Contains(text, want) {
			t.Errorf("the help lacks %q:\n%s", want, text)
		}
	}
}

func TestAWaitingSideIsToldWhyItIsPassedOver(t *testing.T) {
	for _, l := range farmLetters(t) {
		if own := l.View.Own(); own != nil && own.Cards.IsResting && !l.View.Awaits(own.Side) {
			cards := *own.Cards
			defer func() { *own.Cards = cards }()
			own.Cards.Hand, own.Cards.Held, own.Cards.IsResting = nil, 0, false
			if text := unwrapped(render(t, l.Letter).Text); !strings.Contains(text, "You have no cards left, so you are passed over") || !strings.Contains(text, "None is left") {
				t.Errorf("a side with no cards is told:\n%s", text)
			}
			return
		}
	}
	t.Error("no side rested")
}

func TestALessonComesOnceATurnAndItsCribEachRound(t *testing.T) {
	l := farmLetters(t)[0].Letter
	v, r := *l.View, *l.View.Round
	l.Game, l.Guide, l.View, v.Round, v.Turn = &letter.Game{}, nil, &v, &r, 2
	for _, c := range []struct {
		round              int
		lesson             string
		hasLesson, hasCrib bool
	}{{2, "Count.", true, true}, {3, "Count.", false, true}, {1, "", false, false}} {
		r.Number, l.Lesson = c.round, c.lesson
		if text := render(t, l).Text; strings.Contains(text, "Count.") != c.hasLesson || strings.Contains(text, "| play 3 fire UNIT at SQUARE") != c.hasCrib {
			t.Errorf("%+v:\n%s", c, text)
		}
	}
}
