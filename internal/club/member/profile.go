package member

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

var reservedName = regexp.MustCompile(`(?i)^(?:player \d+|(?:the )?(?:computer|judge|umpire|referee)\b.*|.*\bcomputer)$`)

// CheckName refuses what could pass for an address, the judge or another player's number.
func CheckName(name string) error {
	const longestName = 40
	_, isTitle := phrasebook.Read(name, phrasebook.People)
	switch {
	case utf8.RuneCountInString(name) > longestName:
		return phrase.Refuse("member:long-name", "most", longestName)
	case !strings.ContainsFunc(name, unicode.IsLetter), strings.ContainsFunc(name, unicode.IsControl):
		return phrase.Refuse("member:odd-name")
	case strings.Contains(name, "@"):
		return phrase.Refuse("member:address-as-name")
	case isTitle, reservedName.MatchString(name):
		return phrase.Refuse("member:reserved-name")
	}
	return nil
}

// SetName is the command "name".
func SetName(call *session.Call, name string) error {
	return call.ChangeSender(func(p *store.Player) error {
		if other, taken, err := call.Tx.PlayerCalled(name); err != nil || taken && other.ID != p.ID {
			return cmp.Or(err, phrase.Refuse("member:name-taken"))
		}
		p.Name = name
		p.AgreeToName()
		call.Note(letter.Named, letter.About{Name: name})
		return CheckName(name)
	})
}

// SetZone is the command "zone".
func SetZone(call *session.Call, written string) error {
	zone, err := session.FindZone(written)
	if err != nil {
		return err
	}
	return call.ChangeSender(func(p *store.Player) error {
		p.Zone = zone.String()
		call.Note(letter.ZoneSet, call.Tx.At(call.Tx.Now, *p))
		return nil
	})
}

// SetLanguage is the command "language".
func SetLanguage(call *session.Call, o orders.SetLanguage) error {
	if !o.IsKnown() {
		return phrase.Refuse("language:unknown", "name", o.Language, "codes", phrasebook.Languages())
	}
	return call.ChangeSender(func(p *store.Player) error {
		p.Language = o.Language
		call.Note(letter.LanguageSet, letter.About{})
		return nil
	})
}

// SetPreviews is "confirm on" and "confirm off".
func SetPreviews(call *session.Call, on bool) error {
	return call.ChangeSender(func(p *store.Player) error {
		if p.Previews = on; on {
			call.Note(letter.PreviewsOn, letter.About{})
		} else {
			call.Note(letter.PreviewsOff, letter.About{})
		}
		return nil
	})
}
