package templates

import "umpire/templates/gamelog"

// mostLogged keeps a letter's HTML small. The attached log is always whole.
const mostLogged = 160

func (w *writer) writeLog() {
	title, lines := "Set-up", block{Kind: list}
	flush := func() {
		if len(lines.Items) > 0 {
			w.say(heading, "%s", title)
			w.add(lines)
		}
		lines.Items = nil
	}
	for _, e := range w.Events[:min(len(w.Events), mostLogged)] {
		if text := gamelog.Line(w.lang, w.View.Scenario, e); gamelog.IsHeading(e) {
			flush()
			title = text
		} else {
			lines.Items = append(lines.Items, item{Text: text, Strong: e.Fight != nil || e.Throw != nil})
		}
	}
	if flush(); len(w.Events) > mostLogged {
		w.say(note, "The rest is in the attached log.")
	}
}

// Count gives a number with its English noun.
func Count(n int, noun string) string { return count(n, noun) }
