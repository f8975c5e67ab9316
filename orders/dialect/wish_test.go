package dialect

import "testing"

func TestAWishIsReadInEachLanguage(t *testing.T) {
	titles := []Title{{ID: "skirmish", Name: "Skirmish", Sides: map[string]string{"french": "french", "Frankreich": "french", "フランス": "french", "allies": "allies"}}}
	for want, texts := range map[string][]string{
		"new skirmish vs computer": {
			"I'd like to play skirmish against the computer", "Ich möchte skirmish gegen den Computer spielen", "skirmishをコンピュータと対戦したいです", "ＳＫＩＲＭＩＳＨをｺﾝﾋﾟｭｰﾀｰと",
		},
		"new skirmish as french vs two@players.example": {
			"Can I play skirmish as french with two@players.example?", "Kann ich Skirmish als french gegen two@players.example spielen?",
			"skirmishをfrench側でtwo@players.exampleと対戦したいです。",
		},
		"new skirmish as french": {"Ich möchte skirmish als Frankreich spielen", "skirmishをフランス軍でプレイしたいです"},
		"new skirmish":           {"Ich möchte skirmish gegen Frankreich spielen"},
	} {
		for _, text := range texts {
			if got, _ := Wish(text, titles); got == nil || got.String() != want {
				t.Errorf("%q gives %v, want %q", text, got, want)
			}
		}
	}
}
