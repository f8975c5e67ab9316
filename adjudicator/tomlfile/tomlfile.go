// Package tomlfile reads TOML that people write by hand, and reports mistakes
// in their terms: the line, the key and what was probably meant.
package tomlfile

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"umpire/adjudicator"
	"umpire/orders"
)

// Decode reads text into a T. A key that T lacks is a fault.
func Decode[T any](text string, into *T) adjudicator.Faults {
	err := toml.NewDecoder(strings.NewReader(plainBlanks.Replace(text))).DisallowUnknownFields().Decode(into)
	var unknown *toml.StrictMissingError
	if !errors.As(err, &unknown) {
		return faultsOf(text, err)
	}
	var faults adjudicator.Faults
	for _, e := range unknown.Errors {
		line, _ := e.Position()
		faults = append(faults, adjudicator.Fault{Line: line, Key: strings.Join(e.Key(), "."), Message: unknownKey(reflect.TypeFor[T](), e.Key())})
	}
	return faults
}

// Peek reads the keys that T has, and passes over the rest.
func Peek[T any](text string, into *T) adjudicator.Faults {
	return faultsOf(text, toml.Unmarshal([]byte(plainBlanks.Replace(text)), into))
}

// Text copied from a web page has these, and they can't be told from blanks by eye.
var plainBlanks = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u3000", " ")

var wrongType = regexp.MustCompile(`cannot decode TOML (.+?) into .* of type (\S+)`)

func faultsOf(text string, err error) adjudicator.Faults {
	if err == nil {
		return nil
	}
	fault := adjudicator.Fault{Message: strings.TrimPrefix(err.Error(), "toml: ")}
	if match := wrongType.FindStringSubmatch(fault.Message); match != nil {
		fault.Message = fmt.Sprintf("this must be %s, and is a TOML %s", describe(match[2]), match[1])
	}
	if located := new(toml.DecodeError); errors.As(err, &located) {
		fault.Line, _ = located.Position()
		fault.Key = strings.Join(located.Key(), ".")
		if lines := strings.Split(text, "\n"); fault.Line <= len(lines) && strings.ContainsAny(lines[fault.Line-1], "“”„‘’") {
			fault.Message += `. The line has curly quotes; TOML needs straight ones (")`
		}
	}
	return adjudicator.Faults{fault}
}

func describe(goType string) string {
	switch goType = strings.TrimPrefix(goType, "*"); {
	case goType == "int":
		return "a whole number, without quotes"
	case goType == "bool":
		return "true or false, without quotes"
	case strings.HasPrefix(goType, "[]"):
		return "a list in square brackets"
	case strings.HasPrefix(goType, "map["):
		return "a table"
	}
	return "text in quotes"
}

func unknownKey(t reflect.Type, key toml.Key) string {
	for _, part := range key {
		fields := fieldsOf(t)
		known := make([]string, len(fields))
		t = nil
		for i, field := range fields {
			if known[i] = field.Tag.Get("toml"); strings.EqualFold(known[i], part) {
				t = field.Type
			}
		}
		if t != nil {
			continue
		}
		if meant, ok := orders.Nearest(part, known); ok {
			return fmt.Sprintf("there is no such key. Did you mean %q?", meant)
		}
		return "there is no such key. The keys here are " + strings.Join(known, ", ")
	}
	return "there is no such key"
}

func fieldsOf(t reflect.Type) []reflect.StructField {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return nil
	}
	var fields []reflect.StructField
	for _, field := range reflect.VisibleFields(t) {
		if field.Tag.Get("toml") != "" {
			fields = append(fields, field)
		}
	}
	return fields
}
