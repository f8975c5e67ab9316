package catalog_test

import (
	"go/ast"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

var theProject struct {
	sync.Once
	project
}

func wholeProject(t *testing.T) project {
	theProject.Do(func() { theProject.project = readProject(t, os.DirFS("../..")) })
	return theProject.project
}

// answerTo is the text of the letter that explains a number or a term.
func answerTo(t *testing.T, ruleset, asked string) string {
	t.Helper()
	note := letter.Note{Topic: letter.Rule, About: letter.About{Name: ruleset, Text: asked}}
	r, err := templates.Render(catalog.English(), letter.Letter{Topic: letter.Done, Notes: []letter.Note{note}})
	if err != nil {
		t.Fatal(err)
	}
	return r.Text
}

func TestEveryRuleThatCanBeCitedHasAnAnswerFitForMail(t *testing.T) {
	number, cited := regexp.MustCompile(`\b[A-Z][AH]\d+\b`), map[string]string{}
	note := func(file, text string) {
		for _, n := range number.FindAllString(text, -1) {
			cited[n] = file
		}
	}
	eachInCode(wholeProject(t), func(file string, text *ast.BasicLit) {
		if strings.HasPrefix(file, "adjudicator/") || strings.HasPrefix(file, "templates/") {
			note(file, text.Value)
		}
	})
	for _, pattern := range []string{"*.*", "*/*.*", "../../../adjudicator/scenario/builtin/*.toml"} {
		names, _ := filepath.Glob("en/" + pattern)
		for _, name := range names {
			text, _ := os.ReadFile(name)
			note(name, string(text))
		}
	}
	if len(cited) < 100 {
		t.Fatalf("only %d rules are cited", len(cited))
	}
	markdown := regexp.MustCompile("[*`]|\\]\\(|\\|-|(?m)^#|\\| .* \\|")
	for n, file := range cited {
		_, text, _ := strings.Cut(answerTo(t, "", n), "\n")
		if !strings.Contains(text, "Rule "+n) || markdown.MatchString(text) {
			t.Errorf("%s cites %s, whose answer is:\n%s", file, n, text)
		}
		for line := range strings.Lines(text) {
			if len([]rune(line)) > 80 {
				t.Errorf("a mail program would break this line of %s: %s", n, line)
			}
		}
	}
}

// What stands above a book's first section is its preface.
func TestEveryPartOfARulebookIsInSomeAnswer(t *testing.T) {
	letters := func(text string) string { return strings.Join(word.FindAllString(text, -1), " ") }
	for _, b := range catalog.English().Rulebooks() {
		var answers strings.Builder
		for _, n := range b.Numbers {
			answers.WriteString(answerTo(t, "", n))
		}
		all := letters(answers.String())
		source, _ := fs.ReadFile(catalog.English().Files, "rules/"+string(b.Ruleset)+".md")
		_, rules, _ := strings.Cut(string(source), "\n## ")
		rules, _, _ = strings.Cut(rules, "\n## Key")
		for line := range strings.Lines("## " + rules) {
			for part := range strings.SplitSeq(regexp.MustCompile(`\*\*\w+\d\*\*|^\| \w+ `).ReplaceAllString(line, ""), "|") {
				if !strings.HasPrefix(line, "#") && !strings.Contains(all, letters(part)) {
					t.Errorf("no rule of %s has %q", b.Ruleset, part)
				}
			}
		}
	}
}
