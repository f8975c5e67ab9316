package store

import "bytes"

// A Rating is a player's strength, and how sure and how steady it is.
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// A Tally counts rated games.
type Tally struct {
	Won   int `json:"won"`
	Drawn int `json:"drawn"`
	Lost  int `json:"lost"`
}

// Games is their sum.
func (t Tally) Games() int { return t.Won + t.Drawn + t.Lost }

// A Period is where a player stood after a month in which they played. Months
// are counted from January of the year 0, and the Tally covers all so far.
type Period struct {
	Month  int    `json:"month"`
	Rating Rating `json:"rating"`
	Tally  Tally  `json:"tally"`
}

// A Career is one player's record in one title, or Overall.
type Career struct {
	Title  TitleID
	Player PlayerID
}

func (c Career) key(month ...uint64) []byte {
	return keyOf(append([]uint64{uint64(c.Title), uint64(c.Player)}, month...)...)
}

// PutPeriod saves a period.
func (tx *Tx) PutPeriod(c Career, p Period) error {
	return put(tx, ratingsBucket, c.key(uint64(p.Month)), p)
}

// DeletePeriod forgets a period, if there is one.
func (tx *Tx) DeletePeriod(c Career, month int) error {
	return tx.in(ratingsBucket).Delete(c.key(uint64(month)))
}

// PeriodBefore finds the latest period that is earlier than a month.
func (tx *Tx) PeriodBefore(c Career, month int) (p Period, found bool, err error) {
	// A cursor's Prev would be quicker, but stops at a page that this transaction has emptied.
	var latest []byte
	for key := range tx.keys(ratingsBucket, c.key()) {
		if numberAt(key, 2) >= uint64(month) {
			break
		}
		latest = key
	}
	if latest == nil {
		return p, false, nil
	}
	return get[Period](tx, ratingsBucket, latest)
}

// Periods lists those of a career, oldest first.
func (tx *Tx) Periods(c Career) ([]Period, error) {
	return all[Period](tx, ratingsBucket, uint64(c.Title), uint64(c.Player))
}

// RatedPlayers lists those with a period in a title and, Overall, also those
// with a starting rating. A player may be listed twice.
func (tx *Tx) RatedPlayers(title TitleID) (players []PlayerID) {
	cursor := tx.in(ratingsBucket).Cursor()
	for key, _ := cursor.Seek(keyOf(title)); bytes.HasPrefix(key, keyOf(title)); key, _ = cursor.Seek(keyOf(uint64(title), numberAt(key, 1)+1)) {
		players = append(players, PlayerID(numberAt(key, 1)))
	}
	if title == Overall {
		players = append(players, idsIn[PlayerID](tx, startingRatingsBucket)...)
	}
	return players
}

// StartingRating is the one that a player was imported with.
func (tx *Tx) StartingRating(p PlayerID) (r Rating, found bool, err error) {
	return get[Rating](tx, startingRatingsBucket, keyOf(p))
}

// PutStartingRating saves it.
func (tx *Tx) PutStartingRating(p PlayerID, r Rating) error {
	return put(tx, startingRatingsBucket, keyOf(p), r)
}
