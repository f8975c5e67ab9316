package game

import (
	"bytes"
	"encoding/json"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/internal/text/phrase"
	"umpire/templates/letter"
)

type numberedRecord struct {
	record.Record
	index int
}

func (r numberedRecord) isStanding() bool {
	return len(r.Commands) > 0 && r.Act == nil &&
		!slices.ContainsFunc(r.Events, func(e adjudicator.Event) bool { return e.Type != adjudicator.StandingSet })
}

func (r numberedRecord) isDecision() bool { return len(r.Commands) > 0 && !r.isStanding() }

// addsOnlyChance is for a record that does no more than take up an earlier position with new dice.
func (r numberedRecord) addsOnlyChance() bool {
	return r.Act != nil && (r.Act.GoesBack() || r.Act.Kind == adjudicator.Restored)
}

// ancestry lists a record and those that its position was made from, oldest first.
func (g *Game) ancestry(last int) (line []numberedRecord, err error) {
	for index := last; index >= 0; index-- {
		r, err := g.Record(index)
		if err != nil {
			return nil, err
		}
		line = append(line, numberedRecord{r, index})
		if r.Act != nil && r.Act.GoesBack() {
			index = r.Act.Back + 1
		}
	}
	slices.Reverse(line)
	return line, nil
}

// liveLine lists the records that the game could go back to: those that lead to
// the present position, without any that were undone.
func (g *Game) liveLine() ([]numberedRecord, error) {
	line, err := g.ancestry(g.Records - 1)
	return slices.DeleteFunc(line, numberedRecord.addsOnlyChance), err
}

// TakebackPoint is the record before the seat's last orders, if those can be taken back.
func (s Seat) TakebackPoint() (int, error) {
	if s.Game.Finished {
		return 0, ErrOver
	}
	line, err := s.Game.liveLine()
	if err != nil {
		return 0, err
	}
	for n, r := range slices.Backward(line) {
		if n > 0 && adjudicator.Uncovers(r.Events) {
			return 0, phrase.Refuse("club:too-late-to-take-back")
		}
		if r.Side == s.SideID() && r.isDecision() {
			return line[n-1].index, nil
		}
	}
	return 0, phrase.Refuse("club:nothing-played")
}

// TakeBack undoes the last orders of the seat that asked, and writes to this one first.
func (s Seat) TakeBack(asker Seat, add Addition) error {
	back, err := asker.TakebackPoint()
	if err != nil {
		return err
	}
	return s.goBack(record.Change{Side: asker.SideID(), Act: &adjudicator.Act{Kind: adjudicator.TakenBack, Back: back}}, add)
}

// RollBack goes to the start of a turn, or of a side's part of it. With no turn it undoes the last orders.
func (g *Game) RollBack(turn int, side adjudicator.SideID) error {
	line, err := g.liveLine()
	if err != nil {
		return err
	}
	at := slices.IndexFunc(line, func(r numberedRecord) bool {
		return r.Views[0].Turn == turn && (side == "" || r.Views[0].Active == side)
	})
	for n, r := range line {
		if turn == 0 && r.isDecision() {
			at = n - 1
		}
	}
	if at < 0 || !slices.ContainsFunc(line[at+1:], numberedRecord.isDecision) {
		return phrase.Refuse("club:nothing-to-roll-back")
	}
	g.RestartClocks()
	return g.Seat(0).goBack(record.Change{Act: &adjudicator.Act{Kind: adjudicator.RolledBack, Back: line[at].index}}, nil)
}

// goBack makes an act that returns to an earlier position with new dice, and writes to this seat first.
func (s Seat) goBack(change record.Change, add Addition) error {
	g := s.Game
	line, err := g.liveLine()
	if err != nil {
		return err
	}
	state, err := g.replay(change.Act.Back)
	if err != nil {
		return err
	}
	g.state, change.Act.Salt = state, g.ChainHead()
	outcome, err := g.apply(change)
	if err != nil {
		return err
	}
	hadQueue := map[int]bool{}
	for _, seat := range g.AllSeats() {
		hadQueue[seat.Number] = seat.Queue != nil
		seat.clearPending()
		seat.Told, seat.TimeOuts = g.Records-1, 0
		if err := seat.raiseStep(); err != nil {
			return err
		}
	}
	if err := g.keepStanding(line, change.Act.Back); err != nil {
		return err
	}
	return s.handOver(outcome, func(reader Seat, l *letter.Letter) {
		if add.to(reader, l); hadQueue[reader.Number] {
			l.Notes = append(l.Notes, letter.Note{Topic: letter.QueueDropped})
		}
	})
}

// keepStanding gives again the standing orders that were sent by themselves after a record.
func (g *Game) keepStanding(line []numberedRecord, after int) error {
	for _, r := range line {
		if r.index <= after || !r.isStanding() {
			continue
		}
		if view := g.View(r.Side); view.IsInterrupted() || len(g.Rules.Check(view, g.read(r.Commands).Set)) > 0 {
			continue
		}
		if _, err := g.apply(r.Change); err != nil {
			return err
		}
	}
	return nil
}

// replay finds the position after a record by the rules, as only its views are stored.
func (g *Game) replay(index int) (adjudicator.State, error) {
	changed := phrase.Refuse("club:rules-have-changed")
	line, err := g.ancestry(index)
	if err != nil {
		return nil, err
	}
	chance := g.dice()
	chance.Fresh = "" // Each record is played with the dice that it met.
	state, _ := g.Rules.Start(chance)
	for _, r := range line[1:] {
		chance = r.Dice(chance)
		outcome, err := r.Apply(g.Rules, state, chance)
		if state = outcome.State; err != nil {
			return nil, changed
		}
	}
	// Views have been stored, so they are not beyond JSON.
	got, _ := json.Marshal(record.Views(g.Rules, state))
	want, _ := json.Marshal(line[len(line)-1].Views)
	if !bytes.Equal(got, want) {
		return nil, changed
	}
	return state, nil
}
