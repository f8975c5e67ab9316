package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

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
		"clean":   func(text string) string { return text },
		"Notepad": func(text string) string { return "\ufeff" + crlf(text) },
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

func TestAFileInWindows1252IsRefusedOrReadAsItsUserSays(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for name, text := range map[string]string{
		"umpire.toml": "address = 'judge@club.example'\n[imap]\nserver = '127.0.0.1:1'\nuser = 'judge'\npassword_env = 'UNUSED'\n[smtp]\nserver = '127.0.0.1:1'\n",
		"mine.toml":   "ruleset = 'waterloo'\nname = 'Gu\xe9'\n",
		"members.csv": "name,address\nPir\xe9,one@players.example\n",
		"orders.txt":  "# It\x92s my move.\nmove Piré to B5\n",
	} {
		clubtest.Must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	for _, c := range []struct {
		command, says string
		fails         bool
	}{
		{"check mine.toml", "mine.toml, line 2: this is not UTF-8 text. Save it as UTF-8", true},
		{"adjudicate skirmish french:orders.txt", "B5", false},
		{"admin --config umpire.toml import members members.csv", "members.csv, line 2: this is not UTF-8 text", true},
		{"admin --config umpire.toml import members members.csv --encoding windows-1252", "", false},
		{"admin --config umpire.toml player one@players.example", "Piré", false},
	} {
		command := exec.Command("umpire", strings.Fields(c.command)...)
		command.Dir = folder
		if out, err := command.CombinedOutput(); (err != nil) != c.fails || !strings.Contains(string(out), c.says) {
			t.Errorf("%s gives %v: %s", c.command, err, out)
		}
	}
}
