package letter

import (
	"umpire/adjudicator"
	"umpire/orders"
)

// IsBoardless reports whether the letter has a view of a game that has no map.
func (l Letter) IsBoardless() bool { return l.View != nil && !l.View.Scenario.HasBoard() }

// HasSeveralOpponents reports whether the letter has a view of a game of more than two sides.
func (l Letter) HasSeveralOpponents() bool { return l.View != nil && len(l.View.Scenario.Sides) > 2 }

// Ask is what the reader is asked, or the zero Ask.
func (l Letter) Ask() adjudicator.Ask {
	if l.View == nil {
		return adjudicator.Ask{}
	}
	return l.View.AskOf(l.View.For)
}

// TimeOutOrders are played if the reader's time runs out. There are none if that passes.
func (l Letter) TimeOutOrders() []string {
	if played := l.Ask().TimeOut; !orders.OnlyPasses(played) {
		return played
	}
	return nil
}
