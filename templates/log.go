package templates

import (
	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
	"umpire/templates/news"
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

// writeHeadlines starts with the attacks that wait for an answer.
func (w *writer) writeHeadlines() {
	items := lists.Map(w.View.Threats, func(t adjudicator.Threat) layout.Item {
		return layout.Item{Tone: layout.Warning, Text: gamelog.Threat(w.lang, t)}
	})
	if w.report != nil {
		items = append(items, w.report.Headlines()...)
	} else if w.isPreview() {
		items = append(items, news.Untaken(w.lang, *w.View, w.Events)...)
	}
	if len(items) > 0 {
		w.Add(layout.Block{Kind: layout.News, Items: items})
	}
}
