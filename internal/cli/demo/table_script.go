package demo

import (
	_ "embed"

	"umpire/adjudicator/scenario"
	"umpire/mailer"
)

// The title and its cards are invented.
var saltRoad = scenario.TableSetUp{Title: "The Salt Road", Sides: []string{"North", "South"}}

const north, south = 0, 1

//go:embed salt-road.csv
var saltRoadCards []byte

var (
	deckFile = mailer.Part{Name: "salt-road.csv", Type: "text/csv", Data: saltRoadCards}
	logFile  = mailer.Part{Name: "turn-1.log", Type: "application/octet-stream", Data: []byte("Lancers: Well to Ford\nCamels: Dunes to Ford\n")}
)

// A step is one mail of the script.
type step struct {
	// lesson says what it shows.
	lesson string
	seat   int
	// In text, firstCard stands for the first card of the hand in the seat's latest letter.
	text  string
	files []mailer.Part
}

const firstCard = "CARD"

var script = []step{
	{"A deck from a file, and a deal. Only North sees these cards.", north,
		"Good luck! Here are the cards.\ndeck main cards attached\ndraw 3 cards", []mailer.Part{deckFile}},
	{"Either side may write at any time. A seal keeps a secret.", south,
		"draw 3 cards\nseal: My reserve waits behind the Ford.", nil},
	{"Cards laid together stay face down...", north,
		"play card CARD together", nil},
	{"...until every side has laid one.", south,
		"play card CARD together", nil},
	{"A move: talk, an event, dice and a log file. \"done\" hands the move on.", north,
		"play card CARD as an event\nMy lancers and camels attack the Ford.\nroll 2d6+1 attack on the Ford\ndone", []mailer.Part{logFile}},
	{"The seal is opened. A secret roll shows its result to its owner alone.", south,
		"Not so fast.\nreveal 1\nroll 2d6 the reserve strikes back\nroll secret 1d6 water left in the wells\ndone", nil},
	{"One side gives the result...", north,
		"I can't hold the road with what is left. Well played.\nresult loss", nil},
	{"...and the other confirms it. Then every secret is shown.", south,
		"Thank you for the game.\nconfirm", nil},
}
