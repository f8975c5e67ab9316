package postoffice

import (
	"errors"
	"regexp"

	"github.com/emersion/go-sasl"

	"umpire/mailer"
)

func (o *Office) mechanisms() []string {
	if o.acceptToken != nil {
		return []string{sasl.Plain, mailer.XOAUTH2}
	}
	return []string{sasl.Plain}
}

// authenticate calls admit with the user who has logged in, or ends in refusal.
func (o *Office) authenticate(mechanism string, admit func(user string), refusal error) sasl.Server {
	decide := func(user string, known bool) error {
		if !known || o.boxes[mailer.Address(user)] == nil {
			return refusal
		}
		admit(user)
		return nil
	}
	if mechanism != mailer.XOAUTH2 || o.acceptToken == nil {
		return sasl.NewPlainServer(func(_, user, password string) error { return decide(user, password == o.password) })
	}
	return &xoauth2Server{check: func(user, token string) error { return decide(user, o.acceptToken(token)) }}
}

// An xoauth2Server refuses as providers do: with a challenge, and then an error.
type xoauth2Server struct {
	check   func(user, token string) error
	refusal error
}

var bearer = regexp.MustCompile("^user=(.*)\x01auth=Bearer (.*)\x01\x01$")

func (s *xoauth2Server) Next(response []byte) (challenge []byte, done bool, err error) {
	switch match := bearer.FindSubmatch(response); {
	case s.refusal != nil:
		return nil, true, s.refusal
	case response == nil:
		return []byte{}, false, nil
	case match == nil:
		return nil, true, errors.New("not an XOAUTH2 response")
	default:
		if s.refusal = s.check(string(match[1]), string(match[2])); s.refusal != nil {
			return []byte(`{"status":"401"}`), false, nil
		}
		return nil, true, nil
	}
}
