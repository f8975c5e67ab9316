package club

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/store"
)

// A key is the 80 bits in a subject that show that a mail answers a letter.
type key string

const (
	keyBytes    = 10
	nonceBytes  = 16
	secretBytes = 32
)

func (c chair) keyFor(step int, nonce []byte) key {
	mac := hmac.New(sha256.New, c.Secret)
	mac.Write(binary.BigEndian.AppendUint64(nil, uint64(step)))
	mac.Write(nonce)
	return key(base32.StdEncoding.EncodeToString(mac.Sum(nil)[:keyBytes]))
}

func (c *Club) randomKey() key { return key(base32.StdEncoding.EncodeToString(c.random(keyBytes))) }

// repeatableKey is for a letter that is of no game. It follows from the mail in hand
// and from what the letter is about, so a restored judge that reads the mail again
// gives out the same key, and can match the reply. With no mail in hand it is random.
func (s *sitting) repeatableKey(about ...any) (key, error) {
	if s.sender == nil {
		return s.randomKey(), nil
	}
	secret, err := s.tx.KeySecret()
	if err != nil {
		return "", err
	}
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write(s.sender.mail.ID[:])
	fmt.Fprintf(mac, "%q", about)
	return key(base32.StdEncoding.EncodeToString(mac.Sum(nil)[:keyBytes])), nil
}

func (k key) equals(other key) bool { return hmac.Equal([]byte(k), []byte(other)) }

// newKey voids the present step's key, and any confirmation that hangs on it.
func (c chair) newKey() error {
	c.Held, c.Kept = nil, nil
	return c.tx.PutStep(c.ref(), c.Step, store.Step{Nonce: c.random(nonceBytes)})
}

func (c chair) raiseStep() error {
	if err := c.forgetWords(); err != nil {
		return err
	}
	c.Step++
	return c.newKey()
}

// A tag ends a subject: [umpire g7 #3 KEY].
type tag struct {
	game store.GameID
	step int
	key  key
}

func (t tag) String() string { return fmt.Sprintf("[umpire %s #%d %s]", t.game, t.step, t.key) }

var tagPattern = regexp.MustCompile(`(?i)\[umpireg(\d{1,15})#([a-z0-9]+)\]`)

// findTag reads the last tag in a subject. Blanks are dropped first, as mail
// programs fold long subjects anywhere.
func findTag(subject string) (tag, bool) {
	matches := tagPattern.FindAllStringSubmatch(strings.Join(strings.Fields(subject), ""), -1)
	if matches == nil {
		return tag{}, false
	}
	last := matches[len(matches)-1]
	game, _ := strconv.ParseUint(last[1], 10, 64) // The pattern admits only numbers that fit.
	// A key may start with digits, so the step is what its length leaves over.
	rest := strings.ToUpper(last[2])
	split := max(1, len(rest)-base32.StdEncoding.EncodedLen(keyBytes))
	step, err := strconv.Atoi(rest[:split])
	if err != nil {
		step = -1
	}
	return tag{store.GameID(game), step, key(rest[split:])}, true
}

var (
	anyTag    = regexp.MustCompile(`(?i)\[\s*umpire\b[^\]]*\]?`)
	playerTag = regexp.MustCompile(`(?i)\[umpireplayer([a-z2-7]{16})\]`)
)

// findKey reads the key of a tag that is of no game.
func findKey(pattern *regexp.Regexp, subject string) (key, bool) {
	match := pattern.FindStringSubmatch(strings.Join(strings.Fields(subject), ""))
	if match == nil {
		return "", false
	}
	return key(strings.ToUpper(match[1])), true
}

// tagOfPlayer gives a player a key, if they have none.
func (s *sitting) tagOfPlayer(id store.PlayerID) (string, error) {
	p, err := s.tx.Player(id)
	if p.Key == "" && err == nil {
		var k key
		k, err = s.repeatableKey(p.Addresses())
		p.Key = string(k)
		err = errors.Join(err, s.tx.PutPlayer(p))
	}
	return fmt.Sprintf("[umpire player %s]", p.Key), err
}

// findPlayerKey proves a mail that has the sender's own key, unless the mail gave it away.
func (v *visit) findPlayerKey() error {
	if k, tagged := findKey(playerTag, v.mail.Subject); !tagged || !k.equals(key(v.player.Key)) {
		return nil
	}
	if !v.mail.Copied {
		v.proven = true
		return nil
	}
	v.player.Key, v.keyChanged = "", true
	return v.tx.PutPlayer(v.player)
}

// A proof is what a key shows.
type proof int

const (
	noProof proof = iota
	oldKey
	currentKey
	// confirmingKey is on a letter that asks for an "ok", and is current too.
	confirmingKey
)

func (c chair) prove(t tag) (proof, error) {
	if c.Computer != "" || t.step < 0 || t.step > c.Step {
		return noProof, nil
	}
	step, err := c.tx.Step(c.ref(), t.step)
	switch {
	case err != nil:
		return noProof, err
	case c.Held != nil && t.step == c.Step && t.key.equals(c.keyFor(t.step, c.Held.Nonce)):
		return confirmingKey, nil
	case !slices.ContainsFunc(append(step.Confirmations, step.Nonce), func(nonce []byte) bool { return t.key.equals(c.keyFor(t.step, nonce)) }):
		return noProof, nil
	case t.step < c.Step:
		return oldKey, nil
	}
	return currentKey, nil
}
