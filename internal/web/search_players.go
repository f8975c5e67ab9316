package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/bot"
	"umpire/adjudicator/lists"
	"umpire/internal/text/fold"
	"umpire/store"
	"umpire/templates/pages"
)

// A search knows a member by their number, and any other player by a level of computer or one of these.
const (
	guest = "guest"
	// otherComputer is a level that this release lacks, as an imported game may name.
	otherComputer = "computer"
)

// nonMembers are in the order of the alphabet, in which a static site offers them too.
var nonMembers = []string{otherComputer, string(bot.Greedy), guest, string(bot.Passive), string(bot.Random), string(bot.Strong)}

// keyOf is what a search knows a side's player by.
func keyOf(side store.ListedSide) string {
	switch level, err := bot.Parse(side.Computer); {
	case side.Player != 0:
		return fmt.Sprint(uint64(side.Player))
	case side.Computer == "":
		return guest
	case err != nil:
		return otherComputer
	default:
		return string(level)
	}
}

func (v *visit) nonMemberCalled(key string) string {
	return v.say("site:no-member", "guest", key == guest, "known", key != otherComputer, "computer", key)
}

// playersMeant gives the keys for a name, or else notes in the form why it can't. A part of
// a name may mean several computers at once, but only one member.
func (v *visit) playersMeant(name string, form *pages.SearchForm) ([]string, error) {
	sought := fold.Name(name)
	found, err := v.playersLike(sought)
	if err != nil {
		return nil, err
	}
	if whole := lists.Where(found, func(p pages.Choice) bool { return fold.Name(p.Label) == sought }); len(whole) > 0 {
		found = whole
	}
	// Members come first.
	if len(found) == 1 || len(found) > 1 && slices.Contains(nonMembers, found[0].Value) {
		return lists.Map(found, func(p pages.Choice) string { return p.Value }), nil
	}
	form.Problem = v.say("site:which-player", "name", name, "found", len(found))
	for _, p := range found[:min(len(found), gamesOnAPage)] {
		form.Which = append(form.Which, pages.Choice{Value: string(v.searchWith("id", p.Value)), Label: p.Label})
	}
	return nil, nil
}

// playersLike gives the key and the name of each player whose name holds a folded one.
// It looks only among those with a public game, so it confirms no other name.
func (v *visit) playersLike(sought string) (found []pages.Choice, err error) {
	isLike := func(name string) bool { return sought != "" && strings.Contains(fold.Name(name), sought) }
	for _, id := range v.tx.ListedPlayers() {
		p, err := v.tx.Player(id)
		if err != nil {
			return nil, err
		}
		if name := v.nameOf(p); isLike(name) {
			found = append(found, pages.Choice{Value: keyOf(store.ListedSide{Player: id}), Label: name})
		}
	}
	for _, key := range lists.Where(nonMembers, func(key string) bool { return isLike(v.nonMemberCalled(key)) }) {
		games, err := v.tx.Find(playedBy(store.Search{}, []string{key}), 1)
		if err != nil {
			return nil, err
		}
		if len(games) > 0 {
			found = append(found, pages.Choice{Value: key, Label: v.nonMemberCalled(key)})
		}
	}
	return found, nil
}

// playedBy narrows a search to the games of some players, if any are given. Only members are in the index.
func playedBy(s store.Search, keys []string) store.Search {
	if len(keys) == 0 {
		return s
	}
	wanted := s.Outcome
	if id, err := strconv.ParseUint(keys[0], 10, 64); err == nil && id != 0 {
		s.Player = store.PlayerID(id)
	} else if wanted == store.PlayerWon || wanted == store.PlayerLost {
		s.Outcome = ""
	}
	s.Where = func(l store.Listing) bool {
		for seat, side := range l.Sides {
			if slices.Contains(keys, keyOf(side)) && (wanted == "" || wanted == l.Outcome || wanted == l.OutcomeFor(seat)) {
				return true
			}
		}
		return false
	}
	return s
}
