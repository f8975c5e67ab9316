package catalog_test

import (
	"fmt"
	"go/ast"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"text/template/parse"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/internal/text/phrase"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

var theProject struct {
	sync.Once
	project
}

func wholeProject(t *testing.T) project {
	theProject.Do(func() { theProject.project = readProject(t, os.DirFS("../..")) })
	return theProject.project
}

// answerTo is the text of the letter that explains a number or a term.
func answerTo(t *testing.T, ruleset, asked string) string {
	t.Helper()
	note := letter.Note{Topic: letter.Rule, About: letter.About{Name: ruleset, Text: asked}}
	r, err := templates.Render(catalog.English(), letter.Letter{Topic: letter.Done, Notes: []letter.Note{note}})
	if err != nil {
		t.Fatal(err)
	}
	return r.Text
}

func TestEveryRuleThatCanBeCitedHasAnAnswerFitForMail(t *testing.T) {
	number, cited := regexp.MustCompile(`\b(?:[A-Z][AH]|TB|[GW]P)\d+\b`), map[string]string{}
	note := func(file, text string) {
		for _, n := range number.FindAllString(text, -1) {
			cited[n] = file
		}
	}
	eachInCode(wholeProject(t), func(file string, text *ast.BasicLit) {
		if strings.HasPrefix(file, "adjudicator/") || strings.HasPrefix(file, "templates/") {
			note(file, text.Value)
		}
	})
	for _, pattern := range []string{"*.*", "*/*.*", "../../../adjudicator/scenario/builtin/*.toml"} {
		names, _ := filepath.Glob("en/" + pattern)
		for _, name := range names {
			text, _ := os.ReadFile(name)
			note(name, string(text))
		}
	}
	if len(cited) < 100 {
		t.Fatalf("only %d rules are cited", len(cited))
	}
	markdown := regexp.MustCompile("[*`]|\\]\\(|\\|-|(?m)^#|\\| .* \\|")
	for n, file := range cited {
		_, text, _ := strings.Cut(answerTo(t, "", n), "\n")
		if !strings.Contains(text, "Rule "+n) || markdown.MatchString(text) {
			t.Errorf("%s cites %s, whose answer is:\n%s", file, n, text)
		}
		for line := range strings.Lines(text) {
			if len([]rune(line)) > 80 {
				t.Errorf("a mail program would break this line of %s: %s", n, line)
			}
		}
	}
}

// What stands above a book's first section is its preface.
func TestEveryPartOfARulebookIsInSomeAnswer(t *testing.T) {
	letters := func(text string) string { return strings.Join(word.FindAllString(text, -1), " ") }
	for _, b := range catalog.English().Rulebooks() {
		var answers strings.Builder
		for _, n := range b.Numbers {
			answers.WriteString(answerTo(t, string(b.Ruleset), n))
		}
		all := letters(answers.String())
		_, rules, _ := strings.Cut(b.Source(), "\n## ")
		rules, _, _ = strings.Cut(rules, "\n## Key")
		for line := range strings.Lines("## " + rules) {
			for part := range strings.SplitSeq(regexp.MustCompile(`\*\*\w+\d\*\*|^\| \w+(, \w+)* `).ReplaceAllString(line, ""), "|") {
				if !strings.HasPrefix(line, "#") && !strings.Contains(all, letters(part)) {
					t.Errorf("no rule of %s has %q", b.Ruleset, part)
				}
			}
		}
	}
}

// hasTerm reports whether a key has just this term, and not only one like it.
func hasTerm(t *testing.T, ruleset, term string) bool {
	var source []byte
	for _, b := range catalog.English().RulebooksFor(ruleset) {
		_, key, _ := strings.Cut(b.Source(), "\n## Key")
		source = append(source, key...)
	}
	shared, _ := fs.ReadFile(catalog.English().Files, "key.md")
	spelled := strings.NewReplacer("-", " ", "\n ", "")
	isListed := strings.Contains(spelled.Replace(strings.ToLower(string(append(source, shared...)))), "**"+spelled.Replace(strings.ToLower(term))+"**")
	return isListed && len(catalog.English().LookUp(ruleset, strings.ToLower(term))) > 0
}

func TestEveryStoredCodeIsInAKey(t *testing.T) {
	p, english := wholeProject(t), catalog.English()
	var terms []string
	for _, typeName := range []string{"Direction", "Feature", "Layer", "Mark", "Mobility", "Morale", "Phase", "PieceKind", "Status", "Symbol", "Terrain"} {
		codes := p.constants(typeName)
		if len(codes) == 0 {
			t.Errorf("no code of the type %s was found", typeName)
		}
		terms = slices.AppendSeq(terms, maps.Values(codes))
	}
	// These are the marks that a ruleset keeps for itself, which no letter shows.
	terms = slices.DeleteFunc(terms, func(code string) bool { return slices.Contains([]string{"screen", "fought", "shelled"}, code) })
	sentences := p.definedIn("templates/catalog/en")
	eachNode(sentences["code:cause"], func(code *parse.StringNode) {
		// A longer one is a clause that says what it means.
		if words := english.Word("code:cause", "code", code.Text); len(strings.Fields(words)) <= 4 && !strings.HasPrefix(words, "being") {
			terms = append(terms, words)
		}
	})
	for _, id := range []phrase.ID{
		"piece:struck", "piece:no-supply", "piece:no-command", "piece:no-ammunition", "piece:engaged",
		"map:last-seen", "map:breakthru", "map:supply-source", "map:strike", "map:objective", "map:move", "map:retreat", "map:attack-won", "map:attack-held", "map:attack-to-come",
		"map:unsupplied", "map:disrupted", "map:hq-mark", "map:disorganized-mark", "map:broken-mark", "map:cadre-mark", "map:supply-mark", "map:ammunition-mark",
		"map:disordered", "map:unwell", "map:fire", "map:wild-charge", "map:defence-points", "map:disordered-mark", "map:unwell-mark",
	} {
		terms = append(terms, english.Word(id))
	}
	for _, term := range terms {
		if !hasTerm(t, "", term) {
			t.Errorf("no key has %q", term)
		}
	}
}

func TestAGamesOwnKeyHasItsGroundAndItsPieces(t *testing.T) {
	for _, name := range scenario.Names() {
		text, _ := scenario.BuiltIn(name)
		rules, err := scenario.Load(text)
		if err != nil {
			t.Fatal(err)
		}
		state, _ := rules.Start(dice.Committed{})
		s, terms := rules.Scenario(), map[string]bool{}
		for _, terrain := range s.Board.Terrain {
			terms[string(terrain)] = true
		}
		for _, e := range s.Board.Edges {
			terms[string(e.Feature)] = true
		}
		for _, p := range rules.View(state, adjudicator.Umpire).Pieces {
			terms[string(p.Kind)] = true
		}
		for term := range terms {
			if !hasTerm(t, string(s.Rulebook()), term) {
				t.Errorf("%s has %q, and its key does not", name, term)
			}
		}
	}
}

func TestATermIsFoundAsPeopleWriteIt(t *testing.T) {
	for _, c := range []struct{ ruleset, asked, want string }{
		{"golan", "zoc", "most of the six hexes"}, {"", "momentum", "In golan"}, {"golan", "set piece battle", "have not moved"}, {"golan", "r&r", "the rest at the end"},
		{"golan", "breakthrough", "ringed on the map"}, {"golan", "disorganised", "second number"}, {"golan", "zone", "six hexes"}, {"golan", "5/2", "when Disorganized"},
		{"waterloo", "5/2", "his bonus"}, {"waterloo", "x3", "multiplies"}, {"waterloo", "-1", "takes off"}, {"waterloo", "château", "like a village"}, {"golan", "0907", "column and then"},
		{"waterloo", "bank", "spare time"}, {"toy", "▲", "good for you"}, {"waterloo", "zoc", "WH1 to WH16. For"}, {"golan", "11", "GH1 to GH27 and GP12."}, {"waterloo", "WH17", "WH1 to WH16"},
		{"", "TB13", "The table rules are TB1 to TB12."}, {"golan", "TB7", "not of your game"}, {"table", "journal", "every entry"},
		{"waterloo-cards", "WP16", "are WA1 to WA26, WH1 to WH6, WH9 to WH16 and WP1 to WP15."}, {"waterloo-cards", "disorder", "neither attacks nor fires"}, {"", "disorder", "In waterloo-cards"},
		{"golan-chits", "GP13", "are GA1 to GA33, GH1 to GH8, GH10 to GH21, GH24 to GH27 and GP1 to GP12."}, {"golan-chits", "chits", "in a secret order"}, {"", "cup", "In golan-chits"},
		{"golan-chits", "reorganize", "neither move nor fight"}, {"golan-chits", "reorganise", "neither move nor fight"}, {"golan-chits", "reorganisation", "neither move nor fight"},
		{"golan-chits", "stacking", "in battalions"}, {"golan-chits", "lead", "played first"}, {"golan-chits", "rest", "with no mail"}, {"golan", "defence_only", "never attacks"},
	} {
		if got := answerTo(t, c.ruleset, c.asked); !strings.Contains(strings.Join(strings.Fields(got), " "), c.want) {
			t.Errorf("want %q for %q in:\n%s", c.want, c.asked, got)
		}
	}
}

// These are the words and signs of a turn's letter that are no stored code.
func TestTheTermsOfALettersNewsAreInItsGamesKey(t *testing.T) {
	const ofAll = "▲, ▼, !, •, |, [ ], =, ×2, +4, ↓, …, against, won, failed, lost, took, joined, arrived, fell short, in danger, trapped, eliminated, retreated, advanced, " +
		"to come, bank, standing orders, forecast, hint, seal, chain head, salt, SHA-256, secret, map.png, log.txt, orders.txt, close-up, objective, score, bonus, points, cover"
	for ruleset, own := range map[string]string{
		"waterloo": "movement points, cards, face down, held, beaten, repulsed, stood fast, moved already, breaks at, facing, allowance, 3/1, guess",
		"waterloo-cards": "disordered, disorder, unwell, fire, wild charge, wild-charge, defence points, round, game turn, last round, passed over, first round, lead, rally, health, " +
			"artillery, move, battle, action, deck, army, hand, cards, movement points, skipped, lapsed, face down, held, beaten, repulsed, breaks at, facing, allowance, 3/1, guess",
		"golan": "in sight, new in sight, out of sight, near, cut off, air, air strikes, activated, points left, pts, out of command, any support, roll, odds, 3:1, quality, " +
			"fire, range, checks, under fire, capability, rally, momentum, battle size, twice running, formation, overwatch, spot, 6/3, chances, static, defence only",
		"golan-chits": "in sight, new in sight, out of sight, near, cut off, air, air strikes, activated, points left, pts, out of command, any support, roll, odds, 3:1, quality, " +
			"fire, range, checks, under fire, capability, rally, momentum, battle size, formation, overwatch, spot, 6/3, chances, static, defence only, " +
			"chit, cup, drawn, run, operation, initiative, led, bonus chit, resting, reorganizing, replacement points, higher hq, battalions, size, r&r, must attack",
	} {
		for term := range strings.SplitSeq(ofAll+", "+own, ", ") {
			if len(catalog.English().LookUp(ruleset, term)) == 0 {
				t.Errorf("the key of %s has no %q", ruleset, term)
			}
		}
	}
}

func TestEachSequenceIsGivenItsOwnRules(t *testing.T) {
	ofTheOther := map[string]*regexp.Regexp{
		"waterloo":       regexp.MustCompile(`WP\d|disorder|<!--`),
		"waterloo-cards": regexp.MustCompile(`WH[78]\b|pool|discard|hand_size|phase|no card and no run-up|(?m)^\[.*\)$`),
		"golan":          regexp.MustCompile(`GP(\d|1[01])\b|cup|battalion|<!--`),
		"golan-chits":    regexp.MustCompile(`GH(9|22|23)\b|` + "`stacking`|`activations`" + `|unsupplied_loss|twice running|the operation ends \(|(?m)^\[.*\)$`),
	}
	for ruleset, foreign := range ofTheOther {
		if found := foreign.FindString(catalog.English().RulebooksFor(ruleset)[0].Source()); found != "" {
			t.Errorf("the %s book has %q", ruleset, found)
		}
	}
	const notYours = "not of your game"
	for _, c := range []struct{ ruleset, asked, want, never string }{
		{"waterloo-cards", "WH6", "as far as its card pays for", "pool"}, {"waterloo-cards", "WA21", "needs a card", "with no card"}, {"waterloo-cards", "WH11", "retreats one square", notYours},
		{"waterloo-cards", "WH7", notYours, "In this scenario"}, {"waterloo", "WP9", notYours, "In this scenario"}, {"waterloo", "WA21", "with no card", "WP8"}, {"", "WH6", "pool", "WP5"},
		{"waterloo", "rally", "I have no rule or term", "WP"}, {"", "flank", "In waterloo ", "waterloo-cards"},
		{"golan-chits", "GH5", "no room for it (GP9)", "stacking"}, {"golan-chits", "GH7", "from an HQ", "from the unit"}, {"golan-chits", "GH17", "Roll one die", notYours},
		{"golan-chits", "supply", "in command of such an HQ", "GH23"}, {"golan-chits", "struck", "until the turn ends", "operation"}, {"golan-chits", "GH23", notYours, "In this scenario"},
		{"golan", "GP10", notYours, "In this scenario"}, {"golan", "GP12", "can only defend", notYours}, {"golan", "GH27", "takes nothing", notYours}, {"golan", "chit", "I have no rule or term", "cup"},
	} {
		if got := strings.Join(strings.Fields(answerTo(t, c.ruleset, c.asked)), " "); !strings.Contains(got, c.want) || strings.Contains(got, c.never) {
			t.Errorf("%s in %q must have %q and not %q:\n%s", c.asked, c.ruleset, c.want, c.never, got)
		}
	}
}

func TestARuleFromAccountsCreditsThemAndMarksWhatIsOurs(t *testing.T) {
	for _, c := range []struct {
		book, series, source string
		first, last          int
	}{
		{"waterloo-cards", "WP", "Source, read in part:", 1, 15},
		{"golan-chits", "GP", "Source, in Japanese, read whole or in part:", 1, 12},
		{"golan", "GP", "Source, in Japanese, read whole or in part:", 12, 12},
	} {
		for n := c.first; n <= c.last; n++ {
			got := answerTo(t, c.book, fmt.Sprint(c.series, n))
			for _, want := range []string{"public accounts", "\nHouse. ", c.source} {
				if !strings.Contains(strings.ReplaceAll(got, "PUBLIC ACCOUNTS", "public accounts"), want) {
					t.Errorf("%s%d lacks %q:\n%s", c.series, n, want, got)
				}
			}
		}
	}
}
