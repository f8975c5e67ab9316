package mailer

import "umpire/internal/text/phrase"

// The limits on a mail that is read. Each is for the whole mail, and is checked
// before any work that grows faster than the thing that it counts.
const (
	MaxMailBytes = 25 << 20
	// The headers of a mail's parts count with its own.
	MaxHeaderBytes = 256 << 10
	MaxHeaderLines = 4000
	MaxParts       = 200
	MaxDepth       = 20
	// MaxEncodedBytes is for the parts that start like text, before they are decoded.
	MaxEncodedBytes = 8 << 20
	// HTML is counted as text only once its markup is taken out.
	MaxHTMLBytes = 4 << 20
	// MaxHTMLTags counts each attribute as a tag too.
	MaxHTMLTags = 250_000
	// MaxLayoutTags counts those that shape lines, and not those of fonts or links.
	MaxLayoutTags     = 50_000
	MaxHTMLAttributes = 256 // in one tag
	MaxTextBytes      = 1 << 20
	// MaxTextLines is for each form of the body.
	MaxTextLines = 50_000
	// MaxSignedBytes is the largest mail whose signature is checked.
	MaxSignedBytes = 1 << 20
)

// What the sender of a mail that is past a limit is told.
var (
	tooLarge       = phrase.New("mail:too-large", "megabytes", MaxMailBytes>>20)
	tooManyHeaders = phrase.New("mail:too-many-headers", "kilobytes", MaxHeaderBytes>>10, "lines", MaxHeaderLines)
	tooManyParts   = phrase.New("mail:too-many-parts", "parts", MaxParts, "levels", MaxDepth)
	tooMuchHTML    = phrase.New("mail:too-much-html", "megabytes", MaxHTMLBytes>>20)
	tooMuchText    = phrase.New("mail:too-much-text", "megabytes", MaxTextBytes>>20)
	tooManyLines   = phrase.New("mail:too-many-lines", "most", MaxTextLines)
)
