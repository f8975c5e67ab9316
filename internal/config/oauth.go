package config

import (
	"cmp"
	"net/url"

	"golang.org/x/oauth2"

	"umpire/internal/config/oauth"
	"umpire/mailer"
)

type oauthTable struct {
	ClientID string `toml:"client_id"`
	// ClientSecret is no secret for a desktop application, as providers say themselves.
	ClientSecret string   `toml:"client_secret"`
	AuthURL      string   `toml:"auth_url"`
	TokenURL     string   `toml:"token_url"`
	Scopes       []string `toml:"scopes"`
	TokenFile    string   `toml:"token_file"`
}

func (l *loader) keeper(table, user string, t *oauthTable) *oauth.Keeper {
	if t.ClientID == "" {
		l.Fail(table+".client_id", "config:client-id")
	}
	for _, address := range [][2]string{{".auth_url", t.AuthURL}, {".token_url", t.TokenURL}} {
		if u, err := url.Parse(address[1]); err != nil || !(u.Scheme == "https" || (u.Scheme == "http" && mailer.IsLoopback(u.Hostname()))) {
			l.Fail(table+address[0], "config:provider")
		}
	}
	return &oauth.Keeper{
		User:    user,
		Command: "umpire login --config " + l.file,
		File:    l.path(cmp.Or(t.TokenFile, "umpire-token.json")),
		Config:  oauth2.Config{ClientID: t.ClientID, ClientSecret: t.ClientSecret, Scopes: t.Scopes, Endpoint: oauth2.Endpoint{AuthURL: t.AuthURL, TokenURL: t.TokenURL}},
	}
}

// shareToken has SMTP use the token of IMAP, unless it has a password or a file
// of its own. Two keepers of one file would each spoil the other's refresh token.
func shareToken(imap Login, smtp *Login) {
	switch {
	case imap.OAuth == nil || smtp.User == "" || smtp.passwordEnv+smtp.passwordFile != "":
	case smtp.OAuth == nil || smtp.OAuth.File == imap.OAuth.File:
		smtp.OAuth = imap.OAuth
	}
}
