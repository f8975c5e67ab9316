package bench

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/export"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive"
	"umpire/internal/club/clubtest"
	"umpire/internal/web"
	"umpire/mailer"
	"umpire/mailer/postoffice"
	"umpire/store"
	"umpire/templates/pages"
)

var manyGames = flag.Int("games", 100_000, "the live games of the large club")

// BenchmarkStorage counts all that whole games leave for good in a compacted file.
func BenchmarkStorage(b *testing.B) {
	const games = 20
	for _, name := range largest {
		b.Run(name, func(b *testing.B) {
			j, turns := clubtest.New(b, name), 0
			for range games {
				turns += len(playThrough(b, j, name)) + 1
				j.Now = j.Now.Add(time.Hour)
			}
			j.Now = j.Now.AddDate(0, 2, 0)
			clubtest.Must(b, j.Tick(b.Context(), j.Now))
			clubtest.Must(b, j.DB.DropExpired(j.Now))
			_, size, err := j.DB.Compact()
			clubtest.Must(b, err)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(size)/1024/float64(turns), "KB/turn")
		})
	}
}

// BenchmarkVerify reads and checks a whole game's export.
func BenchmarkVerify(b *testing.B) {
	for _, name := range largest {
		b.Run(name, func(b *testing.B) {
			j := clubtest.New(b, name)
			id := playThrough(b, j, name)[0].game.ID
			exported, err := store.Read(j.DB, func(tx *store.Tx) (export.File, error) { return archive.Export(tx, id) })
			clubtest.Must(b, err)
			for data := exported.Bytes(); b.Loop(); {
				if f, err := export.Read(bytes.NewReader(data), false); err != nil || !verify.Game(f).Verified {
					b.Fatal("the game did not verify: ", err)
				}
			}
		})
	}
}

// A sizedClub has so many live games of skirmish, of ten stored turns each, and as many in its archive.
type sizedClub struct {
	*clubtest.Judge
	moment moment
	games  int
	site   http.Handler
	costs  map[string][]time.Duration
}

func BenchmarkScale(b *testing.B) {
	const tries, storedTurns = 300, 10
	j := clubtest.New(b, "scale")
	j.Now = time.Now()
	var late []moment
	for len(late) == 0 {
		late = slices.DeleteFunc(playThrough(b, j, "skirmish"), func(m moment) bool { return m.game.Records != storedTurns+1 })
	}
	listing, err := store.Read(j.DB, func(tx *store.Tx) (store.Listing, error) {
		l, _, err := tx.Listing(late[0].game.ID)
		return l, err
	})
	clubtest.Must(b, err)

	var clubs []*sizedClub
	for _, games := range []int{1000, *manyGames} {
		data := b.TempDir()
		plantMany(b, data, late, games)
		if games == *manyGames {
			reportStart(b, data, late)
		}
		c := &sizedClub{Judge: clubtest.Open(b, data, "scale"), moment: late[0], games: games, costs: map[string][]time.Duration{}}
		c.Now, c.site = j.Now, web.New(c.DB, web.Options{Zone: time.UTC, Now: time.Now}).Handler()
		c.fillArchive(b, listing)
		clubs = append(clubs, c)
	}
	// By turns, so that the two meet the same disk and the same neighbours.
	for n := range tries {
		for _, c := range clubs {
			c.try(b, n, tries)
		}
	}
	b.ReportMetric(0, "ns/op")
	for work := range clubs[0].costs {
		small, large := median(clubs[0].costs[work]), median(clubs[1].costs[work])
		b.ReportMetric(milliseconds(large), work+"-ms")
		b.ReportMetric(float64(large)/float64(small), work+"-ratio")
	}
}

func median(list []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(list))[len(list)/2]
}

// reportStart times a judge from its start to its first answer, and watches the
// heap of this whole process while it plays some more.
func reportStart(b *testing.B, data string, moments []moment) {
	office, err := postoffice.Open(postoffice.Options{Addresses: []mailer.Address{judge}})
	clubtest.Must(b, err)
	defer office.Close()
	out, mails := newSink(b), replies(b, moments, 200)
	clubtest.Must(b, mailer.Send(b.Context(), office.SMTP(judge), mails[0]))
	runtime.GC()
	began := time.Now()
	defer runJudge(data, office.IMAP(judge), out.Account)()
	out.await(b, 2)
	b.ReportMetric(milliseconds(time.Since(began)), "ready-ms")
	var memory runtime.MemStats
	var peak uint64
	for _, m := range mails[1:] {
		clubtest.Must(b, mailer.Send(b.Context(), office.SMTP(judge), m))
		out.await(b, 2)
		runtime.ReadMemStats(&memory)
		peak = max(peak, memory.HeapInuse)
	}
	b.ReportMetric(float64(peak>>20), "heap-MB")
}

func (c *sizedClub) fillArchive(b *testing.B, l store.Listing) {
	for listed := 0; listed < c.games; {
		clubtest.Must(b, c.DB.Update(func(tx *store.Tx) (err error) {
			for end := min(c.games, listed+1000); listed < end; listed++ {
				l.Game, l.Ended, l.Commitment = store.GameID(c.games+1+listed), l.Ended.Add(time.Minute), fmt.Sprintf("%064x", listed)
				l.Sides[0].Player, l.Sides[1].Player = store.PlayerID(1+listed%c.games%1000), store.PlayerID(1001+listed%c.games%1000)
				err = errors.Join(err, tx.List(l))
			}
			return err
		}))
	}
}

// try plays a turn, sweeps up one reminder, and makes the first page of a search that every game matches.
func (c *sizedClub) try(b *testing.B, n, tries int) {
	timed := func(work string, do func() bool) {
		began := time.Now()
		if !do() {
			b.Fatalf("the %s went wrong", work)
		}
		c.costs[work] = append(c.costs[work], time.Since(began))
	}
	// The first games were played at the start, and the next are swept.
	const played, swept = 200, 201
	id := store.GameID(played + tries + 1 + n*((c.games-played-tries)/tries))
	mail := c.Mail(addressOf(id, c.moment.seat), c.moment.tagOf(id), c.moment.orders)
	timed("turn", func() bool { return len(c.Deliver(mail)) == 2 })
	if c.Now = c.moment.reminderOf(store.GameID(swept + n)); n == 0 {
		clubtest.Must(b, c.Tick(b.Context(), c.Now.Add(-time.Second)))
		c.Collect()
	}
	timed("sweep", func() bool { return c.Tick(b.Context(), c.Now) == nil && len(c.Collect()) == 1 })
	timed("page", func() bool {
		response := httptest.NewRecorder()
		c.site.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/"+string(pages.SearchFor(url.Values{"from": {"2000-01-01"}})), nil))
		return response.Code == http.StatusOK && strings.Contains(response.Body.String(), store.GameID(2*c.games).String())
	})
}
