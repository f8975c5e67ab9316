package restore

import (
	"cmp"
	"slices"

	"umpire/internal/club/league"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// Recollect gives what is known of a mail, before its sender is looked for.
func Recollect(tx *session.Tx, m *session.Mail) (r session.Recall, err error) {
	hold, err := tx.Hold()
	if hold == nil {
		return r, err
	}
	r.Earlier, err = tx.EarlierHandling(m.ID)
	r.UnderHold, r.Rereading = true, r.Earlier != nil || !m.Arrived.After(hold.Since)
	return r, err
}

// Prepare learns what it can from a mail under a hold, and brings back what the mail may answer.
func Prepare(call *session.Call) error {
	if !call.Recall.UnderHold {
		return nil
	}
	if err := watchForSecrets(call.Tx, call.Mail); err != nil || call.Recall.Earlier != nil {
		return err
	}
	// The mail is newer than all that the replaced database knew, and may answer any of it.
	return adoptReports(call.Tx, everyReport)
}

// FindSender takes a mail that is read again to be from the player that it was from the first time.
func FindSender(tx *session.Tx, from store.Address, r session.Recall) (p store.Player, known bool, err error) {
	var id store.PlayerID
	if r.HasPrecedent() {
		id = r.Earlier.Player
	} else if r.Earlier != nil {
		former, err := tx.FormerAddress(from)
		if err != nil {
			return p, false, err
		}
		id = former.Player
	}
	if id == 0 {
		return tx.PlayerAt(from)
	}
	return tx.FindPlayer(id)
}

// Remember follows a mail, and notes for any later restore who sent it and what it did.
func Remember(call *session.Call) error {
	h := *call.Handling
	if h.Fate == store.NotObeyed {
		h = store.Handling{}
	}
	h.At, h.Player, h.Proven = call.Tx.Now.Unix(), call.ID(), call.Sender.Proven
	if err := call.Tx.PutHandling(call.Mail.ID, h); err != nil || !call.Recall.Rereading {
		return err
	}
	if err := doubtSender(call); err != nil {
		return err
	}
	return eraseAfterReading(call)
}

// doubtSender follows a mail that is read again. If its key is lost, it may have
// done what it can't now: voided the keys of its sender's games, or turned previews on.
func doubtSender(call *session.Call) error {
	guardsOrders := slices.ContainsFunc(call.Reading.Set, func(line orders.Line) bool {
		_, removes := line.Order.(orders.RemoveAddress)
		return removes || line.Order == orders.NewKey{} || line.Order == orders.ConfirmSets{On: true}
	})
	if !guardsOrders || call.Recall.Earlier != nil || !call.Sender.Known || call.Handling.Fate == store.Obeyed || !session.AnyTag.MatchString(call.Mail.Subject) {
		return nil
	}
	later, err := call.Tx.Hindsight()
	if err != nil || later.Whole || slices.Contains(later.DoubtedPlayers, call.ID()) {
		return err
	}
	later.DoubtedPlayers = append(later.DoubtedPlayers, call.ID())
	return call.Tx.PutHindsight(later)
}

// PassOverIfKept is for a command whose effect the restore has taken from the
// replaced database. An unproven one still asks, so that its "ok" is matched.
func PassOverIfKept(call *session.Call, order orders.Order) (kept bool, err error) {
	if call.Recall.Earlier == nil || !call.Sender.Known {
		return false, nil
	}
	var about orders.Matter
	switch o := order.(type) {
	case orders.SetName, orders.SetZone, orders.SetLanguage, orders.ConfirmSets, orders.Standings, orders.Vacation, orders.EndVacation,
		orders.RemoveAddress, orders.ChangeAddress, orders.Record:
		kept = true
	case orders.Report:
		// One whose title was asked about must come to the same question, and can come to no more.
		if kept = !call.Recall.Was(store.AwaitedOK) || !call.Sender.Proven; !kept {
			call.Asking = cmp.Or(call.Asking, &letter.Letter{Topic: letter.ConfirmTitle})
		}
	case orders.NewKey:
		kept, call.Renewing = true, true // The seats' keys are still the backup's.
	case orders.ForgetMe:
		kept = call.Sender.Request != nil
	case orders.AddAddress:
		kept, err = true, call.KeepRequest(&letter.Letter{Topic: letter.ConfirmAddress}, store.Request{Player: call.ID(), From: store.Address(o.Address), Joining: true})
	case orders.Respond:
		kept, about = o.To.IsResult(), o.To
	case orders.Say:
		kept = call.Sender.Matter.IsResult() && call.Recall.Was(store.Obeyed) // The report that names its match may not be back yet.
	case orders.Decide:
		// An imported result is the backup's own, so a ruling on it is made again.
		var r store.Result
		r, _, err = call.Tx.Result(league.ResultNamed(o.On))
		kept, about = o.On.IsResult() && r.Imported == nil, o.On
	}
	if !kept || err != nil {
		return false, err
	}
	if call.Gathers && call.Receipt.Answer == "" && len(call.Reading.Set) == 1 {
		call.Receipt.Answer = letter.Done // It has had its answer.
	}
	// A result is adopted at its place among the mails, as later challenges depend on it.
	recorded := call.Recall.Earlier.Recorded
	if id := league.ResultNamed(about); id != everyReport && !call.Recall.Was(store.Obeyed) {
		recorded = []store.ResultID{id}
	}
	for _, id := range recorded {
		if err := adoptReports(call.Tx, id); err != nil {
			return true, err
		}
	}
	return true, call.ActAsSender()
}
