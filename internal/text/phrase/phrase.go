// Package phrase is what code says in place of a sentence: an id, and the values
// that the sentence mentions. Package catalog words it, in the reader's language.
package phrase

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"time"
)

// An ID names a sentence, as "area:name". The area is a file of the catalogue.
type ID string

// A Phrase is stored in letters that wait to be sent. The zero Phrase says nothing.
type Phrase struct {
	ID ID `json:"id"`
	// Args are strings, numbers, bools, Phrases, and lists of those.
	Args map[string]any `json:"args,omitempty"`
}

// New takes its arguments in pairs: a name, and then its value. A time stands for
// its day, an error for its phrase, and a fmt.Stringer for its string.
func New(id ID, pairs ...any) Phrase {
	p := Phrase{ID: id}
	if len(pairs) > 0 {
		p.Args = make(map[string]any, len(pairs)/2)
	}
	for n := 0; n < len(pairs); n += 2 {
		p.Args[pairs[n].(string)] = plain(pairs[n+1])
	}
	return p
}

func plain(value any) any {
	switch v := value.(type) {
	case nil:
		return ""
	case Phrase:
		return v
	case time.Time:
		return New("common:day", "day", v.Day(), "month", int(v.Month())-1, "year", v.Year())
	case error:
		return From(v)
	case fmt.Stringer:
		return v.String()
	}
	switch v := reflect.ValueOf(value); {
	case v.Kind() == reflect.String:
		return v.String()
	case v.CanInt():
		return int(v.Int())
	case v.CanUint():
		return int(v.Uint())
	case v.Kind() == reflect.Slice:
		list := make([]any, v.Len())
		for n := range list {
			list[n] = plain(v.Index(n).Interface())
		}
		return list
	}
	return value
}

// Text is words that are not ours, and so the same in every language: a player's, a scenario's or a server's.
func Text(text string) Phrase {
	if text == "" {
		return Phrase{}
	}
	return New("common:text", "text", text)
}

// IsZero reports whether the phrase says nothing.
func (p Phrase) IsZero() bool { return p.ID == "" }

// UnmarshalJSON also takes a string, which is how letters of format 1 hold their sentences.
func (p *Phrase) UnmarshalJSON(data []byte) error {
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	if *p, _ = decoded(value).(Phrase); p.IsZero() {
		text, _ := value.(string)
		*p = Text(text)
	}
	return nil
}

func decoded(value any) any {
	switch v := value.(type) {
	case float64:
		if whole := int(v); float64(whole) == v {
			return whole
		}
	case []any:
		for n := range v {
			v[n] = decoded(v[n])
		}
	case map[string]any:
		id, _ := v["id"].(string)
		args, _ := v["args"].(map[string]any)
		for name := range args {
			args[name] = decoded(args[name])
		}
		return Phrase{ID(id), args}
	}
	return value
}

// A Sayer is an error that a player may be told of.
type Sayer interface {
	error
	Says() Phrase
}

// An Error refuses what someone asked for. Unlike a failure, it would only come again.
type Error struct{ Phrase Phrase }

// Refuse makes an Error.
func Refuse(id ID, pairs ...any) error { return Error{New(id, pairs...)} }

// Says implements Sayer.
func (e Error) Says() Phrase { return e.Phrase }

// Error is no sentence. Package catalog makes one.
func (e Error) Error() string { return fmt.Sprint(e.Phrase) }

// From is what an error says, or else its text.
func From(err error) Phrase {
	if sayer, is := errors.AsType[Sayer](err); is {
		return sayer.Says()
	}
	return Text(err.Error())
}
