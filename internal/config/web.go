package config

import (
	"net"
	"net/url"
	"strconv"
	"strings"
)

// Web is how the site is known to players.
type Web struct {
	Name string
	// URL ends in a slash. If it is empty, letters have no links.
	URL string
	// Served is set if the judge itself answers there, and so has private pages too.
	Served bool
	// PublicNames is the organiser's word that the imported names are public already.
	PublicNames bool
}

type webTable struct {
	Listen      string  `toml:"listen"`
	URL         *string `toml:"url"`
	Name        string  `toml:"name"`
	PublicNames bool    `toml:"public_names"`
}

// address is on loopback, unless it names another host.
func (t webTable) address() string {
	port := strings.TrimPrefix(t.Listen, ":")
	if _, err := strconv.ParseUint(port, 10, 16); err == nil {
		return "127.0.0.1:" + port
	}
	return t.Listen
}

func (l *loader) web(t webTable) Web {
	w := Web{Name: t.Name, Served: t.Listen != "", PublicNames: t.PublicNames}
	host, port, err := net.SplitHostPort(t.address())
	switch {
	case t.URL != nil:
		w.URL = l.siteURL(*t.URL)
	case err == nil && port != "0" && !net.ParseIP(host).IsUnspecified():
		w.URL = "http://" + t.address() + "/"
	}
	return w
}

func (l *loader) siteURL(written string) string {
	if written == "" {
		return ""
	}
	u, err := url.Parse(written)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || u.User != nil || strings.ContainsAny(written, "?# ") {
		l.Fail("web.url", "config:url", "value", written)
		return ""
	}
	return strings.TrimSuffix(u.String(), "/") + "/"
}
