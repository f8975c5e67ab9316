package adjudicator

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryEventTypeSaysWhetherItUncovers(t *testing.T) {
	paths, _ := filepath.Glob("*.go")
	declared := 0
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.ValueSpec)
			if !ok {
				continue
			}
			if name, ok := spec.Type.(*ast.Ident); !ok || name.Name != "EventType" {
				continue
			}
			declared++
			if value := strings.Trim(spec.Values[0].(*ast.BasicLit).Value, `"`); uncovering[EventType(value)] == nil {
				t.Errorf("%s is missing from uncovering", spec.Names[0])
			}
		}
	}
	if declared != len(uncovering) {
		t.Errorf("%d event types are declared, and uncovering has %d", declared, len(uncovering))
	}
	if !Uncovers([]Event{{Type: "of a later release"}}) {
		t.Error("an unknown event was taken to be harmless")
	}
}
