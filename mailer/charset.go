package mailer

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	utf "golang.org/x/text/encoding/unicode"
)

// DecodeText turns bytes from a mail or an editor into text with "\n" line
// ends. The charset may be empty or wrong.
func DecodeText(data []byte, charset string) string {
	if e := encodingOf(data, strings.ToLower(charset)); e != nil {
		if decoded, err := e.NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	text := strings.ToValidUTF8(string(data), "\ufffd")
	// DOS programs end a file with Ctrl-Z.
	text = strings.TrimRight(strings.TrimPrefix(text, "\ufeff"), "\x1a\x00")
	return lineEnds.Replace(text)
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// encodingOf trusts the bytes before the label. It returns nil for UTF-8.
func encodingOf(data []byte, charset string) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return nil
	case bytes.HasPrefix(data, []byte("\xff\xfe")), looksWide(data, 1):
		return utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), looksWide(data, 0):
		return utf.UTF16(utf.BigEndian, utf.UseBOM)
	case charset == "cp50221", bytes.Contains(data, []byte("\x1b$B")):
		return japanese.ISO2022JP
	case utf8.Valid(data):
		return nil
	case charset == "cp932":
		return japanese.ShiftJIS
	}
	// The web's index, like senders, takes Latin-1 and ASCII to mean Windows-1252.
	if e, err := htmlindex.Get(charset); err == nil && e != utf.UTF8 {
		return e
	}
	return charmap.Windows1252
}

// looksWide spots UTF-16 with no byte-order mark by the zeros of its Latin letters.
func looksWide(data []byte, zeroAt int) bool {
	letters := 0
	for i := 0; i+1 < len(data); i += 2 {
		if data[i+zeroAt] == 0 && data[i+1-zeroAt] != 0 {
			letters++
		}
	}
	return letters > len(data)/4
}

func isText(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && !unicode.IsSpace(r) })
}
