package mailer

import "strings"

// unflow joins the soft line breaks of format=flowed (RFC 3676).
func unflow(text string, deleteSpace bool) string {
	var out strings.Builder
	open, openDepth := false, 0
	for line := range strings.SplitSeq(text, "\n") {
		content := strings.TrimLeft(line, ">")
		depth := len(line) - len(content)
		content = strings.TrimPrefix(content, " ")
		if open && depth != openDepth {
			out.WriteByte('\n')
			open = false
		}
		if !open && depth > 0 {
			out.WriteString("> ")
		}
		open, openDepth = strings.HasSuffix(content, " ") && content != "-- ", depth
		if open && deleteSpace {
			content = content[:len(content)-1]
		}
		out.WriteString(content)
		if !open {
			out.WriteByte('\n')
		}
	}
	return out.String()
}
