package transfer

import (
	"cmp"
	"maps"
	"slices"

	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/member"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer/clubfile"
	"umpire/internal/text/phrase"
	"umpire/store"
)

// ImportMembers is for a file that needs no Options.
func ImportMembers(env *session.Env, text, ladderName string, dryRun bool) (Imported, error) {
	return Options{}.ImportMembers(env, text, ladderName, dryRun)
}

// ImportMembers reads a members' file, whose rungs are those of a named ladder, or of the oldest.
func (o Options) ImportMembers(env *session.Env, text, ladderName string, dryRun bool) (Imported, error) {
	return moveIn(env, dryRun, func(tx *session.Tx, report *Imported) error {
		known, err := member.ReadDirectory(tx)
		if err != nil {
			return err
		}
		members, found := clubfile.ReadMembers(text, o.Columns, o.RatingBase)
		report.Findings = found
		in := &memberImport{tx, report, known, map[store.PlayerID]int{}, map[store.PlayerID]ladder.Rating{}, map[int]store.PlayerID{}, nil}
		for _, m := range members {
			isFaulty := slices.ContainsFunc(found.Faults, func(f clubfile.Fault) bool { return f.Line == m.Line })
			if !isFaulty && !report.Stopped() && err == nil {
				err = report.fault(m.Line, in.take(m))
			}
		}
		if err != nil || len(report.Faults) > 0 {
			return err
		}
		if len(in.former) > 0 {
			report.Note("New, and taken for former members as they have no address: %s.", clubfile.Few(in.former))
		}
		if err := in.place(ladderName); err != nil {
			return err
		}
		return ledger.SetStartingRatings(tx.Tx, in.ratings)
	})
}

type memberImport struct {
	tx      *session.Tx
	report  *Imported
	known   member.Directory
	lines   map[store.PlayerID]int
	ratings map[store.PlayerID]ladder.Rating
	rungs   map[int]store.PlayerID
	// former are the names of those who are added with no address.
	former []string
}

// match finds a row's player by address, or else by a name that no stranger can have taken.
func (in *memberImport) match(m clubfile.Member) (store.Player, error) {
	address := store.Address(m.Address)
	if p, found, err := in.tx.PlayerAt(address); found || err != nil {
		return p, err
	}
	if err := in.tx.CheckAddress(address); address != "" && err != nil {
		return store.Player{}, err
	}
	p, found, err := in.tx.FindPlayer(in.known.Find(m.Name))
	if found && p.ImportedAs == "" && p.Address != "" && address != "" {
		return p, phrase.Refuse("member:called-so-elsewhere", "name", p.Called())
	}
	// A number is a name only in the club that gave it.
	if found && p.Name == "" && (p.Address != "" || address != "") {
		return store.Player{}, err
	}
	return p, err
}

func (in *memberImport) take(m clubfile.Member) error {
	old, err := in.match(m)
	if err != nil {
		return err
	} else if first := in.lines[old.ID]; first > 0 {
		in.report.Fault(m.Line, "%s is the member of line %d too", m.Name, first)
		return nil
	} else if old.ID == 0 && in.known.FindForgotten(m.Name) != 0 {
		in.report.Note("Line %d is passed over, as a member of that name asked to be forgotten. Take them out of your file.", m.Line)
		return nil
	}
	p, err := in.merged(old, m)
	switch {
	case err != nil:
	case p.ID == 0:
		p, err = in.tx.AddPlayer(p)
	default:
		err = in.tx.PutPlayer(p)
	}
	if err != nil {
		return err
	}
	in.known.Add(m.Name, p.ID)
	in.lines[p.ID] = m.Line
	rerated, err := in.rate(p.ID, m)
	switch {
	case old.ID == 0:
		in.report.Added++
		if p.Address == "" {
			in.former = append(in.former, m.Name)
		}
	case rerated || p.Name != old.Name || p.Address != old.Address || p.Zone != old.Zone || p.Language != old.Language:
		in.report.Changed++
	default:
		in.report.Unchanged++
	}
	if m.Rung > 0 && p.Address == "" {
		in.report.Note("%s has no address, and so gets no rung.", m.Name)
	} else if m.Rung > 0 {
		in.rungs[m.Rung] = p.ID
	}
	return err
}

// merged lets the file fill gaps, and overwrite only what no member has yet had the chance to change.
func (in *memberImport) merged(p store.Player, m clubfile.Member) (store.Player, error) {
	p.Uninvited = p.Uninvited || p.Address == ""
	if m.Zone != "" {
		zone, err := session.FindZone(m.Zone)
		if err != nil {
			return p, err
		} else if p.Zone == "" || p.Uninvited {
			p.Zone = zone.String()
		}
	}
	if m.Language != "" && (p.Language == "" || p.Uninvited) {
		p.Language = m.Language
	}
	if address := store.Address(m.Address); address != "" && !p.Has(address) && p.Uninvited {
		p.Address = address
	} else if address != "" && !p.Has(address) {
		in.report.Note(`%s keeps the address %s. "admin change address" can change it.`, m.Name, p.Address)
	}
	if other := in.known.Find(m.Name); other != 0 && other != p.ID && !numbered.MatchString(m.Name) {
		return p, phrase.Refuse("member:called-so", "name", m.Name)
	}
	if p.ImportedAs = m.Name; numbered.MatchString(m.Name) || p.Name != "" && !p.Uninvited {
		return p, nil
	}
	p.Name = m.Name
	return p, member.CheckName(m.Name)
}

func (in *memberImport) rate(p store.PlayerID, m clubfile.Member) (changed bool, err error) {
	rating := ladder.Unrated()
	rating.Value, rating.Deviation = cmp.Or(m.Rating, rating.Value), cmp.Or(m.Deviation, rating.Deviation)
	old, _, err := in.tx.StartingRating(p)
	if changed = m.Rating+m.Deviation > 0 && ladder.Rating(old) != rating; changed {
		in.ratings[p] = rating
	}
	return changed, err
}

// place puts each member on a ladder once, so that an old file undoes no climb and no leaving.
func (in *memberImport) place(name string) error {
	if len(in.rungs) == 0 {
		return nil
	}
	if made, err := league.EnsureLadder(in.tx); err != nil {
		return err
	} else if made {
		in.report.Note(`The rungs make a new challenge ladder, %s, which plays %s. "admin ladder set" can change that.`, league.FirstLadder, league.DefaultScenario)
	}
	c, found, err := ladderOfFile(in.tx, name)
	if err != nil || !found || c.Ended {
		in.report.Note("The rungs are passed over, as their ladder is closed.")
		return err
	}
	placed := 0
	for _, rung := range slices.Sorted(maps.Keys(in.rungs)) {
		p, err := in.tx.Player(in.rungs[rung])
		if err == nil && !slices.Contains(p.Placed, c.ID) {
			if !c.Has(p.ID) {
				c.Ladder.Place(ladder.Player(p.ID), rung, in.tx.Now)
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
	return c.Follow(nil, nil)
}
