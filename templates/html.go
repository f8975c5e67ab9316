package templates

import (
	_ "embed"
	"html/template"
	"strings"

	"umpire/orders"
)

//go:embed letter.html
var letterSource string

var letterTemplate = template.Must(template.New("letter").Funcs(template.FuncMap{
	"cid":      func(f File) template.URL { return template.URL("cid:" + f.ID) },
	"echoMark": func() string { return orders.EchoMark },
}).Parse(letterSource))

func (p *page) html() (string, error) {
	var out strings.Builder
	err := letterTemplate.Execute(&out, struct {
		FirstWords, Masthead, LastWords string
		Blocks                          []block
	}{firstWords, p.masthead, lastWords, p.blocks})
	return out.String(), err
}
