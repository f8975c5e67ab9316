package daemon_test

import (
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.etcd.io/bbolt"

	"umpire/internal/club/clubtest"
	"umpire/internal/daemon/admin"
	"umpire/store"
)

// beginGame backs up a game in which it is one's turn, after some more lines. The first letters are labelled "turn" and "begun".
func (m *mishap) beginGame(lines ...string) {
	m.do("start skirmish one two")
	m.keep("one", "turn")
	m.keep("two", "begun")
	m.do(lines...)
	m.restore, m.told = m.backUp(), map[string]string{}
}

var moveInLog = regexp.MustCompile(`(\w+) moved from`)

// expectMoved checks whose moves the second player has been told of.
func (m *mishap) expectMoved(want string) {
	m.t.Helper()
	var units []string
	for _, match := range moveInLog.FindAllStringSubmatch(m.told["two"], -1) {
		units = append(units, match[1])
	}
	slices.Sort(units)
	if got := strings.Join(slices.Compact(units), " "); got != want {
		m.t.Errorf("the units that moved are %q, want %q", got, want)
	}
}

func TestOrdersThatAreReadAgainDoWhatTheyDid(t *testing.T) {
	t.Parallel()
	const previews = "one replies: confirm on"
	for name, c := range map[string]struct{ before, after []string }{
		"refused for a vacation line": {nil, []string{"one replies: vacation until 30 June / move Quiot to C4", "one replies: move Foy to E5", "one replies: alone"}},
		"refused for a vacation that would fit by now": {nil, []string{"one replies: vacation until 1 April / move Quiot to C4",
			"one replies: move Foy to E5", "one replies: alone", "wait 72h"}},
		"cancelled, then confirm off": {[]string{previews}, []string{"one replies: move Quiot to C4", "one replies: cancel",
			"one replies to turn: confirm off", "one replies to turn: move Foy to E5"}},
		"previewed and confirmed": {[]string{previews}, []string{"one replies: move Quiot to C4", "one replies: move Foy to E5", "one replies: ok"}},
		"played, then confirm on": {nil, []string{"one replies: move Foy to E5", previews}},
		"stale after orders on a confirmation's key": {nil, []string{"one replies: resign", "one replies: move Foy to E5",
			"one replies to turn: move Quiot to C4"}},
	} {
		t.Run(name, func(t *testing.T) {
			eitherWay(t, func(m *mishap) {
				m.beginGame(c.before...)
				m.do(c.after...)
				m.expectMoved("Foy")
				m.goBack()
				m.expectMoved("Foy")
				if told := m.told["one"]; strings.Contains(told, "Confirm these orders") || strings.Contains(told, "Confirm that you resign") {
					m.t.Errorf("an ok that is no longer awaited is asked for:\n%s", told)
				}
			})
		})
	}
}

func TestOrdersThatWereNotPlayedAreNotPlayedByARestore(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ before, after []string }{
		"after a time-out": {nil, []string{"wait 480h", "one replies to turn: move Quiot to C4"}},
		// The letters of the second game are newer than the backup.
		"previewed by a command whose key is lost": {nil, []string{"start skirmish one three", "one replies: confirm on", "one replies to turn: move Quiot to C4"}},
		"on a key that a lost mail voided":         {nil, []string{"start skirmish one three", "one replies: new key", "one replies to turn: move Quiot to C4"}},
	} {
		t.Run(name, func(t *testing.T) {
			eitherWay(t, func(m *mishap) {
				m.beginGame(c.before...)
				m.do(c.after...)
				m.expectMoved("")
				m.goBack()
				m.expectMoved("")
				m.expectIn(m.told["one"], "please send them again")
			})
		})
	}
}

// replyOnLostKey gives a seat a key that the backup lacks, as the answer to a mail with a copy does, and uses it.
func (m *mishap) replyOnLostKey(who, text string) {
	m.update(func(tx *store.Tx) error {
		g, _, err := tx.Game(1)
		seat := slices.Index([]string{"one", "two"}, who)
		ref := store.SeatRef{Game: 1, Seat: seat}
		step, stepErr := tx.Step(ref, g.Seats[seat].Step)
		step.Nonce, step.Confirmations = []byte("newer than the backup"), [][]byte{step.Nonce}
		return errors.Join(err, stepErr, tx.PutStep(ref, g.Seats[seat].Step, step))
	})
	m.do(who+" writes: status", who+" replies: "+text)
}

func TestStaleOrdersDoNotTakeThePlaceOfLostOnes(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		m.beginGame()
		m.replyOnLostKey("one", "move Foy to E5")
		m.do("one replies to turn: move Quiot to C4")
		m.expectMoved("Foy")
		m.goBack()
		m.expectMoved("")
		m.expectIn(m.ask(admin.Game{ID: 1}), "waiting for french")
	})
}

func TestOrdersSentAheadAndTakenBackAreNotPlayedByARestore(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		m.beginGame("two replies: queue / move Picton to E3")
		m.replyOnLostKey("two", "queue off")
		m.do("one replies to turn: move Foy to E5")
		m.expectMoved("Foy")
		m.goBack()
		m.do("one replies: move Foy to E5")
		m.expectMoved("Foy")
	})
}

func TestOrdersAreNotPlayedAgainOnOtherDice(t *testing.T) {
	m := newMishap(t, false)
	m.beginGame()
	m.goBack()
	m.do("one replies to turn: move Foy to E5")
	m.expectMoved("Foy")
	m.goBack()
	m.expectMoved("")
	m.expectIn(m.ask(admin.Asides{}), one, "unmatched")
}

func TestAConfirmedResignationIsPlayedAgain(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		m.beginGame()
		m.do("one replies: resign", "one replies: ok")
		m.goBack()
		m.expectIn(m.ask(admin.Game{ID: 1}), "won by allies (resigned)")
	})
}

func TestAPlayerIsToldOfAVacationThatIsLostWithOrders(t *testing.T) {
	m := newMishap(t, true)
	m.beginGame()
	m.do("one replies: move Foy to E5", "two replies: pass / vacation until 10 March")
	m.goBack()
	m.expectIn(m.told["two"], "could not match", "vacation until 10 March")
}

// noteOnlyTimes makes the journal's entries what format 2 wrote.
func (m *mishap) noteOnlyTimes() {
	db, err := bbolt.Open(filepath.Join(m.config.Data, store.FileName), 0o600, nil)
	clubtest.Must(m.t, err)
	clubtest.Must(m.t, errors.Join(db.Update(func(tx *bbolt.Tx) error {
		var ids [][]byte
		journal := tx.Bucket([]byte("journal"))
		err := journal.ForEach(func(id, _ []byte) error {
			ids = append(ids, slices.Clone(id))
			return nil
		})
		for _, id := range ids {
			err = errors.Join(err, journal.Put(id, []byte("1803895200")))
		}
		return err
	}), db.Close()))
}

func TestOrdersWhoseFateWasNotNotedAreAskedForAgain(t *testing.T) {
	m := newMishap(t, false)
	m.beginGame()
	m.do("one replies: vacation until 30 June / move Quiot to C4", "one replies: move Foy to E5")
	m.noteOnlyTimes()
	m.goBack()
	m.expectMoved("")
	m.expectIn(m.told["one"], "please send them again")
}
