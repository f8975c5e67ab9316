package config

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"unicode/utf8"

	"umpire/mailer"
)

// anySize is the limit, in kilobytes, on a file of the operator's own.
const anySize = math.MaxInt >> 10

// ReadText reads a file of orders, in UTF-8 or marked UTF-16. A bad byte becomes
// U+FFFD, and so spoils only its own line.
func ReadText(path string) (string, error) {
	data, err := readUpTo(path, anySize)
	return mailer.DecodeText(data, ""), err
}

// ReadUnicode reads a file that must be UTF-8 or marked UTF-16 throughout.
func ReadUnicode(path string, kilobytes int) (string, error) {
	return readStrictly(path, kilobytes, "", "Save it as UTF-8")
}

// ReadSheet is ReadUnicode for a CSV file, whose user may have named another encoding.
func ReadSheet(path string, kilobytes int, label string) (string, error) {
	const examples = "such as windows-1252 or shift_jis"
	if label != "" && !mailer.CanDecode(label) {
		return "", fmt.Errorf("--encoding: %q is no encoding that I can read. Give a name that web pages use, %s", label, examples)
	}
	return readStrictly(path, kilobytes, label, "In the spreadsheet, save it as CSV in UTF-8, or give --encoding with the one that it is in, "+examples)
}

func readStrictly(path string, kilobytes int, label, cure string) (string, error) {
	data, err := readUpTo(path, kilobytes)
	if err != nil {
		return "", err
	}
	// No text holds NUL or ESC. Unmarked UTF-16 and ISO-2022-JP do, and may be valid UTF-8 otherwise.
	spoilt := "\x00\x1b\ufffd"
	if label == "" && utf8.Valid(data) {
		spoilt = "\x00\x1b" // A U+FFFD is then the file's own.
	}
	text := mailer.DecodeText(data, label)
	at := strings.IndexAny(text, spoilt)
	if at < 0 {
		return text, nil
	}
	cause := fmt.Sprintf("this is not %s text", cmp.Or(label, "UTF-8"))
	if text[at] < ' ' {
		cause += fmt.Sprintf(", or has a stray control character (%U)", text[at])
	}
	return "", fmt.Errorf("%s, line %d: %s. %s", path, 1+strings.Count(text[:at], "\n"), cause, cure)
}

// readUpTo stops reading at the limit, so a device or a pipe can't run on for ever.
func readUpTo(path string, kilobytes int) ([]byte, error) {
	var data []byte
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, int64(kilobytes)<<10+1))
	}
	if pathError, is := errors.AsType[*os.PathError](err); is {
		err = pathError.Err
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("can't read %s: %w", path, err)
	case len(data) > kilobytes<<10:
		return nil, fmt.Errorf("%s is too large: such a file may have %d KB", path, kilobytes)
	}
	return data, nil
}
