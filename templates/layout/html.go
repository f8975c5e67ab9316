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
	"cid":         func(i Image) template.URL { return template.URL("cid:" + i.ID) },
	"firstWords":  func() string { return firstWords },
	"privateMark": func() string { return orders.PrivateMark },
	"echoMark":    func() string { return orders.EchoMark },
}).Parse(letterSource))

// HTML is the page with its styles inline, as mail programs need them. Only those of the dark scheme are not. Where a
// program turns the colours round itself, nothing is lost, as each ground is set with its ink and no meaning rests on a colour.
func (p *Page) HTML() (string, error) {
	var out strings.Builder
	err := letterTemplate.Execute(&out, p)
	return out.String(), err
}
