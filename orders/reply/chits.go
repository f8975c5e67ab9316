package reply

import (
	"slices"

	"github.com/samber/lo"

	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/orders/dialect"
)

// A holding is a formation that a line has told to keep still.
type holding struct {
	formation orders.Name
	number    int
	text      string
}

// settleChits decides what only a whole mail can show, in a game of chits.
func (d *draft) settleChits() {
	d.refuseShortRests()
	d.doubtStanding()
	if orders.Has[orders.Queue](d.set) {
		d.holdAhead()
	} else {
		d.holdNow()
	}
	d.doubtBareActivation()
}

// refuseShortRests is for "rest 188th on this turn", whose last words would be taken for courtesy, and for a remark in brackets, which may say as much.
func (d *draft) refuseShortRests() {
	d.set = slices.DeleteFunc(d.set, func(line orders.Line) bool {
		o, isSwitch := line.Order.(orders.Switch)
		if !isSwitch || o.Setting != orders.Rest || !o.On {
			return false
		}
		isBeside := func(t talk) bool {
			apart := max(t.number-line.Number, line.Number-t.number)
			return t.said.Lexicon != nil && (apart == 0 && t.said.LimitsTime() || apart == 1 && t.said.OnlyLimitsTime())
		}
		if said := d.words.Read(line.Text); !said.LimitsTime() && !said.HasRemark() && !slices.ContainsFunc(d.talk, isBeside) {
			return false
		}
		d.problems = append(d.problems, orders.Problem{Line: line.Number, Text: line.Text, Message: phrase.New(dialect.RestForHowLong, "name", o.Unit)})
		return true
	})
}

// doubtStanding asks about a "lead" or a "rest" that undoes one above it, and about a
// "rest all off" that would leave some formation resting by an order of its own.
func (d *draft) doubtStanding() {
	given := map[string]orders.Order{}
	var wakesAll *orders.Line
	for _, line := range d.set {
		order := line.Order
		switch o := order.(type) {
		case orders.Lead:
			order = orders.Lead{Formation: d.words.FormationCalled(o.Formation)}
		case orders.Switch:
			if o.Setting != orders.Rest {
				continue
			}
			o.Unit = d.words.FormationCalled(o.Unit)
			if order = o; o.Unit == orders.All && !o.On {
				wakesAll = &line
			}
		default:
			continue
		}
		if above, has := given[orders.Subject(order)]; has && above != order {
			d.doubt(line.Number, line.Text, phrase.New("reply:undoes-above", "order", above))
		}
		given[orders.Subject(order)] = order
	}
	var wakings []orders.Order
	var resting []orders.Name
	for _, formation := range d.Game.Draw.Rested {
		if waking := (orders.Switch{Setting: orders.Rest, Unit: formation}); !lo.HasKey(given, orders.Subject(waking)) {
			wakings, resting = append(wakings, waking), append(resting, formation)
		}
	}
	if wakesAll != nil && wakings != nil {
		d.doubtWith(*wakesAll, phrase.New("reply:rests-on", "formations", resting), wakings...)
	}
}

// doubtWith is for a line that was read, and may need some orders after it. The reply to it is a whole new set.
func (d *draft) doubtWith(line orders.Line, reason phrase.Phrase, likely ...orders.Order) {
	problem := orders.Problem{Line: line.Number, Text: line.Text, Message: reason, Rewrite: orders.Rewrite{Orders: likely}}
	d.doubts = append(d.doubts, orders.Doubt{Problem: problem, Weight: orders.Hesitant})
}

// holdAhead spells out that a queued set has nothing for a formation to do.
func (d *draft) holdAhead() {
	passes := len(d.holding) > 0 && len(d.set.Only(orders.OfPlay)) == 0
	for _, h := range d.holding {
		d.insert(h, orders.Activate{Formations: []orders.Name{h.formation}})
	}
	if passes {
		d.insert(d.holding[len(d.holding)-1], orders.Pass{})
	}
}

// holdNow passes an operation all of whose formations keep still. Of any other, "holds" may be meant for its next.
func (d *draft) holdNow() {
	draw := d.Game.Draw
	var held []orders.Name
	for _, h := range d.holding {
		if held = append(held, h.formation); !slices.Contains(draw.Activated, h.formation) {
			d.doubt(h.number, h.text, phrase.New("reply:holds-when", "name", h.formation))
			d.idle = nil
		}
	}
	if len(held) > 0 && lo.Every(held, draw.Awaited) && lo.Every(draw.Activated, held) && len(d.set.Only(orders.OfPlay)) == 0 {
		d.insert(d.holding[len(d.holding)-1], orders.Pass{})
	}
}

// insert keeps the set in the order of its lines.
func (d *draft) insert(h holding, order orders.Order) {
	at := lo.CountBy(d.set, func(line orders.Line) bool { return line.Number <= h.number })
	d.set = slices.Insert(d.set, at, orders.Line{Number: h.number, Text: h.text, Order: order})
}

// doubtBareActivation keeps a player who takes "activate" for a first step from losing the operation by it.
func (d *draft) doubtBareActivation() {
	play := d.set.Only(orders.OfPlay)
	mayBePlayed := func(line orders.Line) bool {
		o, isActivate := line.Order.(orders.Activate)
		return isActivate && (orders.Has[orders.Queue](d.set) || slices.ContainsFunc(o.Formations, func(name orders.Name) bool {
			return slices.Contains(d.Game.Draw.Activated, d.words.FormationCalled(name))
		}))
	}
	if len(play) > 0 && len(d.problems)+len(d.doubts) == 0 && lo.EveryBy(play, mayBePlayed) && !orders.Has[orders.Pause](d.set) {
		d.doubtWith(play[len(play)-1], phrase.New("reply:only-activates"), orders.Pass{})
	}
}
