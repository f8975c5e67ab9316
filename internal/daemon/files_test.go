package daemon_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"umpire/mailer"
)

// paired has two members in the match m1.1, whose letters are the last that each has had.
func paired(t *testing.T) *dialogue {
	d := newDialogue(t)
	d.script(`operator SetLadder: {"Name": "Club", "Kind": "challenge", "Plays": {"Title": "Hex Front"}}
		operator ImportMembers: {"Text": "name,address,rung\nRed Fox,one@players.example,1\nGrey Owl,two@players.example,2"}
		operator Invite: {}
		one gets report: entered you
		two gets report: entered you
		two replies: challenge Red Fox
		two gets report: m1.1
		one gets challenge: challenges you
		one replies: accept
		one gets report: m1.1
		two gets report: m1.1`)
	return d
}

func (d *dialogue) script(lines string) {
	for line := range strings.Lines(lines) {
		if d.play(strings.TrimSpace(line)); d.t.Failed() {
			d.t.Fatal(line)
		}
	}
}

func (d *dialogue) sendWith(m mailer.Mail, files ...mailer.Part) {
	d.expectAllRead()
	m.Attached = files
	d.deliver(m)
	d.collect()
}

func (d *dialogue) expectFiles(who string, want ...mailer.Part) {
	d.t.Helper()
	got := d.letters[who].Attached
	if len(got) != len(want) {
		d.t.Fatalf("%s has %d files, want %d", who, len(got), len(want))
	}
	for n := range want {
		if got[n].Name != want[n].Name || !bytes.Equal(got[n].Data, want[n].Data) {
			d.t.Errorf("%s has %q with %d bytes, want %q with %d", who, got[n].Name, len(got[n].Data), want[n].Name, len(want[n].Data))
		}
	}
}

func noise(name, kind string, size int) mailer.Part {
	data := make([]byte, size)
	rand.NewChaCha8([32]byte{}).Read(data)
	return mailer.Part{Name: name, Type: kind, Data: data}
}

var (
	gameLog = noise("turn 3.vlog", "application/octet-stream", 5000)
	// Neither of these could be read as orders, and the first must not be.
	textLog  = mailer.Part{Name: "log.txt", Type: "text/plain", Data: []byte("report loss\nresign\r\nmove Foy to Z99\n")}
	shiftJIS = mailer.Part{Name: "棋譜.txt", Type: "text/plain", Data: []byte("\x90\xd4\x8c\xcf\x00")}
)

func TestFilesReachTheOpponentByteForByteAndUnread(t *testing.T) {
	d := paired(t)
	signature := mailer.Part{Name: "smime.p7s", Type: "application/pkcs7-signature", Data: []byte("signed")}
	d.sendWith(d.letters["two"].Reply("say Your move"), gameLog, textLog, shiftJIS, signature)
	d.script(`two gets report: I have passed that on to Red Fox | turn 3.vlog | !smime | !Your report
		one gets report: Your move | These files came with it | !two@players`)
	d.expectFiles("one", gameLog, textLog, shiftJIS)

	// A file needs no word, and talk beside it waits for an "ok".
	d.sendWith(d.letters["one"].Reply("I take Berlin"), gameLog)
	d.script(`one gets confirm: turn 3.vlog | I take Berlin | !attach these again
		two gets report: A message from Red Fox | !Berlin`)
	d.expectFiles("two", gameLog)
	d.sendWith(d.letters["one"].Reply(""), textLog)
	d.script(`one gets report: log.txt
		two gets report: log.txt`)
}

func TestAPhotoInTheTextIsPassedOnAndALogoIsNamed(t *testing.T) {
	d := paired(t)
	photo, logo := noise("IMG_1.jpg", "image/jpeg", 50_000), noise("image001.png", "image/png", 50_000)
	photo.ContentID, logo.ContentID = "photo", "logo"
	m := d.letters["two"].Reply("say The board")
	m.HTML, m.Inline = "<p>say The board</p>", []mailer.Part{photo, logo}
	d.sendWith(m)
	d.script(`two gets report: IMG_1.jpg | I have done nothing with the files below | image001.png
		one gets report: The board`)
	d.expectFiles("one", photo)
}

func TestWhatIsNotPassedOnRefusesTheMail(t *testing.T) {
	d := paired(t)
	for want, files := range map[string][]mailer.Part{
		`"map.png.exe" is a program`: {noise("C:\\maps\\map.png\u202e.exe ", "image/png", 10)},
		`"setup" is a program`:       {noise("setup", "application/x-msdownload", 10)},
		"holds a mail":               {noise("Re.eml", "application/octet-stream", 10)},
		"at most 5 files":            {gameLog, gameLog, gameLog, gameLog, gameLog, gameLog},
		"and 10 MB":                  {noise("scan.pdf", "application/pdf", 10<<20+1)},
	} {
		d.sendWith(d.letters["two"].Reply("say Look\nreport win"), files...)
		d.script("two gets refusal: " + want)
	}
	d.expectAllRead()
}

func TestAFileWithADisputeReachesTheRefereesAlone(t *testing.T) {
	d := paired(t)
	d.sendWith(d.letters["one"].Reply("dispute He is stalling"), textLog)
	d.script(`one gets report: passed your words | log.txt
		referee gets report: He is stalling`)
	d.expectFiles("referee", textLog)

	d.script(`two replies: report win
		two gets report: r1
		one gets confirm: r1`)
	d.sendWith(d.letters["one"].Reply("dispute See the log"), gameLog)
	d.script(`one gets report: turn 3.vlog
		two gets report: See the log | !vlog
		referee gets report: See the log`)
	d.expectFiles("referee", gameLog)

	// A mail with no key may be forged, so its files are not kept.
	d.sendWith(d.fresh(one, "dispute r1 One more"), shiftJIS)
	d.script("one gets confirm: attach these again | 棋譜.txt")
	d.sendWith(d.letters["one"].Reply("ok"), shiftJIS)
	d.script(`one gets report: These files went with it
		two gets report: One more
		referee gets report: One more`)
	d.expectFiles("referee", shiftJIS)
}

func TestAFileInAGameGoesWithADisputeOrIsNamed(t *testing.T) {
	d := newDialogue(t)
	d.script(`start skirmish one two
		one gets turn: Your turn
		two gets report: begun`)
	d.sendWith(d.letters["one"].Reply("say Look at this"), gameLog)
	d.script(`one gets report: I have done nothing with the files below | turn 3.vlog
		two gets report: Look at this | !vlog`)
	d.sendWith(d.letters["one"].Reply("dispute The map is wrong"), gameLog, textLog)
	d.script(`one gets report: Your dispute | log.txt
		two gets report: !vlog
		referee gets report: The map is wrong`)
	d.expectFiles("referee", gameLog, textLog)
}

func TestAFileThatFollowsADisputeDoesNotReachTheOpponent(t *testing.T) {
	d := paired(t)
	d.script(`one replies: dispute He is stalling
		one gets report: send "dispute m1.1" with them
		referee gets report: He is stalling`)
	d.sendWith(d.letters["one"].Reply("Here is the log that I forgot"), gameLog)
	d.script("one gets *: I have done nothing with the files below | turn 3.vlog")
	d.sendWith(d.letters["one"].Reply("dispute m1.1 The log"), gameLog)
	d.script(`one gets report: These files went with it
		referee gets report: The log`)
	d.expectFiles("referee", gameLog)
	d.expectAllRead()
}

func TestAFileBesideWordsForAnotherOpponentIsRefused(t *testing.T) {
	d := paired(t)
	withFox := d.letters["two"]
	d.script(`operator ImportMembers: {"Text": "name,address,rung\nTawny Stag,three@elsewhere.example,3"}
		operator Invite: {}
		three gets report: entered you
		three replies: challenge Grey Owl
		three gets report: m1.2
		two gets challenge: challenges you
		two replies: accept
		two gets report: m1.2
		three gets report: m1.2`)
	for _, words := range []string{"say m1.2 Here is my plan", "report win m1.2"} {
		d.sendWith(withFox.Reply(words), gameLog)
		d.script("two gets refusal: can't tell whom its files are for")
	}
	d.expectAllRead()
}

func TestATextFileThatGivesNoCommandIsNamed(t *testing.T) {
	d := paired(t)
	d.sendWith(d.fresh(two, "say m1.1 Here is my log"), mailer.Part{Name: "log.txt", Type: "text/plain", Data: []byte("DEFCON 4\n")})
	d.script("two gets confirm: I have done nothing with the files below | log.txt")
	d.sendWith(d.fresh(two, ""), mailer.Part{Name: "commands.txt", Type: "text/plain", Data: []byte("ladder\n")})
	d.script("two gets report: You are on rung 2 | !commands.txt")
}
