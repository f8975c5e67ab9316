package store

import (
	"time"

	"umpire/internal/text/phrasebook"
)

// A Request is what waits for an "ok" from one address.
type Request struct {
	Player   PlayerID `json:"player"`
	From     Address  `json:"from"`
	Commands []string `json:"commands"`
	// Language is the one that a newcomer has written in.
	Language phrasebook.Language `json:"language,omitempty"`
	// Joining is set when From is the address that is to be added.
	Joining bool `json:"joining,omitempty"`
	// Seat is set when From is asked to take it over, Until a time or for good.
	Seat  *SeatRef  `json:"seat,omitempty"`
	Until time.Time `json:"until,omitzero"`
	// Scenario was attached to a "new", and Secrets were drawn for it.
	Scenario string    `json:"scenario,omitempty"`
	Secrets  [][]byte  `json:"secrets,omitempty"`
	Expires  time.Time `json:"expires"`
	// Asked is when its mail came, which after a restore is long before it was made.
	Asked time.Time `json:"asked,omitzero"`
}

// PutRequest keeps a request under the key of the letter that asks about it.
func (tx *Tx) PutRequest(key string, r Request) error { return put(tx, requestsBucket, []byte(key), r) }

// Request finds a request.
func (tx *Tx) Request(key string) (r Request, found bool, err error) {
	return get[Request](tx, requestsBucket, []byte(key))
}

// DeleteRequest forgets a request.
func (tx *Tx) DeleteRequest(key string) error { return tx.in(requestsBucket).Delete([]byte(key)) }

// Silence notes that an address wants no mail, unless it is or becomes a player's.
func (tx *Tx) Silence(address Address) error { return tx.index(silencedBucket, []byte(address), true) }

// IsSilenced reports whether Silence was called for an address.
func (tx *Tx) IsSilenced(address Address) bool {
	return tx.in(silencedBucket).Get([]byte(address)) != nil
}

// A Posting is what is kept of a letter under its Message-ID, to match a bounce with.
type Posting struct {
	To  Address   `json:"to"`
	At  time.Time `json:"at"`
	Row RowID     `json:"row,omitempty"`
}

// PutPosting saves one.
func (tx *Tx) PutPosting(messageID string, p Posting) error {
	return put(tx, postedBucket, []byte(messageID), p)
}

// Posting finds one.
func (tx *Tx) Posting(messageID string) (p Posting, found bool, err error) {
	return get[Posting](tx, postedBucket, []byte(messageID))
}

// datePostings takes the readers that format 1 kept with no date to be of today.
func datePostings(tx *Tx) error {
	for _, key := range tx.keysWhere(postedBucket, nil) {
		to, err := need[Address](tx, postedBucket, key)
		if err != nil {
			return err
		}
		if err := tx.PutPosting(string(key), Posting{To: to, At: time.Now().UTC()}); err != nil {
			return err
		}
	}
	return nil
}
