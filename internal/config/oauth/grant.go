package oauth

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/oauth2"
)

// A grant is what the token file holds.
type grant struct {
	oauth2.Token
	// Ends is when the refresh token dies, if the provider has said.
	Ends time.Time `json:"refresh_expiry,omitzero"`
}

func grantOf(token *oauth2.Token) grant {
	g := grant{Token: *token}
	if seconds, _ := token.Extra("refresh_token_expires_in").(float64); seconds > 0 {
		g.Ends = time.Now().Add(time.Duration(seconds) * time.Second)
	}
	return g
}

func (g grant) isHalfSpent(now time.Time) bool {
	return !g.Expiry.IsZero() && g.Expiry.Sub(now) < time.Duration(g.ExpiresIn)*time.Second/2
}

func (k *Keeper) load() (g grant, err error) {
	data, err := os.ReadFile(k.File)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return g, k.unreadable(err)
	}
	if err != nil || json.Unmarshal(data, &g) != nil {
		return grant{}, k.noToken()
	}
	return g, nil
}

// save replaces the file whole, so that a crash leaves the old token or the new.
func (k *Keeper) save(g grant) error {
	data, err := json.Marshal(g)
	if err != nil {
		return err
	}
	// The name is new each time, as the doctor may be saving one beside the judge.
	file, err := os.CreateTemp(filepath.Dir(k.File), filepath.Base(k.File)+".new")
	if err != nil {
		return fmt.Errorf("saving the token: %w", err)
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err = errors.Join(err, keepOwner(file, k.File), file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), k.File)
	}
	return err
}
