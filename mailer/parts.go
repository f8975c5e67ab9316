package mailer

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"umpire/internal/text/phrase"
)

// A walker goes through a mail's parts, gathering its files and faults.
type walker struct {
	encodedBytes, htmlBytes, textBytes int
	tags                               tagCount
	files                              []File
	// apart are the parts that are not of the body, and inText how many "related" ones the walk is within.
	apart  []Attachment
	inText int
	faults []phrase.Phrase
	// isRich is for Message.AsWritten.
	isRich bool
	// excess tells of the limit that the mail is past, if any. Walking stops there.
	excess phrase.Phrase
}

const armouredCipher = "-----BEGIN PGP MESSAGE-----"

// fail keeps one fault of each kind, as a mail may have a great many parts.
func (w *walker) fail(id phrase.ID, pairs ...any) {
	if !slices.ContainsFunc(w.faults, func(fault phrase.Phrase) bool { return fault.ID == id }) {
		w.faults = append(w.faults, phrase.New(id, pairs...))
	}
}

// A bodyText has its quoted lines behind ">". Its two forms differ where a mail
// has alternatives.
type bodyText struct{ first, second string }

func (w *walker) walk(n *node) bodyText {
	switch {
	case !w.excess.IsZero():
		return bodyText{}
	case n.damaged:
		w.fail("mail:cut-off")
		return bodyText{}
	case n.isMultipart():
		return w.walkMultipart(n)
	}
	text := w.leaf(n)
	return bodyText{text, text}
}

// walkMultipart joins a body that comes in pieces. Of alternatives it takes the
// first and the last with any text, but the files of all: Apple Mail puts them in
// the second.
func (w *walker) walkMultipart(n *node) bodyText {
	var firsts, seconds []string
	if n.kind == "multipart/related" {
		w.inText++
		defer func() { w.inText-- }()
	}
	for _, child := range n.children {
		if text := w.walk(child); strings.TrimSpace(text.first) != "" {
			firsts, seconds = append(firsts, strings.TrimSuffix(text.first, "\n")), append(seconds, strings.TrimSuffix(text.second, "\n"))
		}
	}
	if n.kind == "multipart/alternative" && len(firsts) > 0 {
		return bodyText{firsts[0], seconds[len(seconds)-1]}
	}
	return bodyText{strings.Join(firsts, "\n"), strings.Join(seconds, "\n")}
}

// leaf returns a part's text if it is of the body. Any other it leaves for readFiles.
func (w *walker) leaf(n *node) string {
	disposition, about := typeAndParameters(n.header.Get("Content-Disposition"))
	name := decodeWords(cmp.Or(about["filename"], n.parameters["name"]))
	isBody := name == "" && disposition != "attachment" && (n.kind == "" || n.kind == "text/plain" || n.kind == "text/html")
	switch {
	case isBody, unreadable(n.kind, name) == encrypted:
		text, _ := w.read(n, name, true)
		return text
	case !isAddedByProgram(n.kind):
		w.apart = append(w.apart, Attachment{Name: name, Type: n.kind, InText: w.inText > 0 && strings.HasPrefix(n.kind, "image/"), part: n})
	}
	return ""
}

// readFiles keeps the text of the attachments that have some, and makes their names safe.
func (w *walker) readFiles() {
	for n := range w.apart {
		a := &w.apart[n]
		if w.excess.IsZero() {
			var text string
			if text, a.IsRead = w.read(a.part, a.Name, false); a.IsRead {
				w.files = append(w.files, File{Name: a.Name, Text: text})
			}
		}
		a.Name = safeName(a.Name)
	}
}

func (w *walker) read(n *node, name string, isBody bool) (text string, ok bool) {
	if fault := unreadable(n.kind, name); fault != "" {
		w.fail(fault)
		return "", false
	}
	if holdsNoOrders(n.kind) {
		return "", false
	}
	if text, ok = w.textOf(n, name, isBody); !ok {
		return "", false
	}
	switch {
	case n.kind == "text/html":
	case strings.EqualFold(n.parameters["format"], "flowed"):
		text = unflow(text, strings.EqualFold(n.parameters["delsp"], "yes"))
	case strings.HasPrefix(text, `{\rtf`):
		w.fail("mail:word-processor")
		return "", false
	}
	if text = unarmour(text); strings.HasPrefix(text, armouredCipher) || strings.Contains(text, "\n"+armouredCipher) {
		w.fail(encrypted)
		return "", false
	}
	return text, true
}

// textOf decodes a part and counts it against the limits. A file that is not text has none.
func (w *walker) textOf(n *node, name string, isBody bool) (text string, ok bool) {
	const sample = 4 << 10
	label := n.parameters["charset"]
	if isRetired(label) {
		w.fail("mail:encoding", "label", strings.ToLower(strings.TrimSpace(label)))
		return "", false
	}
	if !isBody && !isText(n.startOfText(sample)) {
		w.noteNotText(n.kind, name)
		return "", false
	}
	if w.encodedBytes += len(n.content); w.encodedBytes > MaxEncodedBytes {
		w.excess = tooMuchText
		return "", false
	}
	data, err := n.decoded()
	if err != nil {
		w.fail("mail:cut-off")
		return "", false
	}
	switch text = DecodeText(data, label); {
	case !isBody && !isText(text):
		w.noteNotText(n.kind, name)
		return "", false
	case n.kind == "text/html":
		text, w.excess = w.textOfHTML(text)
	}
	if w.textBytes += len(text); w.textBytes > MaxTextBytes {
		w.excess = tooMuchText
	}
	return text, w.excess.IsZero()
}

// noteNotText is for a file that does not decode to text. If its type or its name
// says that it is text, it may hold orders or a scenario, so its sender is told.
func (w *walker) noteNotText(kind, name string) {
	ending := strings.ToLower(path.Ext(name))
	if strings.HasPrefix(kind, "text/") || ending == ".txt" || ending == ".toml" {
		w.fail("mail:not-text", "file", fmt.Sprintf("%.100s", name))
	}
}

func (w *walker) textOfHTML(source string) (text string, excess phrase.Phrase) {
	if w.htmlBytes += len(source); w.htmlBytes > MaxHTMLBytes {
		return "", tooMuchHTML
	}
	simple, ok := simplify(source, &w.tags, w.isRich)
	if !ok {
		return "", tooMuchHTML
	}
	if text, ok = htmlToText(simple, w.isRich); !ok {
		return "", phrase.New("mail:too-deep-html")
	}
	return text, excess
}

func holdsNoOrders(kind string) bool {
	family, _, _ := strings.Cut(kind, "/")
	return slices.Contains([]string{"image", "audio", "video", "font"}, family) || slices.Contains([]string{"calendar", "pdf"}, subtypeOf(kind))
}

const encrypted, winmail, attachedMail = "mail:encrypted", "mail:winmail", "mail:attached-mail"

// unreadable explains a part that may well hold orders and that can't be opened.
func unreadable(kind, name string) phrase.ID {
	is := func(kindsAndEndings ...string) bool {
		return slices.Contains(kindsAndEndings, kind) || slices.Contains(kindsAndEndings, strings.ToLower(path.Ext(name)))
	}
	switch {
	case is("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime"):
		return encrypted
	case is("application/ms-tnef", "application/vnd.ms-tnef") || strings.EqualFold(name, "winmail.dat"):
		return winmail
	case is("message/rfc822", ".eml", ".msg"):
		return attachedMail
	case is("text/rtf", "application/rtf", "application/msword", ".rtf", ".doc", ".docx", ".odt", ".pages"):
		return "mail:word-processor"
	}
	return ""
}
