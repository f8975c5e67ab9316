package yeartest

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer"
	"umpire/internal/text/dates"
	"umpire/store"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

// A Year is a club that its organiser has set up once, and whose members and
// referee know only what their letters tell them.
type Year struct {
	*clubtest.Judge
	t       *testing.T
	Members []*Member
	// Mails counts those sent to the judge, and Topics its letters and their notes.
	Mails  int
	Topics map[letter.Topic]int
	Notes  []Told
	// Ledger has each rated result that the members were told of, by its game or its id.
	Ledger map[string]Meeting
	// Games are those that were played face to face, by the name that each one's report gave its scenario.
	Games map[string]Game

	day     int
	chance  *rand.Rand
	referee *Member
	// seats has the members of each game.
	seats map[string][]*Member
}

// Told is one thing that a letter said.
type Told struct {
	letter.Note
	Reader *Member
	Day    dates.Date
}

// A Game was played for a Match of a Contest, or for none. Its Winner is empty for a draw.
type Game struct {
	Match, Contest, Title, Winner string
	// WasAsked is set if its report could have been of several matches.
	WasAsked bool
}

// A Meeting is a result. Its Score is the Winner's, and less than a win in a draw.
type Meeting struct {
	Month         dates.Month
	Winner, Loser *Member
	Score         ladder.Score
}

// The names of a Year's ladders.
const (
	ChallengeLadder = league.FirstLadder
	RoundsLadder    = "Seasons"
)

const (
	boxedTitle, otherTitle               = "Hex Front", "River Line"
	operator, referee      store.Address = "operator@club.example", "referee@club.example"
)

// An Event is a tournament. One with a Title is played face to face.
type Event struct {
	ladder.Plan
	Title string
	Day   int
	// IsInvitational is set if it is for the same few members as the others that are, who so have several matches with each other at once.
	IsInvitational bool
}

const invited = 6

var invitational = ladder.Plan{Format: ladder.RoundRobin, RoundDays: 20}

// Tournaments are a Year's.
var Tournaments = map[string]Event{
	"Spring Open":  {Plan: ladder.Plan{Format: ladder.Swiss, Playoff: 4, RoundDays: 40, Places: 21}, Day: 40},
	"Summer Cup":   {Plan: ladder.Plan{Format: ladder.Knockout, RoundDays: 40, Places: 13}, Day: 80},
	"Table Games":  {Plan: ladder.Plan{Format: ladder.RoundRobin, Playoff: 2, RoundDays: 20, Places: 7}, Title: boxedTitle, Day: 120},
	"Hex League":   {invitational, boxedTitle, 3, true},
	"Hex Trophy":   {invitational, boxedTitle, 3, true},
	"River League": {invitational, otherTitle, 3, true},
	"River Trophy": {invitational, otherTitle, 3, true},
}

// NewYear imports and invites sixty members, and makes the ladders and the tournaments.
func NewYear(t *testing.T) *Year {
	y := &Year{Judge: clubtest.New(t, "year"), t: t, Topics: map[letter.Topic]int{}, Ledger: map[string]Meeting{}, Games: map[string]Game{}, chance: rand.New(rand.NewPCG(1, 2)), seats: map[string][]*Member{}}
	y.Appoint(operator, referee)
	y.referee = &Member{Year: y, Topics: map[letter.Topic]int{}}
	sheet := "name,address,rung\n"
	for n := range 60 {
		m := &Member{Year: y, Name: fmt.Sprintf("Member %02d", n+1), Habit: habits[n%len(habits)], Topics: map[letter.Topic]int{}, number: n}
		m.address, y.Members = store.Address(fmt.Sprintf("member%d@players.example", n+1)), append(y.Members, m)
		sheet += fmt.Sprintf("%s,%s,%d\n", m.Name, m.address, n+1)
	}
	skirmish, _ := scenario.BuiltIn("skirmish")
	plays := league.Programme{Scenario: skirmish}
	clubtest.Must(t, y.Update(func(tx *session.Tx) error {
		return league.SetLadder(tx, league.LadderChange{Name: ChallengeLadder, Kind: ladder.ByChallenge, Plays: plays})
	}))
	clubtest.Must(t, y.Update(func(tx *session.Tx) error {
		return league.SetLadder(tx, league.LadderChange{Name: RoundsLadder, Kind: ladder.ByRounds, Plays: plays})
	}))
	_, err := transfer.ImportMembers(y.Env, sheet, ChallengeLadder, false)
	clubtest.Must(t, err)
	_, err = session.Write(y.Env, league.Invite)
	clubtest.Must(t, err)
	for _, name := range slices.Sorted(maps.Keys(Tournaments)) {
		event, plays := Tournaments[name], plays
		if event.Title != "" {
			plays = league.Programme{Title: event.Title}
		}
		clubtest.Must(t, y.Update(func(tx *session.Tx) error {
			return league.OpenTournament(tx, name, plays, event.Plan, dates.Of(y.Now).AddDays(event.Day).String())
		}))
	}
	return y
}

// Day fires what is due, and lets everyone answer their mail once.
func (y *Year) Day() {
	y.day, y.Now = y.day+1, y.Now.Add(24*time.Hour)
	clubtest.Must(y.t, y.Tick(y.t.Context(), y.Now))
	y.post(y.Collect())
	for _, n := range y.chance.Perm(len(y.Members)) {
		y.Members[n].live()
	}
	y.referee.rule()
}

func (y *Year) post(letters []letter.Letter) {
	for _, l := range letters {
		reader := y.referee
		if at := slices.IndexFunc(y.Members, func(m *Member) bool { return m.address == store.Address(l.To) }); at >= 0 {
			reader = y.Members[at]
		} else if store.Address(l.To) != referee {
			y.t.Fatalf("on %v the operator was needed: %+v", y.Now, l)
		}
		reader.inbox = append(reader.inbox, l)
		if l.Game == nil && l.Topic.Kind() == letter.KindReport && session.FindMatter(l.Tag) == "" {
			reader.keyed = l
		} else if l.Game != nil && l.Game.First {
			y.seats[l.Game.ID] = append(y.seats[l.Game.ID], reader)
		}
		for _, note := range notesOf(l) {
			if y.Topics[note.Topic]++; y.Topics[note.Topic] <= 3 {
				y.proofread(l)
			}
			reader.Topics[note.Topic]++
			y.Notes = append(y.Notes, Told{note, reader, dates.Of(y.Now)})
			if note.Topic == letter.RatingMoved {
				y.enter(l, reader)
			}
		}
	}
}

// proofread is for a few letters of each topic, as drawing them all would be slow.
func (y *Year) proofread(l letter.Letter) {
	r, err := templates.Render(catalog.English(), l)
	if clubtest.Must(y.t, err); strings.Contains(r.Text, "<nil>") || strings.Contains(r.Text, "January 0001") {
		y.t.Errorf("a letter lacks one of its particulars:\n%s", r.Text)
	}
}

func notesOf(l letter.Letter) []letter.Note {
	return append([]letter.Note{{Topic: l.Topic, About: l.About}}, l.Notes...)
}

// enter puts a letter's rated result in the ledger.
func (y *Year) enter(l letter.Letter, reader *Member) {
	scores := map[bool]ladder.Score{true: ladder.Draw, false: ladder.Win}
	if l.Game != nil {
		winner, loser := reader, y.opponent(l.Game.ID, reader)
		if l.View.Result.Winner != l.View.For {
			winner, loser = loser, winner
		}
		y.Ledger[l.Game.ID] = Meeting{dates.Of(y.Now).InMonth(), winner, loser, scores[l.View.Result.Winner == ""]}
	}
	for _, note := range notesOf(l) {
		if v := note.About.Verdict; note.Topic == letter.ResultRecorded {
			y.Ledger[v.ID] = Meeting{dates.Of(v.Day).InMonth(), y.called(v.Winner), y.called(v.Loser), scores[v.Draw]}
		}
	}
}

func (y *Year) opponent(game string, m *Member) *Member {
	return y.seats[game][1-slices.Index(y.seats[game], m)]
}

// called reads "Member 07", and the "Player 7" of one who is forgotten.
func (y *Year) called(name string) *Member {
	var word string
	var number int
	_, err := fmt.Sscanf(name, "%s %d", &word, &number)
	clubtest.Must(y.t, err)
	return y.Members[number-1]
}
