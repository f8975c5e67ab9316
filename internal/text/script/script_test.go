package script

import (
	"strings"
	"testing"
)

func TestPiecesAreWordsOrSingleLetters(t *testing.T) {
	for text, want := range map[string]string{
		"Saxe-Weimar,  zurück!": "Saxe-Weimar,/zurück!",
		"Foy、QuiotをD7（森）へ":      "Foy/Quiot/を/D7/森/へ",
		"カー\nト\u3099 12。":       "カ/ー/ト\u3099/12",
		"　":                     "",
	} {
		if got := strings.Join(Pieces(text), "/"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestThreeLettersWithoutBlanksCountAsAWord(t *testing.T) {
	for text, want := range map[string]string{"one two three": "one/two", "one": "", "Foyを動かす": "Foy/を/動/か", "移動します": ""} {
		if got := strings.Join(FirstWords(Pieces(text), 2), "/"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
