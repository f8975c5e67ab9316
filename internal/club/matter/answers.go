package matter

import (
	"strings"

	"umpire/internal/club/league"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

func errNotInMatch(name orders.Matter) error {
	return phrase.Refuse("league:not-your-match", "match", name)
}

// refuseIfGone is for a command about what the mail's subject names.
func refuseIfGone(call *session.Call, about orders.Matter) error {
	if call.Sender.MatterIsGone && about == call.Sender.Matter {
		return phrase.Refuse("league:matter-gone", "matter", about)
	}
	return nil
}

// Keep lets a reply to the answer still be about the mail's matter.
func Keep(call *session.Call) error {
	s := call.Sender
	if s.Matter == "" || s.MatterIsGone {
		return nil
	}
	matter, err := sealed(call.Tx, s.Matter)
	if err != nil {
		return err
	}
	tag, err := matter.TagFor(call.Tx, call.ID())
	call.Tag = strings.TrimSpace(tag + " " + call.Tag)
	return err
}

// KeepOpenMatch is Keep for commands that have been done, unless their answer is about something else by now.
func KeepOpenMatch(call *session.Call) error {
	if call.Tag != "" || !call.Sender.Matter.IsMatch() {
		return nil
	}
	if m, found, err := findMatch(call.Tx, call.Sender.Matter); !found || !m.contest.IsSubject(m.Match) {
		return err
	}
	return Keep(call)
}

// Remind answers a reply about a matter that has no command.
func Remind(call *session.Call) error {
	if matter := call.Sender.Matter; call.Sender.MatterIsGone {
		call.Note(letter.MatterGone, letter.About{Name: string(matter)})
	} else {
		call.Note(letter.AnswerWanted, letter.About{Lines: []string{orders.Respond{To: matter, Yes: true}.String(), orders.Respond{To: matter}.String()}})
	}
	if err := Keep(call); err != nil {
		return err
	}
	return call.AnswerWith(letter.Done)
}

// Respond is a yes or a no to a matter. Uphold does it for a report that is none of the sender's.
func Respond(call *session.Call, o orders.Respond, uphold func() error) error {
	if err := actOn(call, o.To); err != nil {
		return err
	}
	if o.To.IsResult() {
		return league.AnswerClaim(call, o, uphold)
	}
	return league.AnswerChallenge(call, o)
}

// actOn comes before each command about a matter.
func actOn(call *session.Call, about orders.Matter) error {
	if err := league.ActAsMember(call); err != nil {
		return err
	}
	return refuseIfGone(call, about)
}

// Appeal calls the referees to a match. If the opponent has reported it, or it has a result, that is what is disputed.
func Appeal(call *session.Call, o orders.Appeal) error {
	if err := actOn(call, o.Match); err != nil {
		return err
	}
	m, err := ownMatch(call.Tx, o.Match, call.ID())
	if err != nil {
		return err
	}
	// The answer is not about the match, or more files for the referees, sent in reply to it, would go to the opponent.
	if call.Tag == "" {
		if call.Tag, err = call.Tx.TagOfPlayer(call.ID()); err != nil {
			return err
		}
	}
	if disputed, err := m.disputable(call.ID()); err != nil {
		return err
	} else if disputed != 0 {
		return league.AnswerClaim(call, orders.Respond{To: orders.Matter(disputed.String()), Reason: o.Text}, nil)
	}
	dispute, err := league.DisputeOf(call, o.Match, o.Text)
	if err != nil {
		return err
	}
	told, err := m.contest.CallReferees(m.Match, dispute.ToReferees)
	call.Note(letter.MatchDisputed, letter.About{Name: string(o.Match), Number: told})
	return err
}

// disputable is the match's result, or the report of it by a player's opponent, or else 0.
func (m match) disputable(by store.PlayerID) (store.ResultID, error) {
	if claim, waiting, err := m.contest.ClaimOn(m.Match); err != nil || waiting && claim.By != by {
		return claim.ID, err
	}
	r, _, err := m.contest.ResultOn(m.Match)
	return r.ID, err
}
