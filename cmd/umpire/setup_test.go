package main

import (
	"bufio"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/config/oauth/oauthtest"
	"umpire/mailer"
	"umpire/mailer/postoffice"
)

// A volunteer sets up a judge, with every host of its provider replaced by one on loopback.
type volunteer struct {
	t        *testing.T
	folder   string
	provider *oauthtest.Provider
}

func newVolunteer(t *testing.T, ways oauthtest.Ways, initFlags ...string) volunteer {
	t.Parallel()
	const judge = "judge@club.example"
	v := volunteer{t, t.TempDir(), oauthtest.Start(t, ways)}
	office, err := postoffice.Open(postoffice.Options{Addresses: []mailer.Address{judge}, AcceptToken: v.provider.Accepts})
	clubtest.Must(t, err)
	t.Cleanup(office.Close)
	v.expect(0, "umpire login", append([]string{"init", "--imap", office.IMAP(judge).Server, "--smtp", office.SMTP(judge).Server}, initFlags...)...)
	v.edit(`security = "\w+"`, `security = "none"`)
	v.edit(`_url = "https://[^/]+`, `_url = "`+v.provider.URL)
	return v
}

func (v volunteer) edit(pattern, replacement string) {
	path := filepath.Join(v.folder, "umpire.toml")
	text, err := os.ReadFile(path)
	clubtest.Must(v.t, err)
	edited := regexp.MustCompile(pattern).ReplaceAllString(string(text), replacement)
	if edited == string(text) {
		v.t.Fatalf("nothing matches %s in:\n%s", pattern, text)
	}
	clubtest.Must(v.t, os.WriteFile(path, []byte(edited), 0o600))
}

// expect runs umpire. An address that it prints is opened as on another machine, and the last page's pasted back.
func (v volunteer) expect(exitCode int, want string, args ...string) {
	v.t.Helper()
	command := exec.CommandContext(v.t.Context(), "umpire", append(args, "--config", "umpire.toml")...)
	keyboard, inErr := command.StdinPipe()
	screen, outErr := command.StdoutPipe()
	command.Dir, command.Stderr = v.folder, command.Stdout
	clubtest.Must(v.t, errors.Join(inErr, outErr, command.Start()))
	var printed strings.Builder
	for lines := bufio.NewScanner(screen); lines.Scan(); {
		printed.WriteString(lines.Text() + "\n")
		if strings.HasPrefix(lines.Text(), v.provider.URL) {
			_, err := keyboard.Write([]byte(v.lastPage(lines.Text()) + "\n"))
			clubtest.Must(v.t, err)
		}
	}
	err := command.Wait()
	v.t.Logf("umpire %s\n%s", strings.Join(args, " "), &printed)
	if command.ProcessState.ExitCode() != exitCode || !strings.Contains(printed.String(), want) {
		v.t.Fatalf("got %v, want the status %d and %q", err, exitCode, want)
	}
}

func (v volunteer) lastPage(address string) string {
	browser := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := browser.Get(address)
	clubtest.Must(v.t, err)
	defer response.Body.Close()
	last, err := response.Location()
	clubtest.Must(v.t, err)
	return last.String()
}

func TestSettingUpWithANewMicrosoftApplication(t *testing.T) {
	v := newVolunteer(t, oauthtest.Ways{OneTenant: true, AdminConsents: true}, "--provider", "microsoft", "--client-id", "umpire")
	v.expect(1, "there is no token", "doctor")
	v.expect(0, "Next, run: umpire doctor", "login")
	v.expect(0, "came back by IMAP", "doctor")

	v.edit("/club.example/", "/common/")
	v.expect(1, `replace "common"`, "login")
}

func TestSettingUpWithAGoogleApplicationInTesting(t *testing.T) {
	v := newVolunteer(t, oauthtest.Ways{Testing: true}, "--provider", "gmail", "--client-id", "umpire", "--client-secret", "open")
	v.expect(1, "after seven days", "login")
	v.expect(1, "after seven days", "doctor")

	v.provider.Change(oauthtest.Ways{})
	v.expect(0, "Next, run: umpire doctor", "login")
	v.expect(0, "came back by IMAP", "doctor")
}
