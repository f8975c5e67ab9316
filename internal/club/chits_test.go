package club_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/lists"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/store"
	"umpire/templates/letter"
)

// Blue has the initiative. With no HQ its units are out of supply, and may still go three hexes.
const chitsScenario = `ruleset = "golan"
name = "Chits"
turns = 12
first = "blue"
rules = { sequence = "chits", fog = false, runs = false }
map = { rows = ["........", "........", "........", "........"] }
side = [{ id = "blue", supply = ["0101"] }, { id = "red", supply = ["0801"] }]
formation = [{ id = "7th", side = "blue", quality = 7 }, { id = "188th", side = "blue", quality = 1 }, { id = "9Div", side = "red", quality = 9 }]
unit = [
  { id = "77Tank", formation = "7th", type = "combat", mobility = "mech", strength = [6, 4], at = "0101" },
  { id = "53Tank", formation = "188th", type = "combat", mobility = "mech", strength = [1, 1], at = "0504", morale = "cadre" },
  { id = "43Tank", formation = "9Div", type = "combat", mobility = "mech", strength = [30, 20], at = "0704" },
]
`

const blueSide, redSide = french, allies

// startChits takes pairs of an old text in the scenario and a new one.
func startChits(t *testing.T, changes ...string) fixture {
	return startChitsAgainst(t, game.Entrant{Side: "red", Address: redSide}, changes...)
}

func startChitsAgainst(t *testing.T, enemy game.Entrant, changes ...string) fixture {
	t.Parallel()
	g := fixture{Judge: clubtest.New(t, "chits"), t: t}
	_, err := g.Start(strings.NewReplacer(changes...).Replace(chitsScenario), []game.Entrant{{Side: "blue", Address: blueSide}, enemy})
	clubtest.Must(t, err)
	g.opening = g.Collect()
	return g
}

var withRuns = []string{"runs = false", "runs = true"}

// draw gives the chits of the present operation, and then those to come in their secret order, as "7th | 9Div 188th".
func (g fixture) draw() string {
	var position struct{ Cup struct{ Drawn, Left []int } }
	clubtest.Must(g.t, json.Unmarshal(g.Game(first).Position, &position))
	var words []string
	for _, n := range slices.Concat(position.Cup.Drawn, []int{3}, position.Cup.Left) {
		words = append(words, []string{"7th", "188th", "9Div", "|"}[n])
	}
	return strings.Join(words, " ")
}

func (g fixture) asked() store.Address {
	return []store.Address{blueSide, redSide}[slices.IndexFunc(g.Game(first).Seats, func(s store.Seat) bool { return !s.Due.IsZero() })]
}

// passUntil goes on to an operation whose draw starts as one of these does.
func (g fixture) passUntil(draws ...string) {
	g.t.Helper()
	for !slices.ContainsFunc(draws, func(want string) bool { return strings.HasPrefix(g.draw(), want) }) {
		if g.asked() == redSide && g.Game(first).Seats[1].Computer != "" {
			task, err := game.TaskAt(g.Env, store.SeatRef{Game: first, Seat: 1}, bot.Greedy)
			clubtest.Must(g.t, errors.Join(err, game.HandIn(g.Env, task, "pass")))
			g.Collect()
		} else {
			g.Reply(g.asked(), "pass")
		}
		if g.Game(first).Finished {
			g.t.Fatalf("the draw never came to %q", draws)
		}
	}
}

func (g fixture) expectText(l letter.Letter, want ...string) {
	g.t.Helper()
	expectWords(g.t, []letter.Letter{l}, want...)
}

func (g fixture) expectAsked(l letter.Letter, formations string) {
	g.t.Helper()
	if got := fmt.Sprint(l.View.ActivatedFormations()); l.Topic != letter.Turn || got != "["+formations+"]" {
		g.t.Fatalf("%s is sent %s for %s, and not asked for %s", l.To, l.Topic, got, formations)
	}
}

func count(events []adjudicator.Event, of adjudicator.EventType) int {
	return len(lists.Where(events, func(e adjudicator.Event) bool { return e.Type == of }))
}

func TestGP3ASecondOperationInARowHasALetterOfItsOwn(t *testing.T) {
	for name, c := range map[string]struct {
		changes    []string
		before     string
		leadsNext  bool
		secondIsOf string
	}{
		"no runs":  {nil, "7th | 188th", false, "188th"},
		"bonus":    {append([]string{`id = "blue",`, `id = "blue", momentum = 50,`}, withRuns...), "7th | 7th 9Div", false, "7th"},
		"new turn": {nil, "188th |", true, "7th"},
	} {
		t.Run(name, func(t *testing.T) {
			g := startChits(t, c.changes...)
			g.Reply(blueSide, "lead 7th")
			for g.passUntil(c.before); c.leadsNext && g.draw() != c.before; g.passUntil(c.before) {
				g.Reply(blueSide, "pass")
			}
			earlier := g.Reply(blueSide, "status")[0]
			g.Now = g.Now.Add(48 * time.Hour)
			letters := g.Answer(earlier, "pass")
			next := letters[0]
			g.expectAsked(next, c.secondIsOf)
			if next.Game.Tag == earlier.Game.Tag || !next.Game.Due.Equal(earlier.Game.Due.Add(48*time.Hour)) || len(letters) != 2 || letters[1].Topic != letter.News {
				t.Errorf("after %+v comes %+v, in %d letters", earlier.Game, next.Game, len(letters))
			}
			g.unchanged(func() {
				if late := g.Answer(earlier, "pass")[0]; late.Topic != letter.Stale {
					t.Errorf("a late reply gets %s", late.Topic)
				}
			})
		})
	}
}

func TestGP3ATimeOutPassesOneOperation(t *testing.T) {
	g := startChits(t)
	g.passUntil("7th | 188th")
	before := g.Latest[blueSide]
	for g.draw()[0] == '7' {
		g.wait(24 * time.Hour)
	}
	l := g.Latest[blueSide]
	g.expectAsked(l, "188th")
	if l.View.OperationNumber() != before.View.OperationNumber()+1 || l.Game.Due.Sub(g.Now) < 72*time.Hour || g.Game(first).Seats[0].TimeOuts != 1 {
		t.Errorf("at %v operation %d is due at %v", g.Now, l.View.OperationNumber(), l.Game.Due)
	}
	g.unchanged(func() { g.expectText(g.Answer(before, "move 53Tank to 0404")[0], "time") })
}

func TestGP3ARestingFormationCostsNoMail(t *testing.T) {
	g := startChits(t)
	g.passUntil("9Div | 188th 7th")
	if letters := g.Reply(blueSide, "188th sits out until further notice"); len(letters) != 1 || letters[0].Topic != letter.Noted {
		t.Fatalf("the order leads to %+v", letters)
	}
	letters := g.Reply(redSide, "pass")
	g.expectAsked(letters[1], "7th")
	if count(letters[1].Events, adjudicator.SatOut) != 1 || count(letters[0].Events, adjudicator.SatOut) != 0 {
		t.Errorf("its owner is told %+v, and the enemy %+v", letters[1].Events, letters[0].Events)
	}
	g.unchanged(func() { g.expectText(g.Reply(blueSide, "rest all off")[0], "188th would go on resting") })
	if standing := g.Reply(blueSide, "ok")[0].View.Own().Standing; !slices.Contains(standing, "rest 188th off") {
		t.Errorf("the standing orders are %q", standing)
	}
}

func TestGP3ActivateAloneCostsNoOperation(t *testing.T) {
	g := startChits(t)
	g.passUntil("7th | 188th")
	g.unchanged(func() { g.expectText(g.Reply(blueSide, "activate 7th")[0], "The draw activates a formation") })
	g.expectAsked(g.Reply(blueSide, "77Tank to 0102")[0], "188th")
	g.expectPieces(places{"77Tank": "0102"})
}

// destroy188th is for red's operation.
func (g fixture) destroy188th() []letter.Letter {
	return g.Reply(redSide, "move 43Tank to 0604\nengage 0504 with 43Tank\nexploit")
}

func TestGP3AFormationWithNoUnitsLeftIsPassedOverAndItsOrdersComeBack(t *testing.T) {
	g := startChits(t)
	g.passUntil("9Div | 188th 7th")
	g.Reply(blueSide, "queue\nmove 53Tank to 0404")
	l := g.destroy188th()[1]
	g.expectAsked(l, "7th")
	g.expectText(l, "188th has no units left")
	if count(l.Events, adjudicator.SatOut) != 1 || g.Game(first).Seats[0].Queue != nil {
		t.Errorf("blue is told %+v", l.Events)
	}
	g.expectRefusal(g.Reply(blueSide, "queue\nactivate 188th\npass"), "vet:queue-for-gone")
}

func TestGP3AGameInWhichAllRestEnds(t *testing.T) {
	g := startChits(t)
	g.passUntil("9Div")
	g.Reply(blueSide, "queue\nmove 77Tank to 0102")
	g.Reply(blueSide, "rest all on")
	letters := g.Reply(redSide, "rest all on\npass")
	if len(letters) != 2 || letters[0].Topic != letter.Result || letters[1].Topic != letter.Result || letters[1].View.Turn != 12 || letters[1].Export == "" {
		t.Fatalf("the letters are %+v", letters)
	}
	if letters := g.wait(60 * 24 * time.Hour); slices.ContainsFunc(letters, func(l letter.Letter) bool { return l.Game != nil }) {
		t.Errorf("a finished game sends %+v", letters)
	}
	g.expectVerified()
}

func TestAGameOfChitsGoesBackWithANewDraw(t *testing.T) {
	g := startChits(t)
	g.Reply(blueSide, "lead 7th")
	g.passUntil("7th | 188th 9Div")
	g.Reply(blueSide, "move 77Tank to 0102\npause")
	g.Reply(blueSide, "queue\nmove 53Tank to 0404")
	g.Reply(blueSide, "takeback")
	l := g.Reply(redSide, "accept takeback")[1]
	g.expectAsked(l, "7th")
	g.expectText(l, "sent ahead are dropped")
	g.expectPieces(places{"77Tank": "0101"})

	g.Reply(blueSide, "move 77Tank to 0102")
	g.expectRefusal(g.Reply(blueSide, "takeback"), "club:too-late-to-take-back") // The next chit has been seen.
	draws := map[string]bool{}
	for tries := 0; len(draws) < 2 && tries < 20; tries++ {
		g.rule("rollback g1")
		g.expectAsked(g.Latest[blueSide], "7th")
		draws[g.draw()] = true
		g.Reply(blueSide, "pass")
	}
	if len(draws) != 2 {
		t.Errorf("rollbacks gave the draws %v", draws)
	}
	g.rule("rollback g1 to turn 1")
	if now, was := g.Latest[blueSide].View, g.opening[0].View; now.Turn != 1 || !slices.Equal(now.Cup.Drawn, was.Cup.Drawn) {
		t.Errorf("turn %d starts with %v, and it was %v", now.Turn, now.Cup.Drawn, was.Cup.Drawn)
	}
	g.expectVerified()
}

func TestARestoredGameOfChitsKeepsItsOperationAndShufflesTheRest(t *testing.T) {
	g := startChits(t)
	g.passUntil("9Div | 188th 7th")
	g.Reply(blueSide, "queue\nmove 77Tank to 0102")
	backup := g.File()
	for tries := 0; g.draw() != "9Div | 7th 188th"; tries++ {
		if g.Judge = g.Restore(backup, fmt.Sprint(tries)); tries == 20 {
			t.Fatalf("the draw is still %s", g.draw())
		}
		g.EndHold()
	}
	g.expectAsked(g.Reply(redSide, "pass")[1], "188th")
	g.expectPieces(places{"77Tank": "0102"})
	g.expectVerified()
}

func TestAComputerPlaysEachOfItsOperations(t *testing.T) {
	g := startChitsAgainst(t, game.Entrant{Side: "red", Computer: bot.Greedy}, "turns = 12", "turns = 2", `id = "red",`, `id = "red", momentum = 50,`)
	operations := 0
	for !g.Game(first).Finished {
		if g.asked() == blueSide {
			g.Reply(blueSide, "everyone holds")
			continue
		}
		task, err := game.TaskAt(g.Env, store.SeatRef{Game: first, Seat: 1}, bot.Greedy)
		clubtest.Must(t, err)
		orders := task.Think()
		clubtest.Must(t, game.HandIn(g.Env, task, orders))
		g.unchanged(func() { clubtest.Must(t, game.HandIn(g.Env, task, "pass")) })
		if g.Collect(); task.View.Phase == "movement" {
			operations++
		}
	}
	if operations != 4 || g.Latest[blueSide].Topic != letter.Result {
		t.Errorf("after %d operations of the computer the last letter is %s", operations, g.Latest[blueSide].Topic)
	}
	g.expectVerified()
}

func TestAHintIsForThePresentOperation(t *testing.T) {
	g := startChitsAgainst(t, game.Entrant{Side: "red", Computer: bot.Greedy})
	g.passUntil("7th | 188th")
	hintTask := func() game.Task {
		g.Reply(blueSide, "hint")
		task, err := game.TaskAt(g.Env, store.SeatRef{Game: first}, bot.Strong)
		clubtest.Must(t, err)
		return task
	}
	task := hintTask()
	if err := game.HandIn(g.Env, task, "move 53Tank to 0404"); !errors.Is(err, game.ErrNotPlayed) {
		t.Errorf("a hint for another formation gives %v", err)
	}
	clubtest.Must(t, game.HandIn(g.Env, task, "move 77Tank to 0202"))
	hint := g.Collect()[0]
	g.expectText(hint, "| move 77Tank to 0202")
	task = hintTask()
	g.expectAsked(g.Reply(blueSide, hint.Answer.Source)[0], "188th")
	if clubtest.Must(t, game.HandIn(g.Env, task, "pass")); len(g.Collect()) > 0 {
		t.Error("a hint was sent for an operation that is over")
	}
}

// The file was written by the release that brought in chits, and is never changed. Red is asked, and blue
// has a lead, a resting formation whose chit comes next, and orders sent ahead for the one after.
func TestAStoredGameOfChitsPlaysOn(t *testing.T) {
	const path = "testdata/chits.db.gz"
	if _, err := os.Stat(path); err != nil && *writeFixture {
		g := startChits(t)
		g.passUntil("9Div | 188th 7th")
		g.Reply(blueSide, "lead 7th\nrest 188th on\nqueue only if 0102 is empty\nmove 77Tank to 0102")
		g.pack(path)
		return
	}
	g := openOld(t, "chits")
	l := g.Answer(g.Deliver(g.Mail(redSide, "Lost my letter", "status"))[0], "pass")[1]
	g.expectAsked(l, "7th")
	g.expectPieces(places{"77Tank": "0102"})
	if count(l.Events, adjudicator.SatOut) != 1 || l.View.OperationNumber() != 1 {
		t.Errorf("in operation %d blue is told %+v", l.View.OperationNumber(), l.Events)
	}
	g.rule("rollback g1 to turn 1")
	g.expectVerified()
}
