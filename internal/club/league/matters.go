package league

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// A matter is a report or a challenge that waits for an answer. Its seal is made from the mail that
// began it, so it is the same when a restored judge reads that mail again and gives it a new number.

var (
	matterTag    = regexp.MustCompile(`(?i)\[umpire(` + orders.MatterShape + `)\]`)
	sealTag      = regexp.MustCompile(`(?i)\[umpireseal([a-z2-7]{8})\]`)
	disputedText = regexp.MustCompile(`(?is)^(r\d{1,15})\b\W*(.*)`)
)

// tagOf lets a bare "accept" or "confirm" answer a letter. Its seal says what the
// reply is about, and the player's own key whom it is from.
func tagOf(tx *session.Tx, m orders.Matter, p store.PlayerID) (string, error) {
	own, err := tx.TagOfPlayer(p)
	if err != nil {
		return "", err
	}
	seal, err := sealOn(tx, m)
	if seal != "" {
		own = fmt.Sprintf("[umpire seal %s] %s", seal, own)
	}
	return fmt.Sprintf("[umpire %s] %s", m, own), err
}

func sealOf(call *session.Call, command orders.Order) string {
	const sealBytes = 5
	digest := sha256.Sum256(slices.Concat(call.Mail.ID[:], []byte(command.String())))
	return base32.StdEncoding.EncodeToString(digest[:sealBytes])
}

// sealOn is empty for a matter that is unknown, or that an earlier release began.
func sealOn(tx *session.Tx, m orders.Matter) (string, error) {
	if m.IsResult() {
		claim, _, _, err := FindResult(tx, m)
		return claim.Seal, err
	}
	_, match, err := OpenMatch(tx, m)
	if _, unknown := session.AsRefusal(err); unknown {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return match.Seal, nil
}

// findSealed gives the present number of what a letter called by another. It is empty if nothing has the seal.
func findSealed(tx *session.Tx, called orders.Matter, seal string, reader store.PlayerID) (orders.Matter, error) {
	if own, err := sealOn(tx, called); err != nil || own == seal {
		return called, err
	}
	if called.IsResult() {
		return findSealedReport(tx, seal, reader)
	}
	contests, err := Running(tx)
	for _, c := range contests {
		for _, m := range c.State().OpenMatches() {
			if m.Seal == seal {
				return c.matterOf(m), nil
			}
		}
	}
	return "", err
}

func findSealedReport(tx *session.Tx, seal string, reader store.PlayerID) (orders.Matter, error) {
	claims, err := tx.Claims()
	if err != nil {
		return "", err
	}
	results, err := tx.ResultsOf(reader, "")
	for _, r := range results {
		claims = append(claims, store.Claim{Result: r})
	}
	for _, claim := range claims {
		if claim.Seal == seal {
			return orders.Matter(claim.ID.String()), nil
		}
	}
	return "", err
}

// A Subject is the matter that a mail's subject names.
type Subject struct {
	// Matter is its present number, and called the one that its letter gave it.
	Matter, called orders.Matter
	// IsGone is set when nothing has the letter's seal, whatever has its number.
	IsGone bool
}

// ReadSubject is for a player's mail that is of no game.
func ReadSubject(tx *session.Tx, subject string, sender store.PlayerID, recall session.Recall) (Subject, error) {
	named, tagged := session.FindKey(matterTag, subject)
	called := orders.Matter(strings.ToLower(string(named)))
	seal, sealed := session.FindKey(sealTag, subject)
	// A report that is adopted from a replaced database keeps its number.
	if !tagged || !sealed || recall.Earlier != nil && called.IsResult() {
		return Subject{called, called, false}, nil
	}
	found, err := findSealed(tx, called, string(seal), sender)
	return Subject{cmp.Or(found, called), called, found == ""}, err
}

// Answers reads the answers in a set as being about the subject's matter, or the result
// that they name. It is not for a game's mail, where "dispute R7" is of a square.
func (s Subject) Answers(set orders.Set) orders.Set {
	set = slices.Clone(set)
	// An "ok" beside another answer is only politeness.
	isOK := func(line orders.Line) bool { return line.Order == orders.OK{} }
	if s.Matter != "" && slices.ContainsFunc(set, func(line orders.Line) bool { _, is := responseIn(line.Order, s.Matter); return is && !isOK(line) }) {
		set = slices.DeleteFunc(set, isOK)
	}
	for n, line := range set {
		if response, is := responseIn(line.Order, s.Matter); is && response.To != "" {
			if response.To == s.called {
				response.To = s.Matter
			}
			set[n].Order = response
		}
	}
	return slices.CompactFunc(set, func(a, b orders.Line) bool {
		response, is := a.Order.(orders.Respond)
		return is && b.Order == response
	})
}

func responseIn(order orders.Order, to orders.Matter) (orders.Respond, bool) {
	switch o := order.(type) {
	case orders.Respond:
		return o, true
	case orders.OK:
		return orders.Respond{To: to, Yes: true}, true
	case orders.Accept:
		return orders.Respond{To: to, Yes: true}, o.To == ""
	case orders.Decline:
		return orders.Respond{To: to}, o.To == ""
	case orders.Dispute:
		if named := disputedText.FindStringSubmatch(o.Text); named != nil {
			return orders.Respond{To: orders.Matter(strings.ToLower(named[1])), Reason: named[2]}, true
		}
		return orders.Respond{To: to, Reason: o.Text}, to.IsResult()
	}
	return orders.Respond{}, false
}

// KeepMatter lets a reply to the answer still be about the mail's matter.
func KeepMatter(call *session.Call) (err error) {
	if s := call.Sender; s.Matter != "" && !s.MatterIsGone {
		call.Tag, err = tagOf(call.Tx, s.Matter, call.ID())
	}
	return err
}

// Remind answers a reply about a matter that says neither yes nor no.
func Remind(call *session.Call) error {
	if matter := call.Sender.Matter; call.Sender.MatterIsGone {
		call.Note(letter.MatterGone, letter.About{Name: string(matter)})
	} else {
		call.Note(letter.AnswerWanted, letter.About{Lines: []string{orders.Respond{To: matter, Yes: true}.String(), orders.Respond{To: matter}.String()}})
	}
	if err := KeepMatter(call); err != nil {
		return err
	}
	return call.AnswerWith(letter.Done)
}

// Respond is a yes or a no to a matter. Uphold does it for a report that is none of the sender's.
func Respond(call *session.Call, o orders.Respond, uphold func() error) error {
	if err := actAsMember(call); err != nil {
		return err
	}
	switch {
	case call.Sender.MatterIsGone && o.To == call.Sender.Matter:
		return phrase.Refuse("league:matter-gone", "matter", o.To)
	case o.To.IsResult():
		return answerClaim(call, o, uphold)
	}
	return answerChallenge(call, o)
}
