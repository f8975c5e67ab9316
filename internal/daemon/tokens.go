package daemon

import (
	"context"
	"errors"

	"umpire/internal/config/oauth"
)

// loginPart has a loop of its own, as a dead token is met by the inbox and the
// outbox only when no alert can be sent any more.
const loginPart part = "login"

// tendTokens does nothing for a judge that logs in with passwords.
func (d *Daemon) tendTokens(ctx context.Context) (err error) {
	for _, keeper := range d.config.Keepers() {
		err = errors.Join(err, keeper.Tend(ctx, d.config.Now()))
	}
	return err
}

// tokenAdvice is a line for /healthz, if a part is failing for its token. Anyone
// may read it, so it leaves out the provider's words and the paths.
func (h *health) tokenAdvice() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, t := range h.failing {
		if errors.As(t.cause, new(*oauth.Trouble)) {
			return "\nThe OAuth token needs a person: run \"umpire login\"."
		}
	}
	return ""
}
