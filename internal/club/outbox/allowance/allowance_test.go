package allowance_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"umpire/internal/club/outbox/allowance"
	"umpire/store"
)

var noon = time.Date(2026, 3, 3, 12, 0, 0, 0, time.UTC)

// An outbox sends under a limit of 100, so that counts are percentages.
type outbox struct {
	rows []store.Row
	sent []store.Sending
	now  time.Time
	last store.RowID
}

func (o *outbox) post(n int, class store.Class, payer store.Payer) {
	for range n {
		o.last++
		o.rows = append(o.rows, store.Row{ID: o.last, To: store.Address(fmt.Sprint(o.last)), Class: class, Payer: payer})
	}
}

func (o *outbox) send() []store.Row {
	going := allowance.Share(o.rows, o.sent, 100, o.now).Send
	for _, row := range going {
		o.sent = append(o.sent, store.Copy{Row: row, Sent: o.now}.Sending())
		o.rows = slices.DeleteFunc(o.rows, func(r store.Row) bool { return r.ID == row.ID })
	}
	return going
}

func TestEachKindOfLetterStopsAtItsOwnMark(t *testing.T) {
	o := outbox{now: noon}
	for _, step := range []struct {
		what  string
		class store.Class
		payer store.Payer
		want  int
	}{
		{"one person's", store.ForPlay, store.Payer{Player: 1}, 50},
		{"chat", store.ForInterest, store.Payer{}, 10},
		{"answers", store.ForMember, store.Payer{}, 6},
		{"a second person's", store.ForPlay, store.Payer{Player: 2}, 2},
		{"turn letters", store.ForPlay, store.Payer{}, 32},
	} {
		o.rows = nil
		if o.post(200, step.class, step.payer); len(o.send()) != step.want {
			t.Errorf("%s: %d went, want %d", step.what, 200-len(o.rows), step.want)
		}
	}
	for _, later := range []struct {
		by   time.Duration
		want int
	}{{23 * time.Hour, 0}, {24 * time.Hour, 100}} {
		if o.now = noon.Add(later.by); len(o.send()) != later.want {
			t.Errorf("after %v, want %d to go", later.by, later.want)
		}
	}
}

func TestNoDayHoldsMoreThanTheLimitAndAThirdIsLeftForPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := outbox{now: noon}
		for range 12 {
			payer := store.Payer{Player: store.PlayerID(rapid.IntRange(0, 9).Draw(t, "player")), Unproven: rapid.Bool().Draw(t, "unproven")}
			class := store.Class(rapid.IntRange(0, 3).Draw(t, "class"))
			if class == store.ForPlay && !payer.Unproven {
				payer = store.Payer{}
			}
			o.post(rapid.IntRange(0, 80).Draw(t, "letters"), class, payer)
			o.now = o.now.Add(time.Duration(rapid.IntRange(0, 12).Draw(t, "hours")) * time.Hour)
			o.send()
			day := slices.DeleteFunc(slices.Clone(o.sent), func(s store.Sending) bool { return o.now.Sub(s.At) >= 24*time.Hour })
			all, byPayer := len(day), map[store.Payer]int{}
			others := slices.DeleteFunc(day, func(s store.Sending) bool { return s.Class == store.ForPlay && s.Payer == store.Payer{} })
			for _, s := range others {
				if byPayer[s.Payer]++; byPayer[s.Payer] > 50 && s.Payer != (store.Payer{}) {
					t.Fatalf("%v has had over half", s.Payer)
				}
			}
			if all > 100 || len(others) > 66 {
				t.Fatalf("%d letters went in 24 hours, of which %d were not for play", all, len(others))
			}
		}
	})
}

func ids(rows []store.Row) (ids []store.RowID) {
	for _, row := range rows {
		ids = append(ids, row.ID)
	}
	return ids
}

func TestWithinAClassThoseWhoHaveCausedLeastGoFirst(t *testing.T) {
	o := outbox{now: noon}
	o.post(1, store.ForMember, store.Payer{Player: 1})
	o.send()
	o.post(2, store.ForMember, store.Payer{Player: 1})
	o.post(2, store.ForMember, store.Payer{Player: 2})
	if got := ids(o.send()); !slices.Equal(got, []store.RowID{4, 2, 5, 3}) {
		t.Errorf("the order is %v", got)
	}
}

func TestTurnLettersGoFirstButNeverOvertakeTheirReadersOthers(t *testing.T) {
	got := ids(allowance.Share([]store.Row{
		{ID: 1, To: "a", Class: store.ForStranger}, {ID: 2, To: "b", Class: store.ForMember},
		{ID: 3, To: "c", Class: store.ForInterest}, {ID: 4, To: "c", Class: store.ForPlay},
	}, nil, 0, noon).Send)
	if !slices.Equal(got, []store.RowID{3, 4, 2, 1}) {
		t.Errorf("the order is %v", got)
	}
}

func TestTheMinutesLimitSlides(t *testing.T) {
	now := noon
	var sent []time.Time
	var waits []time.Duration
	for range 4 {
		wait := allowance.WaitForMinute(sent, 2, now)
		sent, waits, now = append(sent, now.Add(wait)), append(waits, wait), now.Add(wait+10*time.Second)
	}
	if want := []time.Duration{0, 0, 40 * time.Second, 0}; !slices.Equal(waits, want) {
		t.Errorf("waited %v, want %v", waits, want)
	}
}

func TestAPlayersTwoSharesTogetherKeepToHalf(t *testing.T) {
	for _, keylessFirst := range []bool{true, false} {
		o := outbox{now: noon}
		for _, unproven := range []bool{keylessFirst, !keylessFirst} {
			o.post(200, store.ForMember, store.Payer{Player: 1, Unproven: unproven})
			o.send()
		}
		if len(o.sent) != 50 {
			t.Errorf("%d letters went", len(o.sent))
		}
	}
}

func TestAFewPeoplesRefusalsLeaveRoomForTurnLetters(t *testing.T) {
	o := outbox{now: noon}
	for n := range store.PlayerID(7) {
		o.post(200, store.ForPlay, store.Payer{Player: n + 1})
		o.send()
	}
	if len(o.sent) > 75 {
		t.Errorf("%d letters went", len(o.sent))
	}
}
