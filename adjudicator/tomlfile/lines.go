package tomlfile

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"umpire/adjudicator"
)

// AddLines finds the line of each fault whose key is a path through plain tables. An item of a list has the list's line.
func AddLines(text string, faults adjudicator.Faults) {
	p := parserOf(text)
	var visit func(path []string, n *unstable.Node) []string
	visit = func(path []string, n *unstable.Node) []string {
		for parts := n.Key(); parts.Next(); {
			path = append(slices.Clip(path), string(parts.Node().Data))
			key := strings.Join(path, ".")
			for at, f := range faults {
				if wanted, _, _ := strings.Cut(f.Key, "["); f.Line == 0 && strings.EqualFold(wanted, key) {
					faults[at].Line = p.Shape(parts.Node().Raw).Start.Line
				}
			}
		}
		if n.Kind == unstable.KeyValue && n.Value().Kind == unstable.InlineTable {
			for pairs := n.Value().Children(); pairs.Next(); {
				visit(path, pairs.Node())
			}
		}
		return path
	}
	for table := []string(nil); p.NextExpression(); {
		if e := p.Expression(); e.Kind == unstable.KeyValue {
			visit(table, e)
		} else {
			table = visit(nil, e)
		}
	}
}
