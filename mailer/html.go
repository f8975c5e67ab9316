package mailer

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/samber/lo"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// htmlToText writes HTML as a mail program would write its text part: a line
// for each line on the screen, and quotes behind ">". It must have been simplified.
func htmlToText(simple string, isRich bool) (text string, ok bool) {
	root, err := html.Parse(strings.NewReader(simple))
	if err != nil {
		return "", false // The parser refuses only absurd nesting.
	}
	w := textWriter{isRich: isRich}
	w.node(root)
	w.endLine()
	return w.text.String(), true
}

type textWriter struct {
	text, line   strings.Builder
	quoted       bool
	preformatted bool
	// isRich gives the items of lists their marks. items counts those of the list that is open, and mark is due before the next words.
	isRich bool
	items  int
	mark   string
}

var lineElements = []atom.Atom{
	atom.Div, atom.P, atom.Li, atom.Tr, atom.Blockquote, atom.Pre, atom.Hr, atom.Table, atom.Ul, atom.Ol, atom.Dt, atom.Dd,
	atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Section, atom.Article,
}

func (w *textWriter) node(n *html.Node) {
	switch {
	case n.Type == html.TextNode:
		w.words(n.Data)
		return
	case n.DataAtom == atom.S || n.DataAtom == atom.Del:
		// Struck-out text is not what its writer means, and the text part can't show that.
		return
	case n.DataAtom == atom.Br:
		w.breakLine()
		return
	case n.DataAtom == atom.Td || n.DataAtom == atom.Th:
		w.line.WriteByte(' ')
	}
	ownLine := slices.Contains(lineElements, n.DataAtom)
	if ownLine {
		w.endLine()
	}
	if startsOriginal(n) {
		w.text.WriteString(originalRule + "\n")
	}
	if w.isRich && n.DataAtom == atom.Li {
		w.items++
		w.mark = lo.Ternary(n.Parent.DataAtom == atom.Ol, strconv.Itoa(w.items)+". ", "- ")
	} else if n.DataAtom == atom.Ol || n.DataAtom == atom.Ul {
		defer func(outer int) { w.items, w.mark = outer, "" }(w.items)
		w.items = 0
	}
	quoted, preformatted := w.quoted, w.preformatted
	w.quoted = quoted || isQuote(n)
	w.preformatted = preformatted || isPreformatted(n)
	for child := range n.ChildNodes() {
		w.node(child)
	}
	if ownLine {
		w.endLine()
	}
	w.quoted, w.preformatted = quoted, preformatted
}

// startsOriginal knows how Outlook starts the mail answered: on the web by an
// id, and on the desktop by a rule over its headers.
func startsOriginal(n *html.Node) bool {
	return attribute(n, "id") == "divRplyFwdMsg" || (n.DataAtom == atom.Div && hasStyle(n, "border:none;border-top:solid"))
}

// isQuote leaves out Gmail's outer div, since replies typed between its
// blockquotes are inside it too.
func isQuote(n *html.Node) bool {
	classes := strings.Fields(attribute(n, "class"))
	if slices.Contains(classes, "gmail_quote") && n.DataAtom == atom.Div {
		for child := range n.ChildNodes() {
			if child.DataAtom == atom.Blockquote {
				return false
			}
		}
		return true
	}
	// Gmail's indent button makes a blockquote with no border.
	indent := len(classes) == 0 && hasStyle(n, "border:none")
	return (n.DataAtom == atom.Blockquote && !indent) || slices.Contains(classes, "yahoo_quoted")
}

func isPreformatted(n *html.Node) bool {
	return n.DataAtom == atom.Pre || hasStyle(n, "white-space:pre")
}

// hasStyle takes its declarations without blanks.
func hasStyle(n *html.Node, declarations string) bool {
	return strings.Contains(strings.ReplaceAll(attribute(n, "style"), " ", ""), declarations)
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return strings.TrimPrefix(a.Val, "x_") // Outlook renames ids and classes so.
		}
	}
	return ""
}

func (w *textWriter) words(text string) {
	for _, r := range text {
		switch {
		case r == '\n' && w.preformatted:
			w.breakLine()
		case unicode.IsSpace(r):
			w.line.WriteByte(' ')
		default:
			w.line.WriteString(w.mark)
			w.line.WriteRune(r)
			w.mark = ""
		}
	}
}

func (w *textWriter) endLine() {
	if strings.TrimSpace(w.line.String()) != "" {
		w.breakLine()
	}
	w.line.Reset()
}

func (w *textWriter) breakLine() {
	if w.quoted {
		w.text.WriteString("> ")
	}
	w.text.WriteString(strings.Join(strings.Fields(w.line.String()), " ") + "\n")
	w.line.Reset()
}
