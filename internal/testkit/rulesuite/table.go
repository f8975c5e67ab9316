package rulesuite

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/daemon"
	"umpire/store"
	"umpire/templates/letter"
)

// RunTable is the suite for a table, which has no computer player to choose its orders. For each
// seat it plays one game twice through the club. In the twin the other sides hold other cards, roll
// other secret dice, seal other notes and have other private talk. No byte that the seat is sent may differ.
func RunTable(t *testing.T) {
	for _, seats := range []int{2, 3, 5} {
		for viewer := range seats {
			for seed := range *mailGames {
				t.Run(fmt.Sprintf("seat%dof%d/mail%d", viewer, seats, seed), func(t *testing.T) {
					t.Parallel()
					(&tableTrial{T: t, sides: scenario.SeatNames(seats), viewer: viewer, luck: rand.New(rand.NewPCG(uint64(seed), uint64(10*seats+viewer)))}).play()
				})
			}
		}
	}
}

type tableTrial struct {
	*testing.T
	sides  []string
	viewer int
	luck   *rand.Rand
	judges [2]*clubtest.Judge
	mails  int
	// compared counts the viewer's letters by kind, and differed the others' that were not alike.
	compared map[letter.Kind]int
	differed int
}

func addressOf(side string) store.Address { return store.Address(side + "@players.example") }

func (t *tableTrial) play() {
	text, err := scenario.Table(scenario.TableSetUp{Title: "Hex Front", Sides: t.sides})
	clubtest.Must(t, err)
	t.compared = map[letter.Kind]int{}
	entrants := lists.Map(t.sides, func(side string) game.Entrant { return game.Entrant{Side: side, Address: addressOf(side)} })
	t.compare("the start", func(twin int) []letter.Letter {
		j, secret := clubtest.New(t, "table"), dice.SecretFromSeed(fmt.Sprint(twin))
		t.judges[twin] = j
		clubtest.Must(t, j.Update(func(tx *session.Tx) error {
			_, err := game.Start(tx, game.SetUp{Scenario: text, Terms: store.Terms{Pace: j.Settings.Pace}, Secret: secret[:], Entrants: entrants}, nil)
			return err
		}))
		return j.Collect()
	})
	// The viewer's deck has one card, so that its own hand is the same in both.
	t.send(t.viewer, alike("deck main cards 1-99\ndeck own cards 7\ndraw 1 card from own"))
	others := lo.Without(lo.Range(len(t.sides)), t.viewer)
	for _, seat := range others {
		t.send(seat, alike("draw 6 cards from main"))
	}
	for _, kind := range t.luck.Perm(secretKinds) {
		seat := others[t.luck.IntN(len(others))]
		t.send(seat, func(twin int) string { return t.secretMail(kind, seat, twin) })
		t.send(t.viewer, alike(t.question()))
	}
	for _, question := range []string{"history", "history 3", "status", "resend", "preview\nplay no card together\nseal together: mine"} {
		t.send(t.viewer, alike(question))
	}
	if t.differed == 0 || t.compared[letter.KindRefusal] == 0 || t.compared[letter.KindTurn] == 0 {
		t.Errorf("%d of the others' letters differed, and these were compared: %v", t.differed, t.compared)
	}
}

func alike(text string) func(int) string { return func(int) string { return text } }

const secretKinds = 11

// secretMail is empty for one that a twin does not send at all.
func (t *tableTrial) secretMail(kind, seat, twin int) string {
	hand := t.judges[twin].Latest[addressOf(t.sides[seat])].View.Own().Cards.Hand
	_, card := adjudicator.SplitCard(hand[0])
	note := []string{"the reserve is at Metz", "nothing here\nbut a longer note"}[twin]
	third, hasThird := lo.Find(t.sides, func(side string) bool { return side != t.sides[seat] && side != t.sides[t.viewer] })
	whisper := lo.Ternary(hasThird, "say to "+third+": "+[]string{"Shall we share Metz?", "No."}[twin]+"\nend\n", "")
	switch kind {
	case 0:
		return "roll secret 3x 4d100 weather"
	case 1:
		return "seal: " + note
	case 2:
		return "Here are my orders.\nseal together\n" + note
	case 3:
		return lo.Ternary(twin == 0, fmt.Sprint("play card ", card, " together"), "play no card together")
	case 4:
		return fmt.Sprint("discard card ", card, " secret\ndraw 2 cards from main")
	case 5:
		return "discard random card secret\nshuffle cards in main\ndraw 1 card from main"
	case 6:
		return lo.Ternary(hasThird, fmt.Sprint("show cards to ", third, "\ngive card ", card, " to ", third, "\ngive random card to ", third, "\ndraw 2 cards from main"), "A quiet turn.")
	case 7:
		return whisper
	case 8:
		return lo.Ternary(twin == 0, whisper, "")
	case 9:
		return "Before.\nroll secret d6\n" + lo.Ternary(twin == 0, whisper, "") + "After."
	}
	return lo.Ternary(twin == 0, "preview\nseal: "+note, "play card 100")
}

// question is a mail of the viewer's whose answer could depend on what it has not seen.
func (t *tableTrial) question() string {
	card := 1 + t.luck.IntN(99)
	questions := []string{
		fmt.Sprint("play card ", card, " from main"), fmt.Sprint("take card ", card), fmt.Sprint("remove card ", card, " from main"),
		fmt.Sprint("draw 9 cards from main\nplay card ", card, " from main"), fmt.Sprint("turn up 9 cards from main\ntake card ", card),
		"preview\ndraw 3 cards from main\nroll 2d6\ndiscard random card", "reveal 1", "the reserve is at Metz", "hand",
	}
	return questions[t.luck.IntN(len(questions))]
}

func (t *tableTrial) send(seat int, text func(twin int) string) {
	t.mails++
	t.compare(text(0), func(twin int) []letter.Letter {
		j, from := t.judges[twin], addressOf(t.sides[seat])
		if text(twin) == "" {
			return nil
		}
		m := j.Mail(from, j.Latest[from].Game.Tag, text(twin))
		m.MessageID = fmt.Sprint(t.mails, "@players.example")
		m.ID = sha256.Sum256([]byte(m.MessageID))
		j.Reseed(m.MessageID)
		return j.Deliver(m)
	})
}

func (t *tableTrial) compare(what string, happen func(twin int) []letter.Letter) {
	var own, others [2][]string
	for twin := range t.judges {
		for _, l := range happen(twin) {
			l.Game.Head, l.Game.Commitment = "", "" // Only another secret can give other cards and dice.
			frozen, err := l.Freeze()
			clubtest.Must(t, err)
			if l.To != string(addressOf(t.sides[t.viewer])) {
				others[twin] = append(others[twin], string(frozen))
				continue
			}
			mail, err := daemon.Compose(frozen, "judge@club.example")
			clubtest.Must(t, err)
			own[twin] = append(own[twin], string(frozen), string(mail))
			t.compared[l.Topic.Kind()]++
		}
	}
	same(&trial{T: t.T}, "another side's secrets changed a letter after "+what, own[0], own[1])
	if !slices.Equal(others[0], others[1]) {
		t.differed++
	}
}
