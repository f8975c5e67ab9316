package intake_test

import (
	"bytes"
	"encoding/base64"
	"flag"
	"fmt"
	"html"
	"mime/quotedprintable"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"
	"pgregory.net/rapid"

	"umpire/internal/cli/desk"
	"umpire/mailer"
	"umpire/orders"
)

// A fixed seed makes every run alike. -rapid.seed=0 explores.
func init() { flag.Set("rapid.seed", "1") }

var someOrders = rapid.SliceOfN(rapid.SampledFrom([]string{
	"command 3", "move Foy to D7 face north", "attack E6 with Foy cards 4 elite", "Old Guard -> K7", "defend all auto keep 5", "preview",
	"attack 0613 with 77Tank 82Tank 71Tank support 334Arty 405Arty air engineers pursue to 0815", "reserve 7th toward 0610",
}), 1, 6)

func TestRequotingAndReencodingChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		typed, old := strings.Join(someOrders.Draw(t, "typed"), "\n")+"\n", strings.Join(someOrders.Draw(t, "old"), "\n")+"\n"
		want := orders.Read(typed).Set.Commands()
		for range rapid.IntRange(1, 3).Draw(t, "depth") {
			old = "Umpire wrote:\n> " + strings.ReplaceAll(strings.TrimSuffix(old, "\n"), "\n", "\n> ") + "\n"
		}
		kind, body := "text/plain", rapid.SampledFrom([]string{
			typed + "\n" + old, old + "\n" + typed, old + typed + old, rewrap(typed, 76) + "\n" + old,
			typed + "\n-----Original Message-----\nFrom: Umpire\nSent: Tuesday\n\n| pass\n" + old,
		}).Draw(t, "layout")
		if rapid.Bool().Draw(t, "html") {
			kind, body = "text/html", strings.ReplaceAll(html.EscapeString(body), "\n", "<br>\n")
		}
		charset := rapid.SampledFrom([]string{"utf-8", "windows-1252", "iso-2022-jp", "shift_jis", "utf-16le", "gbk"}).Draw(t, "charset")
		encoding, _ := htmlindex.Get(charset)
		data, err := encoding.NewEncoder().Bytes([]byte(strings.ReplaceAll(body, "\n", rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "line end"))))
		if err != nil {
			t.Fatal(err)
		}
		transfer, wire := "base64", []byte(base64.StdEncoding.EncodeToString(data))
		if rapid.Bool().Draw(t, "quoted-printable") {
			var out bytes.Buffer
			w := quotedprintable.NewWriter(&out)
			w.Binary = true
			w.Write(data)
			w.Close()
			transfer, wire = "quoted-printable", out.Bytes()
		}
		got := desk.Read(fmt.Appendf(nil, "From: one@players.example\nContent-Type: %s; charset=%s\nContent-Transfer-Encoding: %s\n\n%s", kind, charset, transfer, wire))
		if got.Failed() || !slices.Equal(got.Commands, want) {
			t.Fatalf("got %+v, want %q, from:\n%s", got, want, body)
		}
	})
}

func FuzzMail(f *testing.F) {
	files, _ := filepath.Glob("testdata/*.eml")
	for _, file := range files {
		raw, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		m, report := mailer.Parse(raw), desk.Read(raw)
		if strings.ContainsAny(string(m.From)+string(m.ID), "\r\n<>") {
			t.Errorf("%q or %q could break a header of the answer", m.From, m.ID)
		}
		if m.Author != mailer.Person && len(report.Commands) > 0 {
			t.Errorf("a robot gave the commands %q", report.Commands)
		}
	})
}

// Each mail is a quarter of the limit on text, and then all of it.
func BenchmarkLargeMails(b *testing.B) {
	for _, c := range []struct{ name, kind, piece string }{
		{"talk", "text/plain", "some talk of no weight\n"}, {"one-line", "text/plain", "word "}, {"semicolons", "text/plain", "x;"},
		{"quotes", "text/plain", "> move Foy to D7\n"}, {"signature", "text/plain", "-- \nname\n"}, {"html", "text/html", "<div><b>talk</b></div>"},
	} {
		for _, size := range []int{mailer.MaxTextBytes / 4, mailer.MaxTextBytes} {
			raw := mail(c.kind, strings.Repeat(c.piece, size/len(c.piece)))
			b.Run(fmt.Sprintf("%s/%dKB", c.name, size>>10), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					desk.Read(raw)
				}
			})
		}
	}
}
