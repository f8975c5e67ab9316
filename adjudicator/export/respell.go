package export

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
)

// Respell writes valid JSON as the judge does: with no blanks, and with the
// escapes of encoding/json. That undoes a formatter that keeps the order of keys.
// It refuses a key that is given twice, as two programs might each read another.
func Respell(data []byte) ([]byte, error) {
	r := respeller{in: json.NewDecoder(bytes.NewReader(data))}
	r.in.UseNumber()
	err := r.value()
	return r.out, err
}

type respeller struct {
	in  *json.Decoder
	out []byte
}

func (r *respeller) value() error {
	token, err := r.in.Token()
	if err != nil {
		return err
	}
	if bracket, ok := token.(json.Delim); ok {
		return r.members(bracket)
	}
	spelled, err := json.Marshal(token)
	r.out = append(r.out, spelled...)
	return err
}

func (r *respeller) members(bracket json.Delim) error {
	r.out = append(r.out, byte(bracket))
	keys := map[string]bool{}
	for first := true; r.in.More(); first = false {
		if !first {
			r.out = append(r.out, ',')
		}
		if bracket == '{' {
			if err := r.key(keys); err != nil {
				return err
			}
		}
		if err := r.value(); err != nil {
			return err
		}
	}
	closing, err := r.in.Token()
	r.out = fmt.Append(r.out, closing)
	return err
}

func (r *respeller) key(seen map[string]bool) error {
	token, err := r.in.Token()
	if err != nil {
		return err
	}
	key, _ := token.(string) // The decoder allows nothing else here.
	// Go matches keys in any letter case.
	folded := strings.ToLower(strings.ToUpper(key))
	if seen[folded] {
		return fmt.Errorf("the key %q is given twice", key)
	}
	seen[folded] = true
	r.out = append(append(r.out, quoted(key)...), ':')
	return nil
}

func quoted(text string) []byte {
	spelled, _ := json.Marshal(text) // No string fails.
	return spelled
}
