package mailer

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"mime/quotedprintable"
	"path"
	"slices"
	"strings"

	"github.com/emersion/go-message/textproto"
)

// A walker goes through a mail's parts, gathering its files and faults.
type walker struct {
	parts     int
	textBytes int
	files     []File
	faults    []string
}

const armouredCipher = "-----BEGIN PGP MESSAGE-----"

const cutOff = "this mail is cut off or damaged, so some of your orders may be missing. Send it again"

func (w *walker) fail(format string, args ...any) {
	if fault := fmt.Sprintf(format, args...); !slices.Contains(w.faults, fault) {
		w.faults = append(w.faults, fault)
	}
}

// A bodyText has its quoted lines behind ">". Its two forms differ where a mail
// has alternatives.
type bodyText struct{ first, second string }

func (w *walker) walk(header textproto.Header, content []byte, depth int) bodyText {
	if w.parts++; depth > MaxDepth || w.parts > MaxParts {
		w.fail("this mail has more than %d parts or %d levels of them. Send your orders as plain text", MaxParts, MaxDepth)
		return bodyText{}
	}
	kind, parameters := typeAndParameters(header.Get("Content-Type"))
	if strings.HasPrefix(kind, "multipart/") && kind != "multipart/encrypted" {
		return w.walkMultipart(kind, parameters["boundary"], content, depth)
	}
	text := w.leaf(header, content, kind, parameters)
	return bodyText{text, text}
}

// leaf returns a part's text if it is of the body, and keeps it if it is a file.
func (w *walker) leaf(header textproto.Header, content []byte, kind string, parameters map[string]string) string {
	disposition, about := typeAndParameters(header.Get("Content-Disposition"))
	name := decodeWords(cmp.Or(about["filename"], parameters["name"]))
	if fault := unreadable(kind, name); fault != "" {
		w.fail("%s", fault)
		return ""
	}
	if holdsNoOrders(kind) {
		return ""
	}
	text, ok := w.decode(header, content, parameters["charset"])
	isBody := name == "" && disposition != "attachment" && (kind == "" || kind == "text/plain" || kind == "text/html")
	if !ok || (!isBody && !isText(text)) || !w.count(text) {
		return ""
	}
	switch {
	case kind == "text/html":
		if text, ok = htmlToText(text); !ok {
			w.fail("the HTML of this mail is nested too deeply to read. Send your orders as plain text")
		}
	case strings.EqualFold(parameters["format"], "flowed"):
		text = unflow(text, strings.EqualFold(parameters["delsp"], "yes"))
	case strings.HasPrefix(text, `{\rtf`):
		w.fail("%s", unreadable("text/rtf", name))
		return ""
	}
	if text = unarmour(text); strings.HasPrefix(text, armouredCipher) || strings.Contains(text, "\n"+armouredCipher) {
		w.fail("%s", unreadable("multipart/encrypted", name))
		return ""
	}
	if !isBody {
		w.files = append(w.files, File{Name: cmp.Or(name, "attachment"), Text: text})
		return ""
	}
	return text
}

// walkMultipart joins a body that comes in pieces. Of alternatives it takes the
// first and the last with any text, but the files of all: Apple Mail puts them in
// the second.
func (w *walker) walkMultipart(kind, boundary string, content []byte, depth int) bodyText {
	var firsts, seconds []string
	reader := textproto.NewMultipartReader(bytes.NewReader(content), boundary)
	for w.parts <= MaxParts {
		part, err := reader.NextPart()
		// Only the closing boundary gives io.EOF itself; a cut gives it wrapped.
		if err == io.EOF {
			break
		}
		var inner []byte
		if err == nil {
			inner, err = io.ReadAll(part)
		}
		if err != nil {
			w.fail(cutOff)
			break
		}
		if text := w.walk(part.Header, inner, depth+1); strings.TrimSpace(text.first) != "" {
			firsts, seconds = append(firsts, strings.TrimSuffix(text.first, "\n")), append(seconds, strings.TrimSuffix(text.second, "\n"))
		}
	}
	if kind == "multipart/alternative" && len(firsts) > 0 {
		return bodyText{firsts[0], seconds[len(seconds)-1]}
	}
	return bodyText{strings.Join(firsts, "\n"), strings.Join(seconds, "\n")}
}

func (w *walker) decode(header textproto.Header, content []byte, charset string) (string, bool) {
	var err error
	switch strings.ToLower(strings.TrimSpace(header.Get("Content-Transfer-Encoding"))) {
	case "base64":
		content, err = base64.StdEncoding.AppendDecode(nil, bytes.Join(bytes.Fields(content), nil))
	case "quoted-printable":
		// The decoder fails on a line that is longer than its buffer.
		content, err = io.ReadAll(quotedprintable.NewReader(bufio.NewReaderSize(bytes.NewReader(content), len(content)+4096)))
	}
	if err != nil && !errors.Is(err, io.EOF) {
		w.fail(cutOff)
		return "", false
	}
	return DecodeText(content, charset), true
}

func (w *walker) count(text string) bool {
	if w.textBytes += len(text); w.textBytes > MaxTextBytes {
		w.fail("this mail holds over %d MB of text. Send only your orders", MaxTextBytes>>20)
		return false
	}
	return true
}

func holdsNoOrders(kind string) bool {
	family, sort, _ := strings.Cut(kind, "/")
	return slices.Contains([]string{"image", "audio", "video", "font"}, family) ||
		slices.Contains([]string{"pkcs7-signature", "pgp-signature", "pgp-keys", "vcard", "calendar"}, strings.TrimPrefix(sort, "x-"))
}

// unreadable explains a part that may well hold orders and that can't be opened.
func unreadable(kind, name string) string {
	is := func(kindsAndEndings ...string) bool {
		return slices.Contains(kindsAndEndings, kind) || slices.Contains(kindsAndEndings, strings.ToLower(path.Ext(name)))
	}
	switch {
	case is("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime"):
		return "this mail is encrypted or sealed, so I can't read it. Send it again with encryption turned off"
	case is("application/ms-tnef", "application/vnd.ms-tnef") || strings.EqualFold(name, "winmail.dat"):
		return "Outlook sent part of this mail as winmail.dat, which I can't read. Under Format Text choose Plain Text or HTML, and send it again"
	case is("message/rfc822", ".eml", ".msg"):
		return "I don't read a mail that is attached to another. Put your orders in a reply to my letter"
	case is("text/rtf", "application/rtf", "application/msword", ".rtf", ".doc", ".docx", ".odt", ".pages"):
		return "I can't read a word processor's file. Paste your orders into the mail, or save them as plain text"
	}
	return ""
}
