package daemon_test

import (
	"context"
	"crypto/x509"
	"errors"
	"log/slog"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/scenario"
	"umpire/internal/admin"
	"umpire/internal/club/clubtest"
	"umpire/internal/config"
	"umpire/internal/daemon"
	"umpire/internal/mailtest"
	"umpire/mailer"
	"umpire/mailer/postoffice"
	"umpire/store"
)

const judge, one, two, three = "judge@club.example", "one@players.example", "two@players.example", "three@elsewhere.example"

// A rig is a post office, a judge's configuration for it, two players and a stranger.
type rig struct {
	t               *testing.T
	config          config.Config
	office          *postoffice.Office
	one, two, three *mailtest.Player
}

func newRig(t *testing.T, security mailer.Security) *rig {
	t.Parallel()
	certificate, roots := mailtest.Certificate(t)
	office, err := postoffice.Open(postoffice.Options{Addresses: []mailer.Address{judge, one, two, three}, Security: security, Certificate: certificate})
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
	r := &rig{t, config.Embedded(t.TempDir(), judge, imap, smtp), office, player(one), player(two), player(three)}
	r.config.LookupTXT = func(string) ([]string, error) { return nil, errors.New("tests use no DNS") }
	return r
}

func (r *rig) open() *daemon.Daemon {
	d, err := daemon.Open(r.config, slog.New(slog.NewTextHandler(r.t.Output(), nil)))
	clubtest.Must(r.t, err)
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

// Polling is left at an hour, so that only IDLE can bring the answer.
func TestATurnOverEachKindOfSecurity(t *testing.T) {
	for _, security := range []mailer.Security{mailer.None, mailer.TLS, mailer.StartTLS} {
		t.Run(string(security), func(t *testing.T) {
			r := newRig(t, security)
			r.config.Poll = time.Hour
			r.run()
			r.start(one, "computer")
			r.one.Send(r.one.Expect("turn").Reply("move Foy to E5"))
			r.one.Expect("report")
			if turn := r.one.Expect("turn"); turn.Header(daemon.StepHeader) != "3" || turn.Header(daemon.GameHeader) != "g1" {
				t.Errorf("the headers are %v", turn.Headers)
			}
		})
	}
}

func TestPollingWithoutIdle(t *testing.T) {
	r := newRig(t, mailer.None)
	r.config.Idle, r.config.Poll = false, 20*time.Millisecond
	r.start(one, two)
	r.run()
	r.one.Send(r.one.Expect("turn").Reply("pass"))
	r.two.Expect("report")
	r.two.Expect("turn")
}

func TestAnUntrustedCertificateIsRefusedAndNoLetterLost(t *testing.T) {
	for _, security := range []mailer.Security{mailer.TLS, mailer.StartTLS} {
		t.Run(string(security), func(t *testing.T) {
			r := newRig(t, security)
			r.start(one, two)
			trusting := r.config
			r.config.IMAP.Roots, r.config.SMTP.Roots = x509.NewCertPool(), x509.NewCertPool()
			if err := r.tryOnce(); err == nil || strings.Count(err.Error(), "certificate signed by unknown authority") != 2 {
				t.Errorf("got %v, want both servers refused", err)
			}
			r.config = trusting
			r.once()
			r.one.Expect("turn")
		})
	}
}

func TestOnceDoesAllThatIsDue(t *testing.T) {
	r := newRig(t, mailer.None)
	if r.start(one, "computer") {
		t.Error("a daemon was found")
	}
	r.once()
	reply := r.one.Expect("turn").Reply("Orders attached.")
	reply.Attached = []mailer.Part{{Name: "turn 1.ord", Type: "application/octet-stream", Data: []byte("move Foy to E5\r\n")}}
	r.one.Send(reply)
	r.one.Send(reply)
	r.once()
	if report := r.one.Expect("report"); !strings.Contains(report.Text, "Foy moved from E6 to E5") {
		t.Error(report.Text)
	}
	r.one.Expect("turn")
	r.once()
	r.one.ExpectNothing()
}

func TestBadMailGetsAClearAnswer(t *testing.T) {
	r := newRig(t, mailer.None)
	r.start(one, two)
	r.run()
	turn, waiting := r.one.Expect("turn"), r.two.Expect("report")
	empty, huge := turn.Reply(""), turn.Reply("pass")
	empty.Text = ""
	huge.Attached = []mailer.Part{{Name: "film.mp4", Type: "video/mp4", Data: make([]byte, mailer.MaxMailBytes*3/4)}}
	for _, c := range []struct {
		from *mailtest.Player
		mail mailer.Mail
		want string
	}{
		{r.one, turn.Reply("move Foy to E1\nmove Pire to A6"), "Line 2: | move Pire to A6 A6 is a pond, which nothing may enter. Choose a square beside it. (WA8)"},
		{r.one, turn.Reply("move Quoit to C5"), `You have no unit called "quoit". Did you mean Quiot?`},
		{r.two, waiting.Reply("move Picton to E3"), "It is not your turn"},
		{r.one, empty, "No orders found"},
		{r.one, huge, "over 25 MB"},
	} {
		c.from.Send(c.mail)
		if text := strings.Join(strings.Fields(c.from.Expect("refusal").Text), " "); !strings.Contains(text, c.want) {
			t.Errorf("want %q in:\n%s", c.want, text)
		}
	}
	robot := turn.Reply("pass")
	robot.Automatic = true
	r.one.Send(robot)
	r.one.Send(turn.Reply("move Foy to E5"))
	if report := r.one.Expect("report"); !strings.Contains(report.Text, "Foy moved from E6 to E5") {
		t.Error(report.Text)
	}
}

func TestADeadAddressHoldsUpNobody(t *testing.T) {
	r := newRig(t, mailer.None)
	r.start("gone@players.example", two)
	r.once()
	r.two.Expect("report")
	r.update(func(tx *store.Tx) error {
		rows, err := tx.Outbox()
		if len(rows) != 1 || rows[0].Failures != 1 || !strings.Contains(rows[0].LastError, "no such mailbox") {
			t.Errorf("the outbox holds %+v", rows)
		}
		return err
	})
}

func TestAGameThatCannotBePlayedHoldsUpNoOther(t *testing.T) {
	r := newRig(t, mailer.None)
	r.start(one, "computer")
	r.start(two, "computer")
	r.once()
	r.update(func(tx *store.Tx) error {
		game, _, err := tx.Game(1)
		game.Secret = nil // which panics
		return errors.Join(err, tx.PutGame(game))
	})
	r.one.Send(r.one.Expect("turn").Reply("pass"))
	r.two.Send(r.two.Expect("turn").Reply("pass"))
	r.once()
	r.two.Expect("report")
	r.update(func(tx *store.Tx) error {
		asides, err := tx.Asides()
		if len(asides) != 1 {
			t.Errorf("%d mails were set aside, want 1", len(asides))
		}
		return err
	})
}

func TestOldMailAndANewUIDValidity(t *testing.T) {
	r := newRig(t, mailer.None)
	r.start(one, two)
	r.once()
	turn := r.one.Expect("turn")
	mailtest.Append(t, r.config.IMAP.Account, turn.Reply("pass"), time.Now().Add(-25*time.Hour))
	r.one.Send(turn.Reply("status"))
	r.once()
	r.one.Expect("report")

	// As after a move to another server: the stored UID is past all that is there.
	r.update(func(tx *store.Tx) error {
		cursor, err := tx.Cursor()
		cursor.Validity, cursor.UID = cursor.Validity+1, 1000
		return errors.Join(err, tx.PutCursor(cursor))
	})
	r.one.Send(turn.Reply("move Foy to E5"))
	r.once()
	if report := r.one.Expect("report"); !strings.Contains(report.Text, "Foy moved") {
		t.Error(report.Text)
	}
	r.one.ExpectNothing()
}

func TestTheOperatorReachesARunningJudgeInADeepFolder(t *testing.T) {
	r := newRig(t, mailer.None)
	r.config.Data = filepath.Join(r.config.Data, strings.Repeat("deep", 30))
	r.config.Listen = mailtest.FreeAddress(t)
	r.run()
	if !r.start(one, two) {
		t.Error("no daemon was found")
	}
	r.one.Expect("turn")
	response, err := http.Get("http://" + r.config.Listen + "/healthz")
	clubtest.Must(t, err)
	if response.Body.Close(); response.StatusCode != http.StatusOK {
		t.Errorf("/healthz gave %s", response.Status)
	}
	if _, err := daemon.Open(r.config, slog.Default()); !errors.Is(err, store.ErrInUse) {
		t.Errorf("a second daemon got %v", err)
	}
}
