package lobby

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// AnyTitle lets the players of each match choose what they play, and so is no title's name.
const AnyTitle = "any"

// Titles are the club's list, which the league keeps.
type Titles interface {
	Find(name string) (title store.Title, found bool)
	// Likely lists those that a name which is not found may stand for.
	Likely(name string) []store.Title
}

// NewTable is New for a game of any title (TB1).
func NewTable(call *session.Call, o orders.New, titles Titles) error {
	if err := mayStartGame(call); err != nil {
		return err
	}
	switch {
	case o.Title == "" || strings.EqualFold(o.Title, AnyTitle):
		return phrase.Refuse("lobby:title-wanted")
	case o.Fog != nil:
		return phrase.Refuse("lobby:table-has-no-fog")
	case len(call.Reading.Scenarios) > 0:
		return phrase.Refuse("lobby:table-is-no-file")
	}
	invited, err := invitedBy(call, o.Opponent)
	if err != nil {
		return err
	}
	sides, err := sidesFor(o, 1+len(invited))
	if err != nil {
		return err
	}
	title, notes := TitleCalled(titles, o.Title)
	text, err := scenario.Table(scenario.TableSetUp{Title: title, Sides: sides})
	if err != nil {
		return err
	}
	rules, err := call.Tx.Env.Rules(text)
	if err != nil {
		return err
	}
	if _, unknown := rules.Scenario().FindSide(o.Side); o.Side != "" && o.Sides == "" && unknown != nil {
		return phrase.Refuse("lobby:sides-wanted", "side", o.Side)
	}
	if o.Side == "" && !o.ByLot {
		o.Side = string(rules.Scenario().SideAt(0))
	}
	return propose(call, o, text, rules, invited, notes...)
}

// TitleCalled gives the club's spelling of a title. One that is not on its list stays as it is, and has a note that says so.
func TitleCalled(titles Titles, typed string) (name string, notes []letter.Note) {
	if title, found := titles.Find(typed); found {
		return title.Name, nil
	}
	likely := lists.Map(titles.Likely(typed), func(t store.Title) string { return t.Name })
	return typed, []letter.Note{{Topic: letter.NewTitle, About: letter.About{Name: typed, Lines: likely}}}
}

func sidesFor(o orders.New, seats int) ([]string, error) {
	switch sides := orders.SideNames(o.Sides); {
	case seats > 2 && (o.Mirrored || o.ByLot):
		return nil, phrase.Refuse("lobby:only-for-two")
	case sides == nil:
		return scenario.SeatNames(seats), nil
	case len(sides) != seats:
		return nil, phrase.Refuse("lobby:side-count", "sides", len(sides), "seats", seats, "open", o.Opponent == "")
	default:
		return sides, nil
	}
}

// invitedBy reads a list of names and addresses. An empty one gives the empty party of an open offer.
func invitedBy(call *session.Call, list string) (invited []store.Party, err error) {
	if list == "" {
		return []store.Party{{}}, nil
	}
	for list != "" {
		if len(invited) == scenario.MostSeats-1 {
			return nil, phrase.Refuse("lobby:too-many-seats", "most", scenario.MostSeats, "others", scenario.MostSeats-1)
		}
		var party store.Party
		var who string
		if party, who, list, err = firstInvited(call, list); err != nil {
			return nil, err
		}
		// A name and an address are not compared, or anyone could test whose an address is. Accept does that.
		if slices.ContainsFunc(invited, func(p store.Party) bool { return p.Player == party.Player && p.Address == party.Address }) {
			return nil, phrase.Refuse("lobby:named-twice", "name", who)
		}
		invited = append(invited, party)
	}
	return invited, nil
}

var betweenNames = regexp.MustCompile(`(?: ?,)+ ?(?:and |& )?| (?:and|&) |$`)

// firstInvited takes the fewest words that name someone, as a name may have a comma or an "and" in it.
func firstInvited(call *session.Call, list string) (party store.Party, who, rest string, err error) {
	const mostParts = 3
	ends := betweenNames.FindAllStringIndex(list, mostParts)
	if address, after, _ := strings.Cut(list, " "); orders.IsAddress(address) && len(address) < ends[0][0] {
		ends = [][]int{{len(address), len(list) - len(after)}} // A blank is enough after an address.
	}
	var faults []error
	for _, at := range ends {
		if who = list[:at[0]]; strings.Contains(who, "@") && strings.Contains(who, " ") {
			faults = append(faults, phrase.Refuse("lobby:name-or-address", "text", who))
			break
		}
		if slices.Contains(strings.Fields(who), "computer") {
			return party, "", "", phrase.Refuse("lobby:table-has-no-computer")
		}
		if party, err = opponentNamed(call, who); err == nil && party != (store.Party{}) {
			return party, who, list[at[1]:], nil
		} else if _, refused := session.AsRefusal(err); err != nil && !refused {
			return party, "", "", err
		}
		faults = append(faults, lo.Ternary(err != nil, err, session.UnknownPlayer(list, nil)))
	}
	return party, "", "", faults[0]
}

// NoteEarlyTalk is for a table's first letter, which answers a mail whose talk was not yet the table's, and so went to nobody.
func NoteEarlyTalk(reader game.Seat, l *letter.Letter) {
	if reader.Game.IsTable() && l.Answer != nil && len(l.Answer.Talk) > 0 {
		l.Notes = append(l.Notes, letter.Note{Topic: letter.EarlyTalk, About: letter.About{Lines: l.Answer.Talk}})
		l.Answer.Talk = nil
	}
}
