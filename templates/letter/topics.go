package letter

// Topic is why a letter was written. Each has its words in a language's folder "letters".
type Topic string

// The topics.
const (
	Turn           Topic = "turn"            // a new decision is wanted
	Paused         Topic = "paused"          // the same, after the reader's own pause
	News           Topic = "news"            // play has gone on, and nothing is wanted
	Result         Topic = "result"          // the game has ended
	Noted          Topic = "noted"           // standing orders or chat were taken
	Preview        Topic = "preview"         // what a set would do
	Status         Topic = "status"          // the position, on request
	Help           Topic = "help"            // how to play, on request
	Chat           Topic = "chat"            // the opponent has said something
	Refused        Topic = "refused"         // a set has faults
	NoOrders       Topic = "no-orders"       // a mail held no command
	Stale          Topic = "stale"           // a mail answered an old step
	NoKey          Topic = "no-key"          // a player's mail had no good key
	Stranger       Topic = "stranger"        // the sender plays no game here
	OverLimit      Topic = "over-limit"      // the sender has written too often
	ConfirmResign  Topic = "confirm-resign"  // "resign" needs an "ok"
	ConfirmOrders  Topic = "confirm-orders"  // orders from another address need an "ok"
	ConfirmLines   Topic = "confirm-lines"   // so does a set with lines that are not accounted for
	ConfirmMerged  Topic = "confirm-merged"  // and one that may be only a part of a turn
	ConfirmChat    Topic = "confirm-chat"    // and talk that may be for the opponent
	Suggestion     Topic = "suggestion"      // a sentence has named a scenario
	Account        Topic = "account"         // the reader's addresses or keys have changed
	ConfirmAccount Topic = "confirm-account" // such a change needs an "ok"
	ConfirmAddress Topic = "confirm-address" // a player says that the reader's address is theirs
	Forged         Topic = "forged"          // a mail failed DMARC
	SetAside       Topic = "set-aside"       // the reader's mail met a fault of the judge's
	Restored       Topic = "restored"        // the game goes on from a backup
	SecretOut      Topic = "secret-out"      // it can't, as its secret was published
)

// The topics of letters to the operator.
const (
	AlertSetAside Topic = "alert-set-aside"
	AlertUnsent   Topic = "alert-unsent"
	AlertBounce   Topic = "alert-bounce"
	AlertFailing  Topic = "alert-failing"
	AlertComputer Topic = "alert-computer"
	AlertFatal    Topic = "alert-fatal"
	AlertDisk     Topic = "alert-disk"
	AlertClock    Topic = "alert-clock"
)

// Kind is the value of the X-Umpire-Kind header.
type Kind string

// The kinds.
const (
	KindTurn      Kind = "turn"
	KindReport    Kind = "report"
	KindRefusal   Kind = "refusal"
	KindResult    Kind = "result"
	KindConfirm   Kind = "confirm"
	KindChallenge Kind = "challenge"
	KindReminder  Kind = "reminder"
	KindAlert     Kind = "alert"
)

// IsTimeOut is for the notes that say what the judge played when time ran out.
func (t Topic) IsTimeOut() bool { return t == TimedOut || t == PlayedWaiting }

// Kind sorts topics for mail filters and scripts.
func (t Topic) Kind() Kind {
	switch t {
	case Turn, Paused:
		return KindTurn
	case Result:
		return KindResult
	case Refused, NoOrders, Stale, NoKey, Stranger, OverLimit, Forged, SetAside, NotDone, Late, TooLateToSit:
		return KindRefusal
	case ConfirmResign, ConfirmOrders, ConfirmLines, ConfirmMerged, ConfirmChat, ConfirmAccount, ConfirmAddress, ConfirmAgain, ConfirmOffer, ConfirmJoin, ConfirmPreview, ConfirmSeat, ConfirmForget, ConfirmResult, ConfirmTitle, ConfirmMatchChat:
		return KindConfirm
	case Challenge, LadderChallenge:
		return KindChallenge
	case Reminder, BankStarted, BankEnding, MatchNearing:
		return KindReminder
	case AlertSetAside, AlertUnsent, AlertBounce, AlertFailing, AlertComputer, AlertFatal, AlertDisk, AlertClock:
		return KindAlert
	}
	return KindReport
}
