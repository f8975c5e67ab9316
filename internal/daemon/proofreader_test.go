package daemon_test

import (
	"encoding/xml"
	"fmt"
	"io/fs"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/samber/lo"
	"golang.org/x/net/html"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/langtest"
	"umpire/internal/web"
	"umpire/orders"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

var (
	wordPattern = regexp.MustCompile(`[\p{Latin}\d]+|\p{Cyrillic}+`)
	// noLeak is a marked word, a number, a place, a rule's number, an id such as g7, or a hash.
	noLeak = regexp.MustCompile(`^(\p{Cyrillic}+|[a-z]{0,2}\d+|[0-9a-f]{64})$`)
)

func wordsOf(text string) []string { return wordPattern.FindAllString(strings.ToLower(text), -1) }

// Excuses list what may stay in Latin letters. Each entry does so only whole, so "Red Fox" excuses no "red".
type excuses map[string][][]string

func excusesFor(texts ...string) excuses {
	p := excuses{}
	for _, text := range texts {
		if words := wordsOf(text); len(words) > 0 && !slices.ContainsFunc(p[words[0]], func(other []string) bool { return slices.Equal(words, other) }) {
			p[words[0]] = append(p[words[0]], words)
		}
	}
	return p
}

// leaks are the Latin words of a text that no excuse covers.
func (p excuses) leaks(text string) (leaks []string) {
	words, coveredTo := wordsOf(text), 0
	for n, word := range words {
		for _, entry := range p[word] {
			if slices.Equal(entry, words[n:min(len(words), n+len(entry))]) {
				coveredTo = max(coveredTo, n+len(entry))
			}
		}
		if n >= coveredTo && !noLeak.MatchString(word) {
			leaks = append(leaks, word)
		}
	}
	return leaks
}

// Any other type of string is a code, and so are these fields.
var (
	nameTypes  = []string{"string", "PieceID", "FormationID", "ChitID", "SideID", "RulesetName", "Card", "DeckName"}
	codeFields = []string{"Format", "Stage", "Computer", "Colour", "Export"}
)

// eachText visits each line of a value's strings but its codes, with the name of the nearest field.
func eachText(value reflect.Value, field string, visit func(field, kind, text string)) {
	switch value.Kind() {
	case reflect.String:
		if kind := value.Type().Name(); slices.Contains(nameTypes, kind) && !slices.Contains(codeFields, field) {
			for line := range strings.Lines(value.String()) {
				visit(field, kind, strings.TrimSpace(line))
			}
		}
	case reflect.Pointer, reflect.Interface:
		eachText(value.Elem(), field, visit)
	case reflect.Slice, reflect.Array, reflect.Map:
		for _, item := range value.Seq2() {
			eachText(item, field, visit)
		}
	case reflect.Struct:
		for f, inner := range value.Fields() {
			if f.IsExported() {
				eachText(inner, f.Name, visit)
			}
		}
	}
}

// textsOf is a scenario's own: its names, ids, briefings and lessons.
func textsOf(rules adjudicator.Ruleset) (texts []string) {
	state, _ := rules.Start(dice.Committed{})
	v := rules.View(state, adjudicator.Umpire)
	eachText(reflect.ValueOf([]any{v.Scenario, v.Pieces, v.Formations}), "", func(_, _, text string) { texts = append(texts, text) })
	return texts
}

// knownScenarios gives the texts of all that the tests play, and each list of verbs that they have.
var knownScenarios = sync.OnceValue(func() (all struct {
	texts map[string]bool
	verbs []orders.Verbs
}) {
	all.texts = map[string]bool{}
	sources := []string{archivetest.Ford, archivetest.Farm}
	for _, name := range scenario.Names() {
		source, _ := scenario.BuiltIn(name)
		sources, all.texts[name] = append(sources, source), true
	}
	for _, source := range sources {
		rules, err := scenario.Load(source)
		if err != nil {
			panic(err)
		}
		isSame := func(known orders.Verbs) bool {
			return slices.EqualFunc(known, rules.Verbs(), func(a, b orders.Verb) bool { return a.Word == b.Word })
		}
		if !slices.ContainsFunc(all.verbs, isSame) {
			all.verbs = append(all.verbs, rules.Verbs())
		}
		for _, text := range textsOf(rules) {
			all.texts[text] = true
		}
	}
	return all
})

// isOrder reports whether a text is an order, or the condition of one, in the standard spelling.
func isOrder(text string) bool {
	for _, verbs := range knownScenarios().verbs {
		for _, line := range []string{text, "if " + text + " then pass"} {
			if read := verbs.Read(line).Set; len(read) == 1 && strings.EqualFold(read[0].Order.String(), line) {
				return true
			}
		}
	}
	return false
}

// A proofreader draws in the made-up language, and fails its test on a word that is
// not marked. That a letter holds a text does not excuse it, as English may hide there:
// the text must be a scenario's, an order, or something that a person has written.
type proofreader struct {
	t testing.TB
	// written has the words of all that people wrote, between blanks.
	written string
	// names are what the site may show, of all that the letters have held.
	names   []string
	letters int
}

func newProofreader(t testing.TB, written ...string) *proofreader {
	p := &proofreader{t: t}
	for _, text := range written {
		p.written += " " + strings.Join(wordsOf(text), " ") + " \n"
	}
	return p
}

var (
	nameless = regexp.MustCompile(`^Player \d+$`)
	// numbered is on a site where no letter has it, for a name that is not public.
	numbered = regexp.MustCompile(`\bPlayer \d+\b`)
	// machineFields hold tags, zones and links.
	machineFields = []string{"Tag", "Zone", "Page", "Replay"}
	namingFields  = []string{"Name", "Names", "Title", "Plays", "Opponent", "Winner", "Loser", "WinnerSide", "LoserSide", "Scenario"}
)

func (p *proofreader) isNotOurs(text string) bool {
	return knownScenarios().texts[text] || nameless.MatchString(text) || strings.Contains(p.written, " "+strings.Join(wordsOf(text), " ")+" ") || isOrder(text)
}

// excused is the texts of a letter, or of a part of one, that are in no language.
func (p *proofreader) excused(data any) (texts []string) {
	eachText(reflect.ValueOf(data), "", func(field, kind, text string) {
		if kind != "Card" && !slices.Contains(machineFields, field) && !p.isNotOurs(text) {
			return
		}
		texts = append(texts, text)
		if kind != "string" || slices.Contains(namingFields, field) {
			p.names = append(p.names, text)
		}
	})
	return texts
}

func (p *proofreader) expectMarked(what, text string, excused excuses) {
	p.t.Helper()
	if leaks := excused.leaks(text); len(leaks) > 0 {
		at := regexp.MustCompile(`(?i).{0,60}\b` + leaks[0] + `\b.{0,60}`).FindString(text)
		p.t.Errorf("%s has words that are not the catalogue's: %.12q, as in %q", what, slices.Compact(leaks), at)
	}
}

func (p *proofreader) readLetters(letters ...letter.Letter) {
	p.t.Helper()
	for _, l := range letters {
		p.letters++
		p.readTranslated(l)
		r, err := templates.Render(madeUp(), l)
		if err != nil {
			p.t.Errorf("drawing a letter of the topic %s: %v", l.Topic, err)
		}
		excused := append(p.excused(l), "language en", "Sprache Deutsch", "de", "en", "ja")
		if l.Topic.Kind() == letter.KindAlert {
			excused = append(excused, l.About.Name, l.About.Text)
		}
		parts := map[string]string{"subject": r.Subject, "text": r.Text, "HTML": shownBy(r.HTML)}
		for _, f := range slices.Concat(r.Images, r.Files) {
			if excused = append(excused, f.Name); path.Ext(f.Name) == ".txt" {
				parts[f.Name] = string(f.Data)
			}
		}
		words := excusesFor(excused...)
		for name, text := range parts {
			p.expectMarked("the "+name+" of a letter of the topic "+string(l.Topic), protocolMarks.Replace(text), words)
		}
	}
}

// drawnOnce has the kinds of letter that have been read in every language.
var drawnOnce sync.Map

// readTranslated draws the first letter of each kind in every language. Nothing in it may be left unworded.
func (p *proofreader) readTranslated(l letter.Letter) {
	p.t.Helper()
	kind := fmt.Sprint(l.Topic, l.IsAtTable(), lo.Map(l.Notes, func(n letter.Note, _ int) letter.Topic { return n.Topic }))
	if _, isDone := drawnOnce.LoadOrStore(kind, true); isDone {
		return
	}
	for _, lang := range lo.Without(catalog.All(), catalog.English()) {
		r, err := templates.Render(lang, l)
		if unworded := langtest.Unworded(r.Subject + r.Text); err != nil || unworded != nil {
			p.t.Errorf("a letter of the topic %s in the language %s: %v %q", l.Topic, lang.Code(), err, unworded)
		}
		if *showLetters {
			p.t.Log(r.Subject + "\n" + r.Text)
		}
	}
}

var protocolMarks = strings.NewReplacer("umpire |", "", "End of letter from umpire", "")

// The scripts take their words from the attributes that start with "data".
var wordAttributes = []string{"alt", "title", "aria-label", "placeholder", "data-play", "data-pause", "data-copied", "data-uncopied", "data-unreachable", "data-pages", "data-first", "data-next"}

// shownBy is the words of some HTML or SVG, but for the names of a map's columns and the orders that it lists or offers.
func shownBy(source string) string {
	var shown strings.Builder
	var last html.Token
	for tokens := html.NewTokenizer(strings.NewReader(source)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		for _, a := range token.Attr {
			if slices.Contains(wordAttributes, a.Key) {
				shown.WriteString(a.Val + "\n")
			}
		}
		if token.Type != html.TextToken {
			if last = token; token.Data == "noscript" {
				tokens.NextIsNotRawText()
			}
			continue
		}
		if last.Type == html.StartTagToken && last.Data == "style" {
			continue
		}
		for line := range strings.Lines(token.Data) {
			text := strings.TrimSpace(line)
			isListed := last.Data == "pre" || slices.Contains(last.Attr, html.Attribute{Key: "value", Val: text})
			if isColumn := last.Data == "text" && len(text) == 1 && columnStyle(last); !isColumn && !(isListed && isOrder(text)) {
				shown.WriteString(text + "\n")
			}
		}
	}
	return shown.String()
}

var quotation = regexp.MustCompile(`"[^"\n]*"`)

// shownByPage also leaves out the orders that a log quotes.
func shownByPage(source string) string {
	return quotation.ReplaceAllStringFunc(shownBy(source), func(said string) string {
		if isOrder(strings.Trim(said, `"`)) {
			return ""
		}
		return said
	})
}

// columnStyle tells the letter of a column from that on a badge.
func columnStyle(text html.Token) bool {
	return slices.Contains(text.Attr, html.Attribute{Key: "font-size", Val: "22"})
}

const siteName = "Ludus"

func siteOptions(now func() time.Time) web.Options {
	return web.Options{Name: siteName, Language: madeUp(), Now: now}
}

// forPages has the rulesets too, as every site has their rulebooks.
func (p *proofreader) forPages(more ...string) excuses {
	for _, name := range scenario.Rulebooks() {
		more = append(more, string(name))
	}
	return excusesFor(slices.Concat(p.names, more, []string{siteName})...)
}

// readSite reads every page and picture that links lead to, and the feed.
func (p *proofreader) readSite(site *web.Site) {
	p.t.Helper()
	folder, excused := p.t.TempDir(), p.forPages()
	_, err := site.Publish(p.t.Context(), folder)
	clubtest.Must(p.t, err)
	clubtest.Must(p.t, fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !slices.Contains([]string{".html", ".svg", ".atom"}, path.Ext(name)) {
			return err
		}
		data, err := fs.ReadFile(os.DirFS(folder), name)
		if err != nil {
			return err
		}
		text := shownByPage(string(data))
		if path.Ext(name) == ".atom" {
			text, err = shownByFeed(data)
		}
		p.expectMarked(name, numbered.ReplaceAllString(text, ""), excused)
		return err
	}))
}

func shownByFeed(data []byte) (string, error) {
	var feed struct {
		Title     string   `xml:"title"`
		Titles    []string `xml:"entry>title"`
		Summaries []string `xml:"entry>summary"`
	}
	err := xml.Unmarshal(data, &feed)
	return strings.Join(slices.Concat([]string{feed.Title}, feed.Titles, feed.Summaries), "\n"), err
}
