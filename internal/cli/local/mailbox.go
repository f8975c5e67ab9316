package local

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/cli/desk"
	"umpire/internal/cli/embedded"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/mailer"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

// A mailbox is the mail of one of the player's two addresses, fetched by IMAP and answered by SMTP.
type mailbox struct {
	judge   embedded.Judge
	address mailer.Address
	// path starts those of its pages, and seat is its own at a table.
	path    string
	seat    int
	other   *mailbox
	reader  *embedded.Reader
	letters []mailer.Mail
	// draft is the last reply, kept while it has not been played.
	draft struct {
		letter int
		text   string
	}
}

// newMailboxes gives the player's own, which leads to the other.
func newMailboxes(judge embedded.Judge) *mailbox {
	own := &mailbox{judge: judge, address: playerAddress}
	own.other = &mailbox{judge: judge, address: secondAddress, path: secondPath, seat: 1, other: own}
	return own
}

// language is asked for each page, as a reply may change it.
func (b *mailbox) language() *catalog.Language {
	code, _ := b.judge.LanguageOf(b.address) // A page must be worded even if that fails, and then it is in the club's.
	return catalog.Of(code)
}

// withReader logs in again after a failure, such as a request given up half-way.
func (b *mailbox) withReader(ctx context.Context, fetch func(*embedded.Reader, context.Context) ([]mailer.Mail, error)) (err error) {
	if b.reader == nil {
		if b.reader, err = embedded.OpenReader(ctx, b.judge.Office.IMAP(b.address), b.judge.Office.SMTP(b.address)); err != nil {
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

// patience is how long a page waits for the judge.
var patience = 20 * time.Second

// errNoAnswerYet is no failure: the computer may still be thinking.
var errNoAnswerYet = errors.New("no answer has come yet")

// await returns when a new letter, given by its number, is one that the player should see.
func (b *mailbox) await(ctx context.Context, enough func(n int) bool) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for seen := len(b.letters); ; seen = len(b.letters) {
		if err := b.withReader(ctx, (*embedded.Reader).Await); ctx.Err() != nil {
			return errNoAnswerYet
		} else if err != nil {
			return err
		}
		for n := len(b.letters); n > seen; n-- {
			if enough(n) {
				return nil
			}
		}
	}
}

func gameOf(m mailer.Mail) string { return m.Header(daemon.GameHeader) }

func stepOf(m mailer.Mail) string { return m.Header(daemon.StepHeader) }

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
	had := b.letters
	return b.await(ctx, func(n int) bool {
		m := b.letters[n-1]
		return kindOf(m) != letter.KindReport && !slices.ContainsFunc(had, func(old mailer.Mail) bool { return gameOf(old) == gameOf(m) })
	})
}

// reply waits for the answer and, if the turn was played, for the computer's turn too.
// It returns the game that the answer is of, which is empty for a letter of none.
func (b *mailbox) reply(ctx context.Context, to mailer.Mail, text string, files []mailer.Part) (game string, err error) {
	game, sent := gameOf(to), to.Reply(text)
	sent.Attached = files
	step := stepOf(b.letters[b.newestOf(game)-1])
	if err := b.judge.Vouch(b.address); err != nil {
		return game, err
	}
	if err := b.reader.Send(ctx, sent); err != nil {
		return game, err
	}
	if b.isTable(game) {
		return game, b.awaitAtTable(ctx, sent.ID, text)
	}
	err = b.await(ctx, func(n int) bool {
		m := b.letters[n-1]
		if gameOf(m) != game {
			// It may be a late move of the computer's in another game.
			if gameOf(m) != "" && !slices.Contains(m.References, sent.ID) {
				return false
			}
			game = gameOf(m)
			return true
		}
		unplayed := stepOf(m) == step
		if unplayed && (kindOf(m) == letter.KindRefusal || len(m.Attached) > 0) {
			b.draft.letter, b.draft.text = n, text
		}
		return unplayed || kindOf(m) != letter.KindReport
	})
	return game, err
}

// newestOf is the number of a game's latest letter, counted from 1, or 0 if it has none.
func (b *mailbox) newestOf(game string) int {
	n := len(b.letters)
	for n > 0 && gameOf(b.letters[n-1]) != game {
		n--
	}
	return n
}

// gameBefore is the game of a letter or, for a letter of none, the one that was being played.
func (b *mailbox) gameBefore(n int) string {
	for _, m := range slices.Backward(b.letters[:n]) {
		if game := gameOf(m); game != "" {
			return game
		}
	}
	return ""
}

// pageOf is the link to a game's page or replay. Not every letter has it, but it is good for all of its step.
func (b *mailbox) pageOf(game string) string {
	letters := b.letters[:b.newestOf(game)]
	for _, m := range slices.Backward(letters) {
		if gameOf(m) != game || stepOf(m) != stepOf(letters[len(letters)-1]) {
			continue
		}
		if link := pageLink.FindStringSubmatch(m.HTML); link != nil {
			return link[1]
		}
	}
	return ""
}
