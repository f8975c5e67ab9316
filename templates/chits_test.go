package templates_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/templates/letter"
)

const blue, red = french, allies

// ridgeLetter is the one whose subject starts so.
func ridgeLetter(t *testing.T, subject string) sample {
	t.Helper()
	l, found := lo.Find(ridgeLetters(t), func(l sample) bool { return strings.HasPrefix(l.Subject, subject) })
	if !found {
		t.Fatalf("no subject starts with %q", subject)
	}
	return l
}

func TestALessonComesWithASidesFirstOperationOfATurn(t *testing.T) {
	var got []string
	for _, l := range ridgeLetters(t) {
		if strings.Contains(l.Text, "An idea for this turn") {
			got = append(got, regexp.MustCompile(`turn \d, operation \d`).FindString(l.Subject))
		}
	}
	// Blue's first of turn 2 was passed with no mail.
	if want := []string{"turn 1, operation 1", "turn 1, operation 2", "turn 2, operation 1", "turn 2, operation 4", "turn 3, operation 1", "turn 3, operation 2"}; !slices.Equal(got, want) {
		t.Errorf("lessons came in %q, want %q", got, want)
	}
}

func TestOnlyItsOwnerIsToldOfARest(t *testing.T) {
	const told = `passed the operation of Rifles and Guns. To end that, send "rest Rifles off" and "rest Guns off".`
	times := 0
	for _, l := range ridgeLetters(t) {
		all := unwrapped(l.Text + attached(l.Rendered, "log.txt") + attached(l.Rendered, "orders.txt"))
		if times += strings.Count(all, told); l.To != blue && regexp.MustCompile(`"rest|rest \w+ on`).MatchString(all) {
			t.Errorf("%s tells of a rest:\n%s", l.Subject, all)
		}
	}
	if times != 1 {
		t.Errorf("it was told %d times", times)
	}
}

func TestAnOrderSheetHasGapsOnlyForTheActivatedUnits(t *testing.T) {
	sheet := attached(ridgeLetter(t, "Your turn with Armour: The Ridge, turn 1").Rendered, "orders.txt")
	if gaps := regexp.MustCompile(`(?m)^# \w+ at \d+:`).FindAllString(sheet, -1); !slices.Equal(gaps, []string{"# ArmHQ at 0303:", "# Tanks at 0404:", "# Scouts at 0404:"}) {
		t.Errorf("the gaps are %q", gaps)
	}
	text := unwrapped(strings.ReplaceAll(sheet, "#", ""))
	for _, want := range []string{"size 3; in EZOC, 6 pts. If it attacks, 0505 may have to be attacked (GP10).", "Disorganized, reorganizing", "static, defence only"} {
		if !strings.Contains(text, want) {
			t.Errorf("the sheet lacks %q:\n%s", want, sheet)
		}
	}
}

func TestAHexThatHasBeenAttackedIsNoLongerOwed(t *testing.T) {
	l := ridgeLetter(t, "Your turn with Armour: The Ridge, turn 1").Letter
	for _, at := range []adjudicator.Place{"0505", "0405"} {
		v := *l.View
		l.View, v.Markers = &v, []adjudicator.Marker{{Mark: "fought", At: at}}
		if text := render(t, l).Text; strings.Contains(text, "GP10") {
			t.Errorf("after a battle at %s:\n%s", at, text)
		}
	}
}

func TestIdleReservesAreNotToldOfInEveryLetter(t *testing.T) {
	l := ridgeLetter(t, "Your turn with Line: The Ridge, turn 2").Letter
	idle := adjudicator.Event{Type: adjudicator.Explained, Turn: 3, Side: "red", Reasons: []adjudicator.Reason{
		{Kind: adjudicator.ReserveNoGoal, Side: "red", Order: "reserve Horse on", For: "Horse", Pieces: []adjudicator.PieceID{"Lancers"}},
	}}
	for want, events := range [][]adjudicator.Event{{idle, idle}, {idle, idle, {Type: adjudicator.Initiative, Turn: 3, Side: "blue"}}} {
		l.Events = events
		r := render(t, l)
		if text := unwrapped(r.Text); strings.Count(text, "did not move Lancers") != want || strings.Contains(text, "To change that") {
			t.Errorf("it should be told %d times, with no cure:\n%s", want, r.Text)
		}
		if log := attached(r, "log.txt"); strings.Count(log, "To change that") != 2 {
			t.Errorf("the log has lost something:\n%s", log)
		}
	}
}

func TestTheRestOfAnOperationNamesItsFormationsToo(t *testing.T) {
	l := ridgeLetter(t, "Your turn with Rifles and Guns").Letter
	for phase, want := range map[adjudicator.Phase]string{"movement": "Still your turn with Rifles and Guns:", "exploitation": "Your turn to exploit with Rifles and Guns:"} {
		v := *l.View
		l.Topic, l.View, v.Phase = letter.Paused, &v, phase
		if r := render(t, l); !strings.HasPrefix(r.Subject, want) || !strings.Contains(unwrapped(r.Text), "Points left: RifleHQ 3, Jaegers 3, Battery 6.") {
			t.Errorf("%s:\n%s", r.Subject, r.Text)
		}
	}
}

func TestHelpSpeaksOfOperations(t *testing.T) {
	l := ridgeLetters(t)[0].Letter
	l.Topic, l.Game, l.Notes = letter.Help, &letter.Game{}, []letter.Note{{Topic: letter.ClubHelp}}
	text := unwrapped(render(t, l).Text)
	for _, want := range []string{"your whole operation", "Ends your operation", "An operation has four days", "| lead Line", "| rest Line on"} {
		if !strings.Contains(text, want) {
			t.Errorf("the help lacks %q:\n%s", want, text)
		}
	}
}
