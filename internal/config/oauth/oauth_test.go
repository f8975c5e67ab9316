package oauth_test

import (
	"errors"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/config/oauth"
	"umpire/internal/config/oauth/oauthtest"
	"umpire/mailer"
)

const google, microsoft = "https://mail.google.com/", "https://outlook.office.com/SMTP.Send"

func expectTrouble(t *testing.T, err error, cure string) {
	t.Helper()
	var trouble *oauth.Trouble
	if !errors.Is(err, mailer.ErrLogin) || !errors.As(err, &trouble) || !strings.Contains(trouble.Cure, cure) {
		t.Errorf("got %v, want a login failure with the cure %q", err, cure)
	} else if strings.ContainsAny(err.Error(), "\r\n") || strings.Contains(err.Error(), "Trace ID") {
		t.Errorf("%q is not one short line", err)
	}
}

func TestARefusedRefreshIsALoginFailureWithItsCure(t *testing.T) {
	for _, c := range []struct{ scope, code, description, cure string }{
		{"mail", "invalid_grant", "", `run "umpire login"`},
		{google, "invalid_grant", "Expired or revoked.", `"Publish app"`},
		{google, "deleted_client", "", "Check client_id"},
		{google, "admin_policy_enforced", "", "trust the application"},
		{microsoft, "invalid_grant", "AADSTS700082: Expired.\r\nTrace ID: 1", `run "umpire login"`},
		{microsoft, "invalid_grant", "AADSTS65001: No consent.", `"Grant admin consent"`},
		{microsoft, "invalid_request", "AADSTS50194: Not multi-tenant.", `replace "common"`},
		{microsoft, "invalid_request", "AADSTS9002346: Personal accounts only.", `"consumers"`},
		{microsoft, "invalid_client", "AADSTS7000218: A secret is needed.", "Mobile and desktop"},
		{microsoft, "interaction_required", "AADSTS50076: A second factor is needed.", `run "umpire login"`},
	} {
		p := oauthtest.Start(t, oauthtest.Ways{})
		k := p.Keeper(t, c.scope)
		clubtest.Must(t, oauthtest.LogIn(t, k))
		p.Change(oauthtest.Ways{Status: http.StatusBadRequest, Error: c.code, Description: c.description})
		_, err := k.Token(t.Context())
		expectTrouble(t, err, c.cure)
		expectTrouble(t, oauthtest.LogIn(t, k), `run "umpire login"`)
	}
}

func TestAProviderThatIsDownIsNoLoginFailure(t *testing.T) {
	p := oauthtest.Start(t, oauthtest.Ways{})
	k := p.Keeper(t, microsoft)
	clubtest.Must(t, oauthtest.LogIn(t, k))
	for status, code := range map[int]string{500: "internal_failure", 429: "rate_limit_exceeded", 400: "temporarily_unavailable", 403: ""} {
		p.Change(oauthtest.Ways{Status: status, Error: code})
		if _, err := k.Token(t.Context()); err == nil || errors.Is(err, mailer.ErrLogin) {
			t.Errorf("%d %s: got %v, want a failure that may pass", status, code, err)
		}
	}
	p.Change(oauthtest.Ways{})
	clubtest.Must(t, k.Prove(t.Context()))
}

func TestAFileWithNoUsableTokenIsALoginFailure(t *testing.T) {
	k := oauthtest.Start(t, oauthtest.Ways{}).Keeper(t)
	expectTrouble(t, k.Prove(t.Context()), `run "umpire login"`)
	for _, text := range []string{"torn", `{"access_token": "old", "expiry": "2020-01-01T00:00:00Z"}`} {
		clubtest.Must(t, os.WriteFile(k.File, []byte(text), 0o600))
		_, err := k.Token(t.Context())
		expectTrouble(t, err, `run "umpire login"`)
	}
	k.File = t.TempDir()
	expectTrouble(t, k.Prove(t.Context()), "Give the file to the user")
}

func TestASevenDayTokenWorksAndIsNamedAsTrouble(t *testing.T) {
	p := oauthtest.Start(t, oauthtest.Ways{Testing: true})
	k := p.Keeper(t, google)
	lastDays := time.Now().AddDate(0, 0, 6)
	for _, err := range []error{oauthtest.LogIn(t, k), k.Prove(t.Context()), k.Tend(t.Context(), lastDays)} {
		if expectTrouble(t, err, `"Publish app"`); !errors.Is(err, oauth.ErrShortLived) {
			t.Errorf("got %v, want a short life", err)
		}
	}
	clubtest.Must(t, k.Tend(t.Context(), time.Now()))
	if token, err := k.Token(t.Context()); !p.Accepts(token) {
		t.Errorf("got %q and %v, want a live token", token, err)
	}

	p.Change(oauthtest.Ways{})
	clubtest.Must(t, oauthtest.LogIn(t, k))
	clubtest.Must(t, k.Tend(t.Context(), lastDays))
}

func TestOnlyMicrosoftIsNotForcedToAskForConsent(t *testing.T) {
	for scope, want := range map[string]string{google: "consent", "mail": "consent", microsoft: "select_account"} {
		k := oauthtest.Start(t, oauthtest.Ways{AdminConsents: scope == microsoft}).Keeper(t, scope)
		clubtest.Must(t, k.Login(t.Context(), oauth.Terminal{Open: func(address string) {
			asked, err := url.Parse(address)
			if err != nil || asked.Query().Get("prompt") != want || asked.Query().Get("login_hint") != k.User {
				t.Errorf("%s: want the prompt %q, for the judge, in %s", scope, want, address)
			}
			oauthtest.Browse(t, address)
		}}))
	}
}

func TestTheWrongTenantComesWithItsCure(t *testing.T) {
	k := oauthtest.Start(t, oauthtest.Ways{OneTenant: true}).Keeper(t, microsoft)
	expectTrouble(t, oauthtest.LogIn(t, k), `replace "common"`)

	// Microsoft may show the code on a page of its own.
	typed := make(chan string, 1)
	typed <- "AADSTS50194: The application is not multi-tenant."
	expectTrouble(t, k.Login(t.Context(), oauth.Terminal{Open: func(string) {}, Typed: typed}), `replace "common"`)
}

func TestTheLastPageCanBePastedFromAnotherMachine(t *testing.T) {
	k := oauthtest.Start(t, oauthtest.Ways{}).Keeper(t)
	typed, answers := make(chan string, 4), 0
	elsewhere := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	clubtest.Must(t, k.Login(t.Context(), oauth.Terminal{Typed: typed, Answer: func(string) { answers++ }, Open: func(address string) {
		response, err := elsewhere.Get(address)
		clubtest.Must(t, err)
		response.Body.Close()
		for _, line := range []string{address, "http://localhost/?code=stolen&state=wrong", "", " " + response.Header.Get("Location") + "#"} {
			typed <- line
		}
	}}))
	if err := k.Prove(t.Context()); err != nil || answers != 2 {
		t.Errorf("got %v, and %d answers to the 2 wrong lines", err, answers)
	}
}
