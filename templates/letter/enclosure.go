package letter

import "umpire/orders"

// The topics of notes on the files of a mail that is answered.
const (
	FilesPassedOn   Topic = "files-passed-on"
	FilesPassedOver Topic = "files-passed-over"
	FilesWanted     Topic = "files-wanted"
)

// An Enclosure is a player's file, which is passed on byte for byte.
type Enclosure struct {
	Name string `json:"name"`
	Type string `json:"type"`
	Data []byte `json:"data"`
	// Digest is that of its label, at a table.
	Digest orders.Digest `json:"digest,omitempty"`
}
