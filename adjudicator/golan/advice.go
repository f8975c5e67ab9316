package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// An adviser finds the reasons for a hint's orders.
type adviser struct {
	draft.Survey
	before, after *game
	// hadLine and hasLine are each side's supply, as far as the view shows.
	hadLine, hasLine [2]supplyTest
}

func (r *rules) Advise(v adjudicator.View, set orders.Set) (advice []draft.Advice) {
	s := draft.SurveyOf(r, v, set)
	a := &adviser{Survey: s, before: r.open(r.positionFrom(v), nil), after: r.open(r.positionFrom(s.After), nil)}
	for side := range seat(2) {
		a.hadLine[side], a.hasLine[side] = a.before.supplyOf(side), a.after.supplyOf(side)
	}
	for n, line := range set {
		why := a.why(line.Order)
		if _, activates := line.Order.(orders.Activate); activates && orders.Has[orders.If](set[n:min(n+2, len(set))]) {
			why = phrase.New("hint:readies")
		}
		if !why.IsZero() || orders.ClassOf(line.Order) != orders.Standing {
			advice = append(advice, draft.Advice{Line: line, Why: why})
		}
	}
	return advice
}

func (a *adviser) why(order orders.Order) phrase.Phrase {
	switch o := order.(type) {
	case orders.Switch:
		return a.whySwitch(o)
	case orders.Move:
		return a.whyMove(a.Piece(o.Piece))
	case orders.Travel:
		return a.whyMove(a.Piece(o.Piece))
	case orders.Withdraw:
		return a.whyMove(a.Piece(o.Piece))
	case orders.Attack:
		return a.whyBattle(o.At)
	case orders.Engage:
		return a.whyBattle(o.At)
	case orders.Strike:
		if f, found := a.Forecast(o.At, true); found {
			return phrase.New("hint:strikes", "percent", lo.SumBy(f.Chances, func(c adjudicator.Chance) int { return c.Percent * min(1, c.DefenderChecks) }))
		}
	case orders.Activate:
		return phrase.New("hint:spots")
	case orders.Resupply:
		return phrase.New("hint:no-ammunition")
	case orders.Airdrop:
		return lo.Ternary(a.after.drawsChits(), phrase.New("hint:airdrop-for-turn"), phrase.New("hint:airdrop"))
	case orders.Exploit:
		return phrase.New("hint:no-exploitation")
	case orders.If:
		return whyIf(o)
	case orders.Lead:
		return phrase.New("hint:leads-with")
	case orders.Pass:
		return phrase.New("hint:waits")
	}
	return phrase.Phrase{}
}

// whyIf is for the conditional orders that a Plan gives.
func whyIf(o orders.If) phrase.Phrase {
	switch o.Then.(type) {
	case orders.Strike:
		return phrase.New("hint:if-held", "at", o.Condition.At)
	case orders.Engage:
		if o.Condition.Unit == "" {
			return phrase.New("hint:probes", "at", o.Condition.At)
		}
		return phrase.New("hint:presses-on", "at", o.Condition.At)
	}
	return phrase.New("hint:if-won", "at", o.Condition.At)
}

// whySwitch says nothing of one that changes little. Those that matter are for
// guns that have ammunition, and an enemy in sight within a move of their range.
func (a *adviser) whySwitch(o orders.Switch) phrase.Phrase {
	if o.Setting == orders.Rest {
		return phrase.New("hint:wakes")
	}
	if o.Setting != orders.Support && (o.Setting != orders.Overwatch || !o.On) {
		return phrase.Phrase{}
	}
	_, gun := a.Piece(o.Unit)
	i := a.after.unitCalled(gun.ID)
	foe, isNear := a.Nearest(gun.At, func(p adjudicator.Piece) bool {
		return a.IsFoe(p) && a.Distance(gun.At, p.At) <= a.after.units[i].gunRange+a.after.units[a.after.unitCalled(p.ID)].points
	})
	switch state := a.after.Units[i]; {
	case !isNear || !state.Ammo || state.Morale != normal:
	case o.Setting == orders.Overwatch:
		return phrase.New("hint:overwatch", "piece", foe.ID)
	case o.On:
		return phrase.New("hint:supports")
	case !state.Supplied:
		return phrase.New("hint:last-shot")
	}
	return phrase.Phrase{}
}

func (a *adviser) whyBattle(at orders.Place) phrase.Phrase {
	f, found := a.Forecast(at, false)
	if !found {
		return phrase.Phrase{}
	}
	return phrase.New("hint:battle", "attack", f.Attack, "defence", f.Defence, "for", a.Objective(f.At),
		"wins", adjudicator.PercentWon(f.Chances), "worst", f.Support.Wins)
}

func (a *adviser) whyMove(was, now adjudicator.Piece) phrase.Phrase {
	i := a.after.unitCalled(now.ID)
	u := &a.after.units[i]
	if takes := a.Takes(now.ID); !takes.IsZero() {
		return takes
	}
	if target, term := a.Target(now.ID); target != "" {
		return phrase.New("hint:to-attack", "piece", target, "support", term.Support)
	}
	if !a.hadLine[u.side](i, a.before.at(i)) && a.hasLine[u.side](i, a.after.at(i)) {
		return phrase.New("hint:into-supply")
	}
	if foe := a.cutOff(i); foe != noUnit {
		return phrase.New("hint:cuts-supply", "piece", a.after.units[foe].id)
	}
	if a.before.inEnemyZone(i) && !a.after.inEnemyZone(i) {
		return phrase.New("hint:out-of-zone")
	}
	if u.isHQ() {
		return a.whyCommand(was, now)
	}
	if !was.Troops.Readiness.InCommand && now.Troops.Readiness.InCommand {
		return phrase.New("hint:into-command")
	}
	foe, comesInRange := a.Nearest(now.At, func(p adjudicator.Piece) bool {
		return a.IsFoe(p) && a.Distance(now.At, p.At) <= u.gunRange && a.Distance(was.At, p.At) > u.gunRange
	})
	if u.isArtillery() && comesInRange && !a.after.inEnemyZone(i) {
		return phrase.New("hint:into-range", "piece", foe.ID)
	}
	return a.Heading(was.At, now.At)
}

// cutOff is an enemy that loses its supply line by the set, and would keep it if a unit had stayed.
func (a *adviser) cutOff(i unitIndex) unitIndex {
	g, enemy := a.after, a.after.units[i].side.enemy()
	cut := slices.DeleteFunc(g.unitsOf(enemy), func(foe unitIndex) bool { return !a.hadLine[enemy](foe, g.at(foe)) || a.hasLine[enemy](foe, g.at(foe)) })
	if len(cut) == 0 {
		return noUnit
	}
	stayed := g.open(g.position.clone(), nil)
	stayed.put(i, a.before.at(i))
	wouldHave := stayed.supplyOf(enemy)
	return lo.FindOrElse(cut, noUnit, func(foe unitIndex) bool { return wouldHave(foe, g.at(foe)) })
}

func (a *adviser) whyCommand(was, hq adjudicator.Piece) phrase.Phrase {
	commanded := lo.CountBy(a.After.Pieces, func(p adjudicator.Piece) bool {
		return p.ID != hq.ID && p.Troops.Formation == hq.Troops.Formation && p.Status == adjudicator.OnMap && p.Troops.Readiness.InCommand
	})
	if commanded == 0 {
		return a.Heading(was.At, hq.At)
	}
	return phrase.New("hint:commands", "count", commanded)
}
