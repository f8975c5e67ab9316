package store

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"
)

// A laterState is what could be read of the database that a restore replaces.
type laterState struct {
	// own is what it knew of a still later one, if it was under a hold itself.
	own       Hindsight
	formers   map[string]FormerAddress
	keySecret string
	numbers   usedNumbers
	published [][]byte
	players   []Player
	games     []LaterGame
	sending   laterSending
	// reports are all of them, by number, and handled the mails that the backup has not seen.
	reports map[ResultID]LaterReport
	handled map[MailID]Handling
	// These say that it is a later state of the backup, and that the players, the games or all else could be read.
	hasPlayers, hasGames, whole bool
}

var errNotLater = errors.New("it is no later state of the backup")

// learnFrom takes from the database that is being replaced, as far as it can be
// read, what must not be forgotten: the numbers and secrets that are out, what
// players have changed or erased, the results that they have reported, what has
// been sent today, and who wants no mail.
func (tx *Tx) learnFrom(replaced *DB, now time.Time) error {
	later := tx.readLater(replaced)
	// A backup of a judge that was held has a hindsight of its own, which is older.
	if err := tx.deleteWhere(hindsightBucket, nil); err != nil {
		return err
	}
	var margin uint64
	if !later.whole {
		var err error
		if margin, err = tx.marginSince(now); err != nil {
			return err
		}
	}
	if !later.hasPlayers {
		later.players = slices.DeleteFunc(later.players, func(p Player) bool { return !p.IsForgotten() })
	}
	h := Hindsight{Whole: later.whole, KnowsGames: later.hasGames, Games: later.games, FormerNames: map[string]PlayerID{}}
	if err := errors.Join(tx.skipNumbers(later.numbers, margin), tx.takeSecrets(later), tx.takePlayers(later.players, &h)); err != nil {
		return err
	}
	if err := errors.Join(tx.takeAllowance(later.sending), tx.takeSilenced(later.sending, later.whole)); err != nil {
		return err
	}
	if later.whole {
		if err := tx.takeLaterWork(later, &h); err != nil {
			return err
		}
	}
	return tx.PutHindsight(h)
}

// readLater reads each part by itself, so that damage to one costs no other.
func (tx *Tx) readLater(replaced *DB) (later laterState) {
	if replaced == nil || replaced.View(tx.sharesOrigin) != nil {
		return later
	}
	later.formers, later.handled = map[string]FormerAddress{}, map[MailID]Handling{}
	holdErr := replaced.View(later.readHold)
	journalErr := replaced.View(func(old *Tx) error { return later.readJournal(old, tx) })
	numbersErr := replaced.View(later.numbers.readFrom)
	playersErr := replaced.View(later.readPlayers)
	reportsErr := replaced.View(later.readReports)
	gamesErr := replaced.View(func(old *Tx) error { return later.readGames(old, tx) })
	if !errors.Is(errors.Join(holdErr, journalErr), errNotLater) {
		_ = replaced.View(later.sending.readAllowance) // Without it, the provider's own refusal still stops the outbox.
		silencedErr := replaced.View(later.sending.readSilenced)
		later.hasPlayers, later.hasGames = playersErr == nil, gamesErr == nil
		later.whole = errors.Join(holdErr, journalErr, numbersErr, playersErr, reportsErr, silencedErr) == nil
	}
	return later
}

func (tx *Tx) sharesOrigin(old *Tx) error {
	if format, _ := old.format(); format == 0 || !bytes.Equal(old.in(metaBucket).Get(createdKey), tx.in(metaBucket).Get(createdKey)) {
		return errNotLater
	}
	return nil
}

// allIfAny is all for a bucket that an earlier format may lack.
func allIfAny[T any](old *Tx, name bucket) ([]T, error) {
	if old.in(name) == nil {
		return nil, nil
	}
	return all[T](old, name)
}

// readHold is for a restore on top of another, and passes on what the first had learned.
func (l *laterState) readHold(old *Tx) (err error) {
	l.keySecret, _ = old.KeySecret() // Earlier formats have none.
	if old.in(publishedBucket) != nil {
		l.published = old.keysWhere(publishedBucket, nil)
	}
	hold, err := old.Hold()
	if hold == nil {
		return err
	}
	if old.in(hindsightBucket) == nil {
		return errNotLater
	}
	for key := range old.keys(hindsightBucket, nil) {
		switch key[0] {
		case addressMark:
			l.formers[string(key)], err = need[FormerAddress](old, hindsightBucket, key)
		case mailMark:
			l.handled[MailID(key[1:])], err = need[Handling](old, hindsightBucket, key)
		default:
			l.own, err = old.Hindsight()
		}
		if err != nil {
			return err
		}
	}
	if !l.own.Whole {
		return errNotLater
	}
	return nil
}

// readJournal also checks that no mail of the backup's is news to the replaced database.
func (l *laterState) readJournal(old, backup *Tx) error {
	for key := range backup.keys(journalBucket, nil) {
		if _, known := l.handled[MailID(key)]; !known && old.in(journalBucket).Get(key) == nil {
			return errNotLater
		}
	}
	for key := range old.keys(journalBucket, nil) {
		if backup.in(journalBucket).Get(key) != nil {
			continue
		}
		var id MailID
		copy(id[:], key)
		handling, err := need[Handling](old, journalBucket, key)
		if err != nil {
			return err
		}
		if _, readAgain := l.handled[id]; !readAgain {
			l.handled[id] = handling
		}
	}
	return nil
}

// readGames comes after readPlayers.
func (l *laterState) readGames(old, backup *Tx) (err error) {
	lacks := func(name bucket, id GameID) bool { return backup.in(name).Get(keyOf(id)) == nil }
	for g, readErr := range old.Games() {
		if err = errors.Join(err, readErr); readErr != nil || !lacks(gamesBucket, g.ID) && !(g.Finished && backup.IsRunning(g.ID)) {
			continue
		}
		game := LaterGame{ID: g.ID, Secret: g.Secret}
		for _, seat := range g.Seats {
			game.Players = append(game.Players, seat.Player, seat.Owner)
		}
		if g.Finished {
			l.published = append(l.published, g.Secret)
		}
		if g.Finished && slices.ContainsFunc(l.players, func(p Player) bool { return p.IsForgotten() && slices.Contains(game.Players, p.ID) }) {
			game.LastRecord, readErr = old.Record(g.ID, g.Records-1)
		}
		l.games, err = append(l.games, game), errors.Join(err, readErr)
	}
	offers, offersErr := allIfAny[Offer](old, offersBucket)
	for _, o := range offers {
		if lacks(offersBucket, o.ID) {
			l.games = append(l.games, LaterGame{ID: o.ID, Players: lo.Map(o.Parties(), func(p Party, _ int) PlayerID { return p.Player })})
		}
	}
	for _, game := range l.own.Games {
		if !slices.ContainsFunc(l.games, func(other LaterGame) bool { return other.ID == game.ID }) {
			l.games = append(l.games, game)
		}
	}
	return errors.Join(err, offersErr)
}

// readReports leaves out the results of the judge's own games, which follow from those games, and imported ones.
func (l *laterState) readReports(old *Tx) error {
	claims, claimsErr := allIfAny[Claim](old, claimsBucket)
	results, resultsErr := allIfAny[Result](old, resultsBucket)
	titles, titlesErr := allIfAny[Title](old, titlesBucket)
	names := lo.Associate(titles, func(t Title) (TitleID, string) { return t.ID, t.Name })
	l.reports = map[ResultID]LaterReport{}
	for _, claim := range claims {
		l.reports[claim.ID] = LaterReport{Claim: claim, TitleName: names[claim.Title]}
	}
	for _, r := range results {
		if r.Game == 0 && r.Imported == nil {
			l.reports[r.ID] = LaterReport{Claim: Claim{Result: r}, TitleName: names[r.Title], Recorded: true}
		}
	}
	for _, report := range l.own.Reports {
		if !report.Adopted {
			l.reports[report.ID] = report
		}
	}
	return errors.Join(claimsErr, resultsErr, titlesErr)
}

func (tx *Tx) takeSecrets(later laterState) (err error) {
	for _, secret := range later.published {
		err = errors.Join(err, tx.NotePublished(secret))
	}
	for key, former := range later.formers {
		err = errors.Join(err, put(tx, hindsightBucket, []byte(key), former))
	}
	if later.keySecret != "" {
		err = errors.Join(err, put(tx, metaBucket, keySecretKey, later.keySecret))
	}
	return err
}

// takeLaterWork keeps the mails and reports that are new since the backup, and drops its reports that were withdrawn.
func (tx *Tx) takeLaterWork(later laterState, h *Hindsight) error {
	// In the order of their keys, which is the only quick way to add many in one transaction.
	for _, id := range slices.SortedFunc(maps.Keys(later.handled), func(a, b MailID) int { return bytes.Compare(a[:], b[:]) }) {
		if err := put(tx, hindsightBucket, earlierKey(id[:]), later.handled[id]); err != nil {
			return err
		}
	}
	var backup laterState
	if err := backup.readReports(tx); err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(later.reports)) {
		report, was := later.reports[id], backup.reports[id]
		if report.Result != was.Result || report.Recorded != was.Recorded || !report.Due.Equal(was.Due) {
			h.Reports = append(h.Reports, report)
		}
	}
	for id, was := range backup.reports {
		if _, stands := later.reports[id]; !stands && !was.Recorded {
			if err := tx.DeleteClaim(id); err != nil {
				return err
			}
		}
	}
	return nil
}
