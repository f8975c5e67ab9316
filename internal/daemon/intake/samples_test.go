package intake_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"umpire/internal/cli/desk"
)

// A sample's refusal is given by some words that it must contain, and a line that is asked about by its start.
type expectation struct {
	Kind     desk.MailKind `json:"kind"`
	Commands []string      `json:"commands"`
	Refused  string        `json:"refused"`
	Asked    string        `json:"asked"`
}

func TestSamples(t *testing.T) {
	data, err := os.ReadFile("testdata/expected.json")
	var expected map[string]expectation
	if err == nil {
		err = json.Unmarshal(data, &expected)
	}
	files, _ := filepath.Glob("testdata/*.eml")
	if err != nil || len(files) != len(expected) {
		t.Fatalf("%d samples have %d expectations (%v)", len(files), len(expected), err)
	}
	for _, file := range files {
		raw, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		expected[filepath.Base(file)].check(t, file, raw)
	}
}

func (want expectation) check(t *testing.T, name string, raw []byte) {
	t.Helper()
	got := desk.Read(raw)
	switch {
	case got.Kind != want.Kind:
	case want.Asked != "":
		isAsked := func(p desk.Problem) bool { return strings.HasPrefix(p.Text, want.Asked) }
		if got.Held && slices.Equal(got.Commands, want.Commands) && slices.ContainsFunc(got.Problems, isAsked) {
			return
		}
	case want.Refused == "" && !got.Failed() && slices.Equal(got.Commands, want.Commands):
		return
	case want.Refused != "" && got.Failed() && strings.Contains(got.Problems[0].Message, want.Refused):
		return
	}
	t.Errorf("%s: got %+v, want %+v", name, got, want)
}
