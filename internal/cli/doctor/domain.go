package doctor

import (
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"

	"umpire/mailer"
)

// checkDomain gives advice only: letters may well arrive without any of it.
func (e *examination) checkDomain(returned []byte) {
	domain := e.Address.Domain()
	if e.LookupTXT == nil {
		if isReserved(domain) {
			e.note("SPF, DKIM and DMARC", Skipped, domain+" is a reserved name, which DNS does not know", "With a real domain, publish all three, or letters may be taken for spam.")
			return
		}
		e.LookupTXT = net.LookupTXT
	}
	e.checkRecord("SPF", "v=spf1", `Publish one TXT record at `+domain+` that names your provider's servers, like "v=spf1 include:PROVIDER ~all".`, domain)
	e.checkDKIM(returned)
	e.checkRecord("DMARC", "v=DMARC1", `Publish one TXT record at _dmarc.`+domain+`, like "v=DMARC1; p=quarantine".`, "_dmarc."+domain, "_dmarc."+mailer.Organisation(domain))
}

// isReserved is RFC 2606.
func isReserved(domain string) bool {
	return slices.Contains([]string{"example", "test", "invalid", "localhost"}, domain[strings.LastIndex(domain, ".")+1:])
}

// checkRecord looks for exactly one record of a kind, at the first name that has any.
func (e *examination) checkRecord(check, start, cure string, names ...string) {
	for _, name := range slices.Compact(names) {
		records, err := e.LookupTXT(name)
		if fault := new(net.DNSError); err != nil && !(errors.As(err, &fault) && fault.IsNotFound) {
			e.note(check, Skipped, fmt.Sprintf("DNS could not be asked: %v", err), "")
			return
		}
		records = slices.DeleteFunc(records, func(r string) bool { return !strings.HasPrefix(strings.ToLower(r), strings.ToLower(start)) })
		if len(records) == 1 {
			e.note(check, Good, records[0], "")
			return
		} else if len(records) > 1 {
			e.note(check, Advice, name+" has several records, so none counts", cure)
			return
		}
	}
	e.note(check, Advice, names[0]+" has no record, so letters may be taken for spam", cure)
}

func (e *examination) checkDKIM(returned []byte) {
	switch {
	case returned == nil:
		e.note("DKIM", Skipped, "it needs the round trip", "")
	case mailer.SignedBySender(returned, e.Address, e.LookupTXT):
		e.note("DKIM", Good, "the test mail came back with a good signature", "")
	case e.Signer != nil:
		name, text := e.Signer.Record()
		e.note("DKIM", Advice, "the judge's signature can't be verified", fmt.Sprintf("Publish this TXT record at %s: %s", name, text))
	default:
		e.note("DKIM", Advice, "the test mail came back with no good signature, though some providers sign only mail that leaves them",
			"Turn on DKIM at your provider, or add [dkim] to the configuration.")
	}
}
