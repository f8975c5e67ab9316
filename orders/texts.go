package orders

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"regexp"
)

// A Digest stands for a player's text in what can never be erased. It is an HMAC-SHA-256
// in hexadecimal, whose key is kept and erased with the text, so nobody can test a guess against it.
type Digest string

// DigestShape is the pattern of one.
const DigestShape = `[0-9a-f]{64}`

var anyDigest = regexp.MustCompile(DigestShape)

// WithoutDigests is the same for what two readings of one mail have made, though each has drawn its own key.
func WithoutDigests(text []byte) []byte { return anyDigest.ReplaceAll(text, nil) }

// Texts are those that the orders of one mail name by their digests.
type Texts struct {
	// Key is random.
	Key   []byte
	Words map[Digest]string
}

// Keep adds a text. An empty one has no digest.
func (t *Texts) Keep(text string) Digest {
	if text == "" {
		return ""
	}
	mac := hmac.New(sha256.New, t.Key)
	mac.Write([]byte(text))
	digest := Digest(hex.EncodeToString(mac.Sum(nil)))
	if t.Words == nil {
		t.Words = map[Digest]string{}
	}
	t.Words[digest] = text
	return digest
}

// Talk is lines that go to the other players at a table.
type Talk struct{ Text Digest }

func (o Talk) String() string { return "talk #" + string(o.Text) }

// Whisper is lines that go to one side.
type Whisper struct {
	To   string
	Text Digest
}

func (o Whisper) String() string { return "whisper " + o.To + " #" + string(o.Text) }

// IsTalk reports whether a line is words for other players at a table, and no command.
func IsTalk(line Line) bool {
	switch line.Order.(type) {
	case Talk, Whisper:
		return true
	}
	return false
}
