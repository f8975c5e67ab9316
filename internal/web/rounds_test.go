package web_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/internal/club/archive/archivetest"
)

var cardFace = regexp.MustCompile(`<b>(\d+)</b> <span>Move`)

// cardsIn gives the numbers of the cards that some HTML draws.
func cardsIn(html string) string {
	var numbers []string
	for _, match := range cardFace.FindAllStringSubmatch(html, -1) {
		numbers = append(numbers, match[1])
	}
	return strings.Join(numbers, " ")
}

func TestAGameOfRoundsShowsEachSideItsOwnCardsAndIsReplayedByRound(t *testing.T) {
	w := newWorld(t)
	id := w.start(archivetest.Farm, fox, owl)
	w.Reply(owl, "defend all ask")
	w.Reply(fox, "play 1\nattack B3 with Guard cards 2\nlast round")

	// The attacker's card 2 is face down, so only its card 1 is gone.
	_, desk := w.desk(w.passOf(owl))
	if got := cardsIn(desk); got != "1 2 3 4 6 1" || !strings.Contains(desk, "<i>Prussian</i>") {
		t.Errorf("the defender sees the cards %s:\n%s", got, desk)
	}
	for _, answer := range []string{"defend Baring none", "play 1", "play 2"} {
		w.Reply(owl, answer)
	}
	archivetest.Finish(t, w.Judge, id)

	all := w.page("games/g1/all.html", "Turn 2, round 1: ", "Allies shuffled the Prussian deck", `href="rules/waterloo-cards.html#WP1"`)
	var titles []string
	for _, match := range regexp.MustCompile(`<h2><a [^>]*>([^<]*)`).FindAllStringSubmatch(all, 5) {
		titles = append(titles, match[1])
	}
	if want := []string{"Set-up", "Turn 1, round 1: French", "Turn 1, round 1: Allies, in defence", "Turn 1, round 2: Allies", "Turn 1, round 4: Allies"}; !slices.Equal(titles, want) {
		t.Errorf("the frames are %q, want %q", titles, want)
	}
	for viewpoint, want := range map[string]string{"all": "1 2 3 4 5 6 7 8 1 2 3 4 6", "first": "1 2 3 4 5 6 7 8", "second": "1 2 3 4 6"} {
		setUp, _, _ := strings.Cut(w.page("games/g1/"+viewpoint+".html"), `id="frame-1"`)
		if got := cardsIn(setUp); got != want {
			t.Errorf("%s.html starts with the cards %s, want %s", viewpoint, got, want)
		}
	}
	for _, path := range []string{"index.html", "scenarios.html", "results.atom"} {
		w.page(path, "The Farm")
	}
}
