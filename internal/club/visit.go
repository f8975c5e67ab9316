package club

import (
	"errors"
	"fmt"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// A visit is the handling of one set of commands.
type visit struct {
	*sitting
	*findings
	mail    Mail
	receipt Receipt

	// player is the sender as the mail found them, if they are known.
	player store.Player
	known  bool
	// proven is set once the mail is shown to be from its sender.
	proven bool
	// keyed is set if it has its sender's current key, which proves less if the mail went to others too.
	keyed bool
	// offer or request is the one whose letter the mail answers, and tag that letter's.
	offer   *store.Offer
	request *store.Request
	tag     string
	// matter is the report or the ladder's challenge whose letter it answers.
	matter orders.Matter
	// matterIsGone is set when nothing has that letter's seal, whatever has its number.
	matterIsGone bool
	recollection
	lookUp store.LookUp

	// renewing is set when new keys are to follow the answer.
	renewing bool
	// notes go in the answer.
	notes []letter.Note
	// muted is set for a sender over the limit, who is answered only when
	// orders are played.
	muted      bool
	keyChanged bool
	// lastToday is set when the answer uses up a stranger's allowance.
	lastToday bool
	// unknownSender is set when a seat's key came from an address not its player's.
	unknownSender store.Address
}

// Commands check themselves as they are done. If one is refused, or needs an
// "ok" that has not been given, the transaction is undone, and the mail is
// handled again only to answer it with these findings.
type findings struct {
	undone   bool
	refusals []adjudicator.Refusal
	// asking is the letter that asks for the "ok", and secrets are those it commits to.
	asking  *letter.Letter
	secrets [][]byte
	// handling is what the journal will say of the mail.
	handling store.Handling
}

var errUndo = errors.New("undo")

// A refusal is the error of a command that can't be done as it is.
type refusal string

func (r refusal) Error() string { return string(r) }

func refusef(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }

// each does the commands of some lines, and gives errUndo if any is not to stand.
func (v *visit) each(lines orders.Set, do func(orders.Order) error) error {
	const mostLetters = 50
	for _, line := range lines {
		if len(v.refusals) >= adjudicator.MostFaults {
			break
		}
		if v.charged >= mostLetters && !v.isReferee(v.mail.From) {
			v.refusals = append(v.refusals, adjudicator.Refusef(line, "", "the lines before this one would already have me write %d letters. Please ask for less in one mail", v.charged))
			break
		}
		var refused refusal
		if err := do(line.Order); errors.As(err, &refused) {
			v.refusals = append(v.refusals, adjudicator.Refusef(line, "", "%s", refused))
		} else if err != nil {
			return err
		}
	}
	if len(v.refusals) > 0 || v.asking != nil {
		return errUndo
	}
	return nil
}

func (v *visit) note(topic letter.Topic, about letter.About) {
	v.notes = append(v.notes, letter.Note{Topic: topic, About: about})
}

// actAsSender comes before every change to the sender's affairs. It registers a
// newcomer, and has the mail confirmed if it is not proven.
func (v *visit) actAsSender() (err error) {
	if !v.proven && v.asking == nil {
		v.asking = &letter.Letter{Topic: letter.ConfirmAccount}
	}
	if v.player.ID != 0 {
		v.player, err = v.tx.Player(v.player.ID)
		return err
	}
	if v.settings.Closed && v.offer == nil && !v.isReferee(v.mail.From) {
		return refusal("this judge is for its club's members, and I don't know your address. Ask the club to register you, or a member to challenge you")
	}
	v.player, err = v.tx.Register(v.mail.From)
	return err
}

// changeSender is actAsSender for a change to their own entry.
func (v *visit) changeSender(change func(*store.Player) error) error {
	if err := v.actAsSender(); err != nil {
		return err
	}
	if err := change(&v.player); err != nil {
		return err
	}
	return v.tx.PutPlayer(v.player)
}
