// Package clubtest runs a club on a real database, with a fixed clock and
// repeatable secrets, and hands back the letters that it posts.
package clubtest

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"umpire/internal/club"
	"umpire/internal/club/outbox"
	"umpire/internal/club/session"
	"umpire/orders/reply"
	"umpire/store"
	"umpire/templates/letter"
)

// A Judge is a club under test.
type Judge struct {
	*club.Club
	DB *store.DB
	// Now and Entropy may be changed between mails.
	Now     time.Time
	Entropy io.Reader
	// Latest is each address's last letter with a tag.
	Latest map[store.Address]letter.Letter

	t        testing.TB
	settings session.Settings
	folder   string
	mails    uint32
}

// MailsPerHour is the limit that a Judge applies.
const MailsPerHour = 200

// New opens a judge on an empty database.
func New(t testing.TB, seed string) *Judge { return Open(t, Folder(t), seed) }

// Open opens a judge on the database in a folder.
func Open(t testing.TB, folder, seed string) *Judge {
	t.Helper()
	db, err := store.Open(folder, time.Second)
	Must(t, err)
	t.Cleanup(func() { Must(t, db.Close()) })
	j := &Judge{DB: db, Now: time.Date(2026, 3, 3, 19, 4, 0, 0, time.UTC), Latest: map[store.Address]letter.Letter{}, t: t, folder: folder}
	j.settings = session.Settings{
		Domain: "club.example", Zone: time.UTC, MailsPerHour: MailsPerHour, Pace: store.Pace{Days: 4, BankDays: 14},
		Now: func() time.Time { return j.Now }, Entropy: entropy{j},
	}
	j.Reseed(seed)
	j.Appoint("")
	Must(t, j.Upgrade())
	return j
}

// Appoint gives the club an operator and referees.
func (j *Judge) Appoint(operator store.Address, referees ...store.Address) {
	j.settings.Operator, j.settings.Referees = operator, referees
	j.Club = club.New(j.DB, j.settings)
}

// Limit gives the club an allowance, which Send keeps to and Collect does not.
func (j *Judge) Limit(mailsPerHour, sendsPerDay int) {
	j.settings.MailsPerHour, j.settings.SendsPerDay = mailsPerHour, sendsPerDay
	j.Club = club.New(j.DB, j.settings)
}

// Configure changes any other setting.
func (j *Judge) Configure(change func(*session.Settings)) {
	change(&j.settings)
	j.Club = club.New(j.DB, j.settings)
}

type entropy struct{ *Judge }

func (e entropy) Read(p []byte) (int, error) { return e.Entropy.Read(p) }

// Reseed starts the judge's randomness again.
func (j *Judge) Reseed(seed string) { j.Entropy = rand.NewChaCha8(sha256.Sum256([]byte(seed))) }

// Fork opens a second judge on a copy of the database.
func (j *Judge) Fork() *Judge {
	folder := Folder(j.t)
	Must(j.t, os.WriteFile(filepath.Join(folder, store.FileName), j.File(), 0o600))
	twin := Open(j.t, folder, "fork")
	twin.mails, twin.Now = j.mails, j.Now
	for address, l := range j.Latest {
		twin.Latest[address] = l
	}
	return twin
}

// Discard frees a fork's file before its test ends.
func (j *Judge) Discard() { Must(j.t, errors.Join(j.DB.Close(), os.RemoveAll(j.folder))) }

// File is the database as it is on disk.
func (j *Judge) File() []byte {
	data, err := os.ReadFile(filepath.Join(j.folder, store.FileName))
	Must(j.t, err)
	return data
}

// Must ends a test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Mail makes a mail that the judge has not seen.
func (j *Judge) Mail(from store.Address, subject, text string) session.Mail {
	j.mails++
	id := fmt.Sprintf("%d@players.example", j.mails)
	return session.Mail{
		ID: sha256.Sum256([]byte(id + subject + text)), Cursor: store.Cursor{Validity: 1, UID: j.mails},
		From: from, MessageID: id, Subject: subject, Text: reply.Text(text), Reading: reply.Skim(reply.Text(text)),
	}
}

// Write has a mail handled, and leaves its letters in the outbox.
func (j *Judge) Write(from store.Address, subject, text string) {
	j.t.Helper()
	_, err := j.Receive(j.Mail(from, subject, text))
	Must(j.t, err)
}

// Deliver returns the letters that a mail leads to.
func (j *Judge) Deliver(m session.Mail) []letter.Letter {
	j.t.Helper()
	_, err := j.Receive(m)
	Must(j.t, err)
	return j.Collect()
}

// Answer replies to a letter from the address that it went to.
func (j *Judge) Answer(l letter.Letter, text string) []letter.Letter {
	j.t.Helper()
	if l.Game != nil {
		l.Tag = l.Game.Tag
	}
	return j.Deliver(j.Mail(store.Address(l.To), "Re: "+l.Tag, text))
}

// Reply answers an address's latest letter.
func (j *Judge) Reply(from store.Address, text string) []letter.Letter {
	j.t.Helper()
	return j.Answer(j.Latest[from], text)
}

// Collect empties the outbox.
func (j *Judge) Collect() []letter.Letter {
	j.t.Helper()
	return j.send(j.Outbox())
}

// Send takes from the outbox what the daemon would send now, in its order.
func (j *Judge) Send() []letter.Letter {
	j.t.Helper()
	rows, err := outbox.ToSend(j.Env)
	Must(j.t, err)
	return j.send(rows)
}

// Outbox lists the rows that are owed.
func (j *Judge) Outbox() []store.Row {
	j.t.Helper()
	rows, err := store.Read(j.DB, (*store.Tx).Outbox)
	Must(j.t, err)
	return rows
}

// Peek reads a row's letter, and leaves it in the outbox.
func (j *Judge) Peek(row store.Row) letter.Letter {
	j.t.Helper()
	frozen, err := store.Read(j.DB, func(tx *store.Tx) ([]byte, error) { return tx.Letter(row.ID) })
	l, thawErr := letter.Thaw(frozen)
	Must(j.t, errors.Join(err, thawErr))
	return l
}

func (j *Judge) send(rows []store.Row) (letters []letter.Letter) {
	j.t.Helper()
	for _, row := range rows {
		l := j.Peek(row)
		if letters = append(letters, l); l.Game != nil {
			j.Latest[row.To] = l
		}
	}
	Must(j.t, outbox.Sent(j.Env, rows...))
	return letters
}

// Game loads a game as it is stored.
func (j *Judge) Game(id store.GameID) store.Game {
	j.t.Helper()
	game, err := store.Read(j.DB, func(tx *store.Tx) (store.Game, error) {
		game, _, err := tx.Game(id)
		return game, err
	})
	Must(j.t, err)
	return game
}
