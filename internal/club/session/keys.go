package session

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/orders"
	"umpire/store"
)

// A Key is the 80 bits in a subject that show that a mail answers a letter.
type Key string

// The sizes of what keys are made from.
const (
	keyBytes    = 10
	NonceBytes  = 16
	SecretBytes = 32
)

// KeyOf makes a key from a secret, and from what the key is for.
func KeyOf(secret []byte, parts ...[]byte) Key {
	mac := hmac.New(sha256.New, secret)
	mac.Write(slices.Concat(parts...))
	return Key(base32.StdEncoding.EncodeToString(mac.Sum(nil)[:keyBytes]))
}

// RandomKey follows from nothing.
func (tx *Tx) RandomKey() Key { return Key(base32.StdEncoding.EncodeToString(tx.Env.Random(keyBytes))) }

// repeatableKey is for a letter that is of no game. It follows from the mail in hand
// and from what the letter is about, so a restored judge that reads the mail again
// gives out the same key, and can match the reply. With no mail in hand it is random.
func (tx *Tx) repeatableKey(about ...any) (Key, error) {
	if tx.Call == nil {
		return tx.RandomKey(), nil
	}
	secret, err := tx.KeySecret()
	return KeyOf([]byte(secret), tx.Call.Mail.ID[:], fmt.Appendf(nil, "%q", about)), err
}

// Equals takes the same time wherever the keys differ.
func (k Key) Equals(other Key) bool { return hmac.Equal([]byte(k), []byte(other)) }

// A GameTag ends the subject of a game's or an offer's letter: [umpire g7 #3 KEY].
type GameTag struct {
	Game store.GameID
	Step int
	Key  Key
}

func (t GameTag) String() string { return fmt.Sprintf("[umpire %s #%d %s]", t.Game, t.Step, t.Key) }

// AnyTag finds a tag of any sort. The others are for FindKey.
var (
	AnyTag     = regexp.MustCompile(`(?i)\[\s*umpire\b[^\]]*\]?`)
	PlayerTag  = regexp.MustCompile(`(?i)\[umpireplayer([a-z2-7]{16})\]`)
	RequestTag = regexp.MustCompile(`(?i)\[umpireaccount([a-z2-7]{16})\]`)
	matterTag  = regexp.MustCompile(`(?i)\[umpire(` + orders.MatterShape + `)\]`)
	SealTag    = regexp.MustCompile(`(?i)\[umpireseal([a-z2-7]{8})\]`)
	gameTag    = regexp.MustCompile(`(?i)\[umpireg(\d{1,15})#([a-z0-9]+)\]`)
)

// WithoutTags keeps a subject that has been pasted into words for others from giving away its key.
func WithoutTags(text string) string { return AnyTag.ReplaceAllString(text, "...") }

// withoutBlanks comes before any tag is read, as mail programs fold long subjects anywhere.
func withoutBlanks(subject string) string { return strings.Join(strings.Fields(subject), "") }

// FindGameTag reads the last in a subject.
func FindGameTag(subject string) (GameTag, bool) {
	matches := gameTag.FindAllStringSubmatch(withoutBlanks(subject), -1)
	if matches == nil {
		return GameTag{}, false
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
	return GameTag{store.GameID(game), step, Key(rest[split:])}, true
}

// FindKey reads the key of a tag that is of no game.
func FindKey(tag *regexp.Regexp, subject string) (Key, bool) {
	match := tag.FindStringSubmatch(withoutBlanks(subject))
	if match == nil {
		return "", false
	}
	return Key(strings.ToUpper(match[1])), true
}

// FindMatter is empty for a subject that names no report or match.
func FindMatter(subject string) orders.Matter {
	named, _ := FindKey(matterTag, subject)
	return orders.Matter(strings.ToLower(string(named)))
}

// TagOfRequest ends the subject of a letter that is of no game, and asks for an "ok".
func TagOfRequest(k Key) string { return fmt.Sprintf("[umpire account %s]", k) }

// TagOfPlayer gives a player a key, if they have none.
func (tx *Tx) TagOfPlayer(id store.PlayerID) (string, error) {
	p, err := tx.Player(id)
	if err == nil && p.Key == "" {
		var k Key
		if k, err = tx.repeatableKey(p.Addresses()); err != nil {
			return "", err
		}
		p.Key = string(k)
		err = tx.PutPlayer(p)
	}
	return fmt.Sprintf("[umpire player %s]", p.Key), err
}
