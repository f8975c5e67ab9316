// Package session is one transaction of the club: its time and entropy, the mail
// in hand and its sender, and the letters that it posts. It knows no game's seats.
package session

import (
	"crypto/rand"
	"crypto/sha256"
	"io"
	"sync"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/scenario"
	"umpire/internal/text/phrasebook"
	"umpire/store"
	"umpire/templates/letter"
)

// Settings are what the operator chose. Now and Entropy are for tests, and may be nil.
type Settings struct {
	// Domain ends each letter's Message-ID.
	Domain string
	Zone   *time.Location
	// Language is for a reader who has chosen none.
	Language phrasebook.Language
	// MailsPerHour limits the answers to one sender, unless it is 0.
	MailsPerHour int
	// SendsPerDay is the allowance for any 24 hours, unless it is 0.
	SendsPerDay int
	// Operator is told of trouble, unless it is empty.
	Operator store.Address
	Referees []store.Address
	// Pace is for games that choose none.
	Pace store.Pace
	// MembersOnly is nil unless the operator has said. See Tx.IsForMembersOnly.
	MembersOnly *bool
	// PublicNames is set if the organiser has declared the imported names public.
	PublicNames bool
	Links       Links
	// IsRobot picks out addresses whose mail is never read, the judge's own among them. It may be nil.
	IsRobot func(store.Address) bool
	// Guard is given each timer that is due, to fire or to pass over. It may be nil.
	Guard   func(timer store.Timer, fire func() error) error
	Now     func() time.Time
	Entropy io.Reader
}

// Links make the addresses of web pages, in the language that their reader has chosen. With none
// they lead to the club's, whichever that is by then. A function is nil if there is no such page.
type Links struct {
	// Site is the front page, if its address is known.
	Site   func(phrasebook.Language) string
	Page   func(phrasebook.Language, Pass) string
	Replay func(phrasebook.Language, store.GameID) string
}

// A Pass opens a seat's private page. The page shows the key that answers the
// seat's letter, so a pass lasts exactly as long as that key: a new step, a new
// key or a new player voids it.
type Pass string

// A Scorer records the result of a game that has ended, or whose result has been changed.
type Scorer func(*Tx, store.GameID) (Ending, error)

// An Ending is what a result has moved. Its players hear of that first, and of
// whatever follows from it, such as a tournament's next round, after.
type Ending interface {
	// TakeNotes is for a letter that will tell a player.
	TakeNotes(store.PlayerID) []letter.Note
	// Conclude tells those who have had no letter, and does what follows.
	Conclude() error
}

// An Env is what all of a club's transactions share. It is safe for concurrent use.
type Env struct {
	DB       *store.DB
	Settings Settings
	// Score lets the end of a game reach the league, which itself starts games.
	Score Scorer

	mu       sync.Mutex
	rulesets map[[sha256.Size]byte]adjudicator.Ruleset
}

// NewEnv fills in the settings that are nil.
func NewEnv(db *store.DB, settings Settings, score Scorer) *Env {
	if settings.Now == nil {
		settings.Now = time.Now
	}
	if settings.IsRobot == nil {
		settings.IsRobot = func(store.Address) bool { return false }
	}
	if settings.Guard == nil {
		settings.Guard = func(_ store.Timer, fire func() error) error { return fire() }
	}
	if settings.Entropy == nil {
		settings.Entropy = rand.Reader
	}
	return &Env{DB: db, Settings: settings, Score: score, rulesets: map[[sha256.Size]byte]adjudicator.Ruleset{}}
}

// Rules loads a scenario once for all the games that share it.
func (e *Env) Rules(text string) (adjudicator.Ruleset, error) {
	const mostKept = 24 // A loaded golan ruleset keeps up to 3 MB of routes.
	key := sha256.Sum256([]byte(text))
	e.mu.Lock()
	defer e.mu.Unlock()
	if rules, ok := e.rulesets[key]; ok {
		return rules, nil
	}
	rules, err := scenario.Load(text)
	if err != nil {
		return nil, err
	}
	if len(e.rulesets) >= mostKept {
		clear(e.rulesets)
	}
	e.rulesets[key] = rules
	return rules, nil
}

// Random gives so many bytes of entropy.
func (e *Env) Random(n int) []byte {
	data := make([]byte, n)
	if _, err := io.ReadFull(e.Settings.Entropy, data); err != nil {
		panic(err) // The system's source never fails, and a guessable secret is worse than none.
	}
	return data
}
