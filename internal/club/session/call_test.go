package session_test

import (
	"errors"
	"fmt"
	"testing"

	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
)

func TestAFailureBesideARefusalIsNotAnsweredAsOne(t *testing.T) {
	each := func(cause error) error {
		call := &session.Call{Tx: new(session.Tx), Progress: new(session.Progress)}
		return call.Each(orders.SetOf(orders.Games{}), nil, func(orders.Order) error { return cause })
	}
	refusal, failure := session.ErrNoPlayer, store.ErrNotWritten
	if undone, is := errors.AsType[*session.Undone](each(refusal)); !is || len(undone.Refusals) != 1 {
		t.Fatalf("a refusal by itself gave %+v", undone)
	}
	for _, cause := range []error{errors.Join(refusal, failure), errors.Join(failure, refusal), fmt.Errorf("%w: %w", failure, refusal)} {
		if err := each(cause); !errors.Is(err, failure) {
			t.Errorf("%q gave %q", cause, err)
		}
	}
}
