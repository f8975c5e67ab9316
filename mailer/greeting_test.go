package mailer_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
)

func TestEveryGreetingGivesAProperName(t *testing.T) {
	certificate, roots := mailtest.Certificate()
	for security, greetings := range map[mailer.Security]int{mailer.None: 1, mailer.TLS: 1, mailer.StartTLS: 2} {
		for _, c := range []struct{ name, user, want string }{
			{"mail.club.example", "judge@club.example", "mail.club.example"},
			{"", "judge@club.example", "club.example"},
			{"", "judge@bücher.example", "xn--bcher-kva.example"},
			{"", "first.last", "[127.0.0.1]"},
			{"localhost", "", "[127.0.0.1]"},
		} {
			server := &mailtest.Script{Security: security, Certificate: certificate}
			account := server.Start(t)
			account.Roots, account.HelloName, account.User = roots, c.name, c.user
			if err := mailer.Send(t.Context(), account, letterTo("one@players.example")); err != nil {
				t.Fatal(err)
			}
			if got := server.Heard("EHLO"); !slices.Equal(got, slices.Repeat([]string{"EHLO " + c.want}, greetings)) {
				t.Errorf("%s, %+v: greeted with %q", security, c, got)
			}
		}
	}
}

func TestNoLoginFollowsAFailureToStartTLS(t *testing.T) {
	certificate, roots := mailtest.Certificate()
	for _, c := range []struct {
		answers map[string]string
		want    string
	}{
		{map[string]string{"EHLO": "250-hello\r\n250 AUTH PLAIN"}, "does not offer STARTTLS"},
		{map[string]string{"STARTTLS": "454 4.7.0 TLS not available"}, "454 4.7.0 TLS not available"},
		{nil, "certificate"},
	} {
		server := &mailtest.Script{Answers: c.answers, Security: mailer.StartTLS, Certificate: certificate}
		account := server.Start(t)
		if c.answers != nil {
			account.Roots = roots
		}
		_, err := mailer.OpenSender(t.Context(), account)
		if err == nil || !strings.Contains(err.Error(), c.want) || errors.Is(err, mailer.ErrQuota) || server.Heard("AUTH") != nil {
			t.Errorf("got %v after %q, want %q", err, server.Heard(""), c.want)
		}
	}
}
