package club

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"umpire/internal/clubfile"
	"umpire/internal/dates"
	"umpire/internal/ladder"
	"umpire/internal/league"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// Imported counts a file's rows by what became of them, or would have.
type Imported struct {
	Added     int `json:"added"`
	Changed   int `json:"changed"`
	Unchanged int `json:"unchanged"`
	clubfile.Findings
}

// fault notes a refusal against a line, and hands back any other error.
func (i *Imported) fault(line int, err error) error {
	if refused, is := errors.AsType[refusal](err); is {
		i.Fault(line, "%s", refused)
		return nil
	}
	return err
}

// moveIn keeps nothing of a dry run, or of a file with a fault.
func (c *Club) moveIn(dryRun bool, work func(*sitting, *Imported) error) (report Imported, err error) {
	err = c.update(func(s *sitting) error {
		if err := work(s, &report); err != nil || !dryRun && len(report.Faults) == 0 {
			return err
		}
		return errUndo
	})
	if errors.Is(err, errUndo) {
		err = nil
	}
	return report, err
}

// FirstLadder is made for the rungs of a club that has no ladder yet.
const FirstLadder = "Club"

// ImportMembers reads a members' file, whose rungs are those of a ladder that need not be named if there is at most one.
func (c *Club) ImportMembers(text, ladderName string, dryRun bool) (Imported, error) {
	return c.moveIn(dryRun, func(s *sitting, report *Imported) error {
		members, found := clubfile.ReadMembers(text)
		known, err := s.directory()
		if report.Findings = found; err != nil {
			return err
		}
		in := &intake{s, report, known, map[store.PlayerID]int{}, map[store.PlayerID]ladder.Rating{}, map[int]store.PlayerID{}}
		for _, m := range members {
			if !slices.ContainsFunc(found.Faults, func(f clubfile.Fault) bool { return f.Line == m.Line }) {
				err = errors.Join(err, report.fault(m.Line, in.take(m)))
			}
		}
		return errors.Join(err, in.place(ladderName), league.SetStartingRatings(s.tx, in.ratings))
	})
}

// A directory finds players by the names under which they were imported, which they may have changed since.
type directory map[string]store.PlayerID

func (s *sitting) directory() (directory, error) {
	players, err := s.tx.Players()
	d := directory{}
	for _, p := range players {
		d[store.Fold(p.Called())] = p.ID
	}
	for _, p := range players {
		if p.ImportedAs != "" {
			d[store.Fold(p.ImportedAs)] = p.ID
		}
	}
	return d, err
}

// An intake is the import of a members' file.
type intake struct {
	*sitting
	report  *Imported
	known   directory
	lines   map[store.PlayerID]int
	ratings map[store.PlayerID]ladder.Rating
	rungs   map[int]store.PlayerID
}

// match finds a row's player by address, or else by a name that no stranger can have taken.
func (in *intake) match(m clubfile.Member) (store.Player, error) {
	address := store.Address(m.Address)
	if p, found, err := in.tx.PlayerAt(address); found || err != nil {
		return p, err
	}
	if address != "" && (!orders.IsAddress(m.Address) || in.settings.IsRobot(address)) {
		return store.Player{}, refusef("%s is not an address that a person can play from", address)
	}
	p, found, err := in.tx.FindPlayer(in.known[store.Fold(m.Name)])
	if found && p.ImportedAs == "" && p.Address != "" && address != "" {
		return p, refusef("a player with another address is called %s. Give that address, or another name", p.Called())
	}
	// A number is a name only in the club that gave it.
	if found && p.Name == "" && (p.Address != "" || address != "") {
		return store.Player{}, err
	}
	return p, err
}

func (in *intake) take(m clubfile.Member) error {
	old, err := in.match(m)
	if err != nil {
		return err
	} else if first := in.lines[old.ID]; first > 0 {
		return refusef("%s is the member of line %d too", m.Name, first)
	}
	p, err := in.merged(old, m)
	if err != nil {
		return err
	}
	if p.ID == 0 {
		p, err = in.tx.AddPlayer(p)
	} else {
		err = in.tx.PutPlayer(p)
	}
	in.known[store.Fold(m.Name)], in.lines[p.ID] = p.ID, m.Line
	rerated, rateErr := in.rate(p.ID, m)
	switch {
	case old.ID == 0:
		in.report.Added++
	case rerated || p.Name != old.Name || p.Address != old.Address || p.Zone != old.Zone:
		in.report.Changed++
	default:
		in.report.Unchanged++
	}
	if m.Rung > 0 && p.Address == "" {
		in.report.Note("%s has no address, and so gets no rung.", m.Name)
	} else if m.Rung > 0 {
		in.rungs[m.Rung] = p.ID
	}
	return errors.Join(err, rateErr)
}

// merged lets the file fill gaps, and overwrite only what no member has yet had the chance to change.
func (in *intake) merged(p store.Player, m clubfile.Member) (store.Player, error) {
	p.Uninvited = p.Uninvited || p.Address == ""
	if m.Zone != "" {
		zone, err := FindZone(m.Zone)
		if err != nil {
			return p, err
		} else if p.Zone == "" || p.Uninvited {
			p.Zone = zone.String()
		}
	}
	if address := store.Address(m.Address); address != "" && !p.Has(address) && p.Uninvited {
		p.Address = address
	} else if address != "" && !p.Has(address) {
		in.report.Note(`%s keeps the address %s. "admin change address" can change it.`, m.Name, p.Address)
	}
	if other := in.known[store.Fold(m.Name)]; other != 0 && other != p.ID && !numbered.MatchString(m.Name) {
		return p, refusef("another player is called %s", m.Name)
	}
	if p.ImportedAs = m.Name; numbered.MatchString(m.Name) || p.Name != "" && !p.Uninvited {
		return p, nil
	}
	p.Name = m.Name
	return p, CheckName(m.Name)
}

func (in *intake) rate(p store.PlayerID, m clubfile.Member) (changed bool, err error) {
	rating := ladder.Unrated()
	rating.Value, rating.Deviation = cmp.Or(m.Rating, rating.Value), cmp.Or(m.Deviation, rating.Deviation)
	old, _, err := in.tx.StartingRating(p)
	if changed = m.Rating+m.Deviation > 0 && ladder.Rating(old) != rating; changed {
		in.ratings[p] = rating
	}
	return changed, err
}

// place puts each member on a ladder once, so that an old file undoes no climb and no leaving.
func (in *intake) place(name string) error {
	if len(in.rungs) == 0 {
		return nil
	}
	c, found, err := in.ladderOfFile(name)
	if err == nil && !found {
		c, err = in.setLadder(LadderChange{Name: FirstLadder, Kind: ladder.ByChallenge})
		in.report.Note(`The rungs make a new challenge ladder, %s, which plays %s. "admin ladder set" can change that.`, FirstLadder, DefaultScenario)
	}
	if err != nil {
		return err
	}
	placed := 0
	for _, rung := range slices.Sorted(maps.Keys(in.rungs)) {
		p, err := in.tx.Player(in.rungs[rung])
		if err == nil && !slices.Contains(p.Placed, c.ID) {
			if !c.has(p.ID) {
				c.Ladder.Place(ladder.Player(p.ID), rung, in.now)
				placed++
			}
			p.Placed = append(p.Placed, c.ID)
			err = in.tx.PutPlayer(p)
		}
		if err != nil {
			return err
		}
	}
	in.report.Note("Newly placed on the ladder %s: %d.", c.Name, placed)
	return c.follow(nil, nil)
}

// ladderOfFile finds none if none is named and the club has none.
func (s *sitting) ladderOfFile(name string) (c contest, found bool, err error) {
	running, err := s.tx.RunningCompetitions()
	if err != nil || name == "" && !slices.ContainsFunc(running, aLadder.covers) {
		return c, false, err
	}
	c, err = s.contestNamed(name, aLadder)
	if refused, is := errors.AsType[refusal](err); is {
		err = refusef("%s (the rungs are those of the ladder that --ladder names)", refused)
	}
	return c, err == nil, err
}

// ImportResults reads a results' file. A row that the club has already is passed
// over, as many times as the club has it.
func (c *Club) ImportResults(text string, order dates.Order, dryRun bool) (Imported, error) {
	return c.moveIn(dryRun, func(s *sitting, report *Imported) error {
		rows, found := clubfile.ReadResults(text, s.today(), order)
		report.Findings = found
		results, err := s.resolve(rows, report)
		if err != nil || len(report.Faults) > 0 {
			return err
		}
		had, err := s.tx.ResultsSince("")
		if err != nil {
			return err
		}
		fresh := unseen(results, rows, had, report)
		slices.SortStableFunc(fresh, func(a, b *store.Result) int { return cmp.Compare(a.Day, b.Day) })
		report.Added, report.Unchanged = len(fresh), len(results)-len(fresh)
		return league.Record(s.tx, fresh...)
	})
}

func (s *sitting) resolve(rows []clubfile.Result, report *Imported) (results []store.Result, err error) {
	known, err := s.directory()
	players, playersErr := s.tx.Players()
	titles, reported := map[string]store.TitleID{"": store.Overall}, map[string]bool{"": true}
	for _, row := range rows {
		find := func(name string) store.PlayerID {
			p, _, readErr := s.tx.PlayerAt(store.Address(strings.ToLower(name)))
			if p.ID = cmp.Or(p.ID, known[store.Fold(name)]); p.ID == 0 && !reported[name] {
				reported[name] = true
				report.Fault(row.Line, "%s. Import the members first; a former member needs no address", strings.TrimSuffix(unknownPlayer(name, players).Error(), "?"))
			}
			err = errors.Join(err, readErr)
			return p.ID
		}
		verdict := store.Verdict{Winner: find(row.Winner), Loser: find(row.Loser), Draw: row.Draw}
		if verdict.Winner == verdict.Loser && verdict.Winner != 0 && !strings.EqualFold(row.Winner, row.Loser) {
			report.Fault(row.Line, "%s and %s are one player", row.Winner, row.Loser)
		}
		if _, seen := titles[row.Title]; !seen && checkTitle(row.Title) == nil {
			title, titleErr := league.EnsureTitle(s.tx, row.Title)
			titles[row.Title], err = title.ID, errors.Join(err, titleErr)
		}
		r := store.Result{Day: league.DayOf(row.Date), Verdict: verdict, Title: titles[row.Title]}
		r.Imported = &r.Verdict
		results, err = append(results, r), errors.Join(err, report.fault(row.Line, checkTitle(row.Title)))
	}
	return results, errors.Join(err, playersErr)
}

// unseen knows a result again by its day, title and players, and by its verdict now or as it was imported.
func unseen(results []store.Result, rows []clubfile.Result, had []store.Result, report *Imported) (fresh []*store.Result) {
	type meeting struct {
		day       store.Day
		title     store.TitleID
		low, high store.PlayerID
	}
	meetingOf := func(r store.Result) meeting {
		return meeting{r.Day, r.Title, min(r.Winner, r.Loser), max(r.Winner, r.Loser)}
	}
	unclaimed := map[meeting][]store.Result{}
	for _, r := range had {
		unclaimed[meetingOf(r)] = append(unclaimed[meetingOf(r)], r)
	}
	claimed := make([]bool, len(results))
	for _, verdictOf := range []func(store.Result) *store.Verdict{
		func(r store.Result) *store.Verdict { return r.Imported },
		func(r store.Result) *store.Verdict { return &r.Verdict },
	} {
		for n, r := range results {
			others := unclaimed[meetingOf(r)]
			if at := slices.IndexFunc(others, func(o store.Result) bool { return verdictOf(o) != nil && verdictOf(o).Same(r.Verdict) }); at >= 0 && !claimed[n] {
				claimed[n], unclaimed[meetingOf(r)] = true, slices.Delete(others, at, at+1)
			}
		}
	}
	for n, r := range results {
		if claimed[n] {
			continue
		}
		if fresh = append(fresh, &results[n]); len(unclaimed[meetingOf(r)]) > 0 {
			other := unclaimed[meetingOf(r)][0].ID
			report.Note(`Line %d is a second game beside %s, which has the same day, title and players. If it replaces that, run "admin void %[2]s".`, rows[n].Line, other)
		}
	}
	return fresh
}

// Invite writes to each imported member who has had no invitation, and says how many that is.
func (c *Club) Invite() (invited int, err error) {
	err = c.update(func(s *sitting) error {
		players, err := s.tx.Players()
		contests, contestsErr := s.runningContests()
		if err = errors.Join(err, contestsErr); err != nil {
			return err
		}
		players = slices.DeleteFunc(players, func(p store.Player) bool { return !p.Uninvited || p.Address == "" })
		for _, p := range players {
			p.Uninvited = false
			err = errors.Join(err, s.tx.PutPlayer(p))
			for _, in := range contests {
				if in.Ladder != nil && in.has(p.ID) {
					in.Ladder.Members[ladder.Player(p.ID)].Active = s.now
				}
			}
		}
		for _, in := range contests {
			err = errors.Join(err, in.follow(nil, nil))
		}
		b, bulletinErr := s.readBulletin()
		for _, p := range players {
			notes, notesErr := b.notesFor(p)
			err = errors.Join(err, notesErr, s.postTo(p, &letter.Letter{Topic: letter.Invitation, About: letter.About{Name: p.Called()}, Notes: notes}, store.Ordinary))
		}
		invited = len(players)
		return errors.Join(err, bulletinErr, s.scheduleStandings())
	})
	return invited, err
}
