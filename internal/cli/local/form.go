package local

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"strings"

	"umpire/mailer"
	"umpire/orders"
	"umpire/templates/catalog"
)

const (
	// largestForm holds the most orders that a mail may, with every byte escaped.
	largestForm = 4 * orders.MaxTypedBytes
	// largestUpload is more than the judge passes on, so that it is the judge who says so, and still fits in a mail.
	largestUpload = 16 << 20
)

// readForm answers the request itself if its form is too large, or is none.
func readForm(w http.ResponseWriter, r *http.Request, lang *catalog.Language) (ok bool) {
	var err error
	tooLarge := lang.Word("local:too-much-text")
	if strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/form-data") {
		r.Body, tooLarge = http.MaxBytesReader(w, r.Body, largestUpload), lang.Word("local:too-much-attached")
		err = r.ParseMultipartForm(largestUpload)
	} else {
		r.Body = http.MaxBytesReader(w, r.Body, largestForm)
		err = r.ParseForm()
	}
	if errors.As(err, new(*http.MaxBytesError)) {
		http.Error(w, tooLarge, http.StatusRequestEntityTooLarge)
	} else if err != nil {
		http.Error(w, lang.Word("desk:no-form"), http.StatusBadRequest)
	}
	return err == nil
}

const anyFile = "application/octet-stream"

// filesIn gives those of a form that has been read.
func filesIn(r *http.Request) (files []mailer.Part, err error) {
	if r.MultipartForm == nil {
		return nil, nil
	}
	for _, header := range r.MultipartForm.File["files"] {
		f, err := header.Open()
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(f)
		if err := errors.Join(err, f.Close()); err != nil {
			return nil, err
		}
		files = append(files, mailer.Part{Name: header.Filename, Type: cmp.Or(header.Header.Get("Content-Type"), anyFile), Data: data})
	}
	return files, nil
}
