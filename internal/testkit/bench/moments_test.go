package bench

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/bot"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/daemon"
	"umpire/mailer"
	"umpire/store"
	"umpire/templates/letter"
)

const judge = "judge@club.example"

var largest = []string{"waterloo-1815", "golan-1973"}

// A moment is a game that waits for a turn, with the orders that greedy gives
// there and the two letters that they lead to.
type moment struct {
	scenario string
	game     store.Game
	records  [][]byte
	steps    [2][]store.Step
	seat     int
	asking   letter.Letter
	orders   string
	answers  []letter.Letter
}

func addressOf(game store.GameID, seat int) store.Address {
	const players = 20_000
	return store.Address(fmt.Sprintf("p%d@players.example", (2*int(game)+seat)%players))
}

// playThrough plays a game, and returns each moment at which play changed hands and went on.
func playThrough(b *testing.B, j *clubtest.Judge, name string) (moments []moment) {
	text, _ := scenario.BuiltIn(name)
	rules, err := scenario.Load(text)
	clubtest.Must(b, err)
	sides, players := rules.Scenario().Sides, []store.Address{"one@players.example", "two@players.example"}
	id, err := j.Start(text, []game.Entrant{{Side: string(sides[0].ID), Address: players[0]}, {Side: string(sides[1].ID), Address: players[1]}})
	clubtest.Must(b, err)
	for j.Collect(); !j.Game(id).Finished; {
		m := moment{scenario: text, game: j.Game(id)}
		if m.game.Seats[0].Due.IsZero() {
			m.seat = 1
		}
		clubtest.Must(b, j.DB.View(m.readHistory))
		task, err := game.TaskAt(j.Env, store.SeatRef{Game: id, Seat: m.seat}, bot.Greedy)
		clubtest.Must(b, err)
		m.asking, m.orders = j.Latest[players[m.seat]], task.Think()
		if m.answers = j.Answer(m.asking, m.orders); len(m.answers) == 2 && !j.Game(id).Finished {
			moments = append(moments, m)
		}
	}
	return moments
}

func momentsOf(b *testing.B, name string) []moment {
	j := clubtest.New(b, name)
	j.Now = time.Now()
	return playThrough(b, j, name)
}

func (m *moment) readHistory(tx *store.Tx) (err error) {
	for index := range m.game.Records {
		record, readErr := tx.Record(m.game.ID, index)
		m.records, err = append(m.records, record), errors.Join(err, readErr)
	}
	for n, seat := range m.game.Seats {
		for number := range seat.Step + 1 {
			step, readErr := tx.Step(store.SeatRef{Game: m.game.ID, Seat: n}, number)
			m.steps[n], err = append(m.steps[n], step), errors.Join(err, readErr)
		}
	}
	return err
}

// plant stores a moment as a new game between other players.
func (m moment) plant(tx *store.Tx) error {
	g := m.game
	g.Seats, g.Records = append([]store.Seat{}, g.Seats...), 0
	var err error
	g.ID, err = tx.NewGame([]byte(m.scenario))
	for _, record := range m.records {
		err = errors.Join(err, tx.AppendRecord(&g, record))
	}
	for n := range g.Seats {
		p, registerErr := tx.Register(addressOf(g.ID, n))
		g.Seats[n].Player, err = p.ID, errors.Join(err, registerErr)
		for number, step := range m.steps[n] {
			err = errors.Join(err, tx.PutStep(store.SeatRef{Game: g.ID, Seat: n}, number, step))
		}
	}
	// A second apart, so that a sweep can be made to find one.
	return errors.Join(err, tx.PutGame(g), tx.SetTimer(store.Timer{Kind: store.GameTimer, ID: uint64(g.ID)}, m.reminderOf(g.ID)))
}

func (m moment) reminderOf(id store.GameID) time.Time {
	return m.game.Seats[m.seat].Due.Add(-23*time.Hour + time.Duration(id)*time.Second)
}

// plantMany gives game n the moment n, round and round.
func plantMany(b *testing.B, folder string, moments []moment, games int) {
	db, err := store.Open(folder, time.Second)
	clubtest.Must(b, err)
	for planted := 0; planted < games; {
		clubtest.Must(b, db.Update(func(tx *store.Tx) (err error) {
			for end := min(games, planted+500); planted < end; planted++ {
				err = errors.Join(err, moments[(planted+1)%len(moments)].plant(tx))
			}
			return err
		}))
	}
	clubtest.Must(b, db.Close())
}

func (m moment) tagOf(id store.GameID) string {
	return strings.Replace(m.asking.Game.Tag, m.game.ID.String(), id.String(), 1)
}

func compose(b *testing.B, l letter.Letter) []byte {
	frozen, err := l.Freeze()
	clubtest.Must(b, err)
	raw, err := daemon.Compose(frozen, judge)
	clubtest.Must(b, err)
	return raw
}

// replies answers each planted game, with its letter quoted as a mail program would.
func replies(b *testing.B, moments []moment, games int) (mails []mailer.Mail) {
	var asked []mailer.Mail
	for _, m := range moments {
		mail, err := mailer.Open(compose(b, m.asking))
		clubtest.Must(b, err)
		asked = append(asked, mail)
	}
	for id := store.GameID(1); int(id) <= games; id++ {
		m := moments[int(id)%len(moments)]
		reply := asked[int(id)%len(moments)].Reply(m.orders)
		reply.From, reply.Subject = mailer.Address(addressOf(id, m.seat)), "Re: Your turn "+m.tagOf(id)
		mails = append(mails, reply)
	}
	return mails
}
