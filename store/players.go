package store

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"umpire/internal/text/phrasebook"
)

// A PlayerID stands for a person wherever a name or an address must not.
type PlayerID uint64

// An Address is a mail address in lower case.
type Address string

// A Player is what is held about a person. It is kept apart from games, so that
// it can be erased.
type Player struct {
	ID PlayerID `json:"id"`
	// Name is the one that the player chose, or that an import gave them, if any.
	Name string `json:"name,omitempty"`
	// AgreedName is the last that the player chose, or was told of and let stand. An
	// import may change Name, and so this is no mere flag.
	AgreedName string `json:"agreed_name,omitempty"`
	// Notice is the letter that has told them of an imported name, until they agree to it.
	Notice Notice `json:"notice,omitzero"`
	// Address is where letters go. The player may also write from the Others.
	Address Address   `json:"address"`
	Others  []Address `json:"others,omitempty"`
	// Bounced is when a letter to the player last came back.
	Bounced time.Time `json:"bounced,omitzero"`
	// Key ends the subject of letters that are of no game.
	Key string `json:"key,omitempty"`
	// Zone is empty for the club's.
	Zone string `json:"zone,omitempty"`
	// Language is empty for the club's.
	Language phrasebook.Language `json:"language,omitempty"`
	// Previews is set when each set waits for an "ok".
	Previews bool `json:"previews,omitempty"`
	// Passed are digests of lines, such as an employer's footer, that the player has had passed over.
	Passed    []byte     `json:"passed,omitempty"`
	Vacations []Vacation `json:"vacations,omitempty"`
	// OnTime and Late count timed decisions. A late one drew on the bank, or timed out.
	OnTime int `json:"on_time,omitempty"`
	Late   int `json:"late,omitempty"`

	// ImportedAs is the name under which the club's files know the player.
	ImportedAs string `json:"imported_as,omitempty"`
	// Erased is a digest of that name, kept after "forget me" so that no old file brings the player back.
	Erased string `json:"erased,omitempty"`
	// Uninvited is set from an import until the player is invited, or takes part unasked.
	Uninvited bool `json:"uninvited,omitempty"`
	// Placed lists the ladders that an import has put the player on.
	Placed      []CompetitionID `json:"placed,omitempty"`
	NoStandings bool            `json:"no_standings,omitempty"`
}

// Reliability is the percentage of deadlines kept, rounded down. It is nil if there has been none.
func (p Player) Reliability() *int {
	if p.OnTime+p.Late == 0 {
		return nil
	}
	return new(100 * p.OnTime / (p.OnTime + p.Late))
}

// Called is what other members are told that the player is called.
func (p Player) Called() string {
	if p.Name == "" {
		return fmt.Sprintf("Player %d", p.ID)
	}
	return p.Name
}

// IsForgotten reports whether nothing is left that names the player.
func (p Player) IsForgotten() bool { return p.Address == "" && p.Name == "" && p.ImportedAs == "" }

// Addresses lists them all, Address first.
func (p Player) Addresses() []Address {
	if p.Address == "" {
		return nil
	}
	return append([]Address{p.Address}, p.Others...)
}

// Has reports whether an address is the player's.
func (p Player) Has(address Address) bool { return slices.Contains(p.Addresses(), address) }

// Reply is where to answer a mail from an address: there, if it is the player's.
func (p Player) Reply(from Address) Address {
	if p.Has(from) {
		return from
	}
	return p.Address
}

// Remove takes away an address, unless it is the only one.
func (p *Player) Remove(address Address) {
	if kept := slices.DeleteFunc(p.Addresses(), func(a Address) bool { return a == address }); len(kept) > 0 {
		p.Address, p.Others = kept[0], kept[1:]
	}
}

// Player loads a player whom a game names.
func (tx *Tx) Player(id PlayerID) (Player, error) {
	return need[Player](tx, playersBucket, keyOf(id))
}

// FindPlayer is Player for a number that someone typed.
func (tx *Tx) FindPlayer(id PlayerID) (player Player, found bool, err error) {
	return get[Player](tx, playersBucket, keyOf(id))
}

// Players lists them all, oldest first.
func (tx *Tx) Players() ([]Player, error) { return all[Player](tx, playersBucket) }

// PlayerAt finds the player with an address, however its domain is spelt.
func (tx *Tx) PlayerAt(address Address) (player Player, found bool, err error) {
	id, found, err := get[PlayerID](tx, addressesBucket, []byte(address))
	if !found && err == nil {
		id, found, err = get[PlayerID](tx, addressesBucket, []byte(address.respelt()))
	}
	if found && err == nil {
		player, err = tx.Player(id)
	}
	return player, found, err
}

// Register returns the player with an address, adding one if there is none.
func (tx *Tx) Register(address Address) (Player, error) {
	player, found, err := tx.PlayerAt(address)
	if found || err != nil {
		return player, err
	}
	return tx.AddPlayer(Player{Address: address})
}

// AddPlayer gives a new player an id.
func (tx *Tx) AddPlayer(p Player) (Player, error) {
	id, err := tx.in(playersBucket).NextSequence()
	p.ID = PlayerID(id)
	return p, errors.Join(err, tx.PutPlayer(p))
}

// SeatsOf lists every seat that a player has, or has lent out, oldest first.
func (tx *Tx) SeatsOf(id PlayerID) []SeatRef {
	return fromKeys(tx, playerGamesBucket, keyOf(id), func(key []byte) SeatRef { return SeatRef{GameID(numberAt(key, 1)), int(numberAt(key, 2))} })
}

// PutPlayer saves a player, and brings the indexes up to date.
func (tx *Tx) PutPlayer(p Player) error {
	key := keyOf(p.ID)
	old, _, err := get[Player](tx, playersBucket, key)
	if !slices.Equal(old.Addresses(), p.Addresses()) {
		for _, address := range old.Addresses() {
			err = errors.Join(err, tx.in(addressesBucket).Delete([]byte(address)))
		}
		for _, address := range p.Addresses() {
			err = errors.Join(err, put(tx, addressesBucket, []byte(address), p.ID))
		}
	}
	if p.wasImported() {
		err = errors.Join(err, tx.index(metaBucket, importedKey, true))
	}
	if old.Name != p.Name {
		if err = errors.Join(err, tx.in(namesBucket).Delete(nameKey(old))); p.Name != "" {
			err = errors.Join(err, put(tx, namesBucket, nameKey(p), p.ID))
		}
	}
	return errors.Join(err, put(tx, playersBucket, key, p))
}
