package tomlfile

import (
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

func parserOf(text string) *unstable.Parser {
	p := new(unstable.Parser)
	p.Reset([]byte(plainBlanks.Replace(text)))
	return p
}

// A keyCheck finds the keys that a type lacks. The library's strict mode would
// too, but it copies the whole text for each one, and can't be told to stop.
type keyCheck struct {
	parser *unstable.Parser
	fields map[reflect.Type][]reflect.StructField
	faults adjudicator.Faults
}

// A place is a key's path, and the type that its value goes into. That is nil
// under a key that is not known.
type place struct {
	path []string
	into reflect.Type
}

// unknownKeys takes a text that has been decoded into root without fault.
func unknownKeys(text string, root reflect.Type) adjudicator.Faults {
	c := keyCheck{parser: parserOf(text), fields: map[reflect.Type][]reflect.StructField{}}
	for table := (place{into: root}); !c.faults.Stopped() && c.parser.NextExpression(); {
		if e := c.parser.Expression(); e.Kind == unstable.KeyValue {
			c.visit(table, e)
		} else {
			table = c.follow(place{into: root}, e)
		}
	}
	return c.faults
}

func (c *keyCheck) visit(at place, n *unstable.Node) {
	switch {
	case at.into == nil || c.faults.Stopped():
	case n.Kind == unstable.KeyValue:
		c.visit(c.follow(at, n), n.Value())
	default:
		for children := n.Children(); children.Next(); {
			c.visit(at, children.Node())
		}
	}
}

// follow goes down the parts of a node's key, and notes the first that is not known.
func (c *keyCheck) follow(from place, n *unstable.Node) place {
	to := place{slices.Clone(from.path), from.into}
	var fault adjudicator.Fault
	for parts := n.Key(); parts.Next(); {
		part := string(parts.Node().Data)
		if to.path = append(to.path, part); to.into == nil {
			continue
		}
		table := elementOf(to.into)
		if to.into = c.typeIn(table, part); to.into == nil {
			fault = adjudicator.Fault{Line: c.parser.Shape(parts.Node().Raw).Start.Line, Message: c.noSuchKey(table, part)}
		}
	}
	if to.into == nil {
		fault.Key = strings.Join(to.path, ".")
		c.faults.Add(fault)
	}
	return to
}

func elementOf(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	return t
}

// typeIn is the type of a key of a table, in any letter case, or nil.
func (c *keyCheck) typeIn(table reflect.Type, key string) reflect.Type {
	if table.Kind() == reflect.Map {
		return table.Elem()
	}
	key = strings.ToLower(key)
	for _, field := range c.fieldsOf(table) {
		if keyOf(field) == key {
			return field.Type
		}
	}
	return nil
}

// keyOf leaves out a tag's options, such as omitempty.
func keyOf(f reflect.StructField) string {
	key, _, _ := strings.Cut(f.Tag.Get("toml"), ",")
	return key
}

func (c *keyCheck) fieldsOf(table reflect.Type) []reflect.StructField {
	if _, known := c.fields[table]; !known && table.Kind() == reflect.Struct {
		c.fields[table] = slices.DeleteFunc(reflect.VisibleFields(table), func(f reflect.StructField) bool { return keyOf(f) == "" })
	}
	return c.fields[table]
}

func (c *keyCheck) noSuchKey(table reflect.Type, key string) phrase.Phrase {
	known := lists.Map(c.fieldsOf(table), keyOf)
	meant, _ := orders.Nearest(key, known)
	return phrase.New("scenario:no-such-key", "meant", meant, "keys", known)
}
