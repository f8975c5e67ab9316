package clubfile

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/lists"
	"umpire/internal/text/dates"
	"umpire/store"
	"umpire/templates/catalog"
)

// A Result is one row of the results' file. Title and Details may be empty.
type Result struct {
	Line                 int
	Date                 dates.Date
	Winner, Loser, Title string
	Draw                 bool
	Details              store.Details
}

const (
	dateField        field = "date"
	winnerField      field = "winner"
	loserField       field = "loser"
	titleField       field = "title"
	drawField        field = "draw"
	resultField      field = "result"
	winnerSideField  field = "winner side"
	loserSideField   field = "loser side"
	scenarioField    field = "scenario"
	scoreField       field = "score"
	winnerScoreField field = "winner score"
	loserScoreField  field = "loser score"
)

var resultsLayout = layout{
	columns: []column{
		{dateField, "day,played,date played,played on,game date,datum,spieldatum,gespielt am,日付,日時,年月日,対戦日,対局日"},
		{winnerField, "won by,victor,winner name,sieger,gewinner,勝者"},
		{loserField, "lost by,loser name,verlierer,敗者"},
		{titleField, "game,game title,game name,spiel,titel,spieltitel,タイトル,ゲーム,ゲーム名"},
		{drawField, "drawn,tie,tied,remis,unentschieden,引き分け,引分,引分け,ドロー"},
		{resultField, "outcome,ergebnis,resultat,ausgang,結果,勝敗"},
		{winnerSideField, "winner's side,winning side,winner played,seite sieger,siegerseite,seite des siegers,勝者陣営,勝者の陣営"},
		{loserSideField, "loser's side,losing side,loser played,seite verlierer,verliererseite,seite des verlierers,敗者陣営,敗者の陣営"},
		{scenarioField, "scenario name,szenario,シナリオ"},
		{scoreField, "final score,points,vp,vps,victory points,punkte,spielstand,endstand,siegpunkte,スコア,得点"},
		{winnerScoreField, "winner's score,winning score,winner points,winner vp,punkte sieger,勝者得点"},
		{loserScoreField, "loser's score,losing score,loser points,loser vp,punkte verlierer,敗者得点"},
	},
	mostRows: MostResults,
	lacking: func(has func(field) bool) []field {
		return lo.Reject([]field{dateField, winnerField, loserField}, func(f field, _ int) bool { return has(f) })
	},
	mayBear: mayBearOnResults,
}

// circumstances head the columns that say where or when a game was played. Notes are
// not among them: there is no end to the ways of saying that a game was not won.
var circumstances = keysOf("#,no,nr,id,number,game no,game id,round,table,time,duration,weekday,season,venue,location,event,tournament," +
	"nummer,runde,tisch,uhrzeit,dauer,wochentag,saison,ort,veranstaltung,turnier,番号,ラウンド,卓,時間,曜日,会場,場所,大会")

func mayBearOnResults(_ *sheet, h heading) string {
	if !slices.Contains(circumstances, keyOf(h.text)) || h.any(isUnusual) {
		return "may bear on a result"
	}
	return ""
}

// firstYear is before any club's records, and after the 1899 and 1900 that a spreadsheet makes of an empty date.
const firstYear = 1950

type resultsSheet struct {
	*sheet
	today dates.Date
	order dates.Order
	days  dates.Column
	// shown are the orders in which dates were read because others could be read in no other.
	shown []dates.Order
	cross func(string) outcome
}

// ReadResults checks all that can be checked without the club's database. The order settles
// dates such as 3/4/2027. If it is empty, the file's other dates in that spelling must.
func ReadResults(text string, mappings []Mapping, today dates.Date, order dates.Order) ([]Result, Findings) {
	s := resultsSheet{sheet: readSheet(text, resultsLayout, mappings), today: today, order: order}
	s.days = dates.NewColumn(lists.Map(s.rows, func(r row) string { return s.cell(r, dateField) }), today, order)
	s.cross = crossIn(s.at[drawField])
	s.checkColumns()
	var results []Result
	titles := map[string]bool{"": true}
	for _, r := range s.rows {
		if s.Stopped() {
			break
		}
		result := s.result(r)
		if titles[result.Title] = true; len(titles) > 1+MostTitles {
			s.Fault(r.line, "a file may have %d different titles, and this is one more. Import it in parts, each with the header", MostTitles)
			break
		}
		results = append(results, result)
	}
	return results, s.Findings
}

// gameNumber is like "12", "#12", "g7" or "Game 3".
var gameNumber = regexp.MustCompile(`^(?:#|g|no\.?|nr\.?|game|spiel)?[ -]?\d+\.?$`)

func (s *resultsSheet) checkColumns() {
	title := s.at[titleField]
	if s.holds(titleField) && !title.mapped && keyOf(title.text) != string(titleField) && title.all(func(cell string) bool { return gameNumber.MatchString(plain(cell)) }) {
		s.Fault(s.headerLine, "the column %q could hold titles, or the games' numbers. Give %s or %s", title.name(), title.flag(titleField), title.flag(drop))
	}
	for _, f := range []field{winnerScoreField, loserScoreField} {
		if s.holds(scoreField) && s.holds(f) {
			s.Fault(s.headerLine, "the columns %q and %q could each be the score. Leave one out with %s or %s", s.at[scoreField].name(), s.at[f].name(), s.at[scoreField].flag(drop), s.at[f].flag(drop))
		}
	}
}

func (s *resultsSheet) result(r row) Result {
	result := Result{Line: r.line, Date: s.date(r), Winner: s.cell(r, winnerField), Loser: s.cell(r, loserField), Details: s.details(r)}
	if cell := s.cell(r, titleField); !isBlank(cell) {
		result.Title = cell
	}
	switch {
	case result.Winner == "" || result.Loser == "":
		s.Fault(r.line, "a result needs both a winner and a loser. For a draw, give the two in either order")
	case strings.EqualFold(result.Winner, result.Loser):
		s.Fault(r.line, "%s is both the winner and the loser", result.Winner)
	}
	result.Draw = s.isDrawn(r, result)
	return result
}

func (s *resultsSheet) details(r row) store.Details {
	text := func(f field) string {
		// "NA" and "None" may be the name of a side or a scenario.
		if cell := s.cell(r, f); !isBlank(cell) || hasLetter(cell) && !strings.Contains(cell, "/") {
			return cell
		}
		return ""
	}
	d := store.Details{WinnerSide: text(winnerSideField), LoserSide: text(loserSideField), Scenario: text(scenarioField), Score: text(scoreField)}
	if both := lo.Compact([]string{text(winnerScoreField), text(loserScoreField)}); len(both) > 0 {
		d.Score = strings.Join(both, "-")
	}
	return d
}

func (s *resultsSheet) date(r row) dates.Date {
	cell := s.cell(r, dateField)
	reading, err := s.days.Parse(cell)
	switch doubt, isAmbiguous := errors.AsType[*dates.AmbiguousError](err); {
	case cell == "":
		s.Fault(r.line, "the date is missing")
	case isAmbiguous:
		days := lists.Map(doubt.Readings, func(r dates.Reading) string { return catalog.English().Say(r.Date.Long()) })
		s.Fault(r.line, "%q could be %s. Write it like %s. %s", cell, strings.Join(days, " or "), doubt.Readings[0].Date, s.cureFor(cell))
	case err != nil:
		s.Fault(r.line, "%s", catalog.English().Explain(err))
	// It is tomorrow already for members further east.
	case reading.Date.After(s.today.AddDays(1)):
		s.Fault(r.line, "%s is in the future", catalog.English().Say(reading.Date.Long()))
	case reading.Date.Year < firstYear:
		s.Fault(r.line, "%s is before %d", catalog.English().Say(reading.Date.Long()), firstYear)
	case s.order == "" && reading.Order != "" && !slices.Contains(s.shown, reading.Order):
		s.shown = append(s.shown, reading.Order)
		s.Note("Dates like %q are read %s, as others in that spelling can be read no other way.", cell, reading.Order)
	}
	return reading.Date
}

// cureFor offers only the orders that would settle a date.
func (s *resultsSheet) cureFor(cell string) string {
	orders := slices.Sorted(slices.Values(s.days.Orders(cell)))
	if len(orders) == 0 {
		return "No --dates can settle it, as the file's dates in that spelling are not all in one order"
	}
	cure := "Or give --dates " + joined(orders, " or --dates ")
	if s.order != "" {
		cure += ", as " + string(s.order) + " does not fit every date in that spelling"
	}
	return cure
}

// WriteResults makes a file that ReadResults reads.
func WriteResults(results []Result) string {
	rows := [][]string{{"date", "winner", "loser", "title", "draw", "winner side", "loser side", "scenario", "score"}}
	for _, r := range results {
		d := r.Details
		rows = append(rows, []string{r.Date.String(), r.Winner, r.Loser, r.Title, lo.Ternary(r.Draw, "yes", "no"), d.WinnerSide, d.LoserSide, d.Scenario, d.Score})
	}
	return write(rows)
}

// Supersedes reports whether an export may replace a file: one that is an export of the same kind, from any release.
func Supersedes(export, file string) bool {
	header, _, _ := strings.Cut(export, "\n")
	const formerResults = "\ufeffdate,winner,loser,title,draw\r\n"
	return strings.HasPrefix(file, header) || header+"\n" == WriteResults(nil) && strings.HasPrefix(file, formerResults)
}
