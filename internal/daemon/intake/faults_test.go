package intake_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/internal/cli/desk"
	"umpire/mailer"
	"umpire/orders"
)

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	const mixed = `multipart/mixed; boundary="b"`
	withFile := func(headers, content string) []byte {
		return mail(mixed, "--b\n\npass\n--b\n"+headers+"\n\n"+content+"\n--b--\n")
	}
	for want, raw := range map[string][]byte{
		"cut off":            mail(mixed, "--b\n\nmove Foy to D7\nmove Quiot to C"),
		"damaged":            withFile("Content-Transfer-Encoding: base64", "cGFzc"),
		"encrypted":          mail(`multipart/encrypted; boundary="b"`, "--b\n\nVersion: 1\n--b--\n"),
		"winmail.dat":        withFile("Content-Type: application/ms-tnef", "x"),
		"word processor":     withFile(`Content-Disposition: attachment; filename="orders.txt"`, `{\rtf1 move Foy to D7}`),
		"attached to":        withFile("Content-Type: message/rfc822", "Subject: x\n\npass"),
		"200 parts":          mail(mixed, strings.Repeat("--b\n\nx\n", mailer.MaxParts+1)+"--b--\n"),
		"20 levels":          nested(mailer.MaxDepth + 1),
		"nested too deeply":  mail("text/html", strings.Repeat("<div>", 2000)+"pass"),
		"1 MB of text":       mail("text/plain", strings.Repeat("talk\n", mailer.MaxTextBytes/4)),
		"50000 lines":        mail("text/plain", "pass\n"+strings.Repeat("a;", orders.MaxLines)),
		"lines here":         withFile(`Content-Disposition: attachment; filename="orders.txt"`, strings.Repeat("a\n", orders.MaxLines)),
		"starts a signature": mail("text/plain", "move Foy to D7\n--\nattack E6 with Foy\n"),
		"headers":            []byte("move Foy to D7\nattack E6 with Foy\n"),
	} {
		expectation{Kind: desk.HasOrders, Refused: want}.check(t, want, raw)
	}
}

func nested(depth int) []byte {
	part := "\npass"
	for n := range depth {
		part = fmt.Sprintf("Content-Type: multipart/mixed; boundary=b%dx\n\n--b%[1]dx\n%s\n--b%[1]dx--\n", n, part)
	}
	return []byte("From: one@players.example\n" + part)
}

func TestAMailAtTheLimitsIsRead(t *testing.T) {
	expectation{Kind: desk.HasOrders, Commands: []string{"pass"}}.check(t, "deep", nested(mailer.MaxDepth))
	if got := desk.Read(mail("text/plain", strings.Repeat("defend all none\n", orders.MaxOrders))); got.Failed() || len(got.Commands) != orders.MaxOrders {
		t.Errorf("got %d commands and %v", len(got.Commands), got.Problems)
	}
}

func TestAMailSavedWithAnyLineEndsIsRead(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		got := desk.Read([]byte(strings.Join([]string{"From: one@players.example", "", "command 3", "pause", ""}, end)))
		if want := []string{"command 3", "pause"}; !slices.Equal(got.Commands, want) {
			t.Errorf("with %q, got %+v, want %q", end, got, want)
		}
	}
}
