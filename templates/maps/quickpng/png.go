// Package quickpng writes paletted PNGs of pictures that are mostly flat colour
// and mostly the same from one to the next.
//
// A general compressor spends nearly all its time finding again what repeats in
// the unchanged part. Here that is searched for once, thoroughly, and kept as a
// Plan. A PNG's zlib stream can't be handed matches by any library, so this
// package writes its own.
package quickpng

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"slices"
	"sync"
)

// A Picture is laid out as a PNG's data is, so it needs no copying to be saved.
type Picture struct {
	Size image.Point
	// lines start each row with a zero, which says that it is not filtered.
	// Filters only scatter a palette's indexes.
	lines []byte
}

// Resize reuses the picture's memory if it can, and leaves its pixels undefined.
func (p *Picture) Resize(size image.Point) {
	p.Size = size
	p.lines = slices.Grow(p.lines[:0], p.stride()*size.Y)[:p.stride()*size.Y]
	for y := range size.Y {
		p.lines[y*p.stride()] = 0
	}
}

// CopyFrom makes the picture the same as another.
func (p *Picture) CopyFrom(other *Picture) {
	p.Size, p.lines = other.Size, append(p.lines[:0], other.lines...)
}

func (p *Picture) stride() int { return p.Size.X + 1 }

// Row is one row's palette indexes, to be read or written.
func (p *Picture) Row(y int) []byte { return p.lines[y*p.stride()+1 : (y+1)*p.stride()] }

// An encoder is the memory that saving a picture needs.
type encoder struct {
	parser
	stream []byte
}

var encoders = sync.Pool{New: func() any { return new(encoder) }}

// Encode saves a picture with up to 256 opaque colours. The plan may be nil, or
// for any picture at all: it affects only the file's size and the time taken.
func Encode(p *Picture, palette []color.RGBA, plan *Plan) []byte {
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	tokens := e.tokenize(p, plan)

	const bitDepth, paletted = 8, 3
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(p.Size.X)), uint32(p.Size.Y))
	header = append(header, bitDepth, paletted, 0, 0, 0)
	colours := make([]byte, 0, 3*len(palette))
	for _, c := range palette {
		colours = append(colours, c.R, c.G, c.B)
	}
	const zlibHeader, signature, framing = "\x78\x01", "\x89PNG\r\n\x1a\n", 4 * 12
	e.stream = binary.BigEndian.AppendUint32(deflate(append(e.stream[:0], zlibHeader...), tokens), adler32(p.lines))

	file := append(make([]byte, 0, len(signature)+framing+len(header)+len(colours)+len(e.stream)), signature...)
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "PLTE", colours)
	file = appendChunk(file, "IDAT", e.stream)
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
