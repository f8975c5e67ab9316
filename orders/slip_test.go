package orders

import (
	"slices"
	"testing"
)

func TestASlipIsCountedInLetters(t *testing.T) {
	for typed, want := range map[string][]string{"ねこ": nil, "猫": nil, "側靣": {"側面"}, "モーメンタン": {"モーメンタム"}} {
		if got := AllNearest(typed, []string{"側面", "森", "モーメンタム"}); !slices.Equal(got, want) {
			t.Errorf("%s is taken for %v, want %v", typed, got, want)
		}
	}
}
