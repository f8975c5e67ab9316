package mailer

import (
	"bytes"
	"context"
	"errors"
	"net"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-message/textproto"
	"github.com/emersion/go-msgauth/dkim"
	"golang.org/x/net/publicsuffix"
)

// The limits on checking a mail's signatures. Past one, the mail counts as unsigned.
const (
	mostSignatures = 4
	// Each header that a signature lists is searched for among all the mail's headers.
	mostSignedHeaders = 100
	// This is room for an RSA key of 8,192 bits.
	longestKeyRecord = 2000
	// Other mail waits while a key is looked up, at a server that the sender chooses.
	lookupPatience = 3 * time.Second
)

// SignedBySender reports whether a mail has a good DKIM signature from the
// domain of its sender, or one aligned with it as DMARC allows. That shows where
// the mail was written, and not for whom or when: see Consent. LookupTXT may
// be nil, to use the system's resolver.
func SignedBySender(raw []byte, from Address, lookupTXT func(name string) ([]string, error)) bool {
	var s splitter
	root := s.read(raw)
	return s.excess.IsZero() && len(goodSignatures(raw, root.header, from, lookupTXT)) > 0
}

// goodSignatures lists those of the sender's organisation. The library fails any
// with "l=", which would leave the end of the body unsigned.
func goodSignatures(raw []byte, header textproto.Header, from Address, lookupTXT func(name string) ([]string, error)) []*dkim.Verification {
	listsTooMany := func(signature string) bool { return strings.Count(signature, ":") >= mostSignedHeaders }
	if from == "" || len(raw) > MaxSignedBytes || slices.ContainsFunc(header.Values("Dkim-Signature"), listsTooMany) {
		return nil
	}
	if lookupTXT == nil {
		lookupTXT = askResolver
	}
	owner := Organisation(from.Domain())
	lookUpKey := func(name string) ([]string, error) {
		if Organisation(name) != owner {
			return nil, errors.New("the key is of another domain")
		}
		records, err := lookupTXT(name)
		if slices.ContainsFunc(records, func(record string) bool { return len(record) > longestKeyRecord }) {
			return nil, errors.New("the key is too long")
		}
		return records, err
	}
	// An error here leaves out only the signatures that could not be checked.
	signatures, _ := dkim.VerifyWithOptions(bytes.NewReader(raw), &dkim.VerifyOptions{LookupTXT: lookUpKey, MaxVerifications: mostSignatures})
	return slices.DeleteFunc(signatures, func(s *dkim.Verification) bool { return s.Err != nil || Organisation(s.Domain) != owner })
}

func askResolver(name string) ([]string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), lookupPatience)
	defer cancel()
	return net.DefaultResolver.LookupTXT(ctx, name)
}

// Organisation is the registered domain that a domain is, or lies under.
func Organisation(domain string) string {
	domain = strings.ToLower(domain)
	if owner, err := publicsuffix.EffectiveTLDPlusOne(domain); err == nil {
		return owner
	}
	return domain
}
