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
	// Quoted lines are marked as an earlier mail's, or introduce one.
	Quoted
	// Original lines follow the headers of the mail answered, which Outlook and
	// others return unmarked. Nothing says where it ends.
	Original
	// Signature lines stand under a "--".
	Signature
)

const originalRule = "-----Original Message-----"

var (
	quoteMarks = regexp.MustCompile(`^\s*(?:[>＞]\s?)+`)
	// A rule with words in it, in any language: -----Ursprüngliche Nachricht-----
	wordedRule  = regexp.MustCompile(`(?i)^-{2,}\s*[^-]*(message|nachricht|mensaje|messaggio|bericht|mensagem|meddelande|meddelelse|melding|viesti|wiadomość|zpráva|сообщение|メッセージ|邮件|郵件|메시지)[^-]*-{2,}$`)
	plainRule   = regexp.MustCompile(`^(_{8,}|-{8,})$`)
	headerLine  = regexp.MustCompile(`^\*?\p{L}[\p{L} ]{0,14}[\s\x{a0}]?[:：]`)
	fromLine    = regexp.MustCompile(`(?i)^\*?(from|von|de|da|van|fra|från|lähettäjä|od|от|差出人|送信者|发件人|寄件者|보낸 사람)[\s\x{a0}]?[:：]`)
	wrote       = regexp.MustCompile(`(?i)(wrote|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|skrev|napisał|писал|写道|のメール|書きました|@).*[:：]$`)
	forwardRule = regexp.MustCompile(`(?i)^[-\s]*(begin forwarded message|forwarded message|(anfang der )?weitergeleiteten? nachricht|message transféré|début du message réexpédié|mensaje reenviado|messaggio inoltrato|doorgestuurd bericht|転送メッセージ|転送されたメッセージ)[-\s\x{a0}:：]*$`)
)

// markZones keeps every line in its place, so that replies above, below and
// between quotes are all found, and line numbers are the sender's.
func markZones(text string) []Line {
	if text == "" {
		return nil
	}
	raw := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	lines := make([]Line, len(raw))
	zone, headersEnd := Typed, 0
	for i, line := range raw {
		if marks := quoteMarks.FindString(line); marks != "" {
			lines[i] = Line{line[len(marks):], Quoted}
			if zone == Signature {
				zone = Typed
			}
			continue
		}
		switch length := originalHeaders(raw[i:]); {
		case i < headersEnd:
		case length > 0 && (zone == Typed || zone == Signature):
			zone, headersEnd = Original, i+length
		case length > 0:
			zone = Quoted // an older mail still, inside the original
		case zone == Typed && strings.TrimRight(line, " \u00a0") == "--":
			zone = Signature
		}
		lines[i] = Line{line, zone}
	}
	markAttributions(lines)
	return lines
}

// originalHeaders returns how many lines introduce a returned mail here, or 0.
func originalHeaders(lines []string) int {
	const longestBlock = 10
	length, headers, named, addressed := 0, 0, false, false
	for ; length < min(len(lines), longestBlock); length++ {
		line := strings.TrimSpace(lines[length])
		isRule := wordedRule.MatchString(line)
		if headers == 0 && (isRule || plainRule.MatchString(line) || (line == "" && length > 0)) {
			named = named || isRule
			continue
		}
		if !headerLine.MatchString(line) {
			// A long From or To may be wrapped.
			if headers > 0 && strings.Contains(line, "@") {
				continue
			}
			break
		}
		if headers++; headers == 1 {
			named, addressed = named || fromLine.MatchString(line), strings.Contains(line, "@")
		}
	}
	// In a language that we don't know, all four of From, Sent, To and Subject are needed.
	if named = named || (addressed && headers >= 4); named && (headers >= 2 || wordedRule.MatchString(strings.TrimSpace(lines[0]))) {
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
		if (line.Zone == Quoted || line.Zone == Original) && strings.TrimSpace(line.Text) != "" {
			break
		}
	}
	return false
}

// markAttributions takes "On Tuesday, Umpire wrote:" as part of the quote below it.
func markAttributions(lines []Line) {
	beforeQuote := false
	for i := len(lines) - 1; i >= 0; i-- {
		line := &lines[i]
		text := strings.TrimSpace(line.Text)
		switch {
		case line.Zone != Typed:
			beforeQuote = line.Zone == Quoted
		case text == "":
		case beforeQuote && wrote.MatchString(text):
			line.Zone, beforeQuote = Quoted, false
			if i > 0 && lines[i-1].Zone == Typed && strings.HasSuffix(strings.TrimSpace(lines[i-1].Text), "<") {
				i--
				lines[i].Zone = Quoted
			}
		default:
			beforeQuote = false
		}
	}
}
