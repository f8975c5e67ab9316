package mailer_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
)

var withSMTPUTF8 = map[string]string{"EHLO": "250-hello\r\n250-SMTPUTF8\r\n250 AUTH PLAIN"}

func TestANonASCIIDomainGoesAsPunycode(t *testing.T) {
	for _, answers := range []map[string]string{nil, withSMTPUTF8} {
		server := &mailtest.Script{Answers: answers}
		m := mailer.Mail{From: "judge@bücher.example", To: "one@straße.example", ID: "2@bücher.example", References: []mailer.MessageID{"1@bücher.example"}, Text: "Your turn.\n"}
		if err := mailer.Send(t.Context(), server.Start(t), m); err != nil {
			t.Fatal(err)
		}
		heard := server.Heard("")
		for _, want := range []string{
			"MAIL FROM:<judge@xn--bcher-kva.example>", "RCPT TO:<one@xn--strae-oqa.example>",
			"From: <judge@xn--bcher-kva.example>", "To: <one@xn--strae-oqa.example>",
			"Message-Id: <2@xn--bcher-kva.example>", "In-Reply-To: <1@xn--bcher-kva.example>",
		} {
			if !slices.Contains(heard, want) {
				t.Errorf("want %q in %q", want, heard)
			}
		}
	}
}

func TestANonASCIILocalPartAsksForSMTPUTF8(t *testing.T) {
	server := &mailtest.Script{Answers: withSMTPUTF8}
	if err := mailer.Send(t.Context(), server.Start(t), letterTo("général@bücher.example")); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"MAIL FROM:<judge@club.example> SMTPUTF8", "RCPT TO:<général@xn--bcher-kva.example>", "To: <général@xn--bcher-kva.example>"} {
		if heard := server.Heard(""); !slices.Contains(heard, want) {
			t.Errorf("want %q in %q", want, heard)
		}
	}
}

func TestAnAddressThatTheServerCannotTakeIsNeverSent(t *testing.T) {
	for address, want := range map[mailer.Address]string{"général@players.example": "SMTPUTF8", "one@bü_\uFFFD.example": "not a valid domain"} {
		server := new(mailtest.Script)
		var rejection *mailer.Rejection
		err := mailer.Send(t.Context(), server.Start(t), letterTo(address))
		if !errors.As(err, &rejection) || !rejection.Permanent || !strings.Contains(err.Error(), want) || server.Heard("MAIL") != nil {
			t.Errorf("to %s: got %v after %q, want a permanent rejection", address, err, server.Heard(""))
		}

		// The judge's own address is no fault of any one letter.
		m := letterTo("one@players.example")
		m.From = address
		if err = mailer.Send(t.Context(), new(mailtest.Script).Start(t), m); err == nil || errors.As(err, &rejection) || !strings.Contains(err.Error(), want) {
			t.Errorf("from %s: got %v, want the account's failure", address, err)
		}
	}
}
