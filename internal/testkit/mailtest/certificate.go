package mailtest

import (
	"crypto/tls"
	"crypto/x509"
	"net/http/httptest"
)

// Certificate gives one for loopback, and a pool that trusts it.
func Certificate() (tls.Certificate, *x509.CertPool) {
	server := httptest.NewTLSServer(nil)
	defer server.Close()
	pool := x509.NewCertPool()
	pool.AddCert(server.Certificate())
	return server.TLS.Certificates[0], pool
}
