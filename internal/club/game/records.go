package game

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/internal/club/archive"
	"umpire/internal/club/session"
	"umpire/store"
)

// apply makes a change to the game, and records it.
func (g *Game) apply(change record.Change) (adjudicator.Outcome, error) {
	chance := change.Dice(g.dice())
	outcome, err := change.Apply(g.Rules, g.state, chance)
	if err != nil {
		return outcome, fmt.Errorf("%w: %s: %w", ErrFault, g.ID, err)
	}
	g.state, g.FreshSalt = outcome.State, chance.Fresh
	if g.IsTable() {
		return outcome, g.recordAtTable(change, outcome.Events)
	}
	return outcome, g.record(record.Record{Change: change, Events: outcome.Events})
}

// record stores a change that has been made, extends the chain, and keeps the archive up.
func (g *Game) record(r record.Record) error {
	r.Day, r.Revision, r.Views = g.day(), g.Rules.Revision(), record.Views(g.Rules, g.state)
	if r.Views[0].Result != nil && !g.Finished {
		g.Finished, g.Ended = true, g.tx.Now.UTC()
	}
	encoded, err := json.Marshal(r)
	if err != nil {
		return err
	}
	g.Head, g.written = g.dice().Secret.Extend(g.Head, encoded), &r
	if err := g.tx.AppendRecord(&g.Game, encoded); err != nil || !g.Finished {
		return err
	}
	return asFault(archive.Update(g.tx.Tx, g.Game, g.tx.Now))
}

// asFault keeps one game's broken chain from holding up the mail of all.
func asFault(err error) error {
	if errors.Is(err, archive.ErrBrokenChain) {
		return fmt.Errorf("%w: %w", ErrFault, err)
	}
	return err
}

// Record reads one, of which 0 is the set-up.
func (g *Game) Record(index int) (r record.Record, err error) {
	if g.written != nil && index == g.Records-1 {
		return *g.written, nil
	}
	encoded, err := g.tx.Record(g.ID, index)
	if err == nil {
		err = json.Unmarshal(encoded, &r)
	}
	if err != nil {
		return r, fmt.Errorf("record %d of game %s: %w", index, g.ID, err)
	}
	r.Upgrade()
	return r, nil
}

// EventsSince are those of the records from an index on, with all their secrets.
func (g *Game) EventsSince(first int) (events []adjudicator.Event, err error) {
	inserts, err := g.tx.Inserts(g.ID, first)
	if err != nil {
		return nil, err
	}
	byRecord := lo.GroupBy(inserts, func(i store.Insert) int { return i.Record })
	for index := first; index < g.Records; index++ {
		r, err := g.Record(index)
		if err != nil {
			return nil, err
		}
		whole, err := withInserts(r.Dated(), byRecord[index])
		if err != nil {
			return nil, err
		}
		events = append(events, whole...)
	}
	return events, nil
}

// news is what the seat may see of the records since its NewsFrom, under the
// heading of the turn in which they begin.
func (s Seat) news() ([]adjudicator.Event, error) {
	events, err := s.Game.EventsSince(s.NewsFrom)
	if events = s.InLog(events); err != nil || s.NewsFrom == 0 {
		return events, err
	}
	before, err := s.viewAfter(s.NewsFrom)
	if len(events) > 0 && events[0].Act != nil && events[0].Act.GoesBack() {
		before = s.View()
	}
	return append([]adjudicator.Event{record.Heading(before)}, events...), err
}

// viewAfter is what the seat saw when the game had so many records.
func (s Seat) viewAfter(records int) (adjudicator.View, error) {
	if records == s.Game.loadedRecords {
		return s.Game.Rules.View(s.Game.loaded, s.SideID()), nil
	}
	r, err := s.Game.Record(records - 1)
	if err != nil {
		return adjudicator.View{}, err
	}
	return r.Views[s.Number], nil
}

// InLog is what the seat may see of some events. It leaves out changes to standing orders, which letters list as they are.
func (s Seat) InLog(events []adjudicator.Event) []adjudicator.Event {
	return slices.DeleteFunc(adjudicator.Visible(events, s.SideID()), func(e adjudicator.Event) bool { return e.Type == adjudicator.StandingSet })
}

// ChainHead is as letters show it.
func (g *Game) ChainHead() string { return hex.EncodeToString(g.Head) }

// Check reads the whole database, and every game's position and chain. It
// returns how many games there are, and the faults of them all.
func Check(env *session.Env) (games int, err error) {
	if err := env.DB.Check(); err != nil {
		return 0, err
	}
	return session.Read(env, func(tx *session.Tx) (int, error) {
		var faults []error
		for g := range tx.Games() {
			faults = append(faults, checkChain(tx, g.ID))
		}
		return len(faults), errors.Join(faults...)
	})
}

func checkChain(tx *session.Tx, id store.GameID) error {
	g, err := Peek(tx, id)
	if err != nil {
		return err
	}
	if len(g.Secret) != session.SecretBytes {
		return fmt.Errorf("%w: %s has lost its secret", store.ErrDamaged, id)
	}
	var head []byte
	for index := range g.Records {
		encoded, err := tx.Record(id, index)
		if err != nil {
			return err
		}
		head = g.dice().Secret.Extend(head, encoded)
	}
	if !bytes.Equal(head, g.Head) {
		return fmt.Errorf("%w: the records of %s do not give its chain head", store.ErrDamaged, id)
	}
	return nil
}
