package mailer

import "strings"

// unarmour takes the frame off text that PGP has signed in line, leaving the
// other lines where they were. The signature is not checked.
func unarmour(text string) string {
	if !strings.Contains(text, "-----BEGIN PGP SIGNED MESSAGE-----") {
		return text
	}
	lines := strings.Split(text, "\n")
	inFrame, signed := false, false
	for i, line := range lines {
		switch trimmed := strings.TrimSpace(line); {
		case trimmed == "-----BEGIN PGP SIGNED MESSAGE-----", trimmed == "-----BEGIN PGP SIGNATURE-----":
			lines[i], inFrame, signed = "", true, strings.Contains(trimmed, "SIGNED")
		case inFrame:
			lines[i], inFrame = "", !(signed && trimmed == "") && trimmed != "-----END PGP SIGNATURE-----"
		case signed:
			lines[i] = strings.TrimPrefix(line, "- ")
		}
	}
	return strings.Join(lines, "\n")
}
