package layout

import (
	_ "embed"
	"html/template"
	"strings"

	"umpire/orders"
)

//go:embed letter.html
var letterSource string

var letterTemplate = template.Must(template.New("letter").Funcs(template.FuncMap{
	"cid":        func(f File) template.URL { return template.URL("cid:" + f.ID) },
	"firstWords": func() string { return firstWords },
	"lastWords":  func() string { return lastWords },
	"echoMark":   func() string { return orders.EchoMark },
}).Parse(letterSource))

// HTML is the page with its styles inline, as mail programs need them.
func (p *Page) HTML() (string, error) {
	var out strings.Builder
	err := letterTemplate.Execute(&out, p)
	return out.String(), err
}
