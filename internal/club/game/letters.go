package game

import (
	"cmp"
	"encoding/hex"
	"errors"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/record"
	"umpire/internal/club/archive"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// Letter starts one that holds nothing of the game but its name.
func (g *Game) Letter(topic letter.Topic) *letter.Letter {
	return &letter.Letter{Topic: topic, Game: &letter.Game{ID: g.ID.String(), Name: g.Rules.Scenario().Name, AtTable: g.IsTable(), Source: g.Rules.Scenario()}}
}

// LetterWithView starts one from the seat's view, and its latest news.
func (s Seat) LetterWithView(topic letter.Topic) (*letter.Letter, error) {
	return s.letterFrom(s.View(), topic)
}

// letterFrom is LetterWithView for a caller that has the view already.
func (s Seat) letterFrom(view adjudicator.View, topic letter.Topic) (l *letter.Letter, err error) {
	l = s.Game.Letter(topic)
	l.View, l.Game.Queue = &view, s.Queue
	if s.Game.Finished {
		l.Game.Secret, l.Game.Commitment = hex.EncodeToString(s.Game.Secret), s.Game.dice().Secret.Commitment()
	}
	if l.Events, err = s.news(); err != nil {
		return nil, err
	}
	if l.Appeared, err = s.appeared(view); err != nil {
		return nil, err
	}
	if others := s.Others(); len(others) == 1 {
		l.Game.Computer = others[0].Computer
	}
	return l, s.describe(l.Game)
}

// appeared compares the seat's view with the one that its news starts from, as no event says that a unit moved into sight.
func (s Seat) appeared(now adjudicator.View) (pieces []adjudicator.PieceID, err error) {
	if !now.Scenario.Fog || s.NewsFrom == 0 {
		return nil, nil
	}
	before, err := s.viewAfter(s.NewsFrom)
	if err != nil {
		return nil, err
	}
	was := map[adjudicator.PieceID]adjudicator.Status{}
	for _, p := range before.Pieces {
		was[p.ID] = p.Status
	}
	for _, p := range now.Pieces {
		cameIn := p.Status == adjudicator.OnMap && was[p.ID] != adjudicator.OnMap
		if glimpsed := p.Status == adjudicator.LastSeen && was[p.ID] == ""; p.Side != now.For && (cameIn || glimpsed) {
			pieces = append(pieces, p.ID)
		}
	}
	return pieces, nil
}

// describe adds the clock, what the others have asked for, and the opponent if there is just one.
func (s Seat) describe(g *letter.Game) error {
	tx, others := s.Game.tx, s.Others()
	g.Frozen, g.DrawOffered, g.TakebackAsked = !s.Game.Frozen.IsZero(), s.IsOfferedDraw(), s.TakebackAsker() != nil
	if !s.IsComputer() && len(others) == 1 && !others[0].IsComputer() {
		opponent, err := tx.Player(others[0].Player)
		if err != nil {
			return err
		}
		reader, err := tx.Player(s.Player)
		if err != nil {
			return err
		}
		g.Opponent, g.OpponentAway = opponent.Called(), backOn(tx, opponent, reader)
	}
	if g.AtTable {
		names, err := tx.Names(lists.Map(s.Game.Seats, func(seat store.Seat) store.PlayerID { return seat.Player })...)
		if g.Players = names; err != nil {
			return err
		}
	}
	return s.DescribeClock(g)
}

// IsOfferedDraw reports whether another seat's offer waits for this one's answer.
func (s Seat) IsOfferedDraw() bool {
	return !s.OffersDraw && slices.ContainsFunc(s.Others(), func(other Seat) bool { return other.OffersDraw })
}

// TakebackAsker is the other seat that wants one, or nil.
func (s Seat) TakebackAsker() *Seat {
	for _, other := range s.Others() {
		if other.WantsTakeback {
			return &other
		}
	}
	return nil
}

// Introduce adds what a player needs in their first letter of a game.
func (s Seat) Introduce(l *letter.Letter) {
	g, chance := l.Game, s.Game.dice()
	g.First, g.Commitment, l.Guide = true, chance.Secret.Commitment(), new(s.Game.Rules.Guide(*l.View))
	g.Salts, g.Salted = chance.Salts, strings.Join(chance.Salts, "") != ""
}

// ShowPreview makes a letter's position the one after a set.
func (s Seat) ShowPreview(l *letter.Letter, set orders.Set) {
	after, events := adjudicator.Preview(s.Game.Rules, *l.View, adjudicator.ForRules(set))
	l.Events, l.View = append([]adjudicator.Event{record.Heading(after)}, events...), &after
}

// ShowWaiting makes a letter one whose "ok" plays the held set.
func (s Seat) ShowWaiting(l *letter.Letter) {
	l.Game.Waiting = &letter.Waiting{Commands: s.Held.Commands, Alone: s.Held.Alone, IsDue: s.Held.IsDue}
	if rules, atTable := s.Game.Rules.(adjudicator.TableRules); atTable {
		set := s.HeldSet()
		l.Game.Waiting.Commands = set.Only(orders.Request, orders.Account).Commands()
		l.Game.Waiting.Events = rules.Rehearse(s.View(), adjudicator.ForRules(set))
	}
}

// Says puts the talk of the seat's set in another's letter.
func (s Seat) Says(l *letter.Letter, set orders.Set) {
	if l.Chat = session.ChatIn(set); len(s.Others()) > 1 {
		l.Speaker = s.Game.Rules.Scenario().SideName(s.SideID())
	}
}

// Tell writes some seats a letter with no position.
func Tell(topic letter.Topic, about letter.About, readers ...Seat) error {
	return Each(readers, func(s Seat) error {
		l := s.Game.Letter(topic)
		l.About = about
		if err := s.describe(l.Game); err != nil {
			return err
		}
		return s.Send(l)
	})
}

// SendView sends the seat's position. Add, if not nil, completes the letter.
func (s Seat) SendView(topic letter.Topic, add func(*letter.Letter)) error {
	l, err := s.LetterWithView(topic)
	if err != nil {
		return err
	}
	if add != nil {
		add(l)
	}
	return s.Send(l)
}

// Send posts a letter to the seat's player, with the key that answers it. An
// answer goes to the address that wrote, if that is one of the player's.
func (s Seat) Send(l *letter.Letter) error {
	if s.IsComputer() {
		return nil
	}
	player, err := s.Game.tx.Player(s.Player)
	if err != nil {
		return err
	}
	if err := s.attachExport(l); err != nil {
		return err
	}
	if err := s.addKeys(l, player); err != nil {
		return err
	}
	if err := AddTexts(s.Game.tx, s.Game.ID, l); err != nil {
		return err
	}
	thread := slices.Compact(append([]string{s.FirstLetter, s.LastLetter}, l.References...))
	l.References = slices.DeleteFunc(thread, func(id string) bool { return id == "" })
	row := store.Row{To: player.Reply(store.Address(l.To)), Game: s.Game.ID, IsJournal: l.IsJournal()}
	if kind := l.Topic.Kind(); (kind == letter.KindTurn || kind == letter.KindReminder) && s.Clock != nil {
		row.Asks = &store.Asking{Seat: s.Number, Step: s.Step}
	}
	if !s.Game.Finished || s.Game.IsTable() { // Talk at a table goes on after the end.
		row.Shows = &store.Asking{Seat: s.Number, Step: s.Step}
	}
	err = s.Game.tx.SendAs(l, row)
	s.FirstLetter, s.LastLetter = cmp.Or(s.FirstLetter, l.MessageID), l.MessageID
	return err
}

// addKeys gives a letter its tag and, if it shows the present position, a page's
// address. A letter that asks for an "ok" has a key of its own, and gets no address.
func (s Seat) addKeys(l *letter.Letter, reader store.Player) error {
	g, asks := s.Game, l.Topic.Kind() == letter.KindConfirm
	step, err := g.tx.Step(s.Ref(), s.Step)
	if err != nil {
		return err
	}
	switch links := g.tx.Settings.Links; {
	case l.View == nil || asks:
	case !g.Finished && links.Page != nil && g.Rules.Scenario().HasBoard():
		l.Game.Page = links.Page(reader.Language, s.pass(step))
	case g.Finished && !g.Private && links.Replay != nil:
		l.Game.Replay = links.Replay(reader.Language, g.ID)
	}
	if s.Held != nil && s.Held.IsMeant && isReminding(l.Topic) {
		s.ShowWaiting(l)
	}
	if asks || l.Game.Waiting != nil {
		step.Nonce = s.Held.Nonce
	}
	l.Game.Step, l.Game.Tag = s.Step, s.tagFor(step.Nonce)
	return nil
}

// isReminding is for the letters that name a set which has been waiting. Those that
// tell of the opponent's words or wishes don't, as an "ok" could be meant for those.
func isReminding(topic letter.Topic) bool {
	return slices.Contains([]letter.Topic{letter.Status, letter.Resent, letter.NoOrders, letter.Noted}, topic) || topic.Kind() == letter.KindReminder
}

// attachExport gives a result the whole of its game, as the letter is drawn from nothing else.
// One that is too long is left for the operator to export.
func (s Seat) attachExport(l *letter.Letter) error {
	if l.Topic != letter.Result && (l.Topic != letter.Resent || !s.Game.Finished) {
		return nil
	}
	f, err := archive.Of(s.Game.tx.Tx, s.Game.Game, archive.LetterBytes)
	if l.TooLong = errors.Is(err, archive.ErrTooLong); l.TooLong {
		return nil
	}
	l.Export = string(f.Bytes())
	return asFault(err)
}
