package session

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	"umpire/adjudicator/lists"
	"umpire/internal/club/session/clock"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// UnaskedPerDay is the most letters of one kind that a reader gets without having proved a wish for them.
const UnaskedPerDay = 3

// Allow counts something against a daily limit, and reports whether it is within it.
func (tx *Tx) Allow(most int, at time.Time, name string) (bool, error) {
	n, err := tx.Count(name, at, clock.Day)
	return err == nil && n <= most, err
}

// Ration is Allow with a refusal for what is past the limit.
func (tx *Tx) Ration(most int, at time.Time, name string, refusal error) error {
	if allowed, err := tx.Allow(most, at, name); !allowed {
		return cmp.Or(err, refusal)
	}
	return nil
}

// CountOutsideGames applies the hourly limit to a mail that has no seat's key.
func (c *Call) CountOutsideGames() error {
	return c.CountMail(c.Sender.Proven, func() error { return c.AnswerWith(letter.OverLimit) })
}

// CountMail applies the hourly limit, with one notice. Mail that is not proven is
// counted apart, so that a forger spends none of a player's allowance.
func (c *Call) CountMail(proven bool, notice func() error) error {
	limit, account := c.Tx.Settings.MailsPerHour, "unverified "
	if limit == 0 {
		return nil
	}
	if proven {
		account = "player "
	}
	n, err := c.Tx.Count(account+string(c.Mail.From), c.Tx.AsOf(), time.Hour)
	if err == nil && n == limit+1 {
		err = notice()
	}
	c.Muted = c.Muted || n > limit
	return err
}

// BreakLoop stops answering a sender whose mails keep holding the same nothing.
// A robot that bears no mark of one, and answers slowly, would otherwise stay
// under the hourly limit for ever.
func (c *Call) BreakLoop() error {
	const patience = 5
	name := fruitlessCounter(c.Mail.From)
	if len(c.Reading.Set) > 0 {
		return c.Tx.ResetCount(name)
	}
	// A person's mistakes vary, and a robot's don't.
	faults := lists.Map(c.Reading.Problems, func(p orders.Problem) string { return p.Text })
	n, err := c.Tx.CountRepeats(name, sha256.Sum256([]byte(strings.Join(faults, "\n"))), c.Tx.Now, clock.Day)
	c.Muted = n > patience
	return err
}

func fruitlessCounter(from store.Address) string { return "fruitless " + string(from) }

// MayWriteToStranger counts a letter against the address's daily allowance.
func (c *Call) MayWriteToStranger(address store.Address) (bool, error) {
	if c.Tx.IsSilenced(address) {
		return false, nil
	}
	n, err := c.Tx.Count("stranger "+string(address), c.Tx.AsOf(), clock.Day)
	c.lastToday = c.lastToday || (n == UnaskedPerDay && address == c.Mail.From)
	return err == nil && n <= UnaskedPerDay, err
}

// MayAnswer is MayWriteToStranger for the sender, unless they are a player.
func (c *Call) MayAnswer() (bool, error) {
	if c.Sender.Known {
		return true, nil
	}
	return c.MayWriteToStranger(c.Mail.From)
}

// CountInvitation refuses a letter that its reader has not asked for, if they have had enough.
func (c *Call) CountInvitation(address store.Address) error {
	enough := phrase.Refuse("club:enough-invitations")
	switch _, known, err := c.Tx.PlayerAt(address); {
	case err != nil:
		return err
	case known:
		return c.Tx.Ration(UnaskedPerDay, c.Tx.AsOf(), fmt.Sprint("invited ", address, " ", c.ID()), enough)
	case c.Tx.Settings.IsRobot(address):
		return enough
	}
	if err := c.CountApproach(); err != nil {
		return err
	}
	if allowed, err := c.MayWriteToStranger(address); !allowed {
		return cmp.Or(err, enough)
	}
	return nil
}

// CountApproach refuses a letter to someone who is no member, once its sender has caused enough in a day.
func (c *Call) CountApproach() error {
	const most = 8
	n, err := c.Tx.CountRecent(fmt.Sprint("approaches ", c.ID()), c.Tx.AsOf(), clock.Day)
	if err == nil && n > most {
		return phrase.Refuse("club:enough-approaches", "most", most)
	}
	return err
}

// Silence keeps letters from the sender, who is a stranger.
func (c *Call) Silence() error {
	if c.Recall.Earlier != nil {
		return nil // The restore has taken the list as it came to be, and the address may have been erased since.
	}
	return c.Tx.Silence(c.Mail.From)
}
