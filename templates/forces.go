package templates

import (
	"fmt"
	"strings"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/gamelog"
)

func (w *writer) writeForces() {
	v := w.View
	own := v.Own()
	roster := w.roster()
	w.say(heading, "Your forces")
	roster(own.Side)
	if v.Result == nil {
		if own.Cards != nil {
			w.say(heading, "Your cards")
			w.say(paragraph, "You have %s. Each point on a number card buys %s with the command order.", describeHand(own.Cards), count(own.Cards.PointsPerValue, "movement point"))
		}
		w.writeStanding()
	}
	enemy := v.Forces[1-v.Scenario.Seat(own.Side)]
	w.say(heading, "The enemy")
	if roster(enemy.Side); enemy.Cards != nil {
		w.say(note, "The enemy holds %s.", count(enemy.Cards.Held, "card"))
	}
	w.writeScore()
}

func (w *writer) roster() func(adjudicator.SideID) {
	if len(w.View.Formations) > 0 {
		return w.writeFormations
	}
	return w.writeRoster
}

// writeOverview is for a reader who has no side.
func (w *writer) writeOverview() {
	for _, f := range w.View.Forces {
		w.say(heading, "%s", w.View.Scenario.SideName(f.Side))
		if w.roster()(f.Side); f.Cards != nil && f.Cards.Hand != nil {
			w.say(note, "They hold %s.", describeHand(f.Cards))
		}
		if len(f.Standing) > 0 {
			w.echo(f.Standing)
		}
	}
	w.writeScore()
}

func describeHand(cards *adjudicator.Cards) string {
	if len(cards.Hand) == 0 {
		return "no cards"
	}
	return "the cards " + adjudicator.List(cards.Hand, " ")
}

func (w *writer) writeStanding() {
	if w.View != nil {
		w.say(heading, "Your standing orders")
		w.echo(w.View.Own().Standing)
	}
}

func (w *writer) writeRoster(side adjudicator.SideID) {
	rows := [][]string{{"Unit", "At", "Facing", "Type and strength", "Moves"}}
	for _, p := range w.View.Pieces {
		if p.Side == side && p.Status == adjudicator.OnMap {
			moves := fmt.Sprint(p.Allowance)
			if p.Is(adjudicator.Moved) {
				moves = "moved"
			}
			rows = append(rows, []string{pieceName(p), string(p.At), string(p.Facing), gamelog.PieceType(w.lang, p), moves})
		}
	}
	w.add(block{Kind: table, Rows: rows})
	w.writeAbsent(side)
}

// writeAbsent lists a side's pieces that are not to be seen on the map.
func (w *writer) writeAbsent(side adjudicator.SideID) {
	absent := map[adjudicator.Status][]string{}
	for _, p := range w.View.Pieces {
		text := string(p.ID)
		switch {
		case p.Side != side:
			continue
		case p.Status == adjudicator.Coming:
			text = fmt.Sprintf("%s (%s) at %s on turn %d", p.ID, gamelog.PieceType(w.lang, p), p.At, p.Arrives)
		case p.Status == adjudicator.LastSeen:
			text = fmt.Sprintf("%s at %s", p.ID, p.At)
		}
		absent[p.Status] = append(absent[p.Status], text)
	}
	for _, list := range []struct {
		title  string
		status adjudicator.Status
	}{{"Last seen", adjudicator.LastSeen}, {"To come", adjudicator.Coming}, {"Eliminated", adjudicator.Eliminated}} {
		if pieces := absent[list.status]; len(pieces) > 0 {
			w.say(note, "%s: %s.", list.title, strings.Join(pieces, ", "))
		}
	}
}

// pieceName gives the full name where typing it would also name the id, and the
// id otherwise, since that is what the counter shows.
func pieceName(p adjudicator.Piece) string {
	if orders.Key(p.Name) == orders.Key(string(p.ID)) {
		return p.Name
	}
	return string(p.ID)
}

func (w *writer) writeScore() {
	v, s := w.View, w.View.Scenario
	w.say(heading, "The score")
	scores := block{Kind: list}
	for i, f := range v.Forces {
		text := fmt.Sprintf("%s: %s, %s lost", s.Sides[i].Name, count(f.Score, "point"), count(f.UnitsLost, "unit"))
		if f.Operations != nil {
			text = fmt.Sprintf("%s: %s, Momentum %d", s.Sides[i].Name, count(f.Score, "point"), f.Operations.Momentum)
		}
		if limit := s.Sides[i].BreaksAt; limit > 0 {
			text += fmt.Sprintf(" (breaks at %d)", limit)
		}
		scores.Items = append(scores.Items, item{Text: text + "."})
	}
	w.add(scores)
	rows := [][]string{{"Objective", "Points", "Held by"}}
	for _, o := range v.Objectives {
		owner := s.SideName(o.Owner)
		if owner == "" {
			owner = "nobody"
		}
		rows = append(rows, []string{gamelog.Place(w.lang, s, o.At), fmt.Sprint(o.Points), owner})
	}
	if len(rows) > 1 {
		w.add(block{Kind: table, Rows: rows})
	}
}
