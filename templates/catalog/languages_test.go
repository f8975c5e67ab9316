package catalog_test

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"text/template/parse"

	"github.com/samber/lo"
	"golang.org/x/text/language"

	"umpire/internal/text/phrasebook"
	"umpire/templates/catalog"
)

func TestEveryLanguageHasAllThatEnglishHas(t *testing.T) {
	folders, err := fs.Glob(os.DirFS("."), "??")
	if err != nil {
		t.Fatal(err)
	}
	for _, code := range lo.Union(phrasebook.Languages(), lo.Map(folders, func(name string, _ int) phrasebook.Language { return phrasebook.Language(name) })) {
		t.Run(string(code), func(t *testing.T) {
			if !slices.Contains(phrasebook.Languages(), code) {
				t.Error("it has no phrasebook")
			}
			if code != phrasebook.English {
				for _, fault := range compare(t, os.DirFS("en"), os.DirFS(string(code)), code) {
					t.Error(fault)
				}
			}
		})
	}
}

// A translation is one language's folder, beside the English.
type translation struct {
	code   phrasebook.Language
	faults []string
}

func (tr *translation) fault(format string, args ...any) {
	tr.faults = append(tr.faults, fmt.Sprintf(format, args...))
}

// differ reports what one list lacks, and what it has too many of.
func (tr *translation) differ(where, what string, english, own []string) {
	if lacking, extra := lo.Difference(lo.Uniq(english), lo.Uniq(own)); len(lacking)+len(extra) > 0 {
		tr.fault("%s: of the %s it lacks %v, and adds %v", where, what, lacking, extra)
	}
}

func compare(t *testing.T, english, own fs.FS, code phrasebook.Language) []string {
	tr := &translation{code: code}
	theirs, ours := templatesIn(t, english), templatesIn(t, own)
	for _, name := range slices.Sorted(maps.Keys(theirs)) {
		if d, found := ours[name]; !found || d.file != theirs[name].file {
			tr.fault("%s lacks %q", theirs[name].file, name)
		} else {
			tr.compareTemplates(d.file+": "+name, partsOf(theirs, name), partsOf(ours, name))
		}
	}
	// A language may have templates of its own, as for the cases of a noun.
	var called []string
	for _, d := range ours {
		eachNode(d, func(n *parse.TemplateNode) { called = append(called, n.Name) })
	}
	for _, name := range lo.Without(lo.Union(called, lo.Keys(ours)), lo.Keys(theirs)...) {
		if _, isDefined := ours[name]; !isDefined || !slices.Contains(called, name) {
			tr.fault("%q is not both defined and used", name)
		}
	}
	lang, err := catalog.Load(language.Make(string(code)), own)
	if err != nil {
		return append(tr.faults, err.Error())
	}
	tr.compareBooks(lo.Must(catalog.Load(language.English, english)), lang)
	return tr.faults
}

func templatesIn(t *testing.T, folder fs.FS) map[string]definition {
	var p project
	for _, name := range append(lo.Must(fs.Glob(folder, "*.tmpl")), lo.Must(fs.Glob(folder, "letters/*.tmpl"))...) {
		if err := p.add(name, string(lo.Must(fs.ReadFile(folder, name)))); err != nil {
			t.Error(err)
		}
	}
	return lo.KeyBy(p.templates, func(d definition) string { return d.Name })
}

// The parts of a template are its own, and those of the templates that it calls.
type parts struct {
	fields, codes, guards []string
	text                  string
}

// guarding functions make a value safe to show, or put it in the reader's language.
var guarding = []string{"tame", "order", "example", "figure", "say", "row", "when", "day", "date"}

func partsOf(all map[string]definition, name string) (p parts) {
	d, found := all[name]
	if !found {
		return p
	}
	walk(d.Root, true, func(node parse.Node, _ bool) {
		switch n := node.(type) {
		case *parse.FieldNode:
			p.fields = append(p.fields, n.Ident...)
		case *parse.ChainNode:
			p.fields = append(p.fields, n.Field...)
		case *parse.VariableNode:
			p.fields = append(p.fields, n.Ident[1:]...)
		case *parse.TextNode:
			p.text += string(n.Text)
		case *parse.ActionNode:
			p.text += "…"
		case *parse.IdentifierNode:
			if slices.Contains(guarding, n.Ident) {
				p.guards = append(p.guards, n.Ident)
			}
		case *parse.CommandNode:
			p.addStrings(n)
		case *parse.TemplateNode:
			inner := partsOf(lo.OmitByKeys(all, []string{name}), n.Name)
			p = parts{append(p.fields, inner.fields...), append(p.codes, inner.codes...), append(p.guards, inner.guards...), p.text + inner.text}
		}
	})
	return p
}

func (p *parts) addStrings(call *parse.CommandNode) {
	for _, arg := range call.Args {
		s, isString := arg.(*parse.StringNode)
		switch function := call.Args[0].String(); {
		case !isString:
		case function == "plural" || function == "pick":
			p.text += " " + s.Text + " "
		case slices.Contains([]string{"eq", "ne", "word"}, function):
			p.codes = append(p.codes, s.Text)
		}
	}
}

func (tr *translation) compareTemplates(where string, english, own parts) {
	tr.differ(where, "arguments", english.fields, own.fields)
	// "of " is what is left of "because of".
	if lacking := lo.Without(lo.Uniq(english.codes), append(own.codes, "of ")...); len(lacking) > 0 {
		tr.fault("%s has no words for the codes %v", where, lacking)
	}
	if lacking := lo.Without(lo.Uniq(english.guards), own.guards...); len(lacking) > 0 {
		tr.fault("%s does not call %v", where, lacking)
	}
	tr.compareTexts(where, english.text, own.text)
}

var (
	// A command stands in quotation marks, in code, or on a line of an example.
	mentioned    = regexp.MustCompile("(?m)\"([^\"\n]+)\"|`([^`\n]+)`|„((?:[^„“]|„[^„“]*“)+)“|「((?:[^「」]|「[^「」]*」)+)」|[?|] (.+?)(?: ::.*)?$")
	ruleNumbers  = regexp.MustCompile(`\b(?:[A-Z][AH]|TB|[GW]P)\d{1,2}\b`)
	englishWords = regexp.MustCompile(`(?i)\b(?:the|your?|are|not|this|that|have|which|when|from|there)\b`)
	notProse     = regexp.MustCompile("(?s)```.*?```|`[^`]*`|\\]\\([^)]*\\)|<!--.*?-->|https?://\\S+|\\*[A-Z][ -)+-~]*\\*")
)

func mentionedIn(text string) (list []string) {
	for _, match := range mentioned.FindAllStringSubmatch(text, -1) {
		list = append(list, strings.Join(strings.Fields(strings.Join(match[1:], "")), " "))
	}
	return list
}

// compareTexts wants each command that the English mentions, in the language's own spelling. It goes by their first words.
func (tr *translation) compareTexts(where, english, own string) {
	tr.differ(where, "rules", ruleNumbers.FindAllString(english, -1), ruleNumbers.FindAllString(own, -1))
	if left := englishWords.FindAllString(notProse.ReplaceAllString(own, ""), -1); left != nil {
		tr.fault("%s has English words: %v", where, left)
	}
	var verbs []string
	for _, text := range mentionedIn(own) {
		for _, section := range []phrasebook.Section{phrasebook.Speech, phrasebook.Commands, phrasebook.Orders, phrasebook.AtTable} {
			if r, fits := phrasebook.Read(text, section); fits && r.Language == tr.code {
				verbs = append(verbs, verbOf(r.Standard))
			}
		}
	}
	for _, command := range lo.Uniq(mentionedIn(english)) {
		if written := tr.code.Write(command); written != command && !strings.ContainsAny(command, "…|") && !slices.Contains(verbs, verbOf(command)) && !strings.Contains(own, written) {
			tr.fault("%s lacks the command %q, which is written %q", where, command, written)
		}
	}
}

func verbOf(command string) string { return strings.TrimSuffix(strings.Fields(command)[0], ":") }

func (tr *translation) compareBooks(english, own *catalog.Language) {
	for _, name := range append(lo.Must(fs.Glob(english.Files, "rules/*.md")), "key.md") {
		theirs, _ := fs.ReadFile(english.Files, name)
		ours, err := fs.ReadFile(own.Files, name)
		if err != nil {
			tr.fault("%s is missing", name)
			continue
		}
		tr.compareTexts(name, string(theirs), string(ours))
		for what, start := range blockStarts {
			if want, got := len(start.FindAll(theirs, -1)), len(start.FindAll(ours, -1)); want != got {
				tr.fault("%s has %d %s, and the English %d", name, got, what, want)
			}
		}
		ruleset := strings.TrimSuffix(path.Base(name), ".md")
		for n, b := range english.RulebooksFor(ruleset) {
			tr.differ(name, "rules that are defined", b.Numbers, own.RulebooksFor(ruleset)[n].Numbers)
		}
	}
}

var blockStarts = map[string]*regexp.Regexp{
	"headings":       regexp.MustCompile(`(?m)^#+ `),
	"items of lists": regexp.MustCompile(`(?m)^ *(?:-|\d\.) `),
	"rows of tables": regexp.MustCompile(`(?m)^ *\|`),
	"paragraphs":     regexp.MustCompile(`\n\n+ *\S`),
	"borrowed parts": regexp.MustCompile(`(?m)^<!-- .+ -->$|^\[.+\]\(.+\)$`),
}

func TestEveryCheckOfALanguageCanFail(t *testing.T) {
	folder := func(sentences, book string) fs.FS {
		return fstest.MapFS{"a.tmpl": {Data: []byte(sentences)}, "rules/x.md": {Data: []byte(book)}}
	}
	got := compare(t,
		folder(`{{define "a:lost"}}.{{end}} {{define "a:args"}}{{.x}}{{.y}}{{end}} {{define "a:code"}}{{if eq .c "mud"}}mud{{end}}{{end}}
			{{define "a:order"}}{{order .o}}{{end}} {{define "a:help"}}Send "help" (WH1).{{end}}`, "- **WH1** One.\n- **WH2** Two.\n"),
		folder(`{{define "a:args"}}{{.x}}{{.z}}{{end}} {{define "a:code"}}{{if .c}}Schlamm{{end}}{{end}} {{define "a:idle"}}.{{end}}
			{{define "a:order"}}{{.o}}{{end}} {{define "a:help"}}Sende „Hülfe“ to the judge.{{end}}`, "- **WH1** Eins, und WH2.\n"), "de")
	wantFaults(t, got,
		`a.tmpl lacks "a:lost"`,
		"arguments it lacks [y], and adds [z]",
		"no words for the codes [mud]",
		"does not call [order]",
		`"a:idle" is not both defined and used`,
		`lacks the command "help", which is written "Hilfe"`,
		"rules it lacks [WH1]",
		"English words: [the]",
		"has 1 items of lists, and the English 2",
		"rules that are defined it lacks [WH2]",
		"key.md is missing",
	)
}
