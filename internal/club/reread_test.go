package club_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/restore"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer"
	"umpire/store"
	"umpire/templates/letter"
)

var restores = flag.Int("restores", 6, "how many random days of mail to restore and read again")

// A busyClub has three members on a ladder, each in a game with both others, who write at random.
type busyClub struct {
	*clubtest.Judge
	t       *testing.T
	random  *rand.Rand
	letters map[store.Address][]letter.Letter
	mailbox []session.Mail
}

var (
	busyMembers = []store.Address{french, allies, stranger}
	busyNames   = []string{"Red Fox", "Grey Owl", "Old Hare", "Blue Jay"}
	// NAME is any of the names, and MOVE a first move of the reader's side.
	gameMails = []string{"MOVE", "MOVE", "MOVE\nvacation until 30 June", "MOVE\nname NAME", "MOVE\npreview", "MOVE\nconfirm on", "queue\nMOVE", "queue off",
		"resign", "offer draw", "confirm on", "confirm off", "status", "defend all auto 4 keep 5", "new key"}
	clubMails = []string{"name NAME", "vacation until 9 March", "vacation off", "confirm on", "confirm off",
		"challenge NAME", "challenge NAME", "challenge NAME", "report win against NAME in Alpha", "report loss against NAME in Alpha"}
	firstMoves = map[string][]string{"french": {"move Foy to E5", "move Quiot to C4"}, "allies": {"move Picton to E3", "pass"}}
)

func newBusyClub(t *testing.T, seed uint64) *busyClub {
	b := &busyClub{Judge: clubtest.New(t, "busy"), t: t, random: rand.New(rand.NewPCG(seed, 0)), letters: map[store.Address][]letter.Letter{}}
	err := b.Update(func(tx *session.Tx) error {
		return league.SetLadder(tx, league.LadderChange{Name: "Club", Kind: ladder.ByChallenge, Plays: league.Programme{Title: "Alpha"}})
	})
	_, membersErr := transfer.ImportMembers(b.Env, membersFile+"Old Hare,"+string(stranger)+",3\n", "", false)
	_, inviteErr := session.Write(b.Env, league.Invite)
	clubtest.Must(t, errors.Join(err, membersErr, inviteErr))
	text, _ := scenario.BuiltIn("skirmish")
	for n, address := range busyMembers {
		_, err := b.Start(text, []game.Entrant{{Side: "french", Address: address}, {Side: "allies", Address: busyMembers[(n+1)%len(busyMembers)]}})
		clubtest.Must(t, err)
	}
	b.file(b.Collect())
	return b
}

func (b *busyClub) file(letters []letter.Letter) {
	for _, l := range letters {
		b.letters[store.Address(l.To)] = append(b.letters[store.Address(l.To)], l)
	}
}

func anyOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// write has a member answer one of their letters, most often a recent one.
func (b *busyClub) write() {
	from := anyOf(b.random, busyMembers...)
	letters := b.letters[from]
	l := anyOf(b.random, letters[max(0, len(letters)-anyOf(b.random, 1, 2, 4, len(letters))):]...)
	subject, text := l.Tag, anyOf(b.random, clubMails...)
	if l.Game != nil {
		subject = l.Game.Tag
	}
	switch answers := b.random.IntN(4) > 0; {
	case answers && (l.Topic.Kind() == letter.KindConfirm || l.Topic == letter.LadderChallenge || l.Topic == letter.ConfirmResult):
		text = anyOf(b.random, "ok", "ok", "ok", "decline")
	case answers && l.View != nil:
		text = strings.Replace(anyOf(b.random, gameMails...), "MOVE", anyOf(b.random, firstMoves[string(l.View.For)]...), 1)
	}
	b.Now = b.Now.Add(anyOf(b.random, 0, time.Minute, 3*time.Hour))
	m := b.Mail(from, "Re: "+subject, strings.Replace(text, "NAME", anyOf(b.random, busyNames...), 1))
	m.Arrived, m.Copied = b.Now, l.Game != nil && b.random.IntN(12) == 0
	b.mailbox = append(b.mailbox, m)
	answer := b.Deliver(m)
	b.file(answer)
	if b.t.Logf("%s to %s: %q", from, subject, m.Reading.Set.Commands()); len(answer) > 0 {
		b.t.Log("  ", answer[0].Topic)
	}
}

func (b *busyClub) readAgain(restored *clubtest.Judge) *clubtest.Judge {
	for _, m := range b.mailbox {
		_, err := restored.Receive(m)
		clubtest.Must(b.t, err)
	}
	_, err := session.Write(restored.Env, restore.CaughtUp)
	clubtest.Must(b.t, err)
	return restored
}

// expectSameGames allows a game to stop short, if a mail for it has been set aside.
func (b *busyClub) expectSameGames(restored *clubtest.Judge, how string) {
	asides, err := store.Read(restored.DB, (*store.Tx).Asides)
	clubtest.Must(b.t, err)
	for id := first; int(id) <= len(busyMembers); id++ {
		was, is := b.recordsOf(b.Judge, id), b.recordsOf(restored, id)
		if len(is) > len(was) || !slices.Equal(is, was[:len(is)]) {
			b.t.Errorf("%s: something has been played in %s that was not before", how, id)
		} else if len(is) < len(was) && !slices.ContainsFunc(asides, func(a store.Aside) bool { return a.Game == id }) {
			b.t.Errorf("%s: %s has %d records of %d, and no mail is set aside", how, id, len(is), len(was))
		}
	}
}

func (b *busyClub) recordsOf(j *clubtest.Judge, id store.GameID) (records []string) {
	for n := range j.Game(id).Records {
		record, err := store.Read(j.DB, func(tx *store.Tx) ([]byte, error) { return tx.Record(id, n) })
		clubtest.Must(b.t, err)
		records = append(records, string(record))
	}
	return records
}

// standing is all about the members and their ladder that a restore must keep.
func (b *busyClub) standing(j *clubtest.Judge) (text string) {
	clubtest.Must(b.t, j.DB.View(func(tx *store.Tx) error {
		players, playersErr := tx.Players()
		c, err := ledger.Load(tx, 1)
		for _, p := range players {
			text += fmt.Sprintln(p.Name, p.Previews, p.Vacations, "has refused", c.Ladder.Members[ladder.Player(p.ID)].Refusals)
		}
		for _, m := range c.Ladder.Matches {
			text += fmt.Sprintln(m.Players, m.State, m.Outcome, m.Made, m.Ended)
		}
		text += fmt.Sprint(c.Ladder.Rungs)
		return errors.Join(playersErr, err)
	}))
	return text
}

func TestMailThatIsReadAgainDoesWhatItDidOrNothing(t *testing.T) {
	t.Parallel()
	for seed := range uint64(*restores) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			b := newBusyClub(t, seed)
			for range 8 {
				b.write()
			}
			backup := b.File()
			t.Log("the backup is made")
			for range 50 {
				b.write()
			}
			b.Now = b.Now.Add(5 * 24 * time.Hour)
			restored := b.readAgain(b.RestoreOver(backup, "over"))
			b.expectSameGames(restored, "over the database")
			if was, is := b.standing(b.Judge), b.standing(restored); is != was {
				t.Errorf("the club stood at\n%s\nand stands at\n%s", was, is)
			}
			b.expectSameGames(b.readAgain(b.Restore(backup, "lost")), "with the database lost")
		})
	}
}
