package daemon

import (
	"cmp"
	"strconv"

	"umpire/internal/club/contain"
	"umpire/mailer"
	"umpire/store"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/layout"
	"umpire/templates/letter"
)

// The headers by which filters and scripts know a letter.
const (
	KindHeader = "X-Umpire-Kind"
	GameHeader = "X-Umpire-Game"
	StepHeader = "X-Umpire-Step"
)

// Compose implements admin.Desk.
func (d *Daemon) Compose(id store.RowID) ([]byte, error) {
	made, err := d.composeRow(id)
	return made.raw, err
}

// A composed letter is the mail, and its plain text.
type composed struct {
	raw  []byte
	text string
}

func (d *Daemon) composeRow(id store.RowID) (composed, error) {
	frozen, err := store.Read(d.db, func(tx *store.Tx) ([]byte, error) { return tx.Letter(id) })
	if err != nil {
		return composed{}, err
	}
	return d.composeSigned(frozen)
}

func (d *Daemon) composeSigned(frozen []byte) (made composed, err error) {
	err = contain.Run(func() error {
		if made, err = compose(frozen, d.config.Address); err == nil {
			made.raw, err = d.config.Signer.Sign(made.raw)
		}
		return err
	})
	return made, err
}

// Compose makes a frozen letter into a mail, from nothing else.
func Compose(frozen []byte, judge mailer.Address) ([]byte, error) {
	made, err := compose(frozen, judge)
	return made.raw, err
}

func compose(frozen []byte, judge mailer.Address) (composed, error) {
	l, err := letter.Thaw(frozen)
	if err != nil {
		return composed{}, err
	}
	r, err := templates.Render(catalog.Of(l.Language), l)
	if err != nil {
		return composed{}, err
	}
	m := mailer.Mail{
		From: judge, FromName: "Umpire", To: mailer.Address(l.To), ID: mailer.MessageID(l.MessageID), Date: l.Date,
		Subject: r.Subject, Text: r.Text, HTML: r.HTML, Automatic: true,
		Headers:  []mailer.Header{{Name: KindHeader, Value: string(l.Topic.Kind())}, {Name: mailer.LetterHeader, Value: "<" + l.MessageID + ">"}},
		Inline:   parts(r.Images, "image/png"),
		Attached: parts(r.Files, "text/plain; charset=utf-8"),
	}
	if l.Game != nil {
		m.Headers = append(m.Headers, mailer.Header{Name: GameHeader, Value: l.Game.ID}, mailer.Header{Name: StepHeader, Value: strconv.Itoa(l.Game.Step)})
	}
	for _, id := range l.References {
		m.References = append(m.References, mailer.MessageID(id))
	}
	raw, err := m.Compose()
	return composed{raw, r.Text}, err
}

func parts(files []layout.File, kind string) []mailer.Part {
	var parts []mailer.Part
	for _, f := range files {
		parts = append(parts, mailer.Part{Name: f.Name, Type: cmp.Or(f.Type, kind), ContentID: f.ID, Data: f.Data})
	}
	return parts
}
