package pages

import (
	"iter"
	"strconv"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
)

// A Journal is one page of what was done at a table, with all revealed. It is made from
// the records alone, which hold none of the players' words (TB12).
type Journal struct {
	Game
	// Number counts from 1. Only the first page has the Dice.
	Number  int
	Dice    []DieKind
	Entries []Entry
	// Pages are nil if there is only one.
	Pages        []Choice
	Pager        Pager
	Export, Self Path
}

// An Entry is one step of the game, or as much of it as is on the page.
type Entry struct {
	Step  int
	Title string
	// Day is zero if the record has none.
	Day   time.Time
	Lines []JournalLine
}

// A JournalLine is one event.
type JournalLine struct {
	Text   string
	IsRoll bool
}

// NewJournal reports false for a page that the game lacks.
func NewJournal(lang *catalog.Language, g Game, records []record.Record, number int) (Journal, bool) {
	all := journalPages(records)
	if number < 1 || number > len(all) {
		return Journal{}, false
	}
	return journalFrom(lang, g, records, all, number), true
}

// EveryJournal gives a table's pages in turn, and cuts the game into them only once.
func EveryJournal(lang *catalog.Language, g Game, records []record.Record) iter.Seq[Journal] {
	return func(yield func(Journal) bool) {
		all := journalPages(records)
		for number := 1; number <= len(all) && yield(journalFrom(lang, g, records, all, number)); number++ {
		}
	}
}

func journalFrom(lang *catalog.Language, g Game, records []record.Record, all [][]stretch, number int) Journal {
	s := records[0].Opening.Scenario
	j := Journal{Game: g, Number: number, Export: ExportOf(g.ID), Self: JournalOf(g.ID, number)}
	if number == 1 {
		j.Dice = diceOf(s, records)
	}
	if number < len(all) {
		j.Pager.Next = JournalOf(g.ID, number+1)
	}
	for n := 1; n <= len(all) && len(all) > 1; n++ {
		j.Pages = append(j.Pages, Choice{string(JournalOf(g.ID, n)), strconv.Itoa(n), n == number})
	}
	for _, p := range all[number-1] {
		j.Entries = append(j.Entries, p.entry(lang, s, records[p.step]))
	}
	return j
}

// A stretch is the events of one step that are on one page.
type stretch struct {
	step   int
	events []*adjudicator.Event
}

// A page ends with the step that fills it, or inside a step that would fill it twice over.
const linesOnAPage, numbersOnALine = 500, 10

func journalPages(records []record.Record) [][]stretch {
	all, lines := make([][]stretch, 1), 0
	for step, r := range records {
		isOpen := false
		events := r.Dated()
		for n := range events {
			e := &events[n]
			if !hasLine(e) {
				continue
			}
			if lines >= 2*linesOnAPage || lines >= linesOnAPage && !isOpen {
				all, lines, isOpen = append(all, nil), 0, false
			}
			page := &all[len(all)-1]
			if !isOpen {
				*page, lines, isOpen = append(*page, stretch{step: step}), lines+1, true
			}
			last := &(*page)[len(*page)-1]
			last.events, lines = append(last.events, e), lines+1+e.Count/numbersOnALine
		}
	}
	return all
}

// hasLine is for the whole copy of each event but an entry's heading, which is its title.
func hasLine(e *adjudicator.Event) bool {
	return gamelog.IsInJournal(*e) && e.Type != adjudicator.Entered && e.IsSeenBy(adjudicator.Umpire) && !e.IsOffRecord()
}

func (p stretch) entry(lang *catalog.Language, s *adjudicator.Scenario, r record.Record) Entry {
	entry := Entry{Step: p.step, Title: lang.Word("site:no-entry", "first", p.step == 0)}
	entry.Day, _ = time.Parse(time.DateOnly, r.Day) // Another judge may have written anything there.
	for _, e := range r.Events {
		if e.Type == adjudicator.Entered {
			entry.Title = gamelog.Line(lang, s, e)
		}
	}
	for _, e := range p.events {
		entry.Lines = append(entry.Lines, JournalLine{gamelog.Line(lang, s, *e), e.Type == adjudicator.Rolled})
	}
	return entry
}
