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

	winBonus        float64
	breakthruWorth  float64
	pursuitWorth    float64
	ownLossShare    float64
	engagementShare float64 // of an engagement's worth, for moving up to it
	contactWorth    float64
	pincerWorth     float64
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
		winBonus: 0.6, pursuitWorth: 0.1, ownLossShare: 1, engagementShare: 1, airPrice: 0.3, unseenSupport: 2, worthAMail: 0.55,
	}
}

// pressingWeights are a Plan's for the stronger side. They and holdingWeights
// were fitted by playing pairs of games with each nudged up and down.
func pressingWeights() weights {
	return weights{
		lurePerPoint: 0.13, pullPerPoint: 0.25, heldPull: 0.9, crowding: 0.28, heldCrowding: 1.1, enemyPull: 3.1, lurePerHex: 0.44, rearPull: 0.12,
		takenShare: 0.58, stormedShare: 2.6, guardedShare: 0.3, blockedShare: 0.53, siegeShare: 0.025, raidRange: 14,
		perLevel: 0.039, perLevelStrength: 0.048, lossOfQuality: 0.89, restShare: 2.7, cutOffPenalty: 0.74,
		dangerShare: 0.046, rearDanger: 2.6, coverShare: 0.11, suspicion: 0.55,
		winBonus: 0.64, breakthruWorth: 0.27, pursuitWorth: 0.071, ownLossShare: 1.7, engagementShare: 0.82, contactWorth: 0.13, pincerWorth: 1.3, airPrice: 0.35, unseenSupport: 0.29,
		gunShare: 0.43,
	}
}

// holdingWeights are a Plan's for a side that is outnumbered.
func holdingWeights() weights {
	return weights{
		lurePerPoint: 0.19, pullPerPoint: 0.65, heldPull: 0.63, crowding: 0.39, heldCrowding: 0.85, enemyPull: 0.67, lurePerHex: 0.34, rearPull: 0.14,
		takenShare: 0.71, stormedShare: 3.1, guardedShare: 0.26, blockedShare: 1.2, siegeShare: 0.014, raidRange: 19,
		perLevel: 0.054, perLevelStrength: 0.036, lossOfQuality: 1.4, restShare: 4.4, cutOffPenalty: 1.2,
		dangerShare: 0.32, rearDanger: 0.78, coverShare: 0.35, suspicion: 1.4,
		winBonus: 1.1, breakthruWorth: 0.22, pursuitWorth: 0.073, ownLossShare: 3.2, engagementShare: 0.71, contactWorth: 0.18, pincerWorth: 0.88, airPrice: 0.87, unseenSupport: 0.31,
		gunShare: 0.31,
	}
}
