package league

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/internal/text/dates"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

const (
	mostClaims    = 20
	reportsPerDay = 40
	longestTitle  = 80
	oldestClaim   = 365 // days
)

// CheckTitle is for a name that will be public.
func CheckTitle(title string) error {
	if utf8.RuneCountInString(title) > longestTitle || strings.Contains(title, "@") {
		return phrase.Refuse("league:bad-title", "most", longestTitle)
	}
	return nil
}

// CheckDetails is CheckTitle for what a result has besides.
func CheckDetails(d store.Details) error {
	for _, text := range []string{d.WinnerSide, d.LoserSide, d.Scenario, d.Score} {
		if CheckTitle(text) != nil {
			return phrase.Refuse("league:bad-detail", "most", longestTitle)
		}
	}
	return nil
}

// Report claims the result of a game that was played elsewhere.
func Report(call *session.Call, o orders.Report) error {
	tx := call.Tx
	if err := actAsMember(call); err != nil {
		return err
	}
	claim, opponent, err := readReport(call, o)
	if err != nil {
		return err
	}
	waiting, err := tx.Claims()
	own := 0
	for _, other := range waiting {
		switch same := other.Day == claim.Day && other.Title == claim.Title && other.Same(claim.Verdict); {
		case same && other.By == claim.By:
			return phrase.Refuse("league:reported-already", "result", other.ID)
		case same:
			return Admit(tx, other)
		case other.By == claim.By:
			own++
		}
	}
	if err != nil || own >= mostClaims {
		return cmp.Or(err, phrase.Refuse("league:enough-claims", "reports", own))
	}
	// A report that is taken back frees its place, but has been sent.
	if err := tx.Ration(reportsPerDay, tx.AsOf(), fmt.Sprint("reports ", call.ID()), phrase.Refuse("league:enough-reports", "most", reportsPerDay)); err != nil {
		return err
	}
	claim.Seal = sealOf(call, o)
	about, err := AskToConfirm(tx, claim)
	if opponent.Address != "" {
		call.Note(letter.ResultReported, about)
	}
	return err
}

// AskToConfirm saves a claim, and puts it to the opponent for a week or, if they have no address, to the referees.
func AskToConfirm(tx *session.Tx, claim store.Claim) (about letter.About, err error) {
	claim.Due = tx.Now.Add(clock.Week).UTC()
	if err := tx.PutClaim(&claim); err != nil {
		return about, err
	}
	other := claim.Winner
	if other == claim.By {
		other = claim.Loser
	}
	opponent, err := tx.Player(other)
	if err != nil {
		return about, err
	}
	if opponent.Address == "" {
		return about, Refer(tx, claim, phrase.Phrase{})
	}
	about = tx.At(claim.Due, opponent)
	if about.Verdict, err = verdictOn(tx, claim.Result, claim.By); err != nil {
		return about, err
	}
	return about, writeTo(tx, opponent.ID, orders.Matter(claim.ID.String()), letter.Note{Topic: letter.ConfirmResult, About: about})
}

func readReport(call *session.Call, o orders.Report) (claim store.Claim, opponent store.Player, err error) {
	opponent, rest, err := playerThen(call.Tx, o.Text, wordIn)
	switch _, unknown := session.AsRefusal(err); {
	case unknown && !wordIn.MatchString(o.Text), err == nil && rest == "":
		return claim, opponent, phrase.Refuse("league:title-wanted")
	case err != nil:
		return claim, opponent, err
	case opponent.ID == call.ID():
		return claim, opponent, phrase.Refuse("league:against-yourself")
	}
	name, date, err := titleAndDate(call, rest)
	if err = cmp.Or(err, CheckTitle(name)); err != nil {
		return claim, opponent, err
	}
	title, err := ledger.EnsureTitle(call.Tx.Tx, name)
	verdict := store.Verdict{Winner: call.ID(), Loser: opponent.ID, Draw: o.Score == orders.Draw}
	if o.Score == orders.Loss {
		verdict.Winner, verdict.Loser = verdict.Loser, verdict.Winner
	}
	return store.Claim{Result: store.Result{Day: ledger.DayOf(date), Verdict: verdict, Title: title.ID}, By: call.ID()}, opponent, err
}

// titleAndDate takes what follows the last "on" for a date if it is one, or has a digit.
func titleAndDate(call *session.Call, text string) (title string, date dates.Date, err error) {
	written := call.Mail.Arrived
	if request := call.Sender.Request; request != nil {
		written = session.AskedAt(*request)
	}
	today := dates.Of(written.In(call.Tx.ZoneOf(call.Sender.Player)))
	var tail string
	for _, way := range splits(text, wordOn) {
		title, tail = way[0], way[1]
	}
	date, err = dates.Parse(tail, today, dates.Last)
	switch {
	case err != nil && !strings.ContainsFunc(tail, unicode.IsDigit):
		return text, today, nil
	case err != nil:
		return "", date, phrase.Refuse("league:bad-date", "why", err)
	case date.After(today.AddDays(1)):
		return "", date, phrase.Refuse("league:in-the-future", "day", date.Long())
	case date.DaysUntil(today) > oldestClaim:
		return "", date, phrase.Refuse("league:long-ago", "day", date.Long())
	}
	return title, date, nil
}

// ResultNamed is 0, which no result has, for a matter that is none.
func ResultNamed(m orders.Matter) (id store.ResultID) {
	_, _ = fmt.Sscanf(string(m), "r%d", &id)
	return id
}

// FindResult gives a report that is waiting, or else a result that has been recorded.
func FindResult(tx *session.Tx, m orders.Matter) (claim store.Claim, waiting, found bool, err error) {
	if claim, waiting, err = tx.Claim(ResultNamed(m)); waiting || err != nil {
		return claim, waiting, waiting, err
	}
	claim.Result, found, err = tx.Result(ResultNamed(m))
	return claim, false, found, err
}

// answerClaim is for the opponent, for a reporter who takes it back, and for a referee who upholds it.
func answerClaim(call *session.Call, o orders.Respond, uphold func() error) error {
	tx, me := call.Tx, call.ID()
	claim, waiting, found, err := FindResult(tx, o.To)
	switch {
	case err != nil:
		return err
	case !waiting && o.Yes:
		return phrase.Refuse("league:no-such-report", "result", o.To)
	case !waiting && (!found || !claim.Has(me)):
		return phrase.Refuse("league:not-your-result", "result", o.To)
	case !claim.Has(me):
		return uphold()
	case claim.By == me && o.Yes:
		return phrase.Refuse("league:own-report")
	case claim.By == me:
		return Drop(tx, claim)
	case o.Yes:
		return Admit(tx, claim)
	}
	if err := tx.Ration(session.UnaskedPerDay, tx.Now, fmt.Sprint("dispute ", o.To), phrase.Refuse("league:enough-disputes")); err != nil {
		return err
	}
	reason := phrase.New("league:disputes", "name", call.Sender.Player.Called(), "reason", strings.TrimSpace(o.Reason))
	if !waiting {
		return callReferees(tx, claim, reason) // The result stands meanwhile.
	}
	return Refer(tx, claim, reason)
}

// ClaimIsDue refers one that has had no answer in time.
func ClaimIsDue(tx *session.Tx, id store.ResultID) error {
	claim, waiting, err := tx.Claim(id)
	if !waiting || err != nil {
		return err
	}
	return Refer(tx, claim, phrase.Phrase{})
}

// Refer leaves a claim to the referees. It has a reason if it is disputed.
func Refer(tx *session.Tx, claim store.Claim, reason phrase.Phrase) error {
	claim.Due = time.Time{}
	if err := tx.PutClaim(&claim); err != nil {
		return err
	}
	return callReferees(tx, claim, reason)
}

func callReferees(tx *session.Tx, claim store.Claim, reason phrase.Phrase) error {
	verdict, err := verdictOn(tx, claim.Result, claim.By)
	if err != nil {
		return err
	}
	about := letter.About{Says: reason, League: letter.League{Verdict: verdict, Reports: []letter.Verdict{*verdict}}}
	if about.Number, err = tx.TellReferees(letter.Letter{Topic: letter.RulingsWanted, About: about}, claim.Has); err != nil {
		return err
	}
	return tellBoth(tx, claim.Verdict, letter.Note{Topic: letter.ReportReferred, About: about})
}

func tellBoth(tx *session.Tx, v store.Verdict, note letter.Note) error {
	if err := writeTo(tx, v.Winner, "", note); err != nil {
		return err
	}
	return writeTo(tx, v.Loser, "", note)
}

// Drop forgets a claim, and tells its players.
func Drop(tx *session.Tx, claim store.Claim) error {
	verdict, err := verdictOn(tx, claim.Result, claim.By)
	if err != nil {
		return err
	}
	if err := tx.DeleteClaim(claim.ID); err != nil {
		return err
	}
	return tellBoth(tx, claim.Verdict, letter.Note{Topic: letter.ReportDropped, About: letter.About{League: letter.League{Verdict: verdict}}})
}

// Admit records a claim's result, and counts it for the oldest match that it can be the game of.
func Admit(tx *session.Tx, claim store.Claim) error {
	contests, err := Running(tx)
	if err != nil {
		return err
	}
	titles, err := ledger.TitleNames(tx.Tx)
	if err != nil {
		return err
	}
	var oldest time.Time
	for _, c := range contests {
		if !c.Elsewhere || c.Plays != "" && !ledger.SameName(c.Plays, titles[claim.Title]) {
			continue
		}
		for _, m := range c.State().OpenMatches() {
			// The players' day may be the club's day before.
			inTime := !ledger.DateOf(claim.Day).AddDays(1).Before(dates.Of(m.Made.In(tx.Settings.Zone)))
			if inTime && m.State != ladder.Offered && m.Has(ladder.Player(claim.Winner)) && m.Has(ladder.Player(claim.Loser)) && (oldest.IsZero() || m.Made.Before(oldest)) {
				claim.Match, oldest = c.RefOf(m), m.Made
			}
		}
	}
	return Announce(tx, claim.Result)
}

// verdictOn names the player who reported a result, unless that is 0.
func verdictOn(tx *session.Tx, r store.Result, by store.PlayerID) (*letter.Verdict, error) {
	names, err := tx.Names(r.Winner, r.Loser, by)
	if err != nil {
		return nil, err
	}
	titles, err := ledger.TitleNames(tx.Tx)
	v := &letter.Verdict{ID: r.ID.String(), Draw: r.Draw, Void: r.Void, Title: titles[r.Title], Winner: names[0], Loser: names[1], By: names[2]}
	if r.Game != 0 {
		v.Game = r.Game.String()
	}
	if err != nil || r.Day == "" {
		return v, err
	}
	v.Day = ledger.DateOf(r.Day).Start(time.UTC)
	since, err := tx.ResultsOf(r.Winner, r.Day)
	if at := slices.IndexFunc(since, func(o store.Result) bool {
		return o.ID != r.ID && !o.Void && o.Day == r.Day && o.Title == r.Title && o.Has(r.Loser)
	}); at >= 0 {
		v.Twin = since[at].ID.String()
	}
	return v, err
}
