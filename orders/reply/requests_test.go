package reply_test

import (
	"strings"
	"testing"

	"umpire/orders/reply"
)

func TestARequestIsACommandExceptBetweenPlayers(t *testing.T) {
	for body, want := range map[string]string{
		"Bitte auf Deutsch": "language de", "Deutsch bitte": "language de", "今後は日本語でお願いします": "language ja",
		"Hallo, wie funktioniert das hier?": "help", "Guten Tag,\nich würde gerne mitspielen.": "help", "お世話になります。\n参加したいのですが。": "help",
		"Gerne, ich bin dabei!": "ok", "承諾いたします": "accept", "申し訳ありませんが、今回は辞退させていただきます。": "decline",
		"Ich biete dir ein Remis an": "offer draw", "引き分けを提案します": "offer draw", "Ich nehme das Remis an": "accept draw", "引き分けは辞退いたします": "decline draw",
		"Ich bin bis 14. März im Urlaub.": "vacation until 14 march", "3月14日までお休みします": "vacation until 14 march",
		"Bitte Urlaub vom 10. bis 14. März eintragen": "vacation from 10 march until 14 march", "3月10日から14日まで休みます": "vacation from 10 march until 14 march",
		"Ich bin vom 3. bis 9. März im Urlaub":      "vacation from 3 march until 9 march",
		"neue Partie Tal der Tränen gegen Computer": "new tal-der-tränen vs computer", "neue Partie gegen Computer": "scenarios", "Neues Spiel, neues Glück!": "",
		"Bitte vergiss mich": "forget me", "Sag meinem Gegner: schöner Zug!": "say schöner Zug!", "相手へ：よろしく": "say よろしく",

		"Bitte nicht auf Deutsch": "", "Ich biete kein Remis an": "", "Ich nehme das Remis nicht an": "", "Ich biete Remis an?": "", "Ich war bis 14. März im Urlaub": "",
		"Hallo, ich biete Remis an (vielleicht)": "", "承諾できません": "", "引き分けを提案しません": "", "日本語で大丈夫ですか": "",
	} {
		m := reply.Mail{Body: typed(body)}
		if got := strings.Join(reply.Skim(m).Set.Commands(), "; "); got != want {
			t.Errorf("%q gives %q, want %q", body, got, want)
		}
		if set := reply.Read(m, reply.Known{Converses: true}).Set; len(set) > 0 {
			t.Errorf("in a match %q gives %q", body, set.Commands())
		}
	}
}

func TestAVacationMayGiveItsMonthOnce(t *testing.T) {
	for body, want := range map[string]string{
		"Urlaub vom 10. bis 14. März": "vacation from 10 march until 14 march", "3月10日から14日まで休暇": "vacation from 10 march until 14 march",
		"vacation from 3rd to 9 May 2027": "vacation from 3 may 2027 until 9 may 2027", "vacation from 3 April until 9 May": "vacation from 3 april until 9 may",
		"Urlaub für Red Fox vom 1. bis 9. März gewähren": "grant vacation red fox from 1 march until 9 march",
		"Urlaub vom 28. bis 3. März":                     "vacation from 28. until 3 march",
	} {
		if got := strings.Join(reply.Skim(reply.Mail{Body: typed(body)}).Set.Commands(), "; "); got != want {
			t.Errorf("%q gives %q, want %q", body, got, want)
		}
	}
}
