package ahead

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/vet"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/letter"
)

// In a game of chits a seat may send a set ahead for each formation. They follow one another in
// its Queue. Each starts with "queue", and then an "activate" with the formations that it waits for.

// A queuedSet is one of them, with those two lines.
type queuedSet orders.Set

const queueHeading = 2 // lines

func newQueuedSet(waitsFor []adjudicator.FormationID, lines orders.Set) queuedSet {
	heading := orders.SetOf(orders.Queue{}, orders.Activate{Formations: lists.Map(waitsFor, orders.NameOf)})
	return queuedSet(append(heading, lines...))
}

func (one queuedSet) waitsFor(r vet.Roster) []adjudicator.FormationID {
	return r.Named(orders.Set(one[:queueHeading]))
}

func (q Queue) queuedSets() (sets []queuedSet) {
	for _, command := range *q.Commands {
		if command == (orders.Queue{}).String() {
			sets = append(sets, nil)
		}
		sets[len(sets)-1] = append(sets[len(sets)-1], q.read(command).Set...)
	}
	return sets
}

func commandsOf(sets []queuedSet) (commands []string) {
	for _, one := range sets {
		commands = append(commands, orders.Set(one).Commands()...)
	}
	return commands
}

// take removes the sets that wait for any of some formations.
func (q Queue) take(r vet.Roster, formations []adjudicator.FormationID) []queuedSet {
	taken, left := lo.FilterReject(q.queuedSets(), func(one queuedSet, _ int) bool { return lo.Some(one.waitsFor(r), formations) })
	*q.Commands = commandsOf(left)
	return taken
}

// addForChits keeps a set that has been vetted, in place of those for the same formations.
func (q Queue) addForChits(set orders.Set) letter.About {
	r := vet.RosterOf(q.View())
	waitsFor := r.WaitsFor(set)
	displaced := commandsOf(q.take(r, waitsFor))
	lines := without(set.Only(orders.OfPlay, orders.Modifier), is[orders.Queue])
	sets := []queuedSet{newQueuedSet(waitsFor, lines)}
	passes := len(without(lines.Only(orders.OfPlay), saysNothing)) == 0
	if passes { // Each passes, whenever it comes.
		lines = append(lines.Only(orders.Modifier), orders.SetOf(orders.Pass{})...)
		sets = lists.Map(waitsFor, func(id adjudicator.FormationID) queuedSet { return newQueuedSet([]adjudicator.FormationID{id}, lines) })
	}
	*q.Commands = append(*q.Commands, commandsOf(sets)...)
	areApart := !passes && len(lo.UniqBy(waitsFor, r.ChitOf)) > 1
	return letter.About{Says: phrase.New("club:queue-waits", "formations", waitsFor, "passes", passes, "apart", areApart), Lines: displaced}
}

func is[T orders.Order](order orders.Order) bool {
	_, found := order.(T)
	return found
}

// saysNothing is for the orders that add nothing to others, where the draw activates.
func saysNothing(order orders.Order) bool {
	return is[orders.Activate](order) || is[orders.Pass](order)
}

func without(set orders.Set, unwanted func(orders.Order) bool) orders.Set {
	return lists.Where(set, func(line orders.Line) bool { return !unwanted(line.Order) })
}

// joined makes one operation of some sets, with one "exploit". Their conditions come last. A set with
// no "exploit" leaves that phase to a later mail, so isWhole is false if another has orders for it.
func joined(sets []queuedSet) (set orders.Set, isWhole bool) {
	var movement, exploitation, conditions orders.Set
	exploiting := 0
	for _, one := range sets {
		play := without(orders.Set(one).Only(orders.OfPlay), saysNothing)
		if at := slices.IndexFunc(play, func(line orders.Line) bool { return is[orders.Exploit](line.Order) }); at >= 0 {
			play, exploitation, exploiting = play[:at], append(exploitation, play[at+1:]...), exploiting+1
		}
		movement, conditions = append(movement, play...), append(conditions, without(orders.Set(one).Only(orders.Modifier), is[orders.Queue])...)
	}
	if exploiting == len(sets) || len(exploitation) > 0 {
		movement = slices.Concat(movement, orders.SetOf(orders.Exploit{}), exploitation)
	} else if len(movement) == 0 {
		movement = orders.SetOf(orders.Pass{})
	}
	set = orders.SetOf(lists.Map(slices.Concat(movement, conditions), func(line orders.Line) orders.Order { return line.Order })...)
	return set, exploiting == len(sets) || len(exploitation) == 0
}

// takeForOperation removes the sets that wait for the operation which the seat is asked for. It gives
// nil if none does. They are refused unless they account for every formation that could act.
func (q Queue) takeForOperation() (orders.Set, *letter.Queued) {
	v := q.View()
	r := vet.RosterOf(v)
	sets := q.take(r, r.Activated())
	if len(sets) == 0 {
		return nil, nil
	}
	whole, isWhole := joined(sets)
	set, written := adjudicator.ForRules(whole), orders.Set(slices.Concat(sets...))
	fate := &letter.Queued{Commands: commandsOf(sets), Playable: set.Commands()}
	refuse := func(why phrase.Phrase) { fate.Refusals = append(fate.Refusals, adjudicator.Refusal{Message: why}) }
	if len(whole) > orders.MaxOrders {
		refuse(orders.TooManyOrders)
		return set, fate
	}
	fate.Refusals = q.vet(v, orders.Reading{Set: append(whole, orders.SetOf(orders.Queue{})...)})
	if left := lo.Without(r.Awaited(), slices.Concat(r.Ordered(written), r.Named(written))...); len(left) > 0 {
		refuse(phrase.New("club:queue-leaves-out", "formations", left))
	}
	if !isWhole {
		refuse(phrase.New("club:queue-exploits-in-part"))
	}
	return set, fate
}

// takeSatOut removes the sets for an operation that some events have passed with
// no mail, and those for a formation that is no more. It gives nil if there are none, or the game is over.
func (q Queue) takeSatOut(events []adjudicator.Event) *letter.Queued {
	v := q.View()
	if v.Result != nil {
		return nil
	}
	r := vet.RosterOf(v)
	lapsed := lo.FilterMap(v.Formations, func(f adjudicator.Formation, _ int) (adjudicator.FormationID, bool) {
		return f.ID, f.Side == v.For && r.IsGone(f.ID)
	})
	var drawn []adjudicator.ChitID
	for _, e := range events {
		if e.Type == adjudicator.ChitsDrawn {
			drawn = e.Chits
		} else if e.Type == adjudicator.SatOut && e.Side == v.For {
			for _, chit := range drawn {
				lapsed = append(lapsed, v.Scenario.ChitCalled(chit).Formations...)
			}
		}
	}
	sets := q.take(r, lapsed)
	if len(sets) == 0 {
		return nil
	}
	whole, _ := joined(sets)
	fate := &letter.Queued{Commands: commandsOf(sets), Playable: adjudicator.ForRules(whole).Commands()}
	for _, one := range sets {
		id := lo.Intersect(one.waitsFor(r), lapsed)[0]
		fate.Refusals = append(fate.Refusals, adjudicator.Refusal{Message: phrase.New("club:queue-sat-out", "formation", id, "gone", r.IsGone(id))})
	}
	return fate
}
