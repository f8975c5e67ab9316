package club

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/text/dates"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

const (
	timeToConfirm = week
	mostClaims    = 20
	reportsPerDay = 40
	longestTitle  = 80
	oldestClaim   = 365 // days
)

// checkTitle is for a name that will be public.
func checkTitle(title string) error {
	if utf8.RuneCountInString(title) > longestTitle || strings.Contains(title, "@") {
		return refusef("a title has at most %d characters, and no address", longestTitle)
	}
	return nil
}

func (v *visit) reportResult(o orders.Report) error {
	if err := v.actAsMember(); err != nil {
		return err
	}
	claim, opponent, err := v.readReport(o)
	waiting, claimsErr := v.tx.Claims()
	if err = errors.Join(err, claimsErr); err != nil {
		return err
	}
	own := 0
	for _, other := range waiting {
		switch same := other.Day == claim.Day && other.Title == claim.Title && other.Same(claim.Verdict); {
		case same && other.By == claim.By:
			return refusef("you have reported that already, as %s. If you played twice that day, report the second game once the first is confirmed", other.ID)
		case same:
			return v.admitClaim(other)
		case other.By == claim.By:
			own++
		}
	}
	if own >= mostClaims {
		return refusef("you have %d reports waiting to be confirmed, which is as many as I allow", own)
	}
	// A report that is taken back frees its place, but has been sent.
	if n, err := v.tx.Count(fmt.Sprint("reports ", v.player.ID), v.countedAt(), day); err != nil || n > reportsPerDay {
		return cmp.Or(err, refusef("I take %d reports a day from one player", reportsPerDay))
	}
	claim.Seal = v.sealOf(o)
	about, err := v.askToConfirm(&claim)
	if opponent.Address != "" {
		v.note(letter.ResultReported, about)
	}
	return err
}

// askToConfirm saves a claim, and puts it to the opponent or, if they have no address, to the referees.
func (s *sitting) askToConfirm(claim *store.Claim) (letter.About, error) {
	if err := s.tx.PutClaim(claim); err != nil {
		return letter.About{}, err
	}
	other := claim.Winner
	if other == claim.By {
		other = claim.Loser
	}
	opponent, playerErr := s.tx.Player(other)
	about, err := s.aboutResult(claim.Result, claim.By)
	if err = errors.Join(err, playerErr); err != nil {
		return about, err
	}
	if opponent.Address == "" {
		return about, s.referClaim(*claim, nil)
	}
	due := s.at(claim.Due, opponent)
	about.When, about.Zone = due.When, due.Zone
	return about, s.writeTo(opponent.ID, orders.Matter(claim.ID.String()), letter.Note{Topic: letter.ConfirmResult, About: about})
}

func (v *visit) readReport(o orders.Report) (claim store.Claim, opponent store.Player, err error) {
	opponent, rest, err := v.playerThen(o.Text, wordIn)
	switch {
	case !wordIn.MatchString(o.Text), err == nil && rest == "":
		return claim, opponent, refusal(`say what you played, like "report win against Red Fox in Hex Front on 14 March". The date can be left out for today`)
	case err != nil:
		return claim, opponent, err
	case opponent.ID == v.player.ID:
		return claim, opponent, refusal("you can't report a game against yourself")
	}
	name, date, err := v.titleAndDate(rest)
	if err = errors.Join(err, checkTitle(name)); err != nil {
		return claim, opponent, err
	}
	title, err := ledger.EnsureTitle(v.tx, name)
	verdict := store.Verdict{Winner: v.player.ID, Loser: opponent.ID, Draw: o.Score == orders.Draw}
	if o.Score == orders.Loss {
		verdict.Winner, verdict.Loser = verdict.Loser, verdict.Winner
	}
	return store.Claim{Result: store.Result{Day: ledger.DayOf(date), Verdict: verdict, Title: title.ID}, By: v.player.ID, Due: v.now.Add(timeToConfirm).UTC()}, opponent, err
}

// titleAndDate takes what follows the last "on" for a date if it is one, or has a digit.
func (v *visit) titleAndDate(text string) (title string, date dates.Date, err error) {
	written := v.mail.Arrived
	if v.request != nil {
		written = askedAt(*v.request)
	}
	today := dates.Of(written.In(v.zoneOf(v.player)))
	var tail string
	for title, tail = range splits(text, wordOn) {
	}
	date, err = dates.Parse(tail, today, dates.Last)
	switch {
	case err != nil && !strings.ContainsFunc(tail, unicode.IsDigit):
		return text, today, nil
	case err != nil:
		return "", date, refusef(`%v. If that is part of the title, add "on today"`, err)
	case date.After(today.AddDays(1)):
		return "", date, refusef("%s is in the future", date.Long())
	case date.DaysUntil(today) > oldestClaim:
		return "", date, refusef("%s is over a year ago. Ask the organiser to import that result", date.Long())
	}
	return title, date, nil
}

func resultNamed(m orders.Matter) (id store.ResultID) {
	_, _ = fmt.Sscanf(string(m), "r%d", &id) // No result has the id 0.
	return id
}

// answerClaim is for the opponent, for a reporter who takes it back, and for a referee who upholds it.
func (v *visit) answerClaim(o orders.Respond) error {
	claim, waiting, err := v.tx.Claim(resultNamed(o.To))
	switch {
	case err != nil:
		return err
	case !waiting && !o.Yes:
		return v.disputeResult(o)
	case !waiting:
		return refusef("no report %s is waiting. It may have been confirmed, withdrawn or ruled on", o.To)
	case !claim.Has(v.player.ID):
		return v.referee(o)
	case claim.By == v.player.ID && o.Yes:
		return refusal("that report is your own, and waits for your opponent")
	case claim.By == v.player.ID:
		return v.dropClaim(claim)
	case o.Yes:
		return v.admitClaim(claim)
	}
	return errors.Join(v.countDispute(o.To), v.referClaim(claim, v.reasonOf(o)))
}

func (v *visit) reasonOf(o orders.Respond) []string {
	return []string{strings.TrimSpace(v.player.Called() + " disputes this. " + o.Reason)}
}

func (v *visit) countDispute(m orders.Matter) error {
	n, err := v.tx.Count(fmt.Sprint("dispute ", m), v.now, day)
	if err == nil && n > strangerMailsPerDay {
		return refusal("the referees have had this dispute three times today")
	}
	return err
}

// disputeResult calls a referee to one that has been recorded. It stands meanwhile.
func (v *visit) disputeResult(o orders.Respond) error {
	r, found, err := v.tx.Result(resultNamed(o.To))
	if err == nil && (!found || !r.Has(v.player.ID)) {
		return refusef("you have no result %s", o.To)
	}
	return errors.Join(err, v.countDispute(o.To), v.callReferees(r, 0, v.reasonOf(o)))
}

func (s *sitting) claimIsDue(id store.ResultID) error {
	claim, waiting, err := s.tx.Claim(id)
	if !waiting || err != nil {
		return err
	}
	return s.referClaim(claim, nil)
}

func (s *sitting) referClaim(claim store.Claim, reason []string) error {
	claim.Due = time.Time{}
	return errors.Join(s.tx.PutClaim(&claim), s.callReferees(claim.Result, claim.By, reason))
}

func (s *sitting) callReferees(r store.Result, by store.PlayerID, reason []string) error {
	about, err := s.aboutResult(r, by)
	if err != nil {
		return err
	}
	about.Lines, about.Reports = reason, []letter.Verdict{*about.Verdict}
	about.Number, err = s.tellReferees(&letter.Letter{Topic: letter.RulingsWanted, About: about}, r.Has)
	return errors.Join(err, s.tellBoth(r.Verdict, letter.Note{Topic: letter.ReportReferred, About: about}))
}

func (s *sitting) tellBoth(v store.Verdict, note letter.Note) error {
	return errors.Join(s.writeTo(v.Winner, "", note), s.writeTo(v.Loser, "", note))
}

func (s *sitting) dropClaim(claim store.Claim) error {
	about, err := s.aboutResult(claim.Result, claim.By)
	return errors.Join(err, s.tx.DeleteClaim(claim.ID), s.tellBoth(claim.Verdict, letter.Note{Topic: letter.ReportDropped, About: about}))
}

// admitClaim records the result, and counts it for the oldest match that it can be the game of.
func (s *sitting) admitClaim(claim store.Claim) error {
	contests, err := s.runningContests()
	titles, titlesErr := ledger.TitleNames(s.tx)
	if err = errors.Join(err, titlesErr, s.tx.DeleteClaim(claim.ID)); err != nil {
		return err
	}
	var oldest time.Time
	for _, c := range contests {
		if !c.Elsewhere || c.Plays != "" && !ledger.SameName(c.Plays, titles[claim.Title]) {
			continue
		}
		for _, m := range c.State().OpenMatches() {
			// The players' day may be the club's day before.
			inTime := !ledger.DateOf(claim.Day).AddDays(1).Before(dates.Of(m.Made.In(s.settings.Zone)))
			if inTime && m.State != ladder.Offered && m.Has(ladder.Player(claim.Winner)) && m.Has(ladder.Player(claim.Loser)) && (oldest.IsZero() || m.Made.Before(oldest)) {
				claim.Match, oldest = c.refOf(m), m.Made
			}
		}
	}
	return s.announceResult(claim.Result)
}

// aboutResult names the player who reported it, unless that is 0.
func (s *sitting) aboutResult(r store.Result, by store.PlayerID) (letter.About, error) {
	v := &letter.Verdict{ID: r.ID.String(), Draw: r.Draw, Void: r.Void}
	titles, err := ledger.TitleNames(s.tx)
	v.Title, err = titles[r.Title], errors.Join(err, s.name(&v.Winner, r.Winner), s.name(&v.Loser, r.Loser), s.name(&v.By, by))
	if r.Game != 0 {
		v.Game = r.Game.String()
	}
	if r.Day != "" {
		v.Day = ledger.DateOf(r.Day).Start(time.UTC)
		since, sinceErr := s.tx.ResultsOf(r.Winner, r.Day)
		if at := slices.IndexFunc(since, func(o store.Result) bool {
			return o.ID != r.ID && !o.Void && o.Day == r.Day && o.Title == r.Title && o.Has(r.Loser)
		}); at >= 0 {
			v.Twin = since[at].ID.String()
		}
		err = errors.Join(err, sinceErr)
	}
	return letter.About{League: letter.League{Verdict: v}}, err
}

// name leaves a text as it is for the player 0.
func (s *sitting) name(into *string, id store.PlayerID) error {
	if id == 0 {
		return nil
	}
	p, err := s.tx.Player(id)
	*into = p.Called()
	return err
}
