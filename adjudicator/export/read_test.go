package export_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"umpire/adjudicator/export"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
)

func sample(t *testing.T) string {
	return string(archivetest.Played(t, strings.Replace(archivetest.Ford, `"Ford"`, `"Gué <1>"`, 1)).Bytes())
}

func TestAFileVerifiesHoweverItWasSavedAgain(t *testing.T) {
	text := sample(t)
	var indented, zipped bytes.Buffer
	clubtest.Must(t, json.Indent(&indented, []byte(text), "", "\t"))
	zipper := gzip.NewWriter(&zipped)
	_, err := zipper.Write([]byte(text))
	clubtest.Must(t, err)
	clubtest.Must(t, zipper.Close())
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	clubtest.Must(t, err)
	for how, saved := range map[string]string{
		"as it was": text, "indented": indented.String(), "gzipped": zipped.String(), "in UTF-16": wide, "with a BOM": "\ufeff" + text,
		"with CRLF": strings.ReplaceAll(indented.String(), "\n", "\r\n"), "with other escapes": strings.NewReplacer("é", `\u00e9`, `\u003c`, "<", "/", `\/`).Replace(text),
	} {
		f, err := export.Read(strings.NewReader(saved), false)
		if r := verify.Game(f); err != nil || r.Failed() || r.Scenario != "Gué <1>" {
			t.Errorf("%s: %v\n%s", how, err, r)
		}
	}
}

func TestWhatIsNoExportIsRefusedWithTheReason(t *testing.T) {
	text := sample(t)
	with := func(old, new string) string { return strings.Replace(text, old, new, 1) }
	for reason, given := range map[string]string{
		"it is empty":                       " \n",
		"not a whole JSON file: line 1":     "From: judge@club.example",
		"unexpected end":                    text[:len(text)/2],
		"after top-level value":             text + text,
		"not an exported game":              `[1, 2]`,
		"version 4, and this release reads": with(`"version": 1`, `"version": 4`),
		`"version" can't be a JSON string`:  with(`"version": 1`, `"version": "1"`),
		`"salts.0" can't be a JSON number`:  with(`"salts": [`, `"salts": [7,`),
		`unknown field "winner"`:            with(`"secret"`, `"winner": "red", "secret"`),
		`"Record" is given twice`:           with(`"record":`, `"record": {}, "Record":`),
		"can't be unpacked":                 "\x1f\x8bnot gzip",
	} {
		if _, err := export.Read(strings.NewReader(given), false); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}
