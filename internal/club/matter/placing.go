package matter

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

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
	if p.title == "" {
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

// possibleMatches are the one that is named, or else the player's that are played elsewhere, against any opponent who is.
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
	// A second report in reply to a match's letter must not go to the next match in line.
	if m, found, err := findMatch(p.tx, p.answered); err != nil {
		return nil, err
	} else if found && !m.Open() {
		possible = append(possible, m)
	}
	return lists.Where(possible, func(m match) bool {
		// The players' day may be the club's day before.
		inTime := m.name() == p.answered || !p.day.AddDays(1).Before(dates.Of(m.Made.In(p.tx.Settings.Zone)))
		return m.contest.Elsewhere && inTime && m.has(p.player) && (p.opponent.ID == 0 || m.has(p.opponent.ID))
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
	return phrase.Refuse("league:which-title", "title", p.written, "likely", likely, "matches", p.choicesAmong(matches), "asNew", p.spell(p.spelled(p.written, true)))
}

func (p *placing) chooseMatch(possible []match) (err error) {
	if at := slices.IndexFunc(possible, func(m match) bool { return m.name() == p.answered }); at >= 0 {
		possible = possible[at : at+1]
	}
	switch {
	case len(possible) == 0 && p.opponent.ID == 0:
		return errTitleWanted
	case len(possible) == 0:
		return nil
	case len(possible) > 1:
		return phrase.Refuse("league:which-match", "matches", p.choicesAmong(possible))
	case possible[0].State == ladder.Offered:
		return phrase.Refuse("league:not-accepted", "match", possible[0].name())
	}
	p.match, p.title = &possible[0], cmp.Or(p.title, possible[0].contest.Plays)
	p.opponent, err = p.tx.Player(p.match.opponentOf(p.player))
	return err
}

// choicesAmong says how the report reads for each of some matches.
func (p *placing) choicesAmong(matches []match) []phrase.Phrase {
	return lists.Map(matches, func(m match) phrase.Phrase {
		text := p.tail
		if m.contest.Plays == "" && p.title != "" {
			text = " in " + p.title + text
		}
		command := orders.Report{Score: p.report.Score, Match: m.name(), Text: strings.TrimLeft(text, ", ")}
		return phrase.New("league:match-choice", "command", p.spell(command), "contest", m.contest.Name, "plays", m.contest.Plays)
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
