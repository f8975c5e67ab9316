package phrasebook

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

var update = flag.Bool("update", false, "rewrite the stored spellings")

// The stored file is what a translator looks a command up in, and its diff is the review of a change to a book.
func TestEveryLineIsWrittenInEachLanguage(t *testing.T) {
	standard, err := os.ReadFile("testdata/standard.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range Languages() {
		if l == English {
			continue
		}
		var out strings.Builder
		for _, line := range strings.Split(strings.TrimSpace(string(standard)), "\n") {
			own := l.Write(line)
			if own == line {
				t.Errorf("%s has no way to write %q that is read back the same", l, line)
			}
			fmt.Fprintf(&out, "%s\n    %s\n", line, own)
		}
		file := "testdata/" + string(l) + ".txt"
		if *update {
			if err := os.WriteFile(file, []byte(out.String()), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if stored, _ := os.ReadFile(file); string(stored) != out.String() {
			t.Errorf("%s has changed. Run this test with -update, and read the diff", file)
		}
	}
}

func TestLinesAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]Reading{
		"FOY NACH d7, blick nach SUEDEN.": {"move FOY to D7 face south", "de"},
		"foy nach d7 Blick nach Süd":      {"move Foy to D7 face south", "de"},
		"Sprache: Japanisch":              {"language ja", "de"},
		"Urlaub bis zum 14.3.2027":        {"vacation until 14.3.2027", "de"},
		"８２Ｔａｎｋで０６１３を攻撃。":                 {"attack 0613 with 82Tank", "ja"},
		"Foy を D7 へ 移動":                   {"move Foy to D7", "ja"},
		"第7戦車と第8戦車で0613を攻撃":               {"attack 0613 with 第7戦車 第8戦車", "ja"},
		"ﾍﾙﾌﾟ":                            {"help", "ja"},
		"言語　日本語":                          {"language ja", "ja"},
		"言語：英語":                           {"language en", "ja"},
		"伝言：がんばって！　ＯＫ？":                   {"say がんばって！　ＯＫ？", "ja"},
		"３月１４日まで休暇":                       {"vacation until 14 March", "ja"},
		"Hilfestellung":                   {},
		"Foynach D7":                      {},
		"Foy nach D7 vielleicht":          {},
		"Sag mal, wie geht es dir?":       {},
		"ルールがわかりません":                      {},
		"FoyをD7へ移動しない":                    {},
		"FoyをD7へ移動？":                      {},
		"move Foy to D7":                  {},
	} {
		got, fits := Read(typed, Speech, Commands, Orders)
		if got != want || fits != (want != Reading{}) {
			t.Errorf("%q is read as %v, want %v", typed, got, want)
		}
	}
}

func TestALineThatWouldComeBackAsAnotherIsLeftInTheStandardSpelling(t *testing.T) {
	for l, line := range map[Language]string{"de": "hold alle on", "ja": "attack e6 with さとう"} {
		if got := l.Write(line); got != line {
			t.Errorf("%q is written %q", line, got)
		}
	}
}

func TestOnlyAnExampleHasItsWordsTranslated(t *testing.T) {
	const line = "seal: your note"
	if example, echo := Language("de").WriteExample(line), Language("de").Write(line); example != "versiegeln: deine Notiz" || echo != "versiegeln: your note" {
		t.Errorf("the example is %q, and the echo %q", example, echo)
	}
}

func TestEveryLanguageNamesEveryOther(t *testing.T) {
	for _, b := range books() {
		for _, l := range Languages() {
			name, named := b.translate(foldText(string(l)), LanguageNames, fromStandard)
			if found, _ := Find(name); !named || found != l {
				t.Errorf("%s has no name of its own for %s", b.language, l)
			}
		}
	}
	if l, found := Find("Klingon"); found {
		t.Errorf("Klingon is %q", l)
	}
}

func TestAFaultyBookIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"order:\npass = (passen":         "line 2: the brackets",
		"order:\nplay {number} = Karte":  "line 2: the wording lacks [number]",
		"order:\n= passen":               "neither a heading nor a row",
		"order:\npass":                   "neither a heading nor a row",
		"order:\nmove {what} = {what} !": "{what} is no section",
	} {
		if _, err := load("xx", fstest.MapFS{"a.txt": {Data: []byte(text)}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
