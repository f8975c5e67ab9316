package daemon_test

import (
	"html"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/daemon"
	"umpire/mailer"
)

// A program puts typed words and the letter that they answer into a mail's text and HTML.
type program func(typed string, letter mailer.Mail) (text, html string)

func inHTML(text string) string {
	return "<div>" + strings.ReplaceAll(html.EscapeString(text), "\n", "<br>") + "</div>"
}
func quoted(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") }

// programs has each heading of the intake's samples over an unmarked letter, and the ways in which HTML quotes one.
func programs(t *testing.T) map[string]program {
	const wrote = "On Mon, 1 Mar 2027 at 10:00, Umpire <\njudge@club.example> wrote:\n"
	all := map[string]program{
		"plain": func(typed string, l mailer.Mail) (string, string) { return typed + "\n\n" + wrote + quoted(l.Text), "" },
		"below": func(typed string, l mailer.Mail) (string, string) { return wrote + quoted(l.Text) + "\n\n" + typed, "" },
		"gmail": func(typed string, l mailer.Mail) (string, string) {
			return typed + "\n\n" + wrote + "\n" + quoted(l.Text), inHTML(typed) + `<div class="gmail_quote"><div class="gmail_attr">` + html.EscapeString(wrote) + `</div><blockquote class="gmail_quote">` + l.HTML + "</blockquote></div>"
		},
		"apple": func(typed string, l mailer.Mail) (string, string) {
			return "", inHTML(typed+"\n\nSent from my iPhone") + `<blockquote type="cite">` + html.EscapeString(wrote) + `</blockquote><blockquote type="cite">` + l.HTML + "</blockquote>"
		},
		"yahoo": func(typed string, l mailer.Mail) (string, string) {
			return typed + "\n\n" + wrote + l.Text, inHTML(typed) + `<div class="yahoo_quoted">` + inHTML(wrote) + l.HTML + "</div>"
		},
		"outlook on the web": func(typed string, l mailer.Mail) (string, string) {
			return "", inHTML(typed+"\n\nGet Outlook for Android") + `<hr><div id="divRplyFwdMsg"><b>From:</b> Umpire<br><b>Sent:</b> Monday<br><b>Subject:</b> ` + l.Subject + "</div>" + l.HTML
		},
		"outlook on the desktop": func(typed string, l mailer.Mail) (string, string) {
			return "", inHTML(typed) + `<div style="border:none;border-top:solid #E1E1E1 1.0pt"><p><b>Kimden:</b> Umpire<br><b>Konu:</b> ` + l.Subject + "</p></div>" + l.HTML
		},
	}
	files, _ := filepath.Glob("intake/testdata/*.eml")
	for _, file := range files {
		raw, err := os.ReadFile(file)
		clubtest.Must(t, err)
		var heading string
		isUnmarked, sample := false, mailer.Parse(raw)
		for _, line := range sample.Body {
			if isUnmarked = isUnmarked || line.Zone == mailer.Original; line.Zone == mailer.Heading {
				heading += line.Text + "\n"
			}
		}
		if heading != "" && sample.Faults == nil {
			all[filepath.Base(file)] = func(typed string, l mailer.Mail) (string, string) {
				if !isUnmarked {
					l.Text = quoted(l.Text)
				}
				return typed + "\n\n" + strings.ReplaceAll(heading, "Your turn", l.Subject) + "\n" + l.Text, ""
			}
		}
	}
	return all
}

func (d *dialogue) replyBy(p program, who, typed string) {
	m := d.letters[who].Reply("")
	m.FromName = "Red Fox"
	m.Text, m.HTML = p(typed, d.letters[who])
	d.deliver(m)
	d.collect()
}

// takeTurnLetter finds who is to act, where dice decide it, and passes over all other letters.
func (d *dialogue) takeTurnLetter() (who string) {
	for _, name := range []string{"one", "two"} {
		for _, m := range d.unread[name] {
			if m.Header(daemon.KindHeader) == "turn" {
				who, d.letters[name] = name, m
			}
		}
	}
	clear(d.unread)
	return who
}

func TestAPlainReplyFromEachProgramIsOneTurn(t *testing.T) {
	t.Parallel()
	all := programs(t)
	if len(all) < 25 {
		t.Fatalf("there are only %d programs", len(all))
	}
	for name, p := range all {
		t.Run(name, func(t *testing.T) {
			d := newDialogue(t)
			d.play("start skirmish one two")
			d.play("one gets turn: Your turn")
			d.play("two gets report: begun")
			d.replyBy(p, "one", "Hello judge,\n\nQuiot to C4\nQuiot attacks the Manor\n\nBest wishes,\nRed Fox\n-- \nRed Fox, Hex Front club\nTel 01632 960123")
			d.play("one gets report: Orders played | Combat at")
			d.play("two gets turn: Combat at")
			d.replyBy(p, "two", "Hi,\nPicton forward one\nRed")
			d.play("two gets report: Orders played | Picton moved")
			d.play("one gets turn: Picton moved")
			d.play("start crossroads one two")
			who := d.takeTurnLetter()
			d.replyBy(p, who, "Good evening,\n\nI pass this turn.\n\nThanks")
			d.play(who + " gets *: passed | !not sure of | !Nothing has")
		})
	}
}

func TestWhatWasTypedIsKnownBySubtraction(t *testing.T) {
	d := newDialogue(t)
	d.play("start skirmish one two")
	d.play("one gets turn as first: Your turn")
	d.play("two gets report: begun")
	followUp := func(earlier string) program {
		return func(typed string, _ mailer.Mail) (string, string) {
			return typed + "\n\nOn Monday at 10:00, Red Fox <one@players.example> wrote:\n\n" + earlier, ""
		}
	}
	// Words that are no order, typed into the letter.
	d.replyBy(func(typed string, l mailer.Mail) (string, string) {
		return typed + "\n\n" + strings.Replace(l.Text, "\nHow to play\n", "\nQuiot should have a look at the Manor\nHow to play\n", 1), ""
	}, "one", "Foy to E4")
	d.play("one gets confirm: Quiot should have a look at the Manor | typed inside my own letter")
	d.replyBy(followUp("Guard to D6"), "one", "Foy to E4")
	d.play("one gets confirm: Guard to D6 | old or new")
	d.play("one replies: Milhaud to F6 / Foy to E4 / preview")
	d.play("one gets report: Preview")
	d.replyBy(followUp("Milhaud to F6\nFoy to E4\npreview"), "one", "Foy to E5")
	d.play("one gets report: Orders played | Foy moved from E6 to E5 | !Milhaud moved")
	d.play("two gets turn: Foy moved")
}
