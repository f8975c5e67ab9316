package daemon_test

import (
	"fmt"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/vet"
	"umpire/internal/club"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/internal/web"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/gamelog"
	"umpire/templates/letter"
	"umpire/templates/maps"
)

// proofread has each letter of a dialogue drawn again in the made-up language, as it is sent.
func (d *dialogue) proofread(lines []string) *proofreader {
	written := append(scenario.SeatNames(scenario.MostSeats), one, two, three, referee) // A table's sides are its scenario's.
	for _, line := range lines {
		if head, text, _ := strings.Cut(line, ":"); !strings.HasPrefix(head, "#") && !strings.Contains(head, " gets ") {
			written = append(written, strings.ReplaceAll(text, `\n`, " "))
		}
	}
	p := newProofreader(d.t, written...)
	d.onSending = func(frozen []byte) {
		l, err := letter.Thaw(frozen)
		clubtest.Must(d.t, err)
		p.readLetters(l)
	}
	return p
}

// finish reads the site as a dialogue has left it.
func (p *proofreader) finish(d *dialogue, lines []string) {
	read := 0
	for _, line := range lines {
		if words := strings.Fields(line); len(words) > 1 && words[0][0] != '#' && words[1] == "gets" {
			read++
		}
	}
	if p.letters < read {
		p.t.Errorf("%d letters were drawn in the made-up language, of %d", p.letters, read)
	}
	db, err := store.Open(d.config.Data, time.Second)
	clubtest.Must(p.t, err)
	defer db.Close()
	p.readSite(web.New(db, siteOptions(d.clock.now)))
}

// A proofClub is a club with no mail servers, whose letters and pages are proofread.
type proofClub struct {
	*clubtest.Judge
	*proofreader
	site *web.Site
}

func newProofClub(t *testing.T, source string, written ...string) proofClub {
	t.Parallel()
	j := clubtest.New(t, "letters")
	now := func() time.Time { return j.Now }
	j.Club = club.New(j.DB, session.Settings{
		Domain: "club.example", Zone: time.UTC, Pace: store.Pace{Days: 4, BankDays: 14}, Links: web.Links("https://club.example/", true), Now: now, Entropy: j.Entropy,
	})
	options := siteOptions(now)
	options.Seats = func(pass session.Pass) (game.Page, error) { return game.PageOf(j.Env, pass) }
	c := proofClub{j, newProofreader(t, written...), web.New(j.DB, options)}
	rules, err := scenario.Load(source)
	clubtest.Must(t, err)
	sides := rules.Scenario().Sides
	_, err = j.Start(source, []game.Entrant{{Side: string(sides[0].ID), Address: one}, {Side: string(sides[1].ID), Address: two}})
	clubtest.Must(t, err)
	c.readLetters(j.Collect()...)
	return c
}

func (c proofClub) visit(path string, form url.Values, excused ...string) {
	r, w := httptest.NewRequest("GET", path, nil), httptest.NewRecorder()
	if form != nil {
		r.Method, r.PostForm = "POST", form
	}
	c.site.Handler().ServeHTTP(w, r)
	if form.Has("pass") && w.Code != 200 {
		c.t.Fatalf("the private page is %d: %s", w.Code, w.Body)
	}
	c.expectMarked(path+"?"+form.Encode(), shownByPage(w.Body.String()), c.forPages(excused...))
}

// click opens a player's private page, chooses each piece in each mode, aims at each enemy, and types some orders.
func (c proofClub) click(player store.Address, typed string) {
	l := c.Latest[player]
	_, pass, _ := strings.Cut(l.Game.Page, "#")
	forms := []string{"open=yes", "orders=" + url.QueryEscape(typed), "orders=Hello%0Amvoe+A1"}
	for _, p := range l.View.Pieces {
		if p.Side == l.View.For {
			forms = append(forms, "card=0&select="+string(p.ID), "set-mode=Travel&piece="+string(p.ID), "set-mode=If+beaten&piece="+string(p.ID))
		} else {
			forms = append(forms, "click="+string(p.At))
		}
	}
	for _, query := range forms {
		form, err := url.ParseQuery(query + "&pass=" + url.QueryEscape(pass))
		clubtest.Must(c.t, err)
		c.visit("/seat.html", form, "UTC", "Hello", "mvoe")
	}
}

// playGreedily plays the game to its end. Before is shown each set before it is sent.
func (c proofClub) playGreedily(before func(step int, player store.Address, text string)) {
	for step := 0; !c.Game(1).Finished; step++ {
		for seat, player := range []store.Address{one, two} {
			task, err := game.TaskAt(c.Env, store.SeatRef{Game: 1, Seat: seat}, bot.Greedy)
			clubtest.Must(c.t, err)
			if task.View.Awaits(task.View.For) {
				text := task.Think()
				before(step, player, text)
				c.readLetters(c.Reply(player, text)...)
			}
		}
	}
}

// These are the mails of the transcript in package templates.
func TestTheTranscriptHasOnlyTheCataloguesWords(t *testing.T) {
	mails := [][2]string{
		{two, "defend Baring ask"},
		{one, "Hello!\nmove Foy to E1\nmvoe Quiot to C4"},
		{one, "move Quiot to C4\nattack C3 with Quiot\npreview"},
		{one, "move Quiot to C4\nmove Foy to E4\nattack C3 with Quiot\nsay En avant!"},
		{two, "defend Baring none"},
		{one, "resign"},
		{one, "ok"},
	}
	c := newProofClub(t, archivetest.Skirmish, strings.Split(fmt.Sprint(mails), "\n")...)
	for _, mail := range mails {
		if mail[1] == "defend Baring none" {
			c.click(two, mail[1])
		}
		c.readLetters(c.Reply(store.Address(mail[0]), mail[1])...)
	}
	if !c.Game(1).Finished {
		t.Error("the game has not ended")
	}
}

func TestAWholeGameAndItsSiteHaveOnlyTheCataloguesWords(t *testing.T) {
	for ruleset, source := range archivetest.Scenarios {
		t.Run(ruleset, func(t *testing.T) {
			const mapsWanted = "status\nmap supply\nmap command\nmap zoc\nmap detection"
			c := newProofClub(t, source, one, two, mapsWanted)
			c.playGreedily(func(step int, player store.Address, text string) {
				if step == 0 {
					c.readLetters(c.Reply(player, text+"preview")...)
					c.readLetters(c.Reply(player, mapsWanted)...)
					c.click(player, text)
				}
			})
			c.readSite(c.site)
			for _, path := range []string{"/none.html", "/seat.html", "/search.html?from=Zed", "/search.html?player=Zed", "/search.html?player=player", "/search.html?result=won"} {
				c.visit(path, nil, "Zed")
			}
			c.visit("/seat.html", url.Values{})
		})
	}
}

func TestTheLettersOfAGameOfRoundsHaveOnlyTheCataloguesWords(t *testing.T) {
	const standing = "defend all ask\nlead 9"
	c := newProofClub(t, archivetest.Farm, one, two, standing, "status help history")
	c.readLetters(c.Reply(two, standing)...)
	c.playGreedily(func(step int, player store.Address, text string) {
		if step == 1 {
			for _, mail := range []string{"status", "help", "history", text + "preview"} {
				c.readLetters(c.Reply(player, mail)...)
			}
		}
	})
}

func TestATablesPagesHaveOnlyTheCataloguesWords(t *testing.T) {
	c := newProofClub(t, archivetest.TableText(t, "Hex Front", "Red", "Blue"), one, two, "Hex Front")
	g := archivetest.StartTable(t, c.Judge, "Hex Front", "Red", "Blue", "Green")
	g.PlayEverything()
	g.End("Red, Green")
	for _, path := range []string{"/games/g2/all.html", "/index.html", "/scenarios.html"} {
		c.visit(path, nil, "Hex Front", "Red", "Blue", "Green", "Player", "main", "chits", "2d6", "4d6", "3d10", "1d1000")
	}
}

func TestAComputerPlayerIsNamedInTheCataloguesWords(t *testing.T) {
	c := newProofClub(t, archivetest.Skirmish, one, two)
	id, err := c.Start(archivetest.Skirmish, []game.Entrant{{Side: "french", Address: one}, {Side: "allies", Computer: bot.Greedy}})
	clubtest.Must(t, err)
	c.readLetters(c.Collect()...)
	c.readLetters(c.Deliver(c.Mail(two, "Hello", "games"))...)
	archivetest.Resign(t, c.Judge, id, one)
	c.readSite(c.site)
}

// playOut gives a whole game between computer players, with its forecasts, and its state half-way.
func playOut(t *testing.T, rules adjudicator.Ruleset, players ...bot.Player) (events []adjudicator.Event, halfWay adjudicator.State) {
	chance := dice.Committed{Secret: dice.SecretFromSeed(t.Name())}
	state, events := rules.Start(chance)
	for v := rules.View(state, adjudicator.Umpire); v.Result == nil; v = rules.View(state, adjudicator.Umpire) {
		if v.Turn <= v.Scenario.Turns/2+1 {
			halfWay = state
		}
		own := rules.View(state, v.Asks[0].Side)
		set := players[v.Scenario.Seat(own.For)].Orders(rules, own, fmt.Sprint(len(events)))
		_, forecasts := adjudicator.Preview(rules, own, set)
		outcome, err := rules.Play(state, own.For, set, chance)
		clubtest.Must(t, err)
		state, events = outcome.State, slices.Concat(events, forecasts, outcome.Events)
	}
	return events, halfWay
}

func TestLogsAndMapsHaveOnlyTheCataloguesWords(t *testing.T) {
	for _, name := range scenario.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source, _ := scenario.BuiltIn(name)
			rules, err := scenario.Load(source)
			clubtest.Must(t, err)
			p, s, names := newProofreader(t), rules.Scenario(), excusesFor(textsOf(rules)...)
			events, state := playOut(t, rules, bot.Greedy, bot.Random)
			for _, e := range events {
				excused := p.excused([]any{e, s.Board.Names[e.At], s.Sides[0].Name, s.Sides[1].Name, gamelog.ArmyName(s, e.Side, e.Army), lists.Map(e.Chits, s.ChitCalled)})
				p.expectMarked("a line of the type "+string(e.Type), gamelog.Line(madeUp(), s, e), excusesFor(excused...))
			}
			layers := maps.LayersOf(s)
			pictures := map[string][]byte{"the ground": layers.Ground(madeUp()), "the legend": layers.Legend(madeUp())}
			for _, side := range s.Sides {
				v := rules.View(state, side.ID)
				pictures["the map of "+side.Name] = layers.Position(madeUp(), v, adjudicator.Visible(events, side.ID), nil)
				for _, piece := range v.Pieces {
					p.expectMarked(string(piece.ID), gamelog.Piece(madeUp(), piece), nil)
				}
				for _, layer := range []orders.Layer{orders.SupplyLayer, orders.CommandLayer, orders.ZOCLayer, orders.DetectionLayer} {
					overlays, _ := vet.Overlays(rules, v, rules.Verbs().Read("map "+string(layer)).Set) // Some rules have no such layer.
					for _, o := range overlays {
						// A place that can be struck is labelled with the verb of that order.
						p.expectMarked(o.Name, shownBy(string(layers.Position(madeUp(), v, nil, &o))), excusesFor(append(textsOf(rules), "strike")...))
					}
				}
			}
			for what, svg := range pictures {
				p.expectMarked(what, shownBy(string(svg)), names)
			}
		})
	}
}

// complaints is a test that only counts its errors.
type complaints struct {
	testing.TB
	count int
}

func (c *complaints) Errorf(string, ...any) { c.count++ }

func TestEnglishIsFoundWhereverItHidesInALetter(t *testing.T) {
	refusal := func(message phrase.Phrase) *letter.Answer {
		return &letter.Answer{Refusals: []adjudicator.Refusal{{Line: 1, Text: "move Foy to E5", Message: message}}}
	}
	for name, c := range map[string]struct {
		letter letter.Letter
		leaks  bool
	}{
		"a name that was typed":     {letter.Letter{Topic: letter.Named, About: letter.About{Name: "Red Fox"}}, false},
		"an order and a phrase":     {letter.Letter{Topic: letter.NotDone, Answer: refusal(phrase.New("club:game-over"))}, false},
		"a name that nobody typed":  {letter.Letter{Topic: letter.Named, About: letter.About{Name: "the red one"}}, true},
		"a text":                    {letter.Letter{Topic: letter.Announcement, About: letter.About{Text: "The clock is stopped"}}, true},
		"a line":                    {letter.Letter{Topic: letter.AnswerWanted, About: letter.About{Lines: []string{"accept or decline"}}}, true},
		"a sentence passed as text": {letter.Letter{Topic: letter.NotDone, Answer: refusal(phrase.Text("too far"))}, true},
		"an argument":               {letter.Letter{Topic: letter.NotDone, Answer: refusal(phrase.New("league:over", "name", "the cup"))}, true},
		"a phrase with no sentence": {letter.Letter{Topic: letter.NotDone, Answer: refusal(phrase.New("club:gone"))}, true},
		"a code with no words":      {letter.Letter{Topic: letter.NotDone, Answer: refusal(adjudicator.Event{Piece: "Foy", Cause: "mud"}.Shortfall())}, true},
	} {
		heard := &complaints{TB: t}
		newProofreader(heard, "name Red Fox", "one for the road").readLetters(c.letter)
		if leaks := heard.count > 0; leaks != c.leaks {
			t.Errorf("%s is taken for a leak: %v", name, leaks)
		}
	}
}
