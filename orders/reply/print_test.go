package reply

import (
	"hash/crc32"
	"strings"
	"testing"

	"github.com/samber/lo"
)

func TestAPrintKnowsItsWordsHoweverTheyComeBack(t *testing.T) {
	p := PrintOf("▲ Rückzug der Größten: 6 ×2 = 12, ½ Stärke\n• 髙橋さんのMarcognetはD7へ移動し、Foy、Quiotを攻撃\nしました。E6で止まります。")
	for line, want := range map[string]bool{
		"? R?ckzug der Gr??ten: 6 ?2 = 12, ? St?rke": true, "&#9650; R&#252;ckzug der": true, "Ruckzug der Grossten": true,
		"さんのMarcognetはD7へ移": true, "動し、Foy、": true, "Quiotを攻撃しました。": true, "た。": true, "&#39641;橋さんの": true, "さんのMarcognet?D7へ": true,
		"MarcognetはE6へ移動": false, "FoyはD7へ移動": false, "D7を攻撃": false, "der Rückzug": false,
	} {
		if p.has(line) != want {
			t.Errorf("%q is known: %t", line, !want)
		}
	}
	mended := p.mend([]Line{{Text: "さんのMarco", Zone: OwnLetter}, {Text: "gnetはD7へ移動し、", Zone: OwnLetter}, {Text: "FoyはD7へ", Zone: OwnLetter}})
	if got := strings.Join(lo.Map(mended, func(line Line, _ int) string { return line.Text }), "/"); got != "さんのMarcognet/はD7へ移動し、/FoyはD7へ" {
		t.Errorf("a word that was cut is mended as %q", got)
	}
}

func TestAPrintOfAnEarlierReleaseStillKnowsItsWords(t *testing.T) {
	stored := pack(lo.Map([]string{"赤軍", "has", "the", "move", "赤軍 has", "has the", "the move"}, func(words string, _ int) hash {
		return hash(crc32.ChecksumIEEE([]byte(words)) >> 8)
	}))
	if !stored.has("赤軍 has the move.") || stored.has("青軍 has the move.") {
		t.Error("the stored print is read wrongly")
	}
}
