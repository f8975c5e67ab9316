package golan

import "umpire/adjudicator"

// mayUseCapability is GH20, for a unit that its HQ is to help. The HQ's own
// morale and supply don't matter (GA21), nor does its place in Exploitation.
func (o *operation) mayUseCapability(i unitIndex) bool {
	f := o.units[i].formation
	switch who := o.formation(f); {
	case !o.isOnMap(i):
		return o.fault(o.unit(i), "GA2", "has been eliminated", leaveOut)
	case !o.phaseIsOpen(who):
		return false
	case o.hqOf(f) == noUnit:
		return o.fault(who, "GH4", "has no HQ on the map", "Only an HQ can give that help")
	case o.Formations[f].Disrupted:
		return o.fault(who, "GA22", "has a disrupted HQ", "It can give no help until this operation ends")
	case o.Formations[f].Capability == 0:
		return o.fault(who, "GH20", "has used its HQ's capability for this turn", "Choose between resupply, airdrop and engineers")
	case !o.inCommand(i):
		return o.fault(o.unit(i), "GH20", "is out of command", "Move its HQ nearer on an earlier line")
	}
	return o.mayActivate(f)
}

func (o *operation) useCapability(i unitIndex, state adjudicator.Cause) {
	o.activate(o.units[i].formation)
	o.formationOf(i).Capability--
	o.logOwn(i, adjudicator.Event{Type: adjudicator.StateChanged, Rule: "GH20", Cause: state})
}

type resupply unitIndex

func (r resupply) carryOut(o *operation) {
	switch i := unitIndex(r); {
	case !o.units[i].isArtillery():
		o.fault(o.unit(i), "GH20", "is not artillery", `Only artillery has ammunition; "airdrop" puts a unit in supply`)
	case o.Units[i].Ammo && !o.doubts.hasFired(i):
		o.fault(o.unit(i), "GH20", "has its ammunition", leaveOut)
	case o.mayUseCapability(i):
		// Guns that may not have run out may leave the capability unused.
		mayBeNeedless := o.Units[i].Ammo
		o.Units[i].Ammo = true
		if o.useCapability(i, "is resupplied with ammunition"); mayBeNeedless {
			o.formationOf(i).Capability++
		}
	}
}

type airdrop unitIndex

const airdropped adjudicator.Cause = "is supplied by airdrop until the next R&R"

func (a airdrop) carryOut(o *operation) {
	if i := unitIndex(a); o.Units[i].Supplied {
		o.fault(o.unit(i), "GH20", "is in supply", leaveOut)
	} else if o.mayUseCapability(i) {
		o.Units[i].Supplied = true
		o.useCapability(i, airdropped)
	}
}
