package play

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/letter"
)

// breakLoop stops a robot that bears no mark of one. Its answer to each letter is talk, and would bring another.
func (m mail) breakLoop() (isLoop bool, err error) {
	const patience = 10
	r, tx := m.call.Reading, m.call.Tx
	counter := fmt.Sprint("talk ", m.seat.Game.ID, " ", m.call.Mail.From)
	if r.Texts == nil || len(r.Set) != 1 || !orders.IsTalk(r.Set[0]) {
		return false, tx.ResetCount(counter)
	}
	words := slices.Sorted(maps.Values(r.Texts.Words))
	n, err := tx.CountRepeats(counter, sha256.Sum256([]byte(strings.Join(words, "\n"))), tx.AsOf(), clock.Day)
	if err == nil && n == patience+1 {
		err = m.refuse(adjudicator.Refuse(r.Set[0], "", phrase.New("table:same-words", "most", patience)))
	}
	return n > patience, err
}

// keepTexts stores what the mail has typed and attached.
func (m mail) keepTexts() error {
	const mailsWithFiles = 60
	call := m.call
	if call.Reading.Texts == nil || orders.Has[orders.Dispute](call.Reading.Set) {
		return m.seat.Game.KeepTexts(m.seat.Player, call.Reading.Texts, nil)
	}
	files := call.Mail.Enclosed()
	if len(files) > 0 {
		err := call.Tx.Ration(mailsWithFiles, call.Tx.AsOf(), fmt.Sprint("table files ", m.seat.Player), phrase.Refuse("club:enough-files", "most", mailsWithFiles))
		if why, refused := session.AsRefusal(err); refused {
			return &session.Undone{Reading: call.Reading, Refusals: []adjudicator.Refusal{{Message: why}}}
		} else if err != nil {
			return err
		}
	}
	return m.seat.Game.KeepTexts(m.seat.Player, call.Reading.Texts, files)
}

// enter makes a mail's entry in the journal.
func (m mail) enter(entry orders.Set) error {
	if err := m.keepTexts(); err != nil {
		return err
	}
	// Talk in answer to another letter leaves a move waiting.
	if m.answersHeld || !lo.EveryBy(entry, orders.IsTalk) || lo.EveryBy(m.seat.HeldSet(), orders.IsTalk) {
		m.noteDisplaced()
		m.seat.Held = nil
	}
	if lines := commandsForElsewhere(m.call.Reading); lines != nil {
		m.call.Note(letter.OnlyTalk, letter.About{Lines: lines})
	}
	return m.submit(entry)
}

// commandsForElsewhere are the lines of talk that would have been commands in another mail.
func commandsForElsewhere(r orders.Reading) (lines []string) {
	const longest, most = 100, 5
	for _, line := range r.Set {
		talk, isTalk := line.Order.(orders.Talk)
		if !isTalk || r.Texts == nil {
			continue
		}
		for text := range strings.SplitSeq(r.Texts.Words[talk.Text], "\n") {
			if len(text) > longest || len(lines) == most {
				continue
			}
			if set := orders.Read(text).Set; len(set) == 1 && isForElsewhere(set[0].Order) {
				lines = append(lines, text)
			}
		}
	}
	return lines
}

func isForElsewhere(order orders.Order) bool {
	switch order.(type) {
	case orders.ForgetMe, orders.MyData, orders.AddAddress, orders.RemoveAddress, orders.SetZone, orders.ConfirmSets, orders.Report,
		orders.Takeback, orders.OfferDraw, orders.Games:
		return true
	}
	return false
}
