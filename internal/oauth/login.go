package oauth

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/oauth2"
)

// Login gets the first token. It gives show an address to open in a browser,
// which comes back to a port on loopback. On a server with no browser that last
// page fails to load, and its address can be typed in instead.
func (k *Keeper) Login(ctx context.Context, show func(address string), typed io.Reader) error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	config, state, verifier := k.Config, rand.Text(), oauth2.GenerateVerifier()
	config.RedirectURL = fmt.Sprintf("http://localhost:%d/", listener.Addr().(*net.TCPAddr).Port)
	answers := make(chan url.Values, 1)
	accept := func(answer url.Values) bool {
		if answer.Get("state") != state {
			return false
		}
		select {
		case answers <- answer:
		default:
		}
		return true
	}
	server := &http.Server{ReadHeaderTimeout: patience, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if accept(r.URL.Query()) {
			fmt.Fprintln(w, "You can close this page, and go back to umpire.")
		} else {
			http.NotFound(w, r)
		}
	})}
	go server.Serve(listener)
	defer server.Shutdown(ctx)
	go func() {
		for lines := bufio.NewScanner(typed); lines.Scan(); {
			if address, err := url.Parse(strings.TrimSpace(lines.Text())); err == nil && accept(address.Query()) {
				return
			}
		}
	}()

	// Google gives a refresh token only when it has asked for consent.
	show(config.AuthCodeURL(state, oauth2.AccessTypeOffline, oauth2.ApprovalForce, oauth2.S256ChallengeOption(verifier)))
	select {
	case <-ctx.Done():
		return errors.New("the login was given up")
	case answer := <-answers:
		return k.redeem(ctx, config, answer, verifier)
	}
}

func (k *Keeper) redeem(ctx context.Context, config oauth2.Config, answer url.Values, verifier string) error {
	if refusal := answer.Get("error"); refusal != "" {
		return fmt.Errorf("the provider refused the login: %s %s", refusal, answer.Get("error_description"))
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	token, err := config.Exchange(ctx, answer.Get("code"), oauth2.VerifierOption(verifier))
	if err != nil {
		return fmt.Errorf("getting the token: %w", err)
	}
	if token.RefreshToken == "" {
		return errors.New("the provider gave no refresh token, so the login would soon run out. Check that the scopes ask for offline access")
	}
	return k.save(token)
}
