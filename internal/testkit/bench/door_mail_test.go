package bench

import (
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/unicode/norm"

	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/vet"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/daemon"
	"umpire/internal/daemon/intake"
	"umpire/mailer"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/templates"
	"umpire/templates/catalog"
)

// The room that a hostile mail has, a little under each limit.
const (
	mailRoom    = mailer.MaxMailBytes - 1<<19
	headerRoom  = mailer.MaxHeaderBytes - 1<<10
	encodedRoom = mailer.MaxEncodedBytes - 1<<10
	htmlRoom    = mailer.MaxHTMLBytes - 1<<15
	textRoom    = mailer.MaxTextBytes - 1<<10
	typedRoom   = orders.MaxTypedBytes - 1<<10
	signedRoom  = mailer.MaxSignedBytes - 1<<14
	tagRoom     = mailer.MaxLayoutTags - 1000
)

var mailDate = time.Date(2026, time.March, 3, 18, 0, 0, 0, time.UTC)

// measureMail takes a mail from its bytes to the refusals of its orders, with the
// collector set as in the daemon. It also reports how many there are.
func measureMail(b *testing.B, mail string) {
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1))
	daemon.TuneMemory()
	text, _ := scenario.BuiltIn("skirmish")
	rules, err := scenario.Load(text)
	clubtest.Must(b, err)
	state, _ := rules.Start(dice.Committed{})
	raw, view, faults := []byte(mail), rules.View(state, "french"), 0
	printed := reply.PrintOf("Your turn")
	key := "v=DKIM1; k=ed25519; p=" + base64.StdEncoding.EncodeToString(bytes.Repeat([]byte{1}, ed25519.PublicKeySize))
	measure(b, func() {
		m := mailer.Parse(raw)
		m.FailsDMARC("mx.club.example")
		m.Consent("judge@club.example", mailDate, func(string) ([]string, error) { return []string{key}, nil })
		// The judge reads a mail once to see whose it is, and again by that player's names.
		text := intake.Mail(m)
		reply.Skim(text)
		faults = len(vet.All(rules, view, reply.Read(text, reply.Known{Verbs: rules.Verbs(), Game: vet.Known(rules, view).Game, Letters: printed})))
	})
	b.ReportMetric(float64(faults), "faults")
}

func fill(piece string, room int) string { return strings.Repeat(piece, room/len(piece)) }

// fillNumbered is fill for a piece with a %d, which makes each differ.
func fillNumbered(format string, room int) string {
	var out strings.Builder
	for n := 0; out.Len() < room-2*len(format); n++ {
		fmt.Fprintf(&out, format, n)
	}
	return out.String()
}

func mailOf(part string) string {
	return "From: one@players.example\nTo: judge@club.example\nDate: " + mailDate.Format(time.RFC1123Z) + "\n" + part
}

func partOf(kind, body string) string { return "Content-Type: " + kind + "\n\n" + body }

func partsOf(kind, boundary string, parts ...string) string {
	delimiter := "\n--" + boundary
	return partOf("multipart/"+kind+"; boundary="+boundary, delimiter+"\n"+strings.Join(parts, delimiter+"\n")+delimiter+"--\n")
}

// nestedIn wraps a part in levels whose boundaries start alike.
func nestedIn(levels int, boundary, part string) string {
	for n := range levels {
		part = partsOf("mixed", fmt.Sprintf("%s%02d", boundary, n), part)
	}
	return part
}

// bothForms has the text read twice, as if it ended a mail with a plain and a formatted form.
func bothForms(text string) string {
	forms := partsOf("alternative", "a", "\nmove Foy to E5", partOf("text/html", "move Foy to E4"))
	return partsOf("mixed", "m", forms, "\n"+text)
}

func signatures(count int, tags string) string {
	return strings.Repeat("DKIM-Signature: v=1; a=ed25519-sha256; d=players.example; s=s; b=AAAA; "+tags+"\n", count)
}

// emptyBodyHash lets a signature get as far as its headers.
const emptyBodyHash = "bh=frcCV1k9oG9oKj3dpUqdJg1PxRT2RSN/XKdLCPjaYaY=; "

func hostileParts() map[string]func() string {
	html := func(body string) string { return partOf("text/html", body) }
	encoded := func(encoding, body string) string {
		return "Content-Transfer-Encoding: " + encoding + "\n" + partOf("application/octet-stream", body)
	}
	files := func(count int, kind, body string) string {
		return partsOf("mixed", "m", slices.Repeat([]string{partOf(kind+"; name=a.txt", body)}, count)...)
	}
	return map[string]func() string{
		"html-formatting": func() string {
			return html("<p>" + fillNumbered("<b a=%d>", 3500) + "</p>" + fill("<p>x</p>", 8*(tagRoom/2)))
		},
		"html-struck":          func() string { return html("<p>" + fillNumbered("<s a=%d>", 3500) + fill("<p>x", 4*tagRoom)) },
		"html-body-attributes": func() string { return html(fillNumbered("<body a%d>", 6*mailer.MaxHTMLTags)) },
		"html-one-tag":         func() string { return html("<a " + fillNumbered("a%d ", htmlRoom/2) + ">" + fill("<a b>", htmlRoom/2)) },
		"html-attributes": func() string {
			return html("<a " + fillNumbered("a%d ", 900) + ">" + strings.Repeat("<a b>", mailer.MaxHTMLTags/2-200))
		},
		"html-deep":       func() string { return html(strings.Repeat("<div>", 500) + strings.Repeat("x</p>", tagRoom)) },
		"html-deep-lists": func() string { return html(strings.Repeat("<del>", 500) + strings.Repeat("<li>x", tagRoom)) },
		"html-misnested": func() string {
			return html(strings.Repeat("<s>"+strings.Repeat("<div>x", 400)+strings.Repeat("</s>", 60)+strings.Repeat("</div>", 400), tagRoom/861))
		},
		"html-table-text":  func() string { return html("<table>" + strings.Repeat("xxxxxxxxx<tr>", tagRoom)) },
		"html-entities":    func() string { return html(fill("&notx", htmlRoom)) },
		"html-blank-lines": func() string { return html("<blockquote><pre>" + fill("\n", htmlRoom)) },
		"mime-deep":        func() string { return nestedIn(mailer.MaxDepth, "b", partOf("image/png", fill("AAAA", mailRoom))) },
		"mime-dashes":      func() string { return nestedIn(mailer.MaxDepth, "b", partOf("image/png", fill("\n--b", mailRoom))) },
		"mime-long-boundaries": func() string {
			return nestedIn(mailer.MaxDepth, fill("b", 68), partOf("image/png", fill("\n--"+fill("b", 30), mailRoom)))
		},
		"mime-near-boundaries": func() string {
			part := partOf("image/png", fill("\n--bx\n--bbx\n--bbbbbbx", mailRoom))
			for n := range mailer.MaxDepth {
				part = partsOf("mixed", fill("b", n+1), part)
			}
			return part
		},
		"mime-part-header": func() string { return partsOf("mixed", "m", fill("a:\n", mailRoom)+"\nx") },
		"mime-parameters":  func() string { return partOf("text/plain"+fillNumbered("; a*%d*=b", headerRoom), "x") },
		"base64-blanks":    func() string { return encoded("base64", fill("Q U F B ", encodedRoom)) },
		"quoted-printable": func() string { return encoded("quoted-printable", fill("=\n", encodedRoom)) },
		"charset-one-part": func() string { return partOf("text/plain", fill("\x80\r", encodedRoom)) },
		"charset-many-files": func() string {
			return files(8, "text/plain; charset=gb18030", fill("\x81\x30\r", encodedRoom/8)+"\x01")
		},
		"flowed": func() string { return partOf("text/plain; format=flowed", fill(">\n", textRoom)) },
		"boundary-search": func() string {
			return nestedIn(mailer.MaxDepth, fill("-", 12)+"b", partOf("image/png", fill("\n"+fill("-", 14), mailRoom)))
		},
		"header-fields":    func() string { return fill("a:\n", mailRoom) + "\nx" },
		"header-addresses": func() string { return "Cc: " + fill("a@b,", headerRoom) + "\n\nx" },
		"header-comments":  func() string { return "Cc: a@b " + fill("(", headerRoom) + "\n\nx" },
		"header-phrase":    func() string { return "Cc: " + fill("=?x?q?a?= ", headerRoom) + "<a@b>\n\nx" },
		"header-words":     func() string { return "Subject: " + fill("=?x?q?", headerRoom) + "?=\n\nx" },
		"header-subject":   func() string { return "Subject: " + fill("a;", headerRoom) + "\n\nx" },
		"header-verdicts": func() string {
			return "Authentication-Results: mx.club.example" + fill(";dmarc=fail p=none", headerRoom) + "\n\nx"
		},
		"dkim-many": func() string { return signatures(900, emptyBodyHash+"h=from:to:date") + "\n" },
		"dkim-blank-lines": func() string {
			return signatures(4, emptyBodyHash+"h=from:to:date") + partOf("image/png", fill("\n", signedRoom))
		},
		"dkim-blank-mail": func() string { return signatures(4, emptyBodyHash+"h=from:to:date") + fill("\n", mailRoom) },
		"dkim-long-list": func() string {
			return signatures(4, emptyBodyHash+"h=from"+fill(":x", headerRoom/5)) + strings.Repeat("a:\n", 900) + "\n"
		},
		"dkim-wide-fields": func() string {
			return signatures(4, emptyBodyHash+"h=from"+fill(":x", 196)) + "a:" + fill("\u2003", headerRoom-4000) + "\n\n"
		},
		"bounce": func() string { return "X-Failed-Recipients: a@b\n\n" + fill("> > \n", mailRoom) },
		"bounce-parts": func() string {
			return "Precedence: bulk\nIn-Reply-To: <a@b>\n" + files(190, "text/plain", fill("user mailbox ", mailRoom/190))
		},
		"many-files": func() string {
			var parts []string
			for n := range mailer.MaxParts - 1 {
				parts = append(parts, partOf("text/plain; name=a.txt", fillNumbered(fmt.Sprintf("say %d %%d\n", n), typedRoom/mailer.MaxParts)))
			}
			return partsOf("mixed", "m", parts...)
		},
		"dispute": func() string { return bothForms("dispute this\n" + fill(fill("x", 60)+"\n", typedRoom)) },
	}
}

// hostileLines are those that cost the orders reader most for their length.
var hostileLines = map[string]string{
	"letters":     "x\n",
	"semicolons":  fill("x;", 60) + "\n",
	"words":       fill("a ", 390) + "\n",
	"one-line":    fill("a- ", typedRoom-10) + "\n",
	"slips":       "if a1 " + strings.Repeat("mvoe ", 190) + "\n",
	"odd-slips":   "if a1 " + strings.Repeat("mvoe ", 7) + strings.Repeat("a-a ", 180) + "\n",
	"odd-names":   "move " + strings.Repeat("a=- ", 190) + "\n",
	"dashed-name": "move " + strings.Repeat("я-я ", 190) + "\n",
	"short-moves": "name x to a1;" + "\n",
	"joins":       fill("x;", 40) + "attack a1 with a\n" + strings.Repeat("air\n", 1) + strings.Repeat("with b\n", 8),
	"long-joins":  "attack a1 with " + strings.Repeat("a-a ", 180) + "\n" + strings.Repeat("support b\n", 8),
	"ligatures":   fill("\ufdfa", 390) + "-=\n",
	"syllables":   fill("\ud7a3", 390) + "-=@\n",
	"squares":     fill("\u3316", 390) + "-=@\n",
	"addresses":   fill("a", 390) + "@\n",
	"phrases":     "grant vacation " + fill("from a to ", 380) + "\n",
	"bullets":     fill("1.", 390) + "\n",
	"rules":       "--" + fill("messag", 180) + "message--\n",
	"headers":     "From: a@b\n",
	"clauses":     strings.Repeat("Foy,", 72) + "to E4 Foy\n",
	"fillers":     strings.Repeat("i,", 70) + "(a)(a)(a)(a)Foy\n",
	"paths":       "Foy " + strings.Repeat("a1,", 70) + "or\n",
	"wrapped":     strings.Repeat("Foy,", 17) + "\n",
	"sentences":   fill("Foy a1. ", 390) + "x\n",
	"separable":   "Foy zieht " + strings.Repeat("an ", 140) + "\n",
	"late-verbs":  "Foy " + strings.Repeat("a1 angreifen,", 45) + "\n",
	"particles":   strings.Repeat("Foyを、a1へ移動し", 20) + "\n",
	"wide-wraps":  strings.Repeat("Foyと", 14) + "、\n",
	"unspaced":    fill("北あア一", 390) + "\n",
	"phrasebook":  "Foy, Foy, Foy, Foy, Foy, Foy und Foy greifen a1 an, Karten 1, 2, 3 und x\n",
	"stays":       "Foy h\n",
	"verbs":       "x " + strings.Repeat("mvoe hodl ", 20) + "\n",
	"wrote":       fill("@:", 200) + "\n>\n",
}

func BenchmarkWorstMail(b *testing.B) {
	parts := hostileParts()
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		b.Run(name, func(b *testing.B) { measureMail(b, mailOf(parts[name]())) })
	}
}

// The costs of a mail's parts add up, so these have the worst of each kind at once.
func BenchmarkWorstMailOfAll(b *testing.B) {
	html := partOf("text/html", "move Foy to E4"+strings.Repeat("<a b>", mailer.MaxHTMLTags/2-tagRoom)+"<blockquote>"+strings.Repeat("<div>", 500)+strings.Repeat("x</p>", tagRoom*9/10))
	text := linesOf(hostileLines["long-joins"], typedRoom, orders.MaxTypedLines) + "umpire | Your turn\n" +
		linesOf(hostileLines["syllables"], textRoom/2-typedRoom-2*tagRoom, orders.MaxLines)
	parts := []string{partsOf("alternative", "a", "\nmove Foy to E5", html), "\n" + text}
	b.Run("large", func(b *testing.B) {
		file := "Content-Transfer-Encoding: quoted-printable\n" + partOf("text/plain; name=a; charset=gb18030", fill("\x81\x30\n\x81\n", 1<<20)+"=01")
		measureMail(b, mailOf(nestedIn(mailer.MaxDepth-2, fill("-", 12)+"b", partsOf("mixed", "m", append(parts, append(slices.Repeat([]string{file}, 6), partOf("image/png", fill("\n"+fill("-", 14), 16<<20)))...)...))))
	})
	b.Run("signed", func(b *testing.B) {
		parts[0] = strings.ReplaceAll(parts[0], "<a b>", "")
		measureMail(b, mailOf(signatures(4, "bh=AAAA; h=from:to:date")+partsOf("mixed", "m", parts...)+fill("\n", signedRoom/3)))
	})
}

// outlookThread is a turn typed above so many of the judge's letters, as Outlook returns them.
func outlookThread(b *testing.B, letters int) string {
	j := clubtest.New(b, "thread")
	source, _ := scenario.BuiltIn("waterloo-1815")
	_, err := j.Start(source, []game.Entrant{{Side: "french", Address: "one@players.example"}, {Side: "allies", Address: "two@players.example"}})
	clubtest.Must(b, err)
	l, err := templates.Render(catalog.English(), j.Collect()[0])
	clubtest.Must(b, err)
	const heading = "From: Umpire <judge@club.example>\nSent: 03 March 2026 18:00\nSubject: Your turn\n\n"
	text := "move Foy to E5\n" + strings.Repeat("________________________________\n"+heading+l.Text, letters)
	html := "<p>move Foy to E5</p>" + strings.Repeat(`<div><div style="border:none;border-top:solid #E1E1E1 1.0pt">`+strings.ReplaceAll(heading, "\n", "<br>")+"</div>"+l.HTML, letters)
	return partsOf("alternative", "a", partOf("text/plain", text), partOf("text/html", html))
}

// Each kind of mail comes at its usual size, and at ten times that.
func BenchmarkScaleMail(b *testing.B) {
	for _, kind := range []struct {
		name string
		part func(times int) string
	}{
		{"thread", func(times int) string { return outlookThread(b, 3*times) }},
		{"orders", func(times int) string {
			return "\n" + strings.Repeat("defend all none\nA fine turn, that!\n", 30*times)
		}},
		{"photo", func(times int) string {
			return partsOf("mixed", "m", "\npass", partOf("image/jpeg", fill(fill("A", 76)+"\r\n", times<<21)))
		}},
		{"fonts", func(times int) string {
			return partOf("text/html", "<p>"+fillNumbered("<b a=%d>", 350*times)+"</p>"+strings.Repeat("<p>x</p>", 400*times))
		}},
	} {
		for _, times := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/x%d", kind.name, times), func(b *testing.B) { measureMail(b, mailOf(kind.part(times))) })
		}
	}
}

// linesOf repeats a piece as often as fits both a size and a number of statements.
func linesOf(piece string, bytes, statements int) string {
	return strings.Repeat(piece, min(bytes/len(norm.NFKC.String(piece)), (statements-100)/(strings.Count(piece, "\n")+strings.Count(piece, ";"))))
}

// Each line is tried where it is typed, and where it is looked over for stray orders.
func BenchmarkWorstMailText(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(hostileLines)) {
		piece := hostileLines[name]
		b.Run(name+"/typed", func(b *testing.B) { measureMail(b, mailOf(bothForms(linesOf(piece, typedRoom, orders.MaxTypedLines)))) })
		b.Run(name+"/returned", func(b *testing.B) {
			measureMail(b, mailOf(bothForms("umpire | Your turn\n"+linesOf(piece, textRoom/2, orders.MaxLines))))
		})
	}
}
