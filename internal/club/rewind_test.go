package club_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/record"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/referee"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
)

// cardsOfFrench reads the first game's stored position, in which the deck is in order.
func cardsOfFrench(t *testing.T, j *clubtest.Judge) (hand, deck []int) {
	var position struct{ Sides []struct{ Hand, Deck []int } }
	clubtest.Must(t, json.Unmarshal(j.Game(first).Position, &position))
	return position.Sides[0].Hand, position.Sides[0].Deck
}

func rollBack(t *testing.T, j *clubtest.Judge, words string) {
	clubtest.Must(t, j.Update(func(tx *session.Tx) error { return referee.Rule(tx, orders.Read("rollback g1" + words).Set[0].Order) }))
	j.Collect()
}

func TestEachWayOfGoingBackShufflesTheUndrawnCards(t *testing.T) {
	for way, goBack := range map[string]func(fixture) *clubtest.Judge{
		"rollback": func(g fixture) *clubtest.Judge {
			g.Reply(french, "move Foy to E5")
			rollBack(g.t, g.Judge, "")
			return g.Judge
		},
		"takeback": func(g fixture) *clubtest.Judge {
			g.Reply(french, "move Foy to E5")
			g.Reply(french, "takeback")
			g.Reply(allies, "accept takeback")
			return g.Judge
		},
		"restore": func(g fixture) *clubtest.Judge {
			restored := g.Restore(g.File(), "restored")
			restored.EndHold()
			return restored
		},
	} {
		t.Run(way, func(t *testing.T) {
			g := start(t)
			hand, deck := cardsOfFrench(t, g.Judge)
			newHand, newDeck := cardsOfFrench(t, goBack(g))
			sameCards := slices.Equal(slices.Sorted(slices.Values(deck)), slices.Sorted(slices.Values(newDeck)))
			if !slices.Equal(hand, newHand) || !sameCards || slices.Equal(deck, newDeck) {
				t.Errorf("the hand %v and the deck %v became %v and %v", hand, deck, newHand, newDeck)
			}
		})
	}
}

// rollsOfLastRecord are in the order that they were made.
func rollsOfLastRecord(t *testing.T, j *clubtest.Judge) (rolls []adjudicator.Die) {
	last := j.Game(first).Records - 1
	data, err := store.Read(j.DB, func(tx *store.Tx) ([]byte, error) { return tx.Record(first, last) })
	clubtest.Must(t, err)
	var r record.Record
	clubtest.Must(t, json.Unmarshal(data, &r))
	for _, e := range r.Events {
		if rolls = append(rolls, e.Dice...); e.Throw != nil {
			rolls = append(rolls, e.Die)
		}
	}
	return rolls
}

func TestTheSameOrdersMeetNewDiceEachTimeAGameGoesBack(t *testing.T) {
	j := clubtest.New(t, "new dice")
	archivetest.Start(t, j, archivetest.Ford, allies, french)
	backup := j.File()
	task, err := game.TaskAt(j.Env, store.SeatRef{Game: first, Seat: 1}, bot.Greedy)
	clubtest.Must(t, err)
	attack, seen := task.Think(), map[string]string{}
	playAttack := func(when string, j *clubtest.Judge) {
		j.Reply(french, attack)
		rolls := rollsOfLastRecord(t, j)
		if before, met := seen[fmt.Sprint(rolls)]; met || len(rolls) == 0 {
			t.Errorf("%s, the orders met the dice that they met %s: %v", when, before, rolls)
		}
		seen[fmt.Sprint(rolls)] = when
	}
	opening := j.Latest[french]
	playAttack("at first", j)
	original := rollsOfLastRecord(t, j)
	for _, when := range []string{"after one rollback", "after another"} {
		rollBack(t, j, " to turn 1")
		playAttack(when, j)
	}
	for _, when := range []string{"after one restore", "after another of the same backup"} {
		restored := j.Restore(backup, when)
		restored.EndHold()
		playAttack(when, restored)
	}

	replaying := j.Restore(backup, "replaying")
	if replaying.Answer(opening, attack); !slices.Equal(rollsOfLastRecord(t, replaying), original) {
		t.Error("a mail that was read again did not meet the dice that it met")
	}
	held := j.Restore(backup, "held")
	held.Now, held.Latest[french] = held.Now.Add(time.Hour), opening
	playAttack("in a mail written during the hold", held)
}
