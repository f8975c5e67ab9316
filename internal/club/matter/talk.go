package matter

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/vet"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// afterword is how long after a match its players can still write to each other.
const afterword = 2 * clock.Week

// CheckTell is the command, which PassOn then carries out together with the mail's other lines and its files.
func CheckTell(call *session.Call, o orders.Tell) error {
	if err := actOn(call, o.Match); err != nil {
		return err
	}
	_, _, err := partnerIn(call, o.Match)
	return err
}

// partnerIn gives the sender's match, and the opponent in it, if they can be written to.
func partnerIn(call *session.Call, name orders.Matter) (m match, opponent store.Player, err error) {
	if m, err = ownMatch(call.Tx, name, call.ID()); err != nil {
		return m, opponent, err
	}
	if !m.Open() && call.Tx.AsOf().Sub(m.Ended) > afterword {
		return m, opponent, phrase.Refuse("league:talk-is-over", "match", name)
	}
	if opponent, err = call.Tx.Player(m.opponentOf(call.ID())); err == nil && opponent.Address == "" {
		err = phrase.Refuse("league:out-of-reach", "name", opponent.Called())
	}
	return m, opponent, err
}

// PassOn follows a mail's commands. It sends the opponent in each match what was said to them, and the one in
// the subject's match the files that no dispute has taken. A refusal comes as a *session.Undone.
func PassOn(call *session.Call) error {
	said := map[orders.Matter][]string{}
	var matches []orders.Matter
	if s := call.Sender; s.Matter.IsMatch() && call.HasFilesLeft() {
		matches = append(matches, s.Matter)
	}
	for _, line := range call.Reading.Set {
		if o, is := line.Order.(orders.Tell); is {
			matches, said[o.Match] = append(matches, o.Match), append(said[o.Match], session.WithoutTags(o.Text))
		}
	}
	for _, name := range lo.Uniq(matches) {
		err := passOn(call, name, said[name])
		if why, refused := session.AsRefusal(err); refused {
			return &session.Undone{Reading: call.Reading, Refusals: []adjudicator.Refusal{{Message: why}}}
		} else if err != nil {
			return err
		}
	}
	return nil
}

func excessIn(chat []string) error {
	says := lists.Map(chat, func(text string) orders.Order { return orders.Say{Text: text} })
	if excess := vet.ExcessChat(orders.SetOf(says...)); excess != nil {
		return phrase.Error{Phrase: excess[0].Message}
	}
	return nil
}

func passOn(call *session.Call, name orders.Matter, chat []string) error {
	if !call.Sender.Proven {
		return phrase.Refuse("league:files-need-key")
	}
	if err := actOn(call, name); err != nil {
		return err
	}
	m, opponent, err := partnerIn(call, name)
	if err = cmp.Or(err, excessIn(chat)); err != nil {
		return err
	}
	if err := refuseStrayFiles(call, m, opponent); err != nil {
		return err
	}
	l := &letter.Letter{Topic: letter.MatchChat, Chat: chat, Speaker: call.Sender.Player.Called()}
	if l.About, err = m.contest.AboutMatch(m.Match, ladder.Player(opponent.ID)); err != nil {
		return err
	}
	if l.Enclosed, err = call.TakeFiles(session.ToOpponent); err != nil {
		return err
	}
	if !m.contest.Elsewhere && m.Game != 0 && m.Challenger != ladder.Nobody && slices.Contains(call.Reading.Set.Commands(), orders.Respond{To: name, Yes: true}.String()) {
		if l.Chat = nil; l.Enclosed == nil {
			return nil // The game's first letter has the words.
		}
	}
	if m.Game == 0 || m.contest.Elsewhere {
		if l.Tag, err = m.contest.MatterOf(m.Match).TagFor(call.Tx, opponent.ID); err != nil {
			return err
		}
	}
	call.Note(letter.MatchChatSent, letter.About{Name: opponent.Called()})
	return call.Tx.SendTo(opponent, l)
}

// refuseStrayFiles keeps files from the opponent in one match, when the mail speaks of a match with someone else.
func refuseStrayFiles(call *session.Call, m match, opponent store.Player) error {
	if !call.HasFilesLeft() {
		return nil
	}
	for _, line := range call.Reading.Set {
		var named orders.Matter
		switch o := line.Order.(type) {
		case orders.Tell:
			named = o.Match
		case orders.Report:
			named = o.Match
		}
		if other, found, err := findMatch(call.Tx, named); err != nil {
			return err
		} else if found && !other.has(opponent.ID) {
			return phrase.Refuse("league:files-for-whom", "match", m.name(), "name", opponent.Called(), "other", named)
		}
	}
	return nil
}

// Converse answers a reply about a match that has no command but "say". Its other talk was most
// likely meant for the opponent too, so an "ok" passes that on. It reports whether it has answered.
func Converse(call *session.Call) (answered bool, err error) {
	r, name := call.Reading, call.Sender.Matter
	if !call.Sender.Converses || slices.ContainsFunc(r.Set, func(line orders.Line) bool { _, is := line.Order.(orders.Tell); return !is }) {
		return false, nil
	}
	m, _, err := partnerIn(call, name)
	if why, refused := session.AsRefusal(cmp.Or(err, excessIn(r.Chat))); refused && len(call.Notes) == 0 {
		return false, &session.Undone{Reading: r, Refusals: []adjudicator.Refusal{{Message: why}}}
	} else if refused || err != nil || len(r.Chat) == 0 && len(call.Notes) > 0 {
		return false, err
	}
	l := &letter.Letter{Topic: letter.MatchHelp}
	if l.About, err = m.contest.AboutMatch(m.Match, ladder.Player(call.ID())); err != nil {
		return false, err
	}
	if call.Tag = ""; len(r.Chat) > 0 {
		l.Topic, l.About.Lines, r.Talk = letter.ConfirmMatchChat, lists.Map(r.Chat, session.WithoutTags), nil
	}
	if err := Keep(call); err != nil {
		return false, err
	}
	if l.Tag = call.Tag; len(r.Chat) > 0 {
		says := lists.Map(l.About.Lines, func(text string) string { return orders.Tell{Match: name, Text: text}.String() })
		if err := call.KeepRequest(l, store.Request{Player: call.ID(), From: call.Mail.From, Commands: says}); err != nil {
			return false, err
		}
		r.Set = nil // They have been done, and would be shown as waiting.
	}
	return true, call.With(r).Answer(l)
}
