package play

import (
	"slices"

	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// Watch has the sender told of a game's turns, or no longer.
func Watch(call *session.Call, o orders.Watch) error {
	const mostWatchers = 30
	if err := call.ActAsSender(); err != nil {
		return err
	}
	g, err := game.OpenNamed(call.Tx, o.Game)
	if err != nil {
		return err
	}
	me, about := call.ID(), letter.About{Game: g.ID.String()}
	others := slices.DeleteFunc(slices.Clone(g.Watchers), func(p store.PlayerID) bool { return p == me })
	switch {
	case o.Off && len(others) == len(g.Watchers):
		return phrase.Refuse("club:not-watching")
	case o.Off:
		g.Watchers = others
		call.Note(letter.WatchEnded, about)
		return nil
	case slices.ContainsFunc(g.Seats, func(s store.Seat) bool { return s.Player == me }):
		return phrase.Refuse("club:watch-own-game")
	case g.Private:
		return phrase.Refuse("club:private-game")
	case len(others) >= mostWatchers:
		return phrase.Refuse("club:enough-watchers", "most", mostWatchers)
	case !g.Finished:
		g.Watchers = append(others, me)
	}
	l, err := g.ForWatchers(g.Records)
	if err != nil {
		return err
	}
	if l.View == nil {
		call.Note(letter.WatchingInFog, about)
		return nil
	}
	return call.Answer(l)
}
