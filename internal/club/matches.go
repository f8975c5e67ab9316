package club

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"

	"umpire/internal/club/league/ladder"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

const matchName = "m%d.%d"

func (c contest) matterOf(m ladder.Match) orders.Matter {
	return orders.Matter(fmt.Sprintf(matchName, c.ID, m.ID))
}

func (c contest) refOf(m ladder.Match) store.MatchRef {
	return store.MatchRef{Competition: c.ID, Match: int(m.ID)}
}

func (s *sitting) openMatch(named orders.Matter) (c contest, m *ladder.Match, err error) {
	var ref store.MatchRef
	_, _ = fmt.Sscanf(string(named), matchName, &ref.Competition, &ref.Match) // No competition has the id 0.
	_, found, err := s.tx.Competition(ref.Competition)
	if found && err == nil {
		c, err = s.openContest(ref.Competition)
	}
	if found && err == nil {
		m = c.State().Match(ladder.MatchID(ref.Match))
	}
	if m == nil && err == nil {
		err = refusef("there is no match %s, or it is too old to change", named)
	}
	return c, m, err
}

// splits yields each way to cut a text at a word, from the left.
func splits(text string, word *regexp.Regexp) iter.Seq2[string, string] {
	return func(yield func(before, after string) bool) {
		for _, at := range word.FindAllStringIndex(text, -1) {
			if !yield(text[:at[0]], text[at[1]:]) {
				return
			}
		}
	}
}

var (
	wordOn = regexp.MustCompile(`(?i) on `)
	wordIn = regexp.MustCompile(`(?i) (?:in|at) `)
)

// playerThen reads the longest name that is all of a text, or is followed by a word.
// It takes no address, or anyone could learn whose are registered.
func (s *sitting) playerThen(text string, word *regexp.Regexp) (p store.Player, rest string, err error) {
	readings := [][2]string{}
	for name, rest := range splits(text, word) {
		readings = append(readings, [2]string{name, rest})
	}
	for _, reading := range slices.Backward(append(readings, [2]string{text, ""})) {
		if orders.IsAddress(reading[0]) {
			return p, "", refusal(`give the player's name, not an address. The word "ratings" brings a list`)
		}
		p, err = s.findPlayer(reading[0])
		if _, unknown := errors.AsType[refusal](err); !unknown {
			return p, reading[1], err
		}
		text = reading[0]
	}
	players, err := s.tx.Players()
	return p, "", cmp.Or(err, unknownPlayer(text, players))
}

func unknownPlayer(name string, players []store.Player) error {
	var names []string
	for _, p := range players {
		names = append(names, p.Called())
	}
	if meant, found := orders.Nearest(name, names); found {
		return refusef("I know no player %q. Did you mean %q?", name, meant)
	}
	return refusef("I know no player %q", name)
}

func (v *visit) challengeOnLadder(o orders.Challenge) error {
	if err := v.actAsMember(); err != nil {
		return err
	}
	opponent, name, err := v.playerThen(o.Text, wordOn)
	if err != nil {
		return err
	}
	c, err := v.contestMeant(name, aLadder, func(c contest) bool {
		return c.Ladder.Rules.Kind == ladder.ByChallenge && c.has(v.player.ID) && c.has(opponent.ID)
	})
	if refused, is := errors.AsType[refusal](err); is && name == "" {
		return refusef(`%s. The forms are "challenge NAME on LADDER" and, for a game on no ladder, "new SCENARIO vs NAME"`, refused)
	} else if err != nil {
		return err
	} else if c.Ended {
		return c.isOver()
	}
	roster, err := v.rosterAsItWas(c)
	if err != nil {
		return err
	}
	me, other := ladder.Player(v.player.ID), ladder.Player(opponent.ID)
	m, err := c.Ladder.Challenge(me, other, v.asOf().In(v.zoneOf(v.player)), roster)
	if err != nil {
		return asRefusal(err)
	}
	if err := v.mayInvite(opponent.Address); err != nil {
		return err
	}
	m.Seal, m.Due = v.sealOf(o), m.Due.Add(v.now.Sub(v.asOf()))
	if !c.Elsewhere {
		m.Secret = v.random(secretBytes)
	}
	about, err := c.aboutMatch(*m, other)
	return errors.Join(err, c.follow(nil, nil), c.tellOfMatch(letter.ChallengeSent, *m, me),
		v.writeTo(opponent.ID, c.matterOf(*m), letter.Note{Topic: letter.LadderChallenge, About: about}))
}

func (v *visit) answerChallenge(o orders.Respond) error {
	c, m, err := v.openMatch(o.To)
	if err != nil {
		return err
	} else if c.Ladder == nil || m.Challenger == ladder.Nobody {
		return refusal("that match is no challenge, and needs no answer")
	} else if m.Challenger == ladder.Player(v.player.ID) {
		return refusal("that challenge is your own. It stands until it is answered, or its time is up")
	}
	roster, err := v.rosterAsItWas(c)
	if err != nil {
		return err
	}
	events, err := c.Ladder.Answer(m.ID, ladder.Player(v.player.ID), o.Yes, v.asOf(), roster)
	if err != nil || !o.Yes {
		return c.follow(events, err)
	}
	var defender store.Party
	switch set := v.mail.Reading.Set; {
	case orders.Has[orders.Bid](set):
		return refusal("a ladder evens out the sides, so they do not go by bids")
	case c.Elsewhere && (orders.Has[orders.Salt](set) || orders.Has[orders.Say](set)):
		return refusal(`I don't run this match's game, so leave out "salt" and "say"`)
	}
	if err := errors.Join(v.checkOnlyGame(), v.contribute(new(store.Offer), &defender, nil)); err != nil {
		return err
	}
	return c.follow(nil, c.beginMatch(m, defender.Salt))
}

// beginMatch starts the match's game, or tells its players to play it. Only a
// challenge has a salt: its defender's.
func (c contest) beginMatch(m *ladder.Match, salt string) error {
	if c.Elsewhere {
		if m.Challenger != ladder.Nobody {
			m.Due = c.now.Add(ladder.DefaultRoundDays * day) // No clock of ours will end it.
		}
		return errors.Join(c.tellOfMatch(letter.MatchBegun, *m, m.Players[0]), c.tellOfMatch(letter.MatchBegun, *m, m.Players[1]))
	}
	g := setUp{terms: store.Terms{Pace: c.settings.Pace, Rated: true, Match: c.refOf(*m)}, secret: m.Secret}
	if m.Secret = nil; g.secret == nil {
		g.secret = c.random(secretBytes)
	}
	text, err := c.scenarioText()
	rules, rulesErr := c.rulesFor([]byte(text))
	if err = errors.Join(err, rulesErr); err != nil {
		return err
	}
	g.terms.Scenario = builtInName(text)
	var notes [2]letter.Note
	for seat, p := range m.Players {
		entrant := Entrant{Side: string(rules.Scenario().SideAt(seat)), player: store.PlayerID(p)}
		if p != m.Challenger {
			entrant.salt = salt
		}
		about, err := c.aboutMatch(*m, p)
		if g.entrants, notes[seat] = append(g.entrants, entrant), (letter.Note{Topic: letter.MatchBegun, About: about}); err != nil {
			return err
		}
	}
	t, err := c.start(text, g, func(reader chair, l *letter.Letter) {
		if l.Notes = append(l.Notes, notes[reader.number]); c.asker != nil && m.Challenger != ladder.Nobody {
			c.asker.answeringPlayer()(reader, l)
		}
	})
	if err == nil {
		m.Game = uint64(t.game.ID)
	}
	return err
}

func (c contest) scenarioText() (string, error) {
	text, err := c.tx.CompetitionScenario(c.ID)
	return string(text), err
}

func (c contest) tellOfMatch(topic letter.Topic, m ladder.Match, p ladder.Player) error {
	about, err := c.aboutMatch(m, p)
	return errors.Join(err, c.writeTo(store.PlayerID(p), "", letter.Note{Topic: topic, About: about}))
}

func (c contest) referMatch(m ladder.Match) error {
	line, err := c.describeMatch(m, store.Player{})
	wanted := &letter.Letter{Topic: letter.RulingsWanted, About: letter.About{League: letter.League{Overdue: []letter.Match{line}}}}
	_, tellErr := c.tellReferees(wanted, func(p store.PlayerID) bool { return m.Has(ladder.Player(p)) })
	return errors.Join(err, tellErr, c.tellOfMatch(letter.MatchOverdue, m, m.Players[0]), c.tellOfMatch(letter.MatchOverdue, m, m.Players[1]))
}

func outcomeOf(v store.Verdict, void bool) ladder.Outcome {
	if v.Draw || void {
		return ladder.Outcome{Void: void}
	}
	return ladder.Outcome{Winner: ladder.Player(v.Winner)}
}
