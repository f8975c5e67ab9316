// Package dialect reads orders as people word them, and gives them in the
// standard spelling. Its words are in the tables under words/, and its grammar
// knows only their senses. A line is understood only if every word of it has a
// place in the grammar, and only one reading is likely.
package dialect

// A sense is what a word or a phrase can mean. It is the name of a row in the tables.
type sense string

// The verbs. A clause has one.
const (
	move       sense = "move"
	enter      sense = "enter"   // a move whose place follows with no "to"
	put        sense = "put"     // a move whose place follows "on" or "in"
	advance    sense = "advance" // a move that is forward unless it says otherwise
	travel     sense = "travel"
	withdraw   sense = "withdraw"
	retreat    sense = "retreat" // a move now, or a standing order
	retire     sense = "retire"  // the same, in words that the standard lacks
	attack     sense = "attack"
	versus     sense = "versus"      // an attack, between a unit and its target
	attackedBy sense = "attacked-by" // an attack, between a target and its attackers
	engage     sense = "engage"
	strike     sense = "strike"
	bomb       sense = "bomb" // a strike from the air
	stay       sense = "stay"
	defend     sense = "defend"
	command    sense = "command"
	discard    sense = "discard"
	resupply   sense = "resupply"
	airdrop    sense = "airdrop"
	activate   sense = "activate"
)

// Words that act as verbs do, beside a verb or in place of one.
const (
	face      sense = "face"
	play      sense = "play"  // puts cards into something
	spend     sense = "spend" // the same, for movement unless it says otherwise
	join      sense = "join"  // goes to where another unit is
	accompany sense = "accompany"
	lead      sense = "lead"     // brings in a unit, and leaves the rest to other words
	finite    sense = "finite"   // said of a unit, and not to the judge
	everyday  sense = "everyday" // too common in talk to be a sign of an order
)

// The parts of an order. Those marked * have a value in the tables.
const (
	to           sense = "to"
	toward       sense = "toward"
	from         sense = "from"
	via          sense = "via"
	at           sense = "at"
	inside       sense = "inside" // an "at" that may be said for "to"
	with         sense = "with"
	leads        sense = "leads"
	cell         sense = "cell"
	feature      sense = "feature" // may go with the name of a place
	samePlace    sense = "same-place"
	compass      sense = "compass" // *
	heading      sense = "heading" // *
	about        sense = "about"
	aboutFace    sense = "about-face"
	number       sense = "number"  // *
	several      sense = "several" // * more than one card of a number
	pair         sense = "pair"
	card         sense = "card" // * one that is no number
	cardWord     sense = "card-word"
	cardsWord    sense = "cards-word"
	noCards      sense = "no-cards"
	nothingMore  sense = "nothing-more" // says of an attack what it lacks anyway
	forPoints    sense = "for-points"
	support      sense = "support"
	air          sense = "air"
	engineers    sense = "engineers"
	pursue       sense = "pursue"
	ifWon        sense = "if-won"
	ifAttacked   sense = "if-attacked"
	ifBeaten     sense = "if-beaten"
	isAttacked   sense = "is-attacked"
	isBeaten     sense = "is-beaten"
	defence      sense = "defence" // *
	setting      sense = "setting" // *
	state        sense = "state"   // *
	everyone     sense = "everyone"
	theRest      sense = "the-rest"
	them         sense = "them"
	again        sense = "again"
	respectively sense = "respectively"
	first        sense = "first"
	ifWord       sense = "if"
	is           sense = "is"
	occupancy    sense = "occupancy" // *
	elseWord     sense = "else"
	and          sense = "and"
	then         sense = "then"
	article      sense = "article"
	troops       sense = "troops" // a kind of unit
	rank         sense = "rank"   // goes with a unit's name, and adds nothing
	kindOfUnit   sense = "kind"   // *
	hq           sense = "hq"
	filler       sense = "filler"
	request      sense = "request"    // makes an order a question
	auxiliary    sense = "auxiliary"  // makes a question, before a unit
	collective   sense = "collective" // speaks of several units at once
	also         sense = "also"       // adds to orders that were sent before
	musing       sense = "musing"     // makes it less than sure
)

// The senses that only a game of numbered cards has. Those marked * have a value in its tables.
const (
	rally      sense = "rally"
	bolt       sense = "bolt"   // sends the enemy's cavalry on a wild charge
	sicken     sense = "sicken" // plays on a commander's health
	bid        sense = "bid"
	noBid      sense = "no-bid"
	lastRound  sense = "last-round"
	turnEnd    sense = "turn-end"    // may give up one round, or the rest of the game turn
	useWord    sense = "use"         // * what a card is played for, before the card or in brackets after it
	purpose    sense = "purpose"     // * the same, after it
	numberSign sense = "number-sign" // says that a figure is the card's own
	pointsWord sense = "points-word" // says that it is not
	paidWith   sense = "paid-with"   // ties a card to the order before it
	laying     sense = "laying"      // puts a card into a combat
	adds       sense = "adds"        // may be said of a card, or of its points
	vague      sense = "vague"       // may be fire or an attack
)

// The senses that only a game of chits has. All but the last are those of whole sentences, whose value says how sure they are.
const (
	leadOff   sense = "lead-off"
	noLead    sense = "no-lead"
	restOn    sense = "rest-on"
	restOff   sense = "rest-off"
	holdNow   sense = "hold-now"
	timeLimit sense = "time-limit" // may make a rest last less than for good
)

// The senses of languages whose words come in another order than English has.
const (
	alsoEnglish   sense = "also-english" // is no sign of the language
	separable     sense = "separable"    // the part of a verb that goes to the end of its clause
	late          sense = "late"         // a verb that may follow its object
	postposed     sense = "postposed"    // follows the noun that it is about
	topic         sense = "topic"
	object        sense = "object"
	of            sense = "of"
	ending        sense = "ending"    // of a verb, and adds nothing
	causative     sense = "causative" // an ending by which the unit after "to" is the one that acts
	becomes       sense = "becomes"   // ends a facing or a setting
	formationWord sense = "formation-word"
)

// The senses of talk.
const (
	answer       sense = "answer"     // * a command, when it is the whole line
	doubt        sense = "doubt"      // the orders may not be meant yet
	caution      sense = "caution"    // the same, in words that a legal footer has too
	retraction   sense = "retraction" // something above is taken back
	correction   sense = "correction" // something above is changed
	errand       sense = "errand"     // * speaks of what takes this command
	smallTalk    sense = "small-talk" // shows that its clause is not about the mail
	therefore    sense = "therefore"  // leads from small talk to what follows from it
	hedge        sense = "hedge"      // beside an order, it may qualify it
	negation     sense = "negation"
	self         sense = "self"  // makes a question one about the orders
	brake        sense = "brake" // an order's own word that is no verb here
	greeting     sense = "greeting"
	thanks       sense = "thanks"
	signOff      sense = "sign-off"
	apology      sense = "apology" // beside an order, it may correct another
	stock        sense = "stock"
	introduction sense = "introduction" // announces orders, so that an "OK" before it answers nothing
	title        sense = "title"        // heads a part of a turn
	bareTitle    sense = "bare-title"   // one that needs no colon, as it can't be the end of an order
	wishes       sense = "wishes"       // starts a short closing sentence
	notMoves     sense = "not-moves"    // a title under which a unit and a place are no move
	battles      sense = "battles"      // a title over attacks
	turnWord     sense = "turn-word"
	addressee    sense = "addressee" // may stand among words of courtesy
	footer       sense = "footer"    // starts what a mail program adds
	footerEnd    sense = "footer-end"
	banner       sense = "banner" // starts a mail system's paragraph
	alarm        sense = "alarm"  // may come before a banner, with a colon
	contact      sense = "contact"
	as           sense = "as" // comes before the side that a newcomer wants
	computer     sense = "computer"
	wantsGame    sense = "wants-game"
	question     sense = "?"
	please       sense = "please"
	honorific    sense = "honorific" // follows a person's name
)

// Senses that no table gives.
const (
	comma      sense = ","
	stop       sense = "."
	leader     sense = "..."
	colon      sense = ":"
	dash       sense = "-"
	arrow      sense = ">"
	slash      sense = "/"
	plus       sense = "+"
	opening    sense = "("
	closing    sense = ")"
	symbol     sense = "symbol"
	spoiled    sense = "spoiled" // a byte that could not be decoded
	hash       sense = "#"       // before a figure, where cards are numbered
	figure     sense = "figure"  // a number in digits
	ownPiece   sense = "own piece"
	foe        sense = "foe"
	formation  sense = "formation"
	place      sense = "place"
	side       sense = "side"
	scenario   sense = "scenario"
	possessive sense = "possessive" // beside the sense of a name
	subject    sense = "subject"    // a formation, or all, beside the sense of the sentence that names it
)

var verbs = []sense{travel, withdraw, retreat, retire, enter, put, advance, move, attack, versus, engage, strike, bomb, stay, defend, command, discard, resupply, airdrop, activate, rally, bolt, sicken}

// A meaning is a sense, and which one of its kind.
type meaning struct {
	sense sense
	value string
}
