package daemon

import (
	"slices"
	"testing"
	"time"

	"umpire/internal/config"
	"umpire/store"
)

func TestTheDaysLimitIsSharedByPriority(t *testing.T) {
	limits, now := config.Limits{SendsPerDay: 100}, time.Date(2026, 3, 3, 12, 0, 0, 0, time.UTC)
	var sent store.Sent
	sendAll := func(priority store.Priority) (n int) {
		for ; withinDay(limits, sent, priority, now); n++ {
			sent = countSent(limits, sent, priority, now)
		}
		return n
	}
	got := []int{sendAll(store.Unverified), sendAll(store.Ordinary), sendAll(store.Urgent)}
	now = now.Add(12 * time.Hour)
	if got = append(got, sendAll(store.Urgent)); !slices.Equal(got, []int{5, 45, 50, 100}) {
		t.Errorf("sent %v", got)
	}
}

func TestTheMinutesLimitSlides(t *testing.T) {
	limits, now := config.Limits{SendsPerMinute: 2}, time.Date(2026, 3, 3, 12, 0, 0, 0, time.UTC)
	var sent store.Sent
	var waits []time.Duration
	for range 4 {
		wait := max(0, waitForMinute(limits, sent, now))
		sent, waits, now = countSent(limits, sent, store.Urgent, now.Add(wait)), append(waits, wait), now.Add(wait+10*time.Second)
	}
	if want := []time.Duration{0, 0, 40 * time.Second, 0}; !slices.Equal(waits, want) {
		t.Errorf("waited %v, want %v", waits, want)
	}
}

func TestTurnLettersGoFirstButNeverOvertakeTheirReadersOthers(t *testing.T) {
	var got []store.RowID
	for _, row := range inSendingOrder([]store.Row{
		{ID: 1, To: "a", Priority: store.Unverified}, {ID: 2, To: "b", Priority: store.Ordinary},
		{ID: 3, To: "c", Priority: store.Ordinary}, {ID: 4, To: "c", Priority: store.Urgent},
	}) {
		got = append(got, row.ID)
	}
	if !slices.Equal(got, []store.RowID{3, 4, 2, 1}) {
		t.Errorf("the order is %v", got)
	}
}
