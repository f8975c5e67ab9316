package templates

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/gamelog"
)

// This file says where a round stands, and what its rules leave the reader to choose.

// roundHeadline is for a letter that asks for a round.
func (w *writer) roundHeadline() string {
	isDealt := slices.ContainsFunc(w.Events, func(e adjudicator.Event) bool { return e.Type == adjudicator.NewDeal })
	isAgain := w.Answer != nil && slices.ContainsFunc(w.Events, func(e adjudicator.Event) bool { return e.Type == adjudicator.PassedOver && e.Side != w.View.For })
	return w.lang.Word("letter:your-round", "dealt", isDealt && !w.Game.First, "again", isAgain)
}

// roundMeans is what the reader needs for the decision that is wanted, besides the hand.
func (w *writer) roundMeans() []phrase.Phrase {
	v, r, own := w.View, w.View.Round, w.View.Own().Cards
	if w.Ask().Kind == adjudicator.ForAnswer {
		return lo.Ternary(w.isPreview(), nil, w.defences())
	}
	room := phrase.New("forces:round-room", "played", r.Played, "room", min(r.Most-r.Played, len(own.Hand)), "mayFight", r.MayFight)
	if w.isPreview() {
		// An order that hangs on a result may yet spend what is left.
		hangs := slices.ContainsFunc(w.Events, func(e adjudicator.Event) bool { return e.Cause == adjudicator.Depends })
		room = phrase.New("forces:round-previewed", "played", r.Played, "most", r.Most, "points", lo.Ternary(hangs, 0, own.Points))
	}
	sentences := []phrase.Phrase{room}
	enemy := w.forceOf(v.Scenario.After(v.For)).Cards
	isEnemyOut := enemy.Held == 0 || enemy.IsResting
	if own.IsResting {
		sentences = append(sentences, phrase.New("forces:last-round"))
	} else if isEnemyOut {
		sentences = append(sentences, phrase.New("forces:enemy-out", "resting", enemy.Held > 0))
	}
	if r.Played == 0 && !w.IsPrimer() {
		sentences = append(sentences, phrase.New("forces:pass-ends", "sure", r.FollowsPass || isEnemyOut, "game", v.Turn == v.Scenario.Turns))
	}
	if w.isPreview() {
		return sentences
	}
	return slices.Concat(sentences, w.allowances(), w.hindrances())
}

// hindrances name the reader's pieces that can do less than usual in this round.
func (w *writer) hindrances() (sentences []phrase.Phrase) {
	for _, mark := range []adjudicator.Mark{adjudicator.Rooted, adjudicator.Disordered, adjudicator.Unwell, adjudicator.Moved, adjudicator.HasAttacked, adjudicator.HasFired, adjudicator.HasRallied} {
		if marked := lists.Where(piecesOf(*w.View, w.View.For, adjudicator.OnMap), func(p adjudicator.Piece) bool { return p.Is(mark) }); marked != nil {
			sentences = append(sentences, phrase.New("forces:marked", "mark", mark, "pieces", lists.Map(marked, func(p adjudicator.Piece) adjudicator.PieceID { return p.ID })))
		}
	}
	return sentences
}

// defences offer each action in hand that might serve the unit that is attacked, on its cheapest card.
func (w *writer) defences() (sentences []phrase.Phrase) {
	for _, threat := range w.View.Threats {
		target, _ := lo.Find(w.View.Pieces, func(p adjudicator.Piece) bool { return p.ID == threat.Target })
		usable := lists.Where(gamelog.Hand(w.lang, *w.View), func(c gamelog.Card) bool { return c.Army == target.Army })
		slices.SortStableFunc(usable, func(a, b gamelog.Card) int { return a.Battle - b.Battle })
		sentences = append(sentences, phrase.New("forces:may-lay", "most", min(w.View.Round.CombatCards, len(usable)), "target", target.ID,
			"army", gamelog.ArmyName(w.View.Scenario, target.Side, target.Army)))
		offer := func(action orders.Action, suits bool) {
			if c, isHeld := lo.Find(usable, func(c gamelog.Card) bool { return c.Action == action }); isHeld && suits {
				sentences = append(sentences, phrase.New("forces:may-use", "action", action, "card", c.Number, "target", target.ID))
			}
		}
		offer(orders.Artillery, target.Kind == adjudicator.Infantry && !target.Is(adjudicator.Disordered))
		offer(orders.EliteAction, target.Is(adjudicator.Elite))
		offer(orders.InitiativeAction, w.isNearCommander(target))
	}
	return sentences
}

// isNearCommander is for a unit that has one with a bonus in defence in its square or the next.
func (w *writer) isNearCommander(unit adjudicator.Piece) bool {
	return slices.ContainsFunc(piecesOf(*w.View, unit.Side, adjudicator.OnMap), func(p adjudicator.Piece) bool {
		return p.DefenceBonus > 0 && w.View.Scenario.Board.Distance(p.At, unit.At) <= 1
	})
}

// whyPassedOver is for a reader who waits, and will have no more rounds in this game turn. It says nothing to any other.
func (w *writer) whyPassedOver() phrase.Phrase {
	own := w.View.Own()
	if !w.HasRounds() || own == nil || own.Cards.Held > 0 && !own.Cards.IsResting {
		return phrase.Phrase{}
	}
	return phrase.New("letter:passed-over", "resting", own.Cards.Held > 0)
}
