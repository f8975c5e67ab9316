package templates_test

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/langtest"
	"umpire/internal/text/phrasebook"
	"umpire/store"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

var update = flag.Bool("update", false, "rewrite the stored transcripts")

// A script is a short game, whose letters are stored so that a change of wording is reviewed as a diff.
type script struct {
	// book is the rulebook that it is played by, and source a built-in scenario or a file of testdata.
	book, source string
	// first is the reader whose first letter is kept.
	first string
	mails []mail
	// isWatched is set if it ends with a watcher's first letter.
	isWatched bool
}

// A mail is a step of a script. It is in the standard spelling, and is sent as the club's language writes it.
type mail struct {
	from store.Address
	text string
	// keeps has the readers whose letters are kept.
	keeps string
}

const watcher = "three@players.example"

var skirmishScript = script{book: "waterloo", source: "skirmish", first: french, mails: []mail{
	{allies, "defend Baring ask", allies},
	{french, "Hello!\nmove Foy to E1\nmvoe Quiot to C4", french},
	{french, "move Quiot to C4\nattack C3 with Quiot\npreview", french},
	{french, "move Quiot to C4\nmove Foy to E4\nattack C3 with Quiot\nsay En avant!", french + allies},
	{allies, "defend Baring none", allies},
	{french, "resign", french},
	{french, "ok", allies},
}}

// farmScript has rounds, in which every kind of card is played.
var farmScript = script{book: "waterloo-cards", source: "farm.toml", first: french, isWatched: true, mails: []mail{
	{allies, "defend Baring none\ndefend Maitland ask\nlead 1", ""},
	{french, "play 1\nmove Milhaud to A2 face east\nattack B2 with Milhaud charge 5\nplay 4\nmove Foy to A2\npreview", french},
	{french, "cancel", ""},
	{french, "play 3 fire Foy at B2\nattack D3 with Quiot cards 2\nplay 6 wild-charge Ponsonby\npause", french},
	{french, "attack E2 with Guard initiative 7", allies},
	{allies, "defend Maitland with fire 1", allies},
	{allies, "play 2 health Ney\nlast round\ndefend Kempt with 3 4", allies + french},
	{french, "play 1\nmove Milhaud to A2 face east\nattack B2 with Milhaud charge 5\nplay 4 rally Guard", french},
	{french, "play 8\nlast round", allies},
	{allies, "status", allies},
}}

var crossroadsScript = script{book: "golan", source: "crossroads", first: french, mails: []mail{
	{blue, "help", blue},
	{red, "activate Spear\nmove 5Tank to 0101\nattack 0505 with 6Tank", red},
	{red, "activate Spear\nmove 5Tank to 0605\nmove 6Tank to 0604\npause", red},
	{red, "engage 0505 with 5Tank pursue\npreview", red},
	{red, "ok", red + blue},
	{blue, "overwatch 1Guns on\nrule GA22\nstatus", blue},
	{blue, "resign", ""},
	{blue, "ok", red},
}}

// In ridgeScript the chits come as Line, Armour, Horse, Foot in turn 1, and as Horse, Foot,
// Line, Armour in turn 2. Turn 3 starts with Armour and Line.
var ridgeScript = script{book: "golan-chits", source: "ridge.toml", first: red, isWatched: true, mails: []mail{
	{red, "reserve Horse on\npass", blue},
	{blue, "attack 0405 with Tanks\nattack 0505 with Scouts", blue + red},
	{red, "pass", blue},
	{blue, "move Battery to 0502\nmove Jaegers to 0302\npreview", blue},
	{blue, "move Battery to 0502\nmove Jaegers to 0302\nrest all on\nrest Armour off\nexploit", blue + red},
	{red, "pass", blue + red},
	{red, "pass", blue},
	{blue, "status", blue},
	{blue, "attack 0505 with Tanks Scouts", blue},
	{blue, "pass", red},
}}

var tableScript = script{book: "table", source: scenario.TableName, first: french, mails: []mail{
	{french, "deck main cards 1-20\ndraw 3 cards\nEn avant!\nroll 2d6+1 Hougoumont\nseal: Grouchy\nend\ndone", french + allies},
	{allies, "draw 30 cards", allies},
	{allies, "draw 2 cards\ndiscard random card secret\nroll secret 1d6\nsay to first: Merde!\nend\npreview", allies},
	{allies, "ok", french},
	{french, "reveal 1\nresult win", allies},
	{allies, "confirm", french},
}}

// ownLines stand in for those that no phrasebook has: a greeting, and an order with a slip in it.
var ownLines = map[phrasebook.Language]map[string]string{
	"de": {"Hello!": "Hallo!", "mvoe Quiot to C4": "Quiott nach C4"},
	"ja": {"Hello!": "こんにちは。", "mvoe Quiot to C4": "QuiottをC4へ移動"},
}

func (m mail) in(language phrasebook.Language) string {
	return strings.Join(lists.Map(strings.Split(m.text, "\n"), func(line string) string {
		return cmp.Or(ownLines[language][line], language.Write(line))
	}), "\n")
}

func (s script) scenario(t *testing.T) string {
	if text, isBuiltIn := scenario.BuiltIn(s.source); isBuiltIn {
		return text
	}
	text, err := os.ReadFile(filepath.Join("testdata", s.source))
	clubtest.Must(t, err)
	return string(text)
}

// played keeps each script's letters, by their transcript.
var played = map[string][]sample{}

func (s script) transcript(language phrasebook.Language) string {
	return filepath.Join("testdata", "transcripts", string(language), s.book+".txt")
}

func (s script) letters(t *testing.T, language phrasebook.Language) []sample {
	if letters, isKept := played[s.transcript(language)]; isKept {
		return letters
	}
	rules, err := scenario.Load(s.scenario(t))
	clubtest.Must(t, err)
	j, letters := startWith(t, language, s.scenario(t))
	letters = lists.Where(letters, func(l letter.Letter) bool { return l.To == s.first })
	for _, m := range s.mails {
		letters = append(letters, lists.Where(j.Reply(m.from, m.in(language)), func(l letter.Letter) bool { return strings.Contains(m.keeps, l.To) })...)
	}
	if s.isWatched {
		letters = append(letters, j.Answer(j.Deliver(j.Mail(watcher, "Hello", "watch g1"))[0], "ok")...)
		letters[len(letters)-1].Game.Tag = "[umpire player KEY]" // A player's own key differs from run to run.
	}
	played[s.transcript(language)] = lists.Map(letters, func(l letter.Letter) sample { return sample{l, render(t, l), rules} })
	return played[s.transcript(language)]
}

func farmLetters(t *testing.T) []sample  { return farmScript.letters(t, phrasebook.English) }
func ridgeLetters(t *testing.T) []sample { return ridgeScript.letters(t, phrasebook.English) }

var scripts = []script{skirmishScript, farmScript, crossroadsScript, ridgeScript, tableScript}

func TestTranscripts(t *testing.T) {
	for _, lang := range catalog.All() {
		for _, b := range lang.Rulebooks() {
			at := slices.IndexFunc(scripts, func(s script) bool { return s.book == string(b.Ruleset) })
			if at < 0 {
				t.Fatalf("no script is played by the rules %s", b.Ruleset)
			}
			expectTranscript(t, lang, scripts[at])
		}
	}
}

func expectTranscript(t *testing.T, lang *catalog.Language, s script) {
	var got strings.Builder
	for _, l := range s.letters(t, lang.Code()) {
		fmt.Fprintf(&got, "######## To %s: %s\n%s\n", l.To, l.Subject, l.Text)
		expectSameWords(t, lang, l.Rendered)
	}
	path := s.transcript(lang.Code())
	if english := langtest.English(got.String()); english != nil && lang != catalog.English() {
		t.Errorf("%s has English in it: %q", path, english)
	}
	if *update {
		clubtest.Must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(got.String()), 0o644)))
	}
	if want, _ := os.ReadFile(path); strings.ReplaceAll(string(want), "\r\n", "\n") != got.String() {
		t.Errorf("the letters have changed. Run go test ./templates -update, and read the diff of %s", path)
	}
}
