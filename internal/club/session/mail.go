package session

import (
	"cmp"
	"time"

	"umpire/orders"
	"umpire/orders/reply"
	"umpire/store"
	"umpire/templates/letter"
)

// A Mail is one that has been fetched. Nothing changes it.
type Mail struct {
	ID store.MailID
	// Cursor stands just after this mail in the inbox.
	Cursor store.Cursor
	// Arrived is by the server's clock. It decides what is late.
	Arrived   time.Time
	From      store.Address
	MessageID string
	Subject   string
	// Unanswerable mail, from robots and the like, is only noted.
	Unanswerable bool
	// Copied is set when it also went to somebody else.
	Copied bool
	// Signed is set when its sender's domain has signed that it was written to the
	// judge, and lately. Forged is set when a trusted server says that it is not from its sender.
	Signed, Forged bool
	// Statement names what was signed. Unlike ID, it can't be changed without
	// spoiling the signature.
	Statement store.MailID
	// Bounced lists the Message-IDs that a bounce says could not be delivered.
	Bounced []string
	// OverQuota is set when the cause of that is the judge's own sending quota.
	OverQuota bool
	// Text is what was written, and Reading what is made of it outside any game.
	Text    reply.Mail
	Reading orders.Reading
	// Files are its attachments, but for those that have been read as its text.
	Files []File
	// Encloses is set if its Files are there to be passed on, so that none has been read.
	Encloses bool
	// Raw is the mail as it came, in case it must be set aside.
	Raw []byte
	// Lines are all that it says, quotations too.
	Lines []string
	// Replays is its number, if it had been set aside.
	Replays store.AsideID
}

// A Receipt says what became of a mail, for the operator's log. It holds no
// secret: Answer is the topic of the letter sent back, if any.
type Receipt struct {
	Game      store.GameID
	Answer    letter.Topic
	Duplicate bool
	// Ignored mail was in the junk folder, and had no good key.
	Ignored bool
	Aside   store.AsideID
	// Bounced is the reader of a letter that has come back.
	Bounced store.Address
	// Returned is set when it came back for the quota, and will be sent again.
	Returned bool
}

// KeepAside stores a mail for the operator.
func (tx *Tx) KeepAside(m *Mail, reason store.AsideReason, cause string) (store.AsideID, error) {
	named, _ := FindGameTag(m.Subject)
	return tx.SetAside(store.Aside{At: cmp.Or(m.Arrived, tx.Now).UTC(), Reason: reason, Cause: cause, From: m.From, Game: named.Game, Cursor: m.Cursor}, m.Raw)
}
