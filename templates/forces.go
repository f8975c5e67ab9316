package templates

import (
	"fmt"
	"strings"

	"umpire/adjudicator"
	"umpire/orders"
)

func (w *writer) writeForces() {
	v := w.View
	own := v.Own()
	w.say(heading, "Your forces")
	w.writeRoster(own.Side)
	if v.Result == nil {
		w.say(heading, "Your cards")
		w.say(paragraph, "You have %s. Each point on a number card buys %s with the command order.", describeHand(own), count(own.PointsPerCard, "movement point"))
		w.writeStanding()
	}
	for _, f := range v.Forces {
		if f.Side != own.Side {
			w.say(heading, "The enemy")
			w.writeRoster(f.Side)
			w.say(note, "The enemy holds %s.", count(f.CardsHeld, "card"))
		}
	}
	w.writeScore()
}

func describeHand(f *adjudicator.Force) string {
	if len(f.Hand) == 0 {
		return "no cards"
	}
	return "the cards " + join(f.Hand, " ")
}

func (w *writer) writeStanding() {
	if w.View != nil {
		w.say(heading, "Your standing orders")
		w.echo(w.View.Own().Standing)
	}
}

func (w *writer) writeRoster(side adjudicator.SideID) {
	rows := [][]string{{"Unit", "At", "Facing", "Type and strength", "Moves"}}
	var lost, coming []string
	for _, p := range w.View.Pieces {
		switch {
		case p.Side != side:
		case p.Status == adjudicator.Eliminated:
			lost = append(lost, string(p.ID))
		case p.Status == adjudicator.Coming:
			coming = append(coming, fmt.Sprintf("%s (%s) at %s on turn %d", p.ID, describePiece(p), p.At, p.Arrives))
		default:
			moves := fmt.Sprint(p.Allowance)
			if p.Is(adjudicator.Moved) {
				moves = "moved"
			}
			rows = append(rows, []string{pieceName(p), string(p.At), string(p.Facing), describePiece(p), moves})
		}
	}
	w.add(block{Kind: table, Rows: rows})
	if len(coming) > 0 {
		w.say(note, "To come: %s.", strings.Join(coming, ", "))
	}
	if len(lost) > 0 {
		w.say(note, "Eliminated: %s.", strings.Join(lost, ", "))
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

func describePiece(p adjudicator.Piece) string {
	if p.Kind == adjudicator.Commander {
		return fmt.Sprintf("commander %d/%d", p.AttackBonus, p.DefenceBonus)
	}
	text := fmt.Sprintf("%s %d", strings.ReplaceAll(string(p.Kind), "-", " "), p.Strength)
	if p.Is(adjudicator.Elite) {
		text = "elite " + text
	}
	if p.Is(adjudicator.Weakened) {
		text += ", weakened"
	}
	return text
}

func (w *writer) writeScore() {
	v, s := w.View, w.View.Scenario
	w.say(heading, "The score")
	scores := block{Kind: list}
	for i, f := range v.Forces {
		text := fmt.Sprintf("%s: %s, %s lost", s.Sides[i].Name, count(f.Score, "point"), count(f.UnitsLost, "unit"))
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
		rows = append(rows, []string{placeName(s, o.At), fmt.Sprint(o.Points), owner})
	}
	if len(rows) > 1 {
		w.add(block{Kind: table, Rows: rows})
	}
}
