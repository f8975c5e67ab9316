package club_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/outbox"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer"
	"umpire/orders"
	"umpire/store"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

const importedFox, importedOwl store.Address = "fox@players.example", "owl@players.example"

// A movedClub has imported Red Fox and Grey Owl, as the players 1 and 2, and has written to nobody.
type movedClub struct {
	*clubtest.Judge
	t *testing.T
}

func newMovedClub(t *testing.T) movedClub {
	t.Parallel()
	c := movedClub{clubtest.New(t, "privacy"), t}
	c.importFoxAs("Red Fox", importedFox)
	return c
}

func (c movedClub) importFoxAs(name string, address store.Address) {
	_, err := transfer.ImportMembers(c.Env, fmt.Sprintf("name,address,rating,rung\n%s,%s,1600,1\nGrey Owl,%s,1500,2", name, address, importedOwl), "", false)
	clubtest.Must(c.t, err)
}

func (c movedClub) postInvitations() {
	_, err := session.Write(c.Env, league.Invite)
	clubtest.Must(c.t, err)
}

// invite gives the letter to Red Fox.
func (c movedClub) invite() letter.Letter {
	c.postInvitations()
	return c.Collect()[0]
}

func (c movedClub) signed(from store.Address, text string) session.Mail {
	m := c.Mail(from, "Hello", text)
	m.Signed, m.Statement = true, sha256.Sum256(m.ID[:])
	return m
}

func (c movedClub) expectFox(called string) {
	c.t.Helper()
	p, err := store.Read(c.DB, func(tx *store.Tx) (store.Player, error) { return tx.Player(1) })
	if clubtest.Must(c.t, err); p.CalledInPublic(false) != called {
		c.t.Errorf("the public sees %s, and should see %s", p.CalledInPublic(false), called)
	}
}

// wordsOf has no line breaks.
func wordsOf(t *testing.T, letters ...letter.Letter) string {
	var words []string
	for _, l := range letters {
		r, err := templates.Render(catalog.English(), l)
		clubtest.Must(t, err)
		words = append(words, strings.Fields(r.Text)...)
	}
	return strings.Join(words, " ")
}

func TestAStrangerLearnsNoImportedName(t *testing.T) {
	commands := []string{
		"ratings", "ladder", "games", "help", "watch g1", "join g2", "new skirmish vs Player 1", "name brown hare", "I would like to play skirmish", "my data",
	}
	commands = append(commands, "challenge Brown Har", "report win against Brown Har in Hex Front", "report win against Player 1 in Hex Front")
	joining := []string{"join ladder\nladder"} // In an open club it makes its sender a member.
	for name, said := range map[string]*bool{"unset": nil, "closed": new(true), "open": new(false)} {
		t.Run(name, func(t *testing.T) {
			c := newMovedClub(t)
			c.importFoxAs("Brown Hare", importedFox) // The help has Red Fox for an example.
			c.Configure(func(s *session.Settings) { s.MembersOnly = said })
			skirmish, _ := scenario.BuiltIn("skirmish")
			_, err := c.Start(skirmish, []game.Entrant{{Side: "french", Player: 1}, {Side: "allies", Player: 2}})
			clubtest.Must(t, err)
			c.Collect()
			clubtest.Must(t, c.Update(func(tx *session.Tx) error {
				id, err := tx.NewGame([]byte(skirmish))
				clubtest.Must(t, err)
				return tx.PutOffer(store.Offer{ID: id, Lapses: c.Now.Add(time.Hour), Challenger: store.Party{Player: 1}})
			}))
			tried := commands
			if name != "open" {
				tried = slices.Concat(commands, joining)
			}
			for n, text := range tried {
				for _, m := range []session.Mail{c.Mail(store.Address(fmt.Sprintf("a%d@elsewhere.example", n)), "Hello", text), c.signed(store.Address(fmt.Sprintf("b%d@elsewhere.example", n)), text)} {
					if answer := wordsOf(t, c.Deliver(m)...); answer == "" || strings.Contains(answer, "Brown Hare") || strings.Contains(answer, "Grey Owl") {
						t.Errorf("%q is answered: %s", text, answer)
					}
				}
			}
			players, err := store.Read(c.DB, (*store.Tx).Players)
			if clubtest.Must(t, err); (len(players) > 2) != (name == "open") {
				t.Errorf("there are %d players", len(players))
			}
		})
	}
}

func TestAnOpenClubShowsAStrangerWhatItsSiteDoes(t *testing.T) {
	c := newMovedClub(t)
	c.Configure(func(s *session.Settings) { s.MembersOnly = new(false) })
	c.Answer(c.invite(), "help")
	expect := func(from store.Address, text string, wanted ...string) {
		t.Helper()
		answer := wordsOf(t, c.Deliver(c.Mail(from, "Hello", text))...)
		for _, want := range wanted {
			if !strings.Contains(answer, want) {
				t.Errorf("%q lacks %q: %s", text, want, answer)
			}
		}
	}
	expect("a@elsewhere.example", "ratings", "Red Fox", "Player 2")
	expect("a@elsewhere.example", "new skirmish vs Grey Owl", "I know no player")
	expect(importedFox, "ratings", "Grey Owl")
	c.Configure(func(s *session.Settings) { s.PublicNames = true })
	expect("b@elsewhere.example", "ratings", "Grey Owl")
}

func TestAClubStaysForMembersOnlyAfterARestore(t *testing.T) {
	c := movedClub{clubtest.New(t, "privacy"), t}
	isClosed := func(j *clubtest.Judge) bool {
		closed, err := session.Read(j.Env, func(tx *session.Tx) (bool, error) { return tx.IsForMembersOnly(), nil })
		clubtest.Must(t, err)
		return closed
	}
	backup, before := c.File(), isClosed(c.Judge)
	c.importFoxAs("Red Fox", importedFox)
	if after, restored := isClosed(c.Judge), isClosed(c.RestoreOver(backup, "restored")); before || !after || !restored {
		t.Errorf("for members only: %v before the import, %v after it, and %v after a restore", before, after, restored)
	}
}

func TestAnImportedNameIsPublicOnceItsOwnerHasBeenToldAndHasWritten(t *testing.T) {
	c := newMovedClub(t)
	invitation := c.invite()
	if words := wordsOf(t, invitation); !strings.Contains(words, `only "Player 1" there`) || !strings.Contains(words, "| name ") || strings.Count(words, "| forget me") != 1 {
		t.Errorf("the invitation says: %s", words)
	}
	for name, change := range map[string]func(*session.Mail){
		"unproven":   func(m *session.Mail) { m.Subject = "Hello" },
		"forged":     func(m *session.Mail) { m.Forged = true },
		"auto-reply": func(m *session.Mail) { m.Unanswerable = true },
	} {
		m := c.Mail(importedFox, invitation.Tag, "ratings")
		change(&m)
		if slices.ContainsFunc(c.Deliver(m), letter.Letter.HasNameNotice) {
			t.Errorf("%s: the notice came again", name)
		}
		c.expectFox("Player 1")
	}
	for _, text := range []string{"Please leave me out of this", "stop", "name Grey Owl", "ratings\nforget me"} {
		c.Answer(invitation, text)
		c.expectFox("Player 1")
	}
	c.Answer(invitation, "ratings")
	c.expectFox("Red Fox")
}

func TestAMailThatCrossedTheNoticeDoesNotCount(t *testing.T) {
	c := newMovedClub(t)
	c.postInvitations()
	c.Now = c.Now.Add(time.Hour)
	whileItWaits, crossing := c.signed(importedFox, "ratings"), c.signed(importedFox, "ladder")
	_, err := c.Receive(whileItWaits)
	clubtest.Must(t, err)
	c.expectFox("Player 1")

	crossing.Arrived, c.Now = c.Now, c.Now.Add(time.Hour)
	c.Collect()
	c.Deliver(crossing)
	c.expectFox("Player 1")
	c.Deliver(c.signed(importedFox, "ratings"))
	c.expectFox("Red Fox")
}

func TestANoticeThatWasNotReadIsGivenAgain(t *testing.T) {
	for name, lose := range map[string]func(movedClub) *clubtest.Judge{
		"never invited": func(c movedClub) *clubtest.Judge { return c.Judge },
		"dropped": func(c movedClub) *clubtest.Judge {
			c.postInvitations()
			clubtest.Must(c.t, outbox.Drop(c.Env, c.Outbox()[0]))
			return c.Judge
		},
		"bounced": func(c movedClub) *clubtest.Judge {
			m := c.Mail("mailer-daemon@players.example", "Failed", "")
			m.Unanswerable, m.Bounced = true, []string{c.invite().MessageID}
			c.Deliver(m)
			return c.Judge
		},
		"lost in a restore": func(c movedClub) *clubtest.Judge {
			backup := c.File()
			c.postInvitations()
			restored := c.RestoreOver(backup, "restored")
			restored.EndHold()
			return restored
		},
		"renamed": func(c movedClub) *clubtest.Judge {
			c.importFoxAs("Read Fox", importedFox)
			c.Deliver(c.signed(importedFox, "ratings"))
			c.importFoxAs("Red Fox", importedFox)
			return c.Judge
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newMovedClub(t)
			c.Judge = lose(c)
			c.Collect()
			c.Now = c.Now.Add(time.Hour)
			if !c.Deliver(c.signed(importedFox, "ratings"))[0].HasNameNotice() {
				t.Error("the answer has no notice")
			}
			c.expectFox("Player 1")
			c.Deliver(c.signed(importedFox, "ratings"))
			c.expectFox("Red Fox")
		})
	}
}

func TestAnotherImportMakesNoNamePublic(t *testing.T) {
	c := newMovedClub(t)
	c.Deliver(c.signed(importedFox, "name Reynard"))
	c.expectFox("Reynard")
	clubtest.Must(t, c.Update(func(tx *session.Tx) error {
		p, err := tx.Player(1)
		clubtest.Must(t, err)
		p.Name = p.ImportedAs // As an import may, before the invitation.
		return tx.PutPlayer(p)
	}))
	c.expectFox("Player 1")
	c.invite()
	c.importFoxAs("Red Foxe", importedFox)
	c.expectFox("Player 1")
}

func TestTheWordsOfASaltAreKeptNowhere(t *testing.T) {
	c := newMovedClub(t)
	digest := func(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
	asked := c.Deliver(c.signed(importedFox, "new skirmish as french vs Grey Owl\nsalt Born in Ligny"))[0]
	ok := c.Mail(importedFox, asked.Tag, "ok")
	letters := append(c.Deliver(ok), asked)
	begun := c.Answer(c.Latest[importedOwl], "accept\nsalt owl@home.example")
	want := []string{digest("Born in Ligny") + " " + digest(ok.MessageID), digest("owl@home.example")}
	if got := begun[0].Game.Salts; !slices.Equal(got, want) {
		t.Errorf("the salts are %q, and should be %q", got, want)
	}
	kept := c.File()
	for _, l := range append(letters, begun...) {
		frozen, err := l.Freeze() // The file has them compressed.
		clubtest.Must(t, err)
		kept = append(kept, frozen...)
	}
	if bytes.Contains(kept, []byte("Born in")) || bytes.Contains(kept, []byte("owl@home")) {
		t.Error("a salt's words are stored")
	}
}

func TestAScenarioFileIsSaidToBePublishedUnlessItsGameIsPrivate(t *testing.T) {
	c := newMovedClub(t)
	skirmish, _ := scenario.BuiltIn("skirmish")
	for command, wanted := range map[string]bool{"new attached vs Grey Owl": true, "new attached vs Grey Owl private": false} {
		m := c.signed(importedFox, command)
		m.Reading.Scenarios = []orders.File{{Text: skirmish}}
		asked := c.Deliver(m)[0]
		c.Answer(asked, "ok")
		for _, l := range []letter.Letter{asked, c.Latest[importedOwl]} {
			if words := wordsOf(t, l); strings.Contains(words, "file will be published") != wanted {
				t.Errorf("%s: %s", command, words)
			}
		}
	}
}
