package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func fileOf(t *testing.T, data string) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(data), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestASheetIsReadInTheEncodingThatIsNamed(t *testing.T) {
	for _, c := range []struct{ label, data, text, fault string }{
		{"", "name\r\nPiré", "name\nPiré", ""},
		{"", "\xff\xfeP\x00\xe9\x00", "Pé", ""},
		{"", "name\nPir\ufffd", "name\nPir\ufffd", ""},
		{"latin1", "name\nPir\xe9", "name\nPiré", ""},
		{"Shift_JIS", "\x83\x54\x83\x68\x83\x45", "サドウ", ""},
		{"", "name\rPiré\rPir\xe9", "", "line 3: this is not UTF-8 text. In the spreadsheet, save it as CSV in UTF-8, or give --encoding"},
		{"", "\ufeffname\nPir\xe9", "", "line 2: this is not UTF-8"},
		{"", "n\x00a\x00", "", "line 1: this is not UTF-8 text, or has a stray control character (U+0000)"},
		{"", "name\n\x1b$B%5\x1b(B", "", "line 2: this is not UTF-8"},
		{"shift_jis", "name\nPir\xe9,", "", "line 2: this is not shift_jis"},
		{"ansi", "name", "", `"ansi" is no encoding that I can read`},
		{"iso-2022-kr", "name", "", `"iso-2022-kr" is no encoding that I can read`},
	} {
		text, err := ReadSheet(fileOf(t, c.data), 1, c.label)
		if text != c.text || (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%+q under %q gives %q and %v, want %q and %q", c.data, c.label, text, err, c.text, c.fault)
		}
	}
}

func TestOnlyOrdersMayHoldABadByte(t *testing.T) {
	path := fileOf(t, "# Piré\n# Pir\xe9\n")
	if text, err := ReadText(path); err != nil || text != "# Piré\n# Pir\ufffd\n" {
		t.Errorf("orders give %q and %v", text, err)
	}
	_, configErr := Load(path)
	_, passwordErr := Login{passwordFile: path}.Unlock()
	for _, err := range []error{configErr, passwordErr} {
		if err == nil || !strings.HasSuffix(err.Error(), "line 2: this is not UTF-8 text. Save it as UTF-8") {
			t.Errorf("got %v", err)
		}
	}
}
