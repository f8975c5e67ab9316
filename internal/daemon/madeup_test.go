package daemon_test

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing/fstest"
	"text/template/parse"

	"golang.org/x/text/language"

	"umpire/templates/catalog"
)

// madeUp is English in Cyrillic letters. A Latin word in what it draws did not come from the catalogue.
var madeUp = sync.OnceValue(func() *catalog.Language {
	english, files := catalog.English().Files, fstest.MapFS{}
	err := fs.WalkDir(english, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := fs.ReadFile(english, name)
		if err != nil {
			return err
		}
		text := marked(string(source))
		if path.Ext(name) == ".tmpl" {
			text, err = markedTemplates(name, string(source))
		}
		files[name] = &fstest.MapFile{Data: []byte(text)}
		return err
	})
	if err != nil {
		panic(err)
	}
	l, err := catalog.Load(language.Bulgarian, files)
	if err != nil {
		panic(err)
	}
	return l
})

var ruleOrLetter = regexp.MustCompile(`\b(?:[A-Z][AH]|TB|[GW]P)\d{1,2}\b|[A-Za-z]`)

// marked leaves the rules' numbers alone, as they are the same in every language.
func marked(text string) string {
	return ruleOrLetter.ReplaceAllStringFunc(text, func(part string) string {
		switch {
		case len(part) > 1:
			return part
		case part[0] >= 'a':
			return string('а' + rune(part[0]-'a'))
		}
		return string('А' + rune(part[0]-'A'))
	})
}

func markedTemplates(name, source string) (string, error) {
	file, trees := parse.New(name), map[string]*parse.Tree{}
	file.Mode = parse.SkipFuncCheck
	if _, err := file.Parse(source, "", "", trees); err != nil {
		return "", err
	}
	var out strings.Builder
	for _, tree := range trees {
		markNodes(tree.Root)
		fmt.Fprintf(&out, "{{define %q}}%s{{end}}\n", tree.Name, tree.Root)
	}
	return out.String(), nil
}

// markNodes rewrites what a translator would: the text between actions, and the forms of "plural" and "pick".
func markNodes(nodes ...parse.Node) {
	for _, node := range nodes {
		switch n := node.(type) {
		case *parse.TextNode:
			n.Text = []byte(marked(string(n.Text)))
		case *parse.ListNode:
			if n != nil {
				markNodes(n.Nodes...)
			}
		case *parse.IfNode:
			markNodes(n.Pipe, n.List, n.ElseList)
		case *parse.WithNode:
			markNodes(n.Pipe, n.List, n.ElseList)
		case *parse.RangeNode:
			markNodes(n.Pipe, n.List, n.ElseList)
		case *parse.ActionNode:
			markNodes(n.Pipe)
		case *parse.PipeNode:
			for _, call := range n.Cmds {
				markNodes(call.Args...)
				markForms(call)
			}
		}
	}
}

func markForms(call *parse.CommandNode) {
	for _, arg := range call.Args {
		if form, isForm := arg.(*parse.StringNode); isForm && (call.Args[0].String() == "plural" || call.Args[0].String() == "pick") {
			form.Quoted = strconv.Quote(marked(form.Text))
		}
	}
}
