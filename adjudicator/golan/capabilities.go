package golan

import (
	"umpire/adjudicator"
)

// mayUseCapability is GH20, for a unit that its HQ is to help. The HQ's own
// morale and supply don't matter (GA21), nor does its place in Exploitation.
func (o *operation) mayUseCapability(i unitIndex) bool {
	f := o.units[i].formation
	switch who := o.formation(f); {
	case !o.isOnMap(i):
		return o.fault(o.unit(i), "GA2", "eliminated", "golan:leave-out")
	case !o.phaseIsOpen(who), o.drawsChits() && !o.mayActivate(f):
		return false
	case o.hqOf(f) == noUnit:
		return o.fault(who, "GH4", "no-hq", "golan:needs-hq")
	case o.Formations[f].Disrupted && o.drawsChits():
		return o.fault(who, "GA22", "hq-disrupted", "chits:wait-for-hq")
	case o.Formations[f].Disrupted:
		return o.fault(who, "GA22", "hq-disrupted", "golan:wait-for-hq")
	case o.Formations[f].Capability == 0:
		return o.fault(who, "GH20", "no-capability", "golan:choose-one-help")
	case o.hasHelped(f):
		return o.fault(who, "GP4", "has-helped", "golan:choose-one-help")
	case !o.inCommand(i):
		return o.fault(o.unit(i), "GH20", "no-command", "golan:bring-hq")
	}
	return o.mayActivate(f)
}

func (o *operation) useCapability(i unitIndex, state adjudicator.Cause) {
	o.activate(o.units[i].formation)
	o.spendCapability(i)
	o.logOwn(i, adjudicator.Event{Type: adjudicator.StateChanged, Rule: "GH20", Cause: state})
}

// spendCapability is for the HQ that has helped a unit.
func (g *game) spendCapability(helped unitIndex) {
	hq := &g.Units[g.formations[g.units[helped].formation].hq]
	g.used.Add("GA21", hq.Morale > normal || !hq.Supplied)
	g.formationOf(helped).Capability--
	hq.ThisPhase.Helped = g.drawsChits()
}

// hasHelped is GP4, for a formation that has an HQ.
func (g *game) hasHelped(f formationIndex) bool { return g.Units[g.formations[f].hq].ThisPhase.Helped }

type resupply unitIndex

func (r resupply) carryOut(o *operation) {
	switch i := unitIndex(r); {
	case !o.units[i].isArtillery():
		o.fault(o.unit(i), "GH20", "not-artillery", "golan:use-airdrop")
	case o.Units[i].Ammo && !o.doubts.hasFired(i):
		o.fault(o.unit(i), "GH20", "has-ammo", "golan:leave-out")
	case o.mayUseCapability(i):
		// Guns that may not have run out may leave the capability unused.
		mayBeNeedless := o.Units[i].Ammo
		o.Units[i].Ammo = true
		if o.useCapability(i, "resupplied"); mayBeNeedless {
			o.formationOf(i).Capability++
			o.Units[o.hqOf(o.units[i].formation)].ThisPhase.Helped = false
		}
	}
}

type airdrop unitIndex

func (a airdrop) carryOut(o *operation) {
	if i := unitIndex(a); o.Units[i].Supplied {
		o.fault(o.unit(i), "GH20", "in-supply", "golan:leave-out")
	} else if o.mayUseCapability(i) {
		o.Units[i].Supplied = true
		o.useCapability(i, "airdropped")
	}
}
