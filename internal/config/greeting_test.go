package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/config"
	"umpire/templates/catalog"
)

func loadWithSMTP(t *testing.T, lines string) (config.Config, error) {
	const start = `address = "judge@Bücher.example"
imap = { server = "mail.club.example:993", user = "judge", password_env = "PASSWORD" }
[smtp]
server = "mail.club.example:465"
`
	path := filepath.Join(t.TempDir(), "umpire.toml")
	clubtest.Must(t, os.WriteFile(path, []byte(start+lines), 0o600))
	return config.Load(path)
}

func TestTheJudgeGreetsAsItsDomainUnlessGivenAName(t *testing.T) {
	for lines, want := range map[string]string{"": "xn--bcher-kva.example", `hello_name = "host.club.example"`: "host.club.example"} {
		c, err := loadWithSMTP(t, lines)
		if err != nil || c.SMTP.HelloName != want || c.Address != "judge@xn--bcher-kva.example" {
			t.Errorf("%q: %s greets as %q (%v), want %q", lines, c.Address, c.SMTP.HelloName, err, want)
		}
	}
	if _, err := loadWithSMTP(t, `hello_name = "localhost"`); err == nil || !strings.Contains(catalog.English().Explain(err), "smtp.hello_name") {
		t.Errorf("got %v, want the name refused", err)
	}
}
