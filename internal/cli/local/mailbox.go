package local

import (
	"context"
	"fmt"
	"sync"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/cli/desk"
	"umpire/internal/cli/embedded"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/internal/text/phrase"
	"umpire/mailer"
	"umpire/templates/letter"
)

// A mailbox is the player's mail, fetched by IMAP and answered by SMTP.
type mailbox struct {
	sync.Mutex
	judge   embedded.Judge
	reader  *embedded.Reader
	letters []mailer.Mail
	// draft is the last reply, kept while it has not been played.
	draft struct {
		letter int
		text   string
	}
}

// withReader logs in again after a failure, such as a request given up half-way.
func (b *mailbox) withReader(ctx context.Context, fetch func(*embedded.Reader, context.Context) ([]mailer.Mail, error)) (err error) {
	if b.reader == nil {
		if b.reader, err = embedded.OpenReader(ctx, b.judge.Office.IMAP(playerAddress), b.judge.Office.SMTP(playerAddress)); err != nil {
			b.reader = nil
			return err
		}
		b.letters = nil
	}
	letters, err := fetch(b.reader, ctx)
	if b.letters = append(b.letters, letters...); err != nil {
		b.reader.Close()
		b.reader = nil
	}
	return err
}

func (b *mailbox) refresh(ctx context.Context) error {
	return b.withReader(ctx, (*embedded.Reader).Fetch)
}

const patience = 20 * time.Second

// await returns when the newest letter is one that the player should see.
func (b *mailbox) await(ctx context.Context, enough func(newest mailer.Mail) bool) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		if err := b.withReader(ctx, (*embedded.Reader).Await); err != nil {
			return phrase.Refuse("local:no-answer", "why", err)
		}
		if enough(b.letters[len(b.letters)-1]) {
			return nil
		}
	}
}

func kindOf(m mailer.Mail) letter.Kind { return letter.Kind(m.Header(daemon.KindHeader)) }

func (b *mailbox) startGame(ctx context.Context, name string, seat int, opponent string) error {
	s, err := desk.LoadScenario(name)
	if err != nil {
		return err
	}
	sides := s.Rules.Scenario().Sides
	if seat < 0 || seat >= len(sides) {
		return errNotFound
	}
	players := lists.Map(sides, func(side adjudicator.Side) string { return fmt.Sprintf("%s=%s", side.ID, opponent) })
	players[seat] = fmt.Sprintf("%s=%s", sides[seat].ID, playerAddress)
	request, err := admin.NewStart(s.Text, embedded.JudgeAddress, players...)
	if err != nil {
		return err
	}
	if _, err := b.judge.Start(request); err != nil {
		return err
	}
	return b.await(ctx, func(newest mailer.Mail) bool { return kindOf(newest) != letter.KindReport })
}

// reply waits for the answer and, if the turn was played, for the computer's turn too.
func (b *mailbox) reply(ctx context.Context, to mailer.Mail, text string) error {
	step := b.newestOf(to).Header(daemon.StepHeader)
	if err := b.reader.Send(ctx, to.Reply(text)); err != nil {
		return err
	}
	return b.await(ctx, func(newest mailer.Mail) bool {
		unplayed := newest.Header(daemon.StepHeader) == step
		if unplayed && (kindOf(newest) == letter.KindRefusal || len(newest.Attached) > 0) {
			b.draft.letter, b.draft.text = len(b.letters), text
		}
		return unplayed || kindOf(newest) != letter.KindReport
	})
}

// newestNumber is that of the latest letter of a letter's game, counted from 1.
func (b *mailbox) newestNumber(m mailer.Mail) int {
	n := len(b.letters)
	for b.letters[n-1].Header(daemon.GameHeader) != m.Header(daemon.GameHeader) {
		n--
	}
	return n
}

func (b *mailbox) newestOf(m mailer.Mail) mailer.Mail { return b.letters[b.newestNumber(m)-1] }
