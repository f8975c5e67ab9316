package tabletest

import (
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/text/phrasebook"
	"umpire/templates/letter"
)

func TestAGameIsPlayedInGermanAndJapanese(t *testing.T) {
	t.Parallel()
	g := table{clubtest.New(t, t.Name()), t}
	offer := g.afresh(addressOf("east"), "新規テーブル「関ヶ原」、陣営 東軍、西軍・毛利、相手 west@players.example")
	g.Answer(offer.to("west"), "annehmen")
	g.write("west", "Sprache Deutsch")

	opening := g.write("east", "よろしくお願いします。\nデッキ「合戦」をカード1〜3で作成\nカードを3枚引きます\n2d6を振ります：先陣\n封印：小早川は寝返る\nここまで\n手番終了\n以上")
	opening.tell("west", "よろしくお願いします。", "先陣", "以上", "!小早川", "!振ります").tell("east", "小早川は寝返る")
	if got := opening.to("west"); got.Topic != letter.Turn || got.Language != phrasebook.Language("de") || got.View.Active != "西軍・毛利" {
		t.Errorf("the second side has a letter %q in %q, and %q has the move", got.Topic, got.Language, got.View.Active)
	}
	g.write("west", "versigeln: Flanke links").are("west refusal")
	g.write("west", "Fertig mit dem Aufbau, es geht los.\nwürfle geheim 1W6 Wetter\nNachricht an 東軍: Grüße!\nEnde\nFertig.").tell("east", "Fertig mit dem Aufbau, es geht los.", "Wetter", "Grüße!")
	g.write("east", "風印：松尾山").are("east refusal")
	g.write("east", "カード2を西軍・毛利に渡します\nプレビュー")
	if hand := g.write("east", "はい").to("west").View.Own().Cards.Hand; len(hand) != 1 || hand[0] != "合戦:2" {
		t.Errorf("the second side holds %q", hand)
	}
	g.write("east", "秘密1を公開\n結果 勝ち").tell("west", "小早川は寝返る")
	end := g.write("west", "bestätigen").tell("east", "!Flanke").tell("west", "!松尾山").to("east")
	if end.Topic != letter.Result || end.View.Result.Winner != "東軍" {
		t.Errorf("the game ends with a letter %q, and %+v", end.Topic, end.View.Result)
	}
	g.expectVerified()
}
