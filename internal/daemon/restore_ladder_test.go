package daemon_test

import (
	"strings"
	"testing"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/daemon/admin"
	"umpire/store"
)

// playElsewhere backs up the club with a ladder whose games are reported.
func (m *mishap) playElsewhere() {
	m.do(`operator SetLadder: {"Name": "Club", "Plays": {"Title": "Alpha"}}`)
	m.restore = m.backUp()
}

func (m *mishap) ladder() (l *ladder.Ladder) {
	m.update(func(tx *store.Tx) error {
		c, err := ledger.Load(tx, 1)
		l = c.Ladder
		return err
	})
	return l
}

func (m *mishap) expectOnTop(p ladder.Player) {
	m.t.Helper()
	if rungs := m.ladder().Rungs; rungs[0] != p {
		m.t.Errorf("the rungs are %v, want %d on top. The challenger was told:\n%s", rungs, p, m.told["two"])
	}
}

const owlWins = "two replies: challenge Red Fox; one replies: accept; two replies: report win against Red Fox in Alpha; one replies: confirm"

func TestARungThatWasWonOutlivesARestore(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"alone":                     owlWins,
		"a new name":                owlWins + "; one replies: name Blue Fox",
		"a name that came and went": "one replies: name Blue Fox; " + strings.ReplaceAll(owlWins, "Red", "Blue") + "; one replies: name Green Fox",
		"a name that changed hands": owlWins + "; one replies: name Blue Fox; two replies: name Red Fox",
		"a vacation":                owlWins + "; one replies: vacation until 10 March",
		"a vacation that is over":   "one replies: vacation until 2 March; wait 72h; " + owlWins + "; wait 72h",
		"a challenge that needed an ok": strings.Replace(owlWins, "two replies: challenge Red Fox", "two writes: challenge Red Fox; two replies: ok", 1) +
			"; one replies: name Blue Fox / vacation until 10 March",
		"a report from each side": strings.Replace(owlWins, "confirm", "report loss against Grey Owl in Alpha", 1) + "; two replies: leave ladder; two replies: join ladder; " +
			"wait 1500h; " + owlWins,
	} {
		t.Run(name, func(t *testing.T) {
			eitherWay(t, func(m *mishap) {
				m.playElsewhere()
				m.do(strings.Split(script, "; ")...)
				m.expectOnTop(2)
				m.goBack()
				m.expectOnTop(2)
			})
		})
	}
}

func TestAChallengeThatAnEarlierFormatNotedFindsTheBackupsName(t *testing.T) {
	m := newMishap(t, false)
	m.playElsewhere()
	m.do(strings.Split(owlWins+"; wait 1h; one replies: name Blue Fox / vacation until 10 March", "; ")...)
	m.noteOnlyTimes()
	m.goBack()
	m.expectOnTop(2)
}

func TestAChallengeThatWasRefusedStaysRefused(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		m.playElsewhere()
		m.do("one replies: vacation until 2 March", "two replies: challenge Red Fox", "wait 72h")
		m.goBack()
		if open := m.ladder().OpenMatches(); len(open) > 0 {
			m.t.Errorf("these are open: %+v", open)
		}
		m.expectIn(m.told["two"], "challenge Red Fox", "read again")
	})
}

func TestARefusalThatAVacationExcusedIsExcusedAgain(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		m.playElsewhere()
		m.do("two replies: challenge Red Fox")
		m.keep("one", "challenge")
		m.do("one replies: vacation until 2 March", "one replies to challenge: decline", "wait 72h", "two replies: challenge Red Fox", "one replies: decline",
			"wait 1h", "one replies: vacation until 10 March")
		m.goBack()
		if l := m.ladder(); l.Members[1].Refusals != 1 || l.Rungs[0] != 1 {
			m.t.Errorf("the defender has %d refusals, and the rungs are %v", l.Members[1].Refusals, l.Rungs)
		}
	})
}

func TestAChallengeThatIsReadAgainHasAllItsDaysLeft(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		m.playElsewhere()
		m.do("two replies: challenge Red Fox", "wait 144h")
		m.goBack()
		if m.do("wait 144h"); len(m.ladder().OpenMatches()) != 1 {
			m.t.Error("the challenge has lapsed")
		}
	})
}

func TestAReportKeepsItsMatchThroughARestore(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		m.playElsewhere()
		m.do(`operator OpenTournament: {"Name": "Cup", "Starts": "1 June", "Plays": {"Title": "Alpha"}, "Plan": {"format": "knockout"}}`,
			`operator Arrange: {"Act": "enter", "Competition": "Cup", "Players": ["Red Fox", "Grey Owl"]}`, `operator Arrange: {"Act": "start", "Competition": "Cup"}`)
		m.restore = m.backUp()
		// The ladder's match is made again under another number, and the cup's is the older.
		m.do("two replies: challenge Red Fox", "one replies: accept")
		m.keep("two", "ladder")
		m.goBack()
		m.do("two replies to ladder: report win", "one replies: confirm")
		m.expectOnTop(2)
		m.expectIn(m.ask(admin.Tournaments{Name: "Cup"}), "m2.1")
	})
}

func TestAnOKToATitleOutlivesARestore(t *testing.T) {
	eitherWay(t, func(m *mishap) {
		m.do("one replies: report win against Grey Owl in Gamma", "one replies: ok", "two replies: confirm", "one replies: report win against Grey Owl in Alpah on yesterday")
		m.keep("one", "question")
		m.goBack()
		m.do("one replies to question: ok")
		m.expectTitles("Gamma", "Alpha")
	})
}

func TestAResultRecordedInPlaceOfAVoidOneKeepsItsMatchThroughARestore(t *testing.T) {
	for name, backupHasMatch := range map[string]bool{"the backup has the match": true, "it is made again": false} {
		t.Run(name, func(t *testing.T) {
			m := newMishap(t, false)
			m.playElsewhere()
			m.do("two replies: challenge Red Fox", "one replies: accept", "admin: record m1.1 to Red Fox")
			if backupHasMatch {
				m.restore = m.backUp()
			}
			m.do("admin: void r1", "admin: record m1.1 to Grey Owl")
			m.goBack()
			m.expectOnTop(2)
		})
	}
}

func TestWordsBesideAConfirmationAreNotRefusedAfterARestore(t *testing.T) {
	m := newMishap(t, false)
	m.playElsewhere()
	m.do(strings.Split(owlWins+" / say Good game", "; ")...)
	m.goBack()
	if m.expectOnTop(2); strings.Contains(m.told["one"], "Refused") {
		t.Errorf("the defender was told:\n%s", m.told["one"])
	}
}
