package matter

import (
	"fmt"
	"testing"
	"time"

	"umpire/internal/club/league/ledger"
	"umpire/internal/text/dates"
	"umpire/store"
	"umpire/templates/catalog"
)

func TestATitleEndsWhereItsDetailsBegin(t *testing.T) {
	db, err := store.Open(t.TempDir(), time.Second)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var titles ledger.Titles
	if err := db.Update(func(tx *store.Tx) (err error) {
		titles, err = ledger.ReadTitles(tx)
		for _, name := range []string{"Hex Front", "Hex Front as Red", "War", "War on the Moon", "Race on 66", "Brothers as Enemies"} {
			if err == nil {
				_, _, err = titles.Ensure(tx, name)
			}
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		" in Hex Front as Red":                                "Hex Front|Red||||2027-03-01",
		" in Hex Front, as Red vs Blue, score: 3-1, on 2 Feb": "Hex Front|Red|Blue||3-1|2027-02-02",
		" at hex front on yesterday scenario Raid on the Dam": "hex front|||Raid on the Dam||2027-02-28",
		" in War on the Moon":                                 "War on the Moon|||||2027-03-01",
		" in War on the Moon on 2 Feb":                        "War on the Moon|||||2027-02-02",
		" in War on 2 Feb":                                    "War|||||2027-02-02",
		" in Race on 66 as Cars":                              "Race on 66|Cars||||2027-03-01",
		" in Brothers as Enemies as Cain":                     "Brothers as Enemies|Cain||||2027-03-01",
		" in new title Dawn on the Nile as Egypt":             "Dawn on the Nile|Egypt||||2027-03-01",
		", score 6":                     "||||6|2027-03-01",
		" in Hex Front on 2/1/2027":     `"2/1/2027" could be 2 January 2027 or 1 February 2027`,
		" in Hex Front on 9 March 2027": "9 March 2027 is in the future",
		" on the table":                 "say what you played",
	} {
		w, err := readWording(text, titles, dates.Date{Year: 2027, Month: time.March, Day: 1})
		got := fmt.Sprintf("%s|%s|%s|%s|%s|%s", w.title, w.ownSide, w.otherSide, w.scenario, w.score, w.day)
		if err != nil {
			got = catalog.English().Explain(err)
			got = got[:min(len(got), len(want))]
		}
		if got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
}
