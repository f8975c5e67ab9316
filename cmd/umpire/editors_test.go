package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
)

func TestFilesAsEditorsSaveThemGiveTheSameResult(t *testing.T) {
	t.Parallel()
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	must := func(text string, err error) string {
		clubtest.Must(t, err)
		return text
	}
	// Ids and names keep their case, since they are shown as written.
	keysAndWords := regexp.MustCompile(`(?m)^(?:ruleset|first|type|side|facing|home|at|mobility|formation|owner) = ".*"|^\[+\w+\]+|^\w+ =|^[a-z]+ [^=\n]*$`)
	saves := map[string]func(string) string{
		"clean":        func(text string) string { return text },
		"Notepad":      func(text string) string { return "\ufeff" + crlf(text) },
		"Windows-1252": func(text string) string { return must(charmap.Windows1252.NewEncoder().String(crlf(text))) },
		"UTF-16": func(text string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf(text)))
		},
		"web page": func(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") },
		"old Mac":  func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"capitals": func(text string) string { return keysAndWords.ReplaceAllStringFunc(text, strings.ToUpper) },
	}
	for name, game := range map[string][2]string{"skirmish": {"french", "move Piré to B5\nface Foy east\n"}, "crossroads": {"red", "move 5Tank to 0705\n"}} {
		text, _ := scenario.BuiltIn(name)
		results := map[string]string{}
		for editor, save := range saves {
			file, orders := filepath.Join(t.TempDir(), "scenario.toml"), filepath.Join(t.TempDir(), "orders.txt")
			clubtest.Must(t, os.WriteFile(file, []byte(save(text)), 0o600))
			clubtest.Must(t, os.WriteFile(orders, []byte(save(game[1])), 0o600))
			out, err := exec.Command("umpire", "adjudicate", file, game[0]+":"+orders, "--json").Output()
			if results[editor] = string(out); err != nil {
				t.Errorf("%s, saved as %s: %v: %.400s", name, editor, err, out)
			}
		}
		for editor, result := range results {
			if result != results["clean"] {
				t.Errorf("%s, saved as %s, gives another result", name, editor)
			}
		}
	}
}
