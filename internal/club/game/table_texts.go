package game

import (
	"cmp"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// keptBytes is how much of its latest files a game keeps (TB10).
const keptBytes = 100 << 20

// KeepTexts stores a mail's words apart from the chain, with the files whose labels are among them.
func (g *Game) KeepTexts(author store.PlayerID, texts *orders.Texts, files []session.File) error {
	if texts == nil {
		return nil
	}
	for digest, words := range texts.Words {
		if err := g.tx.PutText(g.ID, string(digest), store.Text{Author: author, Key: texts.Key, Words: words}); err != nil {
			return err
		}
	}
	for _, f := range files {
		digest := new(orders.Texts{Key: texts.Key}).Keep(f.Label().String())
		if _, isAttached := texts.Words[digest]; !isAttached {
			continue
		}
		if err := g.tx.KeepFile(g.ID, store.KeptFile{Digest: string(digest), Type: f.HarmlessType()}, f.Data, keptBytes); err != nil {
			return err
		}
	}
	return nil
}

// Finder finds a game's texts. What has kept it from reading one is left in failure.
func Finder(tx *session.Tx, id store.GameID, failure *error) adjudicator.Finder {
	return func(digest orders.Digest) string {
		text, err := tx.Text(id, string(digest))
		*failure = cmp.Or(*failure, err)
		return text.Words
	}
}

// AddTexts gives a letter of a table the words that its view and its events name, as they are now.
// It takes out the files whose labels have been erased.
func AddTexts(tx *session.Tx, id store.GameID, l *letter.Letter) (err error) {
	if l.View == nil || l.View.Table == nil {
		return nil
	}
	events, find := l.Events, Finder(tx, id, &err)
	if waiting := l.Game.Waiting; waiting != nil {
		events = slices.Concat(events, waiting.Events)
	}
	l.Texts = adjudicator.TextsOf(*l.View, events, find)
	l.Enclosed = lists.Where(l.Enclosed, func(e letter.Enclosure) bool { return find(e.Digest) != "" })
	return err
}

// FilesOf gives those that some events have attached, and that are still kept.
func (g *Game) FilesOf(events []adjudicator.Event) (files []letter.Enclosure, err error) {
	events = lists.Where(events, func(e adjudicator.Event) bool { return e.Type == adjudicator.Attached })
	if len(events) == 0 {
		return nil, nil
	}
	kept, err := g.tx.KeptFiles(g.ID)
	find := Finder(g.tx, g.ID, &err)
	for _, f := range kept {
		digest := orders.Digest(f.Digest)
		if !slices.ContainsFunc(events, func(e adjudicator.Event) bool { return e.Text == digest }) {
			continue
		}
		if data, found := g.tx.FileData(g.ID, f.Digest); found {
			files = append(files, letter.Enclosure{Name: adjudicator.ReadFileLabel(find(digest)).Name, Type: f.Type, Data: data, Digest: digest})
		}
	}
	return files, err
}

// ForgetLines drops the digests by which a seat's mails are known when they are quoted. At a table no step's end does.
func ForgetLines(tx *session.Tx, ref store.SeatRef) error {
	g, found, err := tx.Game(ref.Game)
	if err != nil || !found {
		return err
	}
	return tx.ChangeStep(ref, g.Seats[ref.Seat].Step, func(step *store.Step) { step.Sent, step.Printed = nil, nil })
}
