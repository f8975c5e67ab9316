package league

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

const longestTitle = 80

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
		return about, Refer(tx, claim)
	}
	about = tx.At(claim.Due, opponent)
	if about.Verdict, err = forecastOf(tx, claim); err != nil {
		return about, err
	}
	return about, writeTo(tx, opponent.ID, MatterOfClaim(claim), letter.Note{Topic: letter.ConfirmResult, About: about})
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

// AnswerClaim is for the opponent, for a reporter who takes it back, and for a referee who upholds it.
func AnswerClaim(call *session.Call, o orders.Respond, uphold func() error) error {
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
	dispute, err := DisputeOf(call, o.To, o.Reason)
	switch {
	case err != nil:
		return err
	case !waiting:
		return callReferees(tx, claim, dispute) // The result stands meanwhile.
	}
	return refer(tx, claim, dispute)
}

// A Dispute is what a player has said against a match or a result.
type Dispute struct {
	// ToReferees begins their letter, with the words and the files.
	ToReferees letter.Letter
	// toPlayers has no address, as a dispute takes in the signature under it.
	toPlayers phrase.Phrase
}

var anyAddress = regexp.MustCompile(`\S+@\S+`)

// DisputeOf takes the sender's words and files.
func DisputeOf(call *session.Call, matter orders.Matter, words string) (d Dispute, err error) {
	if err := call.Tx.Ration(session.UnaskedPerDay, call.Tx.Now, fmt.Sprint("dispute ", matter), phrase.Refuse("league:enough-disputes")); err != nil {
		return d, err
	}
	words = session.WithoutTags(strings.TrimSpace(words))
	says := func(words string) phrase.Phrase {
		return phrase.New("league:disputes", "name", call.Sender.Player.Called(), "reason", words)
	}
	d.ToReferees.About.Says, d.toPlayers = says(words), says(anyAddress.ReplaceAllString(words, "..."))
	d.ToReferees.Enclosed, err = call.TakeFiles(session.ToReferees)
	return d, err
}

// ClaimIsDue refers one that has had no answer in time.
func ClaimIsDue(tx *session.Tx, id store.ResultID) error {
	claim, waiting, err := tx.Claim(id)
	if !waiting || err != nil {
		return err
	}
	return Refer(tx, claim)
}

// Refer leaves a claim that has not been confirmed to the referees.
func Refer(tx *session.Tx, claim store.Claim) error { return refer(tx, claim, Dispute{}) }

func refer(tx *session.Tx, claim store.Claim, dispute Dispute) error {
	claim.Due = time.Time{}
	if err := tx.PutClaim(&claim); err != nil {
		return err
	}
	return callReferees(tx, claim, dispute)
}

// callReferees tells the players what was said in a dispute, but only the referees get its files.
func callReferees(tx *session.Tx, claim store.Claim, dispute Dispute) error {
	describe := forecastOf
	if claim.By == 0 {
		describe = verdictOn
	}
	verdict, err := describe(tx, claim)
	if err != nil {
		return err
	}
	l, about := dispute.ToReferees, letter.About{Says: dispute.toPlayers, League: letter.League{Verdict: verdict}}
	l.Topic, l.About.Verdict, l.About.Reports = letter.RulingsWanted, verdict, []letter.Verdict{*verdict}
	if about.Number, err = tx.TellReferees(l, claim.Has); err != nil {
		return err
	}
	return tellBoth(tx, claim.Verdict, letter.Note{Topic: letter.ReportReferred, About: about})
}

func tellBoth(tx *session.Tx, v store.Verdict, note letter.Note) error {
	if err := writeTo(tx, v.Winner, Matter{}, note); err != nil {
		return err
	}
	return writeTo(tx, v.Loser, Matter{}, note)
}

// Drop forgets a claim, and tells its players.
func Drop(tx *session.Tx, claim store.Claim) error {
	verdict, err := verdictOn(tx, claim)
	if err != nil {
		return err
	}
	if err := tx.DeleteClaim(claim.ID); err != nil {
		return err
	}
	return tellBoth(tx, claim.Verdict, letter.Note{Topic: letter.ReportDropped, About: letter.About{League: letter.League{Verdict: verdict}}})
}

// Admit records a claim's result. It counts for the match that the claim names, if that has not ended meanwhile.
func Admit(tx *session.Tx, claim store.Claim) error {
	c, m, err := openMatchOf(tx, claim)
	if err != nil {
		return err
	}
	if claim.Match = (store.MatchRef{}); m != nil {
		claim.Match = c.RefOf(*m)
	}
	return AnnounceClaim(tx, claim)
}

// Readmit is Admit for a result that a restore has lost. Its match may have another number now, or have
// ended already: by an award, or by a void result, in whose place a referee had recorded this one.
func Readmit(tx *session.Tx, claim store.Claim) error {
	c, m, err := OpenMatch(tx, MatchOfClaim(claim))
	if _, unknown := session.AsRefusal(err); err != nil && !unknown {
		return err
	}
	if m == nil || m.State != ladder.Settled || !m.Has(ladder.Player(claim.Winner)) || !m.Has(ladder.Player(claim.Loser)) {
		return Admit(tx, claim)
	}
	switch other, found, err := c.ResultOn(*m); {
	case err != nil:
		return err
	case found && !other.Void:
		return Admit(tx, claim)
	}
	return AnnounceClaim(tx, claim)
}

// AnnounceClaim is Announce for a claim, whose title may be new.
func AnnounceClaim(tx *session.Tx, claim store.Claim) error {
	if claim.NewTitle != "" {
		title, err := ledger.EnsureTitle(tx.Tx, claim.NewTitle)
		if err != nil {
			return err
		}
		claim.Title = title.ID
	}
	return Announce(tx, claim.Result)
}
