package club

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

var (
	matterTag    = regexp.MustCompile(`(?i)\[umpire(` + orders.MatterShape + `)\]`)
	disputedText = regexp.MustCompile(`(?is)^(r\d{1,15})\b\W*(.*)`)
)

// tagOfMatter lets a bare "accept" or "confirm" answer a letter. The player's own key proves the reply.
func (s *sitting) tagOfMatter(m orders.Matter, p store.PlayerID) (string, error) {
	own, err := s.tagOfPlayer(p)
	return fmt.Sprintf("[umpire %s] %s", m, own), err
}

// findMatter reads the answers in a mail that is of no game as being about the
// result or the match that its subject names. In a game, "dispute R7" is of a square.
func (v *visit) findMatter() {
	if _, ofGame := findTag(v.mail.Subject); ofGame {
		return
	}
	if named, tagged := findKey(matterTag, v.mail.Subject); tagged && v.known {
		v.matter = orders.Matter(strings.ToLower(string(named)))
	}
	set := slices.Clone(v.mail.Reading.Set)
	// An "ok" beside another answer is only politeness.
	isOK := func(line orders.Line) bool { return line.Order == orders.OK{} }
	if v.matter != "" && slices.ContainsFunc(set, func(line orders.Line) bool { _, is := responseIn(line.Order, v.matter); return is && !isOK(line) }) {
		set = slices.DeleteFunc(set, isOK)
	}
	for n, line := range set {
		if response, is := responseIn(line.Order, v.matter); is && response.To != "" {
			set[n].Order = response
		}
	}
	v.mail.Reading.Set = slices.CompactFunc(set, func(a, b orders.Line) bool {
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

// keepMatter lets a reply to the answer still be about the matter.
func (v *visit) keepMatter() (err error) {
	if v.matter != "" {
		v.tag, err = v.tagOfMatter(v.matter, v.player.ID)
	}
	return err
}

// remindOfMatter answers a reply that says neither yes nor no.
func (v *visit) remindOfMatter() error {
	v.note(letter.AnswerWanted, letter.About{Lines: []string{orders.Respond{To: v.matter, Yes: true}.String(), orders.Respond{To: v.matter}.String()}})
	return errors.Join(v.keepMatter(), v.replyOutsideGames(letter.Done))
}

func (v *visit) respond(o orders.Respond) error {
	if err := v.actAsMember(); err != nil {
		return err
	}
	if o.To.IsResult() {
		return v.answerClaim(o)
	}
	return v.answerChallenge(o)
}
