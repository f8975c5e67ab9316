package vet

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// aheadOfDraw checks that a set which is sent ahead has an operation to wait for.
// Where its units may go depends on what happens before that.
func aheadOfDraw(v adjudicator.View, set orders.Set) []adjudicator.Refusal {
	r := RosterOf(v)
	if refusals := r.unknownNames(set); len(refusals) > 0 {
		return refusals
	}
	r.noteRests(set)
	queue, _ := orders.Find[orders.Queue](set)
	refuse := func(why phrase.ID, pairs ...any) []adjudicator.Refusal {
		return []adjudicator.Refusal{adjudicator.Refuse(queue, "", phrase.New(why, pairs...))}
	}
	waitsFor := r.WaitsFor(set)
	// A "pass" beside orders for another formation is most likely for the present operation.
	mayBeForNow := lo.Some(waitsFor, r.Activated()) || len(r.Activated()) > 0 && orders.Has[orders.Pass](set) && len(r.Ordered(set)) > 0
	switch resting, gone := lists.Where(waitsFor, r.isResting), lists.Where(waitsFor, r.IsGone); {
	case len(waitsFor) == 0:
		living, _ := lo.Find(r.formations, func(f adjudicator.Formation) bool { return !r.IsGone(f.ID) })
		return refuse("vet:queue-for-whom", "formation", living.ID)
	case mayBeForNow:
		return refuse("vet:queue-in-operation", "activated", r.Activated())
	case len(gone) > 0:
		return refuse("vet:queue-for-gone", "formation", gone[0])
	case len(resting) > 0:
		return refuse("vet:queue-for-resting", "formation", resting[0])
	}
	return nil
}

// WaitsFor lists the formations whose operation a set that is sent ahead is for: those that it orders, or else those that it names.
func (r Roster) WaitsFor(set orders.Set) []adjudicator.FormationID {
	if ordered := r.Ordered(set); len(ordered) > 0 {
		return ordered
	}
	return r.Named(set)
}

// unknownNames lets a hex pass for a unit, as an earlier line may have moved one there.
func (r Roster) unknownNames(set orders.Set) (refusals []adjudicator.Refusal) {
	for _, line := range set {
		var why phrase.Phrase
		for _, name := range r.unitNames(line.Order) {
			_, isPlace := orders.AsPlace(string(name))
			switch found := r.piecesCalled(name); {
			case len(found) == 1 && found[0].Status == adjudicator.Eliminated:
				why = phrase.New("rules:eliminated", "piece", found[0].ID)
			case len(found) > 0, isPlace:
			case r.formationCalled(name) != "":
				why = phrase.New("dialect:formation", "name", r.formationCalled(name))
			default:
				why = adjudicator.NoSuchUnit(name, lists.Map(r.pieces, func(p adjudicator.Piece) adjudicator.PieceID { return p.ID }))
			}
		}
		names := r.formationNames(line.Order)
		if n := slices.IndexFunc(names, func(name orders.Name) bool { return r.formationCalled(name) == "" }); n >= 0 {
			own := lists.Map(r.formations, func(f adjudicator.Formation) adjudicator.FormationID { return f.ID })
			why = phrase.New("golan:no-such-formation", "name", names[n], "own", own)
		}
		if !why.IsZero() {
			refusals = append(refusals, adjudicator.Refuse(line, "", why))
		}
		if len(refusals) > adjudicator.MostFaults {
			break
		}
	}
	return refusals
}
