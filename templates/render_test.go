package templates_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/samber/lo"
	"golang.org/x/net/html"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

const french, allies = "one@players.example", "two@players.example"

func start(t *testing.T, name string) (*clubtest.Judge, []letter.Letter) {
	text, _ := scenario.BuiltIn(name)
	return startWith(t, phrasebook.English, text)
}

// startWith gives the first side to french, and the second to allies.
func startWith(t *testing.T, language phrasebook.Language, text string) (*clubtest.Judge, []letter.Letter) {
	rules, err := scenario.Load(text)
	clubtest.Must(t, err)
	j, sides := clubtest.New(t, "letters"), rules.Scenario().Sides
	j.Configure(func(s *session.Settings) { s.Language = language })
	_, err = j.Start(text, []game.Entrant{{Side: string(sides[0].ID), Address: french}, {Side: string(sides[1].ID), Address: allies}})
	clubtest.Must(t, err)
	return j, j.Collect()
}

func render(t *testing.T, l letter.Letter) templates.Rendered {
	r, err := templates.Render(catalog.Of(l.Language), l)
	clubtest.Must(t, err)
	return r
}

// expectSameWords allows the text one part that the HTML lacks: where the pieces stand.
func expectSameWords(t *testing.T, lang *catalog.Language, r templates.Rendered) {
	t.Helper()
	positions := regexp.MustCompile(lang.Word("forces:positions") + `\n=+\n(\n(  .+\n)+)+`)
	if a, b := words(positions.ReplaceAllString(r.Text, "")), words(visibleText(t, r.HTML)); a != b {
		t.Errorf("%s: the text and the HTML differ:\n%s\n%s", r.Subject, a, b)
	}
}

var notWords = regexp.MustCompile(`[^\pL\pN]+`)

func words(text string) string { return notWords.ReplaceAllString(text, "") }

func visibleText(t *testing.T, source string) string {
	root, err := html.Parse(strings.NewReader(source))
	clubtest.Must(t, err)
	var text strings.Builder
	for n := range root.Descendants() {
		if n.Type == html.TextNode && n.Parent.Data != "style" {
			text.WriteString(n.Data)
		}
		if n.Type == html.TextNode && n.Parent.Data == "a" {
			text.WriteString(attribute(n.Parent, "href"))
		}
		text.WriteString(attribute(n, "alt"))
	}
	return text.String()
}

func attribute(n *html.Node, key string) string {
	found, _ := lo.Find(n.Attr, func(a html.Attribute) bool { return a.Key == key })
	return found.Val
}

func TestATurnLetterHasItsMapsLogAndSheet(t *testing.T) {
	_, letters := start(t, "waterloo-1815")
	r := render(t, letters[0])
	for _, image := range r.Images {
		if !strings.Contains(r.HTML, `src="cid:`+image.ID+`"`) {
			t.Errorf("the HTML does not show %s", image.Name)
		}
	}
	if len(r.Images) == 0 || len(r.Files) != 3 || r.Files[2].Name != "map.png" {
		t.Fatalf("there are %d pictures and %d files", len(r.Images), len(r.Files))
	}
	for _, file := range r.Files[:2] {
		if reading := orders.Read(string(file.Data)); !reading.Empty() {
			t.Errorf("%s, sent back untouched, gives %+v", file.Name, reading)
		}
	}
	for _, piece := range letters[0].View.Pieces {
		if listed := strings.Contains(string(r.Files[1].Data), "\n# "+string(piece.ID)+" at "); listed != (piece.Side == "french") {
			t.Errorf("%s is on the order sheet: %v", piece.ID, listed)
		}
	}
}

func TestHTMLStaysUnder100KBWhateverIsSent(t *testing.T) {
	j, _ := start(t, "waterloo-1815")
	line := strings.Repeat(`<&"'`, 300)
	text := strings.Repeat("move "+line+"x to A1\n"+line+"\nsay "+line+"\n", 300) + "help"
	letters := append(j.Reply(french, text), j.Reply(french, strings.Repeat("say "+line+"\n", orders.MostSayLines)+"pass")...)
	for _, l := range letters {
		if r := render(t, l); len(r.HTML) >= 100_000 || strings.Contains(r.HTML, `<&`) {
			t.Errorf("%s: the HTML has %d bytes, or holds the player's markup", r.Subject, len(r.HTML))
		}
	}
}
