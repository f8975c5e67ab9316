package reply

import (
	"strings"
	"testing"
)

func TestOnlyAShortSubjectIsRead(t *testing.T) {
	for blanks, want := range map[int]int{1: 1, LongestSubject: 0} {
		if got := Skim(Mail{Subject: "Hilfe" + strings.Repeat(" ", blanks)}).Set; len(got) != want {
			t.Errorf("with %d blanks it gives %v", blanks, got.Commands())
		}
	}
}
