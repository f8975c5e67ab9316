package layout

import (
	"strings"
	"testing"

	"umpire/internal/text/script"

	"pgregory.net/rapid"
)

func TestJapaneseIsWrappedByItsWidthAndItsRules(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"攻撃", "を", "しました。", "、", "「パス」", "ユニット", "82Tank", "（GH12）", " ", "https://club.example/a-b/c", "ü"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 1, 80).Draw(t, "pieces"), "")
		wrapped := Wrap(text, "", "")
		if unblank := strings.NewReplacer(" ", "", "\n", ""); unblank.Replace(wrapped) != unblank.Replace(text) {
			t.Fatalf("the text has changed:\n%s", wrapped)
		}
		for _, whole := range []string{"82Tank", "GH12", "https://club.example/a-b/c"} {
			if strings.Count(wrapped, whole) != strings.Count(text, whole) {
				t.Fatalf("%s is broken:\n%s", whole, wrapped)
			}
		}
		for n, line := range strings.Split(wrapped, "\n") {
			if script.Width(line) > textWidth && len(wordsOf(line)) > 1 {
				t.Fatalf("%q is %d columns wide", line, script.Width(line))
			}
			if n > 0 && !strings.Contains(text, " 、") && strings.IndexAny(line, "。、」）") == 0 || strings.HasSuffix(line, "「") {
				t.Fatalf("a mark is parted from its words:\n%s", wrapped)
			}
		}
	})
}

func TestColumnsLineUpUnderWideLetters(t *testing.T) {
	if got, want := columns([][]string{{"ユニット", "位置"}, {"Foy", "D7"}}), "  ユニット  位置\n  Foy       D7"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestChatIsCutByItsWidth(t *testing.T) {
	items := Chat([]string{strings.Repeat("あ", 30)}).Items
	if len(items) != 2 || items[1].Quote != "ああ" {
		t.Errorf("it is cut as %v", items)
	}
}
