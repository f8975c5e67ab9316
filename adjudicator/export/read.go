package export

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	jsonv2 "github.com/go-json-experiment/json"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read takes a file as Bytes wrote it, or gzipped, or as an editor has saved it
// again. It checks the form and the limits, and nothing of the game. A file is
// trusted if it is the judge's own, or one that its user vouches for.
func Read(from io.Reader, trusted bool) (File, error) {
	data, err := unpack(from, trusted)
	if err != nil {
		return File{}, err
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return File{}, errors.New("it is empty")
	}
	if err := checkJSON(data, trusted); err != nil {
		return File{}, err
	}
	// The decoder goes on past a value that it can't take, so the format is known in any case.
	f := File{Trusted: trusted}
	switch err := decode(data, &f, jsonv2.RejectUnknownMembers(true)); {
	case f.Format != Format:
		return File{}, fmt.Errorf(`it is not an exported game, which has "format": %q`, Format)
	case f.Version > LatestVersion, f.Version < FirstVersion && err == nil:
		return File{}, fmt.Errorf("it has version %d, and this release reads versions %d to %d", f.Version, FirstVersion, LatestVersion)
	case err != nil:
		return File{}, err
	case trusted:
		return f, nil
	}
	return f, f.checkSalts()
}

var gzipMark = []byte{0x1f, 0x8b}

func unpack(from io.Reader, trusted bool) ([]byte, error) {
	in := bufio.NewReader(from)
	// What keeps it from being read now is met again below.
	if start, _ := in.Peek(len(gzipMark)); !bytes.Equal(start, gzipMark) {
		return readText(in, trusted)
	}
	packed, err := readAtMost(in, MaxPackedBytes, " when gzipped", trusted)
	if err != nil {
		return nil, err
	}
	var data []byte
	unzipper, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		data, err = readText(unzipper, trusted)
	}
	if err != nil {
		return nil, fmt.Errorf("it can't be unpacked: %w", err)
	}
	return data, nil
}

func readText(from io.Reader, trusted bool) ([]byte, error) {
	return readAtMost(transform.NewReader(from, unicode.BOMOverride(transform.Nop)), MaxBytes, "", trusted)
}

func readAtMost(from io.Reader, most int, when string, trusted bool) ([]byte, error) {
	tooLarge := TooLarge("it is over %d MB%s", most>>20, when)
	if trusted {
		most, tooLarge = MaxTrustedBytes, fmt.Errorf("it is over %d MB, and no game is", MaxTrustedBytes>>20)
	}
	data, err := io.ReadAll(io.LimitReader(from, int64(most)+1))
	if len(data) > most {
		return nil, tooLarge
	}
	return data, err
}
