package golan

// commandWorth is for an HQ in a game of chits, where a unit beyond its radius goes without supply.
func (d *drafter) commandWorth(hq unitIndex) (worth float64) {
	for _, i := range d.armies[d.side].units {
		if i == hq || !d.isOnMap(i) || d.units[i].isHQ() || !d.serves(hq, i) {
			continue
		}
		// A higher HQ is needed only by those that have lost their own.
		if own := d.hqOf(d.units[i].formation); own != hq && own != noUnit {
			continue
		}
		const mostBeyond = 3
		beyond := d.board.distance(d.at(hq), d.at(i)) - d.units[hq].radius
		if !d.outlook.isSupplied(hq, d.at(hq)) {
			beyond = mostBeyond
		}
		share := float64(min(mostBeyond, max(0, beyond+1))) / mostBeyond
		worth -= d.commandShare * d.cutOffPenalty * share * d.levelWorth(&d.units[i])
	}
	return worth
}

// supplyRisk is 1 for a unit that would be out of supply where it stands, and less if its HQ can still follow it.
func (d *drafter) supplyRisk(i unitIndex) float64 {
	o, c, hq := d.outlook, d.at(i), d.hqOf(d.units[i].formation)
	switch {
	case o.isSupplied(i, c):
		return 0
	case !d.drawsChits() || hq == noUnit || hq == i || d.units[hq].isStatic || d.Units[hq].ThisPhase.BeganInZone || !o.isSupplied(hq, c):
		return 1
	}
	beyond := float64(d.board.distance(d.at(hq), c) - d.units[hq].radius)
	return min(1, d.followRisk*max(1, beyond))
}
