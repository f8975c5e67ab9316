package club_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/lists"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/session"
	"umpire/internal/club/titles"
	"umpire/store"
	"umpire/templates/letter"
)

func guest(n int) store.Address { return store.Address(fmt.Sprintf("guest%d@players.example", n)) }

// inviting is a club in which one player has offered a table to so many strangers.
func inviting(t *testing.T, guests int) fixture {
	t.Parallel()
	g := fixture{Judge: clubtest.New(t, t.Name()), t: t}
	t.Cleanup(func() { clubtest.Must(t, g.DB.Check()) })
	g.Answer(g.Deliver(g.Mail(french, "Hello", offerTo(guests)))[0], "ok")
	return g
}

func offerTo(guests int) string {
	var list []string
	for n := range guests {
		list = append(list, string(guest(n)))
	}
	return `new table "Hex Front" vs ` + strings.Join(list, ", ")
}

func (g fixture) expectRefusal(letters []letter.Letter, id string) {
	g.t.Helper()
	if refusals := letters[0].Answer.Refusals; len(refusals) != 1 || string(refusals[0].Message.ID) != id {
		g.t.Errorf("got the refusals %v, want %s", refusals, id)
	}
}

func (g fixture) wait(length time.Duration) []letter.Letter {
	g.Now = g.Now.Add(length)
	return g.tick(2 * length)
}

func (g fixture) runningGames() []store.GameID {
	ids, err := store.Read(g.DB, func(tx *store.Tx) ([]store.GameID, error) { return tx.RunningGames(), nil })
	clubtest.Must(g.t, err)
	return ids
}

func TestTB1EightSeatsStartWhenAllHaveAccepted(t *testing.T) {
	g := inviting(t, 7)
	var letters []letter.Letter
	keys, commitment := map[string]bool{}, g.Latest[french].About.Terms.Commitments[0]
	for n := 6; n >= 0; n-- {
		invitation := g.Latest[guest(n)]
		if keys[invitation.Game.Tag] = true; invitation.About.Terms.Commitments[0] != commitment || len(g.runningGames()) > 0 {
			t.Fatalf("guest %d has not seen the commitment before the start", n)
		}
		letters = slices.Concat(letters, []letter.Letter{invitation}, g.Answer(invitation, fmt.Sprint("accept\nsalt words ", n)))
	}
	started := g.Game(first)
	if len(keys) != 7 || len(started.Seats) != 8 || started.Rated {
		t.Fatalf("with %d keys the game is %+v", len(keys), started)
	}
	for n, seat := range started.Seats[1:] {
		if seat.Salt != store.SaltDigest(fmt.Sprint("words ", n)) {
			t.Errorf("the side %s has not the salt of guest %d", seat.Side, n)
		}
	}
	for _, l := range letters {
		frozen, err := l.Freeze()
		clubtest.Must(t, err)
		for _, other := range append(lists.Map([]int{0, 1, 2, 3, 4, 5, 6}, guest), french) {
			if string(other) != l.To && bytes.Contains(frozen, []byte(other)) {
				t.Errorf("the letter %s to %s has the address %s", l.Topic, l.To, other)
			}
		}
	}
}

func TestTB1AnOfferKeepsToTheLimits(t *testing.T) {
	g := inviting(t, 5)
	g.expectRefusal(g.Deliver(g.Mail(french, "Hello", offerTo(8))), "lobby:too-many-seats")
	g.expectRefusal(g.Deliver(g.Mail(french, "Hello", offerTo(2)+" guest0@players.example")), "lobby:named-twice")
	g.expectRefusal(g.Deliver(g.Mail(french, "Hello", strings.ReplaceAll(offerTo(4), "guest", "other"))), "club:enough-approaches")
}

func TestTB1WhatATableCannotHaveIsRefused(t *testing.T) {
	g := movedIn(t, ladder.ByChallenge)
	for typed, id := range map[string]string{
		`vs Grey Owl`:                                   "title-wanted",
		`"Chess" vs the computer`:                       "table-has-no-computer",
		`"Chess" vs Grey Owl fog on`:                    "table-has-no-fog",
		"\"Chess\" vs Grey Owl\nbid first 2":            "table-has-no-bids",
		`"Chess" vs Grey Owl as White`:                  "sides-wanted",
		`"Chess" vs Grey Owl, Player 2`:                 "named-twice",
		`"Chess" vs Grey Owl and Red Fox`:               "against-yourself",
		`"Chess" vs Grey Owl, a@players.example by lot`: "only-for-two",
		`"Chess" vs Grey Owl a@players.example`:         "name-or-address",
	} {
		g.expectRefusal(g.Deliver(g.Mail(french, "Hello", "new table "+typed)), "lobby:"+id)
	}
}

func TestTB1AWrappedOfferLosesNoPlayer(t *testing.T) {
	g := movedIn(t, ladder.ByChallenge)
	const width = 72
	words := strings.Fields("vs a@players.example, Grey Owl and b@players.example private")
	for n := range words {
		above, below := strings.Join(words[:n], " "), strings.Join(words[n:], " ")
		above = fmt.Sprintf("new table %q %s", strings.Repeat("x", width-len(`new table "" `)-len(above)), above)
		g.Now = g.Now.Add(25 * time.Hour)
		terms := g.Deliver(g.Mail(french, "Hello", above+"\n"+below))[0].About.Terms
		if terms == nil || len(terms.Seats) != 4 || !terms.Private {
			t.Errorf("%s\n%s\ngives %+v", above, below, terms)
		}
	}
}

func TestTB1WhateverEndsAnOfferTellsTheOthers(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(fixture) []letter.Letter
		want []string
	}{
		"stop":       {func(g fixture) []letter.Letter { return g.Reply(guest(2), "stop") }, []string{"one table-off 0", "guest0 table-off 0", "guest1 table-off 0"}},
		"withdrawal": {func(g fixture) []letter.Letter { return g.Reply(french, "cancel") }, []string{"guest0 withdrawn 0", "guest1 withdrawn 0", "one done"}},
		"lapse":      {func(g fixture) []letter.Letter { return g.wait(15 * 24 * time.Hour) }, []string{"one table-off 0", "guest0 table-off 0", "guest1 table-off 0"}},
		"forget me": {func(g fixture) []letter.Letter { return g.Answer(g.Reply(guest(1), "forget me")[0], "ok") },
			[]string{"one table-off 0", "guest0 table-off 0", "guest1 forgotten"}},
	} {
		t.Run(name, func(t *testing.T) {
			g := inviting(t, 3)
			late := g.Latest[guest(2)]
			g.Reply(guest(0), "accept")
			g.Reply(guest(1), "accept\nname Grey Owl")
			frozen, err := g.expect(c.end(g), c.want...)[0].Freeze()
			clubtest.Must(t, err)
			if isNamed := bytes.Contains(frozen, []byte("Grey Owl")); isNamed == (name == "forget me") {
				t.Errorf("the letter is %s", frozen)
			}
			if g.Answer(late, "accept"); len(g.runningGames()) > 0 {
				t.Error("the game has begun all the same")
			}
		})
	}
}

func TestTB1ARestoreTellsEveryPartyOfALostOffer(t *testing.T) {
	g := inviting(t, 1)
	g.Reply(guest(0), "accept")
	backup := g.File()
	g.Answer(g.Deliver(g.Mail(french, "Hello", `new table "Hex Front" vs guest1@players.example, Player 2`))[0], "ok")
	later, err := store.Read(g.RestoreOver(backup, "over").DB, (*store.Tx).Hindsight)
	if err != nil || len(later.Games) != 1 || !slices.Contains(later.Games[0].Players, 2) {
		t.Errorf("the restore knows of %+v, %v", later.Games, err)
	}
}

func TestTB1AMirroredPairSwapsTheSides(t *testing.T) {
	g := inviting(t, 1)
	g.Answer(g.Deliver(g.Mail(french, "Hello", `new table "Hex Front" sides Red/Blue as Blue vs guest1@players.example mirrored`))[0], "ok")
	g.Reply(guest(1), "accept")
	if got := [2]store.PlayerID{g.Game(2).Seats[1].Player, g.Game(3).Seats[0].Player}; got != [2]store.PlayerID{1, 1} {
		t.Errorf("Blue and then Red are the players %v", got)
	}
}

func TestTB1ACompetitionsCardsHaveNoNamesInTheScenario(t *testing.T) {
	g, fox, _ := paired(t)
	clubtest.Must(t, g.Update(func(tx *session.Tx) error {
		return league.SetLadder(tx, league.LadderChange{Name: "Club", Plays: league.Programme{Decks: []store.Deck{{Name: "events", Cards: map[int]string{7: "Ambush"}}}}})
	}))
	frozen, err := g.Answer(fox, "start")[0].Freeze()
	clubtest.Must(t, err)
	text, err := store.Read(g.DB, func(tx *store.Tx) ([]byte, error) { return tx.Scenario(first) })
	if err != nil || !bytes.Contains(frozen, []byte("Ambush")) || bytes.Contains(text, []byte("Ambush")) {
		t.Errorf("the scenario is %s, %v, and the first letter %s", text, err, frozen)
	}
}

func TestTB1ATableCountsForTheTitleThatItsOwnIsMergedInto(t *testing.T) {
	g, fox, _ := paired(t)
	g.Answer(fox, "start")
	clubtest.Must(t, g.Update(func(tx *session.Tx) error {
		clubtest.Must(t, titles.Add(tx, "Hex War", nil))
		_, err := titles.Merge(tx, "Hex Front", "Hex War")
		if dropErr := titles.Drop(tx, "Hex Front"); dropErr == nil {
			t.Error("the name that the table goes by was dropped")
		}
		return err
	}))
	g.Reply(allies, "result win")
	g.Reply(french, "confirm")
	g.expectStanding("Grey Owl 2, Red Fox 2")
	if list, err := session.Read(g.Env, titles.List); err != nil || len(list) != 1 || list[0].Results != 1 {
		t.Errorf("the titles are %+v, %v", list, err)
	}
}

func TestTB1ATableOutlivesAMatchThatAPlayerLeaves(t *testing.T) {
	g, fox, owl := paired(t)
	g.Answer(fox, "start")
	table := g.Latest[allies]
	g.Answer(owl, "leave ladder")
	g.Answer(owl, "join ladder")
	g.Answer(table, "result win")
	g.Reply(french, "confirm")
	g.expectStanding("Red Fox 2, Grey Owl 2")
}

func TestTB1ATournamentGoesOnFromItsTables(t *testing.T) {
	g := movedIn(t, ladder.ByChallenge)
	g.invite()
	clubtest.Must(t, g.Update(func(tx *session.Tx) error {
		clubtest.Must(t, league.OpenTournament(tx, "Cup", league.Programme{Title: "Hex Front"}, ladder.Plan{Format: ladder.Knockout, RoundDays: 2}, "1 June"))
		clubtest.Must(t, league.Arrange(tx, league.Arrangement{Act: league.Enter, Players: []string{"Red Fox", "Grey Owl"}}))
		return league.Arrange(tx, league.Arrangement{Act: league.StartNow})
	}))
	letters := g.Collect()
	g.Answer(letters[len(letters)-1], "start")
	if letters = g.wait(49 * time.Hour); letters[len(letters)-1].Topic != letter.MatchOverdue {
		t.Errorf("the match's time is up, and the last letter is %s", letters[len(letters)-1].Topic)
	}
	g.Reply(french, "result win")
	letters = g.Reply(allies, "confirm")
	if !slices.ContainsFunc(letters, func(l letter.Letter) bool {
		return l.Topic == letter.TournamentOver && l.About.Contest.Winner == "Red Fox"
	}) {
		t.Errorf("none of %d letters names the tournament's winner", len(letters))
	}
}

func TestTB1AStartThatIsReadAgainDoesWhatItDid(t *testing.T) {
	g, fox, owl := paired(t)
	backup := g.File()
	var mails []session.Mail
	send := func(l letter.Letter, text string) {
		mails = append(mails, g.Mail(store.Address(l.To), "Re: "+l.Tag, text))
		g.Deliver(mails[len(mails)-1])
	}
	readAgain := func() fixture {
		restored := fixture{Judge: g.RestoreOver(backup, "over"), t: t}
		for _, m := range mails {
			restored.Deliver(m)
		}
		return restored
	}
	send(owl, "report win")
	send(fox, "start")
	if games := readAgain().runningGames(); len(games) > 0 {
		t.Errorf("a start that was refused has opened %v", games)
	}
	send(owl, "cancel r2")
	send(fox, "start")
	send(owl, "start")
	if games := readAgain().runningGames(); len(games) != 1 {
		t.Errorf("the match has the tables %v", games)
	}
}
