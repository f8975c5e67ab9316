package templates

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"regexp"
	"strings"

	"umpire/templates/catalog"
	"umpire/templates/layout"
	"umpire/templates/letter"
)

//go:embed rulebook.html
var rulebookSource string

var rulebookPage = template.Must(template.New("rulebook").Parse(rulebookSource))

// attachRulebooks adds those that the letter's notes promise.
func (w *writer) attachRulebooks(files []layout.File) ([]layout.File, error) {
	for _, note := range w.Notes {
		if note.Topic != letter.Rulebook {
			continue
		}
		for _, b := range w.lang.RulebooksFor(note.About.Name) {
			page, err := pageOf(w.lang, b)
			if err != nil {
				return nil, fmt.Errorf("setting the rulebook: %w", err)
			}
			files = append(files, layout.File{Name: "rules.html", Type: "text/html; charset=utf-8", Data: page})
		}
	}
	return files, nil
}

var sectionTitle = regexp.MustCompile(`<h2>.*</h2>`)

// pageOf needs no other file and no script, so that a phone's viewer of attachments shows all of it.
func pageOf(lang *catalog.Language, b *catalog.Rulebook) ([]byte, error) {
	text, err := b.HTML("")
	if err != nil {
		return nil, err
	}
	var sections []template.HTML
	text = template.HTML(sectionTitle.ReplaceAllStringFunc(string(text), func(heading string) string {
		title := strings.TrimSuffix(strings.TrimPrefix(heading, "<h2>"), "</h2>")
		sections = append(sections, template.HTML(title))
		return fmt.Sprintf(`<h2 id="section-%d">%s</h2>`, len(sections)-1, title)
	}))
	var page bytes.Buffer
	err = rulebookPage.Execute(&page, map[string]any{
		"Language": lang.Tag, "Title": lang.Word("chart:book-title", "name", b.Name), "Preface": lang.Word("chart:book-preface", "table", b.IsTable()), "Sections": sections, "Text": text,
	})
	return page.Bytes(), err
}
