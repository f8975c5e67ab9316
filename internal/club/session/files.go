package session

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/letter"
)

// A File is attached to a mail.
type File struct {
	Name, Type string
	// Data is nil unless the mail Encloses its files.
	Data []byte
	// IsDamaged is set if it could not be decoded.
	IsDamaged, IsProgram, IsMail bool
	// InText is set for a picture in the text that is no photo. It is a logo or a quoted map more often than not, and is never passed on.
	InText bool
	// IsJudges is set for a file that the judge has made, which is never passed on either.
	IsJudges bool
	// Text is set if it may be a list of cards. Each byte that did not decode is U+FFFD.
	Text string
}

// Label is what a table's journal says of it.
func (f File) Label() adjudicator.FileLabel {
	return adjudicator.FileLabel{SHA256: fmt.Sprintf("%x", sha256.Sum256(f.Data)), Bytes: len(f.Data), Name: f.Name}
}

// The limits on the files that are passed on.
const (
	mostFiles           = 5
	mostMegabytes       = 10
	mailsWithFilesInDay = 10
)

// A Destination is whom a mail's files are for.
type Destination int

// The destinations.
const (
	ToOpponent Destination = iota
	ToReferees
)

// Enclosed are the files that the mail would have passed on.
func (m *Mail) Enclosed() []File {
	return slices.DeleteFunc(slices.Clone(m.Files), func(f File) bool { return f.InText || f.IsJudges || !m.Encloses })
}

// checkFiles refuses those that can't be passed on.
func (m *Mail) checkFiles(to Destination) error {
	files, size := m.Enclosed(), 0
	for _, f := range files {
		switch size += len(f.Data); {
		case len(files) > mostFiles || size > mostMegabytes<<20:
			return phrase.Refuse("club:too-many-files", "files", mostFiles, "megabytes", mostMegabytes)
		case f.IsDamaged:
			return phrase.Refuse("club:damaged-file", "file", f.Name)
		case f.IsProgram:
			return phrase.Refuse("club:program-attached", "file", f.Name)
		case f.IsMail && to == ToOpponent:
			return phrase.Refuse("club:mail-attached", "file", f.Name)
		}
	}
	return nil
}

// WrittenFiles are the Enclosed files, as a table's rules read them.
func (m *Mail) WrittenFiles() []adjudicator.WrittenFile {
	return lists.Map(m.Enclosed(), func(f File) adjudicator.WrittenFile {
		return adjudicator.WrittenFile{FileLabel: f.Label(), Text: f.Text}
	})
}

// FileProblems is checkFiles for a mail to a table, whose commands say where its files would go (TB10).
func (m *Mail) FileProblems(set orders.Set) []orders.Problem {
	if fault := m.checkFiles(lo.Ternary(orders.Has[orders.Dispute](set), ToReferees, ToOpponent)); fault != nil {
		return []orders.Problem{{Rule: "TB10", Message: phrase.From(fault)}}
	}
	return nil
}

// HasFilesLeft reports whether TakeFiles has any to give.
func (c *Call) HasFilesLeft() bool { return !c.tookFiles && len(c.Mail.Enclosed()) > 0 }

// TakeFiles gives the mail's files to the first letter that asks for them, so that a dispute's go to no opponent.
func (c *Call) TakeFiles(to Destination) (enclosed []letter.Enclosure, err error) {
	if !c.HasFilesLeft() {
		return nil, nil
	}
	if err := c.Mail.checkFiles(to); err != nil {
		return nil, err
	}
	for _, f := range c.Mail.Enclosed() {
		enclosed = append(enclosed, letter.Enclosure{Name: f.Name, Type: f.HarmlessType(), Data: f.Data})
	}
	c.tookFiles = true
	return enclosed, c.Tx.Ration(mailsWithFilesInDay, c.Tx.AsOf(), fmt.Sprint("files ", c.ID()), phrase.Refuse("club:enough-files", "most", mailsWithFilesInDay))
}

// HarmlessType keeps a mail program from showing a player's file as a part of the judge's letter, or changing its line ends.
func (f File) HarmlessType() string {
	if slices.Contains([]string{"image/jpeg", "image/png", "image/gif", "image/heic", "application/pdf"}, f.Type) {
		return f.Type
	}
	return "application/octet-stream"
}

// notesOnFiles says what has become of each. A refusal has done nothing with any part of the mail, and says so.
func (c *Call) notesOnFiles(answer letter.Kind) (notes []letter.Note) {
	var taken, left []string
	for _, f := range c.Mail.Files {
		isEnclosed := !f.InText && !f.IsJudges
		if isEnclosed && c.Reading.Texts != nil && !orders.Has[orders.Dispute](c.Reading.Set) {
			continue // A table's journal tells of it.
		}
		if c.tookFiles && isEnclosed {
			taken = append(taken, f.Name)
		} else if c.Mail.Encloses || !f.InText {
			left = append(left, f.Name)
		}
	}
	if answer == letter.KindRefusal && c.Mail.Encloses || !c.Sender.Known {
		return nil
	}
	if len(taken) > 0 {
		notes = append(notes, letter.Note{Topic: letter.FilesPassedOn, About: letter.About{Lines: taken}})
	}
	topic := letter.FilesPassedOver
	if answer == letter.KindConfirm && c.HasFilesLeft() {
		topic = letter.FilesWanted
	}
	if len(left) > 0 {
		notes = append(notes, letter.Note{Topic: topic, About: letter.About{Lines: left[:min(len(left), mostFiles)]}})
	}
	return notes
}
