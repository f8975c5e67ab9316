package daemon_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/mailer"
	"umpire/store"
)

func TestAForgottenAddressLeavesNoTraceInTheFile(t *testing.T) {
	r := newRig(t, mailer.None)
	isInFile := func(address string) bool {
		file, err := os.ReadFile(filepath.Join(r.config.Data, store.FileName))
		clubtest.Must(t, err)
		return bytes.Contains(file, []byte(address))
	}
	r.start(one, two)
	for _, text := range []string{"forget me", "ok"} {
		r.once()
		r.one.Send(r.one.Next().Reply(text))
	}
	r.once()
	r.once()
	if isInFile(one) || !isInFile(two) {
		t.Errorf("the file holds the forgotten address: %v; the other: %v", isInFile(one), isInFile(two))
	}
}
