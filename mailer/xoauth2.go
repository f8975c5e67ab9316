package mailer

import (
	"context"
	"fmt"

	"github.com/emersion/go-sasl"
)

// XOAUTH2 is the SASL mechanism by which Google and Microsoft take a token.
const XOAUTH2 = "XOAUTH2"

type xoauth2 struct{ user, token string }

func (a Account) bearer(ctx context.Context) (sasl.Client, error) {
	token, err := a.Token(ctx)
	return xoauth2{a.User, token}, err
}

func (x xoauth2) Start() (string, []byte, error) {
	return XOAUTH2, fmt.Appendf(nil, "user=%s\x01auth=Bearer %s\x01\x01", x.user, x.token), nil
}

// Next is reached only on a refusal, whose details come as a challenge. An empty
// answer has the server end the exchange with its own error.
func (xoauth2) Next([]byte) ([]byte, error) { return []byte{}, nil }
