package daemon_test

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/config"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/mailer/postoffice"
	"umpire/store"
)

func TestMain(m *testing.M) {
	mailtest.OverlapWaits()
	m.Run()
}

const referee = "referee@club.example"

const judge, one, two, three = "judge@club.example", "one@players.example", "two@players.example", "three@elsewhere.example"

// four and five are for the larger tables.
const four, five = "four@players.example", "five@players.example"

// A rig is a post office, a judge's configuration for it, two players and a stranger.
type rig struct {
	t               *testing.T
	config          config.Config
	office          *postoffice.Office
	one, two, three *mailtest.Player
	clock           *clock
	// onSending, if set, is given each letter that goes out, as it was frozen.
	onSending func(frozen []byte)
}

// A clock runs with the system's until it is stopped, and can be set ahead or back.
type clock struct {
	stopped time.Time
	offset  atomic.Int64
}

func (c *clock) stopAt(t time.Time) { c.stopped = t }
func (c *clock) now() time.Time {
	return cmp.Or(c.stopped, time.Now()).Add(time.Duration(c.offset.Load()))
}
func (c *clock) add(d time.Duration) { c.offset.Add(int64(d)) }

func newRig(t *testing.T, security mailer.Security) *rig {
	t.Parallel()
	certificate, roots := mailtest.Certificate()
	office, err := postoffice.Open(postoffice.Options{Addresses: []mailer.Address{judge, one, two, three, four, five, referee}, Security: security, Certificate: certificate})
	clubtest.Must(t, err)
	t.Cleanup(office.Close)
	accounts := func(address mailer.Address) (imap, smtp mailer.Account) {
		imap, smtp = office.IMAP(address), office.SMTP(address)
		imap.Roots, smtp.Roots = roots, roots
		return imap, smtp
	}
	player := func(address mailer.Address) *mailtest.Player {
		imap, smtp := accounts(address)
		return mailtest.NewPlayer(t, imap, smtp)
	}
	imap, smtp := accounts(judge)
	r := &rig{t, config.Embedded(clubtest.Folder(t), judge, imap, smtp), office, player(one), player(two), player(three), new(clock), nil}
	r.config.Now = r.clock.now
	r.config.LookupTXT = func(string) ([]string, error) { return nil, errors.New("tests use no DNS") }
	return r
}

func (r *rig) open() *daemon.Daemon {
	d, err := daemon.Open(r.config, slog.New(slog.NewTextHandler(r.t.Output(), nil)))
	clubtest.Must(r.t, err)
	if r.onSending != nil {
		d.OnSending(r.onSending)
	}
	return d
}

func (r *rig) run() {
	d, stopped := r.open(), make(chan error)
	go func() { stopped <- d.Run(r.t.Context()) }()
	r.t.Cleanup(func() { clubtest.Must(r.t, errors.Join(<-stopped, d.Close())) })
}

func (r *rig) tryOnce() error {
	d := r.open()
	ctx, cancel := context.WithTimeout(r.t.Context(), mailtest.Patience)
	defer cancel()
	return errors.Join(d.Once(ctx), d.Close())
}

func (r *rig) once() { clubtest.Must(r.t, r.tryOnce()) }

func (r *rig) start(french, allies string) (running bool) {
	text, _ := scenario.BuiltIn("skirmish")
	request, err := admin.NewStart(text, judge, "french="+french, "allies="+allies)
	clubtest.Must(r.t, err)
	_, running, err = daemon.Ask(r.t.Context(), r.config, request)
	clubtest.Must(r.t, err)
	return running
}

func (r *rig) update(change func(*store.Tx) error) {
	db, err := store.Open(r.config.Data, time.Second)
	clubtest.Must(r.t, err)
	clubtest.Must(r.t, errors.Join(db.Update(change), db.Close()))
}

func (r *rig) tryAsk(request admin.Request) (string, error) {
	out, _, err := daemon.Ask(r.t.Context(), r.config, request)
	return out.Text, err
}

func (r *rig) ask(request admin.Request) string {
	r.t.Helper()
	text, err := r.tryAsk(request)
	clubtest.Must(r.t, err)
	return text
}

// expectIn takes no notice of letter case, or of where lines are wrapped.
func (r *rig) expectIn(text string, wanted ...string) {
	r.t.Helper()
	for _, want := range wanted {
		if !strings.Contains(strings.ToLower(strings.Join(strings.Fields(text), " ")), strings.ToLower(want)) {
			r.t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func (r *rig) expectText(m mailer.Mail, wanted ...string) {
	r.t.Helper()
	r.expectIn(m.Text, wanted...)
}
