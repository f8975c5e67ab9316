package referee

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/club/league/ledger"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

func (r referee) announce(o orders.Announce) error {
	about := letter.About{Text: o.Text, Name: string(o.Matter)}
	if o.Game != "" {
		g, err := r.open(o.Game)
		if err != nil {
			return err
		}
		return g.Act("", adjudicator.Act{Kind: adjudicator.Announced}, about, g.AllSeats())
	}
	readers, err := r.audienceOf(o)
	for _, p := range readers {
		if err == nil {
			err = r.tx.SendTo(p, &letter.Letter{Topic: letter.Announcement, About: about})
		}
	}
	return err
}

func (r referee) audienceOf(o orders.Announce) ([]store.Player, error) {
	if o.Matter != "" {
		ids, err := r.playersOf(o.Matter)
		if err != nil {
			return nil, err
		}
		return lo.MapErr(ids, func(id store.PlayerID, _ int) (store.Player, error) { return r.tx.Player(id) })
	}
	players, err := r.tx.Players()
	if err != nil || o.Everyone {
		return players, err
	}
	contests, err := r.tx.Competitions()
	isReply := r.tx.Call != nil && r.tx.Call.Sender.Matter != ""
	if err == nil && (isReply || seemsPrivate(o.Text, lists.Map(players, store.Player.Called), lists.Map(contests, func(h store.Heading) string { return h.Name }))) {
		err = phrase.Refuse("referee:announce-to-whom")
	}
	return players, err
}

var (
	// numberedEarly finds what may be a game, a match, a result or an address among the first three words.
	numberedEarly = regexp.MustCompile(`(?i)^(?:\S+\s+){0,2}?\W*(?:(?:[grm]\W?|(?:game|match|result|report|player)\W*)\d|\S+@\S)`)
	toSomeone     = regexp.MustCompile(`(?i)^(?:(?:to|for|dear|hi|hello|hey),? |@)(.*)`)
)

// seemsPrivate reports whether a text for all starts as a note for a few would: with a number or a player's
// name, or by calling on a contest. "Club night is on Friday" starts with the name of one, and calls on none.
func seemsPrivate(text string, players, contests []string) bool {
	head, _, isCalled := strings.Cut(strings.NewReplacer(":", ",", " and ", ",", " - ", ",").Replace(text), ",")
	if to := toSomeone.FindStringSubmatch(text); to != nil && startsWithOneOf(to[1], slices.Concat(players, contests)) {
		return true
	}
	return numberedEarly.MatchString(text) || startsWithOneOf(text, players) || isCalled && isOneOf(head, contests)
}

func startsWithOneOf(text string, names []string) bool {
	const longestName = 6 // words
	for words, n := strings.Fields(text), 1; n <= min(len(words), longestName); n++ {
		if isOneOf(strings.Join(words[:n], " "), names) {
			return true
		}
	}
	return false
}

func isOneOf(text string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return ledger.SameName(name, text) })
}
