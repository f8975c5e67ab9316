package mailer

import (
	"bytes"
	"strings"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
)

// hashedSubject is the form of a Subject that goes into a mail's Identity. It is
// never read as text. Journals keep identities for good, and a mail whose identity
// changed would be obeyed again, so this is part of the database's format: it must
// not follow changes to how a subject is read.
func hashedSubject(field string) string { return decodeWordsBy(hashedText, field) }

func hashedText(data []byte, label string) string {
	switch e, _ := encodingOf(label); {
	case bytes.Contains(data, []byte("\x1b$B")), strings.EqualFold(label, "cp50221"):
		label = "iso-2022-jp"
	case utf8.Valid(data) && bytes.Count(data, []byte{0}) <= len(data)/4:
		label = "utf-8"
	case e == utf.UTF8:
		label = "windows-1252"
	}
	return DecodeText(data, label)
}
