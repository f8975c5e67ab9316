package doctor

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"regexp"

	"umpire/internal/config"
	"umpire/mailer"
)

// providerCures are for the refusals in which a provider names a setting of its own. They are tried in order.
var providerCures = []struct {
	refusal *regexp.Regexp
	cure    string
}{
	{regexp.MustCompile(`(?i)basic authentication is (disabled|not supported)|BasicAuthBlocked`),
		`Microsoft takes no password. Write a new configuration with "umpire init --provider microsoft".`},
	{regexp.MustCompile(`(?i)security defaults`),
		"The organisation's security defaults block SMTP AUTH, and a new token won't help. Only its administrator can turn them off, in the Entra admin center, under Overview, Properties."},
	{regexp.MustCompile(`(?i)\b5\.7\.139\b|SmtpClientAuthentication`),
		`SMTP AUTH is off for this mailbox, and a new token won't help. In the Microsoft 365 admin center, have an administrator open Users, the judge's user, Mail, "Manage email apps", and tick "Authenticated SMTP". It can take an hour. A personal account has no such switch: use another provider.`},
	{regexp.MustCompile(`(?i)authenticated but not connected`),
		`The token is another user's, or IMAP is off for this mailbox. Run "umpire login" again as the judge's own user, and not as an administrator. Then see that IMAP is ticked under "Manage email apps", or in a personal account's mail settings.`},
	{regexp.MustCompile(`(?i)application-specific password`),
		"Google wants an app password, and not the account's own. Turn on 2-Step Verification, make one under App passwords, and put it in the password's place."},
}

// cureFor prefers what the error itself shows to the usual cure for its stage.
func cureFor(err error, usual string) string {
	if errors.Is(err, mailer.ErrQuota) {
		return "The provider is holding back the whole account, which may last a day. The judge keeps its letters meanwhile. If it happens again, lower limits.sends_per_day and limits.sends_per_minute, and see that the mailbox is not full."
	}
	for _, c := range providerCures {
		if c.refusal.MatchString(err.Error()) {
			return c.cure
		}
	}
	return usual
}

// connectionCure is the usual cure for a failure to connect or to log in.
func connectionCure(table string, login config.Login, err error) string {
	var dialling *net.OpError
	switch {
	case errors.As(err, new(*net.DNSError)):
		return fmt.Sprintf("No host has that name. Check %s.server.", table)
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return fmt.Sprintf("Give %s.server the name that is on the certificate. For a private authority, add %[1]s.ca_file.", table)
	case errors.As(err, &dialling) && dialling.Op == "dial":
		return fmt.Sprintf("Nothing answers there. Check the host and port in %s.server, and that no firewall blocks it.", table)
	case errors.Is(err, mailer.ErrGreeting):
		return "The server refuses this machine, or the name that it greets with. Set smtp.hello_name to this machine's own name in DNS."
	case errors.Is(err, mailer.ErrLogin) && login.OAuth != nil:
		return fmt.Sprintf(`The token is live, so it may be another user's. Check %s.user and oauth.scopes, and that the mailbox allows %[1]s. Then run "%s", and log in as %s.`, table, login.OAuth.Command, login.User)
	case errors.Is(err, mailer.ErrLogin):
		return fmt.Sprintf("Check %s.user and the password. Many providers want an app password, and IMAP turned on.", table)
	}
	return fmt.Sprintf(`Check %s.security: "tls" goes with ports 993 and 465, and "starttls" with 143 and 587.`, table)
}
