// Package matter is what players' mail does about a report or a match: finding which
// one it means, reporting a game, answering, and writing to an opponent.
package matter

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
)

// A Subject is the matter that a mail's subject names.
type Subject struct {
	// Matter is its present number, and called the one that its letter gave it.
	Matter, called orders.Matter
	// IsGone is set when nothing has the letter's seal, whatever has its number.
	IsGone bool
	// Converses is set for a match that waits for no yes or no, so that a reply is talk unless it is a command.
	Converses bool
	// reported is the match that the Matter, if it is a report or a result, is for.
	reported orders.Matter
}

// ReadSubject is for a player's mail that is of no game.
func ReadSubject(tx *session.Tx, subject string, sender store.PlayerID, recall session.Recall) (s Subject, err error) {
	called := session.FindMatter(subject)
	s = Subject{Matter: called, called: called}
	// A report that is adopted from a replaced database keeps its number.
	if seal, sealed := session.FindKey(session.SealTag, subject); called != "" && sealed && (recall.Earlier == nil || called.IsMatch()) {
		found, err := findSealed(tx, called, string(seal), sender)
		if err != nil {
			return s, err
		}
		s.Matter, s.IsGone = cmp.Or(found, called), found == ""
	}
	if s.IsGone {
		return s, nil
	}
	if !s.Matter.IsMatch() {
		s.reported, err = matchOfReport(tx, s.Matter)
		return s, err
	}
	m, found, err := findMatch(tx, s.Matter)
	s.Converses = found && m.State != ladder.Offered && !m.isChallengeThatIsOff()
	return s, err
}

// matchOfReport is empty unless a matter is the report or the result of a match.
func matchOfReport(tx *session.Tx, name orders.Matter) (orders.Matter, error) {
	if !name.IsResult() {
		return "", nil
	}
	claim, _, _, err := league.FindResult(tx, name)
	return league.MatchOfClaim(claim), err
}

// A match is one of a contest's.
type match struct {
	ladder.Match
	contest league.Contest
}

func (m match) name() orders.Matter { return m.contest.MatterOf(m.Match).Name }

func (m match) has(p store.PlayerID) bool { return m.Has(ladder.Player(p)) }

func (m match) opponentOf(p store.PlayerID) store.PlayerID {
	return store.PlayerID(m.Opponent(ladder.Player(p)))
}

// isChallengeThatIsOff is for one whose late "accept" is no talk, and must be refused.
func (m match) isChallengeThatIsOff() bool {
	return m.Challenger != ladder.Nobody && (m.State == ladder.Cancelled || m.Walkover || !m.contest.Elsewhere)
}

// ownMatch refuses one that a player is not in.
func ownMatch(tx *session.Tx, name orders.Matter, p store.PlayerID) (match, error) {
	c, m, err := league.OpenMatch(tx, name)
	if err != nil {
		return match{}, err
	}
	if p != 0 && !m.Has(ladder.Player(p)) {
		return match{}, errNotInMatch(name)
	}
	return match{*m, c}, nil
}

func findMatch(tx *session.Tx, name orders.Matter) (m match, found bool, err error) {
	m, err = ownMatch(tx, name, 0)
	if _, unknown := session.AsRefusal(err); unknown {
		return m, false, nil
	}
	return m, err == nil, err
}

// openMatches lists those of all the contests that are running.
func openMatches(tx *session.Tx) (open []match, err error) {
	contests, err := league.Running(tx)
	for _, c := range contests {
		for _, m := range c.State().OpenMatches() {
			open = append(open, match{m, c})
		}
	}
	return open, err
}

// sealed has no seal for a matter that is unknown.
func sealed(tx *session.Tx, name orders.Matter) (league.Matter, error) {
	if name.IsResult() {
		claim, _, _, err := league.FindResult(tx, name)
		return league.Matter{Name: name, Seal: claim.Seal}, err
	}
	m, found, err := findMatch(tx, name)
	if !found {
		return league.Matter{Name: name}, err
	}
	return m.contest.MatterOf(m.Match), nil
}

// findSealed gives the present number of what a letter called by another. It is empty if nothing has the seal.
func findSealed(tx *session.Tx, called orders.Matter, seal string, reader store.PlayerID) (orders.Matter, error) {
	if own, err := sealed(tx, called); err != nil || own.Seal == seal {
		return called, err
	}
	if called.IsResult() {
		return findSealedReport(tx, seal, reader)
	}
	open, err := openMatches(tx)
	for _, m := range open {
		if m.contest.MatterOf(m.Match).Seal == seal {
			return m.name(), nil
		}
	}
	return "", err
}

func findSealedReport(tx *session.Tx, seal string, reader store.PlayerID) (orders.Matter, error) {
	claims, err := tx.Claims()
	if err != nil {
		return "", err
	}
	results, err := tx.ResultsOf(reader, "")
	for _, r := range results {
		claims = append(claims, store.Claim{Result: r})
	}
	for _, claim := range claims {
		if claim.Seal == seal {
			return league.MatterOfClaim(claim).Name, nil
		}
	}
	return "", err
}

// Commands reads the answers, talk and disputes in a set as being about the matter that they
// name, or else the subject's. It is not for a game's mail, where "dispute R7" is of a square.
func (s Subject) Commands(set orders.Set) orders.Set {
	set = slices.Clone(set)
	for n, line := range set {
		set[n].Order = s.about(line.Order)
	}
	// An "ok" beside another answer is only politeness.
	isOK := func(line orders.Line) bool { return line.Order == orders.OK{} }
	if s.Matter != "" && orders.Has[orders.Respond](set) {
		set = slices.DeleteFunc(set, isOK)
	}
	for n, line := range set {
		if s.Matter != "" && isOK(line) {
			set[n].Order = orders.Respond{To: s.Matter, Yes: true}
		}
	}
	return slices.CompactFunc(set, func(a, b orders.Line) bool {
		response, is := a.Order.(orders.Respond)
		return is && b.Order == response
	})
}

func (s Subject) about(order orders.Order) orders.Order {
	switch o := order.(type) {
	case orders.Respond:
		o.To = s.renumbered(o.To)
		return o
	case orders.Report:
		o.Match = s.renumbered(o.Match)
		return o
	case orders.Start:
		if o.Match = s.renumbered(o.Match); !o.Match.IsMatch() {
			o.Match = s.match()
		}
		return o
	case orders.Accept, orders.Decline:
		if s.Matter != "" && (o == orders.Accept{} || o == orders.Decline{}) {
			return orders.Respond{To: s.Matter, Yes: o == orders.Accept{}}
		}
	case orders.Say:
		if to, text := s.addressee(o.Text); to.IsMatch() {
			return orders.Tell{Match: to, Text: text}
		} else if to == s.Matter && s.reported != "" {
			return orders.Tell{Match: s.reported, Text: text}
		}
	case orders.Dispute:
		if to, text := s.addressee(o.Text); to.IsMatch() {
			return orders.Appeal{Match: to, Text: text}
		} else if to.IsResult() {
			return orders.Respond{To: to, Reason: text}
		}
	}
	return order
}

// match is the one that the subject names, or whose report it names.
func (s Subject) match() orders.Matter {
	if s.Matter.IsMatch() {
		return s.Matter
	}
	return s.reported
}

func (s Subject) renumbered(named orders.Matter) orders.Matter {
	if named == s.called {
		return s.Matter
	}
	return named
}

var startsWithMatter = regexp.MustCompile(`(?is)^(` + orders.MatterShape + `)\b[\s:,.–-]*(.*)`)

// addressee is the matter that some words start with, or else the subject's.
func (s Subject) addressee(words string) (to orders.Matter, rest string) {
	if named := startsWithMatter.FindStringSubmatch(words); named != nil {
		return s.renumbered(orders.Matter(strings.ToLower(named[1]))), named[2]
	}
	return s.Matter, words
}
