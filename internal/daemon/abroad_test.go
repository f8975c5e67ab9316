package daemon_test

import (
	"bytes"
	"flag"
	"fmt"
	"mime"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/langtest"
	"umpire/internal/testkit/mailtest"
	"umpire/internal/text/phrasebook"
	"umpire/mailer"
	"umpire/templates/letter"
)

var longGames = flag.Bool("long-games", false, "also play by mail, in German and Japanese, a game of rounds and one of chits")

// A foreigner writes as their own mail program would, and reads no English.
type foreigner struct {
	*rig
	mailbox  *mailtest.Player
	address  mailer.Address
	language phrasebook.Language
	charset  string
	// polite has a place for the lines, and heading introduces the quoted letter.
	polite, heading string
	latest          mailer.Mail
	sent            int
}

// A meeting is a German and a Japanese player at a club whose own language is English.
type meeting struct {
	*rig
	german, japanese *foreigner
	// views are by the Message-ID of their letter, for a computer player to think about in each one's place.
	views map[mailer.MessageID]*adjudicator.View
}

func newMeeting(t *testing.T) *meeting {
	r := newRig(t, mailer.None)
	r.config.Limits.MailsPerSenderPerHour = 0
	m := &meeting{
		rig: r, views: map[mailer.MessageID]*adjudicator.View{},
		german:   &foreigner{rig: r, mailbox: r.one, address: one, language: "de", charset: "ISO-8859-1", polite: "Hallo,\n\n%s\n\nViele Grüße", heading: "Am 01.03.2027 um 10:00 schrieb Umpire:"},
		japanese: &foreigner{rig: r, mailbox: r.two, address: two, language: "ja", charset: "ISO-2022-JP", polite: "お世話になっております。\n\n%s\n\nよろしくお願いいたします。", heading: "2027年3月1日(月) 10:00 Umpire <" + judge + ">:"},
	}
	r.onSending = func(frozen []byte) {
		l, err := letter.Thaw(frozen)
		clubtest.Must(t, err)
		m.views[mailer.MessageID(l.MessageID)] = l.View
	}
	return m
}

// write sends by SMTP a reply to the latest letter, if there is one, all in the player's charset.
func (f *foreigner) write(text string) {
	f.t.Helper()
	subject, body := "", fmt.Sprintf(f.polite, text)
	if f.latest.ID != "" {
		subject, body = "Re: "+f.latest.Subject, body+"\n\n"+f.heading+"\n> "+strings.ReplaceAll(f.latest.Text, "\n", "\n> ")
	}
	charset, err := htmlindex.Get(f.charset)
	clubtest.Must(f.t, err)
	encoded := func(text string) string {
		text, err := encoding.HTMLEscapeUnsupported(charset.NewEncoder()).String(text)
		clubtest.Must(f.t, err)
		return text
	}
	f.sent++
	raw := fmt.Appendf(nil, "From: %s\nTo: %s\nSubject: %s\nDate: %s\nMessage-ID: <%d.%[1]s>\nMIME-Version: 1.0\nContent-Type: text/plain; charset=%[6]s\nContent-Transfer-Encoding: 8bit\n\n%s\n",
		f.address, judge, mime.BEncoding.Encode(f.charset, encoded(subject)), time.Now().Format(time.RFC1123Z), f.sent, f.charset, encoded(body))
	sender, err := mailer.OpenSender(f.t.Context(), f.office.SMTP(f.address))
	clubtest.Must(f.t, err)
	defer sender.Close(f.t.Context())
	clubtest.Must(f.t, sender.Send(f.t.Context(), f.address, judge, bytes.ReplaceAll(raw, []byte("\n"), []byte("\r\n"))))
}

// read takes the new letters, and checks that all of each is in the player's language.
func (f *foreigner) read() []mailer.Mail {
	f.t.Helper()
	mails := f.mailbox.Waiting()
	for _, m := range mails {
		all := m.Subject + "\n" + m.Text + "\n" + shownBy(m.HTML)
		for _, file := range m.Attached {
			if path.Ext(file.Name) == ".txt" {
				all += "\n" + string(file.Data)
			}
		}
		if english := langtest.English(all); english != nil || !strings.Contains(m.HTML, `lang="`+string(f.language)+`"`) {
			f.t.Errorf("the letter %q is not all in the language %s: %q", m.Subject, f.language, english)
		}
		f.latest = m
	}
	return mails
}

// exchange has one player write, and both read. The writer's last letter must be of one of some kinds.
func (m *meeting) exchange(f *foreigner, text string, kinds ...string) {
	m.t.Helper()
	f.write(text)
	m.once()
	other := map[*foreigner]*foreigner{m.german: m.japanese, m.japanese: m.german}[f]
	if other.read(); len(f.read()) == 0 || !slices.Contains(kinds, kindOf(f.latest)) {
		m.t.Fatalf("the mail %q got no letter of the kinds %v. The last is:\n%s", text, kinds, f.latest.Text)
	}
}

// begin has the Japanese player choose a language, and the German one only write in theirs.
func (m *meeting) begin(offer string) {
	m.exchange(m.japanese, "言語　日本語", "confirm")
	m.exchange(m.japanese, "はい", "report")
	m.exchange(m.german, "Hilfe", "report")
	m.exchange(m.german, offer, "confirm")
	m.exchange(m.german, "ok", "report")
	m.exchange(m.japanese, "承諾", "turn", "report")
}

func (m *meeting) isOver() bool {
	return kindOf(m.german.latest) == "result" && kindOf(m.japanese.latest) == "result"
}

// Each plays what the greedy computer player would, in their own language's spelling.
func TestAGermanAndAJapanesePlayerFinishAGame(t *testing.T) {
	for _, name := range []string{"skirmish", "crossroads"} {
		t.Run(name, func(t *testing.T) { playAbroad(t, name) })
	}
	if *longGames {
		for _, name := range []string{"la-haye-sainte", "nafakh"} {
			t.Run(name, func(t *testing.T) { playAbroad(t, name) })
		}
	}
}

func playAbroad(t *testing.T, name string) {
	m := newMeeting(t)
	source, _ := scenario.BuiltIn(name)
	rules, err := scenario.Load(source)
	clubtest.Must(t, err)
	m.begin(fmt.Sprintf("neue Partie %s gegen %s, ohne Uhr", name, two))
	for step := 0; !m.isOver(); step++ {
		f := m.german
		if view := m.views[f.latest.ID]; view == nil || !view.Awaits(view.For) {
			f = m.japanese
		}
		lines := bot.Greedy.Orders(rules, *m.views[f.latest.ID], fmt.Sprint(step)).Commands()
		own := lists.Map(lines, f.language.Write)
		if n := slices.IndexFunc(own, func(line string) bool { return slices.Contains(lines, line) }); n >= 0 {
			t.Fatalf("%q can't be written in the language %s", own[n], f.language)
		}
		m.exchange(f, strings.Join(own, "\n"), "turn", "report", "result")
	}
}

func TestAGermanAndAJapanesePlayerFinishAGameAtATable(t *testing.T) {
	m := newMeeting(t)
	m.begin(`neuer Tisch "Hexfront" Seiten Rot/Blau, gegen ` + two)
	m.exchange(m.german, "Stapel Ereignisse Karten 1-20\n3 Karten ziehen\nIch überquere den Fluss.\nwürfle 2W6 Übergang\nversiegeln: Reserve im Süden\nEnde\nfertig", "report")
	if text := m.japanese.latest.Text; !strings.Contains(text, "| Ich überquere den Fluss.") || strings.Contains(text, "Süden") {
		t.Errorf("the Japanese player is told:\n%s", text)
	}
	m.exchange(m.japanese, "カードを２枚引く\n橋を守ります。\n１Ｄ６を振る：防御射撃\n手番終了", "report")
	if text := m.german.latest.Text; !strings.Contains(text, "| 橋を守ります。") || !strings.Contains(text, "防御射撃") {
		t.Errorf("the German player is told:\n%s", text)
	}
	m.exchange(m.german, "Geheimnis 1 aufdecken\nErgebnis Sieg", "report")
	m.exchange(m.japanese, "承認", "result")
	if !m.isOver() {
		t.Errorf("the German player's last letter is:\n%s", m.german.latest.Text)
	}
}
