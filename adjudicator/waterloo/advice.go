package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/grid"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// An adviser finds the reasons for a hint's orders.
type adviser struct {
	draft.Survey
	before, after *game
}

// Advise keeps no standing order. A player's own may be part of a plan that the
// computer knows nothing of.
func (r *rules) Advise(v adjudicator.View, set orders.Set) (advice []draft.Advice) {
	s := draft.SurveyOf(r.inSequence(), v, set)
	a := adviser{s, r.open(r.positionFrom(v), nil), r.open(r.positionFrom(s.After), nil)}
	for _, line := range set {
		if v.IsInterrupted() || orders.ClassOf(line.Order) != orders.Standing {
			advice = append(advice, draft.Advice{Line: line, Why: a.why(line.Order)})
		}
	}
	return advice
}

func (a adviser) why(order orders.Order) phrase.Phrase {
	if _, isAttack := order.(orders.Attack); !isAttack && a.Depends(order) {
		return phrase.New("hint:follows-up")
	}
	switch o := order.(type) {
	case orders.Play:
		return a.whyPlay(o)
	case orders.LastRound:
		return phrase.New("hint:last-round")
	case orders.Command:
		return phrase.New("hint:buys-points", "points", a.before.pointsPerValue*sumOfNumbers(cardsOf(o.Cards)))
	case orders.Move:
		return a.whyMove(a.Piece(o.Piece))
	case orders.Face:
		return a.whyMove(a.Piece(o.Unit))
	case orders.Attack:
		if f, found := a.Forecast(o.At, false); found {
			return phrase.New("hint:attacks", "attack", f.Attack, "defence", f.Defence, "for", a.Objective(f.At))
		}
	case orders.Discard:
		return phrase.New("hint:discards", "count", len(o.Cards))
	case orders.Defend:
		return phrase.New("hint:defends", "how", o.How)
	case orders.Pass:
		if a.Before.IsInterrupted() {
			return phrase.New("hint:leaves-cards")
		}
		return phrase.New("hint:waits")
	}
	return phrase.Phrase{}
}

func (a adviser) whyPlay(o orders.Play) phrase.Phrase {
	n := slices.IndexFunc(a.Events, func(e adjudicator.Event) bool { return slices.Contains(e.Cards, o.Card) })
	if n < 0 {
		return phrase.New("hint:follows-up")
	}
	switch e := a.Events[n]; e.Type {
	case adjudicator.Fired:
		return phrase.New("hint:disorders", "piece", e.Others[0])
	case adjudicator.Bolted:
		return phrase.New("hint:disorders", "piece", e.Piece)
	case adjudicator.Rallied:
		return phrase.New("hint:rallies", "cured", e.Cause, "strength", e.Points)
	case adjudicator.Sickened:
		return phrase.New("hint:sickens", "piece", e.Piece)
	default:
		return phrase.New("hint:pays", "points", e.Points)
	}
}

func (a adviser) whyMove(was, now adjudicator.Piece) phrase.Phrase {
	i := a.after.pieceCalled(now.ID)
	if !a.after.pieces[i].isUnit() {
		return a.whyLead(was, now)
	}
	if takes := a.Takes(now.ID); !takes.IsZero() {
		return takes
	}
	if target, _ := a.Target(now.ID); target != "" {
		return phrase.New("hint:to-attack-side", "piece", target, "side", int(a.after.aspectOf(a.after.pieceCalled(target), a.after.Pieces[i].Facing)))
	}
	if foe := a.escaped(i); foe != noPiece {
		return phrase.New("hint:out-of-reach", "piece", a.after.pieces[foe].id)
	}
	if was.At == now.At {
		return a.whyFace(i, now)
	}
	if cover := a.cover(a.after, i); cover > a.cover(a.before, i) && a.Objective(now.At).IsZero() {
		return phrase.New("hint:into-cover", "times", cover)
	}
	return a.Heading(was.At, now.At)
}

func (a adviser) whyLead(was, now adjudicator.Piece) phrase.Phrase {
	unit, found := a.Nearest(now.At, func(p adjudicator.Piece) bool { return p.Side == now.Side && p.Kind != adjudicator.Commander })
	if found && a.Distance(now.At, unit.At) <= 1 {
		return phrase.New("hint:leads", "piece", unit.ID)
	}
	return a.Heading(was.At, now.At)
}

// whyFace names the nearest enemy that lies more ahead of a unit than to either side.
func (a adviser) whyFace(i pieceIndex, now adjudicator.Piece) phrase.Phrase {
	b, state := &a.after.board, a.after.Pieces[i]
	column, row := b.Position(state.At)
	foe, found := a.Nearest(now.At, func(p adjudicator.Piece) bool {
		x, y := b.Position(b.Parse(string(p.At)))
		x, y = x-column, y-row
		ahead := [...]int{grid.North: -y, grid.East: x, grid.South: y, grid.West: -x}[state.Facing]
		return a.IsFoe(p) && ahead >= max(x, -x, y, -y)
	})
	if found {
		return phrase.New("hint:faces", "piece", foe.ID)
	}
	return a.Heading(now.At, now.At)
}

// cover is what a unit's ground multiplies its defence by, against an attack from level ground.
func (adviser) cover(g *game, i pieceIndex) int {
	return g.defencePoints(i, nil, stake{}) / g.strength(i)
}

// escaped is an enemy that could have attacked a unit next turn, and now can't
// however the other squares are emptied. One that is attacked may be driven anywhere.
func (a adviser) escaped(i pieceIndex) pieceIndex {
	if a.before.sequence == cardSequence {
		return noPiece // How far an enemy can come is on cards that are hidden.
	}
	g, open := a.before, a.after.open(a.after.position, nil)
	open.unitAt = slices.Repeat([]pieceIndex{noPiece}, len(open.unitAt))
	for _, foe := range g.unitsOf(g.pieces[i].side.enemy()) {
		if !a.after.Pieces[foe].ThisTurn.Defended && g.couldAttack(foe, g.Pieces[i].At) && !open.couldAttack(foe, open.Pieces[i].At) {
			return foe
		}
	}
	return noPiece
}

// couldAttack is WH9 for a unit's next turn, given points enough: it turns where
// it stands, or steps up without turning.
func (g *game) couldAttack(i pieceIndex, target grid.Cell) bool {
	at, allowance := g.Pieces[i].At, g.pieces[i].allowance
	if distance := g.board.Distance(at, target); distance == 1 || distance > allowance+1 {
		return distance == 1
	}
	post := g.board.Step(target, g.Pieces[i].Facing.Opposite())
	return post != grid.Nowhere && g.mayStop(i, post) && slices.ContainsFunc(g.reach(i, allowance), func(r reached) bool { return r.at == post })
}
