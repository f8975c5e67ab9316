package mailer

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"errors"
	"io"
	"mime/quotedprintable"
	"slices"
	"strings"

	"github.com/emersion/go-message/textproto"

	"umpire/internal/text/phrase"
)

// A node is a mail or one of its parts. Its content is a slice of the mail's own
// bytes, so that nesting costs no memory.
type node struct {
	header     textproto.Header
	kind       string
	parameters map[string]string
	content    []byte
	children   []*node
	// damaged is set when a header can't be read, or the last boundary is missing.
	damaged bool
}

func (n *node) isMultipart() bool {
	return strings.HasPrefix(n.kind, "multipart/") && n.kind != "multipart/encrypted"
}

// A splitter takes one mail apart. The library's multipart reader is not used, as
// it puts no limit on a part's header, and copies each byte once for each level.
type splitter struct {
	parts, headerBytes, headerLines int
	// nearBoundaries counts the lines that start like a boundary. Each level looks at them again.
	nearBoundaries int
	// excess tells of the limit that the mail is past, if any. Splitting stops there.
	excess phrase.Phrase
}

// read parses a header. Of one that is past the limits it keeps the first lines, so
// that the sender can be told.
func (s *splitter) read(raw []byte) *node {
	length := 0
	for line := range bytes.Lines(raw) {
		if s.headerBytes+length+len(line) > MaxHeaderBytes || s.headerLines == MaxHeaderLines {
			s.excess = tooManyHeaders
			break
		}
		length, s.headerLines = length+len(line), s.headerLines+1
		if string(line) == "\n" || string(line) == "\r\n" {
			break
		}
	}
	source := bytes.NewReader(raw[:length])
	reader := bufio.NewReader(source)
	header, err := textproto.ReadHeader(reader)
	s.headerBytes += length
	n := &node{header: header, content: raw[length-source.Len()-reader.Buffered():], damaged: err != nil}
	n.kind, n.parameters = typeAndParameters(header.Get("Content-Type"))
	return n
}

// split gives a node its children, and them theirs.
func (s *splitter) split(n *node, depth int) {
	if s.parts++; depth > MaxDepth || s.parts > MaxParts {
		s.excess = tooManyParts
	}
	if !n.isMultipart() || !s.excess.IsZero() {
		return
	}
	const longestBoundary = 200 // RFC 2046 says 70, which not all keep to.
	boundary := n.parameters["boundary"]
	if boundary == "" || len(boundary) > longestBoundary {
		n.damaged = true
		return
	}
	_, rest, found := s.cutAtBoundary(n.content, boundary)
	for found == nextBoundary && s.excess.IsZero() {
		var raw []byte
		raw, rest, found = s.cutAtBoundary(rest, boundary)
		child := s.read(raw)
		s.split(child, depth+1)
		n.children = append(n.children, child)
	}
	n.damaged = n.damaged || found == noBoundary
}

type boundaryKind int

const (
	noBoundary boundaryKind = iota
	nextBoundary
	lastBoundary
)

// cutAtBoundary cuts round the first boundary line, and the line end before it (RFC 2046, 5.1.1).
func (s *splitter) cutAtBoundary(content []byte, boundary string) (before, after []byte, found boundaryKind) {
	mark := []byte("\n--" + boundary)
	// A search for a short text is fast whatever it is searched in.
	sought := mark[:min(len(mark), 16)]
	for start := 0; ; {
		if tail, ok := bytes.CutPrefix(content[start:], mark[1:]); ok {
			if after, found = endOfBoundary(tail); found != noBoundary {
				return bytes.TrimSuffix(content[:max(0, start-1)], []byte("\r")), after, found
			}
		}
		next := bytes.Index(content[start:], sought)
		if next < 0 {
			return content, nil, noBoundary
		}
		if s.nearBoundaries++; s.nearBoundaries > MaxTextLines {
			s.excess = tooManyLines
			return content, nil, noBoundary
		}
		start += next + 1
	}
}

// endOfBoundary tells a boundary line from one that only starts like it.
func endOfBoundary(tail []byte) (after []byte, found boundaryKind) {
	tail, isLast := bytes.CutPrefix(tail, []byte("--"))
	tail = bytes.TrimLeft(tail, " \t\r")
	switch ended := len(tail) > 0 && tail[0] == '\n'; {
	case isLast && (ended || len(tail) == 0):
		return nil, lastBoundary
	case ended:
		return tail[1:], nextBoundary
	}
	return nil, noBoundary
}

// decoded undoes a part's transfer encoding. After an error it gives what came before it.
func (n *node) decoded() (data []byte, err error) {
	switch strings.ToLower(strings.TrimSpace(n.header.Get("Content-Transfer-Encoding"))) {
	case "base64":
		letters := slices.DeleteFunc(bytes.Clone(n.content), isBlank)
		return base64.StdEncoding.AppendDecode(nil, letters)
	case "quoted-printable":
		// The decoder fails on a line that is longer than its buffer.
		data, err = io.ReadAll(quotedprintable.NewReader(bufio.NewReaderSize(bytes.NewReader(n.content), len(n.content)+4096)))
		if errors.Is(err, io.EOF) {
			err = nil
		}
		return data, err
	}
	return n.content, nil
}

// startOfText decodes so many of a part's first bytes, as far as they are sound.
func (n *node) startOfText(length int) string {
	start := node{header: n.header, content: n.content[:min(len(n.content), length)]}
	data, _ := start.decoded() // The cut may well fall inside a letter.
	return DecodeText(data, n.parameters["charset"])
}

func isBlank(c byte) bool { return c == ' ' || ('\t' <= c && c <= '\r') }
