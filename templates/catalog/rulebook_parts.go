package catalog

import (
	"io/fs"
	"regexp"
	"strings"
)

// The book of a ruleset's second sequence, rules/RULESET-SEQUENCE.md, borrows the rules that
// hold in both from rules/RULESET.md, so that each is written once. The first book marks a part,
// and in the second a line that is only a link with that name stands for it:
//
//	<!-- WH15 -->          [WH15](waterloo.md#the-turn)
//	- **WH15** ...
//	<!-- / -->
var (
	markedPart = regexp.MustCompile(`(?ms)^<!-- ([^\n]+) -->\r?\n(.*?)^<!-- / -->\r?\n`)
	linkToPart = regexp.MustCompile(`(?m)^\[(.+)\]\(.+\)\r?\n`)
)

// readBook gives a book's whole text, with the parts that it borrows and no marks.
func readBook(files fs.FS, name string) []byte {
	text, _ := fs.ReadFile(files, name) // It was just listed, and a language's files don't change.
	parts := map[string][]byte{}
	if ruleset, _, borrows := strings.Cut(name, "-"); borrows {
		lender, _ := fs.ReadFile(files, ruleset+".md") // Without it the links stay as they are.
		for _, part := range markedPart.FindAllSubmatch(lender, -1) {
			parts[string(part[1])] = part[2]
		}
	}
	return linkToPart.ReplaceAllFunc(markedPart.ReplaceAll(text, []byte("$2")), func(link []byte) []byte {
		if part, found := parts[string(linkToPart.FindSubmatch(link)[1])]; found {
			return part
		}
		return link
	})
}
