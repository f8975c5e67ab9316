package golan

import (
	"math"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// prospects are a battle's chances of being won, and of making a Breakthru.
type prospects struct{ win, breakthru float64 }

func (d *drafter) battleWorth(b *battle) (worth float64, p prospects) {
	d.budget.Spend(600 + len(d.Odds) + 3*len(d.Results) + len(d.armies[d.side.enemy()].units))
	f, prize := d.reckon(b), d.winBonus
	if n := d.objectiveAt(b.at); n >= 0 && b.pursue && d.Owners[n] != d.side && slices.ContainsFunc(b.attackers, d.canTake) {
		prize += d.stormedShare * float64(d.objectives[n].Points) / (1 + btoi(d.board.hexes[b.at].terrain == adjudicator.City))
	} else if b.pursue && slices.ContainsFunc(b.attackers, func(i unitIndex) bool { return d.objectiveAt(d.at(i)) >= 0 }) {
		prize -= 1 // The garrison would leave its post.
	} else if b.pursue {
		prize += d.pursuitWorth
	}
	if d.careful {
		prize += d.routWorth(b)
	}
	for _, c := range d.battleChances(d.battleModifiers(b, f.Attack, f.Defence+d.likelySupport(b)).sum()) {
		share := float64(c.Percent) / 100
		worth += share * (d.expectedLosses(b.defenders, c.DefenderChecks) - d.ownLossShare*d.expectedLosses(b.attackers, c.AttackerChecks) + prize*btoi(c.Wins) - d.winBonus/2*btoi(!c.Wins))
		p.win, p.breakthru = p.win+share*btoi(c.Wins), p.breakthru+share*btoi(c.Breakthru)
	}
	return worth - d.airPrice*btoi(b.air) - d.engineersPrice*btoi(b.engineers) + d.breakthruWorth*p.breakthru, p
}

// routWorth is what beaten defenders lose besides their checks: by standing fast, by being an HQ, or by falling back through zones.
func (d *drafter) routWorth(b *battle) (worth float64) {
	const facing = 3
	closed := -facing
	for _, c := range d.board.neighbours[b.at] {
		if c == grid.Nowhere || d.isCovered(c) {
			closed++
		}
	}
	for _, i := range b.defenders {
		levels := d.trapShare*float64(max(0, closed)) + d.fastShare*btoi(d.units[i].isStatic || d.units[i].isHQ())
		worth += levels * (d.expectedLoss(i, 3) - d.expectedLoss(i, 2))
	}
	return worth
}

// isCovered reports whether the side has troops in a hex or beside it.
func (d *drafter) isCovered(c grid.Cell) bool {
	isOwn := func(i unitIndex) bool { return d.units[i].side == d.side && d.Units[i].Morale.canFight() }
	return d.stacks.has(c, isOwn) || slices.ContainsFunc(d.board.neighbours[c][:], func(next grid.Cell) bool { return next != grid.Nowhere && d.stacks.has(next, isOwn) })
}

// likelySupport is the fire that a defence may be expected to find.
func (d *drafter) likelySupport(b *battle) int {
	fire := 0
	for _, i := range d.armies[d.side.enemy()].units {
		u := &d.units[i]
		if u.isArtillery() && d.isOnMap(i) && d.Units[i].Morale == normal && d.at(i) != b.at && d.board.distance(d.at(i), b.at) <= u.gunRange && d.sharesHQ(i, b.defenders) {
			fire += u.fire
		}
	}
	return int(math.Round(d.unseenSupport + d.gunShare*float64(fire)))
}

func (d *drafter) strikeWorth(s strike) (worth float64) {
	d.budget.Spend(300 + 3*len(d.StrikeResults))
	_, m := d.strikeEvent(setPieceStrike, s)
	for _, c := range d.strikeChances(m.sum()) {
		worth += float64(c.Percent) / 100 * d.expectedLosses(d.stacks.list(s.at), c.DefenderChecks)
	}
	return worth - d.airPrice/2*btoi(s.air)
}

// pursuitGoal is an enemy objective close behind a Set-Piece Battle, or Nowhere.
func (d *drafter) pursuitGoal(b *battle) grid.Cell {
	d.budget.Spend(2 * len(d.objectives))
	for n, o := range d.objectives {
		if distance := d.board.distance(b.at, o.At); b.kind == setPiece && d.Owners[n] != d.side && distance <= 2 && d.objectiveAt(b.at) < 0 {
			return o.At
		}
	}
	return grid.Nowhere
}

// readyToExploit is 1 when a Breakthru in a hex would open the way to an
// objective, and less when it would only allow more fighting.
func (d *drafter) readyToExploit(c grid.Cell) float64 {
	for n, o := range d.objectives {
		if d.Owners[n] != d.side && o.At != c && d.board.distance(c, o.At) <= 3 {
			return 1
		}
	}
	return 0.4
}

// engagementGain is what a unit adds to the best Meeting Engagement from its hex.
func (d *drafter) engagementGain(i unitIndex) (gain float64) {
	stack := d.stackOf(d.side, d.at(i))
	worth := func(c grid.Cell, units []unitIndex) float64 {
		b := d.battleOn(c, meeting, units)
		if b.pursue = true; len(b.attackers) == 0 {
			return 0
		}
		worth, _ := d.battleWorth(&b)
		return max(0, worth)
	}
	for _, c := range d.board.neighbours[d.at(i)] {
		if c != grid.Nowhere && d.holds(d.side.enemy(), c) && !slices.Contains(d.Fought, c) {
			gain = max(gain, worth(c, stack)-worth(c, slices.DeleteFunc(slices.Clone(stack), func(other unitIndex) bool { return other == i })))
		}
	}
	return gain
}
