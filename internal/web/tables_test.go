package web_test

import (
	"regexp"
	"strings"
	"testing"

	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/store"
)

var tags = regexp.MustCompile(`<[^>]*>`)

// reads checks the words of a page or a letter, whatever their layout, and returns them.
func reads(t *testing.T, text string, wanted ...string) string {
	t.Helper()
	words := strings.Join(strings.Fields(tags.ReplaceAllString(text, " ")), " ")
	for _, want := range wanted {
		if !strings.Contains(words, want) {
			t.Errorf("%q is not in:\n%.2000s", want, words)
		}
	}
	return words
}

// tournament is played out by the fox, the owl and a stag. The earlier of those wins, but in a knockout.
func (w *world) tournament(plan ladder.Plan) {
	plan.Starts = w.Now
	cup, err := ladder.NewTournament(plan)
	clubtest.Must(w.t, err)
	for _, p := range []store.PlayerID{w.name(fox, "Red Fox"), w.name(owl, "Grey Owl"), w.name("stag@players.example", "Tawny Stag")} {
		clubtest.Must(w.t, cup.Enter(ladder.Player(p)))
	}
	for cup.Tick(w.Now, nil); !cup.Ended(); {
		m := cup.OpenMatches()[0]
		winner := min(m.Players[0], m.Players[1])
		if cup.Stage == ladder.InKnockout {
			winner = m.Opponent(winner)
		}
		_, err := cup.Settle(m.ID, ladder.Outcome{Winner: winner}, w.Now)
		clubtest.Must(w.t, err)
	}
	c := ledger.Competition{Tournament: cup}
	c.Name, c.IsTournament = string(plan.Format), true
	clubtest.Must(w.t, w.DB.Update(c.Save))
}

func TestATableAccountsForItsOrderAndItsPoints(t *testing.T) {
	w := newWorld(t)
	w.start(archivetest.Ford, fox, owl) // Its letter gives the fox a key to ask with.
	w.tournament(ladder.Plan{Format: ladder.RoundRobin, Playoff: 2})
	w.tournament(ladder.Plan{Format: ladder.Swiss, Rounds: 1})
	letter := func(name string) string { return w.opened(w.Reply(fox, "tournament "+name)[0]).Text }

	const why = "The playoff decides the first places."
	reads(t, w.page("ladders/1.html"), "Playoff Points", "1 Grey Owl winner won 1 1–0–1", "2 Red Fox final 2 2–0–0", "3 Tawny Stag - 0 0–0–2", why)
	reads(t, w.page("ladders.html"), "1 Grey Owl winner won 1 2 Red Fox final 2", why)
	reads(t, letter("round-robin"), "Playoff Points", "1 Grey Owl won 1 1-0-1", "2 Red Fox (you) final 2 2-0-0", why)

	for _, words := range []string{reads(t, w.page("ladders/2.html"), "1 0–0–0 &#43; 1 bye"), reads(t, letter("swiss"), "1 0-0-0 + 1 bye")} {
		if strings.Contains(words, "layoff") {
			t.Errorf("a Swiss with no playoff says:\n%s", words)
		}
	}
}

func TestAVoidedWinIsNoDraw(t *testing.T) {
	w := newWorld(t)
	id := w.resigned(archivetest.Skirmish, fox, owl, owl)
	w.compete("Cup", 1, 2, id)
	w.rule("void " + id.String())
	clubtest.Must(t, w.DB.Update(func(tx *store.Tx) error {
		all, err := ledger.All(tx)
		for _, c := range all {
			_, err := c.State().Settle(1, ladder.Outcome{Void: true}, w.Now)
			clubtest.Must(t, err)
			clubtest.Must(t, c.Save(tx))
		}
		return err
	}))
	for path, want := range map[string]string{
		"index.html": "Player 1 French Player 2 Allies Void", "players/1.html": "Player 1 French Player 2 Allies Void", "games/g1/all.html": "Player 2 . Void",
		"ladders/1.html": "v void replay", "ladders/2.html": "v void replay",
	} {
		if words := reads(t, w.page(path), want); strings.Contains(words, "Drew") || strings.Contains(words, "–1–") || strings.Contains(words, "½") {
			t.Errorf("%s has a draw:\n%s", path, words)
		}
	}
	w.page("results.atom", "<summary>Void.</summary>")
	if found := w.gamesFrom("search.html?result=drawn"); found != nil {
		t.Errorf("the draws are %v", found)
	}
	if words := reads(t, w.page("scenarios.html"), "0 games by"); strings.Contains(words, "0.0 to 0.0") || strings.Contains(words, "Drawn") {
		t.Errorf("the scenario has figures:\n%s", words)
	}
}
