package mailer

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// The HTML parser reopens each unclosed font tag in each later paragraph, merges
// the attributes of repeated body tags, and copies a text each time that it grows.
// All three cost the square of the input. So the parser is given only what bears on
// the text: the tags below, and a span for any other that marks a quote or keeps line ends.
var (
	structuralElements = slices.Concat(lineElements, []atom.Atom{
		atom.Br, atom.Td, atom.Th, atom.Tbody, atom.Thead, atom.Tfoot, atom.Caption, atom.Dl, atom.S, atom.Del,
		atom.Address, atom.Aside, atom.Center, atom.Fieldset, atom.Figure, atom.Footer, atom.Header, atom.Main, atom.Nav,
	})
	// The text of these is not shown.
	hiddenElements = []atom.Atom{atom.Style, atom.Script, atom.Title, atom.Iframe, atom.Noembed, atom.Noframes}
	// These have no end tag, and so mark nothing.
	voidElements = []atom.Atom{atom.Area, atom.Base, atom.Col, atom.Embed, atom.Img, atom.Input, atom.Link, atom.Meta, atom.Source, atom.Track, atom.Wbr}

	escapeText = strings.NewReplacer("&", "&amp;", "<", "&lt;")
)

// A simplifier rewrites HTML so that parsing it takes time in proportion to its length.
type simplifier struct {
	out   strings.Builder
	count *tagCount
	// inline lists, for each name, whether each of its open tags became a span.
	inline map[string][]bool
	// run is the text since the last tag that was kept, and lastTag is that tag.
	run     strings.Builder
	lastTag string
	// isRich keeps links and superscripts. link is the address of the one that is open, and linked its first words.
	isRich       bool
	link, linked string
}

// A tagCount is kept for a whole mail.
type tagCount struct{ read, kept int }

// simplify returns the simpler HTML. It gives up at too many tags, or at a tag with
// too many attributes.
func simplify(source string, count *tagCount, isRich bool) (simple string, ok bool) {
	s := simplifier{count: count, isRich: isRich, inline: map[string][]bool{}}
	tokens := html.NewTokenizer(strings.NewReader(source))
	for hidden := false; tokens.Next() != html.ErrorToken; { // The only error is the end of the source.
		token := tokens.Token()
		switch token.Type {
		case html.TextToken:
			if !hidden {
				escapeText.WriteString(&s.run, token.Data)
				if s.link != "" && strings.TrimSpace(s.linked) == "" {
					s.linked = token.Data
				}
			}
		case html.StartTagToken, html.SelfClosingTagToken:
			// A mail program runs no script, and so shows what is in a noscript.
			if token.Type == html.SelfClosingTagToken || token.DataAtom == atom.Noscript {
				tokens.NextIsNotRawText()
			}
			s.start(token)
		case html.EndTagToken:
			s.end(token)
		}
		if token.Type != html.TextToken {
			count.read += 1 + len(token.Attr)
		}
		if count.read > MaxHTMLTags || count.kept > MaxLayoutTags || len(token.Attr) > MaxHTMLAttributes {
			return "", false
		}
		hidden = token.Type == html.StartTagToken && slices.Contains(hiddenElements, token.DataAtom)
	}
	s.endRun()
	return s.out.String(), true
}

func (s *simplifier) start(token html.Token) {
	if s.isRich && token.DataAtom == atom.A {
		s.link, s.linked = attribute(&html.Node{Attr: token.Attr}, "href"), ""
	} else if s.isRich && token.DataAtom == atom.Sup {
		s.run.WriteByte('^')
	}
	switch name, isStructural := structuralName(token); {
	case name == "s":
		s.keep("<s>") // The parser reopens at most three that are alike.
	case isStructural:
		s.keep("<" + name + marksOf(token) + ">")
	case !slices.Contains(voidElements, token.DataAtom):
		marks := marksOf(token)
		if s.inline[name] = append(s.inline[name], marks != ""); marks != "" {
			s.keep("<span" + marks + ">")
		}
	}
}

// endLink adds a web address to the words that hide it.
func (s *simplifier) endLink() {
	words := strings.TrimSpace(s.linked)
	if isShown := strings.Contains(s.link, words) && strings.Contains(words, "."); words != "" && !isShown && strings.HasPrefix(s.link, "http") {
		escapeText.WriteString(&s.run, " <"+s.link+">")
	}
	s.link, s.linked = "", ""
}

func (s *simplifier) end(token html.Token) {
	if token.DataAtom == atom.A {
		s.endLink()
	}
	name, isStructural := structuralName(token)
	if name == "p" {
		// A rule ends a paragraph, and a line, as this does. The parser needs a third of the time for it.
		s.keep("<hr>")
	} else if isStructural {
		s.keep("</" + name + ">")
	} else if open := s.inline[name]; len(open) > 0 {
		if s.inline[name] = open[:len(open)-1]; open[len(open)-1] {
			s.keep("</span>")
		}
	}
}

func structuralName(token html.Token) (name string, isStructural bool) {
	if token.DataAtom == atom.Strike {
		return "s", true
	}
	return token.Data, slices.Contains(structuralElements, token.DataAtom)
}

// marksOf spells the attributes that textWriter reads, if they may mean anything to it.
func marksOf(token html.Token) (marks string) {
	n := &html.Node{DataAtom: token.DataAtom, Attr: token.Attr}
	if len(n.Attr) == 0 || !(n.DataAtom == atom.Blockquote || isQuote(n) || startsOriginal(n) || isPreformatted(n)) {
		return ""
	}
	for _, key := range []string{"id", "class", "style"} {
		marks += " " + key + `="` + html.EscapeString(attribute(n, key)) + `"`
	}
	return marks
}

func (s *simplifier) keep(tag string) {
	s.endRun()
	s.out.WriteString(tag)
	s.lastTag = tag
	s.count.kept++
}

// endRun puts a text in a span of its own, so that the parser never adds it to
// another. The first text of a pre stays bare, for the parser to drop its first line end.
func (s *simplifier) endRun() {
	switch {
	case s.run.Len() == 0:
	case strings.HasPrefix(s.lastTag, "<pre"):
		s.out.WriteString(s.run.String())
	default:
		s.out.WriteString("<span>" + s.run.String() + "</span>")
	}
	s.run.Reset()
}
