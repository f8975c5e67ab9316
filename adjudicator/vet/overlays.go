package vet

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// mostOverlays keeps one mail from asking for an atlas.
const mostOverlays = 6

// Overlays answers the "map" requests of a set.
func Overlays(rules adjudicator.Ruleset, v adjudicator.View, set orders.Set) (overlays []adjudicator.Overlay, refusals []adjudicator.Refusal) {
	asked := map[orders.Map]bool{}
	for _, line := range set {
		request, isMap := line.Order.(orders.Map)
		request.Unit = orders.Name(orders.Key(string(request.Unit)))
		if !isMap || asked[request] || len(refusals) > adjudicator.MostFaults {
			continue
		}
		asked[request] = true
		mapped, hasMap := rules.(adjudicator.Mapped)
		if !hasMap {
			return nil, []adjudicator.Refusal{adjudicator.Refuse(line, "", phrase.New("vet:no-map"))}
		}
		overlay, refused := mapped.Overlay(v, line)
		switch refusals = append(refusals, refused...); {
		case len(refused) > 0 || slices.ContainsFunc(overlays, func(o adjudicator.Overlay) bool { return o.Name == overlay.Name }):
		case len(overlays) == mostOverlays:
			return overlays, append(refusals, adjudicator.Refuse(line, "", phrase.New("vet:too-many-maps", "most", mostOverlays)))
		default:
			overlays = append(overlays, overlay)
		}
	}
	return overlays, refusals
}
