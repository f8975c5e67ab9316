package catalog_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/template/parse"
)

const (
	english = "templates/catalog/en"
	letters = english + "/letters"
)

var (
	idShape  = regexp.MustCompile(`^[a-z]+:[a-z0-9-]+$`)
	quotedID = regexp.MustCompile("[\"'`]([a-z]+:[a-z0-9-]+)[\"'`]")
	// lookalikes have the shape of an id, and are an address and a style.
	lookalikes  = []string{"about:blank", "border:none"}
	sourceTrees = []string{"adjudicator", "cmd", "internal", "mailer", "orders", "store", "templates"}
)

// A project is its source files, tests aside. They are read here, and by no other
// process, so that Go's cache of test results knows when they change.
type project struct {
	positions *token.FileSet
	code      map[string]*ast.File
	scripts   map[string]string
	templates []definition
}

// A definition is one template of a .tmpl or .html file.
type definition struct {
	file string
	*parse.Tree
}

func readProject(t *testing.T, files fs.FS) project {
	p := project{positions: token.NewFileSet(), code: map[string]*ast.File{}, scripts: map[string]string{}}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil, name == ".":
			return err
		case entry.IsDir() && path.Dir(name) == path.Dir(english) && name != english:
			return fs.SkipDir // The other languages are held to the English.
		case entry.IsDir() && (entry.Name() == "testdata" || entry.Name()[0] == '.' || !slices.Contains(sourceTrees, strings.Split(name, "/")[0])):
			return fs.SkipDir
		case entry.IsDir() || strings.HasSuffix(name, "_test.go") || !slices.Contains([]string{".go", ".js", ".tmpl", ".html"}, path.Ext(name)):
			return nil
		}
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return p.add(name, string(text))
	})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *project) add(name, text string) (err error) {
	switch path.Ext(name) {
	case ".go":
		p.code[name], err = parser.ParseFile(p.positions, name, text, parser.SkipObjectResolution)
		return err
	case ".js":
		p.scripts[name] = text
		return nil
	}
	file, trees := parse.New(name), map[string]*parse.Tree{}
	file.Mode = parse.SkipFuncCheck
	_, err = file.Parse(text, "", "", trees)
	for _, tree := range trees {
		if !parse.IsEmptyTree(tree.Root) || tree.Name != name {
			p.templates = append(p.templates, definition{name, tree})
		}
	}
	return err
}

// definedIn gives the templates of one folder by name.
func (p project) definedIn(folder string) map[string]definition {
	defined := map[string]definition{}
	for _, d := range p.templates {
		if path.Dir(d.file) == folder {
			defined[d.Name] = d
		}
	}
	return defined
}

// walk visits every node of a template. AtTop is false inside a "with" or a "range", which moves the dot.
func walk(node parse.Node, atTop bool, visit func(node parse.Node, atTop bool)) {
	visit(node, atTop)
	branch := func(b parse.BranchNode, keepsDot bool) {
		walk(b.Pipe, atTop, visit)
		walk(b.List, atTop && keepsDot, visit)
		if b.ElseList != nil {
			walk(b.ElseList, atTop, visit)
		}
	}
	switch n := node.(type) {
	case *parse.ListNode:
		for _, each := range n.Nodes {
			walk(each, atTop, visit)
		}
	case *parse.PipeNode:
		for _, each := range n.Cmds {
			walk(each, atTop, visit)
		}
	case *parse.CommandNode:
		for _, each := range n.Args {
			walk(each, atTop, visit)
		}
	case *parse.ActionNode:
		walk(n.Pipe, atTop, visit)
	case *parse.ChainNode:
		walk(n.Node, atTop, visit)
	case *parse.TemplateNode:
		if n.Pipe != nil {
			walk(n.Pipe, atTop, visit)
		}
	case *parse.IfNode:
		branch(n.BranchNode, true)
	case *parse.WithNode:
		branch(n.BranchNode, false)
	case *parse.RangeNode:
		branch(n.BranchNode, false)
	}
}

// eachNode visits the nodes of one type in a template.
func eachNode[N parse.Node](d definition, visit func(N)) {
	walk(d.Root, true, func(node parse.Node, _ bool) {
		if n, is := node.(N); is {
			visit(n)
		}
	})
}

// eachInCode visits the nodes of one type in all the Go files.
func eachInCode[N ast.Node](p project, visit func(file string, node N)) {
	for name, file := range p.code {
		for node := range ast.Preorder(file) {
			if n, is := node.(N); is {
				visit(name, n)
			}
		}
	}
}

// literal is empty for all but a string literal.
func literal(node any) (text string) {
	switch n := node.(type) {
	case *ast.BasicLit:
		text, _ = strconv.Unquote(n.Value)
	case *parse.StringNode:
		text = n.Text
	}
	return text
}

// lastName is "b" for both b and a.b.
func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

// inPackage tells a function from those of its name in other packages.
func inPackage(file string, name ast.Expr) string { return path.Dir(file) + " " + lastName(name) }

// A use is a place that names a sentence.
type use struct {
	id, where string
	// names are those that follow the id in a call. They are nil where it is only stored or passed on.
	names []string
}

// namesIn takes a call's arguments after the id. A name that is no literal, or that has no value, is "?".
func namesIn[T any](pairs []T) []string {
	names := []string{}
	for pair := range slices.Chunk(pairs, 2) {
		if name := literal(pair[0]); name != "" && len(pair) == 2 {
			names = append(names, name)
		} else {
			names = append(names, "?")
		}
	}
	slices.Sort(names)
	return names
}

func (p project) uses() []use {
	var uses []use
	note := func(id, where string, names []string) {
		if idShape.MatchString(id) && !slices.Contains(lookalikes, id) {
			uses = append(uses, use{id, where, names})
		}
	}
	following, takesNoPairs := map[any][]string{}, map[string]bool{}
	eachInCode(p, func(file string, f *ast.FuncDecl) {
		if fields := f.Type.Params.List; len(fields) > 0 {
			_, isVariadic := fields[len(fields)-1].Type.(*ast.Ellipsis)
			passesOn := !isVariadic && slices.ContainsFunc(fields, func(field *ast.Field) bool { return lastName(field.Type) == "ID" })
			if passesOn {
				takesNoPairs[inPackage(file, f.Name)] = true
			}
		}
	})
	eachInCode(p, func(file string, call *ast.CallExpr) {
		if call.Ellipsis.IsValid() || takesNoPairs[inPackage(file, call.Fun)] {
			return
		}
		for n, arg := range call.Args {
			following[arg] = namesIn(call.Args[n+1:])
		}
	})
	eachInCode(p, func(file string, l *ast.BasicLit) {
		note(literal(l), fmt.Sprint(file, ":", p.positions.Position(l.Pos()).Line), following[l])
	})
	for _, d := range p.templates {
		eachNode(d, func(n *parse.TemplateNode) { note(n.Name, d.file, nil) })
		eachNode(d, func(call *parse.CommandNode) {
			for n, arg := range call.Args {
				note(literal(arg), d.file, namesIn(call.Args[n+1:]))
			}
		})
	}
	for file, text := range p.scripts {
		for _, match := range quotedID.FindAllStringSubmatch(text, -1) {
			note(match[1], file, nil)
		}
	}
	return uses
}

// constants gives the values of a string type's constants, by name.
func (p project) constants(typeName string) map[string]string {
	values := map[string]string{}
	eachInCode(p, func(_ string, spec *ast.ValueSpec) {
		if lastName(spec.Type) == typeName && len(spec.Values) == 1 && literal(spec.Values[0]) != "" {
			values[spec.Names[0].Name] = literal(spec.Values[0])
		}
	})
	return values
}

// causes are mostly no constants, but literals: in a field, a conversion, a parameter or a map's values of that type.
func (p project) causes() (codes []string) {
	takesAt := map[string][]int{"Cause": {0}}
	eachInCode(p, func(file string, f *ast.FuncDecl) {
		at := 0
		for _, field := range f.Type.Params.List {
			for range field.Names {
				if key := inPackage(file, f.Name); lastName(field.Type) == "Cause" {
					takesAt[key] = append(takesAt[key], at)
				}
				at++
			}
		}
	})
	eachInCode(p, func(file string, call *ast.CallExpr) {
		for _, at := range slices.Concat(takesAt[lastName(call.Fun)], takesAt[inPackage(file, call.Fun)]) {
			if at < len(call.Args) {
				codes = append(codes, literal(call.Args[at]))
			}
		}
	})
	eachInCode(p, func(file string, field *ast.KeyValueExpr) {
		if lastName(field.Key) == "Cause" && strings.HasPrefix(file, "adjudicator/") {
			codes = append(codes, literal(field.Value))
		}
	})
	eachInCode(p, func(_ string, table *ast.CompositeLit) {
		if m, isMap := table.Type.(*ast.MapType); isMap && lastName(m.Value) == "Cause" {
			for _, entry := range table.Elts {
				codes = append(codes, literal(entry.(*ast.KeyValueExpr).Value))
			}
		}
	})
	return slices.DeleteFunc(codes, func(code string) bool { return code == "" })
}
