package club

import (
	"errors"
	"slices"

	"github.com/samber/lo"

	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/lobby"
	"umpire/internal/club/matter"
	"umpire/internal/club/play"
	"umpire/internal/club/restore"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/store"
)

// A standing is who sent a mail, what its keys prove, what it says, and so which door it
// goes through. It is decided once, before any command is done, and outlasts a rollback.
type standing struct {
	session.Sender
	reading orders.Reading
	door    door

	// tag is the game's or the offer's in the subject. If it has a proof, that is for the seat.
	tag   session.GameTag
	proof game.Proof
	seat  store.SeatRef
	// ownsSeat is set if the seat is the sender's.
	ownsSeat bool
	// gavePlayerKeyAway is set if the mail has its sender's own key, and went to others too.
	gavePlayerKeyAway bool
	// asked is the request whose letter the mail answers, and askedBy that letter's key.
	asked   *store.Request
	askedBy session.Key
}

// A door is a way of handling a mail.
type door int

const (
	toForgery     door = iota // it failed DMARC
	toRequest                 // it answers a letter outside games that asked for an "ok"
	toUnmatched               // it answers a letter that a restore has lost
	toSeat                    // its seat's own player sent it, with a key
	toClub                    // its commands need no seat
	toKeyless                 // a player sent it, with no key or only to ask about the rules
	toBorrowedKey             // it has a seat's key, and comes from someone else
	toStranger
)

// identify changes nothing.
func identify(tx *session.Tx, m *session.Mail, recall session.Recall, isSigned bool) (s standing, err error) {
	if s.Player, s.Known, err = restore.FindSender(tx, m.From, recall); err != nil || m.Forged {
		return s, err
	}
	seat, err := s.checkKeys(tx, m)
	if err != nil {
		return s, err
	}
	s.reading = m.Reading
	if s.proof != game.NoProof && seat.Game.IsTable() {
		return s, s.sitAtTable(tx, m, seat, recall)
	} else if s.proof != game.NoProof {
		if s.reading, err = play.Read(tx, m.Text, seat, s.Player, recall); err != nil {
			return s, err
		}
	}
	subject, err := s.findMatter(tx, m, recall)
	if err != nil {
		return s, err
	}
	s.reading = league.WithoutSignature(tx, s.reading)
	if isRequest, err := s.findRequest(tx, m, recall); err != nil || isRequest {
		if s.door = toRequest; s.Request != nil {
			s.reading.Set = subject.Commands(s.reading.Set)
		}
		return s, err
	}
	if s.Converses {
		s.reading = league.WithoutSignature(tx, reply.Read(m.Text, reply.Known{Name: s.Player.Name, Passed: s.Player.Passed, Converses: true}))
	}
	if _, ofGame := session.FindGameTag(m.Subject); !ofGame {
		s.reading.Set = subject.Commands(s.reading.Set)
	}
	s.Proven = s.Proven || isSigned
	// A key is as good as it was when the mail first came. Orders for a game need that game's key still.
	if recall.HasPrecedent() {
		_, hasPlayerKey := session.FindKey(session.PlayerTag, m.Subject)
		s.Proven = recall.Earlier.Proven && (s.Proven || recall.Earlier.Player != 0 && (hasPlayerKey || onlyForClub(s.reading.Set)))
	}
	s.door = s.chooseDoor(m, recall, tx.IsReferee(m.From))
	return s, nil
}

// sitAtTable is for a mail with a key of a table, in which nothing is for the club alone.
func (s *standing) sitAtTable(tx *session.Tx, m *session.Mail, seat game.Seat, recall session.Recall) (err error) {
	s.Proven = s.Proven && (!recall.HasPrecedent() || recall.Earlier.Proven)
	switch {
	case s.ownsSeat:
		s.door = toSeat
	case s.proof >= game.CurrentKey && !orders.Has[orders.Stop](m.Reading.Set):
		s.door = toBorrowedKey
	default:
		s.door = toStranger
		return nil
	}
	s.reading, err = play.ReadAtTable(tx, m, seat, s.tag, s.Player, recall)
	return err
}

// checkKeys tries those of a seat, an offer and a player. One that went to others too proves nothing of its sender.
func (s *standing) checkKeys(tx *session.Tx, m *session.Mail) (seat game.Seat, err error) {
	if k, tagged := session.FindKey(session.PlayerTag, m.Subject); tagged && k.Equals(session.Key(s.Player.Key)) {
		s.Proven, s.gavePlayerKeyAway = !m.Copied, m.Copied
	}
	var tagged bool
	if s.tag, tagged = session.FindGameTag(m.Subject); !tagged {
		return seat, nil
	}
	g, err := game.Open(tx, s.tag.Game)
	if errors.Is(err, game.ErrNoSuchGame) {
		s.Offer, err = lobby.Find(tx, s.tag, s.Player, m.From)
		s.Proven = s.Proven || s.Offer != nil
		return seat, err
	} else if err != nil {
		return seat, err
	}
	if seat, s.proof, err = g.Prove(s.tag); s.proof != game.NoProof {
		s.seat, s.ownsSeat = seat.Ref(), seat.Player == s.Player.ID
	}
	s.Keyed = s.ownsSeat && s.proof >= game.CurrentKey
	s.Proven = s.Proven || s.Keyed && !m.Copied
	return seat, err
}

func (s *standing) findMatter(tx *session.Tx, m *session.Mail, recall session.Recall) (subject matter.Subject, err error) {
	if _, ofGame := session.FindGameTag(m.Subject); s.Known && !ofGame {
		subject, err = matter.ReadSubject(tx, m.Subject, s.Player.ID, recall)
	}
	s.Matter, s.MatterIsGone, s.Converses = subject.Matter, subject.IsGone, subject.Converses
	return subject, err
}

// chooseDoor gives orders to a seat only if they have both its player's address and its key.
func (s standing) chooseDoor(m *session.Mail, recall session.Recall, isReferee bool) door {
	set := s.reading.Set
	switch {
	case s.answersWhatIsLost(m, recall):
		return toUnmatched
	case s.Keyed && s.Proven && !slices.ContainsFunc(set, needsOwnMail):
		return toSeat
	case s.Known && !s.Keyed && s.Offer == nil && s.Matter == "" && onlyAsksOfRules(s.reading):
		return toKeyless
	case s.isForClub(isReferee):
		return toClub
	case s.ownsSeat:
		return toSeat
	case s.proof == game.NoProof && s.Known:
		return toKeyless
	case s.proof >= game.CurrentKey && !orders.Has[orders.Stop](set):
		return toBorrowedKey
	}
	return toStranger
}

func (s standing) isForClub(isReferee bool) bool {
	set := s.reading.Set
	// A question on the rules takes no game's orders to the club, which would refuse them.
	if rest := play.WithoutLookUps(set); s.Keyed || len(rest) > 0 && !orders.Has[orders.Help](rest) {
		set = rest
	}
	hasCommand := len(set.Only(orders.Account)) > 0 && (s.Known || !orders.Has[orders.Stop](set))
	hasOnlyFaults := s.proof == game.NoProof && len(set) == 0 && len(s.reading.Problems) > 0 && (s.Proven || isReferee)
	wantsSeatBack := s.Known && !s.ownsSeat && slices.Contains(set.Commands(), orders.Substitute{}.String())
	return s.Offer != nil || s.Matter != "" || hasCommand || hasOnlyFaults || wantsSeatBack
}

// answersWhatIsLost is for a restored judge. A player's commands for the club are not
// lost with their key, as they can be put to the player again, and "stop" needs none.
func (s standing) answersWhatIsLost(m *session.Mail, recall session.Recall) bool {
	set := s.reading.Set
	answersGoneMatter := s.MatterIsGone && slices.ContainsFunc(set, func(line orders.Line) bool {
		response, is := line.Order.(orders.Respond)
		return is && response.To == s.Matter
	})
	keyIsLost := s.proof == game.NoProof && !s.Proven && session.AnyTag.MatchString(m.Subject) && (s.Known || len(set) > 0)
	needsNoKey := s.Known && onlyForClub(set) || orders.Has[orders.ForgetMe](set) || !s.Known && orders.Has[orders.Stop](set)
	return recall.Rereading && answersGoneMatter || recall.UnderHold && keyIsLost && !needsNoKey
}

// onlyAsksOfRules reports whether a mail looks something up, and has nothing else but questions about a game.
func onlyAsksOfRules(r orders.Reading) bool {
	rest := play.WithoutLookUps(r.Set)
	return len(rest) < len(r.Set) && len(r.Problems) == 0 && lo.EveryBy(rest, session.IsQuestion)
}

func onlyForClub(set orders.Set) bool {
	return len(set) > 0 && len(set.Only(orders.Account)) == len(set)
}

// needsOwnMail is for the club's commands that can't go beside a game's, as
// their answer has a key of its own.
func needsOwnMail(line orders.Line) bool {
	switch line.Order.(type) {
	case orders.SetName, orders.SetZone, orders.SetLanguage, orders.Vacation, orders.EndVacation, orders.ConfirmSets, orders.Games, orders.Scenarios:
		return false
	}
	return orders.ClassOf(line.Order) == orders.Account && !orders.IsLookUp(line)
}

// isIgnoredJunk reports whether a mail is from the junk folder, and shows nothing
// that only a reader of the judge's letters could know. It changes nothing.
func isIgnoredJunk(tx *session.Tx, m *session.Mail) (ignored bool, err error) {
	if !m.Cursor.Junk || m.Replays != 0 {
		return false, nil
	}
	// A letter's Message-ID is as hard to guess as a key.
	for _, id := range m.Bounced {
		if _, sent, err := tx.Posting(id); err != nil || sent {
			return false, err
		}
	}
	if r, _, err := requestOf(tx, m); err != nil || r != nil {
		return false, err
	}
	var s standing
	if s.Player, s.Known, err = tx.PlayerAt(m.From); err != nil {
		return false, err
	}
	if _, err := s.checkKeys(tx, m); err != nil || s.proof != game.NoProof || s.Proven || s.gavePlayerKeyAway {
		return false, err
	}
	// A restored judge may have lost the key, or the address that went with it.
	earlier, err := tx.EarlierHandling(m.ID)
	return earlier == nil && !(s.Known && tx.IsHeld() && session.AnyTag.MatchString(m.Subject)), err
}
