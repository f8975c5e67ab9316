package ladder

import (
	"slices"
	"testing"
	"time"
)

// timeline ticks whenever a tournament is due, and lists the days on which its first match had each kind of event.
func timeline(t *Tournament) map[EventKind][]int {
	seen := map[EventKind][]int{}
	for due := t.Due(); !due.IsZero(); due = t.Due() {
		for _, e := range t.Tick(due, nil) {
			seen[e.Kind] = append(seen[e.Kind], int(due.Sub(start)/day))
		}
	}
	return seen
}

func TestPlayersAreRemindedOnceBeforeAMatchIsOverdue(t *testing.T) {
	for length, reminded := range map[int]int{120: 113, 8: 6} {
		got := timeline(tournamentOf(Plan{Format: Knockout, RoundDays: length}, 2))
		if !slices.Equal(got[Nearing], []int{reminded}) || !slices.Equal(got[NeedsRuling], []int{length}) {
			t.Errorf("a match of %d days has %v", length, got)
		}
	}
}

func TestAnOverdueMatchIsExtendedFromNow(t *testing.T) {
	cup := tournamentOf(Plan{Format: Knockout, RoundDays: 40}, 2)
	timeline(cup)
	must(cup.Match(1).Extend(14, start.Add(50*day)))
	if got := timeline(cup); !slices.Equal(got[Nearing], []int{57}) || !slices.Equal(got[NeedsRuling], []int{64}) {
		t.Errorf("it has %v", got)
	}
}

func TestANewRoundLengthChangesOpenMatches(t *testing.T) {
	for _, c := range []struct{ was, extended, on, is, due int }{
		{was: 40, on: 10, is: 60, due: 60},
		{was: 40, extended: 5, on: 10, is: 60, due: 65},
		{was: 40, on: 10, is: 5, due: 17},
		{was: 40, on: 38, is: 5, due: 40},
		{was: 40, on: 45, is: 60, due: 60},
		{was: 0, on: 10, is: 30, due: 30},
		{was: 0, on: 50, is: 30, due: 57},
		{was: 40, on: 10, is: 0},
	} {
		cup, now := tournamentOf(Plan{Format: Knockout, RoundDays: c.was}, 2), start.Add(days(c.on))
		if c.extended > 0 {
			must(cup.Match(1).Extend(c.extended, start))
		}
		cup.Tick(now, nil)
		plan := cup.Plan
		plan.RoundDays = c.is
		must(cup.Replan(plan, now))
		var want time.Time
		if c.due > 0 {
			want = start.Add(days(c.due))
		}
		if m := cup.Match(1); !m.Due.Equal(want) || m.State != Playing {
			t.Errorf("%+v: the match is %s, and due at %v", c, m.State, m.Due)
		}
	}
}

func TestAPlanChangesOnlyInWhatIsStillToCome(t *testing.T) {
	for name, c := range map[string]struct {
		change  func(*Plan)
		allowed bool
	}{
		"more rounds":  {func(p *Plan) { p.Rounds = 4 }, true},
		"a playoff":    {func(p *Plan) { p.Playoff = 2 }, true},
		"fewer rounds": {func(p *Plan) { p.Rounds = 1 }, false},
		"its start":    {func(p *Plan) { p.Starts = p.Starts.Add(day) }, false},
		"its places":   {func(p *Plan) { p.Places = 20 }, false},
		"nonsense":     {func(p *Plan) { p.Playoff = 1 }, false},
	} {
		swiss := tournamentOf(Plan{Format: Swiss}, 8)
		for _, m := range swiss.OpenMatches() {
			must(swiss.Settle(m.ID, Outcome{}, start))
		}
		plan := swiss.Plan
		c.change(&plan)
		if _, err := swiss.Replan(plan, start); (err == nil) != c.allowed || (swiss.Plan == plan) != c.allowed {
			t.Errorf("%s: %v, and the plan is %+v", name, err, swiss.Plan)
		}
	}
}
