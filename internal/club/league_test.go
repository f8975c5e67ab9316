package club_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"umpire/adjudicator/bot"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/contain"
	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/referee"
	"umpire/internal/club/restore"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer"
	"umpire/orders"
	"umpire/store"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

const (
	membersFile = "name,address,rung\nRed Fox,one@players.example,1\nGrey Owl,two@players.example,2\n"
	resultsFile = "date,winner,loser\n2026-01-09,Red Fox,Grey Owl\n"
)

// movedIn is a club of two on a ladder, who have not been invited.
func movedIn(t *testing.T, kind ladder.Kind) fixture {
	t.Parallel()
	g := fixture{Judge: clubtest.New(t, t.Name()), t: t}
	t.Cleanup(func() { clubtest.Must(t, g.DB.Check()) })
	text, _ := scenario.BuiltIn("skirmish")
	clubtest.Must(t, g.Update(func(tx *session.Tx) error {
		return league.SetLadder(tx, league.LadderChange{Name: "Club", Kind: kind, Plays: league.Programme{Scenario: text}})
	}))
	_, membersErr := transfer.ImportMembers(g.Env, membersFile, "", false)
	_, err := transfer.ImportResults(g.Env, resultsFile, "", false)
	clubtest.Must(t, errors.Join(membersErr, err))
	return g
}

func (g fixture) invite() []letter.Letter {
	_, err := session.Write(g.Env, league.Invite)
	clubtest.Must(g.t, err)
	return g.expect(g.Collect(), "one invitation", "two invitation")
}

// challenge gives the defender's letter.
func (g fixture) challenge() letter.Letter {
	return g.expect(g.Answer(g.invite()[1], "challenge Red Fox"), "one ladder-challenge", "two done")[0]
}

func (g fixture) passTurns(turns int) {
	for range 2 * turns {
		seats := g.Game(first).Seats
		mover, err := store.Read(g.DB, func(tx *store.Tx) (store.Player, error) {
			return tx.Player(seats[slices.IndexFunc(seats, func(s store.Seat) bool { return s.Clock != nil })].Player)
		})
		clubtest.Must(g.t, err)
		g.Reply(mover.Address, "pass")
	}
}

// standing is the ladder from the top, with each player's rated games.
func (g fixture) standing() string {
	ladders, err := session.Read(g.Env, func(tx *session.Tx) ([]league.Overview, error) { return league.Overviews(tx, "", league.Ladders) })
	clubtest.Must(g.t, err)
	var lines []string
	for _, l := range ladders[0].Table {
		lines = append(lines, fmt.Sprint(l.Name, " ", l.Games))
	}
	return strings.Join(lines, ", ")
}

func (g fixture) expectStanding(want string) {
	g.t.Helper()
	if got := g.standing(); got != want {
		g.t.Errorf("the ladder is %q, want %q", got, want)
	}
}

func (g fixture) tickMonths(months int) []letter.Letter {
	for range months {
		g.Now = g.Now.AddDate(0, 1, 0)
		clubtest.Must(g.t, g.Tick(g.t.Context(), g.Now))
	}
	return g.Collect()
}

func TestAResultMovesAllOrNothing(t *testing.T) {
	g := movedIn(t, ladder.ByChallenge)
	g.Answer(g.challenge(), "accept")
	g.passTurns(2)
	ok := g.Mail(french, g.Reply(french, "resign")[0].Game.Tag, "ok")
	// The last thing that a result needs is its letter's Message-ID, and the first is a new key.
	g.Entropy = io.MultiReader(io.LimitReader(g.Entropy, 16), iotest.ErrReader(errors.New("no entropy")))
	if err := contain.Run(func() error { _, err := g.Receive(ok); return err }); err == nil || g.Game(first).Finished {
		t.Fatalf("the result did not fail: %v", err)
	}
	g.expectStanding("Red Fox 1, Grey Owl 1")
	g.Reseed("again")
	g.Deliver(ok)
	g.expectStanding("Grey Owl 2, Red Fox 2")
}

func TestTheUninvitedAreLeftInPeace(t *testing.T) {
	for _, kind := range []ladder.Kind{ladder.ByChallenge, ladder.ByRounds} {
		t.Run(string(kind), func(t *testing.T) {
			g := movedIn(t, kind)
			g.expect(g.tickMonths(6))
			g.invite()
			letters := g.tickMonths(1)
			paired := slices.ContainsFunc(letters, func(l letter.Letter) bool { return l.Topic == letter.Turn })
			if paired != (kind == ladder.ByRounds) || slices.ContainsFunc(letters, func(l letter.Letter) bool { return l.Topic == letter.Idled }) {
				t.Errorf("a month after the invitation they were sent %+v", letters)
			}
		})
	}
}

func TestALentSeatPlaysForItsOwner(t *testing.T) {
	g := movedIn(t, ladder.ByChallenge)
	g.Answer(g.challenge(), "accept")
	asking := g.Reply(allies, "substitute three@elsewhere.example until 20 March")
	g.Answer(asking[slices.IndexFunc(asking, func(l letter.Letter) bool { return l.Topic == letter.ConfirmSeat })], "ok")
	g.passTurns(2)
	g.Reply(french, "resign")
	letters := g.Reply(french, "ok")
	if owner := letters[len(letters)-1]; owner.To != string(allies) || owner.Topic != letter.RatingMoved || owner.Notes[0].About.Contest.Place != 1 {
		t.Errorf("the last letter is %+v", owner)
	}
	g.expectStanding("Grey Owl 2, Red Fox 2")
}

func TestWhatIsUnrated(t *testing.T) {
	text, _ := scenario.BuiltIn("skirmish")
	for name, c := range map[string]struct {
		terms    store.Terms
		opponent game.Entrant
		turns    int
		games    int
	}{
		"two whole turns": {store.Terms{Rated: true}, game.Entrant{Address: allies}, 2, 1},
		"one turn":        {store.Terms{Rated: true}, game.Entrant{Address: allies}, 1, 0},
		"by agreement":    {store.Terms{}, game.Entrant{Address: allies}, 2, 0},
		"a computer":      {store.Terms{Rated: true}, game.Entrant{Computer: bot.Random}, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			g := fixture{Judge: clubtest.New(t, name), t: t}
			c.opponent.Side, c.terms.Pace = "allies", store.Pace{Days: 4}
			_, err := g.StartOn(c.terms, text, []game.Entrant{{Side: "french", Address: french}, c.opponent})
			clubtest.Must(t, err)
			g.Collect()
			g.passTurns(c.turns)
			clubtest.Must(t, g.Update(func(tx *session.Tx) error {
				return referee.Rule(tx, orders.Ruling{Act: orders.Award, Game: "g1", Side: "french"})
			}))
			ratings, err := session.Read(g.Env, func(tx *session.Tx) ([]league.Rated, error) { return league.Ratings(tx, "") })
			if clubtest.Must(t, err); ratings[0].Games() != c.games || c.opponent.Computer != "" && g.Game(first).Rated {
				t.Errorf("the winner has %+v", ratings[0])
			}
		})
	}
}

func TestTheForgottenLeaveNoNameAndComeBackByNoFile(t *testing.T) {
	g := movedIn(t, ladder.ByChallenge)
	invitations := g.invite()
	confirm := g.Answer(invitations[1], "forget me")[0]
	// These letters are still unsent when the "ok" comes.
	for _, text := range []string{"ladder\nratings", "report win against Grey Owl in new title Hex Front"} {
		_, err := g.Receive(g.Mail(french, invitations[0].Tag, text))
		clubtest.Must(t, err)
	}
	for _, l := range g.Answer(confirm, "ok") {
		l.Answer = nil // It repeats its reader's own words.
		if frozen, err := l.Freeze(); err != nil || strings.Contains(string(frozen), "Grey Owl") {
			t.Errorf("%v: %s", err, frozen)
		}
	}
	members, membersErr := transfer.ImportMembers(g.Env, membersFile, "", false)
	results, err := transfer.ImportResults(g.Env, resultsFile, "", false)
	if clubtest.Must(t, errors.Join(membersErr, err)); members.Added+results.Added > 0 || results.Unchanged != 1 {
		t.Errorf("the old files gave %+v and %+v", members, results)
	}
	g.expectStanding("Red Fox 1")
}

func TestARestoredChallengeDropsAPublishedSecret(t *testing.T) {
	g := movedIn(t, ladder.ByChallenge)
	challenge := g.challenge()
	clubtest.Must(t, g.DB.Update(func(tx *store.Tx) error {
		c, err := ledger.Load(tx, 1)
		return errors.Join(err, tx.NotePublished(c.Ladder.Matches[0].Secret), tx.PutHold(store.Hold{Read: true}))
	}))
	_, err := session.Write(g.Env, restore.Resume)
	clubtest.Must(t, err)
	if begun := g.Answer(challenge, "accept")[0]; begun.Game.Commitment == challenge.About.Match.Commitment {
		t.Error("the game is played with the published secret")
	}
}

func TestAChallengeIsPlayedWithTheSecretThatItCommittedTo(t *testing.T) {
	g := movedIn(t, ladder.ByChallenge)
	challenge := g.challenge()
	if begun := g.Answer(challenge, "accept\nsalt pepper")[0].Game; begun.Commitment != challenge.About.Match.Commitment || !slices.Contains(begun.Salts, store.SaltDigest("pepper")) {
		t.Errorf("the game begins with %+v", begun)
	}
}

func TestNoMailMakesALongLetterOrAFlood(t *testing.T) {
	g := movedIn(t, ladder.ByChallenge)
	keyed, sheet := g.invite()[1], "name,address,rung,rating\n"
	for n := range 400 {
		sheet += fmt.Sprintf("%s%d,m%[2]d@players.example,%d,1500\n", strings.Repeat("&", 30)+"Member", n, n+3)
	}
	_, err := transfer.ImportMembers(g.Env, sheet, "", false)
	clubtest.Must(t, err)
	tables := g.expect(g.Answer(keyed, "ladder\nratings\nladder\nratings\nladder"), "two done")[0]
	if r, err := templates.Render(catalog.English(), tables); err != nil || len(r.HTML) >= 100_000 || strings.Count(r.Text, "Grey Owl (you)") != 5 {
		t.Errorf("the tables take %d bytes: %v", len(r.HTML), err)
	}
	for _, lines := range []string{"ladder\n", "leave ladder\njoin ladder\n"} {
		g.expect(g.Answer(keyed, strings.Repeat(lines, 100)), "two not-done")
	}
	g.expect(g.Answer(keyed, strings.Repeat("report win against Red Fox in new title Chess\n", 2)), "two not-done")
	for n := range 3 {
		g.expect(g.Answer(keyed, "challenge Red Fox"), "one ladder-challenge", "two done")
		if g.Answer(keyed, "sit out\njoin ladder"); n == 2 {
			g.expect(g.Answer(keyed, "challenge Red Fox"), "two not-done")
		}
	}
}

func TestTheFirstToJoinMakesTheLadderAndAClosedOneStaysClosed(t *testing.T) {
	g := start(t)
	g.expect(g.Reply(french, "join ladder"), "one done")
	g.expectStanding("Player 1 0")
	clubtest.Must(t, g.Update(func(tx *session.Tx) error { return league.Arrange(tx, league.Arrangement{Act: league.Close}) }))
	g.Collect()
	g.expect(g.Reply(allies, "join ladder"), "two not-done")
	imported, err := transfer.ImportMembers(g.Env, membersFile, "", false)
	ladders, laddersErr := session.Read(g.Env, func(tx *session.Tx) ([]league.Overview, error) { return league.Overviews(tx, "", league.Ladders) })
	if clubtest.Must(t, errors.Join(err, laddersErr)); imported.Changed != 2 || len(ladders) > 0 {
		t.Errorf("the import gave %+v, and the ladders %+v", imported, ladders)
	}
}
