package daemon_test

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/config"
	"umpire/internal/config/oauth/oauthtest"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/mailer/postoffice"
)

const oauthJudge = `
address = "judge@club.example"
[imap]
server = %q
security = "none"
user = "judge@club.example"
oauth = { client_id = "umpire", auth_url = "%s/auth", token_url = "%[2]s/token", scopes = ["https://mail.google.com/"] }
[smtp]
server = %q
security = "none"
user = "judge@club.example"
`

// newOAuthRig has no token yet. It returns the cure that ends every trouble with one.
func newOAuthRig(t *testing.T, ways oauthtest.Ways) (r *rig, p *oauthtest.Provider, cure string) {
	t.Parallel()
	p = oauthtest.Start(t, ways)
	office, err := postoffice.Open(postoffice.Options{Addresses: []mailer.Address{judge, one}, AcceptToken: p.Accepts})
	clubtest.Must(t, err)
	t.Cleanup(office.Close)
	path := filepath.Join(t.TempDir(), "umpire.toml")
	clubtest.Must(t, os.WriteFile(path, fmt.Appendf(nil, oauthJudge, office.IMAP(judge).Server, p.URL, office.SMTP(judge).Server), 0o600))
	r = &rig{t: t, one: mailtest.NewPlayer(t, office.IMAP(one), office.SMTP(one)), clock: new(clock)}
	r.config, err = config.Load(path)
	clubtest.Must(t, err)
	r.config.Now = r.clock.now
	return r, p, fmt.Sprintf(`run "umpire login --config %s"`, path)
}

func (r *rig) expectLoginFailure(wanted ...string) {
	r.t.Helper()
	err := r.tryOnce()
	if !errors.Is(err, mailer.ErrLogin) {
		r.t.Fatalf("got %v, want a login failure", err)
	}
	r.expectIn(err.Error(), wanted...)
}

// expectTokenAlert takes no notice of the spaces and bars with which a quoted error is wrapped.
func (r *rig) expectTokenAlert(wanted ...string) {
	r.t.Helper()
	unwrap := strings.NewReplacer(" ", "", "\r", "", "\n", "", "|", "").Replace
	text := r.one.Expect("alert").Text
	for _, want := range wanted {
		r.expectIn(unwrap(text), unwrap(want))
	}
}

func TestLoggingInWithOAuth(t *testing.T) {
	r, p, cure := newOAuthRig(t, oauthtest.Ways{})
	r.start(one, "computer")
	r.expectLoginFailure(cure)

	keeper := r.config.Keepers()[0]
	clubtest.Must(t, oauthtest.LogIn(t, keeper))
	r.once()
	r.one.Send(r.one.Expect("turn").Reply("pass"))
	r.once()
	r.one.Expect("report")

	p.Revoke()
	r.expectLoginFailure("no longer accepts", cure)
	clubtest.Must(t, os.WriteFile(keeper.File, []byte(`{"access_token": "wrong"}`), 0o600))
	r.expectLoginFailure("logging in to the IMAP server")
	clubtest.Must(t, oauthtest.LogIn(t, keeper))
	r.once()
}

func TestADeadRefreshTokenIsNamedWhileTheJudgeCanStillWrite(t *testing.T) {
	r, p, cure := newOAuthRig(t, oauthtest.Ways{AccessLife: time.Hour})
	r.config.Operator, r.config.Listen = one, mailtest.FreeAddress(t)
	clubtest.Must(t, oauthtest.LogIn(t, r.config.Keepers()[0]))
	p.Revoke()
	r.clock.add(31 * time.Minute)

	logFile, err := os.Create(filepath.Join(t.TempDir(), "log"))
	clubtest.Must(t, err)
	d, err := daemon.Open(r.config, daemon.NewLog(logFile, slog.LevelWarn))
	clubtest.Must(t, err)
	stopped := make(chan error)
	go func() { stopped <- d.Run(t.Context()) }()
	t.Cleanup(func() { clubtest.Must(t, errors.Join(<-stopped, d.Close(), logFile.Close())) })

	r.expectTokenAlert("the login is failing", "no longer accepts", cure)
	r.expectIn(r.ask(admin.Status{}), "the login is failing", "no longer accepts", cure)
	log, err := os.ReadFile(logFile.Name())
	clubtest.Must(t, err)
	r.expectIn(strings.ReplaceAll(string(log), `\"`, `"`), "login failed", "no longer accepts", cure)
	const want = "failing: login\nThe OAuth token needs a person: run \"umpire login\".\n"
	if status, body := r.get(r.config.Listen, "/healthz"); status != http.StatusServiceUnavailable || body != want {
		t.Errorf("/healthz gave %d, %q", status, body)
	}
}

func TestTheOperatorIsToldBeforeASevenDayTokenDies(t *testing.T) {
	r, _, cure := newOAuthRig(t, oauthtest.Ways{Testing: true})
	r.config.Operator = one
	if err := oauthtest.LogIn(t, r.config.Keepers()[0]); err == nil {
		t.Error("the login said nothing of the seven days")
	}
	r.clock.add(4*24*time.Hour + 23*time.Hour)
	r.once()
	r.one.ExpectNothing()
	r.clock.add(2 * time.Hour)
	r.expectLoginFailure("good only until")
	r.expectTokenAlert("good only until", `"Publish app"`, cure)
}
