package mailer

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"umpire/templates/catalog"
)

func TestTextIsDecodedAsItIsLabelled(t *testing.T) {
	for _, c := range []struct{ label, data, want string }{
		{"utf-8", "Piré\r\nIt\x92s\r\nZüge", "Piré\nIt\ufffds\nZüge"},
		{"", "Piré\nPir\xe9\nPiré", "Piré\nPir\ufffd\nPiré"},
		{"", "\ufeffPiré\nPir\xe9\nPiré", "Piré\nPir\ufffd\nPiré"},
		{"x-unknown", "Piré\nPir\xe9", "Piré\nPir\ufffd"},
		{"ISO-8859-1", "Pir\xe9\x92s", "Piré’s"},
		{"us-ascii", "Pir\xe9", "Piré"},
		{"windows-1252", "Piré", "PirÃ©"},
		{"windows-1252", "\ufeffPiré", "Piré"},
		{"", "\xff\xfeP\x00\xe9\x00\r\x00", "Pé\n"},
		{"us-ascii", "\xfe\xff\x00P\x00\xe9", "Pé"},
		{"utf-16be", "\x00P\x00\xe9", "Pé"},
		{"", "\x00P\x00i", "\x00P\x00i"},
		{"CP932", "\x83\x54\x83\x68\x83\x45", "サドウ"},
		{"shift_jis", "\x83\x54\x83\n\x83\x45", "サ\ufffd\nウ"},
		{"cp50221", "\x1b$B%5%I%&\x1b(B", "サドウ"},
		{"", "\x1b$B%5\x1b(B", "\x1b$B%5\x1b(B"},
	} {
		if got := DecodeText([]byte(c.data), c.label); got != c.want {
			t.Errorf("%+q under %q is %q, want %q", c.data, c.label, got, c.want)
		}
	}
}

func TestAPartThatCannotBeReadAsTextIsNotPassedOver(t *testing.T) {
	const unmarked = "p\x00a\x00s\x00s\x00\n\x00"
	for _, c := range []struct{ kind, data, want string }{
		{"application/octet-stream; name=orders.TXT", unmarked, `file "orders.TXT", as it is not UTF-8 text. Save it as UTF-8`},
		{"application/octet-stream; name=mine.toml", unmarked, `file "mine.toml", as it is not UTF-8 text`},
		{"text/plain; name=orders", unmarked, `file "orders", as it is not UTF-8 text`},
		{"text/plain; name=orders", strings.Repeat("# talk\n", 1000) + unmarked, `file "orders", as it is not UTF-8 text`},
		{"text/plain; name=orders", "\x1b$B%5%I%&\x1b(B", `file "orders", as it is not UTF-8 text`},
		{"text/plain; charset=ISO-2022-KR", "pass", "in the encoding iso-2022-kr, which I can't read. Set your mail program to send Unicode"},
		{"text/plain; charset=hz-gb-2312; name=orders.txt", "pass", "in the encoding hz-gb-2312"},
		{"text/plain; charset=utf-16le; name=orders.txt", unmarked, ""},
		{"application/zip; name=photos.zip", "PK\x03\x04", ""},
	} {
		m := Parse(fmt.Appendf(nil, "From: one@players.example\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nHello\n--b\n"+
			"Content-Type: %s\nContent-Transfer-Encoding: base64\n\n%s\n--b--\n", c.kind, base64.StdEncoding.EncodeToString([]byte(c.data))))
		got := ""
		for _, fault := range m.Faults {
			got += catalog.English().Say(fault)
		}
		if !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s gives the faults %q, want %q", c.kind, got, c.want)
		}
	}
}

// The identities are those that a release with database format 2 gave.
func TestAMailKeepsItsIdentityHoweverItsSubjectIsRead(t *testing.T) {
	for _, c := range []struct{ field, subject, identity string }{
		{"Re: [umpire g1 #2 abc]", "Re: [umpire g1 #2 abc]", "8bee1a66c322577b"},
		{"Piré", "Piré", "db42cdbe7897a14c"},
		{"Pir\xe9", "Pir\ufffd", "db42cdbe7897a14c"},
		{"=?utf-8?q?Pir=E9?=", "Pir\ufffd", "66c42dcf883d1118"},
		{"=?iso-8859-1?q?Pir=E9=80?=", "Piré\u0080", "223f2b98b3aed17e"},
		{"=?windows-1252?q?Pir=C3=A9?=", "PirÃ©", "db42cdbe7897a14c"},
		{"=?windows-1252?q?Pir=E9?=", "Piré", "db42cdbe7897a14c"},
		{"=?x-unknown?q?Pir=E9?=", "Pir\ufffd", "db42cdbe7897a14c"},
		{"\x1b$B%5%I%&\x1b(B", "\x1b$B%5%I%&\x1b(B", "67a69f7dac236666"},
		{"=?iso-2022-jp?b?GyRCJTUlSSUmGyhC?=", "サドウ", "67a69f7dac236666"},
		{"=?cp932?b?g1SDaINF?=", "サドウ", "67a69f7dac236666"},
		{"=?iso-2022-kr?q?orders?=", "\ufffd", "2c03ca4f09818c7b"},
		{"=?utf-16le?b?aABpAA==?=", "hi", "8966c32e98c11b59"},
	} {
		m := Parse([]byte("From: one@players.example\nMessage-ID: <1@players.example>\nSubject: " + c.field + "\n\npass\n"))
		if got := fmt.Sprintf("%x", m.Identity[:8]); got != c.identity || m.Subject != c.subject {
			t.Errorf("%+q is read as %q with the identity %s, want %q and %s", c.field, m.Subject, got, c.subject, c.identity)
		}
	}
}
