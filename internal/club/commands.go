package club

import (
	"cmp"
	"slices"

	"umpire/adjudicator/vet"
	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/lobby"
	"umpire/internal/club/matter"
	"umpire/internal/club/member"
	"umpire/internal/club/play"
	"umpire/internal/club/referee"
	"umpire/internal/club/restore"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// countForClub applies the limits to a mail for the club, and reports whether it may have any answer.
func countForClub(call *session.Call) (bool, error) {
	call.Gathers = true
	if !call.Sender.Known && !call.Sender.Proven {
		return call.MayAnswer()
	}
	err := call.CountOutsideGames()
	return err == nil, err
}

// obeyForClub does the commands of a mail that are for the club, and not for a seat.
func obeyForClub(call *session.Call) error {
	r, sender := call.Reading, call.Sender
	switch allowed, err := countForClub(call); {
	case !allowed, call.Muted && (!sender.Proven || session.OnlyInforms(r.Set)):
		return err
	case r.Empty() && sender.Offer != nil:
		return lobby.Remind(call)
	case r.Empty() && sender.Matter != "" && !sender.Converses && !(sender.Matter.IsMatch() && call.HasFilesLeft()):
		return matter.Remind(call)
	}
	refusals := vet.Problems(r.Problems)
	if len(refusals) == 0 {
		refusals = call.RefusalsAsBefore()
	}
	call.Handling.Fate, call.Muted = store.Obeyed, false // What has been done is always answered.
	if err := lobby.LookUp(call); err != nil {
		return err
	}
	err := call.Each(inWorkingOrder(play.WithoutLookUps(r.Set)), refusals, func(o orders.Order) error { return command(call, o) })
	if err != nil {
		return err
	}
	if err := matter.PassOn(call); err != nil {
		return err
	}
	if err := answerForClub(call); err != nil || !call.Renewing {
		return err
	}
	return game.EachRunning(call.Tx, call.ID(), game.Seat.RenewKey)
}

// answerForClub follows commands that have been done.
func answerForClub(call *session.Call) error {
	if answered, err := matter.Converse(call); answered || err != nil {
		return err
	}
	switch err := matter.KeepOpenMatch(call); {
	case err != nil:
		return err
	case orders.Has[orders.Help](call.Reading.Set):
		return lobby.Help(call)
	case call.Receipt.Answer != "" && len(call.Notes) == 0:
		return nil
	case session.OnlyChoosesLanguage(call.Reading.Set) && call.Sender.Offer != nil:
		return lobby.Repeat(call)
	}
	if err := lobby.NoteUnanswered(call); err != nil {
		return err
	}
	if err := member.AskForName(call, letter.NameWanted); err != nil {
		return err
	}
	return call.AnswerWith(letter.Done)
}

// refuseForClub answers a mail whose commands obeyForClub has had undone.
func (s standing) refuseForClub(call *session.Call, undone *session.Undone) error {
	switch {
	case s.Request != nil:
		call.Tag = session.TagOfRequest(s.askedBy) // It still waits, so a reply can mend it.
	case len(undone.Refusals) > 0 && s.ownsSeat && s.proof == game.CurrentKey && !call.Mail.Copied:
		call.Tag = s.tag.String() // A reply is most likely the game's orders again.
	}
	if allowed, err := countForClub(call); !allowed || call.Muted {
		return err
	}
	if len(undone.Refusals) == 0 {
		call.Tag = "" // The new request takes the place of any that was answered.
	}
	if err := matter.Keep(call); err != nil {
		return err
	}
	if len(undone.Refusals) == 0 {
		return askForOK(call.With(undone.Reading), undone)
	}
	return call.Answer(&letter.Letter{Topic: letter.NotDone, Answer: &letter.Answer{Refusals: undone.Refusals}})
}

// inWorkingOrder puts last what writes to others, so that a name or a salt given
// anywhere in the mail counts for it. Tables then show what it has changed.
func inWorkingOrder(set orders.Set) orders.Set {
	rank := func(line orders.Line) int {
		switch line.Order.(type) {
		case orders.New, orders.Join, orders.Accept, orders.OK, orders.Decline, orders.Challenge, orders.Respond:
			return 1
		case orders.Start, orders.Report, orders.Tell, orders.Appeal:
			return 2
		case orders.Ladders, orders.Tournaments, orders.Ratings:
			return 3
		case orders.ForgetMe:
			return 4
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(set), func(a, b orders.Line) int { return cmp.Compare(rank(a), rank(b)) })
}

// command hands one of the club's to its package.
func command(call *session.Call, reasoned orders.Order) error {
	call.BeginCommand()
	order, _ := orders.WithoutReason(reasoned)
	if kept, err := restore.PassOverIfKept(call, order); kept || err != nil {
		return err
	}
	switch o := order.(type) {
	case orders.Help:
		return nil
	case orders.Scenarios:
		return lobby.ListScenarios(call)
	case orders.Rules:
		return lobby.ExplainRules(call, o.Scenario)
	case orders.Games:
		return lobby.ListGames(call)
	case orders.New:
		return offerGame(call, o)
	case orders.Join:
		return lobby.Accept(call, orders.Proposal(o.Game))
	case orders.Accept:
		return lobby.Accept(call, o.To)
	case orders.OK:
		return lobby.Agree(call)
	case orders.Decline:
		return lobby.Decline(call, o.To)
	case orders.Salt, orders.Bid:
		return lobby.Amend(call)
	case orders.SetName:
		return member.SetName(call, o.Name)
	case orders.SetZone:
		return member.SetZone(call, o.Zone)
	case orders.SetLanguage:
		return member.SetLanguage(call, o)
	case orders.ConfirmSets:
		return member.SetPreviews(call, o.On)
	case orders.Vacation:
		return member.TakeVacation(call, o)
	case orders.EndVacation:
		return member.EndVacation(call)
	case orders.AddAddress:
		return member.AddAddress(call, store.Address(o.Address))
	case orders.RemoveAddress:
		return member.RemoveAddress(call, store.Address(o.Address))
	case orders.NewKey:
		return member.NewKeys(call)
	case orders.Stop:
		return member.Stop(call)
	case orders.MyData:
		return member.SendData(call)
	case orders.ForgetMe:
		return member.Forget(call)
	case orders.Ruling, orders.GrantVacation, orders.ChangeAddress, orders.Announce, orders.Decide, orders.Record, orders.ExtendMatch:
		return referee.Obey(call, reasoned)
	case orders.Membership:
		return league.ChangeMembership(call, o)
	case orders.Challenge:
		return league.Challenge(call, o)
	case orders.Start:
		return matter.Start(call, o)
	case orders.Report:
		return matter.Report(call, o)
	case orders.Respond:
		return matter.Respond(call, o, func() error { return referee.Obey(call, reasoned) })
	case orders.Tell:
		return matter.CheckTell(call, o)
	case orders.Appeal:
		return matter.Appeal(call, o)
	case orders.Ladders:
		return league.Show(call, o.Name, league.Ladders)
	case orders.Tournaments:
		return league.Show(call, o.Name, league.Tournaments)
	case orders.Ratings:
		return league.ShowRatings(call, o.Title)
	case orders.Standings:
		return league.SetStandings(call, o.On)
	case orders.Watch:
		return play.Watch(call, o)
	case orders.Say:
		if slices.ContainsFunc(call.Reading.Set, lobby.BeginsAtOnce) {
			return nil // It goes in the opponent's first letter.
		}
	case orders.Substitute:
		if o.Address == "" {
			return play.TakeSeatsBack(call)
		}
	}
	return phrase.Refuse("club:belongs-to-game")
}

// offerGame gives a table's offer the league's titles, which the lobby can't read for itself.
func offerGame(call *session.Call, o orders.New) error {
	if o.Scenario != orders.Table {
		return lobby.New(call, o)
	}
	titles, err := ledger.ReadTitles(call.Tx.Tx)
	if err != nil {
		return err
	}
	return lobby.NewTable(call, o, titles)
}
