package orders_test

import (
	"strings"
	"testing"

	"umpire/orders"
)

func TestANameKeepsTheMarksThatSpellIt(t *testing.T) {
	for text, want := range map[string]string{
		"move サドウ to D7":         "move サドウ to d7",
		"move ﾀｲｶﾞｰ D7":          "move タイガー to d7",
		"タイガー→D7":                "move タイガー to d7",
		"タイガーー＞Ｄ７":               "move タイガー to d7",
		"サドウーｄ７":                 "move サドウ to d7",
		"サドウ ー D7":               "move サドウ to d7",
		"Foyー0705":               "move foy to 0705",
		"ปู-0705":                "move ปู to 0705",
		"attack E6 with タイガー E7": "attack e6 with タイガー e7",
		"face कुमार north":       "face कुमार north",
	} {
		commands := orders.Read(text).Set.Commands()
		if got := strings.Join(commands, "; "); got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
		if again := strings.Join(orders.ReadCommands(commands).Set.Commands(), "; "); again != want {
			t.Errorf("%q is read back as %q", want, again)
		}
	}
}
