// Package oauthtest is an OAuth provider on loopback, with the ways that Google
// and Microsoft are reported to have.
package oauthtest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/oauth2"

	"umpire/internal/club/clubtest"
	"umpire/internal/config/oauth"
)

// Ways are how a Provider behaves.
type Ways struct {
	// AccessLife is how long an access token is said to last. If it is 0, each runs out at once.
	AccessLife time.Duration
	// Testing has refresh tokens given for seven days, and never replaced.
	Testing bool
	// OneTenant refuses an address that has "common" for its tenant.
	OneTenant bool
	// AdminConsents stops a forced consent at a page that never comes back.
	AdminConsents bool
	// Status, Error and Description, if set, answer every request for a token.
	Status             int
	Error, Description string
}

// A Provider takes any address that ends in "/token" for its token_url, and any other for its auth_url.
type Provider struct {
	URL string

	mu        sync.Mutex
	ways      Ways
	challenge string
	issued    int
	refresh   string
}

// Start runs one until the test ends.
func Start(t testing.TB, ways Ways) *Provider {
	p := &Provider{ways: ways}
	server := httptest.NewServer(p)
	t.Cleanup(server.Close)
	p.URL = server.URL
	return p
}

// Keeper has no token yet.
func (p *Provider) Keeper(t testing.TB, scopes ...string) *oauth.Keeper {
	return &oauth.Keeper{
		File: t.TempDir() + "/token.json", User: "judge@club.example", Command: "umpire login",
		Config: oauth2.Config{ClientID: "umpire", Scopes: scopes, Endpoint: oauth2.Endpoint{AuthURL: p.URL + "/common/auth", TokenURL: p.URL + "/common/token"}},
	}
}

// Change gives it other ways.
func (p *Provider) Change(ways Ways) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ways = ways
}

// Revoke kills the refresh token, and leaves the access token alive.
func (p *Provider) Revoke() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.refresh = ""
}

// Accepts reports whether it has given an access token.
func (p *Provider) Accepts(token string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	var n int
	_, err := fmt.Sscanf(token, "access%d", &n)
	return err == nil && n <= p.issued
}

func (p *Provider) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if strings.HasSuffix(r.URL.Path, "/token") {
		status, body := p.token(r)
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(body) // The client reports a broken answer.
		return
	}
	back := url.Values{"state": {r.FormValue("state")}}
	switch {
	case p.ways.OneTenant && strings.HasPrefix(r.URL.Path, "/common/"):
		back.Set("error", "invalid_request")
		back.Set("error_description", "AADSTS50194: The application is not multi-tenant.\r\nTrace ID: 1")
	case p.ways.AdminConsents && r.FormValue("prompt") == "consent":
		http.Error(w, "Need admin approval", http.StatusForbidden)
		return
	default:
		p.challenge = r.FormValue("code_challenge")
		back.Set("code", "granted")
	}
	http.Redirect(w, r, r.FormValue("redirect_uri")+"?"+back.Encode(), http.StatusFound)
}

func (p *Provider) token(r *http.Request) (status int, body map[string]any) {
	first := r.FormValue("code") == "granted" && oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) == p.challenge
	switch {
	case p.ways.Status != 0:
		return p.ways.Status, map[string]any{"error": p.ways.Error, "error_description": p.ways.Description}
	case !first && (p.refresh == "" || r.FormValue("refresh_token") != p.refresh):
		return http.StatusBadRequest, map[string]any{"error": "invalid_grant", "error_description": "The token has expired or been revoked."}
	}
	p.issued++
	body = map[string]any{"access_token": fmt.Sprint("access", p.issued), "token_type": "Bearer", "expires_in": max(1, int(p.ways.AccessLife.Seconds()))}
	if first || !p.ways.Testing {
		p.refresh = fmt.Sprint("refresh", p.issued)
		body["refresh_token"] = p.refresh
	}
	if first && p.ways.Testing {
		body["refresh_token_expires_in"] = 7*24*60*60 - 1
	}
	return http.StatusOK, body
}

// Browse opens an address and follows it to its last page, which must load.
func Browse(t testing.TB, address string) {
	t.Helper()
	response, err := http.Get(address)
	clubtest.Must(t, err)
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK {
		t.Fatalf("the browser stopped at: %s", page)
	}
}

// LogIn does a Keeper's login in a browser on this machine.
func LogIn(t testing.TB, k *oauth.Keeper) error {
	t.Helper()
	return k.Login(t.Context(), oauth.Terminal{Open: func(address string) { Browse(t, address) }})
}
