package mailer

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

var htmlSamples = map[string]string{
	`<p>one<p>two</p></p>three`: "one\ntwo\nthree\n",
	`<b>mo</b>ve <font color=red>Foy</font><o:p></o:p><img src=x>&lt;&amp;lt;`:   "move Foy<&lt;\n",
	`<p><s>one</p><p>two</s>three</p><del>four</del><strike a=1>five</strike>`:   "three\n",
	`<head><title>one</title><style>p{}</style></head><script>"<p>"</script>two`: "two\n",
	`<noscript><p>one</p></noscript><svg><title/></svg>two<!-- <p>three -->`:     "one\ntwo\n",
	"<pre>\none\ntwo</pre>three\nfour":                                           "one\ntwo\nthree four\n",
	"<font style='white-space: pre'><font>one</font>\ntwo</font>\nthree":         "one\ntwo three\n",
	"<img style='white-space:pre'>one\ntwo":                                      "one two\n",
	`<table>one<tr><td>two<td><b>three</table><ul><li>four<li>five</ul>`:         "one\ntwo three\nfour\nfive\n",
	`<div class="x_gmail_quote"><div>one</div><blockquote>two</blockquote>three`: "one\n> two\nthree\n",
	`<div class=gmail_quote>one</div><div class='a" b yahoo_quoted'>two</div>`:   "> one\n> two\n",
	`one<div id=x_divRplyFwdMsg>two</div>`:                                       "one\n" + originalRule + "\ntwo\n",
}

func TestHTMLIsReadAsItIsShown(t *testing.T) {
	for source, want := range htmlSamples {
		if got, excess := new(walker).textOfHTML(source); got != want || !excess.IsZero() {
			t.Errorf("%s gave %q and %q, want %q", source, got, excess, want)
		}
	}
}

// checkTreeIsSmall wants the parser's tree to grow no faster than the tags that it
// is given: each may bring a table's implied rows, three reopened tags and one text.
func checkTreeIsSmall(t *testing.T, source string) {
	var count tagCount
	simple, _ := simplify(source, &count, false)
	root, err := html.Parse(strings.NewReader(simple))
	if err != nil {
		return
	}
	nodes, attributes := 0, 0
	for n := range root.Descendants() {
		nodes, attributes = nodes+1, attributes+len(n.Attr)
	}
	if nodes > 12*(count.kept+1) || attributes > 3*count.kept {
		t.Errorf("%d tags made %d nodes with %d attributes", count.kept, nodes, attributes)
	}
}

func numbered(format string, count int) string {
	var out strings.Builder
	for n := range count {
		fmt.Fprintf(&out, format, n)
	}
	return out.String()
}

func TestHTMLCannotMakeTheParserRepeatItself(t *testing.T) {
	const lines = 200
	for _, start := range []string{"<p>" + numbered("<b a=%d>", 400) + "</p>", numbered("<body a%d>", 1000), "<p>" + numbered("<s id=%d>", 400) + strings.Repeat("</s>", 400)} {
		source := start + strings.Repeat("<p>x</p>", lines)
		checkTreeIsSmall(t, source)
		if text, excess := new(walker).textOfHTML(source); text != strings.Repeat("x\n", lines) {
			t.Errorf("%.30s gave %.30q and %q", start, text, excess)
		}
	}
	checkTreeIsSmall(t, "<p>"+numbered("<s id=%d>", 400)+strings.Repeat("<p>x", lines))
}

func FuzzHTML(f *testing.F) {
	for source := range htmlSamples {
		f.Add(source)
	}
	f.Add("<p>" + numbered("<s a=%d>", 20) + "</p>" + strings.Repeat("<div>x</s>", 20))
	f.Fuzz(func(t *testing.T, source string) {
		checkTreeIsSmall(t, source)
		text, excess := new(walker).textOfHTML("<div>pass</div>" + source)
		switch {
		case !excess.IsZero() && text != "":
			t.Errorf("%q was read of HTML that is refused", text)
		case excess.IsZero() && !strings.HasPrefix(text, "pass\n"):
			t.Errorf("what follows a line changed it: %q", text)
		case len(text) > 4*len(source)+len("pass\n"):
			t.Errorf("%d bytes of HTML gave %d of text", len(source), len(text))
		}
	})
}
