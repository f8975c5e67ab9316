package mailer

import (
	"bytes"
	"mime"
	"strings"
	"time"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/mail"
)

// A Mail is one to be written, or opened again. Only From, To, ID, Date and Text are needed.
type Mail struct {
	From       Address
	FromName   string
	To         Address
	Subject    string
	ID         MessageID
	Date       time.Time
	References []MessageID // the mail that it answers last
	// Automatic marks it as a robot's, so that other robots leave it unanswered.
	Automatic bool
	Headers   []Header
	Text      string
	HTML      string
	// Inline parts are shown by the HTML, as "cid:" and their ContentID.
	Inline   []Part
	Attached []Part
}

// A Header is one more field.
type Header struct{ Name, Value string }

// A Part is a file in a mail.
type Part struct {
	Name      string
	Type      string
	ContentID string
	Data      []byte
}

// Compose writes the mail. The same Mail always gives the same bytes.
func (o Mail) Compose() ([]byte, error) {
	body := textEntity("text/plain", o.Text)
	if o.HTML != "" {
		body = multipart("alternative", body, multipart("related", textEntity("text/html", o.HTML), files("inline", o.Inline)...))
	}
	body = multipart("mixed", body, files("attachment", o.Attached)...)
	body.Header = o.header(body.Header)
	var out bytes.Buffer
	err := body.WriteTo(&out)
	return out.Bytes(), err
}

func (o Mail) header(content message.Header) message.Header {
	h := mail.Header{Header: content}
	for _, extra := range o.Headers {
		h.Set(extra.Name, extra.Value)
	}
	if o.Automatic {
		h.Set("Auto-Submitted", "auto-generated")
		h.Set("X-Auto-Response-Suppress", "OOF, AutoReply")
	}
	var references []string
	for _, id := range o.References {
		references = append(references, string(withASCIIDomain(id)))
	}
	if n := len(references); n > 0 {
		h.SetMsgIDList("References", references)
		h.SetMsgIDList("In-Reply-To", references[n-1:])
	}
	h.SetMessageID(string(withASCIIDomain(o.ID)))
	h.SetDate(o.Date)
	h.SetSubject(o.Subject)
	// The library would leave all the encoded words on one line, which RFC 2047 forbids.
	if encoded := mime.QEncoding.Encode("utf-8", o.Subject); encoded != o.Subject {
		h.Del("Subject")
		h.AddRaw([]byte("Subject: " + strings.ReplaceAll(encoded, " ", "\r\n ") + "\r\n"))
	}
	h.SetAddressList("To", []*mail.Address{{Address: string(o.To.WithASCIIDomain())}})
	h.SetAddressList("From", []*mail.Address{{Name: o.FromName, Address: string(o.From.WithASCIIDomain())}})
	return h.Header
}

func textEntity(kind, text string) *message.Entity {
	e := &message.Entity{Body: strings.NewReader(text)}
	e.Header.SetContentType(kind, map[string]string{"charset": "utf-8"})
	e.Header.Set("Content-Transfer-Encoding", "quoted-printable")
	return e
}

func files(disposition string, parts []Part) (entities []*message.Entity) {
	for _, p := range parts {
		e := &message.Entity{Body: bytes.NewReader(p.Data)}
		e.Header.Set("Content-Type", p.Type)
		e.Header.Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": p.Name}))
		e.Header.Set("Content-Transfer-Encoding", "base64")
		if p.ContentID != "" {
			e.Header.Set("Content-Id", "<"+p.ContentID+">")
		}
		entities = append(entities, e)
	}
	return entities
}

// multipart needs no random boundary: "=_" can occur in neither encoding used.
func multipart(subtype string, first *message.Entity, others ...*message.Entity) *message.Entity {
	if len(others) == 0 {
		return first
	}
	parameters := map[string]string{"boundary": "=_" + subtype}
	if subtype == "related" {
		parameters["type"] = "text/html"
	}
	var header message.Header
	header.SetContentType("multipart/"+subtype, parameters)
	e, _ := message.NewMultipart(header, append([]*message.Entity{first}, others...)) // It fails only on an encoding, and there is none.
	return e
}
