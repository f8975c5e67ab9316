package club_test

import (
	"strings"
	"testing"

	"umpire/adjudicator/bot"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/store"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

func TestAHintGivesReasonsAndCanBeSentBack(t *testing.T) {
	g := fixture{Judge: clubtest.New(t, "hint"), t: t}
	g.startAnother(game.Entrant{Side: "allies", Computer: bot.Greedy})
	g.Reply(french, "hint")
	task, err := game.TaskAt(g.Env, store.SeatRef{Game: first}, bot.Strong)
	clubtest.Must(t, err)
	clubtest.Must(t, game.HandIn(g.Env, task, "defend all auto 4\nmove Foy to E5\n"))
	l := g.Collect()[0]
	drawn, err := templates.Render(catalog.English(), l)
	clubtest.Must(t, err)
	if why := catalog.English().Say(l.About.Advice[0].Why); why == "" || !strings.Contains(drawn.Text, "| move Foy to E5\n  "+why) || strings.Contains(drawn.Text, "auto 4") {
		t.Errorf("the hint is:\n%s", drawn.Text)
	}
	if answer := g.Reply(french, l.Answer.Source)[0]; l.Answer.Source != "move Foy to E5" || answer.Topic.Kind() == letter.KindRefusal {
		t.Errorf("its file is %q, and gets %+v", l.Answer.Source, answer.Answer)
	}

	l.About = letter.About{Lines: []string{"move foy to e5"}}
	if drawn, err = templates.Render(catalog.English(), l); err != nil || !strings.Contains(drawn.Text, "| move foy to e5\n") {
		t.Errorf("a hint that an earlier release froze gives %v:\n%s", err, drawn.Text)
	}
}
