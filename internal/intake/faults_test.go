package intake_test

import (
	"strings"
	"testing"

	"umpire/internal/desk"
	"umpire/mailer"
)

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	const mixed = `multipart/mixed; boundary="b"`
	withFile := func(headers, content string) []byte {
		return mail(mixed, "--b\n\npass\n--b\n"+headers+"\n\n"+content+"\n--b--\n")
	}
	for want, raw := range map[string][]byte{
		"cut off":           mail(mixed, "--b\n\nmove Foy to D7\nmove Quiot to C"),
		"damaged":           withFile("Content-Transfer-Encoding: base64", "cGFzc"),
		"encrypted":         mail(`multipart/encrypted; boundary="b"`, "--b\n\nVersion: 1\n--b--\n"),
		"winmail.dat":       withFile("Content-Type: application/ms-tnef", "x"),
		"word processor":    withFile(`Content-Disposition: attachment; filename="orders.txt"`, `{\rtf1 move Foy to D7}`),
		"attached to":       withFile("Content-Type: message/rfc822", "Subject: x\n\npass"),
		"200 parts":         mail(mixed, strings.Repeat("--b\n\nx\n", mailer.MaxParts+1)+"--b--\n"),
		"1 MB of text":      mail("text/plain", strings.Repeat("talk\n", mailer.MaxTextBytes/4)),
		"starts a signatur": mail("text/plain", "move Foy to D7\n--\nattack E6 with Foy\n"),
		"headers":           []byte("move Foy to D7\nattack E6 with Foy\n"),
	} {
		expectation{Kind: desk.HasOrders, Refused: want}.check(t, want, raw)
	}
}
