package daemon

import (
	"fmt"
	"testing"

	"umpire/internal/club/game"
	"umpire/store"
)

func TestACauseIsKeptInEnglish(t *testing.T) {
	if got, want := worded(fmt.Errorf("g1: %w", game.ErrOver)).Error(), "g1: the game is over"; got != want {
		t.Errorf("the cause is %q, want %q", got, want)
	}
	if err := worded(store.ErrNotWritten); err != store.ErrNotWritten {
		t.Errorf("a failure to write became %v", err)
	}
}
