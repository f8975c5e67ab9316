package club

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/transfer/clubfile"
	"umpire/orders"
	"umpire/store"
)

// ImportMembers reads a members' file, whose rungs are those of a named ladder, or of the oldest.
func (c *Club) ImportMembers(text, ladderName string, dryRun bool) (Imported, error) {
	return c.moveIn(dryRun, func(s *sitting, report *Imported) error {
		members, found := clubfile.ReadMembers(text)
		known, err := s.directory()
		if report.Findings = found; err != nil {
			return err
		}
		in := &intake{s, report, known, map[store.PlayerID]int{}, map[store.PlayerID]ladder.Rating{}, map[int]store.PlayerID{}}
		faulty := map[int]bool{}
		for _, f := range found.Faults {
			faulty[f.Line] = true
		}
		for _, m := range members {
			if !faulty[m.Line] && !report.Stopped() && err == nil {
				err = errors.Join(err, report.fault(m.Line, in.take(m)))
			}
		}
		if err != nil || len(report.Faults) > 0 {
			return err
		}
		return errors.Join(in.place(ladderName), ledger.SetStartingRatings(s.tx, in.ratings))
	})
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
	p, found, err := in.tx.FindPlayer(in.known.find(m.Name))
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
	} else if old.ID == 0 && in.known.findForgotten(m.Name) != 0 {
		in.report.Note("Line %d is passed over, as a member of that name asked to be forgotten. Take them out of your file.", m.Line)
		return nil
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
	in.known.add(m.Name, p.ID)
	in.lines[p.ID] = m.Line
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
	if other := in.known.find(m.Name); other != 0 && other != p.ID && !numbered.MatchString(m.Name) {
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
	if made, err := in.ensureLadder(); err != nil {
		return err
	} else if made {
		in.report.Note(`The rungs make a new challenge ladder, %s, which plays %s. "admin ladder set" can change that.`, FirstLadder, DefaultScenario)
	}
	c, found, err := in.ladderOfFile(name)
	if err != nil || !found || c.Ended {
		in.report.Note("The rungs are passed over, as their ladder is closed.")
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
	if placed > 0 {
		in.report.Note("Placed on the ladder %s: %d.", c.Name, placed)
	}
	return c.follow(nil, nil)
}

// ladderOfFile is the one named, or else the oldest that is running, if any is.
func (s *sitting) ladderOfFile(name string) (c contest, found bool, err error) {
	running, err := s.tx.RunningCompetitions()
	switch oldest := slices.IndexFunc(running, aLadder.covers); {
	case err != nil:
	case name != "":
		c, err = s.contestNamed(name, aLadder)
	case oldest >= 0:
		c, err = s.openContest(running[oldest].ID)
	}
	return c, c.Competition != nil, err
}
