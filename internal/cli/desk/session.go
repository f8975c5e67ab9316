package desk

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/vet"
	"umpire/internal/config"
	"umpire/internal/daemon/intake"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/catalog"
	"umpire/templates/maps"
)

// Options say how a game is played and shown.
type Options struct {
	Seed  string
	Rolls []int
	// Chits is the order in which they are drawn in every turn, if that is not left to the Seed.
	Chits []string
	// As is the side whose view is shown, or empty for the umpire's.
	As string
	// Map is the file to draw the position in, if any.
	Map string
}

// An OrderFile is played as one mail from a side.
type OrderFile struct{ Side, Path string }

// UnmarshalText reads SIDE:PATH.
func (f *OrderFile) UnmarshalText(text []byte) error {
	if f.Side, f.Path, _ = strings.Cut(string(text), ":"); f.Side == "" || f.Path == "" {
		return fmt.Errorf("%q must be a side and a file, like french:orders.txt", text)
	}
	return nil
}

// A session is a game held in memory.
type session struct {
	rules  adjudicator.Ruleset
	chance *dice.Listed
	viewer adjudicator.SideID
	state  adjudicator.State
	events []adjudicator.Event
	// latest is where the events of the last turn played begin.
	latest    int
	paused    bool
	previewed *adjudicator.View
	// offered is each side's last preview, which an "ok" plays.
	offered   map[adjudicator.SideID]orders.Set
	resigning map[adjudicator.SideID]bool
	overlay   *adjudicator.Overlay
	// texts are all that has been written at a table.
	texts    map[orders.Digest]string
	talk     []string
	notes    []string
	problems []Problem
}

func newSession(s Scenario, o Options) *session {
	g := &session{
		rules:     s.Rules,
		chance:    &dice.Listed{Source: dice.Committed{Secret: dice.SecretFromSeed(o.Seed)}, Rolls: o.Rolls, Names: lists.Map(o.Chits, orders.Key)},
		texts:     map[orders.Digest]string{},
		resigning: map[adjudicator.SideID]bool{},
		offered:   map[adjudicator.SideID]orders.Set{},
	}
	g.state, g.events = s.Rules.Start(g.chance)
	return g
}

func (g *session) view() adjudicator.View { return g.rules.View(g.state, g.viewer) }

// Inspect shows the opening position, and where each piece could move.
func Inspect(s Scenario, o Options) (GameReport, error) {
	g := newSession(s, o)
	v, report := g.view(), g.report()
	if mapped, hasMap := s.Rules.(adjudicator.Mapped); hasMap {
		for i := range report.Units {
			report.Units[i].Reach = mapped.Reach(v, report.Units[i].ID)
		}
	}
	return report, g.draw(o.Map)
}

// Adjudicate plays files in order, and stops at the first that is refused.
func Adjudicate(s Scenario, files []OrderFile, o Options) (report GameReport, err error) {
	g := newSession(s, o)
	if o.As != "" {
		if g.viewer, err = s.Rules.Scenario().FindSide(o.As); err != nil {
			return report, err
		}
	}
	for _, name := range o.Chits {
		if !slices.ContainsFunc(s.Rules.Scenario().Chits, func(c adjudicator.Chit) bool { return orders.Key(string(c.ID)) == orders.Key(name) }) {
			g.notes = append(g.notes, fmt.Sprintf("--chits has %q, which is no chit of this scenario. It was skipped.", name))
		}
	}
	for _, file := range files {
		if err := g.playFile(file); err != nil {
			return report, err
		}
		if len(g.problems) > 0 {
			break
		}
	}
	return g.report(), g.draw(o.Map)
}

func (g *session) playFile(file OrderFile) error {
	side, err := g.rules.Scenario().FindSide(file.Side)
	if err != nil {
		return err
	}
	text, err := config.ReadText(file.Path)
	if err != nil {
		return err
	}
	v := g.rules.View(g.state, side)
	reading := g.read(v, intake.File(text))
	refusals := g.check(v, reading)
	for _, line := range reading.Set {
		switch {
		case line.Order == orders.Queue{}:
			refusals = append(refusals, adjudicator.Refuse(line, "", phrase.New("adjudicate:queue")))
		case line.Order == orders.Unqueue{} || orders.ClassOf(line.Order) == orders.Account:
			refusals = append(refusals, adjudicator.Refuse(line, "", phrase.New("adjudicate:only-by-mail")))
		}
	}
	if reading.Empty() {
		refusals = append(refusals, adjudicator.Refusal{Message: phrase.New("adjudicate:no-orders")})
	}
	// Talk and refusals are between the judge and their side.
	shown := g.viewer == adjudicator.Umpire || g.viewer == side
	if !shown {
		if reading.Talk = nil; len(refusals) > 0 {
			refusals = []adjudicator.Refusal{{Message: phrase.New("adjudicate:secret-refusal", "side", side)}}
		}
	}
	g.talk = append(g.talk, reading.PassedOver()...)
	if g.problems = problemsOf(file.Path, refusals); len(refusals) > 0 {
		return nil
	}
	if err := g.obey(v, reading.Set); err != nil {
		return err
	}
	if roll := g.chance.Misfit; roll > 0 {
		return fmt.Errorf("--dice has %d for a die of %s that has fewer faces", roll, file.Path)
	}
	if !shown {
		return nil
	}
	overlays, _ := vet.Overlays(g.rules, g.rules.View(g.state, side), reading.Set)
	if g.overlay = nil; len(overlays) > 0 {
		g.overlay, g.previewed = &overlays[0], new(g.rules.View(g.state, side))
	}
	switch {
	case orders.Has[orders.Preview](reading.Set):
		g.notes = append(g.notes, file.Path+" was a preview: its lines are in the log, and nothing was played.")
	case orders.Has[orders.Resign](reading.Set) && g.view().Result == nil:
		g.notes = append(g.notes, file.Path+` asks to resign. A next file from that side with "ok" confirms it.`)
	}
	return nil
}

func (g *session) obey(v adjudicator.View, set orders.Set) (err error) {
	resigns, confirming := orders.Has[orders.Resign](set), g.resigning[v.For]
	g.resigning[v.For], g.previewed = resigns, nil
	if offered := g.offered[v.For]; len(set) == 1 && orders.Has[orders.OK](set) && offered != nil {
		set = offered
	}
	if delete(g.offered, v.For); orders.Has[orders.Preview](set) {
		g.offered[v.For] = adjudicator.ForRules(set)
	}
	var outcome adjudicator.Outcome
	switch forRules := adjudicator.ForRules(set); {
	case confirming && len(forRules) == 0 && v.Result == nil && (resigns || orders.Has[orders.OK](set)):
		outcome = g.rules.Concede(g.state, v.For, adjudicator.Resigned)
	case len(forRules) == 0:
		return nil
	case orders.Has[orders.Preview](set):
		if g.viewer == adjudicator.Umpire || g.viewer == v.For {
			after, events := adjudicator.Preview(g.rules, v, forRules)
			if rules, atTable := g.rules.(adjudicator.TableRules); atTable {
				events = rules.Rehearse(v, forRules)
			}
			g.previewed, g.latest, g.events = &after, len(g.events), append(g.events, events...)
		}
		return nil
	default:
		if outcome, err = g.rules.Play(g.state, v.For, forRules, g.chance); err != nil {
			return err
		}
	}
	if outcome.Decided {
		clear(g.offered)
		if !g.paused {
			g.latest = len(g.events)
		}
		g.paused = outcome.Paused
	}
	g.state, g.events = outcome.State, append(g.events, outcome.Events...)
	return nil
}

func (g *session) draw(path string) error {
	if path == "" {
		return nil
	}
	if s := g.rules.Scenario(); !s.HasBoard() {
		return fmt.Errorf("%s has no map to draw. Leave out --map", s.Name)
	}
	v := g.view()
	if g.previewed != nil {
		v = *g.previewed
	}
	var m *maps.Map
	if g.overlay != nil {
		m = maps.DrawOverlay(catalog.English(), v, *g.overlay)
	} else {
		m = maps.Draw(catalog.English(), v, adjudicator.Visible(g.events[g.latest:], g.viewer))
	}
	picture, err := m.PNG()
	if err != nil {
		return err
	}
	return os.WriteFile(path, picture, 0o644)
}
