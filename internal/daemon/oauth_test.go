package daemon_test

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/config"
	"umpire/internal/mailtest"
	"umpire/mailer"
	"umpire/mailer/postoffice"
)

// A provider gives tokens that run out at once, and a new refresh token with each.
type provider struct {
	sync.Mutex
	challenge string
	issued    int
	revoked   bool
}

func (p *provider) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.Lock()
	defer p.Unlock()
	if r.URL.Path == "/auth" {
		p.challenge = r.FormValue("code_challenge")
		http.Redirect(w, r, r.FormValue("redirect_uri")+"?code=granted&state="+r.FormValue("state"), http.StatusFound)
		return
	}
	verifier := sha256.Sum256([]byte(r.FormValue("code_verifier")))
	first := r.FormValue("code") == "granted" && base64.RawURLEncoding.EncodeToString(verifier[:]) == p.challenge
	w.Header().Set("Content-Type", "application/json")
	if !first && (p.revoked || r.FormValue("refresh_token") != fmt.Sprint("refresh", p.issued)) {
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprint(w, `{"error": "invalid_grant"}`)
		return
	}
	p.issued, p.revoked = p.issued+1, false
	fmt.Fprintf(w, `{"access_token": "access%d", "refresh_token": "refresh%[1]d", "token_type": "Bearer", "expires_in": 1}`, p.issued)
}

func (p *provider) accepts(token string) bool {
	p.Lock()
	defer p.Unlock()
	return token == fmt.Sprint("access", p.issued)
}

const oauthJudge = `
address = "judge@club.example"
[imap]
server = %q
security = "none"
user = "judge@club.example"
oauth = { client_id = "umpire", auth_url = "%s/auth", token_url = "%[2]s/token" }
[smtp]
server = %q
security = "none"
user = "judge@club.example"
`

func TestLoggingInWithOAuth(t *testing.T) {
	t.Parallel()
	p := new(provider)
	server := httptest.NewServer(p)
	defer server.Close()
	office, err := postoffice.Open(postoffice.Options{Addresses: []mailer.Address{judge, one}, AcceptToken: p.accepts})
	clubtest.Must(t, err)
	defer office.Close()
	path := filepath.Join(t.TempDir(), "umpire.toml")
	clubtest.Must(t, os.WriteFile(path, fmt.Appendf(nil, oauthJudge, office.IMAP(judge).Server, server.URL, office.SMTP(judge).Server), 0o600))
	r := &rig{t: t, one: mailtest.NewPlayer(t, office.IMAP(one), office.SMTP(one))}
	r.config, err = config.Load(path)
	clubtest.Must(t, err)
	r.start(one, "computer")
	wantFailure := func(advice string) {
		t.Helper()
		if err := r.tryOnce(); err == nil || !strings.Contains(err.Error(), advice) {
			t.Fatalf("got %v, want %q", err, advice)
		}
	}
	wantFailure(`run "umpire login"`)

	keeper := r.config.Keepers()[0]
	clubtest.Must(t, keeper.Login(t.Context(), func(address string) {
		response, err := http.Get(address)
		clubtest.Must(t, err)
		response.Body.Close()
	}, strings.NewReader("")))
	r.once()
	r.one.Send(r.one.Expect("turn").Reply("pass"))
	r.once()
	r.one.Expect("report")

	p.revoked = true
	wantFailure("no longer accepts")
	clubtest.Must(t, os.WriteFile(keeper.File, []byte(`{"access_token": "wrong"}`), 0o600))
	wantFailure("logging in to the IMAP server")

	// With the browser on another machine, the address of its last page is typed in.
	typed, keyboard := io.Pipe()
	clubtest.Must(t, keeper.Login(t.Context(), func(address string) {
		asked, err := url.Parse(address)
		clubtest.Must(t, err)
		p.challenge = asked.Query().Get("code_challenge")
		fmt.Fprintf(keyboard, "http://localhost/?code=stolen&state=wrong\nhttp://localhost/?code=granted&state=%s\n", asked.Query().Get("state"))
	}, typed))
	r.once()
}
