package doctor_test

import (
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/config"
	"umpire/internal/doctor"
	"umpire/internal/mailtest"
	"umpire/mailer"
	"umpire/mailer/postoffice"
)

const judge, other = "judge@club.example", "other@club.example"

type clinic struct {
	config.Config
	office *postoffice.Office
	dns    map[string][]string
	wait   time.Duration
}

func TestEachFaultComesWithItsCure(t *testing.T) {
	_, key, _ := ed25519.GenerateKey(nil)
	der, _ := x509.MarshalPKCS8PrivateKey(key)
	signer, err := mailer.NewSigner("club.example", "s1", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der}))
	clubtest.Must(t, err)
	name, record := signer.Record()
	for _, c := range []struct {
		spoil  func(*clinic)
		failed bool
		want   string
	}{
		{func(*clinic) {}, false, "ok DKIM: the test mail came back with a good signature ok DMARC: v=DMARC1"},
		{func(c *clinic) { delete(c.dns, name) }, false, "Publish this TXT record at " + name + ": " + record},
		{func(c *clinic) { c.Signer = nil }, false, "Turn on DKIM"},
		{func(c *clinic) { clear(c.dns) }, false, "advice SPF: club.example has no record"},
		{func(c *clinic) { c.dns["club.example"] = []string{"v=spf1 a", "v=spf1 mx"} }, false, "several records"},
		{func(c *clinic) { c.IMAP.Password = "wrong" }, true, "Check imap.user and the password"},
		{func(c *clinic) { c.SMTP.Password = "wrong" }, true, "Check smtp.user and the password"},
		{func(c *clinic) { c.SMTP.Server = mailtest.FreeAddress(t) }, true, "Check the host and port in smtp.server"},
		{func(c *clinic) { c.IMAP.Security = mailer.TLS }, true, "Check imap.security"},
		{func(c *clinic) { c.Mailbox = "Orders" }, true, "Set imap.mailbox"},
		{func(c *clinic) { c.Address = "nobody@club.example" }, true, "that address must exist"},
		{func(c *clinic) { c.IMAP.Account, c.wait = c.office.IMAP(other), 50*time.Millisecond }, true, "must be the mailbox of that address"},
		{func(c *clinic) { _ = os.WriteFile(filepath.Join(c.Data, "umpire.db"), []byte("torn"), 0o600) }, true, "FAILED database"},
	} {
		office, err := postoffice.Open(postoffice.Options{Addresses: []mailer.Address{judge, other}})
		clubtest.Must(t, err)
		at := &clinic{config.Embedded(t.TempDir(), judge, office.IMAP(judge), office.SMTP(judge)), office,
			map[string][]string{"club.example": {"v=spf1 mx ~all", "other"}, "_dmarc.club.example": {"v=DMARC1; p=none"}, name: {record}}, mailtest.Patience}
		at.Signer, at.LookupTXT = signer, func(name string) ([]string, error) {
			if records := at.dns[name]; records != nil {
				return records, nil
			}
			return nil, &net.DNSError{Err: "no such host", IsNotFound: true}
		}
		c.spoil(at)
		report := doctor.Examine(t.Context(), at.Config, at.wait)
		if report.Failed() != c.failed || !strings.Contains(strings.Join(strings.Fields(report.String()), " "), c.want) {
			t.Errorf("want %q, and failed %v, in:\n%s", c.want, c.failed, report)
		}
		office.Close()
	}
}
