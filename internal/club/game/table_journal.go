package game

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/record"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// IsTable reports whether the game has adjudicator.TableRules.
func (g *Game) IsTable() bool { return g.Rules.Scenario().IsTable }

// recordAtTable keeps what is off the record beside the chain, where it can be put back in its place.
func (g *Game) recordAtTable(change record.Change, events []adjudicator.Event) error {
	g.timeClaim(events)
	onRecord := slices.DeleteFunc(slices.Clone(events), adjudicator.Event.IsOffRecord)
	before := math.MaxInt32 // With no record of their own, they follow the last.
	if len(onRecord) > 0 {
		set := slices.DeleteFunc(g.read(change.Commands).Set, func(line orders.Line) bool { return orders.Has[orders.Whisper](orders.Set{line}) })
		change.Commands, before = set.Commands(), 0
		if err := g.record(record.Record{Change: change, Events: onRecord}); err != nil {
			return err
		}
	}
	for _, e := range events {
		if !e.IsOffRecord() {
			before++
			continue
		}
		e.TablePart = new(*e.TablePart)
		e.Day = g.day()
		encoded, err := json.Marshal(e)
		if err == nil {
			err = g.tx.AddInsert(g.ID, store.Insert{Record: g.Records - 1, Before: before, Event: encoded})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// day is that of a table's record, and empty in any other game.
func (g *Game) day() string {
	if !g.IsTable() {
		return ""
	}
	return g.tx.AsOf().In(g.tx.Settings.Zone).Format(time.DateOnly)
}

// withInserts puts in their places the events that a record leaves out.
func withInserts(events []adjudicator.Event, inserts []store.Insert) ([]adjudicator.Event, error) {
	onRecord := len(events)
	for n, insert := range inserts {
		var e adjudicator.Event
		if err := json.Unmarshal(insert.Event, &e); err != nil {
			return nil, fmt.Errorf("%w: an event after record %d: %w", store.ErrDamaged, insert.Record, err)
		}
		events = slices.Insert(events, min(insert.Before, onRecord)+n, e)
	}
	return events, nil
}

// Whispers are the events of the seat's latest private talk.
func (s Seat) Whispers() ([]adjudicator.Event, error) {
	const most = 200
	inserts, err := s.Game.tx.Inserts(s.Game.ID, 0)
	if err != nil {
		return nil, err
	}
	events, err := withInserts(nil, inserts)
	events = lists.Where(s.InLog(events), func(e adjudicator.Event) bool { return e.Type == adjudicator.Whispered })
	return events[max(0, len(events)-most):], err
}

// Journal is all that the seat may see of a table. At the end that is all but the others' private talk (TB12).
func (s Seat) Journal() ([]adjudicator.Event, error) {
	events, err := s.Game.EventsSince(0)
	if !s.Game.Finished {
		return s.InLog(events), err
	}
	events = lists.Where(events, func(e adjudicator.Event) bool { return !e.IsOffRecord() || e.IsSeenBy(s.SideID()) })
	return adjudicator.Visible(events, adjudicator.Umpire), err
}

// submitAtTable is Submit for a table, where any mail may be news and none ends a step.
func submitAtTable(s Seat, sub Submission) (adjudicator.Outcome, error) {
	g, before := s.Game, s.View()
	outcome, err := g.apply(record.Change{Side: s.SideID(), Commands: sub.Set.Commands(), Act: sub.act})
	if err != nil {
		return outcome, err
	}
	if after := s.View(); sub.act == nil && s.IsAsked() && (after.Turn != before.Turn || after.AskOf(after.For).Kind != before.AskOf(before.For).Kind) {
		s.TimeOuts, g.Unfrozen = 0, false
	}
	if lo.EveryBy(outcome.Events, adjudicator.Event.IsOffRecord) {
		return outcome, s.tellOffRecord(outcome.Events, sub.Add)
	}
	return outcome, s.handOver(outcome, sub.Add)
}

// tellOffRecord writes only to those who may see the events. Nothing that the rest are ever sent shows that it has.
func (s Seat) tellOffRecord(events []adjudicator.Event, add Addition) error {
	return Each(append([]Seat{s}, s.Others()...), func(reader Seat) error {
		seen := record.Record{Day: s.Game.day(), Events: reader.InLog(events)}.Dated()
		if len(seen) == 0 {
			return nil
		}
		l, err := reader.LetterWithView(letter.News)
		if err != nil {
			return err
		}
		l.Events, l.Game.Secret, l.Game.Commitment = seen, "", ""
		return reader.sendNews(l, add)
	})
}

// announceAtTable is announce for a table. A seat that has resigned hears no more until the end.
func (s Seat) announceAtTable(anew bool, add Addition) error {
	g, view, at := s.Game, s.View(), s.Game.tx.Now
	if call := g.tx.Call; call != nil {
		at = call.Mail.Arrived
	}
	started, err := s.setClock(view, at)
	if err != nil {
		return err
	}
	topic := letter.News
	if g.Finished {
		topic = letter.Result
	} else if started || anew && s.IsAsked() {
		topic = letter.Turn
	}
	l, err := s.letterFrom(view, topic)
	if err != nil {
		return err
	}
	hasJustLeft := slices.ContainsFunc(l.Events, func(e adjudicator.Event) bool { return e.Type == adjudicator.Left && e.Side == view.For })
	if s.IsOut() && !hasJustLeft && !anew {
		return nil
	}
	l.Game.Head = g.ChainHead()
	return s.sendNews(l, add)
}

// sendNews encloses the files that the others have attached to a letter's events.
func (s Seat) sendNews(l *letter.Letter, add Addition) (err error) {
	if l.Enclosed, err = s.Game.FilesOf(lists.Where(l.Events, func(e adjudicator.Event) bool { return e.Side != s.SideID() })); err != nil {
		return err
	}
	if add.to(s, l); l.Topic == letter.Result {
		if l.Events, err = s.Journal(); err != nil {
			return err
		}
	}
	return s.Send(l)
}
