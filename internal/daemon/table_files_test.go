package daemon_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/samber/lo"

	"umpire/mailer"
)

func TestTB10ABadFileRefusesTheWholeMail(t *testing.T) {
	d := newDialogue(t).sitDown(2)
	d.script(`one replies: deck main cards 1-9
		one gets report: 9 cards to draw
		two gets report: 9 cards to draw`)
	six := lo.Times(6, func(n int) mailer.Part { return noise(fmt.Sprint(n, ".vlog"), "application/octet-stream", 10) })
	list := func(kind, text string) []mailer.Part {
		return []mailer.Part{{Name: "cards.csv", Type: kind, Data: []byte(text)}}
	}
	const newDeck = "deck late cards attached"
	for _, c := range []struct {
		line  string
		files []mailer.Part
		want  string
	}{
		{"", []mailer.Part{gameLog, noise("map.png.exe", "image/png", 10)}, `"map.png.exe" is a program`},
		{"", []mailer.Part{noise("setup", "application/x-msdownload", 10)}, `"setup" is a program`},
		{"", six, "at most 5 files"},
		{"", []mailer.Part{gameLog, noise("scan.pdf", "application/pdf", 10<<20-len(gameLog.Data)+1)}, "and 10 MB"},
		{"seal: my set-up", []mailer.Part{gameLog}, "Send the two apart"},
		{"say to Blue: my set-up", []mailer.Part{gameLog}, "Send the two apart"},
		{newDeck, list("text/csv", "1,Ambush\r\n2,Caf\xe9 Rumours\r\n"), "line 2 is not UTF-8"},
		{newDeck, list("application/octet-stream", "1,\x90\xd4\x8c\xcf\r\n"), "line 1 is not UTF-8"},
	} {
		d.write("one", "I attack.\nroll 2d6\ndraw 2 cards from main\n"+c.line, c.files...)
		d.script("one gets refusal: Nothing was rolled, drawn or passed on | !Red rolled | " + c.want)
	}
	d.script(`one replies: history
		one gets report: Entry 1 | !Entry 2 | You hold no cards | 9 cards to draw`)

	// A byte-order mark leaves nothing to guess.
	d.write("one", newDeck, list("text/csv", "\xff\xfe2\x00,\x00C\x00a\x00f\x00\xe9\x00")...)
	d.script("one gets report: Entry 2\ntwo gets report: 2 Café")
}

func TestTB10WhatAPlayerHasNotAttachedIsNotPassedOn(t *testing.T) {
	d := newDialogue(t).sitDown(2)
	// A journal that is too long for its letter is attached to it.
	d.write("one", "seal\n"+string(bytes.Repeat([]byte("A reserve waits at the ford\n"), 400)))
	d.script("one gets report: The attached journal has it all\ntwo gets report: !reserve")
	journal := d.letters["one"].Attached[0]
	renamed := mailer.Part{Name: "notes.dat", Type: "application/octet-stream", Data: append([]byte("\ufeff"), journal.Data...)}
	signature := mailer.Part{Name: "smime.p7s", Type: "application/pkcs7-signature", Data: []byte("signed")}
	photo, logo := noise("IMG_1.jpg", "image/jpeg", 50_000), noise("image001.png", "image/png", 500)
	photo.ContentID, logo.ContentID = "photo", "logo"

	m := d.letters["one"].Reply("The board")
	m.HTML, m.Inline = `<p>The board</p><img src="cid:photo"><img src="cid:logo">`, []mailer.Part{photo, logo}
	d.sendWith(m, journal, renamed, signature, gameLog)
	d.script(`one gets report: I did not pass these on | IMG_1.jpg | journal.txt | notes.dat | !smime | !image001
		two gets report: The board | !reserve | !IMG_1 | !journal.txt | !notes.dat | !smime | !image001`)
	d.expectFiles("two", gameLog)
}

func TestTB10ATextFileIsPassedOnUnread(t *testing.T) {
	d := newDialogue(t).sitDown(2)
	commands := mailer.Part{Name: "orders.txt", Type: "text/plain", Data: []byte("roll 2d6\r\ndone\nresign\ndispute all\nforget me\n")}
	// This is more text than the judge reads in a mail.
	long := mailer.Part{Name: "long.txt", Type: "text/plain", Data: bytes.Repeat([]byte("done\n"), mailer.MaxTextBytes/4)}
	for text, files := range map[string][]mailer.Part{"": {commands}, "My logs": {commands, shiftJIS, long}} {
		d.write("one", text, files...)
		d.script("one gets report: You have the move | !Red rolled\ntwo gets report: waiting for Red | !Red rolled | " + sha(commands))
		d.expectFiles("two", files...)
	}
	d.expectAllRead()
}

func TestTB10ResendAndHistoryBringFiles(t *testing.T) {
	d := newDialogue(t).sitDown(2)
	for _, files := range [][]mailer.Part{{gameLog}, {textLog, shiftJIS}, nil} {
		d.write("one", "Look", files...)
		d.script("one gets report: Look\ntwo gets report: Look")
	}
	for _, who := range []string{"two", "one"} {
		d.script(fmt.Sprintf("%s replies: resend\n%[1]s gets *: %s", who, sha(textLog)))
		d.expectFiles(who, textLog, shiftJIS)
		d.script(fmt.Sprintf("%s replies: history 1\n%[1]s gets report: Entry 1 again | %s", who, sha(gameLog)))
		d.expectFiles(who, gameLog)
	}
	d.script("two replies: history 3\ntwo gets report: Entry 3 again")
	d.expectFiles("two")
	d.expectAllRead()
}

func TestTB10ADisputesFilesGoToTheRefereesAlone(t *testing.T) {
	d := newDialogue(t).sitDown(2)
	d.write("one", "dispute The log was changed", gameLog)
	d.script(`one gets report: turn 3.vlog
		two gets report: !vlog
		referee gets report: The log was changed`)
	d.expectFiles("referee", gameLog)
	d.expectFiles("two")

	// One that has waited for an "ok" gets its files with that.
	d.write("one", "dispute Here is another\npreview", textLog)
	d.script("one gets report: Preview")
	d.write("one", "ok", textLog)
	d.script("one gets report: log.txt\nreferee gets report: Here is another")
	d.expectFiles("referee", textLog)
	d.write("two", "resend\nhistory")
	for _, m := range d.takeAll("two") {
		if len(m.Attached) > 0 {
			t.Errorf("the opponent is sent %s:\n%s", m.Attached[0].Name, m.Text)
		}
	}
}
