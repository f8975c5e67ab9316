package daemon_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/internal/daemon/admin"
	"umpire/mailer"
)

func TestTwoPlayersGoThroughTwoTurnsOfACardDrivenGame(t *testing.T) {
	d := newDialogue(t).sitDown(2)
	// without is for a letter that must name none of some cards.
	without := func(cards []card) string {
		return strings.Join(lo.Map(cards, func(c card, _ int) string { return " | !" + c.name }), "")
	}
	sameRolls := func(count int) {
		t.Helper()
		if own, told := rollsIn(d.letters["one"].Text), rollsIn(d.letters["two"].Text); own != told || strings.Count(own, "rolled") != count {
			t.Errorf("want %d rolls, and the two are told:\n%s\nand\n%s", count, own, told)
		}
	}
	d.write("one", "Here are the cards.\ndeck early cards attached\ndraw 3 cards", earlyDeck)
	d.script(`one gets report: You hold 3 cards
		two gets report: Here are the cards | 6 Café Rumours | Red drew 3 cards from early. | You hold no cards`)
	red := d.hand("one", 3)
	d.write("two", "draw 3 cards")
	d.script("two gets report: You hold 3 cards" + without(red))
	blue := d.hand("two", 3)
	d.script("one gets report: Blue drew 3 cards from early." + without(blue))

	d.write("one", "play card "+red[0].number+" together")
	d.script("one gets report: lies face down\ntwo gets turn: Your card is wanted" + without(red))
	d.write("two", `play card "`+blue[0].name+`" together`)
	d.script(fmt.Sprintf("two gets report: %s%s\none gets turn: %s%s", red[0].name, without(red[1:]), blue[0].name, without(blue[1:])))

	redLog, blueLog := noise("turn 1 red.vlog", "application/octet-stream", 70_000), noise("turn 1 blue.vlog", "application/zip", 3001)
	d.write("one", "play card "+red[1].number+" as an event\nI cross the river.\nroll 2d6+1 the crossing\ndone", redLog)
	d.script(fmt.Sprintf("one gets report: %[1]s\ntwo gets turn: %[2]s | as an event | I cross the river | the crossing | %[1]s%[3]s", sha(redLog), red[1].name, without(red[2:])))
	d.expectFiles("one")
	d.expectFiles("two", redLog)
	sameRolls(1)
	d.write("two", "remove card "+blue[1].number+" for its event\nroll 3x 1d10 the guns\ndone", blueLog)
	d.script(fmt.Sprintf("two gets report: Removed: %s.\none gets turn: %s | %s%s", blue[1].number, blue[1].name, sha(blueLog), without(blue[2:])))
	d.expectFiles("one", blueLog)
	sameRolls(3)

	// The second turn starts with too few cards.
	d.write("one", "draw 3 cards")
	d.script("one gets refusal: has 2 cards, and this asks for 3 | puts back 3 discards")
	lateDeck := deckOf("late.csv", 21, "Spring Flood", "Old Maps", "Hired Guides")
	d.write("one", "shuffle cards in early\ndeck late cards attached\ndraw 3 cards from early\ndraw 1 card from late", lateDeck)
	d.script(`one gets report: You hold 5 cards
		two gets report: shuffled the discards of early | made the deck late | early has 2 cards to draw | late has 2 cards to draw`)
	red = d.hand("one", 5)
	d.write("two", "draw 2 cards from early")
	d.script("two gets report: early has 0 cards" + without(red) + "\none gets report: Blue drew 2 cards")
	// All of the first deck is now in a hand, but for the card that was removed.
	held := lo.Map(slices.Concat(red, d.hand("two", 3)), func(c card, _ int) string { return c.number })
	if len(lo.Uniq(held)) != 8 || slices.Contains(held, blue[1].number) {
		t.Errorf("the hands are %v, and %s was removed", held, blue[1].number)
	}

	d.write("one", `play card "`+red[4].name+`"`+"\nroll d6 the flood\ndone", blueLog)
	d.script("one gets report: You hold 4 cards\ntwo gets turn: of late | " + red[4].name + without(red[:4]))
	d.expectFiles("two", blueLog)
	sameRolls(1)
	d.write("two", "discard card "+blue[2].number+"\nresult loss\ndone")
	d.script(`two gets report: waits for Red
		one gets turn: a win for Red
		one replies: confirm
		one gets result: You have won | journal.txt
		two gets result: Red won | I cross the river`)
	d.expectAllRead()
	d.expectIn(d.ask(admin.Check{}), "sound")
}

func TestFivePlayersPlayThreeRoundsOfSealedOrders(t *testing.T) {
	d := newDialogue(t).sitDown(5)
	told := map[string]string{}
	listen := func() {
		for _, who := range tablePlayers {
			for _, m := range d.takeAll(who) {
				if told[who] += m.Text + m.HTML; kindOf(m) == "refusal" || kindOf(m) == "confirm" {
					t.Fatalf("%s is told:\n%s", who, m.Text)
				}
			}
		}
	}
	knownTo := func(words string, want ...string) {
		t.Helper()
		if got := lo.Filter(tablePlayers, func(who string, _ int) bool { return strings.Contains(told[who], words) }); !slices.Equal(got, want) {
			t.Fatalf("%q is known to %v, want %v", words, got, want)
		}
	}
	ordersOf := func(who string, round int) string { return fmt.Sprintf("Fleet %s sails to port %d", who, round) }
	for round := 1; round <= 3; round++ {
		plot := fmt.Sprint("Shall we share province ", round)
		d.write(tablePlayers[round-1], fmt.Sprintf("say to %s: %s", tableSides[round], plot))
		d.script(fmt.Sprintf("%s gets report: %s\n%s gets report: alone | %[2]s", tablePlayers[round-1], plot, tablePlayers[round]))
		d.expectAllRead() // The rest learn nothing of it.

		writers, isSilent := tablePlayers, round == 2
		if isSilent {
			writers = tablePlayers[:4]
		}
		for n, who := range writers {
			for _, earlier := range writers[:n] {
				knownTo(ordersOf(earlier, round), earlier)
			}
			d.write(who, "seal together\n"+ordersOf(who, round))
			listen()
		}
		for days := 0; isSilent && !strings.Contains(told["five"], "Your time ran out"); days += 5 {
			if knownTo(ordersOf("four", round), "four"); days > 60 {
				t.Fatal("the clock never runs out")
			}
			d.wait("120h", false)
			d.collect()
			listen()
		}
		if isSilent {
			referees := strings.Join(lo.Map(d.takeAll("referee"), func(m mailer.Mail, _ int) string { return m.Text }), "")
			if d.expectIn(referees, "the side grey has run out of time once"); strings.Contains(referees, "Fleet") {
				t.Errorf("the referee is told the orders:\n%s", referees)
			}
			knownTo("Your time ran out", "five")
			knownTo("is opened, and is empty", tablePlayers...)
		}
		for _, who := range writers {
			knownTo(ordersOf(who, round), tablePlayers...)
		}
	}

	d.write("one", "result Red, Blue")
	for _, who := range tablePlayers[1:] {
		listen()
		d.write(who, "confirm")
	}
	d.script(`one gets result: province 1 | !province 2 | !province 3
		two gets result: province 1 | province 2 | !province 3
		three gets result: !province 1 | province 2 | province 3
		four gets result: !province 1 | !province 2 | province 3
		five gets result: Red and Blue won | Fleet one sails to port 3 | !province`)
	d.expectAllRead()
	d.expectIn(d.ask(admin.Check{}), "sound")
}
