// Package oauth gets, keeps and refreshes the token with which the judge logs in
// to a provider that takes no password.
package oauth

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"golang.org/x/oauth2"
)

// A Keeper holds a token in a file. It reads the file at each use, so that a
// running judge takes up a new login. It is safe for concurrent use.
type Keeper struct {
	Config oauth2.Config
	File   string
	// User is the mailbox that the token must be for.
	User string
	// Command is what the operator runs for a new token.
	Command string
	mu      sync.Mutex
}

const patience = time.Minute

// Token returns a live access token.
func (k *Keeper) Token(ctx context.Context) (string, error) {
	live, err := k.refreshIf(ctx, func(g grant) bool { return !g.Valid() })
	return live.AccessToken, err
}

// Tend refreshes the access token once half of its life is gone, and fails two
// days before a login that has an end. So trouble shows while the judge can
// still send mail, which is its only way to tell the operator.
func (k *Keeper) Tend(ctx context.Context, now time.Time) error {
	live, err := k.refreshIf(ctx, func(g grant) bool { return g.isHalfSpent(now) })
	if err != nil {
		return err
	}
	return k.lastsUntil(live, now.Add(48*time.Hour))
}

// Prove refreshes the token however new it is, as a live access token hides a
// dead refresh token. A login that ends within a week fails with ErrShortLived.
func (k *Keeper) Prove(ctx context.Context) error {
	live, err := k.refreshIf(ctx, func(grant) bool { return true })
	if err != nil {
		return err
	}
	return k.lastsUntil(live, time.Now().Add(shortLife))
}

// shortLife is a little over the seven days that Google gives an application in Testing.
const shortLife = 8 * 24 * time.Hour

func (k *Keeper) lastsUntil(g grant, needed time.Time) error {
	if g.Ends.IsZero() || g.Ends.After(needed) {
		return nil
	}
	return k.shortLived(g.Ends)
}

func (k *Keeper) refreshIf(ctx context.Context, isDue func(grant) bool) (grant, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	kept, err := k.load()
	if err != nil || !isDue(kept) {
		return kept, err
	}
	if kept.RefreshToken == "" {
		return grant{}, k.noToken()
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	token, err := k.config().TokenSource(ctx, &oauth2.Token{RefreshToken: kept.RefreshToken}).Token()
	if answer, refused := refusalIn(err); refused {
		return grant{}, k.refusedRefresh(answer)
	} else if err != nil {
		return grant{}, fmt.Errorf("refreshing the token: %w", err)
	}
	live := grantOf(token)
	if live.Ends.IsZero() && live.RefreshToken == kept.RefreshToken {
		live.Ends = kept.Ends
	}
	return live, k.save(live)
}

// refusalIn tells a provider's no from its being busy or down, which passes by itself.
func refusalIn(err error) (a answer, refused bool) {
	var failed *oauth2.RetrieveError
	if !errors.As(err, &failed) || failed.Response.StatusCode >= http.StatusTooManyRequests {
		return a, false
	}
	switch failed.ErrorCode {
	case "", "temporarily_unavailable", "server_error":
		return a, false
	}
	return answer{failed.ErrorCode, failed.ErrorDescription}, true
}
