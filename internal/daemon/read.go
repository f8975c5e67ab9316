package daemon

import (
	"cmp"
	"slices"
	"strings"

	"umpire/internal/club/session"
	"umpire/internal/daemon/intake"
	"umpire/internal/text/phrasebook"
	"umpire/mailer"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/store"
)

// read makes a mail into what the club needs of it.
func (d *Daemon) read(a mailer.Arrival) session.Mail {
	m := a.Message()
	// A mail to one address alone reached the judge, whatever it is called there.
	others := slices.DeleteFunc(slices.Clone(m.Recipients), func(to mailer.Address) bool { return to == d.config.Address || to == m.From })
	atTable := d.club.IsForTable(m.Subject)
	if atTable {
		m = m.AsWritten()
	}
	text, reading, encloses := skim(m, atTable)
	mail := session.Mail{
		ID:           m.Identity,
		Cursor:       store.Cursor(a.Cursor),
		Arrived:      a.At,
		From:         store.Address(m.From),
		MessageID:    string(m.ID),
		Subject:      m.Subject,
		Unanswerable: m.Author != mailer.Person || m.From == "" || m.From == d.config.Address,
		Copied:       len(others) > 0 && len(m.Recipients) > 1,
		Forged:       m.FailsDMARC(d.config.Trust),
		OverQuota:    m.OverQuota,
		Text:         text,
		Reading:      reading,
		Encloses:     encloses,
		Raw:          a.Raw,
	}
	if atTable {
		mail.Files = intake.FilesForTable(m)
	} else {
		mail.Files = filesOf(m, encloses, !encloses && addsNothing(m, reading))
	}
	for _, line := range slices.Concat(m.Body, m.Alternative) {
		mail.Lines = append(mail.Lines, line.Text)
	}
	for _, id := range m.Failed {
		mail.Bounced = append(mail.Bounced, string(id))
	}
	// A signature takes a look-up in DNS, and counts only for these commands.
	if len(reading.Set.Only(orders.Account)) > 0 && !mail.Unanswerable {
		mail.Statement, mail.Signed = m.Consent(d.config.Address, cmp.Or(a.At, d.config.Now()), d.config.LookupTXT)
	}
	return mail
}

// skim reads a mail's files as its text, unless it encloses them: for the referees with a
// dispute, or for the others in a match or at a table. A game's log must not be taken for commands.
func skim(m mailer.Message, atTable bool) (text reply.Mail, reading orders.Reading, encloses bool) {
	if bare := m.WithoutFiles(); len(m.Attachments) > 0 && (atTable || mayEnclose(bare)) {
		text = intake.Mail(bare)
		reading = reply.Skim(text)
		_, ofRequest := session.FindKey(session.RequestTag, m.Subject)
		offersScenario := orders.Has[orders.New](reading.Set) && slices.ContainsFunc(m.Files, func(f mailer.File) bool { return reply.IsScenario(orders.File(f)) })
		// An "ok" may be to a dispute, whose files are not kept while it waits.
		if atTable || orders.Has[orders.Dispute](reading.Set) || session.FindMatter(m.Subject).IsMatch() && !offersScenario || ofRequest && orders.Has[orders.OK](reading.Set) {
			return text, reading, true
		}
	}
	text = intake.Mail(m)
	return text, reply.Skim(text), false
}

// mayEnclose is a quick test, which spares a turn's orders a second reading.
func mayEnclose(m mailer.Message) bool {
	_, ofGame := session.FindGameTag(m.Subject)
	return !ofGame || slices.ContainsFunc(slices.Concat(m.Body, m.Alternative), func(line mailer.Line) bool {
		if line.Zone != mailer.Typed {
			return false
		}
		translated, _ := phrasebook.Read(line.Text, phrasebook.Speech, phrasebook.Commands)
		return strings.Contains(strings.ToLower(line.Text)+translated.Standard, orders.Dispute{}.String())
	})
}

// addsNothing reports whether a mail that is of no game has the same commands without its text files, which are then of no use.
func addsNothing(m mailer.Message, whole orders.Reading) bool {
	if _, ofGame := session.FindGameTag(m.Subject); ofGame || len(m.Files) == 0 || len(whole.Scenarios) > 0 {
		return false
	}
	bare := reply.Skim(intake.Mail(m.WithoutFiles()))
	return slices.Equal(bare.Set.Commands(), whole.Set.Commands()) && len(bare.Problems) == len(whole.Problems)
}

func filesOf(m mailer.Message, encloses, isTextUnused bool) (files []session.File) {
	for _, a := range m.Attachments {
		f := session.File{Name: a.Name, Type: a.Type, IsProgram: a.IsProgram(), IsMail: a.IsMail(), InText: a.InText && !(encloses && a.IsPhoto())}
		if encloses && !f.InText {
			data, err := a.Data()
			f.Data, f.IsDamaged = data, err != nil
		}
		if encloses || isTextUnused || !a.IsRead {
			files = append(files, f)
		}
	}
	return files
}
