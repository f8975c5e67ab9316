package mailtest

import (
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/mailer"
)

// Signer makes a new DKIM key for a domain, and gives its public half too.
func Signer(t testing.TB, domain, selector string) (*mailer.Signer, ed25519.PublicKey) {
	t.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	der, marshalErr := x509.MarshalPKCS8PrivateKey(private)
	signer, signerErr := mailer.NewSigner(domain, selector, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der}))
	clubtest.Must(t, errors.Join(err, marshalErr, signerErr))
	return signer, public
}
