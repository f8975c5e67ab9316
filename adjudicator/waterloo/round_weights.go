package waterloo

// roundWeights turn a position into a guess in victory points, for the sequence of rounds.
// They are no part of the rules. Prices and lures are for units of usualStrength, and are scaled to the scenario's.
type roundWeights struct {
	lurePerStep   float64
	objectivePull float64 // the steps out of its way that a unit goes for each of an objective's points
	guardPull     float64 // the share of that for one of its own that is threatened
	aheadShare    float64 // of the lure, for a side that is ahead

	pricePerCard   float64
	pricePerMove   float64 // on a card
	pricePerBattle float64 // on a card, while the enemy may attack
	pricePerAction float64
	pricePerLag    float64 // for each card that the enemy holds beyond its own
	urgency        float64 // with which they fall, for a side that is behind and short of time
	stallShare     float64 // of a card's price, that a pass costs such a side

	takenShare   float64 // of an objective's points, for taking it,
	guardedShare float64 // for standing on one that is threatened,
	closingShare float64 // and for either in the last game turn

	perUnit       float64 // what a unit is worth besides its strength, as losses break an army
	weakenedShare float64 // of that worth, for weakening it,
	helplessShare float64 // for doing so when its side has no more rounds,
	wallShare     float64 // for a chateau's point,
	rallyShare    float64 // for restoring it,
	disorderShare float64 // for disordering it,
	steadyShare   float64 // and for ending its disorder
	strayShare    float64 // for each unit that it is sent wildly among
	healthWorth   float64 // of each point of an enemy commander's bonuses

	menaceLikelihood float64 // the enemy can't afford every attack that is open to it
	lullShare        float64 // of that, when it must wait for the next game turn
	menaceFade       float64 // for each point that it would cost to come
	chargeLikelihood float64
	secondAttacker   float64 // the share of a second enemy that may join in
	fearedCards      float64 // the margin that the enemy's cards may make up
	fearSpan         float64 // the margins between a safe square and a lost one
	postShare        float64 // of what attackers gain or lose by where they end

	bonusWorth float64 // of each point of a commander's bonuses, for each unit in his reach
	coverWorth float64 // of each point that the ground adds to a defence

	// mostAttackers is how many units it brings against one. A draft that counts cards has reckonsBy, which is
	// what it takes a face-down card to be above the mean of those unseen, and leadsWith, which is its "lead".
	mostAttackers        int
	reckonsBy, leadsWith float64
}

const usualStrength = 7

// hastyRoundWeights are a Draft's.
func hastyRoundWeights() roundWeights {
	return roundWeights{
		lurePerStep: 0.3, objectivePull: 0.2, guardPull: 1, aheadShare: 1,
		pricePerCard: 0.4, pricePerMove: 0.05, pricePerBattle: 0.1, pricePerAction: 0.2,
		takenShare: 0.9, guardedShare: 0.6, closingShare: 1,
		weakenedShare: 0.55, helplessShare: 0.55, wallShare: 0.3, rallyShare: 0.45, disorderShare: 0.2, steadyShare: 0.2, healthWorth: 0.2,
		menaceLikelihood: 0.3, lullShare: 1, menaceFade: 0.05, fearedCards: 4, fearSpan: 30, postShare: 1,
		bonusWorth: 0.04, mostAttackers: 2,
	}
}

// carefulRoundWeights are a Plan's. They were fitted by playing pairs of games with
// each nudged up and down.
func carefulRoundWeights() roundWeights {
	return roundWeights{
		lurePerStep: 0.85, objectivePull: 0.056, guardPull: 0.58, aheadShare: 0.21,
		pricePerCard: 4.1, pricePerMove: 0.068, pricePerBattle: 0.45, pricePerAction: 1.6, pricePerLag: 1.1, urgency: 0.29, stallShare: 0.38,
		takenShare: 0.31, guardedShare: 0.29, closingShare: 1.7,
		perUnit: 8.5, weakenedShare: 0.73, helplessShare: 0.91, wallShare: 0.15, rallyShare: 1.2, disorderShare: 0.2, steadyShare: 0.14, strayShare: 0.12, healthWorth: 0.25,
		menaceLikelihood: 0.35, lullShare: 0.23, menaceFade: 0.039, chargeLikelihood: 0.29, secondAttacker: 1, fearedCards: 0.4, fearSpan: 26, postShare: 2.4,
		bonusWorth: 0.089, coverWorth: 0.049,
		mostAttackers: 3, reckonsBy: 2, leadsWith: 1,
	}
}

// scaled fits the weights that are in points to armies of some mean strength.
func (w roundWeights) scaled(meanStrength float64) roundWeights {
	scale := meanStrength / usualStrength
	for _, weight := range []*float64{
		&w.lurePerStep, &w.pricePerCard, &w.pricePerMove, &w.pricePerAction, &w.pricePerLag, &w.perUnit, &w.fearedCards, &w.fearSpan,
	} {
		*weight *= scale
	}
	w.objectivePull /= scale
	return w
}
