package club_test

import (
	"encoding/hex"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

const (
	french   store.Address = "one@players.example"
	allies   store.Address = "two@players.example"
	stranger store.Address = "three@elsewhere.example"
	first    store.GameID  = 1
)

// A fixture is a skirmish that has just been started.
type fixture struct {
	*clubtest.Judge
	t       *testing.T
	opening []letter.Letter
}

func start(t *testing.T) fixture {
	t.Parallel()
	g := fixture{Judge: clubtest.New(t, t.Name()), t: t}
	g.opening = g.startAnother(game.Entrant{Side: "allies", Address: allies})
	return g
}

func (g fixture) startAnother(opponent game.Entrant) []letter.Letter {
	text, _ := scenario.BuiltIn("skirmish")
	_, err := g.Start(text, []game.Entrant{opponent, {Side: "French", Address: french}})
	clubtest.Must(g.t, err)
	return g.Collect()
}

// expect checks each letter's reader, topic and step, as "one turn 1".
func (g fixture) expect(letters []letter.Letter, want ...string) []letter.Letter {
	g.t.Helper()
	var got []string
	for _, l := range letters {
		reader, _, _ := strings.Cut(l.To, "@")
		if got = append(got, reader+" "+string(l.Topic)); l.Game != nil {
			got[len(got)-1] += fmt.Sprint(" ", l.Game.Step)
		}
	}
	if !slices.Equal(got, want) {
		g.t.Fatalf("got the letters %q, want %q", got, want)
	}
	return letters
}

// unchanged fails if act alters the position, the chain or a step.
func (g fixture) unchanged(act func()) {
	g.t.Helper()
	essence := func() string {
		s := g.Game(first)
		return fmt.Sprint(string(s.Position), s.Head, s.Records, s.Seats[0].Step, s.Seats[1].Step)
	}
	before := essence()
	if act(); essence() != before {
		g.t.Error("the game was changed")
	}
}

func moved(l letter.Letter) (pieces []adjudicator.PieceID) {
	for _, e := range l.Events {
		if e.Type == adjudicator.PieceMoved {
			pieces = append(pieces, e.Piece)
		}
	}
	return pieces
}

func TestATurnChangesHands(t *testing.T) {
	g := start(t)
	g.expect(g.opening, "one turn 1", "two news 0")
	if due := g.opening[0].Game.Due; !due.Equal(time.Date(2026, 3, 7, 23, 59, 0, 0, time.UTC)) {
		t.Errorf("the turn is due at %v", due)
	}
	letters := g.expect(g.Reply(french, "Hello\nFoy - E5"), "one news 2", "two turn 1")
	if a := letters[0].Answer; !slices.Equal(a.Understood, []string{"move foy to e5"}) || !slices.Equal(a.Talk, []string{"Hello"}) {
		t.Errorf("the answer repeats %+v", a)
	}
	if letters[1].Answer != nil || len(moved(letters[1])) != 1 || letters[1].View.Forces[0].Cards.Hand != nil {
		t.Errorf("the other side was sent %+v", letters[1])
	}
	if head := letters[0].Game.Head; head != letters[1].Game.Head || head != hex.EncodeToString(g.Game(first).Head) {
		t.Error("the two letters do not both carry the chain head")
	}
	if want := []string{g.opening[0].MessageID, "1@players.example"}; !slices.Equal(letters[0].References, want) {
		t.Errorf("the report refers to %q, want %q", letters[0].References, want)
	}
	g.expect(g.Reply(allies, "pass"), "two news 2", "one turn 3")
}

func TestWhatIsRefusedChangesNothing(t *testing.T) {
	g := start(t)
	for _, c := range []struct {
		from                 store.Address
		text, letter, reason string
	}{
		{french, "move Foy to E5\nmove Pire to A6", "one refused 1", "pond"},
		{french, "move Grouchy to E5", "one refused 1", `no unit called "grouchy"`},
		{french, "move Foy to E5\nresign", "one refused 1", "resign or to play on"},
		{allies, "move Picton to E3\ndefend all none", "two refused 0", "not your turn"},
		{french, "", "one no-orders 1", ""},
		{french, "Thanks", "one no-orders 1", ""},
		{french, "Thanks, more tonight", "one confirm-chat 1", ""},
		{french, "move Foy to E5\npreview", "one preview 1", ""},
		{allies, "status", "two status 0", ""},
		{allies, "help", "two help 0", ""},
	} {
		g.unchanged(func() {
			a := g.expect(g.Reply(c.from, c.text), c.letter)[0].Answer
			if c.reason != "" && (len(a.Refusals) != 1 || !strings.Contains(catalog.English().Say(a.Refusals[0].Message), c.reason) || a.Source != c.text) {
				t.Errorf("%q was answered with %+v", c.text, a)
			}
		})
	}
	g.expect(g.Answer(g.opening[0], "move Foy to E5"), "one news 2", "two turn 1")
}

func TestTheFirstAcceptedSetTakesTheStep(t *testing.T) {
	g := start(t)
	m := g.Mail(french, g.opening[0].Game.Tag, "move Foy to E5")
	g.Deliver(m)
	g.Reply(allies, "pass")
	g.unchanged(func() {
		g.expect(g.Deliver(m))
		stale := g.expect(g.Answer(g.opening[0], "move Quiot to C5"), "one stale 3")[0]
		if !slices.Equal(stale.Answer.PlayedBefore, []string{"move foy to e5"}) || stale.View.Turn != 2 {
			t.Errorf("the answer is %+v in turn %d", stale.Answer, stale.View.Turn)
		}
	})
	g.expect(g.Reply(french, "move Quiot to C5"), "one news 4", "two turn 3")
}

func TestStandingOrdersTellTheEnemyNothing(t *testing.T) {
	g := start(t)
	noted := g.expect(g.Reply(allies, "defend Picton none"), "two noted 0")[0]
	if !slices.Contains(noted.View.Own().Standing, "defend Picton none") {
		t.Errorf("the standing orders are %q", noted.View.Own().Standing)
	}
	if status := g.Reply(french, "status")[0]; status.Game.Head != "" || !reflect.DeepEqual(status.Events, g.opening[0].Events) {
		t.Errorf("the enemy's status shows a change: %+v", status)
	}
}

func TestAPauseIsReportedToItsSenderAlone(t *testing.T) {
	g := start(t)
	if paused := g.expect(g.Reply(french, "move Foy to E5\npause"), "one paused 3")[0]; paused.Topic.Kind() != letter.KindTurn {
		t.Error("a pause does not ask for a decision")
	}
	letters := g.expect(g.Reply(french, "move Quiot to C5"), "one news 4", "two turn 1")
	if own, other := moved(letters[0]), moved(letters[1]); len(own) != 1 || len(other) != 2 {
		t.Errorf("the sender was told of %v and the enemy of %v", own, other)
	}
}

func TestADefenderWhoAsksIsMailed(t *testing.T) {
	g := start(t)
	g.Reply(allies, "defend all ask")
	asked := g.expect(g.Reply(french, "move Quiot to C4\nattack C3 with Quiot"), "one news 2", "two turn 1")[1]
	if len(asked.View.Threats) != 1 {
		t.Fatalf("the defender sees %+v", asked.View.Threats)
	}
	for _, l := range g.expect(g.Reply(allies, "defend Baring none"), "two turn 3", "one news 2") {
		if !slices.ContainsFunc(l.Events, func(e adjudicator.Event) bool { return e.Type == adjudicator.Combat }) {
			t.Errorf("%s was not told of the combat", l.To)
		}
	}
}

func TestResigningNeedsAReplyToTheConfirmation(t *testing.T) {
	g := start(t)
	var confirm letter.Letter
	g.unchanged(func() {
		g.expect(g.Reply(french, "ok"), "one no-orders 1")
		confirm = g.expect(g.Reply(french, "resign"), "one confirm-resign 1")[0]
		g.expect(g.Answer(g.opening[0], "resign"), "one confirm-resign 1")
		g.expect(g.Answer(g.opening[0], "ok"), "one no-orders 1")
		confirm = g.expect(g.Answer(confirm, "Hmm, I wonder"), "one confirm-resign 1")[0]
	})
	result := g.expect(g.Answer(confirm, "OK"), "one result 2", "two result 0")[1]
	if r := result.View.Result; r.Winner != "allies" || r.Ending != adjudicator.Resigned {
		t.Errorf("the result is %+v", r)
	}
	g.unchanged(func() {
		g.expect(g.Reply(allies, "pass"), "two refused 0")
		g.expect(g.Reply(allies, "resign"), "two refused 0")
	})
}

func TestOrdersInReplyToAConfirmationPlayOn(t *testing.T) {
	g := start(t)
	confirm := g.Reply(french, "resign")[0]
	g.expect(g.Answer(confirm, "ok\nmove Foy to E5"), "one news 2", "two turn 1")
	g.unchanged(func() { g.expect(g.Answer(confirm, "ok"), "one stale 2") })
}

func TestOrdersNeedTheKey(t *testing.T) {
	g := start(t)
	g.unchanged(func() {
		for _, subject := range []string{"My orders", "[umpire g1 #1 AAAAAAAAAAAAAAAA]", "[umpire g9 #1 AAAAAAAAAAAAAAAA]", "[umpire g1 #99999999999999999999999 A]"} {
			if l := g.expect(g.Deliver(g.Mail(french, subject, "pass")), "one no-key 1")[0]; l.View != nil {
				t.Errorf("%q was answered with a view", subject)
			}
		}
		g.expect(g.Deliver(g.Mail(french, "Lost my letter", "status")), "one status 1")
	})
	folded := strings.ToLower(strings.Replace(g.opening[0].Game.Tag, " #", "\t #", 1))
	g.expect(g.Deliver(g.Mail(french, "AW: [umpire g7 #2 OLD] "+folded+" (fwd)", "pass")), "one news 2", "two turn 1")
}

func TestTheRightKeyFromTheWrongAddressIsHeld(t *testing.T) {
	for _, sender := range []store.Address{stranger, allies} {
		t.Run(string(sender), func(t *testing.T) {
			g := start(t)
			name, _, _ := strings.Cut(string(sender), "@")
			var letters []letter.Letter
			g.unchanged(func() {
				letters = g.expect(g.Deliver(g.Mail(sender, g.opening[0].Game.Tag, "move Foy to E5")), "one confirm-orders 1", name+" stranger")
			})
			if len(letters[1].Answer.Understood) > 0 {
				t.Errorf("the stranger was sent %+v", letters[1].Answer)
			}
			if played := g.expect(g.Answer(letters[0], "ok"), "one news 2", "two turn 1"); len(moved(played[1])) != 1 {
				t.Error("the held orders were not played")
			}
		})
	}
}

func TestThePlayersOwnSetReplacesAHeldOne(t *testing.T) {
	g := start(t)
	confirm := g.Deliver(g.Mail(stranger, g.opening[1].Game.Tag, "defend all none"))[0]
	g.Answer(g.opening[1], "defend all ask")
	g.unchanged(func() { g.expect(g.Answer(confirm, "ok"), "two no-orders 0") })
}

func TestAMailCopiedToOthersLosesItsKey(t *testing.T) {
	g := start(t)
	m := g.Mail(french, g.opening[0].Game.Tag, "status")
	m.Copied = true
	if !g.Deliver(m)[0].Answer.KeyChanged {
		t.Error("there was no warning")
	}
	g.expect(g.Answer(g.opening[0], "pass"), "one no-key 1")
	g.expect(g.Reply(french, "pass"), "one news 2", "two turn 1")
}

func TestStrangersAndRobots(t *testing.T) {
	g := start(t)
	g.expect(g.Deliver(g.Mail(stranger, "Offer", "Buy our watches")))
	for range 3 {
		g.expect(g.Deliver(g.Mail(stranger, "Hello", "help")), "three help")
	}
	g.expect(g.Deliver(g.Mail(stranger, "Hello", "help")))
	g.Now = g.Now.Add(24 * time.Hour)
	g.expect(g.Deliver(g.Mail(stranger, "Hello", "help")), "three help")

	robot := g.Mail(french, g.opening[0].Game.Tag, "pass")
	robot.Unanswerable = true
	g.unchanged(func() { g.expect(g.Deliver(robot)) })
}

func TestOverTheHourlyLimitOnlyValidOrdersAreAnswered(t *testing.T) {
	g := start(t)
	g.Deliver(g.Mail(french, "forged", "pass"))
	for range clubtest.MailsPerHour {
		g.expect(g.Reply(french, "help"), "one help 1")
	}
	g.expect(g.Reply(french, "help"), "one over-limit 1")
	g.expect(g.Reply(french, "pass\npreview"))
	g.expect(g.Reply(french, "pass"), "one news 2", "two turn 1")
	g.Now = g.Now.Add(time.Hour)
	g.expect(g.Reply(french, "help"), "one help 2")
}

func TestChatReachesTheOpponentAndNoRecord(t *testing.T) {
	g := start(t)
	alone := g.expect(g.Reply(allies, "say Good luck"), "one chat 1", "two noted 0")[0]
	g.expect(g.Reply(french, strings.Repeat("say Well\n", orders.MostSayLines+1)), "one refused 1")
	g.expect(g.Reply(french, "say "+strings.Repeat("é", orders.LongestSay+1)), "one refused 1")
	withOrders := g.Reply(french, "pass\nsay And to you")[1]
	if !slices.Equal(slices.Concat(alone.Chat, withOrders.Chat), []string{"Good luck", "And to you"}) {
		t.Errorf("the chat is %q and %q", alone.Chat, withOrders.Chat)
	}
	for _, record := range g.records() {
		if text := string(record); strings.Contains(text, "And to you") || strings.Contains(text, "@") {
			t.Errorf("a record holds chat or an address: %s", text)
		}
	}
}

func (g fixture) records() (records [][]byte) {
	for n := range g.Game(first).Records {
		record, err := store.Read(g.DB, func(tx *store.Tx) ([]byte, error) { return tx.Record(first, n) })
		clubtest.Must(g.t, err)
		records = append(records, record)
	}
	return records
}

// The judge's randomness runs dry at each point in turn, which stops a turn
// half-way as a crash would.
func TestATurnIsWrittenWholeOrNotAtAll(t *testing.T) {
	g := start(t)
	m, failures := g.Mail(french, g.opening[0].Game.Tag, "move Foy to E5"), 0
	for budget := int64(0); ; budget += 4 {
		g.Reseed("dry")
		g.Entropy = io.LimitReader(g.Entropy, budget)
		before := g.Game(first)
		if !panics(func() { g.Receive(m) }) {
			break
		}
		failures++
		cursor, err := store.Read(g.DB, (*store.Tx).Cursor)
		if clubtest.Must(t, err); cursor.UID != 0 || len(g.Collect()) > 0 || !reflect.DeepEqual(g.Game(first), before) {
			t.Fatalf("a failure after %d random bytes left something behind", budget)
		}
	}
	g.expect(g.Collect(), "one news 2", "two turn 1")
	if failures < 4 {
		t.Errorf("the turn was stopped at only %d points", failures)
	}
}

func panics(act func()) (did bool) {
	defer func() { did = recover() != nil }()
	act()
	return false
}

func TestThePublishedSecretChecksTheDealAndTheChain(t *testing.T) {
	g := start(t)
	heads := []string{g.opening[0].Game.Head}
	var last letter.Letter
	for turn := 0; last.Topic != letter.Result; turn++ {
		if last.Game != nil && last.Game.Secret != "" {
			t.Fatal("the secret was sent before the end")
		}
		last = g.Reply([]store.Address{french, allies}[turn%2], "pass")[0]
		heads = append(heads, last.Game.Head)
	}
	published, err := hex.DecodeString(last.Game.Secret)
	clubtest.Must(t, err)
	secret := dice.Secret(published)
	if secret.Commitment() != g.opening[1].Game.Commitment {
		t.Error("the secret is not the one committed to")
	}
	var head []byte
	for n, record := range g.records() {
		if head = secret.Extend(head, record); hex.EncodeToString(head) != heads[n] {
			t.Errorf("record %d does not give the head that was mailed", n)
		}
	}

	deck := strings.Fields("1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 5 5 5 elite elite elite initiative initiative initiative")
	label := dice.Label{Side: "french", Phase: "draw", Purpose: "shuffle", Subject: "deck", Occurrence: 1}
	var hand []string
	for _, i := range (dice.Committed{Secret: secret, Salts: []string{"", ""}}).Shuffle(label, len(deck))[:7] {
		hand = append(hand, deck[i])
	}
	if slices.Sort(hand); fmt.Sprint(hand) != fmt.Sprint(g.opening[0].View.Own().Cards.Hand) {
		t.Errorf("the secret deals %v, and the letter said %v", hand, g.opening[0].View.Own().Cards.Hand)
	}
}

func TestAComputerHandsInOrdersOnce(t *testing.T) {
	g := start(t)
	g.expect(g.startAnother(game.Entrant{Side: "allies", Computer: bot.Greedy}), "one turn 1")
	g.expect(g.Reply(french, "pass"), "one news 2")
	seats, err := store.Read(g.DB, (*store.Tx).WaitingComputers)
	if clubtest.Must(t, err); !slices.Equal(seats, []store.SeatRef{{Game: 2, Seat: 1}}) {
		t.Fatalf("the computers waiting are %v", seats)
	}
	task, err := game.TaskAt(g.Env, seats[0], bot.Random)
	clubtest.Must(t, err)
	if err := game.HandIn(g.Env, task, "move Nobody to A1"); err != game.ErrNotPlayed {
		t.Errorf("illegal orders gave %v", err)
	}
	for range 2 {
		clubtest.Must(t, game.HandIn(g.Env, task, task.Think()))
	}
	g.expect(g.Collect(), "one turn 3")
	if seats, _ := store.Read(g.DB, (*store.Tx).WaitingComputers); len(seats) > 0 {
		t.Errorf("%v is still waiting", seats)
	}
}

func worded(refusals []adjudicator.Refusal) (text string) {
	for _, r := range refusals {
		text += catalog.English().Say(r.Message) + "\n"
	}
	return text
}
