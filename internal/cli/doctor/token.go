package doctor

import (
	"context"
	"errors"

	"umpire/internal/config/oauth"
)

// checkTokens comes before the logins, so that a server's refusal is never blamed on a good token.
func (e *examination) checkTokens(ctx context.Context) {
	const check = "OAuth token"
	for _, keeper := range e.Keepers() {
		var trouble *oauth.Trouble
		err := keeper.Prove(ctx)
		switch {
		case err == nil:
			e.note(check, Good, "the provider has just renewed it", "")
		case errors.As(err, &trouble):
			e.note(check, Failure, trouble.Cause, trouble.Cure)
		default:
			e.note(check, Failure, err.Error(), "Check oauth.token_url, that this machine can reach it, and that this user can write beside token_file. If all is right, the provider may be down.")
		}
		if err != nil && !errors.Is(err, oauth.ErrShortLived) {
			e.deadTokens = append(e.deadTokens, keeper)
		}
	}
}
