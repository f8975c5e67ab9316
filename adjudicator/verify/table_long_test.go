package verify_test

import (
	"bytes"
	"flag"
	"fmt"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/archive"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
)

var seats = flag.Int("seats", 2, "play the long table with so many")

var someWords = " #" + strings.Repeat("5e", 32)

// longTable has a deck of 110 cards. Each mail has talk and a file, plays and draws a card, and rolls twice with reasons.
func longTable(t *testing.T, seats, mails int) export.File {
	s := archivetest.NewScribe(t, archivetest.TableText(t, "Hex Front", scenario.SeatNames(seats)...), strings.Repeat("5e", 32))
	s.Play(record.Change{Side: "first", Commands: []string{"deck main cards 1-110"}})
	for mail := range mails {
		v := s.Rules.View(s.State, adjudicator.Umpire)
		commands := []string{"talk" + someWords, "roll 2d6" + someWords, "roll 1d10 +1" + someWords}
		if v.Table.Decks[0].ToDraw < 7 {
			commands = append(commands, "shuffle cards in main")
		}
		if hand := v.Forces[mail%seats].Cards.Hand; len(hand) == 0 {
			commands = append(commands, "draw 7 cards from main")
		} else {
			_, number := adjudicator.SplitCard(hand[mail%len(hand)])
			commands = append(commands, fmt.Sprint("play card ", number, " from main", someWords), "draw 1 cards from main")
		}
		s.Play(record.Change{Side: v.Active, Commands: append(commands, "done", "attach"+someWords)})
	}
	return s.End()
}

func TestATableOfTwoThousandMailsIsImportedWithNoTrust(t *testing.T) {
	f, err := export.Read(bytes.NewReader(longTable(t, *seats, 2000).Bytes()), false)
	clubtest.Must(t, err)
	j := clubtest.New(t, "long")
	if got, err := archive.Import(j.DB, f, j.Now, nil); err != nil || got != (archive.Imported{Game: 1}) {
		t.Errorf("the import gave %+v, %v", got, err)
	}
}

func TestAHundredThousandDiceAreFairAndTheScriptRollsThemAgain(t *testing.T) {
	g := archivetest.StartTable(t, clubtest.New(t, "fair dice"), "Hex Front", "Red", "Blue")
	for mail := range 102 {
		g.Send(mail%2, "roll 4x 100d6\nroll 3x 100d10\nroll 3x 100d7")
	}
	f := g.End("draw")
	if text := mustVerify(t, f).String(); !strings.Contains(text, "1020 rolls of 102000 dice") {
		t.Errorf("the report ends %q", text[len(text)-300:])
	}
	records, err := f.Records()
	clubtest.Must(t, err)
	counts, lines := map[int]map[int]float64{6: {}, 7: {}, 10: {}}, []string{"commitment " + f.Commitment}
	for _, r := range records {
		for _, e := range r.Events {
			if e.Type != adjudicator.Rolled {
				continue
			}
			for _, face := range e.Rolls {
				counts[e.Faces][face]++
			}
			lines = append(lines, fmt.Sprintf("roll %s d%d %s = %d", e.Detail, e.Faces, strings.Trim(fmt.Sprint(e.Rolls), "[]"), e.Total))
		}
	}
	// Fair dice pass each limit 999 times in 1,000, and the seed is fixed.
	for _, die := range []struct {
		faces         int
		rolled, limit float64
	}{{6, 40_800, 20.52}, {7, 30_600, 22.46}, {10, 30_600, 27.88}} {
		chiSquared, expected := 0.0, die.rolled/float64(die.faces)
		for face := 1; face <= die.faces; face++ {
			off := counts[die.faces][face] - expected
			chiSquared += off * off / expected
		}
		if t.Logf("d%d: chi-squared is %.2f", die.faces, chiSquared); chiSquared > die.limit || len(counts[die.faces]) != die.faces {
			t.Errorf("the faces of a d%d came up %v times", die.faces, counts[die.faces])
		}
	}
	if out, err := runScript(t, f); err != nil || out != strings.Join(lines, "\n")+"\n" {
		t.Errorf("the script gives other rolls (%v):\n%.1000s", err, out)
	}
}
