package templates

import (
	"cmp"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
)

// mostLogged keeps a letter's HTML small. The attached log is always whole.
const mostLogged = 160

func (w *writer) logLine(e adjudicator.Event) string {
	text := gamelog.Line(w.lang, w.View.Scenario, e)
	if e.Type == adjudicator.Ordered {
		return layout.Tame(text, 2*longestEchoed) // An order may hold its player's own words.
	}
	return text
}

func (w *writer) writeLog() {
	title, lines := w.lang.Word("letter:set-up"), layout.Block{Kind: layout.List}
	flush := func() {
		if len(lines.Items) > 0 {
			w.put(layout.Heading, title)
			w.Add(lines)
		}
		lines.Items = nil
	}
	for _, e := range w.Events[:min(len(w.Events), mostLogged)] {
		if gamelog.IsHeading(e) {
			flush()
			title = w.logLine(e)
		} else {
			lines.Items = append(lines.Items, layout.Item{Text: w.logLine(e), Strong: e.Fight != nil || e.Throw != nil})
		}
	}
	flush()
	if len(w.Events) > mostLogged {
		w.say(layout.Note, "letter:rest-attached")
	}
}

// writeSummary gives the log in a few sentences.
func (w *writer) writeSummary() {
	s := w.View.Scenario
	var lost, arrived []adjudicator.PieceID
	var sentences, taken []phrase.Phrase
	fights, won := map[adjudicator.SideID]int{}, map[adjudicator.SideID]int{}
	for _, e := range w.Events {
		switch e.Type {
		case adjudicator.Combat, adjudicator.Battle:
			if fights[e.Side]++; e.Carried {
				won[e.Side]++
			}
		case adjudicator.PieceLost, adjudicator.UnitLost:
			lost = append(lost, e.Piece)
		case adjudicator.ObjectiveTaken:
			taken = append(taken, phrase.New("letter:taken", "taker", cmp.Or(string(e.Piece), s.SideName(e.Side)), "at", gamelog.Place(w.lang, s, e.At)))
		case adjudicator.Arrived:
			arrived = append(arrived, e.Piece)
		}
	}
	for _, side := range s.Sides {
		if made := fights[side.ID]; made > 0 {
			sentences = append(sentences, phrase.New("letter:attacks", "you", side.ID == w.View.For, "side", side.Name, "made", made, "won", won[side.ID]))
		}
	}
	if len(lost) > 0 {
		sentences = append(sentences, phrase.New("forces:eliminated", "pieces", lost))
	}
	sentences = append(sentences, taken...)
	if len(arrived) > 0 {
		sentences = append(sentences, phrase.New("letter:arrived", "pieces", arrived))
	}
	w.say(layout.Paragraph, "letter:summary", "sentences", sentences)
}
