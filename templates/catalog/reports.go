package catalog

import (
	"strings"
	"sync"
	"text/template"
)

// Reports words an operator's reports by some English templates, which are parsed at
// their first use. Besides the catalogue's functions they may call "say", and more.
func Reports(source string, more template.FuncMap) func(name string, report any) string {
	parsed := sync.OnceValue(func() *template.Template {
		return template.Must(template.New("").Funcs(English().Funcs()).Funcs(template.FuncMap{"say": English().Say}).Funcs(more).Parse(source))
	})
	return func(name string, report any) string {
		var out strings.Builder
		if err := parsed().ExecuteTemplate(&out, name, report); err != nil {
			return err.Error()
		}
		return out.String()
	}
}
