package news

import (
	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
)

// Detail is how fully a Story is told. What one leaves out is in the log.
type Detail int

// The details, fullest first.
const (
	// WithReasons has all that the reader's standing orders decided, and the moves if they are few.
	WithReasons Detail = iota
	// WithArithmetic sums those up, but for a guess that lost a fight.
	WithArithmetic
	// WithTotals also gives only the totals of each fight, and sums up the strikes.
	WithTotals
)

// These keep a letter's HTML small.
const (
	mostCards   = 24
	mostLines   = 60
	longestLine = 600
)

// fewMoves are told one by one, where there is room.
const fewMoves = 3

// Story has a card for each fight, and then the small news.
func (r *Report) Story(d Detail) []layout.Block {
	t := teller{Report: r, detail: d, said: map[string]bool{}}
	tell := t.fightsFirst
	if r.view.Round != nil {
		tell = t.inOrder
	}
	blocks, isCut := tell()
	if rest := t.rest(); rest != "" {
		blocks = append(blocks, layout.Block{Kind: layout.Note, Text: rest})
	}
	if isCut {
		blocks = append(blocks, layout.Block{Kind: layout.Note, Text: r.lang.Word("letter:rest-attached")})
	}
	return blocks
}

func (t teller) fightsFirst() (blocks []layout.Block, isCut bool) {
	cards, lines := lists.Map(lists.Where(t.fights, t.hasCard), t.card), t.unabridged(t.loose)
	blocks = cards[:min(len(cards), mostCards)]
	if len(lines) > 0 {
		blocks = append(blocks, layout.Block{Kind: layout.List, Items: lines[:min(len(lines), mostLines)]})
	}
	return blocks, len(cards) > mostCards || len(lines) > mostLines
}

type teller struct {
	*Report
	detail Detail
	// said has the sentences on standing orders so far, as many fights have the same.
	said map[string]bool
}

// unabridged is the log's lines for what no headline, card or sum stands for, and a reader should not have to look for.
func (t teller) unabridged(loose []adjudicator.Event) []layout.Item {
	types := []adjudicator.EventType{adjudicator.Acted, adjudicator.Stopped, adjudicator.Branched, adjudicator.Ordered, adjudicator.Kept, adjudicator.Lapsed, adjudicator.Offered}
	if t.detail != WithTotals {
		types = append(types, adjudicator.Fired, adjudicator.Rallied, adjudicator.Bolted, adjudicator.Sickened, adjudicator.Led)
	}
	if t.detail == WithReasons {
		types = append(types, adjudicator.Explained)
	}
	moves := []adjudicator.EventType{adjudicator.PieceMoved, adjudicator.Marched}
	if t.detail == WithReasons && len(ofType(t.loose, moves...)) <= fewMoves {
		types = append(types, moves...)
	}
	return lists.Map(ofType(loose, types...), func(e adjudicator.Event) layout.Item {
		return layout.Item{Text: layout.Tame(gamelog.Line(t.lang, t.view.Scenario, e), longestLine)}
	})
}
