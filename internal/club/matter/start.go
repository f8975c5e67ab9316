package matter

import (
	"cmp"
	"slices"
	"strings"

	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/game"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/lobby"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// Start opens the table of a match in a title (TB1). Both players are told to send it, so a second is no fault.
func Start(call *session.Call, o orders.Start) error {
	if o.Match == "" {
		return errWhichToStart(call)
	}
	if err := actOn(call, o.Match); err != nil {
		return err
	}
	m, err := ownMatch(call.Tx, o.Match, call.ID())
	switch {
	case err != nil:
		return err
	case !m.Open():
		return phrase.Refuse("league:too-late-to-start", "match", o.Match)
	case m.State == ladder.Offered:
		return phrase.Refuse("league:too-soon-to-start", "match", o.Match)
	case m.Game != 0:
		about, err := m.contest.AboutMatch(m.Match, ladder.Player(call.ID()))
		call.Note(letter.TableIsOpen, about)
		return err
	}
	if claim, waiting, err := m.contest.ClaimOn(m.Match); err != nil || waiting {
		return cmp.Or(err, phrase.Refuse("league:reported-not-started", "match", o.Match, "result", claim.ID, "own", claim.By == call.ID()))
	}
	if _, _, err := partnerIn(call, o.Match); err != nil {
		return err
	}
	set, notes, err := m.tableFor(call.Tx, o)
	if err != nil {
		return err
	}
	return m.openTable(call, set, notes)
}

// errWhichToStart is for a "start" that neither names a match nor answers the letter of one.
func errWhichToStart(call *session.Call) error {
	open, err := openMatches(call.Tx)
	ready := lists.Where(open, func(m match) bool { return m.has(call.ID()) && m.State != ladder.Offered && m.Game == 0 })
	commands := lists.Map(ready, func(m match) string { return orders.Start{Match: m.name()}.String() })
	return cmp.Or(err, phrase.Refuse("league:which-to-start", "commands", commands))
}

// tableFor has a note if the title is new to the club.
func (m match) tableFor(tx *session.Tx, o orders.Start) (set game.SetUp, notes []letter.Note, err error) {
	titles, err := ledger.ReadTitles(tx.Tx)
	if err != nil {
		return set, nil, err
	}
	title, notes := lobby.TitleCalled(titles, cmp.Or(o.Title, m.contest.Plays))
	sides := orders.SideNames(o.Sides)
	switch plays := m.contest.Plays; {
	case title == "" || strings.EqualFold(title, lobby.AnyTitle):
		return set, nil, phrase.Refuse("league:start-title-wanted", "match", o.Match)
	case plays != "" && plays != title:
		return set, nil, phrase.Refuse("league:other-title", "match", o.Match, "plays", plays, "title", title)
	case sides == nil:
		sides = scenario.SeatNames(len(m.Players))
	case len(sides) != len(m.Players):
		return set, nil, phrase.Refuse("lobby:side-count", "sides", len(sides), "seats", len(m.Players), "open", false)
	}
	set.Terms, set.Secret = store.Terms{Pace: tx.Settings.Pace, Rated: true, Match: m.contest.RefOf(m.Match)}, tx.Env.Random(session.SecretBytes)
	if set.Scenario, set.Texts, err = m.contest.TableOf(title, sides); err != nil {
		return set, nil, err
	}
	for seat, p := range m.Players {
		set.Entrants = append(set.Entrants, game.Entrant{Side: sides[seat], Player: store.PlayerID(p)})
	}
	return set, notes, nil
}

// openTable answers the mail with the sender's first letter of the game.
func (m match) openTable(call *session.Call, set game.SetUp, notes []letter.Note) error {
	var abouts []letter.About
	for _, p := range m.Players {
		about, err := m.contest.AboutMatch(m.Match, p)
		if err != nil {
			return err
		}
		abouts = append(abouts, about)
	}
	// What an "accept" in this mail has said of arranging the game is out of date.
	call.Notes = slices.DeleteFunc(call.Notes, func(n letter.Note) bool { return n.Topic == letter.MatchBegun && n.About.Match.ID == string(m.name()) })
	id, err := game.Start(call.Tx, set, func(reader game.Seat, l *letter.Letter) {
		l.Notes = slices.Concat(l.Notes, []letter.Note{{Topic: letter.MatchTable, About: abouts[reader.Number]}}, notes)
		if reader.Player == call.ID() && call.Receipt.Answer == "" {
			call.MakeAnswer(l)
			call.Receipt.Game = reader.Game.ID
			lobby.NoteEarlyTalk(reader, l)
		}
	})
	if err != nil {
		return err
	}
	m.contest.State().Match(m.ID).Game = uint64(id)
	return m.contest.Follow(nil, nil)
}

// errAtTable refuses a report, or a referee's record, of a match whose table gives its result.
func (m match) errAtTable(byReferee bool) error {
	return phrase.Refuse("league:match-has-table", "match", m.name(), "game", store.GameID(m.Game), "referee", byReferee)
}
