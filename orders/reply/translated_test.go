package reply_test

import (
	"strings"
	"testing"

	"umpire/internal/text/phrasebook"
	"umpire/orders/reply"
)

func TestAReadingHasTheLanguageOfItsCommands(t *testing.T) {
	for _, c := range []struct {
		subject, body, want string
		language            phrasebook.Language
	}{
		{"", "Hilfe", "help", "de"},
		{"Hilfe", "", "help", "de"},
		{"ヘルプ", "こんにちは", "help", "ja"},
		{"", "Hallo, Hilfe bitte", "help", "de"},
		{"", "こんにちは。ヘルプをお願いします。", "help", "ja"},
		{"", "ルールを教えてください", "rules", "ja"},
		{"", "はい", "ok", "ja"},
		{"", "neue Partie skirmish", "new skirmish", "de"},
		{"", "Ich möchte skirmish gegen den Computer spielen", "", "de"},
		{"", "skirmishをコンピュータと対戦したいです", "", "ja"},
		{"Eine Partie skirmish?", "", "", "de"},
		{"Hilfe", "help", "help", ""},
		{"", "Hallo,\nhelp\nViele Grüße", "help", ""},
		{"", "OK, danke", "ok", ""},
		{"", "I would like to play skirmish, danke", "", ""},
		{"", "Spiele\nmove Foy to D7", "move foy to d7", ""},
		{"", "Name the day!", "", ""},
		{"", "Guten Tag", "", ""},
	} {
		r := reply.Skim(reply.Mail{Subject: c.subject, Body: typed(c.body)})
		if got := strings.Join(r.Set.Commands(), "; "); got != c.want || r.Language != c.language {
			t.Errorf("%+v gave %q in %q", c, got, r.Language)
		}
	}
}
