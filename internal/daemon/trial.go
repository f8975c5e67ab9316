package daemon

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	runtimemetrics "runtime/metrics"
	"slices"
	"time"

	"umpire/internal/config"
	"umpire/internal/daemon/inhand"
	"umpire/mailer"
	"umpire/store"
)

// The caps of a trial are well above what the worst input within the limits costs.
const (
	heavyBytes   = 200 << 20
	mostBytes    = 600 << 20
	longestTrial = 2 * time.Minute
)

// Try does one job, in a process that has no other. It ends that process if the
// job goes over a cap, or when the parent closes its input.
func Try(ctx context.Context, c config.Config, log *slog.Logger, job inhand.Job, onCron bool, parent io.Reader) error {
	go func() {
		_, _ = io.Copy(io.Discard, parent) // Nothing is ever written.
		os.Exit(1)
	}()
	d, err := Open(c, log)
	if err != nil {
		return err
	}
	d.onCron = onCron
	// A server that is silent must give its error before the cap is reached.
	d.imap.Patience = longestTrial / 4
	go d.enforceCaps(job)
	return errors.Join(d.try(ctx, job), d.Close())
}

func (d *Daemon) enforceCaps(job inhand.Job) {
	const overCap = 3
	began, marked := time.Now(), false
	samples := []runtimemetrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for range time.Tick(5 * time.Millisecond) {
		runtimemetrics.Read(samples)
		used := samples[0].Value.Uint64() - samples[1].Value.Uint64()
		if used > heavyBytes && !marked {
			marked = d.notes.Mark(job, inhand.Heavy) == nil
		}
		if used > mostBytes || time.Since(began) > longestTrial {
			fmt.Fprintf(os.Stderr, "over a cap, with %d MB after %v\n", used>>20, time.Since(began).Round(time.Second))
			os.Exit(overCap)
		}
	}
}

// try does a job only if it is still to be done.
func (d *Daemon) try(ctx context.Context, job inhand.Job) error {
	first, second := job.Numbers[0], job.Numbers[1]
	switch job.Kind {
	case inhand.Mail, inhand.Junk:
		return d.tryMail(ctx, job)
	case inhand.Computer:
		seats, err := store.Read(d.club.DB, (*store.Tx).WaitingComputers)
		if seat := (store.SeatRef{Game: store.GameID(first), Seat: int(second)}); slices.Contains(seats, seat) {
			return d.playComputer(seat)
		}
		return err
	case inhand.Timer:
		return d.club.Rehearse(store.Timer{Kind: store.TimerKind(first), ID: second})
	case inhand.Letter:
		_, err := d.Compose(store.RowID(first))
		return err
	}
	return fmt.Errorf("there is no job of the kind %q", job.Kind)
}

// tryMail handles a mail if it is its folder's next. A restore may have put others before it.
func (d *Daemon) tryMail(ctx context.Context, job inhand.Job) error {
	inbox, err := mailer.OpenInbox(ctx, d.imap, d.config.Mailbox)
	if err != nil {
		return err
	}
	defer inbox.Close()
	entries, _, err := d.list(ctx, inbox, job.Kind == inhand.Junk)
	if err != nil || len(entries) == 0 || mailJob(entries[0].Cursor) != job {
		return err
	}
	lastPass, err := d.attend()
	if err != nil {
		return err
	}
	return d.take(ctx, inbox, entries[0], lastPass, 0)
}
