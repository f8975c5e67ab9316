package member

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// IsAskedForName reports whether some commands bring a player who has no name before other players.
func IsAskedForName(p store.Player, set orders.Set) bool {
	return p.Name == "" && !orders.Has[orders.SetName](set) && !orders.Has[orders.ForgetMe](set) && slices.ContainsFunc(set, meetsOthers)
}

func meetsOthers(line orders.Line) bool {
	switch o := line.Order.(type) {
	case orders.New:
		return !slices.Contains(strings.Fields(o.Opponent), "computer")
	case orders.Join, orders.Challenge:
		return true
	case orders.Accept:
		return orders.ClassOf(o) == orders.Account
	case orders.Respond:
		return o.Yes && o.To.IsMatch()
	case orders.Membership:
		return o.Act == orders.JoinLadder || o.Act == orders.JoinTournament
	}
	return false
}

// AskForName adds that question to the answer, if the mail's commands call for it.
func AskForName(call *session.Call, topic letter.Topic) error {
	if !IsAskedForName(call.Sender.Player, call.Reading.Set) {
		return nil
	}
	name, err := nameToOffer(call)
	call.Note(topic, letter.About{Name: name})
	return err
}

// nameToOffer is the one that the mail's From shows, if "name" would take it as it is and it gives away no address.
func nameToOffer(call *session.Call) (string, error) {
	name := strings.Join(strings.Fields(lo.FirstOrEmpty(call.Mail.Text.Sender)), " ")
	mailbox, _, _ := strings.Cut(string(call.Mail.From), "@")
	command := orders.SetName{Name: name}
	read := orders.Read(command.String()).Set
	if len(read) != 1 || read[0].Order != command || CheckName(name) != nil || strings.EqualFold(name, mailbox) || session.AnyTag.MatchString(name) {
		return "", nil
	}
	if _, taken, err := call.Tx.PlayerCalled(name); err != nil || taken {
		return "", err
	}
	return name, nil
}
