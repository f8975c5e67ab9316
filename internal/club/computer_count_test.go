package club_test

import (
	"fmt"
	"slices"
	"testing"

	"umpire/adjudicator/bot"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/store"
)

func TestTheHardComputerSetsItsDefenceBeforeTheFirstAttack(t *testing.T) {
	for player, want := range map[bot.Player]string{bot.Strong: "defend all auto 5", bot.Greedy: "defend all auto"} {
		g := fixture{Judge: clubtest.New(t, "opening"), t: t}
		g.expect(g.startAnother(game.Entrant{Side: "allies", Computer: player}), "one turn 1")
		task, err := game.TaskAt(g.Env, store.SeatRef{Game: first, Seat: 1}, player)
		clubtest.Must(t, err)
		if got := task.View.Own().Standing; !slices.Equal(got, []string{want}) {
			t.Errorf("%s has the standing orders %q, want %q", player, got, want)
		}
	}
}

func TestAComputerAndAHintAreGivenTheCardsThatHaveGone(t *testing.T) {
	g := fixture{Judge: clubtest.New(t, "count"), t: t}
	hand := g.startAnother(game.Entrant{Side: "allies", Computer: bot.Strong})[0].View.Own().Cards.Hand
	g.Reply(french, fmt.Sprintf("command %s\ndiscard %s", hand[0], hand[1]))
	task := func(seat int) game.Task {
		task, err := game.TaskAt(g.Env, store.SeatRef{Game: first, Seat: seat}, bot.Strong)
		clubtest.Must(t, err)
		return task
	}
	if gone := task(1).View.Forces[0].Cards.Gone; !slices.Equal(gone.Seen, hand[:1]) || gone.FaceDown != 1 {
		t.Errorf("the computer counts %v of the hand %v", gone, hand)
	}
	theirs := task(1).View.Own().Cards.Hand
	clubtest.Must(t, game.HandIn(g.Env, task(1), fmt.Sprint("command ", theirs[0])))
	g.Collect()
	g.Reply(french, "hint")
	if forces := task(0).View.Forces; !slices.Equal(forces[0].Cards.Gone.Seen, hand[:2]) || !slices.Equal(forces[1].Cards.Gone.Seen, theirs[:1]) {
		t.Errorf("a hint counts %v and %v", forces[0].Cards.Gone, forces[1].Cards.Gone)
	}
}
