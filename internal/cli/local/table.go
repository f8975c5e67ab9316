package local

import (
	"context"
	"net/http"
	"slices"
	"time"

	"umpire/adjudicator/scenario"
	"umpire/internal/cli/embedded"
	"umpire/internal/daemon/admin"
	"umpire/mailer"
	"umpire/store"
	"umpire/templates/letter"
)

// isTable goes by the seats: the player has both of no other game.
func (b *mailbox) isTable(game string) bool {
	return game != "" && b.newestOf(game) > 0 && b.other.newestOf(game) > 0
}

// seatsAt has the names that the sides were given, whatever the language is now.
func (b *mailbox) seatsAt(table string) (*seats, error) {
	id, err := store.ParseGameID(table)
	if err != nil {
		return nil, err
	}
	sides, err := b.judge.SidesOf(id)
	if err != nil {
		return nil, err
	}
	return &seats{sides[b.seat].Name, sides[b.other.seat].Name, b.other.path}, nil
}

// newTable seats the player at both sides of one.
func (b *mailbox) newTable(w http.ResponseWriter, r *http.Request) error {
	lang := b.language()
	sides := []string{lang.Word("local:first-side"), lang.Word("local:second-side")}
	text, err := scenario.Table(scenario.TableSetUp{Title: lang.Word("local:table-title"), Sides: sides})
	if err != nil {
		return err
	}
	request, err := admin.NewStart(text, embedded.JudgeAddress, sides[b.seat]+"="+string(b.address), sides[b.other.seat]+"="+string(b.other.address))
	if err != nil {
		return err
	}
	id, err := b.judge.Start(request)
	if err != nil {
		return err
	}
	had := len(b.letters)
	for _, box := range []*mailbox{b, b.other} {
		if err := box.await(r.Context(), func(n int) bool { return gameOf(box.letters[n-1]) == id.String() }); err != nil {
			return b.showAnswer(w, r, gameOf(b.letters[len(b.letters)-1]), had, err)
		}
	}
	return b.showAnswer(w, r, id.String(), had, nil)
}

// awaitAtTable waits for the answer to a mail, and for any letter that it brings the other seat.
func (b *mailbox) awaitAtTable(ctx context.Context, sent mailer.MessageID, text string) error {
	err := b.await(ctx, func(n int) bool {
		m := b.letters[n-1]
		isAnswer := slices.Contains(m.References, sent)
		if isAnswer && kindOf(m) == letter.KindRefusal {
			b.draft.letter, b.draft.text = n, text
		}
		return isAnswer
	})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		if owes, err := b.judge.Owes(b.other.address); err != nil || !owes {
			return err
		}
	}
	return errNoAnswerYet
}
