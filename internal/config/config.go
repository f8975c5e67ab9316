// Package config reads the operator's configuration file.
package config

import (
	"cmp"
	"fmt"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // A small server, or Windows, may have no zone files.

	"umpire/adjudicator/tomlfile"
	"umpire/internal/config/oauth"
	"umpire/internal/text/phrasebook"
	"umpire/mailer"
)

// A Config is a checked configuration, with its paths made absolute.
type Config struct {
	Data    string
	Address mailer.Address
	Zone    *time.Location
	// Language is for readers who have chosen none, and for the site's own address.
	Language phrasebook.Language
	IMAP     Login
	SMTP     Login
	Mailbox  string
	Poll     time.Duration
	Idle     bool
	Listen   string
	Web      Web
	Limits   Limits
	// Operator is written to when something needs a person, unless it is empty.
	Operator mailer.Address
	Referees []mailer.Address
	// MembersOnly is nil if the file does not say.
	MembersOnly *bool
	Clock       Clock
	// Metrics is where Prometheus may ask, unless it is empty.
	Metrics string
	// Backups is how many daily ones are kept.
	Backups int
	// Trust names the server whose Authentication-Results count, if any.
	Trust string
	// Signer is nil unless the judge signs its letters.
	Signer *mailer.Signer
	// Now is the system's clock, except in tests.
	Now func() time.Time
	// LookupTXT is nil, for the system's resolver, except in tests.
	LookupTXT func(name string) ([]string, error)
}

// Keepers lists the tokens that the judge logs in with.
func (c Config) Keepers() []*oauth.Keeper {
	return slices.DeleteFunc(slices.Compact([]*oauth.Keeper{c.IMAP.OAuth, c.SMTP.OAuth}), func(k *oauth.Keeper) bool { return k == nil })
}

// A Clock is the pace of games that choose none.
type Clock struct {
	Days, BankDays int
	// Outage is the gap between two looks at the mailbox that counts as one, or 0 for the usual.
	Outage time.Duration
}

var defaultClock = Clock{Days: 4, BankDays: 14}

// Limits of 0 are lifted.
type Limits struct {
	SendsPerMinute        int
	SendsPerDay           int
	MailsPerSenderPerHour int
}

// DefaultLimits fit a personal Gmail account.
var DefaultLimits = Limits{SendsPerMinute: 25, SendsPerDay: 450, MailsPerSenderPerHour: 60}

type file struct {
	Data     string     `toml:"data"`
	Address  string     `toml:"address"`
	Operator string     `toml:"operator"`
	Referees []string   `toml:"referees"`
	Closed   *bool      `toml:"members_only"`
	Timezone string     `toml:"timezone"`
	Language string     `toml:"language"`
	Trust    string     `toml:"trust_authentication_results"`
	DKIM     *dkimTable `toml:"dkim"`
	IMAP     struct {
		serverTable
		Mailbox     string `toml:"mailbox"`
		PollSeconds *int   `toml:"poll_seconds"`
		Idle        *bool  `toml:"idle"`
	} `toml:"imap"`
	SMTP struct {
		serverTable
		HelloName string `toml:"hello_name"`
	} `toml:"smtp"`
	Web     webTable `toml:"web"`
	Metrics struct {
		Listen string `toml:"listen"`
	} `toml:"metrics"`
	Clock struct {
		Days          *int `toml:"days"`
		BankDays      *int `toml:"bank_days"`
		OutageMinutes *int `toml:"outage_minutes"`
	} `toml:"clock"`
	Backups struct {
		Keep *int `toml:"keep"`
	} `toml:"backups"`
	Limits struct {
		SendsPerMinute        *int `toml:"sends_per_minute"`
		SendsPerDay           *int `toml:"sends_per_day"`
		MailsPerSenderPerHour *int `toml:"mails_per_sender_per_hour"`
	} `toml:"limits"`
}

type serverTable struct {
	Server       string      `toml:"server"`
	Security     string      `toml:"security"`
	User         string      `toml:"user"`
	PasswordEnv  string      `toml:"password_env"`
	PasswordFile string      `toml:"password_file"`
	CAFile       string      `toml:"ca_file"`
	Timeout      *int        `toml:"timeout_seconds"`
	OAuth        *oauthTable `toml:"oauth"`
}

type dkimTable struct {
	Domain   string `toml:"domain"`
	Selector string `toml:"selector"`
	KeyFile  string `toml:"key_file"`
}

type loader struct {
	tomlfile.Checker
	// file is the configuration's own absolute path.
	file string
}

// Load reads a file. Paths in it are taken from the file's own folder.
func Load(path string) (Config, error) {
	text, err := ReadUnicode(path, anySize)
	if err != nil {
		return Config{}, err
	}
	var l loader
	if l.file, err = filepath.Abs(path); err != nil {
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
		Data:        l.path(cmp.Or(f.Data, "umpire-data")),
		IMAP:        l.login("imap", f.IMAP.serverTable),
		SMTP:        l.login("smtp", f.SMTP.serverTable),
		Mailbox:     cmp.Or(f.IMAP.Mailbox, "INBOX"),
		Poll:        time.Duration(l.Optional("imap.poll_seconds", f.IMAP.PollSeconds, tomlfile.Range{Least: 1, Most: 1500}, 30)) * time.Second,
		Idle:        f.IMAP.Idle == nil || *f.IMAP.Idle,
		Listen:      l.listener("web.listen", f.Web.address()),
		Web:         l.web(f.Web),
		Metrics:     l.listener("metrics.listen", f.Metrics.Listen),
		Backups:     l.Optional("backups.keep", f.Backups.Keep, tomlfile.Range{Most: 3650}, 14),
		Now:         time.Now,
		Trust:       f.Trust,
		MembersOnly: f.Closed,
		Clock: Clock{
			Days:     l.Optional("clock.days", f.Clock.Days, tomlfile.Range{Most: 60}, defaultClock.Days),
			BankDays: l.Optional("clock.bank_days", f.Clock.BankDays, tomlfile.Range{Most: 180}, defaultClock.BankDays),
			Outage:   time.Duration(l.Optional("clock.outage_minutes", f.Clock.OutageMinutes, tomlfile.Range{Least: 2, Most: 1_000_000}, 0)) * time.Minute,
		},
		Limits: Limits{
			SendsPerMinute:        l.Optional("limits.sends_per_minute", f.Limits.SendsPerMinute, limit, DefaultLimits.SendsPerMinute),
			SendsPerDay:           l.Optional("limits.sends_per_day", f.Limits.SendsPerDay, limit, DefaultLimits.SendsPerDay),
			MailsPerSenderPerHour: l.Optional("limits.mails_per_sender_per_hour", f.Limits.MailsPerSenderPerHour, limit, DefaultLimits.MailsPerSenderPerHour),
		},
	}
	var err error
	if c.Address, err = mailer.ParseAddress(f.Address); err != nil {
		l.Fail("address", "config:address")
	}
	// Replies, Message-IDs and DNS all have the judge's domain in punycode.
	c.Address = c.Address.WithASCIIDomain()
	c.SMTP.HelloName = cmp.Or(f.SMTP.HelloName, c.Address.Domain())
	if name := f.SMTP.HelloName; name != "" && !mailer.IsHostName(name) {
		l.Fail("smtp.hello_name", "config:hello-name", "value", name)
	}
	if c.Zone, err = time.LoadLocation(f.Timezone); err != nil {
		l.Fail("timezone", "config:zone", "value", f.Timezone)
	}
	var isKnown bool
	if c.Language, isKnown = phrasebook.Find(cmp.Or(f.Language, string(phrasebook.English))); !isKnown {
		l.Fail("language", "language:unknown", "name", f.Language, "codes", phrasebook.Languages())
	}
	if f.Operator != "" {
		c.Operator = l.person("operator", f.Operator, c.Address)
	}
	for _, referee := range f.Referees {
		c.Referees = append(c.Referees, l.person("referees", referee, c.Address))
	}
	if c.Metrics != "" && c.Metrics == c.Listen && !strings.HasSuffix(c.Metrics, ":0") {
		l.Fail("metrics.listen", "config:same-port")
	}
	shareToken(c.IMAP, &c.SMTP)
	for _, login := range []Login{c.IMAP, c.SMTP} {
		ways := slices.DeleteFunc([]bool{login.passwordEnv != "", login.passwordFile != "", login.OAuth != nil}, func(given bool) bool { return !given })
		if login.User != "" && len(ways) != 1 {
			l.Fail(login.table, "config:one-password", "user", login.User)
		}
	}
	if f.DKIM != nil && c.Address != "" {
		c.Signer = l.signer(*f.DKIM, c.Address)
	}
	if f.IMAP.User == "" {
		l.Fail("imap.user", "config:user")
	}
	return c
}

func (l *loader) listener(key, written string) string {
	if _, _, err := net.SplitHostPort(written); written != "" && err != nil {
		l.Fail(key, "config:listener", "value", written)
	}
	return written
}

func (l *loader) person(key, written string, judge mailer.Address) mailer.Address {
	address, err := mailer.ParseAddress(written)
	if err != nil {
		l.Fail(key, "common:text", "text", err)
	} else if address.WithASCIIDomain() == judge {
		l.Fail(key, "config:own-address")
	}
	return address
}

func (l *loader) path(written string) string {
	if written == "" || filepath.IsAbs(written) {
		return written
	}
	return filepath.Join(filepath.Dir(l.file), written)
}

// Embedded is the configuration of a judge on the embedded post office, where
// nothing needs limiting.
func Embedded(data string, address mailer.Address, imap, smtp mailer.Account) Config {
	return Config{
		Data: data, Address: address, Zone: time.UTC, IMAP: Login{Account: imap}, SMTP: Login{Account: smtp},
		Mailbox: "INBOX", Poll: 30 * time.Second, Idle: true, Clock: defaultClock, Now: time.Now,
	}
}
