package export

import "fmt"

// The limits on a file from outside. Each is checked before anything is decoded,
// as three bytes of JSON can stand for four hundred in memory.
const (
	// MaxBytes is for the file once it is unpacked.
	MaxBytes = 32 << 20
	// MaxPackedBytes bounds a gzip file of many blocks that hold nothing.
	MaxPackedBytes = 4 << 20
	// MaxValues counts every number, text, list and object.
	MaxValues = 2_000_000
	// MaxItems is for all the lists of one step together.
	MaxItems     = 50_000
	MaxStepBytes = 4 << 20
	MaxSteps     = 5000
	// MaxSaltBytes is for all the salts, which every draw reads again.
	MaxSaltBytes = 16 << 10
)

// These hold for a trusted file too.
const (
	MaxTrustedBytes    = 256 << 20
	MaxDepth           = 32
	MinSides, MaxSides = 2, 8
	// MaxKeys is for one object. The largest has the name of each place.
	MaxKeys     = 10_000
	MaxKeyBytes = 200
)

// TooLarge is the error for a game that is past a limit which a trusted one may pass.
func TooLarge(format string, args ...any) error {
	return fmt.Errorf("%s, which is the limit for a file from outside. If you trust its source, add --trust", fmt.Sprintf(format, args...))
}

// checkSize is for the limits that a survey has counted.
func (s *survey) checkSize() error {
	switch {
	case s.values > MaxValues:
		return TooLarge("it has over %d JSON values", MaxValues)
	case s.longestOuterList > MaxSteps:
		return TooLarge("it has over %d steps or salts", MaxSteps)
	case s.mostInItem > MaxItems:
		return TooLarge("the lists of one step have over %d items", MaxItems)
	case s.longestItem > MaxStepBytes:
		return TooLarge("one step is over %d MB", MaxStepBytes>>20)
	}
	return nil
}

func (f File) checkSalts() error {
	length := 0
	for _, salt := range f.Salts {
		length += len(salt)
	}
	if length > MaxSaltBytes {
		return TooLarge("its salts are over %d KB", MaxSaltBytes>>10)
	}
	return nil
}
