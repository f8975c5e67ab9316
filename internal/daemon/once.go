package daemon

import (
	"context"
	"errors"
	"time"

	"umpire/store"
)

// thinkingSpell is how long Once lets the computer think between two passes over the outbox.
const thinkingSpell = 10 * time.Second

// Once does all that is due. A part that fails does not stop the others.
func (d *Daemon) Once(ctx context.Context) error {
	d.onCron = true
	stopControl, err := d.serveControl()
	if err != nil {
		return err
	}
	defer stopControl()
	var outboxErr, computersErr error
	tried := map[store.RowID]bool{}
	send := func() {
		if outboxErr == nil {
			outboxErr = d.pass(ctx, outboxPart, func(ctx context.Context) error { return d.flushUntried(ctx, tried) })
		}
	}
	loginErr := d.pass(ctx, loginPart, d.tendTokens)
	inboxErr := d.pass(ctx, inboxPart, d.readOnce)
	for thinking := true; thinking && ctx.Err() == nil; {
		send()
		spell, end := context.WithTimeout(ctx, thinkingSpell)
		computersErr = d.pass(ctx, computersPart, func(context.Context) error { return d.playComputers(spell) })
		thinking = spell.Err() != nil
		end()
	}
	upkeepErr := d.pass(ctx, upkeepPart, d.keepUp)
	send()
	// A letter that has just gone may have been the last trace of a player.
	erasingErr := d.finishErasing(ctx)
	if erasingErr != nil {
		d.noteFailure(ctx, upkeepPart, erasingErr)
	}
	return errors.Join(loginErr, inboxErr, computersErr, outboxErr, upkeepErr, erasingErr)
}

// pass does a part's work once, and notes how it went.
func (d *Daemon) pass(ctx context.Context, p part, work func(context.Context) error) error {
	err := work(ctx)
	switch {
	case ctx.Err() != nil:
		return nil
	case err != nil:
		d.noteFailure(ctx, p, err)
	default:
		d.noteSuccess(p)
	}
	return err
}
