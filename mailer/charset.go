package mailer

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// DecodeText turns bytes from a mail or an editor into text with "\n" line ends.
// It follows a byte-order mark, or else the label, or else takes UTF-8. A byte
// that does not fit becomes U+FFFD.
func DecodeText(data []byte, label string) string {
	e, _ := encodingOf(label)
	decoded, _, _ := transform.Bytes(utf.BOMOverride(e.NewDecoder()), data) // Decoders replace, and never fail.
	// What follows UTF-8's own mark has been passed through unchecked.
	text := strings.ToValidUTF8(string(decoded), "\ufffd")
	// DOS programs end a file with Ctrl-Z.
	return lineEnds.Replace(strings.TrimRight(text, "\x1a\x00"))
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// labelAliases are Windows' names, which Japanese mail uses and the web's index lacks.
var labelAliases = map[string]string{"cp932": "shift_jis", "cp50221": "iso-2022-jp"}

// encodingOf looks a label up in the web's index, where Latin-1 and ASCII mean
// Windows-1252. It gives UTF-8 for one that is not listed.
func encodingOf(label string) (e encoding.Encoding, listed bool) {
	e, err := htmlindex.Get(cmp.Or(labelAliases[strings.ToLower(label)], label))
	if err != nil {
		return utf.UTF8, false
	}
	return e, true
}

// CanDecode reports whether a label names an encoding that DecodeText reads.
func CanDecode(label string) bool {
	_, listed := encodingOf(label)
	return listed && !isRetired(label)
}

// isRetired reports whether the index lists a label only to refuse it, as it does
// ISO-2022-KR. A whole text under such a label decodes to one U+FFFD.
func isRetired(label string) bool {
	e, _ := encodingOf(label)
	return e == encoding.Replacement
}

func isText(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && !unicode.IsSpace(r) })
}
