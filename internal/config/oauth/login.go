package oauth

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"golang.org/x/oauth2"
)

// A Terminal is how Login talks with the operator.
type Terminal struct {
	// Open is given the address to open in a browser.
	Open func(address string)
	// Typed brings the lines that they type or paste. It may be nil.
	Typed <-chan string
	// Answer is given what to say to a line that does not end the login.
	Answer func(text string)
}

// Login gets the first token. The browser comes back to a port on loopback. On a
// server with no browser that last page fails to load, and its address can be
// typed in instead. A token that fails with ErrShortLived has been saved.
func (k *Keeper) Login(ctx context.Context, terminal Terminal) error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	config, state, verifier := k.config(), rand.Text(), oauth2.GenerateVerifier()
	config.RedirectURL = fmt.Sprintf("http://localhost:%d/", listener.Addr().(*net.TCPAddr).Port)
	returned := make(chan url.Values, 1)
	server := &http.Server{ReadHeaderTimeout: patience, Handler: lastPage(state, returned)}
	go server.Serve(listener)
	defer server.Shutdown(ctx)

	terminal.Open(config.AuthCodeURL(state, append(k.prompts(), oauth2.S256ChallengeOption(verifier))...))
	query, err := k.await(ctx, terminal, state, returned)
	if err != nil {
		return err
	}
	return k.redeem(ctx, config, query, verifier)
}

func lastPage(state string, returned chan<- url.Values) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("state") != state {
			http.NotFound(w, r)
			return
		}
		select {
		case returned <- r.URL.Query():
		default:
		}
		fmt.Fprintln(w, "You can close this page, and go back to umpire.")
	}
}

var microsoftCode = regexp.MustCompile(`AADSTS\d+`)

// await returns the query of the last page's address, from the browser or the keyboard.
func (k *Keeper) await(ctx context.Context, terminal Terminal, state string, returned <-chan url.Values) (url.Values, error) {
	for {
		select {
		case <-ctx.Done():
			return nil, errors.New("the login was given up")
		case query := <-returned:
			return query, nil
		case line := <-terminal.Typed:
			line = strings.TrimSpace(line)
			_, rawQuery, _ := strings.Cut(line, "?")
			rawQuery, _, _ = strings.Cut(rawQuery, "#")
			query, _ := url.ParseQuery(rawQuery) // What does not parse has no state.
			switch code := microsoftCode.FindString(line); {
			case query.Get("state") == state && (query.Has("code") || query.Has("error")):
				return query, nil
			case code != "":
				return nil, k.refusedLogin(answer{code: code})
			case line != "":
				terminal.Answer(`That is not the last page of this login. Paste all that is in the address bar once it starts with "http://localhost".`)
			}
		}
	}
}

func (k *Keeper) redeem(ctx context.Context, config *oauth2.Config, query url.Values, verifier string) error {
	if code := query.Get("error"); code != "" {
		return k.refusedLogin(answer{code, query.Get("error_description")})
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	token, err := config.Exchange(ctx, query.Get("code"), oauth2.VerifierOption(verifier))
	if answer, refused := refusalIn(err); refused {
		return k.refusedLogin(answer)
	} else if err != nil {
		return fmt.Errorf("getting the token: %w", err)
	}
	if token.RefreshToken == "" {
		return k.trouble("the provider gave no refresh token, so the login would soon run out", "Check that the scopes ask for offline access.")
	}
	granted := grantOf(token)
	if err := k.save(granted); err != nil {
		return err
	}
	return k.lastsUntil(granted, time.Now().Add(shortLife))
}
