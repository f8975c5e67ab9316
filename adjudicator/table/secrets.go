package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// The limits on a roll's modifier (TB5), and on the secrets that one side may keep at once.
const mostPlus, mostKept = 9999, 500

// stepsPerRoll is the work of its event, which a rehearsal makes too.
const stepsPerRoll = 500

// label names a draw by its count among the game's rolls or shuffles, of which all sides are told.
func label(purpose string, count, die int) dice.Label {
	return dice.Label{Phase: string(Name), Purpose: purpose, Subject: strconv.Itoa(count), Occurrence: die}
}

// roll is TB5 and TB6.
func (g *game) roll(c command) phrase.Phrase {
	switch {
	case c.count < 1 || c.count > adjudicator.MostInRoll || c.faces < 2 || c.faces > adjudicator.MostFaces || c.times < 1 || max(c.plus, -c.plus) > mostPlus:
		return phrase.New("table:bad-dice", "dice", adjudicator.MostInRoll, "faces", adjudicator.MostFaces, "plus", mostPlus)
	case g.dice+c.times*c.count > mostDice:
		return phrase.New("table:too-many-dice", "most", mostDice)
	}
	g.dice += c.times * c.count
	rolls := lo.Times(c.times, func(int) adjudicator.Event { return g.throw(c) })
	if !c.secret {
		g.log(rolls...)
		return ok
	}
	number, why := g.keep(secret{Rolls: rolls})
	for _, e := range rolls {
		e.Number, e.Manner = number, adjudicator.InSecret
		g.logApart(e, func(lesser *adjudicator.Event) { lesser.Throw = nil })
	}
	return why
}

func (g *game) throw(c command) adjudicator.Event {
	g.Rolls++
	g.budget.Spend(stepsPerRoll)
	e := g.event(adjudicator.Rolled, part{Faces: c.faces, Plus: c.plus, Text: c.text})
	if e.Count, e.Detail = c.count, strings.TrimSuffix(label("roll", g.Rolls, 0).String(), "0"); !g.isRehearsal {
		rolls := lo.Times(c.count, func(die int) int { return g.chance.Roll(label("roll", g.Rolls, die+1), c.faces) })
		e.Throw = &adjudicator.Throw{Rolls: rolls, Total: lo.Sum(rolls) + c.plus}
	}
	return e
}

// keep gives a secret the next number.
func (g *game) keep(k secret) (int, phrase.Phrase) {
	own := &g.Seats[g.own]
	if len(own.Kept) >= mostKept {
		return 0, phrase.New("table:too-many-secrets", "most", mostKept)
	}
	g.Secrets++
	k.Number = g.Secrets
	own.Kept = append(own.Kept, k)
	return k.Number, ok
}

func (s seat) indexOf(number int) int {
	return slices.IndexFunc(s.Kept, func(k secret) bool { return k.Number == number })
}

// seal is TB8 and TB9.
func (g *game) seal(c command) (why phrase.Phrase) {
	own, e := &g.Seats[g.own], g.event(adjudicator.Sealed, part{Text: c.text})
	switch {
	case c.together && own.Sealed != 0:
		e.Number, e.Manner, own.Kept[own.indexOf(own.Sealed)].Note = own.Sealed, adjudicator.Instead, c.text
	case c.together && c.text == "":
		g.Secrets++ // A time-out's is never refused.
		own.Kept, own.Sealed = append(own.Kept, secret{Number: g.Secrets}), g.Secrets
		e.Number, e.Manner = own.Sealed, adjudicator.Together
	default:
		if e.Number, why = g.keep(secret{Note: c.text}); c.together {
			own.Sealed, e.Manner = e.Number, adjudicator.Together
		}
	}
	g.logApart(e, func(lesser *adjudicator.Event) { lesser.Text = "" })
	g.openSeals()
	return why
}

// openSeals reveals those that were lodged together, if all are in.
func (g *game) openSeals() {
	if slices.ContainsFunc(g.playing(), func(n int) bool { return g.Seats[n].Sealed == 0 }) {
		return
	}
	for n := range g.Seats {
		if number := g.Seats[n].Sealed; number != 0 {
			g.open(n, number, adjudicator.Together)
			g.Seats[n].Sealed = 0
		}
	}
}

func (g *game) reveal(c command) phrase.Phrase {
	switch own := g.Seats[g.own]; {
	case own.indexOf(c.number) < 0:
		return phrase.New("table:not-your-secret", "number", c.number, "own", adjudicator.NumbersOf(lists.Map(own.Kept, func(k secret) int { return k.Number })))
	case own.Sealed == c.number:
		return phrase.New("table:seal-waits", "number", c.number)
	}
	g.open(g.own, c.number, "")
	return ok
}

// open shows a seat's secret to all.
func (g *game) open(seat, number int, manner adjudicator.Manner) {
	owner := &g.Seats[seat]
	at := owner.indexOf(number)
	k := owner.Kept[at]
	owner.Kept = slices.Delete(owner.Kept, at, at+1)
	for _, e := range k.Rolls {
		e.Turn, e.TablePart = g.Turn, new(*e.TablePart)
		e.Manner = adjudicator.Revealing
		g.log(e)
	}
	if k.Rolls == nil {
		e := g.event(adjudicator.Revealed, part{Number: number, Text: k.Note, Manner: manner})
		e.Side = g.scenario.SideAt(seat)
		g.log(e)
	}
}

// whisper is TB8. The other sides get no copy at all.
func (g *game) whisper(o orders.Whisper) phrase.Phrase {
	to := adjudicator.SideID(o.To)
	if _, why := g.other(to); !why.IsZero() {
		return why
	}
	e := g.event(adjudicator.Whispered, part{To: to, Text: o.Text, OffRecord: true}).Privately(g.side())
	e.SeenBy = append(e.SeenBy, to)
	g.log(e)
	return ok
}
