// Package layout makes a letter's text and its HTML from one list of blocks, so
// that the two say the same. It is given all its words, but for the first and last.
package layout

import "strings"

// A Page is a letter's body. Its Language is a BCP 47 tag.
type Page struct {
	Language string
	Masthead string
	Blocks   []Block
}

// Add appends blocks.
func (p *Page) Add(blocks ...Block) { p.Blocks = append(p.Blocks, blocks...) }

// Kind says how a Block is shown.
type Kind string

// The kinds.
const (
	Lead      Kind = "lead"
	Paragraph Kind = "paragraph"
	Note      Kind = "note"
	Heading   Kind = "heading"
	List      Kind = "list"
	Echo      Kind = "echo" // someone's own words, which must never be read as orders
	Table     Kind = "table"
	Picture   Kind = "picture" // its Text stands for it in plain text, and where pictures are off
	Link      Kind = "link"
	News      Kind = "news"   // Items, each with the mark of its Tone
	Wanted    Kind = "wanted" // Items in a box, which say what the reader is to do
	Entry     Kind = "entry"  // of a journal: a Text over Items, each the judge's Text or a whole line of a player's as its Quote
	Label     Kind = "label"  // a small heading, within a part
	Hand      Kind = "hand"   // Tiles, under any Text
	Card      Kind = "card"   // a Text with its Tone, and Items under it, which are small print unless Strong
)

// A Tone says how a piece of news stands to its reader. The zero Tone is neither way.
type Tone string

// The tones.
const (
	Good    Tone = "good"
	Bad     Tone = "bad"
	Warning Tone = "warning"
)

var marks = map[Tone]string{"": "•", Good: "▲", Bad: "▼", Warning: "!"}

var inks = map[Tone]string{Good: "#17602e", Bad: "#a3160e", Warning: "#7d4a00"}

// Ink is a tone's colour on light paper.
func (t Tone) Ink() string { return inks[t] }

// Mark tells tones apart where colour can't.
func (t Tone) Mark() string { return marks[t] }

// A Block has only the fields that its Kind needs.
type Block struct {
	Kind  Kind
	Text  string
	Items []Item
	Rows  [][]string // the first is the header
	Tiles []Tile
	Image Image
	URL   string
	Tone  Tone
	// TextOnly is for what the HTML's pictures show. No block is for the HTML alone,
	// as the judge knows its own words in a reply by the plain text.
	TextOnly bool
}

// An Image is a File's ID, and the room that is kept for it, in CSS pixels.
type Image struct {
	ID            string
	Width, Height int
}

// An Item is a line of a list. Quote, if set, is an echo that goes before it.
type Item struct {
	Label  string
	Quote  string
	Text   string
	Strong bool
	Tone   Tone
	// IsPrivate marks the Text of an Entry that not everyone is told.
	IsPrivate bool
	// Stress is a part of the Text that should catch the eye, in a Wanted block.
	Stress string
}

// Parts are the Text before its Stress, the Stress, and the Text after it.
func (it Item) Parts() [3]string {
	before, after, found := strings.Cut(it.Text, it.Stress)
	if !found {
		return [3]string{it.Text}
	}
	return [3]string{before, it.Stress, after}
}

// A File goes with a letter.
type File struct {
	Name string
	ID   string
	// Type is empty for plain text.
	Type string
	Data []byte
}
