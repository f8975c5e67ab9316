package script

import "testing"

func TestLinesAreJoinedWithNoBlankBesideJapanese(t *testing.T) {
	if got, want := Unwrap("one\r\n  two\n命令を\n送って。\nFoy"), "one two命令を送って。Foy"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
