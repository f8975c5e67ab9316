package daemon_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/mailer"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/store"
)

// secretLetter has Red sent a letter with a named hand, a secret roll, a seal, private talk,
// and talk of Blue's that would be commands without its bars. Long lines are there to be wrapped.
func secretLetter(t *testing.T) (*dialogue, mailer.Mail) {
	d := newDialogue(t).sitDown(3)
	for _, mail := range []struct {
		who, text string
		files     []mailer.Part
	}{
		{"one", "deck early cards attached\ndraw 4 cards", []mailer.Part{earlyDeck}},
		{"one", "roll secret 3d1000 the wells\nseal\nThe reserve waits behind the ford until the third turn, and then makes for Zagora\nGuns at Tarfaya", nil},
		{"two", "say roll 9d9\nsay done\nI have looked at your last move for a long while now, and I think that I shall resign\n" +
			"say to Red: Let us fall on Green together as soon as the rains are over, by way of Ouarzazate", nil},
		{"one", "history", nil},
	} {
		d.write(mail.who, mail.text, mail.files...)
		d.takeAll("one")
		d.takeAll("two")
		d.takeAll("three")
	}
	d.expectText(d.letters["one"], "You hold 4 cards", "as secret 1:", "Zagora", "Ouarzazate", "| roll 9d9")
	return d, d.letters["one"]
}

// wrapped breaks long lines as a mail program does.
func wrapped(text string, width int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		for len(line) > width+1 && strings.LastIndex(line[:width+1], " ") > 0 {
			cut := strings.LastIndex(line[:width+1], " ")
			out.WriteString(line[:cut] + "\n")
			line = line[cut+1:]
		}
		out.WriteString(line)
	}
	return out.String()
}

// shown is the text that a mail program makes of a letter's HTML.
func shown(l mailer.Mail) string {
	var text strings.Builder
	for _, line := range mailer.Parse([]byte("Content-Type: text/html; charset=utf-8\n\n" + l.HTML)).Body {
		text.WriteString(line.Text + "\n")
	}
	return text.String()
}

const (
	wroteLine      = "On Mon, 1 Mar 2027 at 10:00, Umpire <judge@club.example> wrote:\n"
	outlookHeading = "________________________________\nFrom: Umpire <judge@club.example>\nSent: 01 March 2027 10:00\nTo: one@players.example\nSubject: The journal so far\n\n"
	signedOff      = "\n-- \nRed Fox\nTel 01632 960123\n"
)

// inText makes a program that writes no HTML.
func inText(body func(typed string, l mailer.Mail) string) program {
	return func(typed string, l mailer.Mail) (string, string) { return body(typed, l), "" }
}

func from(text, start string) string { return text[strings.Index(text, start):] }

func upTo(text, end string) string { return text[:strings.Index(text, end)] }

// ordinaryForms are those about which the judge has nothing to ask.
func ordinaryForms(t *testing.T) map[string]program {
	all := programs(t)
	for name, copyOf := range map[string]func(mailer.Mail) string{
		"whole":             func(l mailer.Mail) string { return l.Text },
		"wrapped at 72":     func(l mailer.Mail) string { return wrapped(l.Text, 72) },
		"from HTML, 76":     func(l mailer.Mail) string { return wrapped(shown(l), 76) },
		"from HTML, narrow": func(l mailer.Mail) string { return wrapped(shown(l), 60) },
	} {
		all["marked, "+name] = inText(func(typed string, l mailer.Mail) string { return typed + "\n\n" + wroteLine + quoted(copyOf(l)) })
		all["bare, "+name] = inText(func(typed string, l mailer.Mail) string { return typed + "\n\n" + copyOf(l) })
		all["below Outlook, "+name] = inText(func(typed string, l mailer.Mail) string { return outlookHeading + copyOf(l) + "\n" + typed + signedOff })
	}
	maps.Copy(all, map[string]program{
		"marked, cut short": inText(func(typed string, l mailer.Mail) string { return quoted(upTo(l.Text, "\nThe table")) + "\n\n" + typed }),
		"marked, a part": inText(func(typed string, l mailer.Mail) string {
			return quoted(from(l.Text, "Entry 2")) + "\n" + typed + signedOff
		}),
		"just under a quoted line": inText(func(typed string, l mailer.Mail) string {
			return quoted(upTo(l.Text, "\n| I have looked")) + "\n" + typed + "\n" + quoted(from(l.Text, "| I have looked"))
		}),
		"between quotes": inText(func(typed string, l mailer.Mail) string {
			return wroteLine + quoted(upTo(l.Text, "\nYour hand")) + "\n\n" + typed + "\n\n" + quoted(from(l.Text, "Your hand"))
		}),
		"Outlook, cut short": inText(func(typed string, l mailer.Mail) string {
			return typed + "\n\n" + outlookHeading + upTo(l.Text, "Guns at")
		}),
		"Outlook, no first line": inText(func(typed string, l mailer.Mail) string {
			return typed + "\n\n" + outlookHeading + from(l.Text, "Entry 1")
		}),
		"bare, cut short": inText(func(typed string, l mailer.Mail) string { return typed + "\n\n" + upTo(l.Text, "\nThe table") }),
		"bare, in HTML":   func(typed string, l mailer.Mail) (string, string) { return "", inHTML(typed) + l.HTML },
		"below, in HTML":  func(typed string, l mailer.Mail) (string, string) { return "", l.HTML + inHTML(typed) },
		"after a reply of one's own": inText(func(typed string, l mailer.Mail) string {
			return typed + "\n\n" + strings.Replace(outlookHeading, "Umpire <judge@club.example>", "Red Fox <one@players.example>", 1) + "history\n\n" + outlookHeading + l.Text
		}),
	})
	return all
}

// doubtfulForms are those about which it may ask first.
func doubtfulForms() map[string]program {
	all := map[string]program{}
	for name, copyOf := range map[string]func(mailer.Mail) string{
		"no first line":            func(l mailer.Mail) string { return from(l.Text, "The journal so far") },
		"no first line, wrapped":   func(l mailer.Mail) string { return wrapped(from(l.Text, "Entry 1"), 76) },
		"no first line, from HTML": func(l mailer.Mail) string { return wrapped(from(shown(l), "Entry 1"), 72) },
		"the hand":                 func(l mailer.Mail) string { return upTo(from(l.Text, "You hold"), "\nThe table") },
		"the secret roll":          func(l mailer.Mail) string { return rollsIn(l.Text) + "\n" },
		"the subject too":          func(l mailer.Mail) string { return "Subject: " + l.Subject + "\n\n" + l.Text },
		// The marks were put in before the lines were wrapped, so the end of a long one has none.
		"marked, then wrapped":            func(l mailer.Mail) string { return wrapped(quoted(l.Text), 76) + "\n" },
		"marked, then wrapped, from HTML": func(l mailer.Mail) string { return wrapped(quoted(shown(l)), 72) + "\n" },
		"marked, then wrapped, a part": func(l mailer.Mail) string {
			return wrapped(quoted(upTo(from(l.Text, "| The reserve"), "\n| Guns")), 76) + "\n"
		},
	} {
		all["above "+name] = inText(func(typed string, l mailer.Mail) string { return typed + "\n\n" + copyOf(l) })
		all["below "+name] = inText(func(typed string, l mailer.Mail) string { return copyOf(l) + "\n" + typed })
	}
	return all
}

var entryInLetter = regexp.MustCompile(`(?s)\nEntry \d+: Red[^\n]*\n=+\n(.*?)\n\nYour hand`)

// expectOnlyTyped sends a reply in each form, after which Green must have read its two typed lines and no more.
func (d *dialogue) expectOnlyTyped(l mailer.Mail, forms map[string]program, mayAsk bool) {
	for n, name := range slices.Sorted(maps.Keys(forms)) {
		m := l.Reply("")
		m.FromName = "Red Fox"
		m.Text, m.HTML = forms[name](fmt.Sprintf("We march on hill %d.\nroll 1d6 the climb", n), l)
		d.sendWith(m)
		answer := last(d.takeAll("one"))
		if mayAsk && kindOf(answer) == "confirm" {
			d.write("one", "ok")
			d.takeAll("one")
		}
		d.takeAll("two")
		want := regexp.MustCompile(fmt.Sprintf(`^\| We march on hill %d\.\nRed rolled 1d6: \d\.\n\| the climb$`, n))
		if told := d.takeAll("three"); len(told) != 1 {
			d.t.Errorf("%s: Green has %d letters, and Red is told:\n%s", name, len(told), answer.Text)
		} else if entry := entryInLetter.FindStringSubmatch(told[0].Text); entry == nil || !want.MatchString(entry[1]) {
			d.t.Errorf("%s: Green is told:\n%s", name, told[0].Text)
		}
	}
}

func TestTB4AQuotedLetterIsNeitherPassedOnNorObeyed(t *testing.T) {
	d, l := secretLetter(t)
	d.expectOnlyTyped(l, ordinaryForms(t), false)
}

func TestTB4APastedLetterIsNotPassedOnEvenAfterAnOK(t *testing.T) {
	d, l := secretLetter(t)
	forms := doubtfulForms()
	forms["the secret roll, without its mark"] = inText(func(typed string, l mailer.Mail) string {
		return typed + "\n\n" + strings.TrimPrefix(rollsIn(l.Text), orders.PrivateMark+" ")
	})
	d.expectOnlyTyped(l, forms, true)
}

// The judge keeps the words of its letters for a while only.
func TestTB4ALetterThatTheJudgeHasForgottenIsNotPassedOn(t *testing.T) {
	d, l := secretLetter(t)
	forms := doubtfulForms()
	// These start with the letter's headline, which has no mark to be known by, and no secret.
	maps.DeleteFunc(forms, func(name string, _ program) bool { return strings.HasSuffix(name, "no first line") })
	for _, name := range slices.Sorted(maps.Keys(forms)) {
		d.forgetLetters()
		d.expectOnlyTyped(l, map[string]program{name: forms[name]}, true)
	}
}

func TestTB4EachSentenceThatTellsASecretIsKnownByItsMark(t *testing.T) {
	d := newDialogue(t).sitDown(3)
	write := func(text string) {
		d.write("one", text)
		d.takeAll("one")
		d.takeAll("two")
		d.takeAll("three")
	}
	write("deck main cards 101-160\ndraw 30 cards")
	held := regexp.MustCompile(`\| (\d+), (\d+), (\d+)`).FindStringSubmatch(d.letters["one"].Text)
	write(fmt.Sprintf("play card %s together\ndiscard card %s secret\ngive card %s to Blue\nshow cards to Blue\nplay no card together\n"+
		"roll secret 20d1000\nsay to Blue: A truce?", held[1], held[2], held[3]))
	write("history")
	journal := d.letters["one"].Text

	// A sentence is a line of the judge's with its indented rest.
	sentences := regexp.MustCompile(`(?m)^\|\| Red .*\n(?:\|\|   .*\n)*`).FindAllString(journal, -1)
	if len(sentences) != 8 {
		t.Fatalf("there are %d sentences in:\n%s", len(sentences), journal)
	}
	for _, sentence := range sentences {
		w := reply.ReadWritten(reply.Text("Look:\n\n"+sentence), reply.Known{}, func(string) bool { return false })
		if typed := lo.Filter(w.Lines, func(l orders.Line, _ int) bool { return l.Text != "" }); len(typed) != 1 || len(w.Doubts) != 1 {
			t.Errorf("of %q, %v is passed on", sentence, typed)
		}
	}
}

func TestTB4WordsTypedIntoAnUnmarkedLetterAreAskedAbout(t *testing.T) {
	d, l := secretLetter(t)
	const words = "Yes, my lancers intercept"
	for _, p := range []program{
		inText(func(typed string, l mailer.Mail) string {
			return typed + "\n\n" + outlookHeading + strings.Replace(l.Text, "\n| done\n", "\n| done\n"+words+"\n", 1)
		}),
		func(typed string, l mailer.Mail) (string, string) {
			return "", inHTML(typed) + strings.Replace(l.HTML, "| done</div>", "| done</div>"+inHTML(words), 1)
		},
		inText(func(typed string, l mailer.Mail) string {
			return typed + "\n\n" + upTo(l.Text, "\nThe table") + "\n" + words
		}),
	} {
		d.letters["one"] = l
		d.replyBy(p, "one", "roll 1d6")
		d.script("one gets confirm: inside my own letter | " + words)
	}
	d.expectAllRead()
}

func (d *dialogue) forgetLetters() {
	d.update(func(tx *store.Tx) error {
		red := store.SeatRef{Game: 1}
		step, err := tx.Step(red, 0)
		if err != nil {
			return err
		}
		step.Printed = nil
		return tx.PutStep(red, 0, step)
	})
}
