package table

import (
	"strings"
	"testing"

	"umpire/internal/text/phrasebook"
	"umpire/orders"
)

const asTyped, refused = "", "refused"

func checkLines(t *testing.T, sides []string, wanted map[string]string) {
	t.Helper()
	r, v := dealt(t, sides...)
	for line, want := range wanted {
		if want == asTyped {
			want = "talk [" + line + "]"
		}
		w := writing(line)
		w.Names = map[orders.Card]string{"main:11": "Marne: Wunder", "main:13": "補給"}
		if reading := r.Read(v, w); meaning(reading) != want {
			t.Errorf("%.80q gives %.80q %v, want %.80q", line, meaning(reading), reading.Problems, want)
		}
	}
}

func TestAGermanLineIsACommandOrTalkOrRefused(t *testing.T) {
	checkLines(t, []string{"Rot", "Blau"}, map[string]string{
		"Fertig.": "done", "- fertig, weiter an Blau": "done to blau", "Zug beendet!": "done", "Würfel 2W6": "roll 2d6", "ich würfle 2w6": "roll 2d6",
		"wuerfle geheim 3x W10+1 Wetter": "roll secret 3x 1d10 +1 [Wetter]", "2W6-1 würfeln: Angriff 3:1": "roll 2d6 -1 [Angriff 3:1]", "würfle 2W6 Angriff 3:1": "roll 2d6 [Angriff 3:1]",
		"würfle 1W6 geheime Waffe": "roll 1d6 [geheime Waffe]", "Ich würfle 2W6 für Metz": "roll 2d6 [Metz]", "würfle 2W6 - Wetter": "roll 2d6 [Wetter]",
		"ziehe 3 Karten vom Stapel Early War": "draw 3 cards from early-war", "Ich ziehe zwei Karten aus Early War.": "draw 2 cards from early-war",
		"ich spiele Karte 12": "play card 12 from main", "Karte 12 aus main spielen: für „3“ Punkte": "play card 12 from main [für „3“ Punkte]",
		"Karte „Marne: Wunder“ spielen: jetzt": "play card 11 from main [jetzt]", "Karte 12 gleichzeitig spielen": "play card 12 from main together",
		"wirf Karte 12 verdeckt ab": "discard card 12 from main secret", "Karte 12 an Blau zeigen": "show card 12 from main to blau", "Stapel Ereignisse mit Karten 1 bis 5": "deck ereignisse cards 1-5",
		"Ergebnis Niederlage 3:12": "result blau [3:12]", "Ergebnis Rot und Blau": "result draw", "Ergebnis Blau: gut gespielt": "result blau [gut gespielt]",
		"Versiegeln: ½ Korps, „Süd“; fertig": "seal [½ Korps, „Süd“; fertig]", "versiegeln\nfertig\nEnde\nfertig": "seal [fertig] / done", "gleichzeitig versiegeln: 3": "seal together [3]",
		"Nachricht an Blau: a: b\nend": "whisper blau [a: b]", "Nachricht: würfle doch!": "talk [würfle doch!]", "Sag: to be fair": "talk [to be fair]", "Say fertig": "talk [fertig]",
		"Stand": "status", "Hilfe": "help", "Vorschau": "preview", "Verlauf 2": "history 2", "ich gebe auf": "resign", "neuer Schlüssel": "new key", "erneut senden": "resend",
		"Urlaub bis 3. März": "vacation until 3 march", "Einspruch: es war 2W6": "dispute es war 2W6", "Sprache Deutsch": "language de", "language Japanese": "language ja",

		"Fertig mit dem Aufbau, du kannst anfangen": asTyped, "Fertig?": asTyped, "Ende der Runde 3": asTyped, "Würfeln wir morgen?": asTyped, "Die Würfel sind gefallen": asTyped,
		"Karte 12 ist stark": asTyped, "Ich ziehe nach Metz": asTyped, "Ergebnis: Blau zieht sich zurück": asTyped, "Ergebnis des Angriffs ist offen": asTyped, "Ergebnis: Sieg für die Garde": asTyped,
		"passen": asTyped, "ja": asTyped, "Remis anbieten": asTyped, "Viele Grüße,\nHilde": asTyped, "Sprache schwierig": asTyped, "language barrier": asTyped, "An alle: viel Glück": asTyped,
		"Nachrichten aus dem Osten sind schlecht": asTyped, "Urlaub war schön": asTyped, "Stand der Dinge: gut": asTyped, "Nachricht:": asTyped, "Blau: du bist dran": asTyped, "Spiel gut!": asTyped,

		"fertgi": refused, "Fertig, du bist dran": refused, "fertig, weiter an Grün": refused, "würfle": refused, "würfle 2W": refused, "würfel 2 6": refused, "wurfle 2W6": refused, "würlfe 2W6": refused,
		"würfle 2W6 geheim": refused, "roll 2d6 verdeckt": refused, "würfle 2W6 (geheim) Wetter": refused, "würfle 2W6+1W4": refused, "würfle 2W6 und 1W4": refused, "würfle 2W6 zweimal": refused,
		"würfle 2W6 - 3 Einheiten": refused, "würfle 2W6 - 3:1 auf Metz": refused, "würfle 2W6: +1 Wald": refused, "Ich würfle 2W6, wenn du willst": refused, "würfle 2W6?": refused,
		"versigeln: Metz": refused, "versigln: Metz": refused, "Hallo,\nVersigeln\nMetz": refused, "versiegeln Metz": refused, "versiegelen Metz": refused, "versiegeln gleichzeitg: Metz": refused,
		"Versiegelt: Metz": refused, "geheim: Metz": refused, "versiegeln: gleichzeitig": refused, "versiegeln: Metz\nfertig": refused, "Ende": refused, "Zug.\nSeel:Metz": refused,
		"Nachricht an Blua: Metz": refused, "Nachrict an Blau: Metz": refused, "Nachricht an Blau Metz": refused, "Nachricht Blau: Metz": refused, "Nachricht: an Blau: Metz": refused,
		"Nachricht am Blau: Metz": refused, "Nachricht an: Blau\nMetz": refused, "nur für Blau: Metz": refused, "Karte 12 aus main gleichzeitg spielen": refused, "Karte 12 spielen: verdeckt": refused, "Karte 12 verdeckt spielen": refused,
		"Karte 12 gleichzeitig spielen: los": refused, "Karte 12 nicht spielen": refused, "Karte 12 spielen: und 13": refused, "Karten 12, 13 abwerfen": refused, "3 Katren ziehen": refused,
		"Ergebnis: Sieg": refused, "Ergebnis: Rot": refused, "Ergebnis Blua": refused, "bestätigen": refused, "Geheimnis aufdecken": refused,
	})
}

func TestAJapaneseLineIsACommandOrTalkOrRefused(t *testing.T) {
	long := strings.Repeat("北へ進む。", 1000)
	checkLines(t, []string{"赤軍", "オーストリア・ハンガリー"}, map[string]string{
		"手番終了": "done", "ターン終了です。": "done", "手番終了、次はオーストリア・ハンガリーです": "done to オーストリア・ハンガリー", "2d6を振ります": "roll 2d6", "ダイス　２Ｄ６": "roll 2d6",
		"秘密で1D6+1を3回振る：「天候」（春）": "roll secret 3x 1d6 +1 [「天候」（春）]", "2D6を振ります。攻撃です": "roll 2d6 [攻撃です]", "2D6を振ります。": "roll 2d6", "①2D6を振る": "roll 2d6", "1.2D6を振る": "roll 2d6",
		"6面ダイスを2個振ります": "roll 2d6", "1D6を振る：秘密兵器": "roll 1d6 [秘密兵器]", "「Early War」からカードを3枚引きます": "draw 3 cards from early-war",
		"デッキ「山札」をカード1〜9で作成\n山札からカードを二枚引きます": "deck 山札 cards 1-9 / draw 2 cards from 山札", "・カード「補給」をプレイします：３点": "play card 13 from main [３点]",
		"カード12を同時にプレイ": "play card 12 from main together", "カード12を伏せて捨てます": "discard card 12 from main secret", "手札をオーストリア・ハンガリーに見せる": "show cards to オーストリア・ハンガリー",
		"結果 勝ち 12対3": "result 赤軍 [12対3]", "結果 赤軍の勝ち": "result 赤軍", "封印：ﾒｯﾂへ　「第１軍」！": "seal [ﾒｯﾂへ　「第１軍」！]", "同時封印\n手番終了\nここまで\n手番終了": "seal together [手番終了] / done",
		"封印：" + long: "seal [" + long + "]", "オーストリアハンガリーに密談：①北へ：南へ": "whisper オーストリア・ハンガリー [①北へ：南へ]", "伝言：封印を解く！": "talk [封印を解く！]",
		"状況": "status", "手札": "status", "ヘルプ": "help", "履歴2": "history 2", "投了します": "resign", "3月3日まで休暇": "vacation until 3 march", "異議：2D6のはず": "dispute 2D6のはず", "言語 日本語": "language ja",

		"以上": asTyped, "以上です。よろしくお願いします。": asTyped, "はい": asTyped, "了解": asTyped, "完了": asTyped, "ターン終了時に補給を判定します": asTyped, "ここまでは順調です": asTyped,
		"手札が悪いです": asTyped, "カード12は強いですね": asTyped, "港を封鎖します": asTyped, "封鎖を続けます": asTyped, "ダイス運が悪い": asTyped, "結果：赤軍は退却": asTyped, "結果は引き分けでした": asTyped,
		"皆さんへ：よろしく": asTyped, "昨日は密談ばかりでしたね": asTyped, "封印された門": asTyped, "｜ａ｜ｂ｜　１．": asTyped, "次のターンに2D6を振ります": asTyped, "パス": asTyped, long: asTyped,

		"手番修了": refused, "ターン終了です。どうぞ": refused, "2Dを振る": refused, "2D6を降る": refused, "2D6を振れ": refused, "2D6を振りますか": refused, "2D6を振る？": refused, "2D6+1D4を振る": refused,
		"2D6を振る（秘密）": refused, "2D6を振る：秘密で天候": refused, "秘密出1D6を振る": refused, "サイコロを2個振ります": refused, "風印：メッツ": refused, "前進。\n封員：Metz": refused, "ふういん：メッツ": refused,
		"封印　メッツ": refused, "封印；メッツ": refused, "封印します\nメッツ": refused, "同士封印：メッツ": refused, "風印：" + long: refused, "封印 " + long: refused, "【封印】メッツ": refused, "秘密：メッツ": refused, "ここまで": refused,
		"青軍に密談：メッツ": refused, "赤軍に密談　メッツ": refused, "オーストリア・ハンガリーに蜜談：メッツ": refused, "オーストリア・ハンガリーへ：メッツ": refused, "オーストリア・ハンガリーに伝言：メッツ": refused, "密談：メッツ": refused,
		"カード12を同士プレイ": refused, "カード12を伏せてプレイ": refused, "カード12をプレイ：裏向き": refused, "カード12と13を捨てる": refused, "カードを引く": refused, "カートを3枚引く": refused, "結果：引き分け": refused,
	})
}

func TestAPoliteCommandIsNeverPassedOnAsTalk(t *testing.T) {
	checkLines(t, []string{"Rot", "Blau"}, map[string]string{
		"Bitte versiegeln: Metz": "seal [Metz]", "Bitte versiegeln\nMetz": "seal [Metz]", "封印いたします：メッツ": "seal [メッツ]", "手番を終了いたします": "done", "投了いたします": "resign",
		"2D6を振らせていただきます": "roll 2d6", "カード12をプレイさせていただきます": "play card 12 from main",

		"Ich möchte versiegeln: Metz": refused, "Das hier bitte geheim halten: Metz": refused, "Nur für den Schiedsrichter: Metz": refused, "Bitte das Folgende versiegeln\nMetz": refused,
		"Bitte würfle geheim 1W6 Wetter": refused, "Bitte 2 Karten ziehen": refused, "Bitte Karte 12 verdeckt abwerfen": refused, "Please seal: Metz": refused, "I seal this: Metz": refused,
		"次の内容を封印してください：メッツ": refused, "以下を封印してください\nメッツ": refused, "審判へ：メッツ": refused, "カード12を伏せて捨ててください": refused, "カードを2枚引いてください": refused,

		"Unter uns, Blau: Metz": refused, "ジャッジだけに：メッツ": refused, "ここだけの話：メッツ": refused, "Würfel bitte mal zwei Würfel": refused, "Kannst du für mich würfeln?": refused,
		"サイコロを2個振ってください": refused, "こちらは終わりました。そちらの番です。": refused,

		"Bitte auf Englisch": asTyped, "日本語でお願いします": asTyped, "Wie funktioniert das?": asTyped, "Bitte zieh bald": asTyped, "I seal off the pocket": asTyped, "カード12を捨てたのは失敗でした": asTyped,
	})
}

func TestNoWordOfAnotherLanguageTakesOverAName(t *testing.T) {
	checkLines(t, []string{"Stand", "Sieg", "Ende"}, map[string]string{
		"Stand": asTyped, "Ergebnis Sieg": "result sieg", "fertig, weiter an Ende": "done to ende", "versiegeln: a\nEnde\nb": "seal [a\nEnde\nb]", "Spielstand": "status",
		"deck Vorschau cards 1-3\nVorschau\neine Karte aus Vorschau ziehen": "deck vorschau cards 1-3 / talk [Vorschau] / draw 1 cards from vorschau",
		"deck Karten cards 1-3\n2 Karten aus Karten ziehen":                 "deck karten cards 1-3 / draw 2 cards from karten",
	})
}

func TestYesAndNoAnswerAQuestionInAnyLanguage(t *testing.T) {
	r, v := dealt(t, "Rot", "Blau")
	for line, want := range map[string]orders.Order{"Ja, bitte.": orders.OK{}, "bestätigen": orders.OK{}, "はい。": orders.OK{}, "ＯＫです": orders.OK{}, "Nein": orders.Decline{}, "いいえ": orders.Decline{}} {
		w := writing(line)
		w.AnswersQuestion = true
		if set := r.Read(v, w).Set; len(set) != 1 || set[0].Order != want {
			t.Errorf("%q gives %q", line, set.Commands())
		}
	}
}

func TestARefusalsExampleCanBeWrittenInEachLanguage(t *testing.T) {
	for _, meant := range plainlyMeant {
		for _, l := range phrasebook.Languages() {
			if l != phrasebook.English && l.Write(meant.example) == meant.example {
				t.Errorf("%s can't write %q", l, meant.example)
			}
		}
	}
}

func TestEveryExampleMeansTheSameInEachLanguage(t *testing.T) {
	r, v := dealt(t, "Rot", "Blau")
	for _, example := range r.Guide(v).Examples {
		want, _ := r.understand(example.Order)
		for _, l := range phrasebook.Languages() {
			own := l.Write(example.Order)
			got, isCommand := r.understand(own)
			if got.words, want.words = strings.TrimSpace(got.words), strings.TrimSpace(want.words); !isCommand || own == example.Order && l != phrasebook.English {
				t.Errorf("%q is no command of %s", own, l)
			} else if got.command != want.command || got.words != want.words || got.deckWords != want.deckWords || got.request != want.request {
				t.Errorf("%q is read as %+v, and %q as %+v", own, got, example.Order, want)
			}
		}
	}
}

func TestACommandThatIsTakenBackIsAskedAbout(t *testing.T) {
	r, v := dealt(t, "Rot", "Blau")
	for text, doubts := range map[string]int{
		"würfle 2W6\nach halt, nein, erst morgen": 1, "2D6を振る\nあ、待って、やっぱり明日にします": 1, "roll 2d6\nOops, not yet": 1, "done\nNo wait!": 1,
		"Oops, I forgot the log\nroll 2d6": 0, "roll 2d6\nWait until you see this": 0, "2D6を振る\nやっぱり強いですね": 0, "würfle 2W6\nHaltet die Brücke!": 0,
		"würfle 2W6\nHalt die Ohren steif": 0, "2D6を振る\n待っています": 0,
	} {
		if got := r.Read(v, writing(text)); len(got.Doubts) != doubts || len(got.Problems) > 0 {
			t.Errorf("%q has the doubts %v and the problems %v", text, got.Doubts, got.Problems)
		}
	}
}
