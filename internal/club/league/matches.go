package league

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/lists"
	"umpire/internal/club/game"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/lobby"
	"umpire/internal/club/play"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

const matchName = "m%d.%d"

func nameOfMatch(ref store.MatchRef) orders.Matter {
	return orders.Matter(fmt.Sprintf(matchName, ref.Competition, ref.Match))
}

// RefOf names a match in the store.
func (c Contest) RefOf(m ladder.Match) store.MatchRef {
	return store.MatchRef{Competition: c.ID, Match: int(m.ID)}
}

// OpenMatch finds one by the name that letters give it.
func OpenMatch(tx *session.Tx, named orders.Matter) (c Contest, m *ladder.Match, err error) {
	var ref store.MatchRef
	_, _ = fmt.Sscanf(string(named), matchName, &ref.Competition, &ref.Match) // No competition has the id 0.
	_, found, err := tx.Competition(ref.Competition)
	if found && err == nil {
		c, err = Open(tx, ref.Competition)
	}
	if found && err == nil {
		m = c.State().Match(ladder.MatchID(ref.Match))
	}
	if m == nil && err == nil {
		err = phrase.Refuse("league:no-such-match", "match", named)
	}
	return c, m, err
}

var wordOn = regexp.MustCompile(`(?i) on `)

// PlayerThen reads the longest name that is all of a text, or is followed by a word, with
// which the rest begins. It takes no address, or anyone could learn whose are registered.
func PlayerThen(tx *session.Tx, text string, word *regexp.Regexp) (p store.Player, rest string, err error) {
	var name string
	for _, at := range slices.Backward(append(word.FindAllStringIndex(text, -1), []int{len(text)})) {
		if name = text[:at[0]]; orders.IsAddress(name) {
			return p, "", phrase.Refuse("league:name-not-address")
		}
		p, err = tx.PlayerMeant(name)
		if _, unknown := session.AsRefusal(err); !unknown {
			return p, text[at[0]:], err
		}
	}
	players, err := tx.Players()
	return p, "", cmp.Or(err, session.UnknownPlayer(name, slices.DeleteFunc(players, tx.HidesNameOf)))
}

// Challenge is the command of that name.
func Challenge(call *session.Call, o orders.Challenge) error {
	tx := call.Tx
	if err := ActAsMember(call); err != nil {
		return err
	}
	opponent, rest, err := PlayerThen(tx, o.Text, wordOn)
	if err != nil {
		return err
	}
	name := rest[len(wordOn.FindString(rest)):]
	c, err := contestMeant(tx, name, Ladders, func(c Contest) bool {
		return c.Ladder.Rules.Kind == ladder.ByChallenge && c.Has(call.ID()) && c.Has(opponent.ID)
	})
	switch why, refused := session.AsRefusal(err); {
	case refused && name == "":
		return phrase.Refuse("league:challenge-forms", "why", why)
	case err != nil:
		return err
	case c.Ended:
		return c.errOver()
	}
	roster, err := c.rosterAsItWas(call)
	if err != nil {
		return err
	}
	m, err := c.Ladder.Challenge(ladder.Player(call.ID()), ladder.Player(opponent.ID), tx.AsOf().In(tx.ZoneOf(call.Sender.Player)), roster)
	if err != nil {
		return err
	}
	if err := call.CountInvitation(opponent.Address); err != nil {
		return err
	}
	m.Seal, m.Due = SealOf(call, o), m.Due.Add(tx.Now.Sub(tx.AsOf()))
	if !c.Elsewhere {
		m.Secret = tx.Env.Random(session.SecretBytes)
	}
	return c.issue(*m)
}

// issue saves a challenge, and tells its players.
func (c Contest) issue(m ladder.Match) error {
	if err := c.Follow(nil, nil); err != nil {
		return err
	}
	if err := c.tellOfMatch(letter.ChallengeSent, m, m.Challenger); err != nil {
		return err
	}
	return c.tellOfMatch(letter.LadderChallenge, m, m.Opponent(m.Challenger))
}

// AnswerChallenge is the defender's yes or no.
func AnswerChallenge(call *session.Call, o orders.Respond) error {
	me := ladder.Player(call.ID())
	c, m, err := OpenMatch(call.Tx, o.To)
	switch {
	case err != nil:
		return err
	case c.Ladder == nil || m.Challenger == ladder.Nobody:
		return phrase.Refuse("league:no-challenge")
	case m.Challenger == me:
		return phrase.Refuse("league:own-challenge")
	}
	roster, err := c.rosterAsItWas(call)
	if err != nil {
		return err
	}
	events, err := c.Ladder.Answer(m.ID, me, o.Yes, call.Tx.AsOf(), roster)
	switch set := call.Reading.Set; {
	case err != nil || !o.Yes:
		return c.Follow(events, err)
	case orders.Has[orders.Bid](set):
		return phrase.Refuse("league:no-bids")
	case c.Elsewhere && orders.Has[orders.Salt](set):
		return phrase.Refuse("league:played-elsewhere")
	}
	salt, err := lobby.SaltOf(call)
	if err != nil {
		return err
	}
	return c.Follow(nil, c.beginMatch(m, salt))
}

// beginMatch starts the match's game, or tells its players to play it. Only a
// challenge has a salt: its defender's.
func (c Contest) beginMatch(m *ladder.Match, salt string) error {
	tx := c.tx
	if c.Elsewhere {
		if m.Challenger != ladder.Nobody && c.Ladder.Rules.MatchDays > 0 {
			m.Due = tx.Now.Add(time.Duration(c.Ladder.Rules.MatchDays) * clock.Day) // No clock of ours will end it.
		}
		return c.tellOfMatch(letter.MatchBegun, *m, m.Players[:]...)
	}
	text, err := tx.CompetitionScenario(c.ID)
	if err != nil {
		return err
	}
	set := game.SetUp{Scenario: string(text), Secret: m.Secret}
	set.Terms = store.Terms{Scenario: game.BuiltInName(set.Scenario), Pace: tx.Settings.Pace, Rated: true, Match: c.RefOf(*m)}
	if m.Secret = nil; set.Secret == nil {
		set.Secret = tx.Env.Random(session.SecretBytes)
	}
	rules, err := tx.Env.Rules(set.Scenario)
	if err != nil {
		return err
	}
	abouts := make([]letter.About, len(m.Players))
	for seat, p := range m.Players {
		entrant := game.Entrant{Side: string(rules.Scenario().SideAt(seat)), Player: store.PlayerID(p)}
		if p != m.Challenger {
			entrant.Salt = salt
		}
		set.Entrants = append(set.Entrants, entrant)
		if abouts[seat], err = c.AboutMatch(*m, p); err != nil {
			return err
		}
	}
	id, err := game.Start(tx, set, func(reader game.Seat, l *letter.Letter) {
		l.Notes = append(l.Notes, letter.Note{Topic: letter.MatchBegun, About: abouts[reader.Number]})
		if tx.Call != nil && tx.Call.Gathers && m.Challenger != ladder.Nobody {
			play.AnsweringFirst(tx.Call)(reader, l)
		}
	})
	m.Game = uint64(id)
	return err
}

// IsSubject reports whether a reply to the match's letters can be about it. One that began as a game of the judge's has that game's letters.
func (c Contest) IsSubject(m ladder.Match) bool { return m.Open() && (m.Game == 0 || c.Elsewhere) }

func (c Contest) tellOfMatch(topic letter.Topic, m ladder.Match, readers ...ladder.Player) error {
	var matter Matter
	if c.IsSubject(m) && topic != letter.ChallengeSent {
		matter = c.MatterOf(m)
	}
	for _, p := range readers {
		about, err := c.AboutMatch(m, p)
		if err != nil {
			return err
		}
		reader, err := c.tx.Player(store.PlayerID(p))
		if err != nil {
			return err
		}
		notes := []letter.Note{{Topic: topic, About: about}}
		if topic == letter.LadderChallenge && reader.Name == "" {
			notes = append(notes, letter.Note{Topic: letter.NameWithAccept})
		}
		if err := writeTo(c.tx, reader.ID, matter, notes...); err != nil {
			return err
		}
	}
	return nil
}

func (c Contest) referMatch(m ladder.Match) error {
	if _, err := c.CallReferees(m, letter.Letter{}); err != nil {
		return err
	}
	return c.tellOfMatch(letter.MatchOverdue, m, m.Players[:]...)
}

// CallReferees asks those outside a match for a ruling on it, in a letter that may have a player's words and files.
func (c Contest) CallReferees(m ladder.Match, l letter.Letter) (told int, err error) {
	line, err := c.describeMatch(m, store.Player{})
	if err != nil {
		return 0, err
	}
	line.Disputed = !l.About.Says.IsZero()
	l.Topic, l.About.Overdue = letter.RulingsWanted, []letter.Match{line}
	return c.tx.TellReferees(l, func(p store.PlayerID) bool { return m.Has(ladder.Player(p)) })
}

// Extend gives a match more days, and tells its players.
func (c Contest) Extend(m *ladder.Match, days int) error {
	event, err := m.Extend(days, c.tx.Now)
	return c.Follow([]ladder.Event{event}, err)
}

// ClaimOn finds the report of a match that waits to be confirmed.
func (c Contest) ClaimOn(m ladder.Match) (claim store.Claim, found bool, err error) {
	claims, err := c.tx.Claims()
	claim, found = lo.Find(claims, func(claim store.Claim) bool { return claim.Match == c.RefOf(m) })
	return claim, found, err
}

// ResultOn finds the latest result that was reported for a match, void or not.
func (c Contest) ResultOn(m ladder.Match) (r store.Result, found bool, err error) {
	results, err := c.tx.ResultsOf(store.PlayerID(m.Players[0]), "")
	results = lists.Where(results, func(r store.Result) bool { return r.Match == c.RefOf(m) && r.Game == 0 })
	return lo.MaxBy(results, func(a, b store.Result) bool { return a.ID > b.ID }), len(results) > 0, err
}
