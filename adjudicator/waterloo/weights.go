package waterloo

// weights turn a position into a guess in victory points. They are no part of
// the rules, and look no further than the enemy's next turn.
type weights struct {
	lurePerStep     float64
	objectivePull   float64 // the steps out of its way that a unit goes for each of an objective's points
	weakenedShyness float64 // the share of the lure that a weakened unit does not feel

	pricePerPoint  float64 // of movement
	pricePerBought float64 // and for one that a card must buy
	pricePerCard   float64
	pricePerValue  float64 // of a card that is better than a new one would be
	leastKept      card    // the lowest number card that is not discarded

	takenShare   float64 // of an objective's points, for walking into it,
	stormedShare float64 // for winning it in a combat,
	guardedShare float64 // for standing on one that is threatened,
	yieldedShare float64 // and for being driven off it

	perUnit        float64 // what a unit is worth besides its strength, as losses break an army
	weakenedShare  float64 // of that worth, for weakening it,
	finishingShare float64 // and for beating it again
	attackShare    float64 // of an attack's worth, for moving up to it

	menaceLikelihood float64 // the enemy can't afford every attack that is open to it
	secondAttacker   float64 // the share of a second enemy that may join in
	fearedCards      float64 // the margin that the enemy's cards may make up
	fearSpan         float64 // the margins between a safe square and a lost one

	bonusWorth   float64 // of each point of a commander's bonuses, for each unit in his reach
	coverWorth   float64 // of each point that the ground adds to a defence
	friendWorth  float64
	contactWorth float64
}

// hastyWeights are a Draft's.
func hastyWeights() weights {
	return weights{
		lurePerStep: 0.3, objectivePull: 0.5,
		pricePerPoint: 0.04, pricePerBought: 0.09, pricePerCard: 0.15, leastKept: 3,
		takenShare: 0.9, stormedShare: 1, guardedShare: 0.6,
		weakenedShare: 0.55, finishingShare: 1, attackShare: 1,
		menaceLikelihood: 0.35, fearedCards: 4, fearSpan: 18,
		bonusWorth: 0.04,
	}
}

// carefulWeights are a Plan's. They were fitted by playing pairs of games with
// each nudged up and down.
func carefulWeights() weights {
	return weights{
		lurePerStep: 0.31, objectivePull: 0.58, weakenedShyness: 0.25,
		pricePerPoint: 0.059, pricePerBought: 0.65, pricePerCard: 0.09, pricePerValue: 0.15, leastKept: 4,
		takenShare: 1.3, stormedShare: 1.1, guardedShare: 0.33, yieldedShare: 0.7,
		perUnit: 2, weakenedShare: 0.36, finishingShare: 0.78, attackShare: 9,
		menaceLikelihood: 0.63, secondAttacker: 0.9, fearedCards: 3.5, fearSpan: 40,
		bonusWorth: 0.022, coverWorth: 0.17, friendWorth: 0.05, contactWorth: 0.1,
	}
}
