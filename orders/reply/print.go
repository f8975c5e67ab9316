package reply

import (
	"cmp"
	"hash/crc32"
	"html"
	"iter"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"umpire/internal/text/script"
	"umpire/orders"
)

// A Print knows the words of a letter again, however they come back wrapped. It is a
// sorted list of short hashes: of each word, and of each two that stand together. In a script
// without blanks each letter counts as a word, and each three have a hash too.
type Print []byte

const hashBytes = 3

type hash uint32

func (p Print) size() int { return len(p) / hashBytes }

func (p Print) at(n int) hash {
	b := p[n*hashBytes:]
	return hash(b[0])<<16 | hash(b[1])<<8 | hash(b[2])
}

// PrintOf leaves out what a letter only repeats or shows as an example, since a player may type just that.
func PrintOf(letter string) Print {
	lines := slices.DeleteFunc(strings.Split(letter, "\n"), func(line string) bool {
		return strings.HasPrefix(line, orders.EchoMark) && !strings.HasPrefix(line, orders.PrivateMark)
	})
	text := html.UnescapeString(strings.Join(lines, " "))
	hashes := slices.Collect(hashesOf(script.Pieces(text)))
	for _, echo := range longEcho.FindAllString(letter, -1) {
		hashes = append(hashes, hashOfEcho(echo), hashOfEcho(strings.Map(inOldCharset, echo)))
	}
	return pack(slices.AppendSeq(hashes, hashesOf(script.Pieces(strings.Map(inOldCharset, text)))))
}

// longEcho is one that goes on in further lines. The HTML has it on one, which a mail program may wrap with no bars.
var longEcho = regexp.MustCompile(`(?m)^\| \S.*(?:\n\|   .*)+`)

func hashOf(words string) hash { return hash(crc32.ChecksumIEEE([]byte(words)) >> 8) }

// hashOfEcho stands for the whole of one, and for none of its words.
func hashOfEcho(echo string) hash {
	return hashOf(orders.EchoMark + orders.Key(html.UnescapeString(echo)))
}

// inOldCharset is what may be left of a letter, such as the ü that Shift_JIS lacks.
func inOldCharset(r rune) rune {
	return lo.Ternary(r <= unicode.MaxASCII || script.NeedsNoBlanks(r) || script.IsWide(r) || script.Parts(r), r, '?')
}

// With adds another letter's words. If that would take too much room, only that letter's are kept.
func (p Print) With(other Print) Print {
	const mostBytes = 32 << 10
	all := slices.Concat(p, other)
	hashes := lo.Times(all.size(), all.at)
	if both := pack(hashes); len(both) <= mostBytes {
		return both
	} else if len(other) <= mostBytes {
		return other
	}
	return nil
}

func pack(hashes []hash) (p Print) {
	slices.Sort(hashes)
	for _, h := range slices.Compact(hashes) {
		p = append(p, byte(h>>16), byte(h>>8), byte(h))
	}
	return p
}

func hashesOf(pieces []string) iter.Seq[hash] {
	return func(yield func(hash) bool) {
		var run []string
		for _, piece := range pieces {
			word := orders.Key(piece)
			if word == "" {
				continue
			}
			run = append(run[max(0, len(run)-2):], word)
			for n := range run {
				if words := strings.Join(run[n:], " "); (len(run)-n < 3 || script.IsUnspaced(words)) && !yield(hashOf(words)) {
					return
				}
			}
		}
	}
}

func (p Print) holds(h hash) bool {
	_, found := sort.Find(p.size(), func(n int) int { return cmp.Compare(h, p.at(n)) })
	return found
}

func (p Print) hasAll(pieces []string) bool {
	for h := range hashesOf(pieces) {
		if !p.holds(h) {
			return false
		}
	}
	return true
}

// lostLetters are what a charset leaves of the wide letters that it lacks.
var lostLetters = regexp.MustCompile(`[?\x{fffd}\x{3013}]+`)

// has reports whether a line could be a piece of the letters.
func (p Print) has(line string) bool {
	if len(p) == 0 {
		return false
	}
	text := html.UnescapeString(line)
	return p.hasAll(script.Pieces(text)) || p.hasByBlanks(line) ||
		strings.ContainsAny(text, "?\ufffd\u3013") && (script.IsUnspaced(text) || strings.Contains(text, "??")) &&
			lo.EveryBy(lostLetters.Split(text, -1), func(part string) bool { return p.hasAll(script.Pieces(part)) })
}

// hasByBlanks is for a print that was stored when only blanks parted words, and none had hashes of three.
func (p Print) hasByBlanks(line string) bool {
	words := lo.Filter(strings.Fields(line), func(word string, _ int) bool { return orders.Key(word) != "" })
	for n := range words {
		if !p.hasAll(words[n:min(n+2, len(words))]) {
			return false
		}
	}
	return true
}

// mend undoes the wrapping that would make a piece of the letters look typed.
func (p Print) mend(body []Line) []Line {
	body = slices.Clone(body)
	for n := 1; n < len(body) && len(p) > 0; n++ {
		above, line := &body[n-1], &body[n]
		switch {
		case line.Zone == Typed, line.Zone == Signature, line.Zone != above.Zone, strings.HasPrefix(line.Text, orders.EchoMark):
		case strings.HasPrefix(above.Text, orders.EchoMark+" "):
			p.mendEcho(body[n-1:])
		default:
			p.mendWord(above, line)
		}
	}
	return body
}

// mendEcho gives a bar to each further line of the echo that some lines start with.
func (p Print) mendEcho(lines []Line) {
	const mostLines = 5
	echo := lines[0].Text
	for n := 1; n < min(len(lines), mostLines) && orders.Key(lines[n].Text) != ""; n++ {
		if echo += lines[n].Text; p.holds(hashOfEcho(echo)) {
			for ; n > 0; n-- {
				lines[n].Text = orders.EchoMark + "   " + lines[n].Text
			}
			return
		}
	}
}

// mendWord joins again a word that has been cut in two, as some programs do in text without blanks.
func (p Print) mendWord(above, line *Line) {
	isEdge := func(r rune) bool { return script.Parts(r) || script.NeedsNoBlanks(r) }
	stump := above.Text[len(strings.TrimRightFunc(above.Text, func(r rune) bool { return !isEdge(r) })):]
	rest := line.Text[:strings.IndexFunc(line.Text+" ", isEdge)]
	if rest != "" && orders.Key(stump) != "" && p.has(stump+rest) && p.has(above.Text+rest) && !(p.has(above.Text) && p.has(line.Text)) {
		above.Text, line.Text = above.Text+rest, line.Text[len(rest):]
	}
}

// covers reports whether the judge's letter in a body is one of the print's. If it
// is, a line in it that the print lacks was typed there.
func (p Print) covers(body []Line) bool {
	known, unknown := 0, 0
	for _, line := range body {
		switch text := strings.TrimSpace(line.Text); {
		case len(p) == 0:
			return false
		case line.Zone != OwnLetter, text == "", strings.HasPrefix(text, orders.EchoMark):
		case p.has(text):
			known++
		default:
			unknown++
		}
	}
	const fewTyped = 5
	return len(p) > 0 && unknown <= fewTyped+known/3
}
