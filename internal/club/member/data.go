package member

import (
	"encoding/json"
	"slices"

	"github.com/samber/lo"

	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// personalData is all that is held about one player, but for their keys.
type personalData struct {
	Player   store.Player   `json:"player"`
	Games    []personalGame `json:"games"`
	Offers   []string       `json:"offers"`
	Letters  []store.Row    `json:"letters_not_yet_sent"`
	SetAside []string       `json:"mails_set_aside"`
	// Written is by game. A file has its SHA-256, size and name.
	Written map[string][]string `json:"written_at_tables,omitempty"`
	league.Record
}

type personalGame struct {
	game.Summary
	Side  string   `json:"your_side"`
	Salt  string   `json:"your_salt,omitempty"`
	Queue []string `json:"orders_sent_ahead,omitempty"`
}

// SendData needs no proof, as its answer goes to the player's own address.
func SendData(call *session.Call) (err error) {
	if !call.Sender.Known {
		return session.ErrNoPlayer
	}
	p := call.Sender.Player
	data := personalData{Player: p}
	data.Player.Key = ""
	for _, gather := range []func(*session.Tx) error{data.gatherGames, data.gatherOffers, data.gatherMail, data.gatherTexts} {
		if err := gather(call.Tx); err != nil {
			return err
		}
	}
	if data.Record, err = league.RecordOf(call.Tx, p.ID); err != nil {
		return err
	}
	text, err := json.MarshalIndent(data, "", " ")
	if err != nil {
		return err
	}
	about := letter.About{Name: p.Called(), Number: len(data.Games), Lines: addressesOf(p)}
	return call.Answer(&letter.Letter{Topic: letter.MyData, About: about, Files: []letter.File{{Name: "my-data.json", Text: string(text)}}})
}

func (data *personalData) gatherGames(tx *session.Tx) error {
	for _, ref := range tx.SeatsOf(data.Player.ID) {
		g, err := game.Peek(tx, ref.Game)
		if err != nil {
			return err
		}
		seat := g.Seat(ref.Seat)
		own := personalGame{Side: seat.Side, Salt: seat.Salt}
		if own.Summary, err = g.Summary(); err != nil {
			return err
		}
		for n := range own.Seats {
			own.Seats[n].Address = ""
		}
		if seat.Player == data.Player.ID {
			own.Queue = seat.Queue
		}
		data.Games = append(data.Games, own)
	}
	return nil
}

func (data *personalData) gatherOffers(tx *session.Tx) error {
	offers, err := tx.Offers()
	for _, o := range offers {
		if slices.ContainsFunc(o.Parties(), func(p store.Party) bool { return session.IsParty(data.Player, "", p) }) {
			data.Offers = append(data.Offers, o.ID.String())
		}
	}
	return err
}

func (data *personalData) gatherMail(tx *session.Tx) error {
	rows, err := tx.Outbox()
	if err != nil {
		return err
	}
	data.Letters = slices.DeleteFunc(rows, func(r store.Row) bool { return !data.Player.Has(r.To) })
	asides, err := tx.Asides()
	for _, a := range asides {
		if err == nil && data.Player.Has(a.From) {
			var raw []byte
			_, raw, _, err = tx.Aside(a.ID)
			data.SetAside = append(data.SetAside, string(raw))
		}
	}
	return err
}

func (data *personalData) gatherTexts(tx *session.Tx) error {
	words, err := tx.TextsBy(data.Player.ID)
	data.Written = lo.MapKeys(words, func(_ []string, id store.GameID) string { return id.String() })
	return err
}
