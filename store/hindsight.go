package store

import (
	"crypto/sha256"
	"encoding/json"
)

// The hindsight bucket lasts as long as a hold. Each key starts with a byte that says what it is of.
const summaryMark, mailMark, addressMark = 's', 'm', 'a'

// Hindsight is what a restored judge knows of the time since its backup, from the
// database that was replaced. If that was lost it has only the doubts.
type Hindsight struct {
	// Whole is set if that database was a later state of the backup, and its players,
	// mails, numbers and reports could all be read. KnowsGames says the same of its games.
	Whole      bool `json:"whole,omitempty"`
	KnowsGames bool `json:"knows_games,omitempty"`

	Forgotten []Forgotten `json:"forgotten,omitempty"`
	// Rekeyed players have given up an address or a key, so the backup's keys of their seats are no secret.
	Rekeyed []PlayerID    `json:"rekeyed,omitempty"`
	Reports []LaterReport `json:"reports,omitempty"`
	Games   []LaterGame   `json:"games,omitempty"`
	// FormerNames are the backup's that have been given up since, folded.
	FormerNames map[string]PlayerID `json:"former_names,omitempty"`

	// These have had a mail that could not be done again, and that their later orders may depend on.
	DoubtedGames   []GameID   `json:"doubted_games,omitempty"`
	DoubtedPlayers []PlayerID `json:"doubted_players,omitempty"`
}

// Forgotten is a player who was erased after the backup. Name is what its unsent letters call them.
type Forgotten struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name,omitempty"`
}

// A LaterReport is one that was made, confirmed, disputed or ruled on after the backup.
type LaterReport struct {
	Claim
	TitleName string `json:"title_name,omitempty"`
	// Recorded is set if it had become a result.
	Recorded bool `json:"recorded,omitempty"`
	// Adopted is set once the restored judge has it too.
	Adopted bool `json:"adopted,omitempty"`
}

// A LaterGame is one that was offered, begun or ended after the backup.
type LaterGame struct {
	ID      GameID     `json:"id"`
	Players []PlayerID `json:"players"`
	// Secret is empty for an offer.
	Secret []byte `json:"secret,omitempty"`
	// LastRecord is empty unless it had ended, and one of its players has been forgotten.
	LastRecord json.RawMessage `json:"last_record,omitempty"`
}

// Hindsight loads it.
func (tx *Tx) Hindsight() (Hindsight, error) {
	return getOrZero[Hindsight](tx, hindsightBucket, []byte{summaryMark})
}

// PutHindsight saves it.
func (tx *Tx) PutHindsight(h Hindsight) error {
	return put(tx, hindsightBucket, []byte{summaryMark}, h)
}

func earlierKey(id []byte) []byte { return append([]byte{mailMark}, id...) }

// EarlierHandling is what the replaced database made of a mail. It is nil unless
// the hindsight is Whole, and that database had handled the mail.
func (tx *Tx) EarlierHandling(id MailID) (*Handling, error) {
	return getOrZero[*Handling](tx, hindsightBucket, earlierKey(id[:]))
}

// A FormerAddress has been given up since the backup.
type FormerAddress struct {
	// Player is 0 for a stranger's.
	Player PlayerID `json:"player,omitempty"`
	// Forgotten is set if its owner has asked for that.
	Forgotten bool `json:"forgotten,omitempty"`
}

// formerKey is a digest, as the address may be one that has been erased.
func formerKey(a Address) []byte {
	digest := sha256.Sum256([]byte(a))
	return append([]byte{addressMark}, digest[:]...)
}

// FormerAddress is zero for one that PutFormerAddress was not given.
func (tx *Tx) FormerAddress(a Address) (FormerAddress, error) {
	return getOrZero[FormerAddress](tx, hindsightBucket, formerKey(a))
}

// PutFormerAddress keeps one until the hold ends.
func (tx *Tx) PutFormerAddress(a Address, former FormerAddress) error {
	return put(tx, hindsightBucket, formerKey(a), former)
}
