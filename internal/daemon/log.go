package daemon

import (
	"errors"
	"io"
	"log/slog"
	"regexp"

	"umpire/internal/text/phrase"
	"umpire/templates/catalog"
)

var tagInText = regexp.MustCompile(`(?i)\[umpire\b[^\]]*\]?`)

// NewLog writes no tag, which a server's error could repeat from a subject.
func NewLog(w io.Writer, level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(w, &slog.HandlerOptions{Level: level, ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if err, isError := a.Value.Any().(error); isError {
			return slog.String(a.Key, tagInText.ReplaceAllString(catalog.English().Explain(err), "[tag]"))
		}
		return a
	}}))
}

// worded puts English in place of a phrase in an error whose text is kept for the operator. It leaves any other error as it is.
func worded(err error) error {
	if _, says := errors.AsType[phrase.Sayer](err); !says {
		return err
	}
	return errors.New(catalog.English().Explain(err))
}
