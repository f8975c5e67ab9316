package fold

import (
	"flag"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

// A fixed seed makes every run alike. -rapid.seed=0 explores.
func init() { flag.Set("rapid.seed", "1") }

func TestWhatDoesNotMatterInAName(t *testing.T) {
	for want, spellings := range map[string][]string{
		"lheritier": {"L'Héritier", "L’HE\u0301RITIER", "Ｌ Ｈｅｒｉｔｉｅｒ", "l-heri\u00adtier"},
		"strauss":   {"Strauß", "STRAUẞ"},
		"nguyen":    {"Nguyễn"},
		"αθηνα":     {"Αθήνα", "ΑΘΗΝΑ"},
		"петр":      {"Пётр"},
		"דוד":       {"דָּוִד"},
		"محمد":      {"مُحَمَّد"},
		"サドウ":       {"サドウ", "ｻﾄﾞｳ", "サト\u3099ウ", "サト゛ウ", "サ・ドウ"},
		"タイガー":      {"タイガー", "ﾀｲｶﾞｰ"},
		"第1軍":       {"第１ー軍", "第1-軍"},
		"葛城":        {"葛\U000e0100城"},
		"कुमार":     {"कुमार", "कु\u200dमार"},
	} {
		for _, name := range spellings {
			if got := Name(name); got != want {
				t.Errorf("%q folds to %q, want %q", name, got, want)
			}
		}
	}
}

func TestMarksThatMakeAnotherWordAreKept(t *testing.T) {
	seen := map[string]string{}
	for name := range strings.FieldsSeq("サトウ サドウ ハン バン パン かき かぎ ビル ビール セ セ゚ राम रमा रम कुल कल कूल ปู ป่า ปา ป้า 가나 간아 강") {
		if other, taken := seen[Name(name)]; taken {
			t.Errorf("%s is taken for %s", name, other)
		}
		seen[Name(name)] = name
	}
}

// storedSpelling is what became of the letters of a command up to format 3.
func storedSpelling(text string) string {
	return strings.NewReplacer("ー", "-", "ß", "ss").Replace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text)))
}

func TestAStoredSpellingReadsAsItselfAndFindsItsName(t *testing.T) {
	letters := rapid.RuneFrom([]rune("ーｰﾞ\u3099ß -1\u0301"), unicode.Latin, unicode.Greek, unicode.Katakana, unicode.Hangul, unicode.Bengali, unicode.Thai, unicode.Arabic)
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringOf(letters).Draw(t, "name")
		stored := storedSpelling(name)
		if Text(stored) != stored || !LacksMarks(stored) || Unmarked(stored) != Unmarked(name) || Unmarked(name) != FormerName(stored) {
			t.Errorf("%+q was stored as %+q, which reads as %+q. Unmarked, they are %+q and %+q", name, stored, Text(stored), Unmarked(name), Unmarked(stored))
		}
		if once := Text(name); Text(once) != once || Name(once) != Name(name) {
			t.Errorf("%+q changes when it is folded again", once)
		}
	})
}
