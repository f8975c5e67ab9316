package table

import (
	"umpire/adjudicator"
	"umpire/internal/text/phrase"
)

func (r rules) Guide(v adjudicator.View) adjudicator.Guide {
	other := r.scenario.After(v.For)
	example := func(order string, meaning phrase.Phrase) adjudicator.Example {
		return adjudicator.Example{Order: order, Meaning: meaning}
	}
	result := example("result win", phrase.New("table:teach-result"))
	if len(r.scenario.Sides) > 2 {
		result = example("result "+string(other), phrase.New("table:teach-winners"))
	}
	return adjudicator.Guide{Examples: []adjudicator.Example{
		example("roll 2d6 assault on the fort", phrase.New("table:teach-roll")),
		example("deck main cards 1-55", phrase.New("table:teach-deck")),
		example("draw 7 cards", phrase.New("table:teach-draw")),
		example("play card 12", phrase.New("table:teach-play")),
		example("seal: your note", phrase.New("table:teach-seal")),
		example("done", phrase.New("table:teach-done")),
		result,

		example("done to "+string(other), phrase.New("table:teach-done-to")),
		example("roll 3x 2d6+1", phrase.New("table:teach-rolls")),
		example("roll secret 1d6 weather", phrase.New("table:teach-secret-roll")),
		example("seal together: your orders", phrase.New("table:teach-seal-together")),
		example("reveal 1", phrase.New("table:teach-reveal")),
		example("say to "+string(other)+": your words", phrase.New("table:teach-whisper")),
		example("say roll on, spring!", phrase.New("table:teach-say")),
		example("deck events cards attached", phrase.New("table:teach-deck-file")),
		example("turn up 1 card from events", phrase.New("table:teach-turn-up")),
		example("play card 12 together", phrase.New("table:teach-lay")),
		example("discard card 12", phrase.New("table:teach-discard")),
		example("remove card 12", phrase.New("table:teach-remove")),
		example("give card 12 to "+string(other), phrase.New("table:teach-give")),
		example("show card 12", phrase.New("table:teach-show")),
		example("take card 12", phrase.New("table:teach-take")),
		example("add cards 56-80 to main", phrase.New("table:teach-add")),
		example("shuffle cards in main", phrase.New("table:teach-shuffle")),
		example("hand", phrase.New("table:teach-hand")),
		example("history 4", phrase.New("table:teach-history")),
		example("preview", phrase.New("table:teach-preview")),
	}}
}
