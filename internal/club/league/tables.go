package league

import (
	"cmp"
	"slices"
	"strings"

	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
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

func (c Contest) placeOf(p ladder.Player) int {
	if c.Ladder != nil {
		return c.Ladder.Rung(p)
	}
	return 1 + slices.IndexFunc(c.Tournament.Table(), func(r ladder.Row) bool { return r.Player == p })
}

func (c Contest) names(players ...ladder.Player) ([]string, error) {
	return c.tx.Names(lists.Map(players, func(p ladder.Player) store.PlayerID { return store.PlayerID(p) })...)
}

// about describes the contest to a reader, who may be nobody that the club knows.
func (c Contest) about(p ladder.Player) (letter.About, error) {
	reader, _, err := c.tx.FindPlayer(store.PlayerID(p))
	if err != nil {
		return letter.About{}, err
	}
	zone := c.tx.ZoneOf(reader)
	d := &letter.Contest{Name: c.Name, IsTournament: c.IsTournament, Plays: c.Plays, Elsewhere: c.Elsewhere, Decks: c.Decks, Size: len(c.State().Players()), Place: c.placeOf(p)}
	// A start is a day of the club's, and would be the day before for a member further west.
	clubZone := c.tx.Settings.Zone
	d.Zone = session.ZoneName(clubZone)
	about := letter.About{Zone: session.ZoneName(zone), League: letter.League{Contest: d}}
	if t := c.Tournament; t != nil {
		d.Format, d.Stage, d.Round, d.Playoff, d.Size = string(t.Plan.Format), string(t.Stage), len(t.Rounds), t.Plan.Playoff, len(t.Entrants)
		d.HasPlayoff = t.HasPlayoff()
		if d.Rounds = t.Plan.Rounds; t.Stage == ladder.SigningUp {
			d.Next, d.Full = t.Plan.Starts.In(clubZone), t.Full()
		}
		names, err := c.names(t.Winner())
		d.Winner = names[0]
		return about, err
	}
	l := c.Ladder
	d.Format, d.Round, d.Next = string(l.Rules.Kind), l.Round, l.NextRound.In(clubZone)
	if c.Ended {
		d.Stage = string(ladder.Over)
	}
	if d.Place == 0 || l.Rules.Kind != ladder.ByChallenge || c.Ended {
		return about, nil
	}
	d.Reach, d.FallsAt, d.LastRefusal = l.Rules.Reach, l.FallsAt(p).In(zone), l.Members[p].Refusals+1 == l.Rules.Refusals
	roster, err := c.roster(l.InReach(p))
	if err == nil {
		d.Targets, err = c.names(l.Targets(p, c.tx.Now, roster)...)
	}
	return about, err
}

// AboutMatch describes a match, and its contest, to one of its players.
func (c Contest) AboutMatch(m ladder.Match, p ladder.Player) (letter.About, error) {
	about, err := c.about(p)
	if err != nil {
		return about, err
	}
	reader, err := c.tx.Player(store.PlayerID(p))
	if err != nil {
		return about, err
	}
	line, err := c.describeMatch(m, reader)
	if about.Match, about.Number = &line, c.placeOf(m.Opponent(p)); m.Secret != nil {
		line.Commitment = dice.Secret(m.Secret).Commitment()
	}
	return about, err
}

func (c Contest) describeMatch(m ladder.Match, reader store.Player) (letter.Match, error) {
	me := ladder.Player(reader.ID)
	names, err := c.names(m.Players[0], m.Players[1], m.Winner)
	line := letter.Match{
		ID: string(c.MatterOf(m).Name), Contest: c.Name, Players: [2]string(names), Winner: names[2], Round: m.Round, Offered: m.State == ladder.Offered, Ended: !m.Open(),
		Due: m.Due.In(c.tx.ZoneOf(reader)), Knockout: c.Tournament != nil && c.Tournament.Rounds[m.Round-1].Bracket != nil,
	}
	if m.Game != 0 {
		line.Game = store.GameID(m.Game).String()
	}
	if seat := slices.Index(m.Players[:], me); seat >= 0 {
		line.Opponent, line.Challenging = line.Players[1-seat], m.Challenger == me
	}
	return line, err
}

// openMatches adds to a list those that are wanted, which is told how long the list is.
func (c Contest) openMatches(list []letter.Match, reader store.Player, isWanted func(m ladder.Match, listed int) bool) ([]letter.Match, error) {
	for _, m := range c.State().OpenMatches() {
		if isWanted(m, len(list)) {
			line, err := c.describeMatch(m, reader)
			if err != nil {
				return nil, err
			}
			list = append(list, line)
		}
	}
	return list, nil
}

// A tableLine is a letter's line, and whose it is.
type tableLine struct {
	letter.Line
	player ladder.Player
}

func linesOf(tx *session.Tx, players []ladder.Player, title store.TitleID) (lines []tableLine, err error) {
	for n, id := range players {
		p, err := tx.Player(store.PlayerID(id))
		if err != nil {
			return nil, err
		}
		standing, err := ledger.StandingOf(tx.Tx, store.Career{Title: title, Player: p.ID}, tx.Today().InMonth())
		if err != nil {
			return nil, err
		}
		line := letter.Line{Place: n + 1, Name: p.Called(), Rating: rounded(standing.Value), Deviation: rounded(standing.Deviation), Games: standing.Games(), OnTime: p.Reliability()}
		line.Provisional = standing.IsProvisional()
		lines = append(lines, tableLine{line, id})
	}
	return lines, nil
}

func (c Contest) lines() ([]tableLine, error) {
	if c.Ladder != nil {
		lines, err := linesOf(c.tx, c.Ladder.Rungs, store.Overall)
		for n := range lines {
			lines[n].Out = c.Ladder.Members[lines[n].player].SittingOut
		}
		return lines, err
	}
	rows := c.Tournament.Table()
	lines, err := linesOf(c.tx, lists.Map(rows, func(r ladder.Row) ladder.Player { return r.Player }), store.Overall)
	for n := range lines {
		l, r := &lines[n], rows[n]
		l.Points, l.Won, l.Drawn, l.Lost, l.Out = float64(r.Points), r.Won, r.Drawn, r.Lost, r.Withdrawn
		l.Byes, l.Last = r.Byes, r.Last
	}
	return lines, err
}

func ratingLines(tx *session.Tx, title store.TitleID) ([]tableLine, error) {
	standings, err := ledger.Standings(tx.Tx, title, tx.Today().InMonth())
	if err != nil {
		return nil, err
	}
	return linesOf(tx, lists.Map(standings, func(s ledger.Standing) ladder.Player { return ladder.Player(s.Player) }), title)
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
func (c Contest) tableNote(table []tableLine, reader store.Player, top int) (letter.Note, error) {
	me := ladder.Player(reader.ID)
	about, err := c.about(me)
	if err != nil {
		return letter.Note{}, err
	}
	about.Table = around(table, me, top)
	about.Contest.Matches, err = c.openMatches(nil, reader, func(m ladder.Match, listed int) bool { return m.Has(me) || top > shortTable && listed < top/3 })
	if c.Tournament != nil {
		return letter.Note{Topic: letter.TournamentTable, About: about}, err
	}
	return letter.Note{Topic: letter.LadderTable, About: about}, err
}

// WithoutSignature takes a line such as "Tournament Director" for talk, if it names
// nothing and the mail has other business. The answer lists it as passed over.
func WithoutSignature(tx *session.Tx, r orders.Reading) orders.Reading {
	if !slices.ContainsFunc(r.Set, func(line orders.Line) bool { return !session.AsksForTable(line) }) {
		return r
	}
	r.Set = slices.DeleteFunc(slices.Clone(r.Set), func(line orders.Line) bool {
		var err error
		switch o := line.Order.(type) {
		case orders.Ladders:
			_, err = contestsCalled(tx, o.Name, Ladders)
		case orders.Tournaments:
			_, err = contestsCalled(tx, o.Name, Tournaments)
		case orders.Ratings:
			_, err = titleCalled(tx, o.Title)
		}
		_, unknown := session.AsRefusal(err) // A failure comes again when the line is done.
		if unknown = unknown && strings.Contains(line.Order.String(), " "); unknown {
			r.Talk = append(slices.Clip(r.Talk), line.Text)
		}
		return unknown
	})
	return r
}

// roomForTable shares the lines of one letter among all the requests of the mail.
func roomForTable(call *session.Call) (lines int, err error) {
	const mostRequests = 5
	others := slices.DeleteFunc(slices.Clone(call.Reading.Set), session.AsksForTable)
	switch requests := len(call.Reading.Set) - len(others); {
	case call.IsShutOut():
		return 0, session.ErrMembersOnly
	case requests > mostRequests:
		return 0, phrase.Refuse("league:too-many-tables", "most", mostRequests)
	default:
		return longTable / requests, nil
	}
}

// Show notes the table of the contest with a name, or of each of a sort.
func Show(call *session.Call, name string, of Sort) error {
	room, err := roomForTable(call)
	if err != nil {
		return err
	}
	contests, err := contestsCalled(call.Tx, name, of)
	for _, c := range contests {
		table, err := c.lines()
		if err != nil {
			return err
		}
		note, err := c.tableNote(table, call.Sender.Player, max(shortTable, room/len(contests)))
		if err != nil {
			return err
		}
		call.Notes = append(call.Notes, note)
	}
	return err
}

// ratedTitles names the first of those in which anyone is rated.
func ratedTitles(tx *session.Tx) (names []string, err error) {
	const most = 40
	titles, err := tx.Titles()
	for _, t := range titles {
		if len(names) < most && len(tx.RatedPlayers(t.ID)) > 0 {
			names = append(names, t.Name)
		}
	}
	return names, err
}

func titleCalled(tx *session.Tx, name string) (store.Title, error) {
	titles, err := ledger.ReadTitles(tx.Tx)
	title, found := titles.Find(name)
	if found || err != nil {
		return title, err
	}
	names, err := ratedTitles(tx)
	return title, cmp.Or(err, phrase.Refuse("league:no-such-title", "name", name, "titles", names))
}

// ShowRatings notes those in a title, or overall.
func ShowRatings(call *session.Call, name string) error {
	room, err := roomForTable(call)
	if err != nil {
		return err
	}
	title, err := titleCalled(call.Tx, name)
	if err != nil {
		return err
	}
	names, err := ratedTitles(call.Tx)
	if err != nil {
		return err
	}
	table, err := ratingLines(call.Tx, title.ID)
	call.Note(letter.RatingsTable, letter.About{Name: title.Name, Lines: names, League: letter.League{Table: around(table, ladder.Player(call.ID()), room)}})
	return err
}
