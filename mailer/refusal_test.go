package mailer_test

import (
	"errors"
	"strings"
	"testing"

	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
)

func letterTo(to mailer.Address) mailer.Mail {
	return mailer.Mail{From: "judge@club.example", To: to, ID: "1@club.example", Text: "Your turn.\n"}
}

func sendAgainst(t *testing.T, command, answer string) error {
	server := &mailtest.Script{Answers: map[string]string{command: answer}}
	return mailer.Send(t.Context(), server.Start(t), letterTo("one@players.example"))
}

func TestASendingLimitIsTheAccountsTroubleAtEveryStage(t *testing.T) {
	for _, answer := range []string{
		"550 5.4.5 Daily user sending quota exceeded.",
		"550-5.4.5 Daily user sending limit exceeded. For more information\r\n550 5.4.5 see the help pages.",
		"454 4.7.0 Too many login attempts, please try again later.",
		"421 4.7.0 Try again later, closing connection.",
		"421 4.7.28 An unusual rate of mail.",
		"554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException; Failed to process message",
		"554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException; Failed to process message",
		"554 5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceededException.MapiExceptionShutoffQuotaExceeded",
		"432 4.3.2 STOREDRV.ClientSubmit; sender thread limit exceeded",
		"432 4.3.2 Concurrent connections limit exceeded.",
		"550 5.2.251 Sender throttled due to continuous mailbox full errors.",
		"550 5.1.8 Access denied, bad outbound sender",
		"550 5.1.90 You have reached your limit for recipients",
		"550 5.7.233 Your tenant has exceeded its limit",
		"454 Throttling failure: Daily message quota exceeded.",
		`451 4.7.1 Ratelimit "user" exceeded`,
		"450 4.7.1 Error: too much mail from 192.0.2.1",
		"554 5.7.1 <DATA>: Data command rejected: only 10 messages per day",
	} {
		for _, command := range []string{"", "EHLO", "AUTH", "MAIL", "RCPT", "DATA", "."} {
			err := sendAgainst(t, command, answer)
			if !errors.Is(err, mailer.ErrQuota) || errors.Is(err, mailer.ErrLogin) || errors.As(err, new(*mailer.Rejection)) {
				t.Errorf("%q to %q: got %v, want only a quota", answer, command, err)
			} else if codes := strings.Replace(answer[:9], "-", " ", 1); !strings.Contains(err.Error(), codes) {
				t.Errorf("%q does not give the server's codes, %q", err, codes)
			}
		}
	}
}

func TestARecipientsTroubleRejectsOnlyThatMail(t *testing.T) {
	for _, answer := range []string{
		"550 5.1.1 No such user",
		"552 5.2.2 Mailbox full: quota exceeded",
		"452 4.2.2 The account that you tried to reach is over quota.",
		"450 4.2.1 The user is receiving too many messages; rate limit",
		"550 5.2.121 Recipient's per hour message receive limit from specific sender exceeded",
		"552 5.3.4 The message is over the sending limit for size",
		"450 4.1.1 Recipient address rejected: unverified address: host mx.players.example said: 421 rate limited",
		"550 5.1.1 <ratelimit@throttle.example>: Recipient address rejected",
		"451 4.7.1 Greylisted, try again later",
	} {
		for _, command := range []string{"RCPT", "."} {
			var rejection *mailer.Rejection
			if err := sendAgainst(t, command, answer); !errors.As(err, &rejection) || rejection.Permanent != (answer[0] == '5') {
				t.Errorf("%q to %q: got %#v, want a rejection that lasts as its code says", answer, command, err)
			}
		}
	}
}

func TestARefusedUserIsALoginFailure(t *testing.T) {
	for _, c := range []struct {
		command, answer string
		want            bool
	}{
		{"AUTH", "535 5.7.8 Username and password not accepted", true},
		{".", "554 5.2.252 SendAsDenied; not allowed to send as that address", true},
		{"AUTH", "454 4.7.0 Temporary authentication failure", false},
	} {
		err := sendAgainst(t, c.command, c.answer)
		if err == nil || errors.Is(err, mailer.ErrLogin) != c.want || errors.Is(err, mailer.ErrQuota) || errors.As(err, new(*mailer.Rejection)) {
			t.Errorf("%q: got %v, want a login failure: %v", c.answer, err, c.want)
		}
	}
}
