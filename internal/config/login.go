package config

import (
	"cmp"
	"crypto/x509"
	"fmt"
	"os"
	"strings"
	"time"

	"umpire/adjudicator/tomlfile"
	"umpire/internal/config/oauth"
	"umpire/mailer"
)

// A Login is an account whose password may still be in a file or the
// environment. Commands that send no mail never need it.
type Login struct {
	mailer.Account
	OAuth        *oauth.Keeper
	table        string
	passwordEnv  string
	passwordFile string
}

// Unlock returns the account with its password.
func (l Login) Unlock() (mailer.Account, error) {
	account := l.Account
	switch {
	case l.OAuth != nil:
		account.Token = l.OAuth.Token
	case l.passwordEnv != "":
		if account.Password = os.Getenv(l.passwordEnv); account.Password == "" {
			return account, fmt.Errorf("%s.password_env: the environment variable %s is not set", l.table, l.passwordEnv)
		}
	case l.passwordFile != "":
		text, err := ReadUnicode(l.passwordFile, anySize)
		if err != nil {
			return account, fmt.Errorf("%s.password_file: %w", l.table, err)
		}
		account.Password = strings.TrimRight(text, "\n")
	}
	return account, nil
}

// SecretFile is the file that holds the password or the token, if one does.
func (l Login) SecretFile() string {
	if l.OAuth != nil {
		return l.OAuth.File
	}
	return l.passwordFile
}

func (l *loader) login(table string, t serverTable) Login {
	kinds := []mailer.Security{mailer.TLS, mailer.StartTLS, mailer.None}
	security := tomlfile.Pick(&l.Checker, table+".security", cmp.Or(t.Security, string(mailer.TLS)), kinds...)
	login := Login{mailer.Account{Server: t.Server, Security: security, User: t.User}, nil, table, t.PasswordEnv, l.path(t.PasswordFile)}
	login.Patience = time.Duration(l.Optional(table+".timeout_seconds", t.Timeout, tomlfile.Range{Least: 1, Most: 3600}, 0)) * time.Second
	if err := login.Validate(); err != nil {
		l.Fail(table+".server", "common:text", "text", err)
	}
	if t.OAuth != nil {
		login.OAuth = l.keeper(table+".oauth", t.User, t.OAuth)
	}
	if t.CAFile != "" {
		login.Roots = x509.NewCertPool()
		if text, err := ReadUnicode(l.path(t.CAFile), anySize); err != nil {
			l.Fail(table+".ca_file", "common:text", "text", err)
		} else if !login.Roots.AppendCertsFromPEM([]byte(text)) {
			l.Fail(table+".ca_file", "config:certificate", "file", t.CAFile)
		}
	}
	return login
}

func (l *loader) signer(t dkimTable, judge mailer.Address) *mailer.Signer {
	if t.Selector == "" || t.KeyFile == "" {
		l.Fail("dkim", "config:dkim")
		return nil
	}
	key, err := ReadUnicode(l.path(t.KeyFile), anySize)
	var signer *mailer.Signer
	if err == nil {
		signer, err = mailer.NewSigner(mailer.ASCIIDomain(cmp.Or(t.Domain, judge.Domain())), t.Selector, []byte(key))
	}
	if err != nil {
		l.Fail("dkim.key_file", "common:text", "text", err)
	}
	return signer
}
