package matter

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/lists"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/text/dates"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
)

// A placing works out which game a report is of: its opponent, its title, and the match that it was played for.
type placing struct {
	tx     *session.Tx
	report orders.Report
	// player is the one in whose name it is made, and answered the match whose letter it answers.
	player   store.PlayerID
	answered orders.Matter
	// spell words a command that is offered in the report's place.
	spell func(orders.Report) string

	titles ledger.Titles
	wording
	// written is the title as it was typed.
	written  string
	opponent store.Player
	// match is nil for a game that counts for none.
	match *match
	// isGuess is set if the title is not what was written, or is new and was not said to be.
	isGuess bool
}

// place refuses a report that could be of several matches, with the commands that say which.
func (p *placing) place(today dates.Date) (err error) {
	if p.titles, err = ledger.ReadTitles(p.tx.Tx); err != nil {
		return err
	}
	if err := p.read(today); err != nil {
		return err
	}
	possible, err := p.possibleMatches()
	if err != nil {
		return err
	}
	if possible, err = p.settleTitle(possible); err != nil {
		return err
	}
	if err := p.chooseMatch(possible); err != nil {
		return err
	}
	if p.title == "" && p.match != nil {
		example := orders.Report{Score: p.report.Score, Match: p.match.name(), Text: "in TITLE" + p.tail}
		return phrase.Refuse("league:match-title-wanted", "match", p.match.name(), "command", p.spell(example))
	} else if p.title == "" {
		return errTitleWanted
	}
	return cmp.Or(league.CheckTitle(p.title), league.CheckDetails(p.claim().Details))
}

var onlyMatch = regexp.MustCompile(`(?i)^(?:match )?(` + orders.MatchShape + `)$`)

func (p *placing) read(today dates.Date) (err error) {
	rest := strings.TrimRight(" "+p.report.Text, " ")
	if text, isNamed := strings.CutPrefix(p.report.Text, orders.Against); isNamed {
		if p.opponent, rest, err = league.PlayerThen(p.tx, text, afterName); err != nil {
			return err
		} else if p.opponent.ID == p.player {
			return phrase.Refuse("league:against-yourself")
		}
	}
	p.wording, err = readWording(rest, p.titles, today)
	p.written = p.title
	if named := onlyMatch.FindStringSubmatch(p.title); named != nil && p.report.Match == "" {
		p.report.Match, p.title = orders.Matter(strings.ToLower(named[1])), ""
	}
	return err
}

// possibleMatches are the one that is named, or else the player's that are played
// elsewhere, against any opponent who is named or is in the answered match.
func (p *placing) possibleMatches() ([]match, error) {
	if name := p.report.Match; name != "" {
		m, err := ownMatch(p.tx, name, p.player)
		switch {
		case err != nil:
			return nil, err
		case !m.contest.Elsewhere:
			return nil, phrase.Refuse("league:match-is-mine", "match", name)
		case p.opponent.ID != 0 && !m.has(p.opponent.ID):
			return nil, phrase.Refuse("referee:not-a-player", "name", p.tx.NameOf(p.opponent), "matter", name)
		}
		return []match{m}, nil
	}
	possible, err := openMatches(p.tx)
	if err != nil || p.report.Friendly {
		return nil, err
	}
	answered, found, err := findMatch(p.tx, p.answered)
	if err != nil {
		return nil, err
	}
	// A second report in reply to a match's letter must not go to the next match in line.
	if found && !answered.Open() {
		possible = append(possible, answered)
	}
	opponent := p.opponent.ID
	if found && opponent == 0 {
		opponent = answered.opponentOf(p.player)
	}
	return lists.Where(possible, func(m match) bool {
		// The players' day may be the club's day before.
		inTime := m.name() == p.answered || !p.day.AddDays(1).Before(dates.Of(m.Made.In(p.tx.Settings.Zone)))
		return m.contest.Elsewhere && inTime && m.has(p.player) && (opponent == 0 || m.has(opponent))
	}), nil
}

// settleTitle takes the list's name for the title, or guesses at it, and keeps the matches that can be played in it.
func (p *placing) settleTitle(possible []match) ([]match, error) {
	title, known := p.titles.Find(p.title)
	byContest := lists.Where(possible, func(m match) bool { return ledger.SameName(m.contest.Name, p.title) })
	switch {
	case p.title == "":
		return possible, nil
	case known:
		p.title, p.isNew = title.Name, false
	case len(byContest) > 0 && !p.isNew:
		p.title, p.answered = "", ""
		return byContest, nil
	case !p.isNew:
		if err := p.guessTitle(possible); err != nil {
			return nil, err
		}
	}
	fitting := p.inTitle(possible)
	if p.report.Match != "" && len(fitting) == 0 {
		return nil, phrase.Refuse("league:other-title", "match", p.report.Match, "plays", possible[0].contest.Plays, "title", p.title)
	}
	return fitting, nil
}

func (p *placing) inTitle(matches []match) []match {
	return lists.Where(matches, func(m match) bool { return m.contest.Plays == "" || m.contest.Plays == p.title })
}

// guessTitle takes an unknown one for new only if nothing suggests that it is one of the club's.
func (p *placing) guessTitle(possible []match) error {
	likely := lists.Map(p.titles.Likely(p.title), func(t store.Title) string { return t.Name })
	titled := lists.Where(possible, func(m match) bool { return m.contest.Plays != "" })
	if played := lists.Where(likely, func(name string) bool {
		return slices.ContainsFunc(titled, func(m match) bool { return m.contest.Plays == name })
	}); len(played) > 0 {
		likely = played
	}
	switch p.isGuess = true; {
	case len(likely) == 1:
		p.title = likely[0]
	case len(likely)+len(titled) == 0:
		p.isNew = true
	default:
		return p.errWhichTitle(likely, titled)
	}
	return nil
}

func (p *placing) errWhichTitle(likely []string, matches []match) error {
	choices, err := p.choicesAmong(matches)
	return cmp.Or(err, phrase.Refuse("league:which-title", "title", p.written, "likely", likely, "matches", choices, "asNew", p.spell(p.spelled(p.written, true))))
}

func (p *placing) chooseMatch(possible []match) (err error) {
	at := slices.IndexFunc(possible, func(m match) bool { return m.name() == p.answered })
	if at >= 0 {
		possible = possible[at : at+1]
	}
	// A bare "report win" may be of a match that has just ended, and not of the only one that is left.
	isBare := at < 0 && p.report.Match == "" && p.opponent.ID == 0 && p.written == ""
	switch {
	case len(possible) == 0 && p.opponent.ID == 0:
		return errTitleWanted
	case len(possible) == 0:
		return nil
	case len(possible) > 1, isBare:
		choices, err := p.choicesAmong(possible)
		return cmp.Or(err, phrase.Refuse("league:which-match", "matches", choices))
	case possible[0].State == ladder.Offered:
		return phrase.Refuse("league:not-accepted", "match", possible[0].name())
	}
	p.match, p.title = &possible[0], cmp.Or(p.title, possible[0].contest.Plays)
	p.opponent, err = p.tx.Player(p.match.opponentOf(p.player))
	return err
}

// choicesAmong says how the report reads for each of some matches.
func (p *placing) choicesAmong(matches []match) (choices []phrase.Phrase, err error) {
	return lo.MapErr(matches, func(m match, _ int) (phrase.Phrase, error) {
		text := p.tail
		if m.contest.Plays == "" && p.title != "" {
			text = " in " + p.title + text
		}
		command := orders.Report{Score: p.report.Score, Match: m.name(), Text: strings.TrimLeft(text, ", ")}
		opponent, err := p.tx.Player(m.opponentOf(p.player))
		return phrase.New("league:match-choice", "command", p.spell(command), "contest", m.contest.Name, "plays", m.contest.Plays, "opponent", p.tx.NameOf(opponent)), err
	})
}

// spelled is the report with a title that needs no asking about.
func (p *placing) spelled(title string, isNew bool) orders.Report {
	o := p.report
	if o.Text = "in " + title + p.tail; isNew {
		o.Text = "in new title " + title + p.tail
	}
	if p.opponent.ID != 0 {
		o.Text = orders.Against + p.tx.NameOf(p.opponent) + " " + o.Text
	}
	return o
}

// claim has no number yet.
func (p *placing) claim() store.Claim {
	r := store.Result{
		Day:     ledger.DayOf(p.day),
		Verdict: store.Verdict{Winner: p.player, Loser: p.opponent.ID, Draw: p.report.Score == orders.Draw},
		Details: store.Details{WinnerSide: p.ownSide, LoserSide: p.otherSide, Scenario: p.scenario, Score: p.score},
	}
	if p.report.Score == orders.Loss {
		r.Winner, r.Loser, r.Details.WinnerSide, r.Details.LoserSide = r.Loser, r.Winner, p.otherSide, p.ownSide
	}
	if p.match != nil {
		r.Match = p.match.contest.RefOf(p.match.Match)
	}
	if title, known := p.titles.Find(p.title); known {
		r.Title = title.ID
		return store.Claim{Result: r, By: p.player}
	}
	return store.Claim{Result: r, By: p.player, NewTitle: p.title}
}
