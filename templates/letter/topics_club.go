package letter

// The topics of the lobby. Some are only ever a Note's.
const (
	Done         Topic = "done"     // the club's commands were done, as the notes say
	NotDone      Topic = "not-done" // one of them was refused
	Cancelled    Topic = "cancelled"
	LastToday    Topic = "last-today"
	ConfirmAgain Topic = "confirm-again"
	Scenarios    Topic = "scenarios"
	Rules        Topic = "rules"
	Games        Topic = "games"
	Named        Topic = "named"
	LanguageSet  Topic = "language-set"
	// Languages lists the line that chooses each.
	Languages     Topic = "languages"
	ZoneSet       Topic = "zone-set"
	ConfirmOffer  Topic = "confirm-offer"
	ConfirmJoin   Topic = "confirm-join"
	Offered       Topic = "offered"
	Challenge     Topic = "challenge"
	NoAnswer      Topic = "no-answer"
	Declined      Topic = "declined"
	Withdrawn     Topic = "withdrawn"
	Lapsed        Topic = "lapsed"
	OfferEnded    Topic = "offer-ended"
	SidesByLot    Topic = "sides-by-lot"
	SidesByBid    Topic = "sides-by-bid"
	SidesMirrored Topic = "sides-mirrored"
	MyData        Topic = "my-data"
	ConfirmForget Topic = "confirm-forget"
	Forgotten     Topic = "forgotten"
)

// The topics of a table's offer.
const (
	Accepted        Topic = "accepted" // the reader has, and others have yet to
	SaidTooSoon     Topic = "said-too-soon"
	EarlyTalk       Topic = "early-talk"
	TableOff        Topic = "table-off" // one of several has declined, or has not answered
	NewTitle        Topic = "new-title"
	TableSuggestion Topic = "table-suggestion"
)

// The topics of what players ask for in a game.
const (
	Resent             Topic = "resent"
	History            Topic = "history"
	Hint               Topic = "hint"
	PreviewsOn         Topic = "previews-on"
	PreviewsOff        Topic = "previews-off"
	ConfirmPreview     Topic = "confirm-preview"
	QueueKept          Topic = "queue-kept"
	QueueDropped       Topic = "queue-dropped"
	DrawSent           Topic = "draw-sent"
	DrawOffered        Topic = "draw-offered"
	ComputerDeclines   Topic = "computer-declines"
	TakebackSent       Topic = "takeback-sent"
	TakebackAsked      Topic = "takeback-asked"
	YouDeclined        Topic = "you-declined"
	ProposalDeclined   Topic = "proposal-declined"
	SubstituteAsked    Topic = "substitute-asked"
	SubstituteDeclines Topic = "substitute-declines"
	ConfirmSeat        Topic = "confirm-seat"
	TooLateToSit       Topic = "too-late-to-sit"
	SeatTaken          Topic = "seat-taken"
	SeatLeft           Topic = "seat-left"
	Watching           Topic = "watching"
	WatchingInFog      Topic = "watching-in-fog"
	WatchEnded         Topic = "watch-ended"
)

// The topics of clocks and referees.
const (
	Reminder      Topic = "reminder"
	BankStarted   Topic = "bank-started"
	BankEnding    Topic = "bank-ending"
	Late          Topic = "late"
	TimedOut      Topic = "timed-out"
	PlayedWaiting Topic = "played-waiting"
	WasLate       Topic = "was-late"
	VacationTaken Topic = "vacation-taken"
	VacationEnded Topic = "vacation-ended"
	OpponentAway  Topic = "opponent-away"
	DisputeSent   Topic = "dispute-sent"
	DisputeRaised Topic = "dispute-raised"
	// The next two are for a dispute that stops no clock.
	DisputeSentAgain   Topic = "dispute-sent-again"
	DisputeRaisedAgain Topic = "dispute-raised-again"
	Ruling             Topic = "ruling" // an act that leaves the position as it is
	Ruled              Topic = "ruled"
	Review             Topic = "review"
	Readdressed        Topic = "readdressed"
	NewAddress         Topic = "new-address"
	Reason             Topic = "reason"
	Announcement       Topic = "announcement"
	Digest             Topic = "digest"
	RefereeHelp        Topic = "referee-help"
	ClubHelp           Topic = "club-help"
)
