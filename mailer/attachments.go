package mailer

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"
)

// An Attachment is a file that its sender may have meant someone to have. A
// signature or an address card, which a mail program adds by itself, is none.
type Attachment struct {
	// Name has no folder, and nothing that hides its ending.
	Name string
	// Type is its media type, as its sender gave it.
	Type string
	// InText is set for a picture that is shown in the text. Most are logos, or are quoted with an earlier mail.
	InText bool
	// IsRead is set if its text is among the mail's Files.
	IsRead bool

	part *node
}

// Data is the file, byte for byte.
func (a Attachment) Data() ([]byte, error) { return a.part.decoded() }

// AsText decodes some of its Data, if its name or its type says that it is plain text or a sheet. Otherwise it is empty.
func (a Attachment) AsText(data []byte) string {
	isText := slices.Contains([]string{".txt", ".csv", ".tsv"}, strings.ToLower(path.Ext(a.Name)))
	if !isText && (path.Ext(a.Name) != "" || !slices.Contains([]string{"text/plain", "text/csv"}, a.Type)) {
		return ""
	}
	return DecodeText(data, a.part.parameters["charset"])
}

// IsPhoto tells a picture that a phone has put in the text from the others there.
func (a Attachment) IsPhoto() bool {
	const largestLogo = 40 << 10 // encoded bytes
	return slices.Contains([]string{"image/jpeg", "image/heic"}, a.Type) && len(a.part.content) > largestLogo
}

var (
	programEndings = strings.Fields(`.apk .app .appx .bat .chm .cmd .com .cpl .dll .dmg .exe .hta .iso .jar .js .jse .lnk .msi .msix .msp
		.pif .ps1 .reg .scr .sh .url .vb .vbe .vbs .wsf .wsh .docm .xlsm .pptm`)
	programTypes = strings.Fields(`msdownload msdos-program dosexec executable msi sh shellscript javascript java-archive
		vnd.microsoft.portable-executable vnd.android.package-archive`)
)

// IsProgram goes by its name and its type.
func (a Attachment) IsProgram() bool {
	return slices.Contains(programEndings, strings.ToLower(path.Ext(a.Name))) || slices.Contains(programTypes, subtypeOf(a.Type))
}

// IsMail reports whether it holds a mail, with its addresses and any key.
func (a Attachment) IsMail() bool {
	fault := unreadable(a.Type, a.Name)
	return fault == attachedMail || fault == winmail
}

func subtypeOf(kind string) string {
	_, subtype, _ := strings.Cut(kind, "/")
	return strings.TrimPrefix(subtype, "x-")
}

func isAddedByProgram(kind string) bool {
	return slices.Contains([]string{"pkcs7-signature", "pgp-signature", "pgp-keys", "vcard"}, subtypeOf(kind))
}

// safeName cuts a long one at its start, and so keeps its ending.
func safeName(name string) string {
	const longest = 100
	name = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Cf) {
			return -1
		}
		return r
	}, name[strings.LastIndexAny(name, `/\`)+1:])
	letters := []rune(strings.Trim(name, ". "))
	return cmp.Or(string(letters[max(0, len(letters)-longest):]), "attachment")
}
