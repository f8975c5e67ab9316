package club_test

import (
	"errors"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/member"
	"umpire/store"
)

func TestMailIsPurged90DaysAfterItsGame(t *testing.T) {
	g := start(t)
	_, err := g.SetAside(g.Mail(french, g.Latest[french].Game.Tag, "pass"), store.Fault, errors.New("a bug"))
	clubtest.Must(t, err)
	g.Collect()
	expectKept := func(daysLater, want int) {
		t.Helper()
		g.Now = g.Now.AddDate(0, 0, daysLater)
		clubtest.Must(t, g.Update(member.Sweep))
		if kept, err := store.Read(g.DB, (*store.Tx).Asides); err != nil || len(kept) != want {
			t.Fatalf("%d mails are kept, and not %d: %v", len(kept), want, err)
		}
	}
	expectKept(200, 1)
	g.Reply(french, "resign")
	g.Reply(french, "ok")
	expectKept(89, 1)
	expectKept(2, 0)
}
