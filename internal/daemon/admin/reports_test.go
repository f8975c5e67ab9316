package admin

import (
	"flag"
	"os"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/internal/club/archive"
	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/restore"
	"umpire/internal/club/titles"
	"umpire/internal/club/transfer"
	"umpire/internal/club/transfer/clubfile"
	"umpire/store"
	"umpire/templates/letter"
)

var update = flag.Bool("update", false, "rewrite testdata/reports.txt")

// everyReport takes each branch of the templates, which the compiler can't check.
func everyReport() []Report {
	at := time.Date(2027, 3, 4, 5, 6, 0, 0, time.UTC)
	seats := []game.SeatSummary{{Side: "french", Name: "Red Fox", Address: "one@players.example", Due: at}, {Side: "allies", Name: "Computer"}}
	games := []game.Summary{
		{ID: "g1", Name: "Skirmish", Started: at, Turn: 2, Turns: 6, Seats: seats, Awaited: []adjudicator.SideID{"french", "allies"}},
		{ID: "g2", Disputed: true, Frozen: true}, {ID: "g3", Frozen: true},
		{ID: "g4", Result: &adjudicator.Result{Ending: adjudicator.Void}}, {ID: "g5", Result: &adjudicator.Result{}},
		{ID: "g6", Result: &adjudicator.Result{Winner: "french", Ending: adjudicator.Resigned}},
	}
	player := store.Player{ID: 1, Address: "one@players.example", Bounced: at}
	rows := []store.Row{
		{ID: 1, To: "one@players.example", Game: 7, Topic: "turn"},
		{ID: 2, Failures: 2, Returns: 1, NotBefore: at, LastError: "451 \x1blater\n\tand more"}, {ID: 3, Failures: 1, Parked: true},
	}
	asides := []store.Aside{{ID: 1, At: at, From: "one\x1b@players.example", Game: 7, Reason: store.Unmatched}, {ID: 2, Reason: store.Fault}}
	verdicts := []letter.Verdict{
		{ID: "r1", Day: at, Winner: "Red Fox", Loser: "Grey Owl"}, {ID: "r2", Draw: true, Title: "Hex Front", Game: "g1", Void: true, By: "Red Fox"},
		{ID: "r3", By: "Red Fox"}, {ID: "r4", Game: "g2", Void: true},
	}
	matches := []letter.Match{{ID: "m1.1", Contest: "Cup", Players: [2]string{"Red Fox", "Grey Owl"}, Game: "g1", Due: at}, {ID: "m1.2", Offered: true}}
	table := []letter.Line{{Place: 1, Name: "Red Fox", Rating: 1500, Points: 1.5, Won: 1, Drawn: 1}, {Place: 2, Name: "Grey Owl", Out: true}}
	competitions := []league.Overview{
		{Contest: letter.Contest{Name: "Cup", IsTournament: true, Format: "swiss", Playoff: 4, Plays: "skirmish", Stage: "playing", Round: 2, Matches: matches}, Table: table},
		{Contest: letter.Contest{Name: "Open", IsTournament: true, Format: "swiss", Playoff: 2, HasPlayoff: true}, Table: []letter.Line{{Last: 1, Byes: 1}, {Last: 2, Out: true}}},
		{Contest: letter.Contest{Name: "Club", Format: "rounds", Elsewhere: true, Next: at}, Settings: map[string]int{"reach": 3, "idle-days": 0}, Table: table},
		{Contest: letter.Contest{Name: "New", Format: "challenge", Elsewhere: true, Plays: "Hex Front"}},
	}
	counted := transfer.Imported{Added: 3, Changed: 2, Unchanged: 1, Findings: clubfile.Findings{Notes: []string{"A note."}}}
	faulty := transfer.Imported{Findings: clubfile.Findings{Faults: []clubfile.Fault{{Line: 3, Message: "a \x1bfault"}}, Notes: counted.Notes}}
	return []Report{
		StatusReport{}, StatusReport{Hold: &store.Hold{}},
		StatusReport{Running: true, Failing: map[string]string{"outbox": "\x1bdown", "inbox": "down"}, Hold: &store.Hold{Read: true}, Bytes: 4096, Backup: "copy.db"},
		GameList{}, GameList{games}, gameReport{games[0]},
		playerList{}, playerReport{player, GameList{games[:1]}},
		rowList{}, rowList{rows}, rowReport{Row: rows[1]},
		asideList{}, asideReport{asides[0], "move\tFoy"},
		resumeReport{}, resumeReport{Resumption: restore.Resumption{Ended: true}},
		resumeReport{restore.Resumption{Ended: true, Resumed: []store.GameID{1}, Voided: []store.GameID{2}}, asides},
		importedGame{archive.Imported{Game: 1, Known: true}}, importedGame{archive.Imported{Game: 1}}, importedGame{archive.Imported{Game: 1, Unreplayed: 2}},
		sheetReport{counted, "a.csv", false}, sheetReport{counted, "a.csv", true}, sheetReport{faulty, "a.csv", true},
		ratingList{}, ratingList{[]rating{{"Red Fox", 1464.56, 151.52, 3, true, letter.Percent(new(90))}}},
		resultList{}, resultList{verdicts}, rulingList{}, rulingList{verdicts[2:3], matches, nil},
		overviews{}, overviews{AreTournaments: true}, overviews{competitions, []string{"A note."}, false},
		titleList{}, titleList{[]titles.Entry{{Title: store.Title{Name: "Hex Front", Short: []string{"HF", "Front"}}, Results: 2, Competitions: []string{"Club"}}}, []string{"A note."}},
	}
}

func TestTheReportsMatchTheirRecord(t *testing.T) {
	const path = "testdata/reports.txt"
	var got strings.Builder
	for _, r := range everyReport() {
		got.WriteString(r.String() + "----\n")
	}
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); got.String() != string(want) {
		t.Errorf("the reports differ from %s (%v). Run with -update, and read the diff:\n%s", path, err, &got)
	}
}
