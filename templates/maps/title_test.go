package maps

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"

	"umpire/adjudicator"
	"umpire/templates/catalog"
)

// The title bar is all that a PNG or a GIF writes and an SVG does not. In a
// language whose sentences have lost their words, only names are left on it.
func TestATitleHasOnlyTheCataloguesWords(t *testing.T) {
	source, err := fs.ReadFile(catalog.English().Files, "map.tmpl")
	if err != nil {
		t.Fatal(err)
	}
	mute, err := catalog.Load(language.Und, fstest.MapFS{"map.tmpl": {Data: regexp.MustCompile(`}}[^{]+`).ReplaceAll(source, []byte("}} "))}})
	if err != nil {
		t.Fatal(err)
	}
	const name = "crossroads"
	v := played(t, name, "title", 1)[0].view
	ended := v
	ended.Result = &adjudicator.Result{}
	scenes := []scene{newScene(v, nil), newScene(ended, nil)}
	for _, layer := range []string{"supply", "command", "zoc", "detection", "reach " + string(v.Pieces[0].ID)} {
		s, o := newScene(v, nil), overlayOf(t, name, v, "map "+layer)
		s.overlay = &o
		scenes = append(scenes, s)
	}
	names := strings.NewReplacer(v.Scenario.Name, "", v.Scenario.Sides[0].Name, "", v.Scenario.Sides[1].Name, "", string(v.Pieces[0].ID), "")
	for _, s := range scenes {
		bar := new(vector)
		sheet{layout: s.layout, lang: mute}.drawTitle(penOn(bar, 1), s.title(), s.caption(), s.operation())
		written := regexp.MustCompile(`<[^>]*>`).ReplaceAllString(bar.out.String(), " ")
		if regexp.MustCompile(`\pL`).MatchString(names.Replace(written)) || !strings.Contains(written, v.Scenario.Sides[0].Name) {
			t.Errorf("the bar says %q", written)
		}
	}
}
