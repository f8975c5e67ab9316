package mailer

import (
	"regexp"
	"strings"
)

// A Line is one line of a body, without its quotation marks.
type Line struct {
	Text string
	Zone Zone
}

// Zone says whose words a line is.
type Zone int

const (
	// Typed lines are the sender's own.
	Typed Zone = iota
	// Quoted lines are marked as an earlier mail's.
	Quoted
	// Heading lines introduce an earlier mail: "On Tuesday, Umpire wrote:", or its headers.
	Heading
	// Original lines follow such a heading with no marks, as Outlook and others
	// return the mail answered. Nothing says where it ends.
	Original
	// Signature lines stand under a "--".
	Signature
)

const originalRule = "-----Original Message-----"

var (
	quoteMarks = regexp.MustCompile(`^[\s\x{3000}]*(?:[>＞][\s\x{3000}]?)+`)
	// A rule with words in it, in any language: -----Ursprüngliche Nachricht-----
	wordedRule = regexp.MustCompile(`(?i)^-{2,}\s*[^-]*(?:original-)?(message|nachricht|mensaje|messaggio|bericht|mensagem|meddelande|meddelelse|melding|viesti|wiadomość|zpráva|сообщение|メッセージ|邮件|郵件|메시지)[^-]*-{2,}$`)
	plainRule  = regexp.MustCompile(`^(_{8,}|-{8,})$`)
	headerLine = regexp.MustCompile(`^\*?\p{L}[\p{L} ]{0,14}[\s\x{a0}]?[:：]`)
	fromLine   = regexp.MustCompile(`(?i)^\*?(from|von|de|da|van|fra|från|lähettäjä|od|от|差出人|送信者|发件人|寄件者|보낸 사람)[\s\x{a0}]?[:：]`)
	wrote      = regexp.MustCompile(`(?i)(wrote|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|skrev|napisał|писал|写道|のメール|書きました|@|\d:\d\d.*\pL).*[:：]$|\d.* wrote\.?$`)
	dated      = regexp.MustCompile(`\d:\d\d|@|<$`)
	// Japanese is wrapped between any two letters: in an address, or in the few words after it.
	cutAttribution = regexp.MustCompile(`^20\d\d[/年].*\d:\d\d.*<`)
	forwardRule    = regexp.MustCompile(`(?i)^[-\s]*(begin forwarded message|forwarded message|(anfang der )?weitergeleiteten? nachricht|message transféré|début du message réexpédié|mensaje reenviado|messaggio inoltrato|doorgestuurd bericht|転送メッセージ|転送されたメッセージ)[-\s\x{a0}:：]*$`)
)

// MarkZones keeps every line in its place, so that replies above, below and
// between quotes are all found, and line numbers are the sender's.
func MarkZones(text string) []Line {
	if text == "" {
		return nil
	}
	raw := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	lines, shapes := make([]Line, len(raw)), make([]shape, len(raw))
	for i, line := range raw {
		shapes[i] = shapeOf(strings.TrimSpace(line))
	}
	zone, headingEnd := Typed, 0
	for i, line := range raw {
		if marks := quoteMarks.FindString(line); marks != "" {
			lines[i] = Line{line[len(marks):], Quoted}
			if zone == Signature {
				zone = Typed
			}
			continue
		}
		if i >= headingEnd {
			if length := originalHeaders(shapes[i:]); length > 0 || line == originalRule {
				zone, headingEnd = Original, i+max(1, length)
			} else if length := attribution(raw[i:]); length > 0 {
				if headingEnd = i + length; !startsWithQuote(raw[headingEnd:]) {
					zone = Original
				}
			} else if zone == Typed && StartsSignature(line) {
				zone = Signature
			}
		}
		if lines[i] = (Line{line, zone}); i < headingEnd {
			lines[i].Zone = Heading
		}
	}
	return lines
}

// StartsSignature reports whether a line is the "--" above one.
func StartsSignature(line string) bool { return strings.TrimRight(line, " \u00a0") == "--" }

// attribution returns how many lines say "On Tuesday, Umpire wrote:" here, or 0. A long one is wrapped.
func attribution(lines []string) int {
	const longest, longestTail = 300, 50 // bytes
	isEnd := func(line string) bool {
		line = strings.TrimSpace(line)
		return len(line) < longest && (strings.HasSuffix(line, ":") || strings.HasSuffix(line, "：") || strings.Contains(line, " wrote")) && wrote.MatchString(line) && !quoteMarks.MatchString(line)
	}
	switch {
	case isEnd(lines[0]):
		return 1
	case len(lines) > 1 && isEnd(lines[1]) && dated.MatchString(strings.TrimSpace(lines[0])) && !strings.ContainsAny(lines[1], "0123456789"):
		return 2
	case len(lines) > 1 && cutAttribution.MatchString(lines[0]) && len(lines[1]) < longestTail && isEnd(lines[0]+lines[1]) && !quoteMarks.MatchString(lines[1]):
		return 2
	}
	return 0
}

func startsWithQuote(lines []string) bool {
	for _, line := range lines {
		if strings.TrimSpace(line) != "" {
			return quoteMarks.MatchString(line)
		}
	}
	return true
}

// A shape is what a line looks like. It is worked out once, as each line is looked
// at again from each of the ten above it.
type shape struct {
	isBlank, isWordedRule, isPlainRule, isHeader, isFrom, hasAddress, hasDigit bool
}

func shapeOf(line string) shape {
	if line == "" {
		return shape{isBlank: true}
	}
	return shape{
		isWordedRule: wordedRule.MatchString(line), isPlainRule: plainRule.MatchString(line),
		isHeader: headerLine.MatchString(line), isFrom: fromLine.MatchString(line), hasAddress: strings.Contains(line, "@"),
		hasDigit: strings.ContainsAny(line, "0123456789"),
	}
}

// originalHeaders returns how many lines introduce a returned mail here, or 0.
func originalHeaders(lines []shape) int {
	const longestBlock = 10
	length, headers := 0, 0
	ruled, named, addressed, dated := false, false, false, false
	for ; length < min(len(lines), longestBlock); length++ {
		line := lines[length]
		if headers == 0 && (line.isWordedRule || line.isPlainRule || (line.isBlank && length > 0)) {
			ruled = ruled || line.isWordedRule
			continue
		}
		if !line.isHeader {
			// A long From or To may be wrapped.
			if headers > 0 && line.hasAddress {
				continue
			}
			break
		}
		if headers++; headers == 1 {
			named, addressed = line.isFrom, line.hasAddress
		} else if headers == 2 && dated && line.isFrom && line.hasAddress {
			named = true // GMX and WEB.DE put the date first.
		}
		dated = dated || line.hasDigit || line.hasAddress
	}
	// In a language that we don't know, all four of From, Sent, To and Subject are needed.
	if ruled && headers > 0 || named && (headers > 2 || headers == 2 && dated) || addressed && headers >= 4 {
		return length
	}
	return 0
}

// isForwarded looks for the mark of a forwarded mail before any other earlier mail.
func isForwarded(lines []Line) bool {
	for _, line := range lines {
		if forwardRule.MatchString(line.Text) {
			return true
		}
		if line.Zone != Typed && line.Zone != Signature && strings.TrimSpace(line.Text) != "" {
			break
		}
	}
	return false
}
