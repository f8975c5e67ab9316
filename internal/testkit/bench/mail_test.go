package bench

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"log/slog"
	"os"
	"os/exec"
	"runtime/pprof"
	"slices"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/config"
	"umpire/internal/daemon"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/mailer/postoffice"
	"umpire/store"
)

var (
	backlog      = flag.Int("backlog", 2000, "the turns that wait in the mailbox")
	judgeProfile = flag.String("judge-profile", "", "write the CPU profile of the judge that drains it here")
)

// A judgeProcess drains a mailbox in a process of its own, so that its CPU time is its own.
type judgeProcess struct {
	Data, IMAP, SMTP, User, Password, Profile string
}

const judgeVariable = "UMPIRE_BENCH_JUDGE"

func TestMain(m *testing.M) {
	var p judgeProcess
	if json.Unmarshal([]byte(os.Getenv(judgeVariable)), &p) != nil {
		os.Exit(m.Run())
	}
	if profile, err := os.Create(p.Profile); err == nil && pprof.StartCPUProfile(profile) == nil {
		defer pprof.StopCPUProfile()
	}
	stop := runJudge(p.Data, mailer.Account{Server: p.IMAP, Security: mailer.None, User: p.User, Password: p.Password}, mailer.Account{Server: p.SMTP, Security: mailer.None})
	os.Stdin.Read(make([]byte, 1))
	stop()
}

func runJudge(data string, imap, smtp mailer.Account) (stop func()) {
	daemon.TuneMemory()
	d, err := daemon.Open(config.Embedded(data, judge, imap, smtp), daemon.NewLog(os.Stderr, slog.LevelWarn))
	if err != nil {
		panic(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- d.Run(ctx) }()
	return func() {
		cancel()
		if err := errors.Join(<-stopped, d.Close()); err != nil {
			panic(err)
		}
	}
}

func BenchmarkBacklog(b *testing.B) {
	for _, name := range largest {
		b.Run(name, func(b *testing.B) {
			moments, data, dovecot, out := momentsOf(b, name), b.TempDir(), mailtest.StartDovecot(b), newSink(b)
			plantMany(b, data, moments, *backlog)
			dovecot.Deliver(replies(b, moments, *backlog)...)
			bare := relay(b, dovecot.Account, out, moments)

			settings, _ := json.Marshal(judgeProcess{data, dovecot.Server, out.Server, dovecot.User, dovecot.Password, *judgeProfile})
			process := exec.CommandContext(b.Context(), os.Args[0])
			process.Env, process.Stderr = append(os.Environ(), judgeVariable+"="+string(settings)), os.Stderr
			input, err := process.StdinPipe()
			began := time.Now()
			clubtest.Must(b, errors.Join(err, process.Start()))
			out.await(b, 2**backlog)
			took := time.Since(began)
			clubtest.Must(b, errors.Join(input.Close(), process.Wait()))

			cpu, turns := process.ProcessState.UserTime()+process.ProcessState.SystemTime(), float64(*backlog)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(cpu)/turns, "cpu-ms/turn")
			b.ReportMetric(turns/took.Seconds(), "turns/s")
			b.ReportMetric(turns/bare.Seconds(), "relay-turns/s")
			b.ReportMetric(bare.Seconds()/took.Seconds(), "of-relay")
		})
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// relay only fetches each mail, commits, and sends the two letters of its turn, ready made.
func relay(b *testing.B, imap mailer.Account, out *sink, moments []moment) time.Duration {
	var letters [][2][]byte
	for _, m := range moments {
		letters = append(letters, [2][]byte{compose(b, m.answers[0]), compose(b, m.answers[1])})
	}
	db, err := store.Open(b.TempDir(), time.Second)
	clubtest.Must(b, err)
	defer db.Close()
	ctx, began := b.Context(), time.Now()
	inbox, err := mailer.OpenInbox(ctx, imap, "INBOX")
	clubtest.Must(b, err)
	defer inbox.Close()
	sender, err := mailer.OpenSender(ctx, out.Account)
	clubtest.Must(b, err)
	defer sender.Close(ctx)
	_, err = inbox.Read(ctx, mailer.Cursor{}, func(a mailer.Arrival) error {
		pair := letters[int(a.Cursor.UID)%len(letters)]
		return errors.Join(db.Update(func(tx *store.Tx) error { return tx.PutCursor(store.Cursor(a.Cursor)) }),
			sender.Send(ctx, judge, "one@players.example", pair[0]), sender.Send(ctx, judge, "two@players.example", pair[1]))
	})
	clubtest.Must(b, err)
	out.await(b, 2**backlog)
	return time.Since(began)
}

func BenchmarkAnswer(b *testing.B) {
	const mails = 500
	for _, name := range largest {
		b.Run(name, func(b *testing.B) {
			moments, data, out := momentsOf(b, name), b.TempDir(), newSink(b)
			plantMany(b, data, moments, mails)
			office, err := postoffice.Open(postoffice.Options{Addresses: []mailer.Address{judge}})
			clubtest.Must(b, err)
			defer office.Close()
			defer runJudge(data, office.IMAP(judge), out.Account)()
			var waits []time.Duration
			for _, reply := range replies(b, moments, mails) {
				began := time.Now()
				clubtest.Must(b, mailer.Send(b.Context(), office.SMTP(judge), reply))
				out.await(b, 2) // Both letters, as either may go first.
				waits = append(waits, time.Since(began))
			}
			slices.Sort(waits)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(waits[mails/2]), "median-ms")
			b.ReportMetric(milliseconds(waits[mails*99/100-1]), "p99-ms")
		})
	}
}
