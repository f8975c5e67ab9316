package intake

import (
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/deckfile"
	"umpire/adjudicator/export"
	"umpire/internal/club/session"
	"umpire/mailer"
	"umpire/templates/layout"
)

// FilesForTable passes on no picture in the text, and lists one only if it is a photo (TB10).
func FilesForTable(m mailer.Message) (files []session.File) {
	for _, a := range m.Attachments {
		f := session.File{Name: a.Name, Type: a.Type, IsProgram: a.IsProgram(), IsMail: a.IsMail(), InText: a.InText}
		if !a.InText {
			data, err := a.Data()
			f.Data, f.IsDamaged, f.IsJudges = data, err != nil, isJudges(data)
			// One byte too many is enough to have a list refused.
			f.Text = a.AsText(data[:min(len(data), 2*deckfile.Kilobytes<<10+4)])
		}
		if !a.InText || a.IsPhoto() {
			files = append(files, f)
		}
	}
	// A mail program may attach one file twice.
	return lo.UniqBy(files, session.File.Label)
}

// isJudges knows a journal and a game's record by their first lines.
func isJudges(data []byte) bool {
	const enough = 100
	start := string(data[:min(len(data), enough)])
	return layout.StartsLetter(start) || strings.Contains(start, strconv.Quote(export.Format))
}
