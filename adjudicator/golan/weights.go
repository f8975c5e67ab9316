package golan

import "math"

// weights turn a position into a guess in victory points. They are no part of
// the rules, and look no further than the enemy's next operation.
type weights struct {
	lurePerPoint float64 // of movement, toward an objective
	pullPerPoint float64 // of an objective's
	heldPull     float64 // the share of that for one that is held already
	crowding     float64 // what each unit beside an objective takes off its pull,
	heldCrowding float64 // and takes off besides if it is held
	enemyPull    float64
	lurePerHex   float64 // toward the enemy
	rearPull     float64 // on guns and HQs, for each hex from their troops

	takenShare   float64 // of an objective's points, for walking into it,
	stormedShare float64 // for winning it in a battle,
	guardedShare float64 // for being the one that stands on it,
	blockedShare float64 // the same for a unit that can't attack,
	siegeShare   float64 // and for standing next to the enemy that holds it
	raidRange    float64 // the hexes from which an enemy threatens one

	perLevel         float64 // of morale,
	perLevelStrength float64 // and for each point of the unit's strength
	lossOfQuality    float64 // what an elimination costs besides its score
	restShare        float64 // of a level, for resting to regain it
	cutOffPenalty    float64

	dangerShare float64
	rearDanger  float64 // times as much, for a unit that can't attack
	coverShare  float64 // of the danger, for each point of a terrain modifier
	suspicion   float64 // the share of an unseen enemy's strength that is feared

	gapWorth       float64 // for each open hex that troops cover
	linkWorth      float64 // for each neighbour abreast
	strayPenalty   float64 // for each hex that troops are from their nearest friends
	deepPenalty    float64 // for each hex that they are behind the enemy's front
	flankedPenalty float64
	closeMenace    float64 // the share of an enemy's strength that is feared again if it is adjacent
	aheadPenalty   float64 // for each hex that a gun or an HQ is ahead of its place
	exposedPenalty float64 // for one that the enemy can get at
	inRangeWorth   float64
	stormShare     float64 // of the menace to an objective, that is likely to fall on it
	conditionPrice float64
	trapShare      float64 // of a check, for each way out that is closed to a beaten defender
	fastShare      float64 // the same, for one that is static or an HQ
	earlyShare     float64 // of an objective's worth in the first turn, as it may change hands again
	commandShare   float64 // of cutOffPenalty, for the units that an HQ leaves without supply
	followRisk     float64 // the same, for each hex that a unit outruns its HQ

	winBonus        float64
	breakthruWorth  float64
	pursuitWorth    float64
	ownLossShare    float64
	engagementShare float64 // of an engagement's worth, for moving up to it
	contactWorth    float64
	pincerWorth     float64
	engineersPrice  float64
	airPrice        float64
	unseenSupport   float64 // the fire that a defender usually finds
	worthAMail      float64 // the chance of a useful Breakthru below which Exploitation is declined
	gunShare        float64 // of the fire of the enemy guns in range, for a defence
}

// hastyWeights are a Draft's. It suspects nothing, so it guards every objective.
func hastyWeights() weights {
	return weights{
		lurePerPoint: 0.2, pullPerPoint: 0.4, heldPull: 0.5, crowding: 0.25, heldCrowding: 0.8, enemyPull: 0.5, lurePerHex: 0.3, rearPull: 0.2,
		takenShare: 0.9, stormedShare: 2, guardedShare: 0.45, blockedShare: 0.6, raidRange: math.Inf(1),
		perLevel: 0.15, perLevelStrength: 0.06, lossOfQuality: 1, restShare: 1, cutOffPenalty: 1.3,
		dangerShare: 0.3, rearDanger: 2.5, coverShare: 0.3,
		winBonus: 0.6, pursuitWorth: 0.1, ownLossShare: 1, engagementShare: 1, engineersPrice: slight, airPrice: 0.3, unseenSupport: 2, worthAMail: 0.55,
		commandShare: 2, followRisk: 0.25,
	}
}

// pressingWeights are a Plan's for the stronger side. They and holdingWeights were fitted by playing pairs
// of games with each nudged up and down. Those that keep a line, and the rear behind it, were not let fall.
func pressingWeights() weights {
	return weights{
		lurePerPoint: 0.065, pullPerPoint: 0.18, heldPull: 1, crowding: 0.63, heldCrowding: 0.87, enemyPull: 3.6, lurePerHex: 0.5, rearPull: 0.27,
		takenShare: 4.2, stormedShare: 0.81, guardedShare: 0.75, blockedShare: 1.5, siegeShare: 0.015, raidRange: 4.2,
		perLevel: 0.022, perLevelStrength: 0.13, lossOfQuality: 0.7, restShare: 4.2, cutOffPenalty: 0.48,
		dangerShare: 0.047, rearDanger: 3, coverShare: 0.45, suspicion: 1.6,
		gapWorth: 1.1, linkWorth: 0.2, strayPenalty: 0.16, deepPenalty: 0.14, flankedPenalty: 0.074, closeMenace: 0.48,
		aheadPenalty: 0.35, exposedPenalty: 1.3, inRangeWorth: 0.18, stormShare: 0.28, conditionPrice: 0.019,
		trapShare: 0.47, fastShare: 10, earlyShare: 0.24, commandShare: 4.8, followRisk: 0.099,
		winBonus: 0.7, breakthruWorth: 1.1, pursuitWorth: 0.029, ownLossShare: 1.9,
		engagementShare: 3.7, contactWorth: 0.3, pincerWorth: 0.78, engineersPrice: 0.15, airPrice: 0.48, unseenSupport: 0.17, gunShare: 0.11,
	}
}

// holdingWeights are a Plan's for a side that shouldHold.
func holdingWeights() weights {
	return weights{
		lurePerPoint: 0.11, pullPerPoint: 0.4, heldPull: 0.58, crowding: 0.48, heldCrowding: 1, enemyPull: 2.5, lurePerHex: 0.23, rearPull: 0.2,
		takenShare: 2.4, stormedShare: 1.4, guardedShare: 0.54, blockedShare: 1.5, siegeShare: 0.013, raidRange: 6,
		perLevel: 0.022, perLevelStrength: 0.097, lossOfQuality: 1.6, restShare: 4.3, cutOffPenalty: 0.45,
		dangerShare: 0.087, rearDanger: 1.8, coverShare: 0.45, suspicion: 0.82,
		gapWorth: 1.2, linkWorth: 0.35, strayPenalty: 0.14, deepPenalty: 0.19, flankedPenalty: 0.085, closeMenace: 0.32,
		aheadPenalty: 0.52, exposedPenalty: 1.6, inRangeWorth: 0.13, stormShare: 0.34, conditionPrice: 0.017,
		trapShare: 0.27, fastShare: 5.1, earlyShare: 0.43, commandShare: 5.6, followRisk: 0.13,
		winBonus: 1, breakthruWorth: 1.4, pursuitWorth: 0.041, ownLossShare: 3.3,
		engagementShare: 2.4, contactWorth: 0.4, pincerWorth: 0.63, engineersPrice: 0.15, airPrice: 1, unseenSupport: 0.26, gunShare: 0.21,
	}
}
