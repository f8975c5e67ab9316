package daemon_test

import (
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/config"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/mailer/postoffice"
)

func TestAPlayerIsKnownByEitherSpellingOfTheirDomain(t *testing.T) {
	t.Parallel()
	const registered, mailbox = "général@bücher.example", "général@xn--bcher-kva.example"
	office, err := postoffice.Open(postoffice.Options{Addresses: []mailer.Address{judge, mailbox}})
	clubtest.Must(t, err)
	defer office.Close()
	r := &rig{t: t, config: config.Embedded(t.TempDir(), judge, office.IMAP(judge), office.SMTP(judge))}
	player := mailtest.NewPlayer(t, office.IMAP(mailbox), office.SMTP(mailbox))
	r.start(registered, "computer")
	r.once()
	player.Send(player.Expect("turn").Reply("pass"))
	r.once()
	player.Expect("report")
}
