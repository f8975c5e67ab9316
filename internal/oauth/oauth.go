// Package oauth gets, keeps and refreshes the token with which the judge logs in
// to a provider that takes no password.
package oauth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/oauth2"
)

// A Keeper holds a token in a file. It is safe for concurrent use.
type Keeper struct {
	Config oauth2.Config
	File   string
	mu     sync.Mutex
}

const patience = time.Minute

// Token returns a live access token. It reads the file each time, so that a
// running judge takes up a new login.
func (k *Keeper) Token(ctx context.Context) (string, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	var kept oauth2.Token
	data, err := os.ReadFile(k.File)
	if err == nil {
		err = json.Unmarshal(data, &kept)
	}
	if err != nil {
		return "", fmt.Errorf(`there is no token; run "umpire login": %w`, err)
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	live, err := k.Config.TokenSource(ctx, &kept).Token()
	if refused := new(oauth2.RetrieveError); errors.As(err, &refused) && refused.ErrorCode == "invalid_grant" {
		return "", errors.New(`the provider no longer accepts the judge's token; run "umpire login"`)
	} else if err != nil {
		return "", fmt.Errorf("refreshing the token: %w", err)
	}
	if live.AccessToken != kept.AccessToken {
		err = k.save(live) // The provider may have replaced the refresh token too.
	}
	return live.AccessToken, err
}

// save replaces the file whole, so that a crash leaves the old token or the new.
func (k *Keeper) save(token *oauth2.Token) error {
	data, err := json.Marshal(token)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(k.File+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return fmt.Errorf("saving the token: %w", err)
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), k.File)
	}
	return err
}
