// Package config reads the operator's configuration file.
package config

import (
	"cmp"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"
	_ "time/tzdata" // A small server, or Windows, may have no zone files.

	"umpire/adjudicator/tomlfile"
	"umpire/mailer"
)

// A Config is a checked configuration, with its paths made absolute.
type Config struct {
	Data    string
	Address mailer.Address
	Zone    *time.Location
	IMAP    Login
	SMTP    Login
	Mailbox string
	Poll    time.Duration
	Idle    bool
	Listen  string
	Limits  Limits
}

// Limits of 0 are lifted.
type Limits struct {
	SendsPerMinute        int
	SendsPerDay           int
	MailsPerSenderPerHour int
}

// A Login is an account whose password may still be in a file or the
// environment. Commands that send no mail never need it.
type Login struct {
	mailer.Account
	table        string
	passwordEnv  string
	passwordFile string
}

// Unlock returns the account with its password.
func (l Login) Unlock() (mailer.Account, error) {
	account := l.Account
	switch {
	case l.passwordEnv != "":
		if account.Password = os.Getenv(l.passwordEnv); account.Password == "" {
			return account, fmt.Errorf("%s.password_env: the environment variable %s is not set", l.table, l.passwordEnv)
		}
	case l.passwordFile != "":
		text, err := ReadText(l.passwordFile)
		if err != nil {
			return account, fmt.Errorf("%s.password_file: %w", l.table, err)
		}
		account.Password = strings.TrimRight(text, "\n")
	}
	return account, nil
}

// ReadText reads a file as any editor may have saved it.
func ReadText(path string) (string, error) {
	data, err := os.ReadFile(path)
	if pathError := new(os.PathError); errors.As(err, &pathError) {
		return "", fmt.Errorf("can't read %s: %w", path, pathError.Err)
	}
	return mailer.DecodeText(data, ""), err
}

type file struct {
	Data     string `toml:"data"`
	Address  string `toml:"address"`
	Timezone string `toml:"timezone"`
	IMAP     struct {
		serverTable
		Mailbox     string `toml:"mailbox"`
		PollSeconds *int   `toml:"poll_seconds"`
		Idle        *bool  `toml:"idle"`
	} `toml:"imap"`
	SMTP serverTable `toml:"smtp"`
	Web  struct {
		Listen string `toml:"listen"`
	} `toml:"web"`
	Limits struct {
		SendsPerMinute        *int `toml:"sends_per_minute"`
		SendsPerDay           *int `toml:"sends_per_day"`
		MailsPerSenderPerHour *int `toml:"mails_per_sender_per_hour"`
	} `toml:"limits"`
}

type serverTable struct {
	Server       string `toml:"server"`
	Security     string `toml:"security"`
	User         string `toml:"user"`
	PasswordEnv  string `toml:"password_env"`
	PasswordFile string `toml:"password_file"`
	CAFile       string `toml:"ca_file"`
}

type loader struct {
	tomlfile.Checker
	folder string
}

// Load reads a file. Paths in it are taken from the file's own folder.
func Load(path string) (Config, error) {
	text, err := ReadText(path)
	if err != nil {
		return Config{}, err
	}
	var l loader
	if l.folder, err = filepath.Abs(filepath.Dir(path)); err != nil {
		return Config{}, err
	}
	var f file
	var c Config
	if l.Faults = tomlfile.Decode(text, &f); l.Faults == nil {
		c = l.config(f)
	}
	if l.Faults != nil {
		return Config{}, fmt.Errorf("%s can't be used:\n%w", path, l.Faults)
	}
	return c, nil
}

func (l *loader) config(f file) Config {
	limit := tomlfile.Range{Most: 1_000_000_000}
	c := Config{
		Data:    l.path(cmp.Or(f.Data, "umpire-data")),
		IMAP:    l.login("imap", f.IMAP.serverTable),
		SMTP:    l.login("smtp", f.SMTP),
		Mailbox: cmp.Or(f.IMAP.Mailbox, "INBOX"),
		Poll:    time.Duration(l.Optional("imap.poll_seconds", f.IMAP.PollSeconds, tomlfile.Range{Least: 1, Most: 1500}, 30)) * time.Second,
		Idle:    f.IMAP.Idle == nil || *f.IMAP.Idle,
		Listen:  f.Web.Listen,
		Limits: Limits{
			SendsPerMinute:        l.Optional("limits.sends_per_minute", f.Limits.SendsPerMinute, limit, 25),
			SendsPerDay:           l.Optional("limits.sends_per_day", f.Limits.SendsPerDay, limit, 450),
			MailsPerSenderPerHour: l.Optional("limits.mails_per_sender_per_hour", f.Limits.MailsPerSenderPerHour, limit, 60),
		},
	}
	var err error
	if c.Address, err = mailer.ParseAddress(f.Address); err != nil {
		l.Fail("address", `give the judge's own mail address, like "judge@club.example"`)
	}
	if c.Zone, err = time.LoadLocation(f.Timezone); err != nil {
		l.Fail("timezone", `%q is not a time zone. Write it like "Europe/Brussels"`, f.Timezone)
	}
	if _, _, err := net.SplitHostPort(c.Listen); c.Listen != "" && err != nil {
		l.Fail("web.listen", `%q must be a host and a port, like "127.0.0.1:8080"`, c.Listen)
	}
	if f.IMAP.User == "" {
		l.Fail("imap.user", "this is missing. Give the name that the mailbox is logged in to with")
	}
	return c
}

func (l *loader) path(written string) string {
	if written == "" || filepath.IsAbs(written) {
		return written
	}
	return filepath.Join(l.folder, written)
}

func (l *loader) login(table string, t serverTable) Login {
	kinds := []mailer.Security{mailer.TLS, mailer.StartTLS, mailer.None}
	security := kinds[max(0, tomlfile.Choice(&l.Checker, table+".security", cmp.Or(t.Security, string(mailer.TLS)), kinds...))]
	login := Login{mailer.Account{Server: t.Server, Security: security, User: t.User}, table, t.PasswordEnv, l.path(t.PasswordFile)}
	if err := login.Validate(); err != nil {
		l.Fail(table+".server", "%v", err)
	}
	if t.User != "" && (t.PasswordEnv == "") == (t.PasswordFile == "") {
		l.Fail(table, "give either password_env or password_file for the user %q", t.User)
	}
	if t.CAFile != "" {
		login.Roots = x509.NewCertPool()
		if text, err := ReadText(l.path(t.CAFile)); err != nil {
			l.Fail(table+".ca_file", "%v", err)
		} else if !login.Roots.AppendCertsFromPEM([]byte(text)) {
			l.Fail(table+".ca_file", "%s holds no certificate in PEM form", t.CAFile)
		}
	}
	return login
}

// Embedded is the configuration of a judge on the embedded post office, where
// nothing needs limiting.
func Embedded(data string, address mailer.Address, imap, smtp mailer.Account) Config {
	return Config{
		Data: data, Address: address, Zone: time.UTC, IMAP: Login{Account: imap}, SMTP: Login{Account: smtp},
		Mailbox: "INBOX", Poll: 30 * time.Second, Idle: true,
	}
}
