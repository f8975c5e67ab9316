package dates

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"umpire/templates/catalog"

	"pgregory.net/rapid"
)

var today = Date{2026, time.December, 25}

func TestTheUsualSpellings(t *testing.T) {
	for _, text := range []string{
		"2027-03-14", "2027/3/14", "2027.03.14", "20270314", "14.3.2027", "14. 3. 2027", "14.03.27", "14/3/27", "3/14/2027", "14-03-2027",
		"14 March 2027", "March 14, 2027", "Mar 14th", "14-Mar-27", "14MAR2027", "2027-Mar-14", "Sunday 14 March", "Sun, the 14th of March",
		"14/3", "14. März 2027", "14 de marzo de 2027", " 14\u00a0Mar.\u00a02027 ", "2027-03-14T23:30:00Z", "2027-03-14 23:30:00.000+01:00",
		"3/14/2027 9:05 PM", "3/14/27 9:05\u202fPM", "14 March at 9pm", "Sun, 14 Mar 2027 10:00:00 -0500", "Sun Mar 14 10:00:00 CET 2027",
		"2027年3月14日", "２０２７年３月１４日（日）", "2027/03/14(日) 19:30", "Sonntag, 14. März 2027",
	} {
		if got, err := Parse(text, today, Next); err != nil || got.String() != "2027-03-14" {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestWhatADateLeavesOut(t *testing.T) {
	for text, want := range map[string][2]string{
		"14 March":        {"2027-03-14", "2026-03-14"},
		"25 Dec":          {"2026-12-25", "2026-12-25"},
		"29 February":     {"2028-02-29", "2024-02-29"},
		"Monday":          {"2026-12-28", "2026-12-21"},
		"yesterday":       {"2026-12-24", "2026-12-24"},
		"14/3/98":         {"1998-03-14", "1998-03-14"},
		"4/4/2027":        {"2027-04-04", "2027-04-04"},
		"3.4.2027":        {"2027-04-03", "2027-04-03"},
		"Thursday 3/4/27": {"2027-03-04", "2027-03-04"},
	} {
		for n, lean := range []Lean{Next, Last} {
			if got, err := Parse(text, today, lean); err != nil || got.String() != want[n] {
				t.Errorf("%q leaning %d: got %v, %v", text, lean, got, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                "not a date",
		"soon":            "not a date",
		"March 2027":      "not a date",
		"46460":           "not a date",
		"1/2/3":           "not a date",
		"3 jui 2027":      "not a date",
		"1 March 2 April": "not a date",
		"30 February":     "no such day",
		"2027-13-01":      "no such day",
		"Monday 14 March": "is a Sunday, not a Monday",
		"3/4/2027":        "3 April 2027 or 4 March 2027",
		"27-03-14":        "27 March 2014 or 14 March 2027",
	} {
		_, err := Parse(text, today, Next)
		_, ambiguous := errors.AsType[*AmbiguousError](err)
		if err == nil || !strings.Contains(catalog.English().Explain(err), want) || ambiguous != strings.Contains(want, " or ") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAColumnIsReadInOneOrderForEachSpelling(t *testing.T) {
	for cells, want := range map[string]string{
		"3/4/2026 14/4/2026":           "2026-04-03",
		"3/4/2026 4/14/2026":           "2026-03-04",
		"3.4.2026 4.14.2026":           "2026-03-04",
		"3/4/2026 2026-04-14":          "could be",
		"3/4/2026 14/4/2026 4/14/2026": "could be",
		"46095,75":                     "2026-03-14",
		"14-Mar":                       "has no year",

		"3/4/2026 14.4.2026":             "3 April 2026 or 4 March 2026",
		"3/4/2026 14/4/98":               "3 April 2026 or 4 March 2026",
		"3.4.2026":                       "3 April 2026 or 4 March 2026",
		"3/4/2026 14.4.2026 4/14/2026":   "2026-03-04",
		"25/11/12":                       "25 November 2012 or 12 November 2025",
		"25.11.12":                       "25 November 2012 or 12 November 2025",
		"25-Nov-12":                      "25 November 2012 or 12 November 2025",
		"10/11/12 25/11/12":              "10 November 2012 or 12 November 2010",
		"25/11/12 25/11/98":              "2012-11-25",
		"25/11/12 98/11/25":              "2025-11-12",
		"25/11/12 14/11/2":               "25 November 2012 or 12 November 2025",
		"14/11/2":                        "lost a digit",
		"year-first 25/11/2":             "2025-11-02",
		"year-first 25/11/12":            "2025-11-12",
		"year-first 25.11.12":            "2025-11-12",
		"year-first 25-Nov-12":           "2025-11-12",
		"day-first 25/11/12":             "2012-11-25",
		"month-first 3/4/2026 14.4.2026": "2026-03-04",
		"month-first 14.4.2026 3/4/2026": "2026-04-14",
		"month-first 3/4/2026 14/4/2026": "could be",
		"year-first 3/4/2026":            "could be",
	} {
		column, given := strings.Fields(cells), Order("")
		if strings.HasSuffix(column[0], "-first") {
			column, given = column[1:], Order(column[0])
		}
		reading, err := NewColumn(column, today, given).Parse(column[0])
		got := reading.Date.String()
		if err != nil {
			got = catalog.English().Explain(err)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s", cells, got)
		}
	}
}

func TestADateReadsAsItIsWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		days := rapid.IntRange(-20000, 20000).Draw(t, "days")
		want := today.AddDays(days)
		var stored Date
		data, _ := json.Marshal(want)
		long, err := Parse(catalog.English().Say(want.Long()), today, Last)
		if err = errors.Join(err, json.Unmarshal(data, &stored)); err != nil || long != want || stored != want || today.DaysUntil(want) != days {
			t.Fatalf("%v became %v and %v (%v)", want, long, stored, err)
		}
	})
}

func TestADayWithNoMidnightStartsAtOne(t *testing.T) {
	zone, err := time.LoadLocation("America/Santiago")
	if err != nil {
		t.Fatal(err)
	}
	if got := (Date{2024, time.September, 8}).Start(zone).Format(time.DateTime); got != "2024-09-08 01:00:00" {
		t.Errorf("got %s", got)
	}
}
