package doctor_test

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"umpire/internal/cli/doctor"
	"umpire/internal/club/clubtest"
	"umpire/internal/config"
	"umpire/internal/config/oauth/oauthtest"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/mailer/postoffice"
)

const judge, other = "judge@club.example", "other@club.example"

type clinic struct {
	config.Config
	office   *postoffice.Office
	dns      map[string][]string
	wait     time.Duration
	t        *testing.T
	provider *oauthtest.Provider
}

const smtpAuthIsOff = "535 5.7.139 Authentication unsuccessful, SmtpClientAuthentication is disabled for the Tenant."

func refusing(command, answer string) func(*clinic) {
	return func(c *clinic) {
		c.SMTP.Account = (&mailtest.Script{Answers: map[string]string{command: answer}}).Start(c.t)
	}
}

// withToken has the judge log in by OAuth before it is spoilt.
func withToken(ways oauthtest.Ways, spoil func(*clinic)) func(*clinic) {
	return func(c *clinic) {
		c.provider.Change(ways)
		keeper := c.provider.Keeper(c.t, "https://mail.google.com/")
		if err := oauthtest.LogIn(c.t, keeper); !ways.Testing {
			clubtest.Must(c.t, err)
		}
		c.IMAP.OAuth, c.SMTP.OAuth = keeper, keeper
		spoil(c)
	}
}

func TestEachFaultComesWithItsCure(t *testing.T) {
	signer, _ := mailtest.Signer(t, "club.example", "s1")
	name, record := signer.Record()
	for _, c := range []struct {
		spoil  func(*clinic)
		failed bool
		want   string
	}{
		{func(*clinic) {}, false, "ok DKIM: the test mail came back with a good signature ok DMARC: v=DMARC1"},
		{func(c *clinic) { delete(c.dns, name) }, false, "Publish this TXT record at " + name + ": " + record},
		{func(c *clinic) { c.Signer = nil }, false, "Turn on DKIM"},
		{func(c *clinic) { clear(c.dns) }, false, "advice SPF: club.example has no record"},
		{func(c *clinic) { c.dns["club.example"] = []string{"v=spf1 a", "v=spf1 mx"} }, false, "several records"},
		{func(c *clinic) { c.IMAP.Password = "wrong" }, true, "Check imap.user and the password"},
		{func(c *clinic) { c.SMTP.Password = "wrong" }, true, "Check smtp.user and the password"},
		{func(c *clinic) { c.SMTP.Server = mailtest.FreeAddress(t) }, true, "Check the host and port in smtp.server"},
		{refusing("EHLO", "550 5.7.1 Helo command rejected"), true, "Set smtp.hello_name"},
		{refusing("AUTH", "534 5.7.9 Application-specific password required."), true, "Google wants an app password"},
		{refusing("AUTH", "535 5.7.139 Authentication unsuccessful, basic authentication is disabled."), true, "Microsoft takes no password"},
		{refusing("AUTH", "454 4.7.0 Too many login attempts"), true, "holding back the whole account"},
		{refusing(".", "550 5.4.5 Daily user sending limit exceeded."), true, "holding back the whole account"},
		{withToken(oauthtest.Ways{}, func(*clinic) {}), false, "ok OAuth token: the provider has just renewed it ok IMAP login"},
		{withToken(oauthtest.Ways{}, refusing("AUTH", smtpAuthIsOff)), true, `SMTP AUTH is off for this mailbox, and a new token won't help`},
		{withToken(oauthtest.Ways{}, refusing("AUTH", "535 5.7.139 Locked by your organization's security defaults policy.")), true, "security defaults block SMTP AUTH"},
		{withToken(oauthtest.Ways{}, refusing("AUTH", "535 5.7.3 Authentication unsuccessful")), true, "it may be another user's"},
		{withToken(oauthtest.Ways{}, func(c *clinic) { c.SMTP.Security = mailer.StartTLS }), true, "Check smtp.security"},
		{withToken(oauthtest.Ways{AccessLife: time.Hour}, func(c *clinic) { c.provider.Revoke() }), true, `run "umpire login". skipped IMAP login`},
		{withToken(oauthtest.Ways{Testing: true}, func(*clinic) {}), true, `choose "Publish app". Then run "umpire login". ok IMAP login`},
		{withToken(oauthtest.Ways{}, func(c *clinic) { c.provider.Change(oauthtest.Ways{Status: 503}) }), true, "Check oauth.token_url"},
		{func(c *clinic) { c.IMAP.Security = mailer.TLS }, true, "Check imap.security"},
		{func(c *clinic) { c.Mailbox = "Orders" }, true, "Set imap.mailbox"},
		{func(c *clinic) { c.Address = "nobody@club.example" }, true, "that address must exist"},
		{func(c *clinic) { c.IMAP.Account, c.wait = c.office.IMAP(other), 50*time.Millisecond }, true, "must be the mailbox of that address"},
		{func(c *clinic) { _ = os.WriteFile(filepath.Join(c.Data, "umpire.db"), []byte("torn"), 0o600) }, true, "FAILED database"},
	} {
		provider := oauthtest.Start(t, oauthtest.Ways{})
		office, err := postoffice.Open(postoffice.Options{Addresses: []mailer.Address{judge, other}, AcceptToken: provider.Accepts})
		clubtest.Must(t, err)
		at := &clinic{config.Embedded(t.TempDir(), judge, office.IMAP(judge), office.SMTP(judge)), office,
			map[string][]string{"club.example": {"v=spf1 mx ~all", "other"}, "_dmarc.club.example": {"v=DMARC1; p=none"}, name: {record}}, mailtest.Patience, t, provider}
		at.Signer, at.LookupTXT = signer, func(name string) ([]string, error) {
			if records := at.dns[name]; records != nil {
				return records, nil
			}
			return nil, &net.DNSError{Err: "no such host", IsNotFound: true}
		}
		c.spoil(at)
		report := doctor.Examine(t.Context(), at.Config, at.wait)
		if report.Failed() != c.failed || !strings.Contains(strings.Join(strings.Fields(report.String()), " "), c.want) {
			t.Errorf("want %q, and failed %v, in:\n%s", c.want, c.failed, report)
		}
		office.Close()
	}
}
