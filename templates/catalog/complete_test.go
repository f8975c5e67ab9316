package catalog_test

import (
	"fmt"
	"go/ast"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"text/template/parse"

	"golang.org/x/net/html"
)

func TestTheCatalogueAndItsUsersAgree(t *testing.T) {
	for _, fault := range faultsOf(readProject(t, os.DirFS("../.."))) {
		t.Error(fault)
	}
}

type audit struct {
	project
	sentences map[string]definition
	faults    []string
}

func faultsOf(p project) []string {
	a := &audit{project: p, sentences: p.definedIn(english)}
	a.checkSentences()
	a.checkLetters()
	a.checkCodes()
	a.checkEvents()
	a.checkHTML()
	slices.Sort(a.faults)
	return slices.Compact(a.faults)
}

func (a *audit) fault(format string, args ...any) {
	a.faults = append(a.faults, fmt.Sprintf(format, args...))
}

func (a *audit) checkSentences() {
	used := map[string]bool{}
	for _, u := range a.uses() {
		used[u.id] = true
		if _, found := a.sentences[u.id]; !found {
			a.fault("%s: %s has no sentence", u.where, u.id)
		} else if wanted := a.argumentsOf(u.id); u.names != nil && !slices.Equal(u.names, wanted) {
			a.fault("%s: %s is given %v, and uses %v", u.where, u.id, u.names, wanted)
		}
	}
	for _, d := range a.templates {
		if path.Dir(d.file) != english {
			continue
		}
		if area, _, _ := strings.Cut(d.Name, ":"); !idShape.MatchString(d.Name) || path.Base(d.file) != area+".tmpl" {
			a.fault("%s: %s is not an id of this area", d.file, d.Name)
		} else if !used[d.Name] {
			a.fault("%s: %s has no user", d.file, d.Name)
		}
	}
}

// argumentsOf lists the names that a sentence reads, itself or through one that it hands them all to.
func (a *audit) argumentsOf(id string) (names []string) {
	d, found := a.sentences[id]
	if !found {
		return nil
	}
	walk(d.Root, true, func(node parse.Node, atTop bool) {
		switch n := node.(type) {
		case *parse.FieldNode:
			if atTop {
				names = append(names, n.Ident[0])
			}
		case *parse.VariableNode:
			if n.Ident[0] == "$" && len(n.Ident) > 1 {
				names = append(names, n.Ident[1])
			}
		case *parse.TemplateNode:
			if n.Pipe != nil && (n.Pipe.String() == "$" || n.Pipe.String() == "." && atTop) {
				names = append(names, a.argumentsOf(n.Name)...)
			}
		}
	})
	slices.Sort(names)
	return slices.Compact(names)
}

// mentioned is the names that some files take from a package.
func (a *audit) mentioned(pkg string, isWanted func(file string) bool) map[string]bool {
	names := map[string]bool{}
	eachInCode(a.project, func(file string, s *ast.SelectorExpr) {
		if lastName(s.X) == pkg && isWanted(file) {
			names[s.Sel.Name] = true
		}
	})
	return names
}

func (a *audit) checkLetters() {
	wordings, used := a.definedIn(letters), map[string]string{}
	sent := a.mentioned("letter", func(file string) bool { return !strings.HasPrefix(file, "templates/") })
	for name, topic := range a.constants("Topic") {
		if used[topic] = "letter." + name; !sent[name] {
			a.fault("no letter has the topic letter.%s", name)
		}
	}
	for _, d := range wordings {
		eachNode(d, func(n *parse.TemplateNode) { used[n.Name] = d.file })
	}
	eachInCode(a.project, func(file string, call *ast.CallExpr) {
		if lastName(call.Fun) == "writePart" {
			used[literal(call.Args[0])] = file
		}
	})
	for name, user := range used {
		if _, found := wordings[name]; !found {
			a.fault("%s: %q has no template among the letters", user, name)
		}
	}
	for _, d := range a.templates {
		if path.Dir(d.file) != letters {
			continue
		}
		if used[d.Name] == "" && used[strings.TrimSuffix(d.Name, "-at-table")] == "" {
			a.fault("%s: %q has no topic or user", d.file, d.Name)
		} else if wordings[d.Name].file != d.file {
			a.fault("%q is in two files of the letters", d.Name)
		}
	}
}

// tables says which sentences choose their words by each type of stored code.
var tables = []struct {
	typeName  string
	sentences []string
	// unnamed codes are never shown, or get the words of a last "else".
	unnamed []string
}{
	{"ActKind", []string{"log:act"}, []string{"announced"}},
	{"Action", []string{"code:action"}, nil},
	{"Action", []string{"forces:crib-action"}, []string{"initiative"}},
	{"Direction", []string{"code:direction"}, nil},
	{"Ending", []string{"log:result"}, []string{"agreement"}},
	{"Ending", []string{"site:ending"}, []string{"void"}},
	{"Feature", []string{"map:ground"}, nil},
	{"Layer", []string{"map:overlay"}, nil},
	{"Mobility", []string{"piece:troops"}, nil},
	{"Morale", []string{"code:morale"}, nil},
	{"Phase", []string{"desk:phase"}, nil},
	{"PieceKind", []string{"piece:kind"}, []string{"combat", "artillery", "mrl", "hq"}},
	{"Player", []string{"code:computer"}, nil},
	{"Player", []string{"letter:level"}, nil},
	{"ReasonKind", []string{"reason:fact"}, nil},
	{"Symbol", []string{"piece:symbol"}, nil},
	{"Terrain", []string{"map:ground"}, []string{"clear"}},
	{"Terrain", []string{"code:cause"}, []string{"pond", "impassable"}},
	{
		"Cause", []string{"code:cause", "rules:shortfall", "log:branched", "log:marched", "log:piece-lost", "log:state-changed", "log:versus", "log:weakened",
			"log:fired", "log:passed-over", "log:skipped", "log:spoiler", "log:chit-state", "log:chits-drawn", "log:sat-out"},
		[]string{"beaten", "open", "odds", "twice-running"},
	},
}

func (a *audit) checkCodes() {
	for _, table := range tables {
		codes, named := slices.Collect(maps.Values(a.constants(table.typeName))), slices.Clone(table.unnamed)
		if table.typeName == "Cause" {
			codes = append(codes, a.causes()...)
		}
		if len(codes) == 0 {
			a.fault("no code of the type %s was found", table.typeName)
		}
		for _, id := range table.sentences {
			if d, found := a.sentences[id]; found {
				eachNode(d, func(n *parse.StringNode) { named = append(named, n.Text) })
			}
		}
		for _, code := range codes {
			if !slices.Contains(named, code) {
				a.fault("the %s %q has no words in %s", table.typeName, code, strings.Join(table.sentences, " or "))
			}
		}
	}
}

func (a *audit) checkEvents() {
	worded := a.mentioned("adjudicator", func(file string) bool { return path.Dir(file) == "templates/gamelog" })
	for name := range a.constants("EventType") {
		if !worded[name] {
			a.fault("the log has no line for adjudicator.%s", name)
		}
	}
}

var (
	word           = regexp.MustCompile(`\pL+`)
	wordAttributes = []string{"alt", "title", "aria-label", "placeholder"}
)

// checkHTML reads each template without its actions, so it sees the branches that no test draws.
func (a *audit) checkHTML() {
	for _, d := range a.templates {
		// A "section" is the code of an item of the menu.
		if path.Ext(d.file) != ".html" || d.Name == "section" {
			continue
		}
		var source strings.Builder
		eachNode(d, func(n *parse.TextNode) { source.Write(n.Text) })
		tokens, inside := html.NewTokenizer(strings.NewReader(source.String())), ""
		for tokens.Next() != html.ErrorToken {
			token, shown := tokens.Token(), ""
			if token.Type != html.TextToken {
				inside = token.Data
				if inside == "noscript" {
					tokens.NextIsNotRawText()
				}
			} else if inside != "style" {
				shown = token.Data
			}
			for _, attribute := range token.Attr {
				if slices.Contains(wordAttributes, attribute.Key) {
					shown += " " + attribute.Val
				}
			}
			if words := word.FindAllString(shown, -1); words != nil {
				a.fault("%s has words of its own: %v", d.file, words)
			}
		}
	}
}

func TestEveryCheckOfTheCatalogueCanFail(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		english + "/a.tmpl": `{{define "a:fine"}}{{with .x}}{{.inner}}{{$.y}}{{end}}{{template "a:part" .}}{{end}} {{define "a:part"}}{{.z}}{{end}}
			{{define "a:idle"}}.{{end}} {{define "a:scripted"}}.{{end}} {{define "b:astray"}}.{{end}}`,
		english + "/code.tmpl": `{{define "code:morale"}}{{if eq .code "calm"}}calm{{end}}{{end}}`,
		letters + "/a.tmpl":    `{{define "hello"}}{{template "part"}}{{template "lost"}}{{end}} {{define "part"}}.{{end}} {{define "spare"}}.{{end}}`,
		letters + "/b.tmpl":    `{{define "hello"}}{{template "part"}}{{template "lost"}}{{end}}`,
		"templates/a.js":       `say("a:scripted")`,
		"templates/a.html":     `<style>p { top: 0 }</style><p class="x" title="Tip">{{if .}}Hello{{end}} {{say "a:part" "w" 1}}</p>`,
		"templates/a_test.go":  `package a; var _ = "a:idle"`,
		"adjudicator/a.go": `package a
			var _ = New("a:fine", "z", 1, "x", 2, "y", 3)
			var _ = New("a:fine", "x", 1, name, 2)
			var _ = []ID{"a:none", "code:morale"}
			const Hello Topic = "hello"
			const Mute Topic = "mute"
			const Calm Morale = "calm"
			const Cross Morale = "cross"
			const Rained EventType = "rain"
			func fail(n int, why Cause) { fail(letter.Hello, "mud") }`,
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	wantFaults(t, faultsOf(readProject(t, files)),
		"a.go:3: a:fine is given [? x], and uses [x y z]",
		"a.go:4: a:none has no sentence",
		"a.html: a:part is given [w], and uses [z]",
		"a:idle has no user",
		"b:astray is not an id of this area",
		`letter.Mute: "mute" has no template`,
		"no letter has the topic letter.Mute",
		`"lost" has no template`,
		`"spare" has no topic or user`,
		`"hello" is in two files`,
		`the Morale "cross" has no words`,
		`the Cause "mud" has no words`,
		"no code of the type ",
		"no line for adjudicator.Rained",
		"a.html has words of its own: [Tip]",
		"a.html has words of its own: [Hello]",
	)
}

// wantFaults takes a part of each fault that there must be.
func wantFaults(t *testing.T, got []string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		before := len(got)
		if got = slices.DeleteFunc(got, func(fault string) bool { return strings.Contains(fault, want) }); len(got) == before {
			t.Errorf("the checks missed: %s", want)
		}
	}
	for _, fault := range got {
		t.Errorf("this is no fault: %s", fault)
	}
}
