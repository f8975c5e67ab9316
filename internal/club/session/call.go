package session

import (
	"cmp"
	"slices"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// A Call is a mail whose sender is known, while its commands are done.
type Call struct {
	Tx   *Tx
	Mail *Mail
	// Reading is the commands. Nothing changes it.
	Reading orders.Reading
	Recall  Recall
	Sender  *Sender
	// Handling is what the journal will say of the mail.
	Handling *store.Handling
	*Progress
}

// A Sender is who wrote a mail, and what its keys have proved.
type Sender struct {
	// Player has no ID for a stranger. Only it follows the mail's commands.
	Player store.Player
	// Known is set if they were a player when the mail came.
	Known bool
	// Proven is set if the mail is shown to be from its sender.
	Proven bool
	// Keyed is set if it has its sender's current key, which proves less if the mail went to others too.
	Keyed bool
	// Offer is the one whose letter the mail answers, and Request the one that it confirms.
	Offer   *store.Offer
	Request *store.Request
	// Matter is the report or the match whose letter it answers.
	Matter orders.Matter
	// MatterIsGone is set when nothing has that letter's seal, whatever has its number.
	MatterIsGone bool
	// Language is that of the answers to this mail, if it is not simply the player's.
	Language phrasebook.Language
	// Converses is set if it is a match, and the mail's talk is for the opponent.
	Converses bool
}

// Progress is what a mail's commands leave for its answer.
type Progress struct {
	Receipt Receipt
	Notes   []letter.Note
	// Tag is for an answer that is of no game, where it is not the player's own.
	Tag string
	// Gathers is set when other letters to the sender go in the answer, as notes.
	Gathers bool
	// Muted is set for a sender over the limit, who is answered only when orders are played.
	Muted      bool
	KeyChanged bool
	// Renewing is set when new keys are to follow the answer.
	Renewing bool
	// Asking is a letter that asks for an "ok" before anything stands, and Secrets are those it commits to.
	Asking  *letter.Letter
	Secrets [][]byte
	// guesses are what an "ok" will do in place of some commands.
	guesses []guess
	// tookFiles is set once the mail's files have been put in a letter.
	tookFiles bool
	// UnknownSender is set when a seat's key came from an address not its player's.
	UnknownSender store.Address

	// lastToday is set when the answer uses up a stranger's allowance.
	lastToday bool
	lookUp    store.LookUp
}

// With is the same call for other commands, such as those that its "ok" confirms.
func (c Call) With(reading orders.Reading) *Call {
	c.Reading = reading
	return &c
}

// Undone is the error of commands that are not to stand, as one was refused or
// they need an "ok". Their transaction is rolled back, and another answers the mail.
type Undone struct {
	Reading  orders.Reading
	Refusals []adjudicator.Refusal
	Asking   *letter.Letter
	Secrets  [][]byte
	// Guessed is set if the Reading has the judge's guess in place of a command.
	Guessed bool
	// ReleasedHeld is set if the mail had confirmed or replaced the set that waited at its seat.
	ReleasedHeld bool
}

func (*Undone) Error() string { return "the mail's commands are undone" }

// AsRefusal tells a command that can't be done as it is from a failure. It looks
// inside no other error, so that a failure is never answered as a refusal, and lost.
func AsRefusal(err error) (why phrase.Phrase, is bool) {
	refusal, is := err.(phrase.Error)
	return refusal.Phrase, is
}

// Refusal makes one of an error that is all about what someone typed.
func Refusal(err error) error { return phrase.Error{Phrase: phrase.From(err)} }

// Each does the commands of some lines, which check themselves as they go. It gives
// an *Undone if any is not to stand, or if there are refusals already.
func (c *Call) Each(lines orders.Set, refusals []adjudicator.Refusal, do func(orders.Order) error) error {
	const mostLetters = 50
	for _, line := range lines {
		if len(refusals) >= adjudicator.MostFaults {
			break
		}
		if c.Tx.charged >= mostLetters && !c.Tx.IsReferee(c.Mail.From) {
			refusals = append(refusals, adjudicator.Refuse(line, "", phrase.New("club:too-many-letters", "letters", c.Tx.charged)))
			break
		}
		err := do(line.Order)
		if why, refused := AsRefusal(err); refused {
			refusals = append(refusals, adjudicator.Refuse(line, "", why))
		} else if err != nil {
			return err
		}
	}
	switch undone := (&Undone{Reading: c.Reading, Refusals: refusals, Asking: c.Asking, Secrets: c.Secrets}); {
	case len(refusals) > 0:
		return undone
	case c.Asking != nil:
		undone.takeGuesses(c.guesses)
		return undone
	}
	return nil
}

type guess struct {
	written, meant orders.Order
	question       letter.Note
}

// Guess has the mail wait for an "ok", which will give what was likely meant in place of a command. The
// question goes in a letter of a topic, unless the mail waits for another reason too.
func (c *Call) Guess(written, meant orders.Order, topic letter.Topic, question letter.Note) {
	c.Asking, c.guesses = cmp.Or(c.Asking, &letter.Letter{Topic: topic}), append(c.guesses, guess{written, meant, question})
}

func (u *Undone) takeGuesses(guesses []guess) {
	u.Reading.Set, u.Guessed = slices.Clone(u.Reading.Set), len(guesses) > 0
	for _, g := range guesses {
		u.Asking.Notes = append(u.Asking.Notes, g.question)
		u.Reading.Set[slices.IndexFunc(u.Reading.Set, func(line orders.Line) bool { return line.Order == g.written })].Order = g.meant
	}
}

// ErrNoPlayer refuses what only a player can ask.
var ErrNoPlayer = phrase.Refuse("club:no-player")

// ActAsSender comes before every change to the sender's affairs. It registers a
// newcomer, and has the mail confirmed if it is not proven.
func (c *Call) ActAsSender() (err error) {
	s := c.Sender
	if !s.Proven && c.Asking == nil {
		c.Asking = &letter.Letter{Topic: letter.ConfirmAccount}
	}
	switch {
	case s.Player.ID != 0:
		s.Player, err = c.Tx.Player(s.Player.ID)
	case c.IsShutOut():
		err = ErrMembersOnly
	default:
		s.Player, err = c.Tx.Register(c.Mail.From)
	}
	return err
}

// ChangeSender is ActAsSender for a change to their own entry.
func (c *Call) ChangeSender(change func(*store.Player) error) error {
	if err := c.ActAsSender(); err != nil {
		return err
	}
	if err := change(&c.Sender.Player); err != nil {
		return err
	}
	return c.Tx.PutPlayer(c.Sender.Player)
}

// IsFrom reports whether the sender is a party to an offer.
func (c *Call) IsFrom(party store.Party) bool { return IsParty(c.Sender.Player, c.Mail.From, party) }

// IsParty is IsFrom for a player, who may have no ID, and the address that they write from.
func IsParty(p store.Player, from store.Address, party store.Party) bool {
	return party.Player != 0 && party.Player == p.ID || party.Address != "" && (party.Address == from || p.Has(party.Address))
}

// IsFromReferee goes by any of the sender's addresses.
func (c *Call) IsFromReferee() bool {
	return c.Tx.IsReferee(append(c.Sender.Player.Addresses(), c.Mail.From)...)
}

// ID is the sender's, or 0 for a stranger.
func (c *Call) ID() store.PlayerID { return c.Sender.Player.ID }
