package mailer

import (
	"fmt"
	"io"
	"mime"
	"net/mail"
	"regexp"
	"strings"

	"github.com/emersion/go-message/textproto"
)

// An Address is a bare mail address in lower case.
type Address string

// ParseAddress reads an address that an operator typed.
func ParseAddress(text string) (Address, error) {
	parsed, err := mail.ParseAddress(text)
	if err != nil || len(parsed.Address) > longestAddress || !bareAddress.MatchString(parsed.Address) {
		return "", fmt.Errorf("%q is not a mail address", text)
	}
	return Address(strings.ToLower(parsed.Address)), nil
}

// Domain is what follows the "@".
func (a Address) Domain() string { return string(a[strings.LastIndex(string(a), "@")+1:]) }

const longestAddress = 254 // RFC 5321

const addressPattern = `[^\s<>@,;:"()\[\]]+@[^\s<>@,;:"()\[\]]+`

var (
	bareAddress      = regexp.MustCompile(`^` + addressPattern + `$`)
	anyAddress       = regexp.MustCompile(addressPattern)
	bracketedAddress = regexp.MustCompile(`<\s*(` + addressPattern + `)\s*>`)
	quotedName       = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\((?:[^()\\]|\\.)*\)`)
	bracketedID      = regexp.MustCompile(`<([!-;=?-~]{1,250})>`)
)

// addresses reads a list that need not be well formed: unquoted commas and raw
// Latin-1 in names are common.
func addresses(field string) []Address {
	var found []Address
	for entry := range strings.SplitSeq(quotedName.ReplaceAllString(field, ""), ",") {
		address := anyAddress.FindString(entry)
		if match := bracketedAddress.FindStringSubmatch(entry); match != nil {
			address = match[1]
		}
		if address != "" && len(address) <= longestAddress {
			found = append(found, Address(strings.ToLower(address)))
		}
	}
	return found
}

// sender is empty unless the mail has exactly one.
func sender(header textproto.Header) Address {
	if from := addresses(strings.Join(header.Values("From"), ",")); len(from) == 1 {
		return from[0]
	}
	return ""
}

func recipients(header textproto.Header) []Address {
	return addresses(strings.Join(append(header.Values("To"), header.Values("Cc")...), ","))
}

func messageID(header textproto.Header) MessageID {
	if match := bracketedID.FindStringSubmatch(header.Get("Message-Id")); match != nil {
		return MessageID(match[1])
	}
	return ""
}

// decodeWords reads a field with encoded words in it (RFC 2047).
func decodeWords(field string) string {
	// The library passes a word that is labelled UTF-8 through unchecked.
	return strings.ToValidUTF8(decodeWordsBy(DecodeText, field), "\ufffd")
}

func wordDecoder(decode func(data []byte, label string) string) *mime.WordDecoder {
	return &mime.WordDecoder{CharsetReader: func(label string, input io.Reader) (io.Reader, error) {
		data, err := io.ReadAll(input)
		return strings.NewReader(decode(data, label)), err
	}}
}

func decodeWordsBy(decode func(data []byte, label string) string, field string) string {
	field = decode([]byte(field), "")
	if decoded, err := wordDecoder(decode).DecodeHeader(field); err == nil {
		return decoded
	}
	return field
}

var looseParameter = regexp.MustCompile(`;\s*([\w-]+)\s*=\s*(?:"([^"]*)"|([^;]*))`)

// typeAndParameters also reads what the standard forbids, such as
// "filename=my orders.txt".
func typeAndParameters(field string) (string, map[string]string) {
	if kind, parameters, err := mime.ParseMediaType(field); err == nil {
		return kind, parameters
	}
	parameters := map[string]string{}
	for _, match := range looseParameter.FindAllStringSubmatch(field, -1) {
		parameters[strings.ToLower(match[1])] = strings.TrimSpace(match[2] + match[3])
	}
	kind, _, _ := strings.Cut(field, ";")
	return strings.ToLower(strings.TrimSpace(kind)), parameters
}
