package local

import (
	"testing"
	"time"
)

// SetPatience is for a test that is not parallel.
func SetPatience(t *testing.T, d time.Duration) {
	usual := patience
	patience = d
	t.Cleanup(func() { patience = usual })
}
