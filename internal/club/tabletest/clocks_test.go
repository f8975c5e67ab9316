package tabletest

import (
	"slices"
	"testing"
	"time"

	rulings "umpire/internal/club/referee"

	"umpire/internal/club/session"
	"umpire/store"
)

func TestTB3AnEmptyBankLosesAGameOfTwo(t *testing.T) {
	g := sit(t, "red", "blue")
	g.pass(18 * day).are("")
	g.write("red", "Still thinking.").are("red report, blue report")
	g.pass(day).are("red result, blue result").tell("blue", "You have won", "Red ran out of time", "!third time")
	g.expectVerified()
}

func TestTB3ALargerTableGoesOnAndTheThirdTimeInARowResigns(t *testing.T) {
	g := sit(t, "red", "green", "blue")
	g.pass(19*day).are("referee report, red report, green turn, blue report").tell("referee", "red has run out of time once").tell("red", "That is once")
	g.write("green", "done to red")
	g.write("red", "done to green") // So that was not the first of three.
	for _, count := range []string{"once", "twice in a row"} {
		g.write("green", "done to red")
		g.write("red", "Talk is no move.")
		g.pass(5*day).tell("referee", count)
	}
	g.write("green", "seal together: bid 3")
	g.write("blue", "seal together: bid 4")
	g.pass(5*day).are("referee report, red report, green turn, blue report").tell("red", "you have left the game").tell("blue", "Red is out of the game", "| bid 3")
	g.write("green", "done").are("green report, blue turn")
	g.write("red", "roll 1d6").are("red refusal")
	g.write("blue", "result blue")
	g.write("green", "confirm").are("green result, red result, blue result")
	g.expectVerified()
}

func TestTB3ALetterSaysWhatAnEmptyBankLeadsTo(t *testing.T) {
	for want, sides := range map[string][]string{"you lose on time": {"red", "blue"}, "the game goes on without it": {"red", "green", "blue"}} {
		t.Run(want, func(t *testing.T) {
			g := sit(t, sides...)
			red := g.Game(first).Seats[0]
			g.pass(red.Clock.Allowed + red.Bank - 30*time.Minute)
			g.write("red", "done to blue")
			g.write("blue", "done to red").tell("red", "Your bank is empty, so after that "+want)
			g.write("red", "preview\ndone").tell("red", want)
		})
	}
}

func TestTB3WhatIsOwedIsLodgedEmpty(t *testing.T) {
	g := sit(t, "red", "green", "blue")
	g.write("green", "play no card together\nseal together: bid 3").are("green report, red turn, blue turn").tell("blue", "Your seal and your card are wanted")
	g.write("red", "play no card together\nseal together: bid 4")
	g.pass(19*day).are("referee report, blue report, red turn, green report").tell("green", "The seal of Blue (secret 3) is opened, and is empty", "The card of Blue is turned over: there is none")
}

func TestTB9TheMoversClockGoesOnFromWhereItStood(t *testing.T) {
	g := sit(t, "red", "blue")
	due := g.Latest[addressOf("red")].Game.Due
	g.pass(3 * day)
	g.write("red", "seal together: bid 3").are("red report, blue turn").tell("red", "I am waiting for Blue, whose seal is not in yet")
	g.pass(10 * day).are("")
	if resumed := g.write("blue", "seal together: bid 4").are("blue report, red turn").to("red").Game; !resumed.Due.Equal(due.Add(10 * day)) {
		t.Errorf("the deadline was %v, and after ten days is %v", due, resumed.Due)
	}
	if seats := g.Game(first).Seats; seats[0].Bank != 14*day || seats[1].Bank > 9*day || seats[1].Clock != nil {
		t.Errorf("the banks are %v and %v", seats[0].Bank, seats[1].Bank)
	}
}

func TestTB9AMoverWhoOwesASealSpendsItsBankOnlyOnce(t *testing.T) {
	g := sit(t, "red", "blue")
	start := g.Now
	allowed := g.Game(first).Seats[0].Clock.Allowed
	g.pass(allowed + 10*day)
	g.write("blue", "seal together: bid 4").are("blue report, red turn")
	g.pass(day)
	g.write("red", "seal together: bid 3").are("red turn, blue report")
	g.pass(start.Add(allowed + 15*day - time.Hour).Sub(g.Now)).are("")
	g.pass(2 * time.Hour).are("red result, blue result")
}

func TestTB11AClaimStopsNoClockAndAWeeksSilenceRefersIt(t *testing.T) {
	g := sit(t, "red", "blue")
	due := g.Latest[addressOf("red")].Game.Due
	if l := g.write("blue", "result win").are("blue report, red report").tell("red", `reply with "confirm"`).to("red"); !l.Game.Due.Equal(due) {
		t.Errorf("the deadline has gone from %v to %v", due, l.Game.Due)
	}
	g.pass(7*day - time.Minute).are("")
	g.pass(time.Minute).are("referee report, red report, blue report").tell("referee", "a win for blue", "award g1 to blue")
	g.pass(day).are("")
	if tables, err := session.Read(g.Env, rulings.ClaimedTables); err != nil || !slices.Equal(tables, []string{"g1"}) {
		t.Errorf("the referees are shown %v (%v)", tables, err)
	}
	g.write("red", "confirm\nWell played!").are("red result, blue result").tell("blue", "You have won", "| Well played!", "Hex Front")
	results, err := store.Read(g.DB, func(tx *store.Tx) ([]store.Result, error) { return tx.ResultsSince("") })
	titles, _ := store.Read(g.DB, (*store.Tx).Titles)
	if err != nil || len(results) != 1 || !results[0].Rated() || results[0].Winner != g.Game(first).Seats[1].Player || titles[0].Name != "Hex Front" || results[0].Title != titles[0].ID {
		t.Errorf("the results are %+v in %v (%v)", results, titles, err)
	}
	g.write("blue", "Thanks for the game.").are("blue report, red report").tell("red", "| Thanks for the game.")
	g.write("blue", "roll 1d6").are("blue refusal")
	g.expectVerified()
}

func TestTB11ADisputeTakesTheClaimToTheReferees(t *testing.T) {
	g := sit(t, "red", "blue")
	g.write("blue", "seal: at Metz\nend\nresult win")
	g.write("red", "dispute we have a turn\nto go", session.File{Name: "end.log", Data: []byte("the log")}).
		are("referee report, blue report, red report").tell("referee", "we have a turn to go", "a win for blue", "the log").tell("blue", "!to go", "!the log")
	g.pass(30 * day).are("")
	g.afresh(referee, "review g1").tell("red", "A referee looked")
	g.afresh(referee, "award g1 to red").tell("red", "You have won", "| at Metz")
	g.expectVerified()
}
