package maps

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"github.com/samber/lo"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/language"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/templates/catalog"
)

// boxes are the letters of some words that a typeface would draw as a box.
func boxes(in typeface, words string) (missing string) {
	face{in, 30}.eachLetter(printable(words), func(f font.Face, r rune) {
		if !unicode.IsControl(r) && !hasLetter(f, r) {
			missing += string(r)
		}
	})
	return missing
}

func TestEveryTypefaceHasTheLettersOfJapanese(t *testing.T) {
	var encoded []byte
	for code := range 84 * 94 { // JIS X 0208 has 84 rows of 94.
		encoded = append(encoded, byte(0xa1+code/94), byte(0xa1+code%94))
	}
	letters := strings.ReplaceAll(string(lo.Must(japanese.EUCJP.NewDecoder().Bytes(encoded))), "\ufffd", "")
	if count := len([]rune(letters)); count < 6879 {
		t.Fatalf("only %d letters were made", count)
	}
	for r := '｡'; r <= 'ﾟ'; r++ {
		letters += string(r)
	}
	for _, in := range []typeface{medium, bold, italic} {
		if missing := boxes(in, letters+"〜～−髙﨑𠮟 か\u3099 葛\U000e0100"); missing != "" {
			t.Errorf("typeface %d lacks %s", in, missing)
		}
	}
	if boxes(bold, "a한") != "한" {
		t.Error("a letter that no font has is not noticed")
	}
}

func TestEveryLanguagesLettersCanBeDrawn(t *testing.T) {
	for _, lang := range catalog.All() {
		// A map's sentences borrow from these areas.
		for _, area := range []string{"map", "piece", "reason", "common"} {
			if missing := boxes(medium, string(lo.Must(fs.ReadFile(lang.Files, area+".tmpl")))); missing != "" {
				t.Errorf("%s/%s.tmpl has %s", lang.Code(), area, missing)
			}
		}
		for name := range framedAtLeast {
			if missing := boxes(italic, string(lo.Must(json.Marshal(rulesOf(t, name).Scenario().In(lang.Code()))))); missing != "" {
				t.Errorf("%s in %s has %s", name, lang.Code(), missing)
			}
		}
	}
}

func TestTheJapaneseFontIsLeftAloneUntilItIsNeeded(t *testing.T) {
	parsed, asked := typefaces[gothic], 0
	t.Cleanup(func() { typefaces[gothic] = parsed })
	typefaces[gothic] = func() *opentype.Font { asked++; return parsed() }
	unopened := face{bold, 999}
	if unopened.width("Düsseldorf · Москва…" + toList); asked > 0 {
		t.Error("it was parsed for letters that the Go fonts have")
	}
	if unopened.width("第7旅団"); asked == 0 {
		t.Error("it was not used for kanji")
	}
}

// inJapanese gives a view's pieces ids of two to six letters, and its places, sides and scenario Japanese names.
func inJapanese(t testing.TB, v adjudicator.View) adjudicator.View {
	stems := []string{"鷲", "近衛", "ネイ", "親衛隊", "ピクトン", "機甲旅団", "ｹﾚﾙﾏﾝ", "ウェリントン"}
	places := []string{"関ヶ原", "ラ・エイ・サント", "鵯越", "モン・サン・ジャンの農場と、その北にある古い風車小屋"}
	v = thawed(t, v)
	for n := range v.Pieces {
		stem := []rune(stems[n%len(stems)])
		v.Pieces[n].ID = adjudicator.PieceID(string(stem[:min(len(stem), 5)]) + string(rune('ア'+2*(n/len(stems)))))
	}
	for n, at := range slices.Sorted(maps.Keys(v.Scenario.Board.Names)) {
		v.Scenario.Board.Names[at] = places[n%len(places)]
	}
	v.Scenario.Name, v.Scenario.Sides[0].Name, v.Scenario.Sides[1].Name = "関ヶ原の戦い", "東軍", "西軍"
	return v
}

func TestJapaneseNamesCanBeRead(t *testing.T) {
	for _, name := range []string{"quatre-bras", "crossroads"} {
		r := busiestOf(played(t, name, "kanji", 1))
		m := Draw(catalog.English(), inJapanese(t, r.view), r.events)
		checkWholeMap(t, m)
		for _, c := range m.CloseUps(letterHeight) {
			checkCloseUp(t, c)
		}
		drawing := new(tracing)
		m.scene.draw(m.back.sheet.boardPen(penOn(drawing, 1)))
		for _, u := range m.scene.view.Pieces {
			if n := drawing.find(string(u.ID)); u.Status == adjudicator.OnMap && (n < 0 || drawing.writing[n].size < 12 || drawing.writing[n].pressed < 0.57) {
				t.Errorf("%s: %s is missing from the whole map, or too small", name, u.ID)
			}
		}
	}
}

func TestKanjiOfOneWidthAreDrawnEachInItsOwnShape(t *testing.T) {
	v := opening(t, "skirmish")
	named := func(id adjudicator.PieceID) []byte {
		v.Pieces[0].ID = id
		return lo.Must(Draw(catalog.English(), v, nil).PNG())
	}
	if bytes.Equal(named("近衛"), named("騎兵")) {
		t.Error("two names look alike")
	}
	if !bytes.Equal(named("ガザ"), named("カ\u3099サ\u3099")) {
		t.Error("a voicing mark is not joined to its kana")
	}
}

func TestALayerGivesJapaneseItsWidthAndNoSlant(t *testing.T) {
	v := opening(t, "skirmish")
	v.Scenario.Board.Names = map[adjudicator.Place]string{"D4": "桶狭間"}
	type element struct {
		Words  string  `xml:",chardata"`
		Size   float64 `xml:"font-size,attr"`
		Length float64 `xml:"textLength,attr"`
		Style  string  `xml:"font-style,attr"`
		Lang   string  `xml:"lang,attr"`
	}
	var layer struct {
		Texts []element `xml:"text"`
	}
	if err := xml.Unmarshal(LayersOf(v.Scenario).Position(catalog.English(), v, nil, nil), &layer); err != nil {
		t.Fatal(err)
	}
	if want := (element{"桶狭間", 17, 3 * 17, "", "ja"}); !slices.Contains(layer.Texts, want) {
		t.Errorf("there is no %v in %v", want, layer.Texts)
	}
}

func TestLongWordsAreBrokenWhereAReaderWould(t *testing.T) {
	style := lettering{size: 17, fit: 100, wrapsBelow: 13}
	for words, want := range map[string]string{
		"no ammunition":             "no ammunition",
		"Angriff steht noch bevor":  "Angriff steht|noch bevor",
		"Verteidigungs\u00adpunkte": "Verteidigungs-|punkte",
		"Verteidigungspunkte":       "Verteidigungspunkte",
		"イスラエルのブレイクスルー":             "イスラエルの|ブレイクスルー",
		"ウェリントンアングロ":                "ウェリント|ンアングロ",
		"自動車化歩兵（予備）":                "自動車化歩兵|（予備）",
	} {
		if lines, _ := style.wrap(words); strings.Join(lines, "|") != want {
			t.Errorf("%q is set as %q", words, lines)
		}
	}
}

func TestANameIsShortenedByWholeLetters(t *testing.T) {
	for words, want := range map[string]string{"Foy": "Foy", "ｹﾞﾙﾊﾞｰ": "ｹﾞﾙ…", "Mu\u0308ller": "Mu\u0308l…", "あか\u3099さ\u3099た": "あか\u3099…"} {
		if got := shortened(words, "…", func(s string) bool { return len([]rune(s)) <= 5 }); got != want {
			t.Errorf("%q is cut to %q", words, got)
		}
	}
}

// wordy is English with two labels that are one long word.
func wordy(t *testing.T) *catalog.Language {
	files := fstest.MapFS{}
	for _, name := range lo.Must(fs.Glob(catalog.English().Files, "*.tmpl")) {
		files[name] = &fstest.MapFile{Data: lo.Must(fs.ReadFile(catalog.English().Files, name))}
	}
	files["map.tmpl"].Data = regexp.MustCompile(`}}(strike|objective){{`).ReplaceAll(files["map.tmpl"].Data, []byte("}}Verteidigungspunkte{{"))
	lang, err := catalog.Load(language.Und, files)
	if err != nil {
		t.Fatal(err)
	}
	return lang
}

func TestLegendsFitInEveryLanguage(t *testing.T) {
	languages := append(catalog.All(), wordy(t))
	for name := range framedAtLeast {
		plain := rulesOf(t, name).Scenario()
		for _, lang := range languages {
			s := plain.In(lang.Code())
			for _, width := range []float64{3 * entryWidth, sheet{layout: layoutOf(&s.Board)}.innerWidth()} {
				checkLegend(t, fmt.Sprint(name, " in ", lang.Code()), legendOf(lang, s).table(lang, width), lang)
			}
		}
	}
}

// checkLegend wants each label whole, large enough, and clear of the edges, the samples and the other labels.
func checkLegend(t *testing.T, name string, table legendTable, lang *catalog.Language) {
	t.Helper()
	const scale = 4
	whole, labels := new(tracing), new(tracing)
	table.draw(pen{surface: whole, scale: scale, lang: lang})
	table.entries = slices.Repeat(legend{{phrase.Phrase{}, func(pen) {}}}, len(table.entries))
	table.draw(pen{surface: labels, scale: scale, lang: lang})
	written := ""
	for _, w := range labels.writing {
		from, to := w.letters()
		isCovered := slices.ContainsFunc(whole.writing, func(other writing) bool { return other.baseline == w.baseline && other.covered })
		if isCovered || w.size*w.pressed < 12.9*scale || from.y < 0 || to.x > table.width*scale || to.y > table.height()*scale {
			t.Errorf("%s: %q is covered, outside or too small, at size %.1f", name, w.words, w.size*w.pressed/scale)
		}
		written += w.words
	}
	bare := strings.NewReplacer(" ", "", "-", "", softHyphen, "")
	if want := strings.Join(table.labels, ""); bare.Replace(written) != bare.Replace(want) || boxes(medium, written) != "" {
		t.Errorf("%s: %q is written for %q", name, written, want)
	}
}

func TestAnOverlaysWordIsInTheReadersLanguage(t *testing.T) {
	v := opening(t, "crossroads")
	v.Pieces = nil
	o := adjudicator.Overlay{Name: "detection", Cells: []adjudicator.Shade{{At: "0505", Label: adjudicator.StrikeLabel}}}
	if layer := LayersOf(v.Scenario).Position(wordy(t), v, nil, &o); !bytes.Contains(layer, []byte(">Verteidigungspunkte<")) {
		t.Errorf("the layer is %s", layer)
	}
}

func TestLanguagesAndTranslatedNamesShareNoPicture(t *testing.T) {
	v, other := opening(t, "skirmish"), wordy(t)
	var legends []string
	for _, m := range []*Map{Draw(catalog.English(), v, nil), Draw(other, v, nil), Draw(catalog.English(), v.In("de"), nil), Draw(catalog.English(), v.In("ja"), nil)} {
		top := m.back.sheet.pixels(m.back.sheet.footerCorner()).Y
		legends = append(legends, string(m.paint().Pix[top*m.back.picture.Stride:]))
	}
	if len(lo.Uniq(legends)) != len(legends) {
		t.Error("two of the legends are the same")
	}
}

func TestTitlesFitInEveryLanguage(t *testing.T) {
	for name := range framedAtLeast {
		v := opening(t, name)
		v.For = v.Scenario.Sides[0].ID
		for _, lang := range catalog.All() {
			s, bar := newScene(v.In(lang.Code()), nil), new(tracing)
			page := sheet{layout: s.layout, lang: lang}
			page.drawTitle(penOn(bar, 1), s.title(), s.caption(), s.operation())
			for _, w := range bar.writing {
				if from, to := w.letters(); w.covered || w.size < 14 || from.y < 0 || to.y > titleHeight || from.x < 0 || to.x > page.width() {
					t.Errorf("%s in %s: %q is covered, outside or too small, at size %.1f", name, lang.Code(), w.words, w.size)
				}
			}
		}
	}
}

func TestSixKanjiGoWholeOnACounterAndFourOnAStrip(t *testing.T) {
	for name, at := range map[string]adjudicator.Place{"skirmish": "D4", "quatre-bras": "D4", "crossroads": "0505"} {
		for _, ids := range [][]adjudicator.PieceID{{"第七機甲旅団"}, {"機甲旅団", "近衛騎兵"}} {
			v := opening(t, name)
			v.Pieces = lo.Map(ids, func(id adjudicator.PieceID, _ int) adjudicator.Piece {
				u := v.Pieces[0]
				u.ID, u.At = id, at
				return u
			})
			if pile := detailOf(catalog.English(), newScene(v, nil)).piles[0]; pile.list != nil {
				t.Errorf("%s: %s are cut short", name, ids)
			}
		}
	}
}
