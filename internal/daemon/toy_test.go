package daemon_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/export"
	"umpire/adjudicator/verify"
	"umpire/internal/club/clubtest"
	"umpire/internal/daemon/admin"
)

const toyScenario = "ruleset='toy'\nname='Numbers'\nturns=3\nside=[{id='red',name='Red'},{id='green',name='Green'},{id='blue',name='Blue'}]"

// playToy has one, two and three take the seats, plays a dialogue to the game's end, and verifies it.
func playToy(t *testing.T, script string) {
	d := newDialogue(t)
	request, err := admin.NewStart(toyScenario, judge, "red="+one, "green="+two, "blue="+three)
	clubtest.Must(t, err)
	d.ask(request)
	d.collect()
	for line := range strings.Lines(strings.TrimSpace(script)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			d.play(line)
		}
		if t.Failed() {
			t.Fatal(line)
		}
	}
	d.expectAllRead()
	d.expectIn(d.ask(admin.Check{}), "sound")
	file, err := export.Read(strings.NewReader(d.ask(admin.Export{ID: 1})), false)
	clubtest.Must(t, err)
	if r := verify.Game(file); r.Failed() || slices.ContainsFunc(r.Steps, func(s verify.Step) bool { return !s.Replayed }) {
		t.Errorf("the game does not verify:\n%s", r)
	}
}

func TestAToyRulesetPlaysTimesOutAndVerifies(t *testing.T) {
	playToy(t, `
		one gets turn: Your turn | pick 3 | !map.png
		two gets report: waiting for Red and Blue
		three gets turn as first: Your turn

		# Its verb is refused and asked about like any other, and a board's verb is none here.
		one replies: pick 12
		one gets refusal: from 1 to 9
		one replies: pick 4 / move Foy to D7
		one gets confirm: pick 4 | move Foy to D7

		# Nobody else is told of a secret pick, and the other awaited side keeps its key.
		one replies: ok / say Good luck
		one gets report: pick 4 | waiting for Blue
		two gets report: Red says: | Good luck | !pick 4
		three gets report: Good luck | !pick 4
		two replies: queue / pick 6
		two gets report: pick 6
		three replies to first: pick 2

		# Green's pick was sent ahead, and only Red is awaited.
		one gets turn: Red gave the order "pick 4" | Blue gave the order "pick 2" | !pick 6
		two gets report: pick 6
		three gets report: Red gave the order "pick 4" | !pick 6
		wait 480h
		one gets report: pick 1 | Green gave the order "pick 6"
		two gets turn: Time ran out
		three gets turn: Time ran out
		referee gets report: playing red | timed out 1 time

		# Both clocks run out at once.
		wait 480h
		two gets *: pick 1
		two gets result: Green
		three gets result: Green
		one gets result: Green | Red 5 | Green 6 | Blue 2
	`)
}

func TestThreeSeatsAgreeResignAndAreRuledOn(t *testing.T) {
	playToy(t, `
		one gets turn: Your turn
		two gets report: waiting
		three gets turn: Your turn
		one replies: takeback
		one gets refusal: between two players
		one replies: hint
		one gets refusal: Numbers
		referee writes: watch g1
		referee gets confirm: watch g1
		referee replies: ok
		referee gets report: Numbers
		referee replies: extend g1 2
		referee gets refusal: Name the one
		referee replies: unwatch g1
		referee gets report: g1

		# A draw needs every side.
		one replies: offer draw
		one gets report: all your opponents
		two gets report: draw
		three gets report: draw
		two replies: accept draw
		two gets report: all your opponents
		three replies: decline draw
		one gets report: declines
		two gets report: declines
		three gets report: decline

		# A side that is told of another's resignation can still confirm its own set.
		three replies: pick 2 / preview
		three gets report as held: pick 2
		one replies: resign
		one gets confirm: resign
		one replies: ok
		one gets report: waiting for Blue
		two gets report: Red gave the order "resign"
		three gets report: Red gave the order "resign"
		three replies to held: ok
		one gets report: Blue gave the order "pick 2"
		two gets turn: Blue gave the order "pick 2"
		three gets report: waiting for Green
		two replies: resign
		two gets confirm: resign
		two replies: ok
		one gets result: Blue
		two gets result: Blue
		three gets result: Blue
	`)
}
