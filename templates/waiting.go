package templates

import "umpire/templates/letter"

func (w *writer) waiting() *letter.Waiting {
	if w.Game == nil {
		return nil
	}
	return w.Game.Waiting
}

// writeWaiting shows just what an "ok" plays, and what happens without one.
func (w *writer) writeWaiting() {
	set := w.waiting()
	if set == nil {
		return
	}
	w.say(heading, "What is waiting for your word")
	switch a := w.Answer; {
	case a != nil && a.Merged:
		w.say(paragraph, "You did not repeat the good lines of your last mail, so I have joined the two:")
	case a != nil && a.Unmerged:
		w.say(paragraph, "You did not repeat the good lines of your last mail. They don't fit with your new ones, so I have left them out:")
	case a != nil && (len(a.Refusals) > 0 || set.Alone != nil && len(a.Unread) > 0):
		w.say(paragraph, "This has my best guess at those lines:")
	}
	w.echo(set.Commands)
	if w.Topic.Kind() != letter.KindConfirm {
		w.say(paragraph, `To play this, reply with the word "ok". To change it, reply with the whole new set.`)
	}
	if set.Alone != nil {
		w.say(paragraph, `To play only the following, reply with the word "alone":`)
		w.echo(set.Alone)
	}
	if set.IsDue {
		if w.View == nil && w.by() != "" {
			w.say(paragraph, "Please answer%s.%s", w.by(), w.afterDeadline())
		}
		w.say(paragraph, `If your time runs out first, I will play what is waiting. The word "cancel" drops it.`)
	}
}
