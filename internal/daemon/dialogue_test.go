package daemon_test

import (
	"crypto/rand"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/daemon/admin"
	"umpire/internal/daemon/intake"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/orders"
	"umpire/orders/reply"
)

// A dialogue is played through real IMAP and SMTP, under a clock that starts on
// Monday 1 March 2027 at 10:00 UTC. Every letter must be accounted for. Its lines are:
//
//	WHO writes: LINE / LINE           a new mail
//	WHO replies [to LABEL]: LINE      a reply to their last letter, or to one labelled
//	WHO answers LABEL: LINE           a reply to someone else's letter, from their own address
//	WHO attaches SCENARIO: LINE       a new mail with a scenario file
//	WHO gets KIND [as LABEL]: TEXT | !TEXT    their next letter, with and without these words. KIND may be *
//	WHO bounces:                      their last letter comes back
//	start SCENARIO WHO WHO            the operator starts a game
//	admin: WORDS                      a referee's command from the operator
//	operator REQUEST: JSON            any other of the operator's commands. "SKIRMISH" stands for that file
//	members_only BOOL                 the operator sets that key
//	wait DURATION, outage DURATION    time passes, with the judge at work or not
type dialogue struct {
	*rig
	people  map[string]*mailtest.Player
	letters map[string]mailer.Mail // by reader and by label
	unread  map[string][]mailer.Mail
}

var addresses = map[string]mailer.Address{"one": one, "two": two, "three": three, "four": four, "five": five, "referee": referee}

var showLetters = flag.Bool("letters", false, "log the dialogues' letters")

func newDialogue(t *testing.T) *dialogue {
	r := newRig(t, mailer.None)
	r.clock.stopAt(time.Date(2027, 3, 1, 10, 0, 0, 0, time.UTC))
	r.config.Referees, r.config.Clock.Outage = []mailer.Address{referee}, 1000*24*time.Hour
	people := map[string]*mailtest.Player{"one": r.one, "two": r.two, "three": r.three, "referee": mailtest.NewPlayer(t, r.office.IMAP(referee), r.office.SMTP(referee))}
	return &dialogue{r, people, map[string]mailer.Mail{}, map[string][]mailer.Mail{}}
}

func dialogueFiles(t *testing.T) map[string][]string {
	paths, _ := filepath.Glob("testdata/dialogues/*.txt")
	files := map[string][]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		clubtest.Must(t, err)
		files[filepath.Base(path)] = strings.Split(string(text), "\n")
	}
	return files
}

func TestDialogues(t *testing.T) {
	for name, lines := range dialogueFiles(t) {
		t.Run(name, func(t *testing.T) {
			d := newDialogue(t)
			proof := d.proofread(lines)
			for n, line := range lines {
				if line != "" && line[0] != '#' {
					d.play(line)
				}
				if t.Failed() {
					t.Fatalf("%s:%d: %s", name, n+1, line)
				}
			}
			d.expectAllRead()
			d.expectIn(d.ask(admin.Check{}), "sound")
			proof.finish(d, lines)
		})
	}
}

func (d *dialogue) play(line string) {
	head, text, _ := strings.Cut(line, ":")
	words, text := strings.Fields(head), strings.ReplaceAll(strings.TrimSpace(text), " / ", "\n")
	who, last := words[0], words[len(words)-1]
	if len(words) > 1 && words[1] == "gets" {
		d.read(who, words[2], last, text)
		return
	}
	d.expectAllRead()
	switch {
	case who == "start":
		source, _ := scenario.BuiltIn(words[1])
		rules, err := scenario.Load(source)
		clubtest.Must(d.t, err)
		sides := rules.Scenario().Sides
		request, err := admin.NewStart(source, judge, fmt.Sprint(sides[0].ID, "=", addresses[words[2]]), fmt.Sprint(sides[1].ID, "=", addresses[last]))
		clubtest.Must(d.t, err)
		d.ask(request)
	case who == "admin":
		d.ask(admin.Rule{Text: text})
	case who == "operator":
		skirmish, _ := scenario.BuiltIn("skirmish")
		quoted, _ := json.Marshal(skirmish)
		request, err := admin.Decode(last, json.NewDecoder(strings.NewReader(strings.ReplaceAll(text, `"SKIRMISH"`, string(quoted)))))
		clubtest.Must(d.t, err)
		d.ask(request)
	case who == "members_only":
		d.config.MembersOnly = new(last == "true")
	case who == "wait", who == "outage":
		d.wait(last, who == "outage")
	case words[1] == "replies" && len(words) > 2:
		d.deliver(d.letters[last].Reply(text))
	case words[1] == "replies":
		d.deliver(d.letters[who].Reply(text))
	case words[1] == "answers":
		m := d.letters[last].Reply(text)
		m.From = addresses[who]
		d.deliver(m)
	case words[1] == "bounces":
		d.deliver(d.fresh("mailer-daemon@players.example", "Action: failed\nMessage-ID: <"+string(d.letters[who].ID)+">"))
	case words[1] == "attaches":
		m := d.fresh(addresses[who], text)
		source, _ := scenario.BuiltIn(last)
		m.Attached = []mailer.Part{{Name: "mine.toml", Type: "application/octet-stream", Data: []byte(source + "\n# My own copy.\n")}}
		d.deliver(m)
	default:
		d.deliver(d.fresh(addresses[who], text))
	}
	d.collect()
}

func (d *dialogue) fresh(from mailer.Address, text string) mailer.Mail {
	return mailer.Mail{From: from, To: judge, Subject: "Hello", ID: mailer.MessageID(rand.Text() + "@players.example"), Date: d.clock.now(), Text: text + "\n"}
}

func (d *dialogue) deliver(m mailer.Mail) {
	mailtest.Append(d.t, d.config.IMAP.Account, m, d.clock.now())
}

func (d *dialogue) wait(length string, isOutage bool) {
	duration, err := time.ParseDuration(length)
	clubtest.Must(d.t, err)
	if d.clock.add(duration); isOutage {
		usual := d.config.Clock.Outage
		d.config.Clock.Outage = time.Minute
		d.once()
		d.config.Clock.Outage = usual
	}
}

func (d *dialogue) collect() {
	d.once()
	for who, p := range d.people {
		d.unread[who] = append(d.unread[who], p.Waiting()...)
	}
}

func (d *dialogue) expectAllRead() {
	for who, mails := range d.unread {
		for _, m := range mails {
			d.t.Errorf("%s has an unexpected letter, %s:\n%s", who, m.Subject, m.Text)
		}
	}
}

func (d *dialogue) read(who, kind, label, wanted string) {
	if len(d.unread[who]) == 0 {
		d.t.Errorf("%s has no letter", who)
		return
	}
	m := d.unread[who][0]
	d.unread[who], d.letters[who], d.letters[label] = d.unread[who][1:], m, m
	all := m.Subject + "\n" + m.Text
	if *showLetters {
		d.t.Log(all)
	}
	for _, f := range m.Attached {
		all += "\n" + f.Name + "\n" + string(f.Data)
	}
	if got := m.Header("X-Umpire-Kind"); got != kind && kind != "*" {
		d.t.Errorf("the letter is of the kind %s:\n%s", got, all)
	}
	for want := range strings.SplitSeq(wanted, " | ") {
		if unwanted, found := strings.CutPrefix(want, "!"); !found {
			d.expectIn(all, want)
		} else if strings.Contains(strings.Join(strings.Fields(all), " "), unwanted) {
			d.t.Errorf("want no %q in:\n%s", unwanted, all)
		}
	}
	// Outlook sends a letter back with no marks of quotation.
	echo := d.fresh(m.To, "status\n\n"+m.Text)
	raw, err := echo.Compose()
	if reading := reply.Read(intake.Mail(mailer.Parse(raw)), reply.Known{}); err != nil || len(reading.Set) != 1 || len(reading.Problems) > 0 {
		d.t.Errorf("the letter is read as %q, %v, %v", reading.Set.Commands(), reading.Problems, err)
	}
}

func TestTheDialoguesGiveEveryCommand(t *testing.T) {
	var given []string
	for _, lines := range dialogueFiles(t) {
		for _, line := range lines {
			if head, text, _ := strings.Cut(line, ":"); !strings.Contains(head, " gets ") {
				for _, l := range orders.Read(strings.ReplaceAll(text, " / ", "\n")).Set {
					given = append(given, reflect.TypeOf(l.Order).Name(), strings.Fields(l.Order.String())[0])
				}
			}
		}
	}
	declared := regexp.MustCompile(`(?m)^func \((?:o )?([A-Z]\w+)\) String\(\)|RulingAct = "(\w+)"`)
	for _, file := range []string{"account", "lobby", "new", "seat", "referee", "request", "queue", "league"} {
		source, err := os.ReadFile("../../orders/" + file + ".go")
		clubtest.Must(t, err)
		matches := declared.FindAllStringSubmatch(string(source), -1)
		if len(matches) == 0 {
			t.Errorf("no command was found in %s.go", file)
		}
		for _, match := range matches {
			if name := match[1] + match[2]; !slices.Contains(given, name) {
				t.Errorf("no dialogue gives %s", name)
			}
		}
	}
}

// Each mail here is an example, or a word in quotation marks, of the letter before it.
func TestTwoStrangersPlayAGameFromTheHelpLetter(t *testing.T) {
	d := newDialogue(t)
	take := func(from mailer.Mail, pattern string) string {
		match := regexp.MustCompile(pattern).FindStringSubmatch(from.Text)
		if match == nil {
			t.Fatalf("no %s in:\n%s", pattern, from.Text)
		}
		return match[1]
	}
	const quotedWord = `the\s+word\s+"(\w+)"`
	d.play("one writes: help")
	d.play("one gets report: How to play")
	d.play("one replies: " + take(d.letters["one"], `(?m)^\| (.* )\S+@`) + two)
	d.play("one gets confirm: " + two)
	d.play("one replies: " + take(d.letters["one"], quotedWord))
	d.play("one gets report: stands")
	d.play("two gets challenge: challenges you")
	d.play("two replies: " + take(d.letters["two"], quotedWord))
	pass, results := take(d.unread["two"][0], `word\s+"(\w+)"\s+ends\s+your\s+turn`), 0
	for turns := 0; results < 2; turns++ {
		mails := append(d.unread["one"], d.unread["two"]...)
		if clear(d.unread); len(mails) == 0 {
			t.Fatalf("the game stalled after %d turns", turns)
		}
		for _, m := range mails {
			switch m.Header("X-Umpire-Kind") {
			case "turn":
				d.deliver(m.Reply(pass))
			case "result":
				results++
			}
		}
		d.collect()
	}
}
