package daemon_test

import (
	"errors"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/store"
)

func (r *rig) get(address, path string) (status int, body string) {
	response, err := http.Get("http://" + address + path)
	clubtest.Must(r.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	clubtest.Must(r.t, err)
	return response.StatusCode, string(text)
}

func TestTheOperatorReachesARunningJudgeInADeepFolder(t *testing.T) {
	r := newRig(t, mailer.None)
	r.config.Data = filepath.Join(r.config.Data, strings.Repeat("deep", 30))
	r.config.Listen, r.config.Metrics = mailtest.FreeAddress(t), mailtest.FreeAddress(t)
	r.run()
	if !r.start(one, two) {
		t.Error("no daemon was found")
	}
	turn := r.one.Expect("turn")
	r.expectIn(r.ask(admin.Games{}), "g1", "french="+one, "waiting for french")
	r.expectIn(r.ask(admin.Player{Who: two}), "Player 2", "g1")
	r.expectIn(r.ask(admin.Compact{}), "KB")
	r.one.Send(turn.Reply("pass"))
	r.one.Expect("report")
	r.expectIn(r.ask(admin.Check{}), "sound")
	r.expectIn(r.ask(admin.Status{}), "is running")

	if status, _ := r.get(r.config.Listen, "/healthz"); status != http.StatusOK {
		t.Errorf("/healthz gave %d", status)
	}
	if status, _ := r.get(r.config.Listen, "/metrics"); status != http.StatusNotFound {
		t.Errorf("the public listener gave %d for the metrics", status)
	}
	_, metrics := r.get(r.config.Metrics, "/metrics")
	r.expectIn(metrics, "umpire_running_games 1", `umpire_letters_total{outcome="sent"}`)
	if _, err := daemon.Open(r.config, slog.Default()); !errors.Is(err, store.ErrInUse) {
		t.Errorf("a second daemon got %v", err)
	}
	for _, name := range []string{"", store.FileName, "control", "control/socket"} {
		if info, err := os.Stat(filepath.Join(r.config.Data, name)); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%q is open to others, or missing: %v", name, err)
		}
	}
}

func TestHealthFailsWithTheInbox(t *testing.T) {
	r := newRig(t, mailer.None)
	r.config.Operator, r.config.IMAP.Password, r.config.Listen = three, "wrong", mailtest.FreeAddress(t)
	r.run()
	r.three.Expect("alert")
	if status, body := r.get(r.config.Listen, "/healthz"); status != http.StatusServiceUnavailable || body != "failing: inbox\n" {
		t.Errorf("/healthz gave %d, %q", status, body)
	}
}

func TestDailyBackupsAreRotated(t *testing.T) {
	r := newRig(t, mailer.None)
	r.config.Backups = 2
	var want []string
	for _, days := range []time.Duration{400, -400, 1, 0, 1} {
		r.clock.add(days * 24 * time.Hour)
		r.once()
		want = append(want, r.clock.now().UTC().Format("umpire-2006-01-02.db"))
	}
	kept, err := os.ReadDir(filepath.Join(r.config.Data, "backups"))
	if err != nil || len(kept) != 2 || kept[0].Name() != want[3] || kept[1].Name() != want[4] {
		t.Errorf("kept %v, %v; want %v", kept, err, want[3:])
	}
}

func TestTheLogRepeatsNoTag(t *testing.T) {
	var out strings.Builder
	daemon.NewLog(&out, slog.LevelInfo).Warn("letter not sent", "error", errors.New("554 spam: Your turn [umpire g1 #1 SECRETKEY]"))
	if !strings.Contains(out.String(), "554 spam") || strings.Contains(out.String(), "SECRETKEY") {
		t.Error(out.String())
	}
}

func TestAClubMovesInWhileTheJudgeRuns(t *testing.T) {
	r := newRig(t, mailer.None)
	r.run()
	r.one.Send(mailer.Mail{From: one, To: judge, Subject: "Hello", Text: "help"})
	r.one.Next()
	members := admin.ImportMembers{Sheet: admin.Sheet{Name: "members.csv", Text: "name,address,rating\nRed Fox,one@players.example,high"}}
	if out, running, err := daemon.Ask(t.Context(), r.config, members); err != nil || !running || !out.Failed {
		t.Errorf("a faulty file gave %+v, %v, %v", out, running, err)
	}
	members.Text = strings.Replace(members.Text, "high", "1612.5", 1)
	r.ask(members)
	out, _, err := daemon.Ask(t.Context(), r.config, admin.Ratings{})
	if want := `{"players":[{"name":"Red Fox","rating":1612.5,"deviation":350,"games":0,"provisional":true}]}`; err != nil || string(out.JSON) != want {
		t.Errorf("the ratings are %s, %v", out.JSON, err)
	}
	r.ask(admin.Invite{})
	r.expectText(r.one.Next(), "entered you, as Red Fox")
}
