package club

import (
	"cmp"
	"errors"
	"slices"

	"umpire/adjudicator/vet"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// aboutClub handles a mail whose commands are for the club, and not for a seat.
func (v *visit) aboutClub() error {
	if v.known || v.proven {
		if err := v.countOutsideGames(); err != nil {
			return err
		}
	} else if allowed, err := v.mayWriteToStranger(v.mail.From); err != nil || !allowed {
		return err
	}
	set := v.mail.Reading.Set
	v.asker = v
	switch {
	case v.muted && (!v.proven || v.undone || onlyInforms(set)):
		return nil
	case len(v.refusals) > 0:
		return errors.Join(v.keepMatter(), v.answerOutsideGames(&letter.Letter{Topic: letter.NotDone, Answer: &letter.Answer{Refusals: v.refusals}}))
	case v.undone:
		return v.askForOK()
	case v.mail.Reading.Empty() && v.offer != nil:
		return v.remindOfOffer()
	case v.mail.Reading.Empty() && v.matter != "":
		return v.remindOfMatter()
	}
	v.refusals, v.muted = vet.Problems(v.mail.Reading.Problems), false // What has been done is always answered.
	if len(v.refusals) == 0 {
		v.refusals = v.refusalsAsBefore()
	}
	v.handling.Fate = store.Obeyed
	if err := v.each(inWorkingOrder(set), v.clubCommand); err != nil {
		return err
	}
	var err error
	if orders.Has[orders.Help](set) {
		err = v.replyOutsideGames(letter.Help)
	} else if v.receipt.Answer == "" || len(v.notes) > 0 {
		err = v.replyOutsideGames(letter.Done)
	}
	if v.renewing {
		err = errors.Join(err, v.eachRunningSeat(v.player, chair.renewKey))
	}
	return err
}

// inWorkingOrder puts last what writes to others, so that a name or a salt given
// anywhere in the mail counts for it. Tables then show what it has changed.
func inWorkingOrder(set orders.Set) orders.Set {
	rank := func(line orders.Line) int {
		switch line.Order.(type) {
		case orders.New, orders.Join, orders.Accept, orders.OK, orders.Decline, orders.Challenge, orders.Report, orders.Respond:
			return 1
		case orders.ForgetMe:
			return 3
		}
		if asksForTable(line) {
			return 2
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(set), func(a, b orders.Line) int { return cmp.Compare(rank(a), rank(b)) })
}

// needsOwnMail is for the club's commands that can't go beside a game's, as
// their answer has a key of its own.
func needsOwnMail(line orders.Line) bool {
	switch line.Order.(type) {
	case orders.SetName, orders.SetZone, orders.Vacation, orders.EndVacation, orders.ConfirmSets, orders.Games, orders.Scenarios:
		return false
	}
	return line.Order.Class() == orders.Account
}

// onlyInforms reports whether a set asks the club questions, and changes nothing.
func onlyInforms(set orders.Set) bool {
	return !slices.ContainsFunc(set, func(line orders.Line) bool {
		switch line.Order.(type) {
		case orders.Games, orders.Scenarios, orders.Rules, orders.MyData:
			return false
		}
		return !isQuestion(line) && !asksForTable(line)
	})
}

func (v *visit) clubCommand(order orders.Order) error {
	v.lookUp = store.LookUp{Command: v.lookUp.Command + 1}
	if kept, err := v.passOverIfKept(order); kept || err != nil {
		return err
	}
	switch o := order.(type) {
	case orders.Help:
		return nil
	case orders.Scenarios:
		return v.listScenarios()
	case orders.Rules:
		return v.explainRules(o.Scenario)
	case orders.Games:
		return v.listGames()
	case orders.SetName:
		return v.setName(o.Name)
	case orders.SetZone:
		return v.setZone(o.Zone)
	case orders.ConfirmSets:
		return v.setPreviews(o.On)
	case orders.Vacation:
		return v.takeVacation(o)
	case orders.EndVacation:
		return v.returnFromVacation()
	case orders.AddAddress:
		return v.addAddress(store.Address(o.Address))
	case orders.RemoveAddress:
		return v.removeAddress(store.Address(o.Address))
	case orders.NewKey:
		return v.newKeys()
	case orders.Stop:
		return v.stop()
	case orders.MyData:
		return v.sendData()
	case orders.ForgetMe:
		return v.forget()
	case orders.New:
		return v.newOffer(o)
	case orders.Join:
		return v.join(o.Game)
	case orders.Accept:
		return v.accept(o.To)
	case orders.OK:
		return v.agree()
	case orders.Decline:
		return v.decline(o.To)
	case orders.Salt, orders.Bid:
		return v.amendOffer()
	case orders.Watch:
		return v.watch(o)
	case orders.Ruling, orders.GrantVacation, orders.ChangeAddress, orders.Announce, orders.Decide:
		return v.referee(o)
	case orders.Membership:
		return v.changeMembership(o)
	case orders.Challenge:
		return v.challengeOnLadder(o)
	case orders.Report:
		return v.reportResult(o)
	case orders.Respond:
		return v.respond(o)
	case orders.Ladders:
		return v.showContests(o.Name, aLadder)
	case orders.Tournaments:
		return v.showContests(o.Name, aTournament)
	case orders.Ratings:
		return v.showRatings(o.Title)
	case orders.Standings:
		return v.setStandings(o.On)
	case orders.Say:
		if slices.ContainsFunc(v.mail.Reading.Set, beginsAtOnce) {
			return nil // It goes in the opponent's first letter.
		}
	case orders.Substitute:
		if o.Address == "" {
			return v.takeSeatsBack()
		}
	}
	return refusal("this belongs in a reply to a game's letter, and the rest of your mail is for the club. Send each in a mail of its own")
}

// openNamed is open for a game that someone typed.
func (s *sitting) openNamed(named orders.GameID) (*table, error) {
	id, err := store.ParseGameID(string(named))
	if err != nil {
		return nil, refusal(err.Error())
	}
	t, err := s.open(id)
	if errors.Is(err, errNoSuchGame) {
		return nil, refusef(`no game %s has begun. The word "games" brings a list`, id)
	}
	return t, err
}
