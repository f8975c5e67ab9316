package store

import (
	"errors"
	"time"
)

// An Offer is a game that has been proposed and has not begun. Its scenario is
// kept under its id, which the game takes over.
type Offer struct {
	ID     GameID    `json:"id"`
	Lapses time.Time `json:"lapses"`
	Terms
	// Secrets are one for each game: two for a mirrored pair.
	Secrets [][]byte `json:"secrets"`
	// Side is the challenger's, if they chose one.
	Side       string `json:"side,omitempty"`
	Challenger Party  `json:"challenger"`
	// Opponent is nobody for an open offer.
	Opponent Party `json:"opponent"`
	// Others are the rest of those who are invited to a table of more than two.
	Others []Party `json:"others,omitempty"`
}

// Terms are what a game is played under, besides its scenario file.
type Terms struct {
	// Scenario is a built-in one's name, or empty.
	Scenario string `json:"scenario,omitempty"`
	Pace     Pace   `json:"pace,omitzero"`
	// Private games stay out of the public archive, and can't be watched.
	Private bool `json:"private,omitempty"`
	Rated   bool `json:"rated,omitempty"`
	// Match is set for the game of a ladder or a tournament.
	Match MatchRef `json:"match,omitzero"`
}

// A Party is one side of an Offer. Someone who is no player yet has only an Address.
type Party struct {
	Player   PlayerID `json:"player,omitempty"`
	Address  Address  `json:"address,omitempty"`
	Computer string   `json:"computer,omitempty"`
	Key      string   `json:"key,omitempty"`
	Salt     string   `json:"salt,omitempty"`
	Bid      *Bid     `json:"bid,omitempty"`
	// Accepted is set for one who was invited, and now waits for the others.
	Accepted bool `json:"accepted,omitempty"`
}

// A Bid is sealed until both are in.
type Bid struct {
	Side   string `json:"side"`
	Points int    `json:"points"`
}

// IsOpen reports whether anyone may join.
func (o Offer) IsOpen() bool { return o.Opponent == Party{} }

// Parties lists them all, the challenger first and then the others as they were named.
func (o Offer) Parties() []Party { return append([]Party{o.Challenger, o.Opponent}, o.Others...) }

// SetParty replaces one of the Parties, and changes no copy of the offer.
func (o *Offer) SetParty(n int, p Party) {
	all := o.Parties()
	all[n] = p
	o.Challenger, o.Opponent, o.Others = all[0], all[1], all[2:]
}

// Offer finds an offer.
func (tx *Tx) Offer(id GameID) (o Offer, found bool, err error) {
	return get[Offer](tx, offersBucket, keyOf(id))
}

// Offers lists them all, oldest first. They are few, as they lapse.
func (tx *Tx) Offers() ([]Offer, error) { return all[Offer](tx, offersBucket) }

// PutOffer saves an offer, and sets its timer.
func (tx *Tx) PutOffer(o Offer) error {
	return errors.Join(put(tx, offersBucket, keyOf(o.ID), o), tx.SetTimer(Timer{OfferTimer, uint64(o.ID)}, o.Lapses))
}

// DeleteOffer forgets an offer and its scenario.
func (tx *Tx) DeleteOffer(id GameID) error {
	key := keyOf(id)
	return errors.Join(tx.in(offersBucket).Delete(key), tx.in(scenariosBucket).Delete(key), tx.SetTimer(Timer{OfferTimer, uint64(id)}, time.Time{}))
}
