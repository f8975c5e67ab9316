package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/mailtest"
	"umpire/mailer"
	"umpire/mailer/postoffice"
)

const dovecotJudge = `
address = "judge@club.example"
[imap]
server = %q
security = "none"
user = "judge"
password_file = "imap-password"
[smtp]
server = %q
security = "none"
user = "judge@club.example"
password_file = "smtp-password"
[limits]
sends_per_minute = 0
`

// The real binary reads a real Dovecot. Its letters go to the embedded post office.
func TestAGameAgainstDovecotWithARestart(t *testing.T) {
	t.Parallel()
	const judge, one, two = "judge@club.example", "one@players.example", "two@players.example"
	dovecot, folder := mailtest.StartDovecot(t), t.TempDir()
	office, err := postoffice.Open(postoffice.Options{Addresses: []mailer.Address{judge, one, two}})
	clubtest.Must(t, err)
	defer office.Close()
	config := filepath.Join(folder, "umpire.toml")
	for name, text := range map[string]string{
		"umpire.toml":   fmt.Sprintf(dovecotJudge, dovecot.Server, office.SMTP(judge).Server),
		"imap-password": dovecot.Password + "\n",
		"smtp-password": office.SMTP(judge).Password,
	} {
		clubtest.Must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	players := []*mailtest.Player{mailtest.NewPlayer(t, office.IMAP(one), office.SMTP(one)), mailtest.NewPlayer(t, office.IMAP(two), office.SMTP(two))}

	var log bytes.Buffer
	stop := serve(t, config, &log)
	if id, err := exec.Command("umpire", "admin", "--config", config, "start", "skirmish", "french="+one, "allies="+two).Output(); string(id) != "g1\n" {
		t.Fatalf("admin start gave %q, %v", id, err)
	}
	turn, seen := players[0].Expect("turn"), map[mailer.MessageID]bool{}
	players[1].Expect("report")
	// A stop between sending a letter and noting that may repeat the letter.
	next := func(player int) mailer.Mail {
		m := players[player].Next()
		for ; seen[m.ID]; m = players[player].Next() {
		}
		seen[m.ID] = true
		return m
	}

	script := []string{
		"defend all none\nmove Foy to E4\nmove Milhaud to F5", "defend all none\nmove Picton to E3",
		"move Milhaud to G4", "move Vivian to G3\nattack G4 with Vivian",
		"move Quiot to C4\nattack C3 with Quiot", "attack E4 with Picton",
		"move Pire to B3", "pass", "pass", "pass", "pass", "pass",
	}
	var told [2]mailer.Mail
	var keys []string
	for n, text := range script {
		reply := turn.Reply(text)
		keys = append(keys, turn.Subject[strings.LastIndex(turn.Subject, " ")+1:len(turn.Subject)-1])
		if n == len(script)/2 {
			stop()
			// These orders come while the judge is down, and come twice.
			dovecot.Deliver(reply)
			stop = serve(t, config, &log)
		}
		dovecot.Deliver(reply)
		told = [2]mailer.Mail{next(n % 2), next(1 - n%2)}
		want := "report, turn"
		if n == len(script)-1 {
			want = "result, result"
		}
		if got := told[0].Header("X-Umpire-Kind") + ", " + told[1].Header("X-Umpire-Kind"); got != want {
			t.Fatalf("%q was answered with %s, want %s:\n%s", text, got, want, told[0].Text)
		}
		turn = told[1]
	}
	stop()

	// The French hold Southwick and took the Mill. Every attack was held, and nobody fell.
	if !strings.Contains(told[0].Text, "Allies won on points: French 6, Allies 7.") {
		t.Errorf("the result letter says:\n%s", told[0].Text)
	}
	players[0].ExpectNothing()
	players[1].ExpectNothing()
	for _, secret := range append(keys, dovecot.Password) {
		if !strings.Contains(log.String(), "mail read") || strings.Contains(log.String(), secret) {
			t.Fatalf("the log is empty or holds the secret %s:\n%s", secret, &log)
		}
	}
}

// serve runs the daemon until stop, which expects a clean exit.
func serve(t *testing.T, config string, log *bytes.Buffer) (stop func()) {
	daemon := exec.CommandContext(t.Context(), "umpire", "serve", "--config", config)
	daemon.Stderr = log
	clubtest.Must(t, daemon.Start())
	return func() {
		clubtest.Must(t, daemon.Process.Signal(syscall.SIGTERM))
		if err := daemon.Wait(); err != nil {
			t.Fatalf("the daemon ended with %v:\n%s", err, log)
		}
	}
}
