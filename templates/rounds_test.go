package templates_test

import (
	"strings"
	"testing"

	"umpire/templates/letter"
)

var farm []sample

// farmLetters are those of a short game of rounds, in which every kind of card is played.
func farmLetters(t *testing.T) []sample {
	if farm == nil {
		farm = lettersOf(t, "farm.toml", french, []mail{
			{allies, "defend Baring none\ndefend Maitland ask\nlead 1", ""},
			{french, "play 1\nmove Milhaud to A2 face east\nattack B2 with Milhaud charge 5\nplay 4\nmove Foy to A2\npreview", french},
			{french, "cancel", ""},
			{french, "play 3 fire Foy at B2\nattack D3 with Quiot cards 2\nplay 6 wild-charge Ponsonby\npause", french},
			{french, "attack E2 with Guard initiative 7", allies},
			{allies, "defend Maitland with fire 1", allies},
			{allies, "play 2 health Ney\nlast round\ndefend Kempt with 3 4", allies + french},
			{french, "play 1\nmove Milhaud to A2 face east\nattack B2 with Milhaud charge 5\nplay 4 rally Guard", french},
			{french, "play 8\nlast round", allies},
			{allies, "status", allies},
		})
	}
	return farm
}

func TestTranscriptOfRounds(t *testing.T) { expectTranscript(t, "rounds.txt", farmLetters(t)) }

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
