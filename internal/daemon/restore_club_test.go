package daemon_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/league/ledger"
	"umpire/internal/daemon/admin"
	"umpire/mailer"
	"umpire/store"
)

// A mishap is a club of two members on a ladder, with a backup that it will go back to.
type mishap struct {
	*dialogue
	// lost is set if the database will be gone by then.
	lost    bool
	restore func()
	// told is all the text that each person has been sent since the restore.
	told map[string]string
}

func newMishap(t *testing.T, lost bool) *mishap {
	m := &mishap{dialogue: newDialogue(t), lost: lost}
	m.do(`operator ImportMembers: {"Text": "name,address,rung\nRed Fox,one@players.example,1\nGrey Owl,two@players.example,2"}`,
		`operator SetLadder: {"Name": "Club", "Plays": {"Scenario": "SKIRMISH"}}`, "operator Invite: {}",
		`operator AddTitle: {"Name": "Alpha"}`, `operator AddTitle: {"Name": "Beta"}`)
	m.restore = m.backUp()
	return m
}

func eitherWay(t *testing.T, test func(*mishap)) {
	t.Parallel()
	t.Run("the database is there", func(t *testing.T) { test(newMishap(t, false)) })
	t.Run("the database is lost", func(t *testing.T) { test(newMishap(t, true)) })
}

// do plays lines of a dialogue, in which each person's last letter is the only one that matters.
func (m *mishap) do(lines ...string) {
	for _, line := range lines {
		m.play(line)
		m.takeLetters()
	}
}

func (m *mishap) takeLetters() {
	for who, mails := range m.unread {
		for _, mail := range mails {
			m.letters[who] = mail
			if m.told != nil {
				m.told[who] += mail.Subject + "\n" + mail.Text
			}
			if *showLetters {
				m.t.Log(who, mail.Subject, mail.Text)
			}
		}
	}
	clear(m.unread)
}

// keep labels a person's last letter.
func (m *mishap) keep(who, label string) { m.letters[label] = m.letters[who] }

// hold restores the backup an hour later, and has the mailbox read.
func (m *mishap) hold() {
	if m.clock.add(time.Hour); m.lost {
		clubtest.Must(m.t, os.RemoveAll(m.config.Data))
	}
	m.restore()
	m.told = map[string]string{}
	m.once()
}

func (m *mishap) resume() {
	m.ask(admin.Resume{})
	m.collect()
	m.takeLetters()
	m.expectIn(m.ask(admin.Check{}), "sound")
}

func (m *mishap) goBack() {
	m.hold()
	m.resume()
}

// expectTitles checks what the results that count, and the reports that wait, were played in.
func (m *mishap) expectTitles(recorded, waiting string) {
	m.t.Helper()
	var got [2][]string
	m.update(func(tx *store.Tx) error {
		titles, err := ledger.TitleNames(tx)
		clubtest.Must(m.t, err)
		results, err := tx.ResultsSince("")
		clubtest.Must(m.t, err)
		for _, r := range results {
			if !r.Void {
				got[0] = append(got[0], titles[r.Title])
			}
		}
		claims, err := tx.Claims()
		for _, claim := range claims {
			got[1] = append(got[1], titles[claim.Title])
		}
		return err
	})
	if strings.Join(got[0], " ") != recorded || strings.Join(got[1], " ") != waiting {
		m.t.Errorf("recorded are %q and waiting %q, want %q and %q", got[0], got[1], recorded, waiting)
	}
}

func TestAConfirmationAfterARestoreLandsOnItsOwnReport(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		// The first report answers a letter of a game that the backup lacks.
		m.keep("one", "invitation")
		m.do("start skirmish one three", "one replies: report win against Grey Owl in Alpha")
		m.keep("two", "alpha")
		m.do("one replies to invitation: report win against Grey Owl in Beta", "two replies: dispute We never played that", "two replies to alpha: confirm")
		m.expectTitles("Alpha", "Beta")
		if m.goBack(); !m.lost {
			m.expectTitles("Alpha", "Beta")
			return
		}
		m.expectTitles("", "Beta")
		m.expectIn(m.told["one"], "report win against Grey Owl in Alpha", "read again")
		m.expectIn(m.told["two"], "could not match", "confirm r1")
	})
}

func TestAReplyFindsItsReportOrChallengeUnderAnyNumber(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		m.do("one writes: report win against Grey Owl in Alpha", "one replies: ok", "two replies: confirm", "one replies: report loss against Grey Owl in Beta")
		m.keep("two", "beta")
		m.do("two replies: challenge Red Fox")
		m.keep("one", "challenge")
		m.clock.add(72 * time.Hour)
		m.goBack()
		m.expectTitles("Alpha", "Beta")
		m.expectIn(m.told["one"], "in Alpha on Monday 1 March 2027")
		if strings.Contains(m.told["one"], "Confirm this change") {
			m.t.Error("the reporter was asked again for an ok that had been given")
		}
		m.do("two replies to beta: confirm r2", "one replies to challenge: accept")
		m.expectTitles("Alpha Beta", "")
		m.expectIn(m.told["two"], "This is the match")
	})
}

func TestAReplyDoesNotActOnAnotherReportOfItsNumber(t *testing.T) {
	m := newMishap(t, false)
	m.do("one replies: report win against Grey Owl in Alpha")
	alpha := m.letters["two"]
	m.do("one replies: cancel r1", "one replies: report win against Grey Owl in Beta")
	alpha.Subject = strings.Replace(alpha.Subject, "[umpire r1]", "[umpire r2]", 1)
	m.letters["alpha"] = alpha
	m.playAll("two replies to alpha: confirm", "two gets refusal: no longer waits")
	m.expectTitles("", "Beta")
}

func TestNoNumberIsUsedAgainAfterARestore(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		number := regexp.MustCompile(`\b(?:g\d+|r\d+|m\d+\.\d+|Player \d+)\b`)
		numbersIn := func(text string) []string { return number.FindAllString(strings.Join(strings.Fields(text), " "), -1) }
		// The operator's commands leave no trace in the mailbox, and a letter of a lost game proves nothing.
		m.told = map[string]string{}
		m.do("start skirmish two three", "two replies: challenge Red Fox", "start skirmish one two", "one replies: report win against Grey Owl in Alpha", "one replies: cancel r1")
		used := numbersIn(m.told["one"] + m.told["two"] + m.told["three"])
		for range 2 {
			m.goBack()
			m.told = map[string]string{}
			m.do("one writes: leave ladder", "one replies: ok", "one replies: join ladder", "one replies: challenge Grey Owl",
				"one replies: report draw against Grey Owl in new title Gamma "+string(rune('a'+len(used))), "start skirmish one referee")
			fresh := numbersIn(m.told["referee"] + m.told["one"])
			for _, kind := range []string{"g", "r", "m", "P"} {
				if !slices.ContainsFunc(fresh, func(n string) bool { return strings.HasPrefix(n, kind) }) {
					m.t.Fatalf("no number like %s is among %q", kind, fresh)
				}
			}
			for _, n := range fresh {
				// The referee keeps a number that the database still has.
				if slices.Contains(used, n) && (m.lost || n != "Player 4") {
					m.t.Errorf("%s is used again", n)
				}
			}
			used = append(used, fresh...)
		}
	})
}

func TestACompetitionsNumberIsNotUsedAgain(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		const open = `operator OpenTournament: {"Name": "Cup", "Starts": "1 June", "Plays": {"Title": "any"}, "Plan": {"format": "knockout"}}`
		m.do(open)
		m.goBack()
		m.do(open)
		m.update(func(tx *store.Tx) error {
			all, err := tx.Competitions()
			if len(all) != 2 || all[1].ID <= 2 {
				m.t.Errorf("the competitions are %+v", all)
			}
			return err
		})
	})
}

func TestAResultOutlivesItsReportersChangeOfAddress(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		m.do("one replies: report win against Grey Owl in Alpha", "two replies: confirm", "admin: change address "+one+" to "+three,
			"three writes: games", "three replies: report win against Grey Owl in Beta", "two replies: confirm")
		m.expectTitles("Alpha Beta", "")
		if m.goBack(); !m.lost {
			m.expectTitles("Alpha Beta", "")
			if m.told["one"] != "" {
				m.t.Errorf("the old address was sent:\n%s", m.told["one"])
			}
			return
		}
		m.expectTitles("Alpha", "")
		m.expectIn(m.told["two"], "could not match", "confirm r2")
		m.expectIn(m.told["three"], "could not match")
		m.expectIn(m.ask(admin.Asides{}), two, three)
	})
}

func TestAChangeOfAddressByMailIsKeptWithWhatCameBeforeAndAfter(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		m.do("one replies: report win against Grey Owl in Alpha", "two replies: confirm", "one replies: address add "+three, "three replies: ok",
			"three replies: address remove "+one, "three replies: report win against Grey Owl in Beta", "two replies: confirm")
		m.goBack()
		m.expectTitles("Alpha Beta", "")
		m.expectIn(m.ask(admin.Asides{}), "No mail")
		if players := m.ask(admin.Players{}); strings.Contains(players, one) || !strings.Contains(players, three) {
			m.t.Error(players)
		}
	})
}

func TestWithdrawalsAndRulingsOutliveTwoRestoresInARow(t *testing.T) {
	m := newMishap(t, false)
	m.do("one replies: report win against Grey Owl in Alpha", "two replies: confirm", "one replies: report win against Grey Owl in Beta")
	m.restore = m.backUp()
	m.do("admin: void r1", "one replies: cancel r2", "one replies: report win against Grey Owl in new title Gamma", "two replies: confirm", "one replies: forget me", "one replies: ok")
	m.restore()
	m.hold()
	m.goBack()
	m.expectTitles("Gamma", "")
	m.expectForgotten(one)
}

func TestDaysOfMailThatAreReadAgainAtOnceMeetNoLimit(t *testing.T) {
	m := newMishap(t, true)
	m.config.Limits.MailsPerSenderPerHour = 2
	for range 3 {
		m.do("one writes: games", "wait 2h")
	}
	m.do("one writes: forget me", "one replies: ok")
	m.goBack()
	m.expectForgotten(one)
}

func TestOrdersFromAFormerAddressArePlayedAgainButNotAThiefs(t *testing.T) {
	m := newMishap(t, false)
	m.do("start skirmish one two")
	m.keep("one", "first")
	m.do("start skirmish one referee")
	m.restore = m.backUp()
	m.do("one replies: move Foy to E5", "admin: change address "+one+" to "+three, "one replies to first: move Foy to E5")
	m.goBack()
	m.expectIn(m.ask(admin.Game{ID: 2}), "waiting for allies")
	m.expectIn(m.ask(admin.Game{ID: 1}), "waiting for french")
}

func (m *mishap) expectForgotten(address string) {
	m.t.Helper()
	m.once()
	file, err := os.ReadFile(filepath.Join(m.config.Data, store.FileName))
	clubtest.Must(m.t, err)
	if asides := m.ask(admin.Asides{}); bytes.Contains(file, []byte(address)) || bytes.Contains(file, []byte("Red Fox")) || strings.Contains(asides, address) {
		m.t.Errorf("the database still holds the name or the address. Set aside:\n%s", asides)
	}
	m.update(func(tx *store.Tx) error {
		c, err := ledger.Load(tx, 1)
		if err == nil && c.Ladder.Rung(1) != 0 {
			m.t.Error("the player is on the ladder")
		}
		if running := tx.RunningGames(); len(running) > 0 {
			m.t.Errorf("these games go on: %v", running)
		}
		return err
	})
}

func TestAnErasureIsCarriedOutWholeAfterARestore(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		m.do("start skirmish one two")
		m.restore = m.backUp()
		m.do("one replies: move Foy to E5", "two replies: pass", "one replies: pass", "one replies: forget me", "one replies: ok")
		m.hold()
		if asides := m.ask(admin.Asides{}); strings.Contains(asides, one) {
			m.t.Errorf("under the hold, these are set aside:\n%s", asides)
		}
		m.resume()
		m.expectForgotten(one)
		m.expectIn(m.told["two"], "French resigned")
	})
}

func TestAnErasureThatCannotBeProvedIsPutToItsSenderAgain(t *testing.T) {
	m := newMishap(t, true)
	m.do("one replies: forget me")
	// An earlier release drew the key of that letter at random.
	asked := m.letters["one"]
	asked.Subject = regexp.MustCompile(`account \w+`).ReplaceAllString(asked.Subject, "account AAAAAAAAAAAAAAAA")
	m.letters["asked"] = asked
	m.do("one replies to asked: ok")
	m.hold()
	m.ask(admin.Resume{})
	m.collect()
	at := slices.IndexFunc(m.unread["one"], func(mail mailer.Mail) bool { return mail.Header("X-Umpire-Kind") == "confirm" })
	if at < 0 {
		t.Fatal("the player was not asked")
	}
	m.letters["again"] = m.unread["one"][at]
	m.takeLetters()
	m.expectText(m.letters["again"], "forget me", "read again")
	m.do("one replies to again: ok")
	m.expectForgotten(one)
}

func TestPlayersAreToldOfAGameThatTheBackupLacks(t *testing.T) {
	m := newMishap(t, false)
	m.do("start skirmish one two")
	m.goBack()
	m.expectIn(m.told["one"], "g1 is lost")
	m.expectIn(m.told["two"], "g1 is lost")
}

func TestAGameThatMayHaveBeenDealtBeforeGetsNewCards(t *testing.T) {
	m := newMishap(t, true)
	m.do("two replies: challenge Red Fox")
	m.keep("one", "challenge")
	m.restore = m.backUp()
	m.goBack()
	m.do("one replies to challenge: accept / salt pepper")
	m.expectIn(m.told["one"], fmt.Sprintf("%x", sha256.Sum256([]byte("pepper"))), "restored-")
}

func TestARollbackIsNotReadAgainOnceItsOrdersAreLost(t *testing.T) {
	m := newMishap(t, true)
	m.do("start skirmish one two")
	m.restore = m.backUp()
	m.do("one replies: move Foy to E5", "two replies: pass", "referee writes: rollback g1", "referee replies: ok")
	m.goBack()
	m.expectIn(m.ask(admin.Game{ID: 1}), "waiting for allies")
	m.expectIn(m.told["referee"], "could not be played again")
}
