package letter

// The topics of notes that ask a player for a name. About.Name is one that they might take.
const (
	NameWithOK     Topic = "name-with-ok"     // in a letter that asks for an "ok"
	NameWithAccept Topic = "name-with-accept" // in a challenge
	NameWanted     Topic = "name-wanted"      // after commands that needed no "ok"
)

// ChallengeWaits follows a reply to a challenge that had a name or a question, and no answer.
const ChallengeWaits Topic = "challenge-waits"
