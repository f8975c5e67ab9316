package club

import (
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"umpire/store"
	"umpire/templates/letter"
)

// post freezes a letter into the outbox.
func (s *sitting) post(l *letter.Letter, to store.Address) error {
	return s.postAs(l, store.Row{To: to})
}

func (s *sitting) postAs(l *letter.Letter, row store.Row) error {
	if row.To == "" {
		return nil // The player has been forgotten, or never had an address.
	}
	frozen, err := s.freeze(l, row.To)
	if err != nil {
		return err
	}
	row.Topic, row.Posted, row.Lapses = string(l.Topic), s.now.UTC(), s.lapseOf(l)
	reader := s.classify(&row, l)
	if row.Payer != (store.Payer{}) {
		s.charged++
	}
	row.Stops = s.gamesStoppedBy(row, reader)
	if row.ID, err = s.tx.Post(row, frozen); err != nil {
		return err
	}
	owedSince := s.now
	if s.sender != nil && l.Answer != nil {
		owedSince = s.sender.mail.Arrived
	}
	return errors.Join(s.tx.PutPosting(l.MessageID, store.Posting{To: row.To, At: row.Posted, Row: row.ID}), s.beginWait(row, reader.ID, owedSince))
}

// lapseOf is when the request, offer or vacation that a letter tells of is over, or the zero time if it has none.
func (s *sitting) lapseOf(l *letter.Letter) time.Time {
	if k, tagged := findKey(requestTag, l.Tag); tagged {
		request, _, _ := s.tx.Request(string(k)) // Without it, the letter merely waits as others do.
		return request.Expires
	}
	if l.Topic == letter.Challenge || l.Topic == letter.OpponentAway {
		return l.About.When.UTC()
	}
	return time.Time{}
}

func (s *sitting) freeze(l *letter.Letter, to store.Address) ([]byte, error) {
	l.To, l.Date = string(to), s.now.In(s.settings.Zone)
	l.MessageID = hex.EncodeToString(s.random(12)) + "@" + s.settings.Domain
	return l.Freeze()
}

// thaw reads the letter of a row, or of its copy.
func (s *sitting) thaw(id store.RowID) (letter.Letter, error) {
	frozen, err := s.tx.Letter(id)
	l, thawErr := letter.Thaw(frozen)
	return l, errors.Join(err, thawErr)
}

// postTo posts a letter that is of no seat. Unless it has a key of its own it
// gets the player's, so that a reply needs no "ok".
func (s *sitting) postTo(p store.Player, l *letter.Letter) (err error) {
	tag := &l.Tag
	if l.Game != nil {
		tag = &l.Game.Tag
	}
	if *tag == "" && p.ID != 0 && p.Address != "" {
		*tag, err = s.tagOfPlayer(p.ID)
	}
	return errors.Join(err, s.post(l, p.Reply(store.Address(l.To))))
}

// letter starts a letter that holds nothing of the game but its name.
func (c chair) letter(topic letter.Topic) *letter.Letter {
	return &letter.Letter{Topic: topic, Game: &letter.Game{ID: c.game.ID.String(), Name: c.rules.Scenario().Name, Step: c.Step}}
}

// letterWithView starts a letter from the seat's view, and its latest news.
func (c chair) letterWithView(topic letter.Topic) (*letter.Letter, error) {
	l, v := c.letter(topic), c.view()
	l.View, l.Game.Computer, l.Game.Queue = &v, c.opposite().Computer, c.Queue
	if c.game.Finished {
		l.Game.Secret, l.Game.Commitment = hex.EncodeToString(c.game.Secret), c.dice().Secret.Commitment()
	}
	var err error
	l.Events, err = c.news()
	return l, errors.Join(err, c.describeSeat(l))
}

// describeSeat adds the clock, the opponent, and what they have asked for.
func (c chair) describeSeat(l *letter.Letter) error {
	g, other := l.Game, c.opposite()
	g.Frozen, g.DrawOffered, g.TakebackAsked = !c.game.Frozen.IsZero(), other.OffersDraw, other.WantsTakeback
	if c.Computer != "" {
		return nil
	}
	if other.Computer == "" {
		opponent, err := c.tx.Player(other.Player)
		reader, readerErr := c.tx.Player(c.Player)
		if err = errors.Join(err, readerErr); err != nil {
			return err
		}
		g.Opponent, g.OpponentAway = opponent.Called(), c.backOn(opponent, reader)
	}
	return c.describeClock(g)
}

func (c chair) tagOf(step store.Step) string {
	return tag{c.game.ID, c.Step, c.keyFor(c.Step, step.Nonce)}.String()
}

// send posts a letter to the seat's player, with the key that answers it. An
// answer goes to the address that wrote, if that is one of the player's.
func (c chair) send(l *letter.Letter) error {
	if c.Computer != "" {
		return nil
	}
	player, err := c.tx.Player(c.Player)
	if err != nil {
		return err
	}
	step, err := c.tx.Step(c.ref(), c.Step)
	if err != nil {
		return err
	}
	if l.Topic == letter.Result || (l.Topic == letter.Resent && c.game.Finished) {
		if err := c.attachExport(l); err != nil {
			return err
		}
	}
	c.link(l, step)
	if c.Held != nil && c.Held.IsMeant && isReminding(l.Topic) {
		c.showWaiting(l)
	}
	if l.Topic.Kind() == letter.KindConfirm || l.Game.Waiting != nil {
		step.Nonce = c.Held.Nonce
	}
	l.Game.Tag = c.tagOf(step)
	thread := slices.Compact(append([]string{c.FirstLetter, c.LastLetter}, l.References...))
	l.References = slices.DeleteFunc(thread, func(id string) bool { return id == "" })
	row := store.Row{To: player.Reply(store.Address(l.To)), Game: c.game.ID}
	if kind := l.Topic.Kind(); (kind == letter.KindTurn || kind == letter.KindReminder) && c.Clock != nil {
		row.Asks = &store.Asking{Seat: c.number, Step: c.Step}
	}
	if !c.game.Finished {
		row.Shows = &store.Asking{Seat: c.number, Step: c.Step}
	}
	if err := c.postAs(l, row); err != nil {
		return err
	}
	if c.LastLetter = l.MessageID; c.FirstLetter == "" {
		c.FirstLetter = l.MessageID
	}
	return nil
}
