package catalog

// Source is the book's Markdown, with the parts that it borrows and the shared key.
func (b *Rulebook) Source() string { return string(b.source) }
