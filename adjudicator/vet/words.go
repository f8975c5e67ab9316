package vet

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
	"umpire/orders/dialect"
	"umpire/orders/reply"
)

// Known is the words and names that the viewer's orders can use.
func Known(rules adjudicator.Ruleset, v adjudicator.View) reply.Known {
	return reply.Known{Verbs: rules.Verbs(), Game: names(v)}
}

func names(v adjudicator.View) *dialect.Game {
	g := &dialect.Game{Places: map[orders.Place]string{}, Formations: map[orders.Name]string{}, ToMove: v.AskOf(v.For).Kind == adjudicator.ForTurn}
	if v.Scenario.HasBoard() {
		g.Board = geometry{v.Scenario.Board.Shape()}
	}
	for at, name := range v.Scenario.Board.Names {
		g.Places[spelled(at)] = name
	}
	for _, s := range v.Scenario.Sides {
		g.Sides = append(append(g.Sides, string(s.ID), s.Name), v.Scenario.Translations.OfSide(s.ID)...)
	}
	if own := v.Own(); own != nil && own.Cards != nil {
		g.Hand = own.Cards.Hand
	}
	if v.Round != nil {
		if g.MayFight = g.ToMove && v.Round.MayFight; v.AskOf(v.For).Kind == adjudicator.ForAnswer {
			g.Attacked = orders.NameOf(v.Threats[0].Target)
		}
		for _, number := range g.Hand {
			card, army, _ := v.Scenario.CardOf(v.For, number)
			g.Numbered = append(g.Numbered, dialect.NumberedCard{Number: number, Move: card.Move, Battle: card.Battle, Action: card.Action, Army: string(army.ID)})
		}
	}
	if v.Cup != nil {
		g.Draw = drawOf(v)
	}
	for _, f := range v.Formations {
		if f.Side == v.For {
			g.Formations[orders.NameOf(f.ID)] = f.Name
		}
	}
	for _, p := range v.Pieces {
		piece := dialect.Piece{
			ID: orders.NameOf(p.ID), Name: cmp.Or(p.Name, string(p.ID)), Facing: p.Facing, Kind: string(p.Kind), HQ: p.Kind == adjudicator.HQ,
			Own: p.Side == v.For, Commander: p.Kind == adjudicator.Commander, Artillery: p.Kind.IsArtillery(), Engaged: p.Is(adjudicator.Engaged),
			Elite: p.Is(adjudicator.Elite), Army: string(p.Army),
		}
		if p.Troops != nil {
			piece.Formation = orders.NameOf(p.Troops.Formation)
		}
		if p.Status == adjudicator.OnMap {
			piece.At = spelled(p.At)
		}
		g.Pieces = append(g.Pieces, piece)
	}
	g.Aliases = aliases(v)
	return g
}

// aliases are in all of the scenario's languages, whatever the player's is.
func aliases(v adjudicator.View) (list []dialect.Alias) {
	for _, language := range slices.Sorted(maps.Keys(v.Scenario.Translations)) {
		t := v.Scenario.Translations[language]
		for _, p := range v.Pieces {
			list = append(list, dialect.Alias{Name: t.Pieces[p.ID], Piece: orders.NameOf(p.ID)})
		}
		for _, f := range v.Formations {
			if f.Side == v.For {
				list = append(list, dialect.Alias{Name: t.Formations[f.ID], Formation: orders.NameOf(f.ID)})
			}
		}
		for _, at := range slices.Sorted(maps.Keys(t.Places)) {
			list = append(list, dialect.Alias{Name: t.Places[at], Place: spelled(at)})
		}
	}
	return slices.DeleteFunc(list, func(a dialect.Alias) bool { return a.Name == "" })
}

func spelled(p adjudicator.Place) orders.Place { return orders.Place(strings.ToLower(string(p))) }

// geometry is a shape, by the places of orders.
type geometry struct{ shape grid.Shape }

func (g geometry) Has(at orders.Place) bool { return g.shape.Parse(string(at)) != grid.Nowhere }

func (g geometry) Adjacent(a, b orders.Place) bool {
	return g.Has(a) && g.Has(b) && g.shape.Distance(g.shape.Parse(string(a)), g.shape.Parse(string(b))) == 1
}

// Step knows that hexes stand in columns, and in no rows.
func (g geometry) Step(from orders.Place, way orders.Direction, places int) (orders.Place, bool) {
	direction, _ := grid.ParseDirection(string(way))
	right, down := direction.Offset()
	if _, isSquares := g.shape.(grid.Squares); !g.Has(from) || right != 0 && !isSquares {
		return "", false
	}
	column, row := g.shape.Position(g.shape.Parse(string(from)))
	at := g.shape.At(column+right*places, row+down*places)
	if at == grid.Nowhere {
		return "", false
	}
	return spelled(adjudicator.Place(g.shape.Name(at))), true
}
