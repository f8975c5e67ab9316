package matter

import (
	"cmp"
	"fmt"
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
	"umpire/templates/letter"
)

const (
	mostClaims    = 20
	reportsPerDay = 40
)

// Report claims the result of a game that was played elsewhere.
func Report(call *session.Call, o orders.Report) error {
	tx := call.Tx
	answered, err := answeredMatch(call, o)
	if err != nil {
		return err
	}
	if err := actOn(call, cmp.Or(o.Match, answered)); err != nil {
		return err
	}
	p := &placing{tx: tx, report: o, player: call.ID(), answered: answered, spell: orders.Report.String}
	switch err := p.place(dayOfWriting(call)); {
	case p.match != nil && !p.match.Open():
		return p.match.errEnded()
	case p.match != nil && p.match.Game != 0:
		return p.match.errAtTable(false)
	case err != nil:
		return err
	}
	if p.isGuess {
		call.Guess(o, p.spelled(p.title, p.isNew), letter.ConfirmTitle, p.question())
	}
	claim := p.claim()
	if confirmed, err := meetWaiting(tx, claim); confirmed || err != nil {
		return err
	}
	// A report that is taken back frees its place, but has been sent.
	if err := tx.Ration(reportsPerDay, tx.AsOf(), fmt.Sprint("reports ", call.ID()), phrase.Refuse("league:enough-reports", "most", reportsPerDay)); err != nil {
		return err
	}
	claim.Seal = league.SealOf(call, o)
	about, err := league.AskToConfirm(tx, claim)
	if p.opponent.Address != "" {
		call.Note(letter.ResultReported, about)
	}
	return err
}

// answeredMatch is the one whose letter a report answers. So is that of an earlier report whose letter it answers, if it names no opponent.
func answeredMatch(call *session.Call, o orders.Report) (orders.Matter, error) {
	switch s := call.Sender; {
	case o.Friendly:
		return "", nil
	case s.Matter.IsMatch():
		return s.Matter, nil
	case s.MatterIsGone, strings.HasPrefix(o.Text, orders.Against):
		return "", nil
	default:
		return matchOfReport(call.Tx, s.Matter)
	}
}

// dayOfWriting is the sender's, and for a report that has waited for an "ok" that of its first mail.
func dayOfWriting(call *session.Call) dates.Date {
	written := call.Mail.Arrived
	if request := call.Sender.Request; request != nil {
		written = session.AskedAt(*request)
	}
	return dates.Of(written.In(call.Tx.ZoneOf(call.Sender.Player)))
}

func (m match) errEnded() error {
	r, found, err := m.contest.ResultOn(m.Match)
	var result string
	if found && !r.Void {
		result = r.ID.String()
	}
	return cmp.Or(err, phrase.Refuse("league:match-has-ended", "match", m.name(), "result", result))
}

// question is about a title that the club's list lacks.
func (p *placing) question() letter.Note {
	const mostListed = 40
	about := letter.About{Name: p.written, Lines: lists.Map(p.titles.All[:min(len(p.titles.All), mostListed)], func(t store.Title) string { return t.Name })}
	if !p.isNew {
		about.Text, about.Says = p.title, phrase.Text(p.spelled(p.written, true).String())
	}
	return letter.Note{Topic: letter.UnknownTitle, About: about}
}

// isOfSameGame goes by the match, or for two reports of none by the players, the day and the title.
func isOfSameGame(a, b store.Claim) bool {
	if a.Match != (store.MatchRef{}) && b.Match != (store.MatchRef{}) {
		return a.Match == b.Match
	}
	return a.Day == b.Day && a.Title == b.Title && ledger.SameName(a.NewTitle, b.NewTitle) && a.Same(b.Verdict)
}

// meetWaiting takes a report that agrees with the opponent's for its confirmation.
func meetWaiting(tx *session.Tx, claim store.Claim) (confirmed bool, err error) {
	waiting, err := tx.Claims()
	if err != nil {
		return false, err
	}
	own := 0
	for _, other := range waiting {
		switch same := isOfSameGame(claim, other); {
		case same && other.By == claim.By:
			return false, phrase.Refuse("league:reported-already", "result", other.ID)
		case same && (!other.Same(claim.Verdict) || other.Match != claim.Match || other.Title != claim.Title):
			return false, phrase.Refuse("league:reported-otherwise", "result", other.ID)
		case same:
			return true, league.Admit(tx, other)
		case other.By == claim.By:
			own++
		}
	}
	if own >= mostClaims {
		return false, phrase.Refuse("league:enough-claims", "reports", own)
	}
	return false, nil
}

// ReadRecord makes the claim that a referee's word stands for. It takes the place of any report of that game that is waiting.
func ReadRecord(tx *session.Tx, o orders.Record) (store.Claim, error) {
	player, err := firstPlayerOf(tx, o)
	if err != nil {
		return store.Claim{}, err
	}
	if claim, waiting, err := amendWaiting(tx, o, player.ID); waiting || err != nil {
		return claim, err
	}
	p := &placing{tx: tx, report: o.Report, player: player.ID}
	p.spell = func(r orders.Report) string {
		if p.opponent.ID != 0 && !strings.HasPrefix(r.Text, orders.Against) {
			r.Text = strings.TrimSpace(orders.Against + p.opponent.Called() + " " + r.Text)
		}
		return orders.Record{Player: player.Called(), Report: r}.String()
	}
	switch err := p.place(tx.Today()); {
	case p.match != nil && p.match.Game != 0:
		return store.Claim{}, p.match.errAtTable(true)
	case err != nil:
		return store.Claim{}, err
	}
	if p.isGuess { // The operator's commands have no "ok".
		var likely []string
		if !p.isNew {
			likely = []string{p.title}
		}
		return store.Claim{}, p.errWhichTitle(likely, nil)
	}
	claim := p.claim()
	if err := p.refuseSecondResult(claim); err != nil {
		return claim, err
	}
	waiting, err := tx.Claims()
	if at := slices.IndexFunc(waiting, func(other store.Claim) bool {
		return isOfSameGame(claim, other) && (!o.Friendly || other.Match == store.MatchRef{})
	}); at >= 0 {
		claim.ID, claim.Seal = waiting[at].ID, waiting[at].Seal
	}
	return claim, err
}

func firstPlayerOf(tx *session.Tx, o orders.Record) (store.Player, error) {
	if o.Player != "" {
		return tx.PlayerMeant(o.Player)
	}
	m, err := ownMatch(tx, o.Match, 0)
	if err != nil {
		return store.Player{}, err
	}
	return tx.Player(store.PlayerID(m.Players[0]))
}

// amendWaiting is for a record that gives only a match's verdict. A report of that match that waits keeps its day, title and sides.
func amendWaiting(tx *session.Tx, o orders.Record, player store.PlayerID) (claim store.Claim, waiting bool, err error) {
	if o.Text != "" {
		return claim, false, nil
	}
	m, err := ownMatch(tx, o.Match, player)
	if err != nil || !m.Open() {
		return claim, false, err
	}
	claim, waiting, err = m.contest.ClaimOn(m.Match)
	claim.Correct(store.Verdict{Winner: player, Loser: m.opponentOf(player), Draw: o.Score == orders.Draw})
	return claim, waiting, err
}

// refuseSecondResult lets a match that a referee has only awarded, or whose result is void, be given its game.
func (p *placing) refuseSecondResult(claim store.Claim) error {
	if m := p.match; m != nil {
		r, found, err := m.contest.ResultOn(m.Match)
		if err != nil || found && !r.Void {
			return cmp.Or(err, phrase.Refuse("referee:match-has-result", "match", m.name(), "result", r.ID))
		}
		if m.State == ladder.Cancelled || m.Walkover {
			return phrase.Refuse("ladder:not-played", "match", m.name())
		}
	}
	twins, err := league.Twins(p.tx, claim.Result)
	if len(twins) > 0 && !p.report.Friendly && p.report.Match == "" {
		return phrase.Refuse("referee:recorded-already", "result", twins[0].ID)
	}
	return err
}
