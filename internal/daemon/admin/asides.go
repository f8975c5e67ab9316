package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"umpire/store"
)

// Asides lists the mail that was set aside.
type Asides struct{}

type asideList struct {
	Mails []store.Aside `json:"mails"`
}

// Do implements Request.
func (Asides) Do(_ context.Context, j Judge) (Report, error) {
	mails, err := store.Read(j.DB, (*store.Tx).Asides)
	return asideList{append([]store.Aside{}, mails...)}, err
}

func (l asideList) String() string { return tabled("asides", l.Mails) }

func findAside(tx *store.Tx, id store.AsideID) (asideReport, error) {
	a, raw, found, err := tx.Aside(id)
	if err == nil && !found {
		err = fmt.Errorf("no mail is set aside as number %d", id)
	}
	return asideReport{a, string(raw)}, err
}

// ShowAside shows a mail, and why it was set aside.
type ShowAside struct {
	ID store.AsideID `arg:"" name:"number"`
}

type asideReport struct {
	store.Aside
	Mail string `json:"mail"`
}

// Do implements Request.
func (r ShowAside) Do(_ context.Context, j Judge) (Report, error) {
	return store.Read(j.DB, func(tx *store.Tx) (asideReport, error) { return findAside(tx, r.ID) })
}

func (r asideReport) String() string {
	return printable(fmt.Sprintf("%s\n%s\n\n%s\n", asideList{[]store.Aside{r.Aside}}, r.Cause, r.Mail))
}

// ReplayAside handles a mail as if it had just come.
type ReplayAside ShowAside

// Do implements Request.
func (r ReplayAside) Do(ctx context.Context, j Judge) (Report, error) {
	if _, err := ShowAside(r).Do(ctx, j); err != nil {
		return nil, err
	}
	receipt, err := j.Replay(ctx, r.ID)
	switch {
	case err != nil:
		return nil, fmt.Errorf("mail %d stays set aside: %w", r.ID, err)
	case receipt.Aside != 0:
		return done("Mail %d still matches no letter, and is now number %d.", r.ID, receipt.Aside), nil
	}
	return done("Mail %d was handled. Its answer: %s.", r.ID, cmp.Or(receipt.Answer, "none")), nil
}

// DropAside forgets a mail.
type DropAside ShowAside

// Do implements Request.
func (r DropAside) Do(_ context.Context, j Judge) (Report, error) {
	return done("Mail %d is dropped. It is still in the mailbox.", r.ID), j.DB.Update(func(tx *store.Tx) error {
		_, err := findAside(tx, r.ID)
		return errors.Join(err, tx.DeleteAside(r.ID))
	})
}
