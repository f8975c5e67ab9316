package store

import (
	"bytes"
	"errors"
)

// laterSending is what the replaced database knew of how much may be sent, and to whom.
type laterSending struct {
	sendings []Sending
	// dayCounts are what format 2 kept in place of sendings.
	dayCounts []byte
	pause     Pause
	silenced  [][]byte
}

func (l *laterSending) readAllowance(old *Tx) (err error) {
	var pauseErr error
	l.dayCounts = bytes.Clone(old.in(metaBucket).Get(dayCountsKey))
	l.pause, pauseErr = old.Pause()
	l.sendings, err = allIfAny[Sending](old, sendingsBucket)
	return errors.Join(err, pauseErr)
}

func (l *laterSending) readSilenced(old *Tx) error {
	if old.in(silencedBucket) != nil {
		l.silenced = old.keysWhere(silencedBucket, nil)
	}
	return nil
}

// takeAllowance counts the letters that the provider has counted, so that a restore never doubles a day's allowance.
func (tx *Tx) takeAllowance(later laterSending) error {
	pause, err := tx.Pause()
	if later.pause.Until.After(pause.Until) {
		err = errors.Join(err, tx.PutPause(later.pause))
	}
	if later.dayCounts != nil {
		// They include the backup's of that day.
		err = errors.Join(err, tx.deleteWhere(sendingsBucket, nil), tx.in(metaBucket).Put(dayCountsKey, later.dayCounts), spreadSentCounts(tx))
	}
	for _, s := range later.sendings {
		err = errors.Join(err, tx.PutSending(s))
	}
	return err
}

// takeSilenced drops the backup's addresses if the later list is complete, as any that it lacks has been erased.
func (tx *Tx) takeSilenced(later laterSending, complete bool) (err error) {
	if complete {
		err = tx.deleteWhere(silencedBucket, nil)
	}
	for _, address := range later.silenced {
		err = errors.Join(err, tx.Silence(Address(address)))
	}
	return err
}
