package mailer

import (
	"crypto/rand"
	"strings"
	"time"
)

// Reply answers a mail as a mail program would, with the old text quoted below.
func (o Mail) Reply(text string) Mail {
	quote := "> " + strings.ReplaceAll(strings.TrimRight(o.Text, "\n"), "\n", "\n> ")
	return Mail{
		From: o.To, To: o.From,
		Subject:    "Re: " + o.Subject,
		ID:         MessageID(rand.Text() + "@" + o.To.Domain()),
		Date:       time.Now(),
		References: []MessageID{o.ID},
		Text:       strings.TrimRight(text, "\r\n") + "\n\n" + string(o.From) + " wrote:\n" + quote + "\n",
	}
}
