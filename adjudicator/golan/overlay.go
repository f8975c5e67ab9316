package golan

import (
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// Overlay works on the view, so each is drawn as if unseen enemies were absent.
func (r *rules) Overlay(v adjudicator.View, line orders.Line) (adjudicator.Overlay, []adjudicator.Refusal) {
	s, request := r.newReader(v), line.Order.(orders.Map)
	var o adjudicator.Overlay
	switch s.line = line; request.Layer {
	case orders.SupplyLayer:
		o = s.supplyOverlay()
	case orders.CommandLayer:
		o = s.commandOverlay()
	case orders.ZOCLayer:
		o = s.zoneOverlay()
	case orders.DetectionLayer:
		o = s.detectionOverlay()
	case orders.ReachLayer:
		if i := s.findUnit(request.Unit); !s.failed {
			return adjudicator.ReachOverlay(r.units[i].id, r.Reach(v, r.units[i].id)), nil
		}
	}
	o.Name = string(request.Layer)
	return o, s.refusals
}

// shadeAll asks of each passable hex whether to shade it, and how.
func (g *game) shadeAll(key phrase.Phrase, shade func(grid.Cell, *adjudicator.Shade) bool) adjudicator.Overlay {
	o := adjudicator.Overlay{Key: key}
	for c := range grid.Cell(g.board.Len()) {
		if s := (adjudicator.Shade{At: g.board.place(c)}); g.board.passable(c) && shade(c, &s) {
			o.Cells = append(o.Cells, s)
		}
	}
	return o
}

func (o *operation) supplyOverlay() adjudicator.Overlay {
	if o.drawsChits() {
		return o.supplyByHQsOverlay()
	}
	hasLine := o.supplyLines(o.side)
	return o.shadeAll(phrase.New("golan:supply-key"), func(c grid.Cell, s *adjudicator.Shade) bool {
		s.Warning = !hasLine(c)
		return o.holds(o.side, c) || (!s.Warning && !o.against(o.side)[c].held)
	})
}

// supplyByHQsOverlay names in each hex the formations that would be in supply there (GP5), unless all would.
func (o *operation) supplyByHQsOverlay() adjudicator.Overlay {
	chain := o.chainOfCommand(o.side)
	return o.shadeAll(phrase.New("chits:supply-key"), func(c grid.Cell, s *adjudicator.Shade) bool {
		hqs := lists.Where(chain.hqs, func(a commandArea) bool { return a.hasLine && a.covers[c] })
		if !slices.ContainsFunc(hqs, func(a commandArea) bool { return o.units[a.hq].isHigher }) {
			s.Label = strings.Join(lists.Map(hqs, func(a commandArea) string { return string(o.formations[o.units[a.hq].formation].id) }), " ")
		}
		s.Warning = slices.ContainsFunc(o.stackOf(o.side, c), func(i unitIndex) bool { return !chain.supplies(i, c) })
		return s.Warning || len(hqs) > 0
	})
}

func (o *operation) commandOverlay() adjudicator.Overlay {
	by, commanded := make([][]string, o.board.Len()), o.commanded(o.side, o.against(o.side))
	for f, formation := range o.formations {
		if hq := o.hqOf(formationIndex(f)); hq != noUnit && formation.side == o.side {
			for _, c := range o.commandedHexes(hq, o.against(o.side)) {
				by[c] = append(by[c], string(formation.id))
			}
		}
	}
	return o.shadeAll(phrase.New("golan:command-key"), func(c grid.Cell, s *adjudicator.Shade) bool {
		s.Label = strings.Join(by[c], " ")
		s.Warning = slices.ContainsFunc(o.stackOf(o.side, c), func(i unitIndex) bool { return !commanded[i] })
		return s.Warning || s.Label != ""
	})
}

func (o *operation) zoneOverlay() adjudicator.Overlay {
	return o.shadeAll(phrase.New("golan:zoc-key"), func(c grid.Cell, s *adjudicator.Shade) bool {
		s.Warning = o.against(o.side)[c].zoned
		return s.Warning || o.against(o.side.enemy())[c].zoned
	})
}

func (o *operation) detectionOverlay() adjudicator.Overlay {
	return o.shadeAll(phrase.New("golan:detection-key"), func(c grid.Cell, s *adjudicator.Shade) bool {
		if i := o.spotter(o.side, c); i != noUnit && (o.side != o.Active || o.isInOperation(i)) {
			s.Label = adjudicator.StrikeLabel
		}
		return slices.ContainsFunc(o.armies[o.side].units, func(i unitIndex) bool { return o.detects(i, c) })
	})
}
