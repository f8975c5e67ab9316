package club

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"umpire/adjudicator/dice"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// These keep a letter short enough to read, and under the size at which it would be cut.
const (
	shortTable = 10
	longTable  = 150
	neighbours = 3
)

func (c contest) placeOf(p ladder.Player) int {
	if c.Ladder != nil {
		return c.Ladder.Rung(p)
	}
	return 1 + slices.IndexFunc(c.Tournament.Table(), func(r ladder.Row) bool { return r.Player == p })
}

// about describes the contest to a reader, who may be nobody that the club knows.
func (c contest) about(p ladder.Player) (letter.About, error) {
	reader, _, err := c.tx.FindPlayer(store.PlayerID(p))
	zone := c.zoneOf(reader)
	d := &letter.Contest{Name: c.Name, IsTournament: c.IsTournament, Plays: c.Plays, Elsewhere: c.Elsewhere, Size: len(c.State().Players()), Place: c.placeOf(p)}
	about := letter.About{Zone: zoneName(zone), League: letter.League{Contest: d}}
	if t := c.Tournament; t != nil {
		d.Format, d.Stage, d.Round, d.Playoff, d.Size = string(t.Plan.Format), string(t.Stage), len(t.Rounds), t.Plan.Playoff, len(t.Entrants)
		if t.Stage == ladder.SigningUp {
			d.Next, d.Full = t.Plan.Starts.In(zone), t.Full()
		}
		return about, errors.Join(err, c.name(&d.Winner, store.PlayerID(t.Winner())))
	}
	l := c.Ladder
	d.Format, d.Round, d.Next = string(l.Rules.Kind), l.Round, l.NextRound.In(zone)
	if c.Ended {
		d.Stage = string(ladder.Over)
	}
	if d.Place == 0 || l.Rules.Kind != ladder.ByChallenge || c.Ended {
		return about, err
	}
	d.Reach, d.FallsAt, d.LastRefusal = l.Rules.Reach, l.FallsAt(p).In(zone), l.Members[p].Refusals+1 == l.Rules.Refusals
	roster, rosterErr := c.rosterOf(l.InReach(p))
	for _, target := range l.Targets(p, c.now, roster) {
		d.Targets = append(d.Targets, "")
		err = errors.Join(err, c.name(&d.Targets[len(d.Targets)-1], store.PlayerID(target)))
	}
	return about, errors.Join(err, rosterErr)
}

func (c contest) aboutMatch(m ladder.Match, p ladder.Player) (letter.About, error) {
	about, err := c.about(p)
	reader, readerErr := c.tx.Player(store.PlayerID(p))
	line, lineErr := c.describeMatch(m, reader)
	if about.Match, about.Number = &line, c.placeOf(m.Opponent(p)); m.Secret != nil {
		line.Commitment = dice.Secret(m.Secret).Commitment()
	}
	return about, errors.Join(err, readerErr, lineErr)
}

func (c contest) describeMatch(m ladder.Match, reader store.Player) (letter.Match, error) {
	me := ladder.Player(reader.ID)
	line := letter.Match{ID: string(c.matterOf(m)), Contest: c.Name, Round: m.Round, Offered: m.State == ladder.Offered, Due: m.Due.In(c.zoneOf(reader))}
	line.Knockout = c.Tournament != nil && c.Tournament.Rounds[m.Round-1].Bracket != nil
	if m.Game != 0 {
		line.Game = store.GameID(m.Game).String()
	}
	err := errors.Join(c.name(&line.Players[0], store.PlayerID(m.Players[0])), c.name(&line.Players[1], store.PlayerID(m.Players[1])), c.name(&line.Winner, store.PlayerID(m.Winner)))
	if seat := slices.Index(m.Players[:], me); seat >= 0 {
		line.Opponent, line.Challenging = line.Players[1-seat], m.Challenger == me
	}
	return line, err
}

// A tableLine is a letter's line, and whose it is.
type tableLine struct {
	letter.Line
	player ladder.Player
}

func (s *sitting) linesOf(players []ladder.Player, title store.TitleID) (lines []tableLine, err error) {
	for n, id := range players {
		p, playerErr := s.tx.Player(store.PlayerID(id))
		standing, standingErr := ledger.StandingOf(s.tx, store.Career{Title: title, Player: p.ID}, s.today().InMonth())
		line := letter.Line{Place: n + 1, Name: p.Called(), Rating: rounded(standing.Value), Deviation: rounded(standing.Deviation), Games: standing.Games(), OnTime: p.Reliability()}
		lines, err = append(lines, tableLine{line, id}), errors.Join(err, playerErr, standingErr)
	}
	return lines, err
}

func (c contest) lines() ([]tableLine, error) {
	if c.Ladder != nil {
		lines, err := c.linesOf(c.Ladder.Rungs, store.Overall)
		for n := range lines {
			lines[n].Out = c.Ladder.Members[lines[n].player].SittingOut
		}
		return lines, err
	}
	rows := c.Tournament.Table()
	players := make([]ladder.Player, len(rows))
	for n, r := range rows {
		players[n] = r.Player
	}
	lines, err := c.linesOf(players, store.Overall)
	for n, r := range rows {
		l := &lines[n]
		l.Points, l.Won, l.Drawn, l.Lost, l.Out = float64(r.Points), r.Won, r.Drawn, r.Lost, r.Withdrawn
	}
	return lines, err
}

func (s *sitting) ratingLines(title store.TitleID) ([]tableLine, error) {
	standings, err := ledger.Standings(s.tx, title, s.today().InMonth())
	players := make([]ladder.Player, len(standings))
	for n, standing := range standings {
		players[n] = ladder.Player(standing.Player)
	}
	lines, linesErr := s.linesOf(players, title)
	return lines, errors.Join(err, linesErr)
}

// around keeps the top of a table, and the reader's neighbours.
func around(table []tableLine, reader ladder.Player, top int) (lines []letter.Line) {
	own := slices.IndexFunc(table, func(l tableLine) bool { return l.player == reader })
	for n, l := range table {
		if l.Reader = n == own; n < top || own >= 0 && max(n-own, own-n) <= neighbours {
			lines = append(lines, l.Line)
		}
	}
	return lines
}

// tableNote lists all the open matches under a long table, and the reader's own under a short one.
func (c contest) tableNote(table []tableLine, reader store.Player, top int) (letter.Note, error) {
	me := ladder.Player(reader.ID)
	about, err := c.about(me)
	about.Table = around(table, me, top)
	for _, m := range c.State().OpenMatches() {
		if m.Has(me) || top > shortTable && len(about.Contest.Matches) < top/3 {
			line, lineErr := c.describeMatch(m, reader)
			about.Contest.Matches, err = append(about.Contest.Matches, line), errors.Join(err, lineErr)
		}
	}
	if c.Tournament != nil {
		return letter.Note{Topic: letter.TournamentTable, About: about}, err
	}
	return letter.Note{Topic: letter.LadderTable, About: about}, err
}

func asksForTable(line orders.Line) bool {
	switch line.Order.(type) {
	case orders.Ladders, orders.Tournaments, orders.Ratings:
		return true
	}
	return false
}

// passOverSignature takes a line such as "Tournament Director" for talk, if it names
// nothing and the mail has other business. The answer lists it as passed over.
func (v *visit) passOverSignature() {
	r := &v.mail.Reading
	if !slices.ContainsFunc(r.Set, asksForTable) || !slices.ContainsFunc(r.Set, func(line orders.Line) bool { return !asksForTable(line) }) {
		return
	}
	r.Set = slices.DeleteFunc(slices.Clone(r.Set), func(line orders.Line) bool {
		var err error
		switch o := line.Order.(type) {
		case orders.Ladders:
			_, err = v.contestsCalled(o.Name, aLadder)
		case orders.Tournaments:
			_, err = v.contestsCalled(o.Name, aTournament)
		case orders.Ratings:
			_, err = v.titleCalled(o.Title)
		}
		_, unknown := errors.AsType[refusal](err)
		if unknown = unknown && strings.Contains(line.Order.String(), " "); unknown {
			r.Talk = append(slices.Clip(r.Talk), line.Text)
		}
		return unknown
	})
}

// roomForTable shares the lines of one letter among all the requests of the mail.
func (v *visit) roomForTable() (lines int, err error) {
	const mostRequests = 5
	others := slices.DeleteFunc(slices.Clone(v.mail.Reading.Set), asksForTable)
	switch requests := len(v.mail.Reading.Set) - len(others); {
	case v.settings.Closed && !v.known:
		return 0, errNoPlayer
	case requests > mostRequests:
		return 0, refusef("one mail can ask for %d tables", mostRequests)
	default:
		return longTable / requests, nil
	}
}

func (v *visit) showContests(name string, of contestSort) error {
	room, err := v.roomForTable()
	if err != nil {
		return err
	}
	contests, err := v.contestsCalled(name, of)
	if err != nil {
		return err
	}
	for _, c := range contests {
		table, linesErr := c.lines()
		note, noteErr := c.tableNote(table, v.player, max(shortTable, room/len(contests)))
		v.notes, err = append(v.notes, note), errors.Join(err, linesErr, noteErr)
	}
	return err
}

// ratedTitles names the first of those in which anyone is rated.
func (s *sitting) ratedTitles() (names []string, err error) {
	const most = 40
	titles, err := s.tx.Titles()
	for _, t := range titles {
		if len(names) < most && len(s.tx.RatedPlayers(t.ID)) > 0 {
			names = append(names, t.Name)
		}
	}
	return names, err
}

func (s *sitting) titleCalled(name string) (store.Title, error) {
	title, found, err := ledger.FindTitle(s.tx, name)
	if found || err != nil {
		return title, err
	}
	names, err := s.ratedTitles()
	return title, cmp.Or(err, refusef("nobody is rated in %q. The titles are: %s", name, cmp.Or(strings.Join(names, "; "), "none yet")))
}

func (v *visit) showRatings(name string) error {
	room, err := v.roomForTable()
	if err != nil {
		return err
	}
	title, err := v.titleCalled(name)
	if err != nil {
		return err
	}
	names, namesErr := v.ratedTitles()
	table, err := v.ratingLines(title.ID)
	v.note(letter.RatingsTable, letter.About{Name: title.Name, Lines: names, League: letter.League{Table: around(table, ladder.Player(v.player.ID), room)}})
	return errors.Join(err, namesErr)
}
