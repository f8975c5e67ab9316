package mailer

import (
	"bytes"
	"io"
	"strings"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/mail"
)

// Open reads back a mail that Compose wrote, as a mail program would show it.
// Headers gets the fields whose names start with "X-".
func Open(raw []byte) (Mail, error) {
	root, err := message.Read(bytes.NewReader(raw))
	if err != nil {
		return Mail{}, err
	}
	h := root.Header.Header
	o := Mail{From: sender(h), Subject: decodeWords(h.Get("Subject")), ID: messageID(h)}
	if to := recipients(h); len(to) > 0 {
		o.To = to[0]
	}
	if o.Date, err = (&mail.Header{Header: root.Header}).Date(); err != nil {
		return o, err
	}
	for _, match := range bracketedID.FindAllStringSubmatch(h.Get("References"), -1) {
		o.References = append(o.References, MessageID(match[1]))
	}
	for fields := h.Fields(); fields.Next(); {
		if strings.HasPrefix(fields.Key(), "X-") {
			o.Headers = append(o.Headers, Header{fields.Key(), fields.Value()})
		}
	}
	err = root.Walk(func(_ []int, part *message.Entity, err error) error {
		if err != nil || part.MultipartReader() != nil {
			return err
		}
		return o.addPart(part)
	})
	return o, err
}

func (o *Mail) addPart(part *message.Entity) error {
	data, err := io.ReadAll(part.Body)
	kind, _ := typeAndParameters(part.Header.Get("Content-Type"))
	disposition, about := typeAndParameters(part.Header.Get("Content-Disposition"))
	file := Part{Name: about["filename"], Type: part.Header.Get("Content-Type"), ContentID: strings.Trim(part.Header.Get("Content-Id"), "<>"), Data: data}
	switch {
	case disposition == "inline":
		o.Inline = append(o.Inline, file)
	case disposition == "attachment":
		o.Attached = append(o.Attached, file)
	case kind == "text/html":
		o.HTML = DecodeText(data, "")
	default:
		o.Text = DecodeText(data, "")
	}
	return err
}

// Header returns the value of one of Headers.
func (o Mail) Header(name string) string {
	for _, h := range o.Headers {
		if strings.EqualFold(h.Name, name) {
			return h.Value
		}
	}
	return ""
}
