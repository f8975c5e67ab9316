// Package tomlfile reads TOML that people write by hand, and reports mistakes
// in their terms: the line, the key and what was probably meant.
package tomlfile

import (
	"cmp"
	"errors"
	"reflect"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
)

// Decode reads text into a T. A key that T lacks is a fault.
func Decode[T any](text string, into *T) adjudicator.Faults {
	if faults := Peek(text, into); faults != nil {
		return faults
	}
	return unknownKeys(text, reflect.TypeFor[T]())
}

// Peek reads the keys that T has, and passes over the rest.
func Peek[T any](text string, into *T) adjudicator.Faults {
	return faultsOf(text, toml.Unmarshal([]byte(plainBlanks.Replace(text)), into))
}

// A Literal is a value as it was written, so that 3 may be given for "3".
type Literal struct{ Text string }

// UnmarshalText implements encoding.TextUnmarshaler.
func (l *Literal) UnmarshalText(text []byte) error {
	l.Text = string(text)
	return nil
}

// Text copied from a web page has these, and they can't be told from blanks by eye.
var plainBlanks = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u3000", " ")

var (
	wrongType = regexp.MustCompile(`cannot decode TOML (.+?) into .* of type \*?(int\b|bool\b|\[\]|map\[|\S)`)
	typeNames = map[string]phrase.ID{"int": "scenario:a-number", "bool": "scenario:a-truth", "[]": "scenario:a-list", "map[": "scenario:a-table"}
)

func faultsOf(text string, err error) (faults adjudicator.Faults) {
	if err == nil {
		return nil
	}
	said := strings.TrimPrefix(err.Error(), "toml: ")
	fault := adjudicator.Fault{Message: phrase.Text(said)}
	if match := wrongType.FindStringSubmatch(said); match != nil {
		fault.Message = phrase.New("scenario:wrong-type", "wanted", phrase.New(cmp.Or(typeNames[match[2]], "scenario:a-text")), "found", match[1])
	}
	if located := new(toml.DecodeError); errors.As(err, &located) {
		fault.Line, _ = located.Position()
		fault.Key = strings.Join(located.Key(), ".")
		if lines := strings.Split(text, "\n"); fault.Line <= len(lines) && strings.ContainsAny(lines[fault.Line-1], "“”„‘’") {
			fault.Message = phrase.New("scenario:curly-quotes", "fault", fault.Message)
		}
	}
	faults.Add(fault)
	return faults
}
