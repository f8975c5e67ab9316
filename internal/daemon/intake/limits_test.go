package intake_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"umpire/internal/cli/desk"
	"umpire/mailer"
	"umpire/orders"
)

// underAnOrder is a mail with an order in its first part, and then these.
func underAnOrder(parts ...string) []byte {
	return mail("multipart/mixed; boundary=b", "--b\n\npass\n--b\n"+strings.Join(parts, "\n--b\n")+"\n--b--\n")
}

func TestNothingIsReadOfAMailPastALimit(t *testing.T) {
	const html, file = "Content-Type: text/html\n\n", "Content-Type: text/plain; name=a.txt\n\n"
	var attributes, chat strings.Builder
	for n := range mailer.MaxHTMLAttributes + 1 {
		fmt.Fprintf(&attributes, " a%d", n)
	}
	for n := range orders.MaxOrders / 2 {
		fmt.Fprintf(&chat, "say %d\n", n)
	}
	halfTheTags, halfTheText := html+strings.Repeat("<hr>", mailer.MaxLayoutTags/2+1), "\n>"+strings.Repeat("x", mailer.MaxTextBytes/2)
	twoForms := "Content-Type: multipart/alternative; boundary=a\n\n--a\n\none\n--a\n\ntwo\n--a--"
	for name, c := range map[string]struct {
		raw  []byte
		want string
	}{
		"long header":         {[]byte("From: one@players.example\nCc: " + strings.Repeat("a", mailer.MaxHeaderBytes) + "\n\npass"), "headers of this mail are over"},
		"headers of a part":   {underAnOrder(strings.Repeat("A: b\n", mailer.MaxHeaderLines)), "headers of this mail are over"},
		"false boundaries":    {underAnOrder("Content-Type: image/png\n\n" + strings.Repeat("--bx\n", mailer.MaxTextLines)), "50000 lines"},
		"padding":             {underAnOrder("Content-Transfer-Encoding: base64\n\n" + strings.Repeat(" ", mailer.MaxEncodedBytes)), "MB of text"},
		"long HTML":           {underAnOrder(html + strings.Repeat(" ", mailer.MaxHTMLBytes+1)), "4 MB"},
		"tags":                {underAnOrder(html + strings.Repeat("<a b>", mailer.MaxHTMLTags/2+1)), "too many tags"},
		"tags in two parts":   {underAnOrder(halfTheTags, halfTheTags), "too many tags"},
		"attributes":          {underAnOrder(html + "<a" + attributes.String() + ">"), "too many tags"},
		"text in both forms":  {underAnOrder(twoForms, halfTheText), "MB of text"},
		"empty lines":         {underAnOrder(strings.Repeat("\n", mailer.MaxTextLines+2) + "x"), "50000 lines"},
		"typed lines":         {underAnOrder("\n" + strings.Repeat("x;", orders.MaxTypedLines)), "not quoted"},
		"typed in a file":     {underAnOrder(file + strings.Repeat("x", orders.MaxTypedBytes)), "not quoted"},
		"ligatures":           {underAnOrder("\n> " + strings.Repeat("\ufdfa", orders.MaxBytes/30)), "MB of text"},
		"orders in two files": {underAnOrder(file+chat.String(), file+strings.ReplaceAll(chat.String(), "say", "say no")), "1000 orders"},
	} {
		got := desk.Read(c.raw)
		if got.From == "" || len(got.Commands) > 0 || len(got.Problems) != 1 || !strings.Contains(got.Problems[0].Message, c.want) {
			t.Errorf("%s: %q sent %d commands, with the problems %.200v", name, got.From, len(got.Commands), fmt.Sprint(got.Problems))
		}
	}
}

func TestNestingDoesNotCopyALargeMail(t *testing.T) {
	before, after := "", ""
	for level := range mailer.MaxDepth - 1 {
		before += fmt.Sprintf("Content-Type: multipart/mixed; boundary=n%d\n\n--n%[1]d\n", level)
		after = fmt.Sprintf("\n--n%d--", level) + after
	}
	raw := underAnOrder(before + "Content-Type: image/png\n\n" + strings.Repeat("A", 24<<20) + after)
	var start, end runtime.MemStats
	runtime.ReadMemStats(&start)
	expectation{Kind: desk.HasOrders, Commands: []string{"pass"}}.check(t, "nested", raw)
	runtime.ReadMemStats(&end)
	if used := end.TotalAlloc - start.TotalAlloc; used > 3*uint64(len(raw)) {
		t.Errorf("reading %d bytes allocated %d", len(raw), used)
	}
}

func TestALargeFileThatIsNotTextIsPassedOver(t *testing.T) {
	file := "Content-Type: application/octet-stream\nContent-Transfer-Encoding: base64\n\n" + strings.Repeat("AQID", mailer.MaxEncodedBytes/3)
	expectation{Kind: desk.HasOrders, Commands: []string{"pass"}}.check(t, "large file", underAnOrder(file))
}

func TestAListOfFaultsStopsAtTwenty(t *testing.T) {
	faulty := strings.Repeat("move Foy\n", 100)
	for name, raw := range map[string][]byte{
		"typed":          mail("text/plain", faulty),
		"in a signature": mail("text/plain", "pass\n-- \n"+strings.Repeat("move Foy to E5\n", 100)),
		"and a bad part": underAnOrder("\n"+faulty, "Content-Type: application/ms-tnef\n\nx"),
	} {
		if got := desk.Read(raw).Problems; len(got) != 20 {
			t.Errorf("%s: %d problems are listed", name, len(got))
		}
	}
	if got := desk.Read(mail("text/plain", faulty)).Problems; len(got) != 20 || !strings.Contains(got[19].Message, "others after it") {
		t.Errorf("the problems are %v", got)
	}
}

func TestALongOutlookThreadIsRead(t *testing.T) {
	const heading = "From: Umpire\nSent: 03 March 2026 18:00\nSubject: Your turn\n\n"
	const line = `<p class="MsoNormal" style="margin:0cm;line-height:normal"><span lang="EN-GB" style="font-size:11.0pt;font-family:&quot;Aptos&quot;,sans-serif;color:#1F497D">%s<o:p></o:p></span></p>`
	text, html := "move Foy to E4\n", fmt.Sprintf(line, "move Foy to E4")
	old := "________________________________\n" + heading + strings.Repeat("| move Quiot to C9\nA fine turn, and here is mine.\n", 50)
	oldHTML := `<div><div style="border:none;border-top:solid #E1E1E1 1.0pt">`
	for words := range strings.Lines(old) {
		oldHTML += fmt.Sprintf(line, words)
	}
	const replies = 100
	body := "--b\n\n" + text + strings.Repeat(old, replies) + "--b\nContent-Type: text/html\n\n" + html + strings.Repeat(oldHTML+"</div>", replies) + "\n--b--\n"
	expectation{Kind: desk.HasOrders, Commands: []string{"move foy to e4"}}.check(t, "thread", mail("multipart/alternative; boundary=b", body))
}
