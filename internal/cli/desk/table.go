package desk

import (
	"maps"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/vet"
	club "umpire/internal/club/session"
	"umpire/internal/daemon/intake"
	"umpire/mailer"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
)

// textKey is for the digests of a trial, which has nothing to hide or erase.
var textKey = []byte("trial")

// find implements adjudicator.Finder.
func (g *session) find(digest orders.Digest) string { return g.texts[digest] }

// read reads a side's text as the judge would.
func (g *session) read(v adjudicator.View, m reply.Mail, files ...adjudicator.WrittenFile) orders.Reading {
	rules, atTable := g.rules.(adjudicator.TableRules)
	if !atTable {
		return reply.Read(m, vet.Known(g.rules, v))
	}
	whispers := lists.Where(adjudicator.Visible(g.events, v.For), func(e adjudicator.Event) bool { return e.Type == adjudicator.Whispered })
	w := adjudicator.Writing{Key: textKey, Files: files, AnswersQuestion: g.resigning[v.For] || g.offered[v.For] != nil}
	r := vet.ReadAtTable(rules, v, m, w, vet.Desk{Find: g.find, Whispers: whispers})
	maps.Copy(g.texts, r.Texts.Words)
	return r
}

// readWithFiles is read for a whole mail to a table, whose files may be a deck, or refuse it (TB10).
func (g *session) readWithFiles(v adjudicator.View, m mailer.Message) orders.Reading {
	mail := club.Mail{Files: intake.FilesForTable(m), Encloses: true}
	r := g.read(v, intake.Mail(m.AsWritten().WithoutFiles()), mail.WrittenFiles()...)
	r.Problems = append(r.Problems, mail.FileProblems(r.Set)...)
	return r
}

// check takes doubts for faults, as nobody can be asked.
func (g *session) check(v adjudicator.View, r orders.Reading) []adjudicator.Refusal {
	if v.Table == nil {
		return vet.All(g.rules, v, r)
	}
	return vet.Shorten(append(vet.Problems(r.Problems), vet.Doubts(r.Doubts)...))
}

// lineOf words an event that the viewer may see.
func (g *session) lineOf(v adjudicator.View, e adjudicator.Event) string {
	if v.Table == nil {
		return gamelog.Line(catalog.English(), v.Scenario, e)
	}
	return gamelog.TableLine(catalog.English(), v.Scenario, adjudicator.TextsOf(v, []adjudicator.Event{e}, g.find), e)
}

// reportAtTable lists the commands as they were typed, and all that would be passed on as talk.
func reportAtTable(r orders.Reading) (commands, talk []string) {
	commands, talk = []string{}, []string{}
	for _, line := range r.Set {
		if o, isTalk := line.Order.(orders.Talk); isTalk {
			talk = append(talk, lo.Compact(strings.Split(r.Texts.Words[o.Text], "\n"))...)
		} else {
			commands = append(commands, line.Text)
		}
	}
	return commands, talk
}
