package clubfile

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
	"golang.org/x/text/width"

	"umpire/internal/text/fold"
	"umpire/internal/text/phrasebook"
)

// A Member is one row of the members' file. What the row leaves out is zero.
type Member struct {
	Line                int
	Name, Address, Zone string
	Language            phrasebook.Language
	// Rating and Deviation are those before the member's first result.
	Rating, Deviation float64
	Rung              int
	// Current and Games are written for the reader's sake, and never read.
	Current float64
	Games   int
}

const (
	nameField      field = "name"
	firstNameField field = "first name"
	lastNameField  field = "last name"
	addressField   field = "address"
	zoneField      field = "timezone"
	languageField  field = "language"
	ratingField    field = "rating"
	deviationField field = "deviation"
	rungField      field = "rung"
)

var membersLayout = layout{
	columns: []column{
		{nameField, "player,member,player name,member name,full name,spieler,spielername,mitglied,名前,お名前,氏名,会員名,プレイヤー,プレイヤー名"},
		{firstNameField, "first,given name,forename,vorname,名"},
		{lastNameField, "last,surname,family name,nachname,familienname,姓,名字,苗字"},
		{addressField, "email,email address,mail,mail address,adresse,email adresse,mailadresse,メール,メールアドレス,Eメール,Eメールアドレス,電子メール,アドレス"},
		{zoneField, "zone,tz,zeitzone,タイムゾーン,時間帯"},
		{languageField, "lang,preferred language,sprache,言語,使用言語"},
		{ratingField, "elo,elo rating,glicko,area rating,wertung,wertungszahl,elo zahl,レーティング,レート"},
		{deviationField, "rd,rating deviation,abweichung,偏差"},
		{rungField, "rank,ranking,position,ladder position,ladder rank,rang,platz,platzierung,ranglistenplatz,順位,ランク,ランキング"},
	},
	mostRows: MostMembers,
	lacking: func(has func(field) bool) []field {
		return lo.Reject([]field{nameField, addressField}, func(f field, _ int) bool {
			return has(f) || f == nameField && has(firstNameField) && has(lastNameField)
		})
	},
	mayBear: mayBearOnMembers,
}

// otherNumbers head the columns whose numbers are no ratings and no rungs.
var otherNumbers = keysOf("id,member id,member no,member number,membership number,phone,telephone,mobile,phone number,zip,zip code,postcode,age,born,year,joined,since,member since,games,played,wins,losses,draws,dues,fee," +
	"mitgliedsnummer,telefon,handy,plz,alter,jahrgang,eintritt,spiele,beitrag,会員番号,電話,電話番号,郵便番号,年齢,入会年,会費")

func mayBearOnMembers(s *sheet, h heading) string {
	within := func(least, most float64) bool {
		return h.all(func(cell string) bool {
			_, ok := number(cell, least, most)
			return ok
		})
	}
	_, hasRatings := s.at[ratingField]
	_, hasRungs := s.at[rungField]
	switch {
	case h.text == "":
		return "has no heading"
	case slices.Contains(otherNumbers, keyOf(h.text)):
	case !hasRatings && within(lowestRating, highestOnAnyScale):
		return "may hold ratings"
	case !hasRungs && within(1, lowestRung):
		return "may hold rungs"
	}
	return ""
}

const (
	lowestRung = 999
	// The judge's own scale of ratings.
	lowestRating, usualRating, highestRating = 100, 1500, 4000
	// The middle member of a club on that scale, or on Elo's, is between these.
	lowestMedian, highestMedian = 600, 2900
	highestOnAnyScale           = 9999
)

// ReadMembers checks all that can be checked without the club's database. The base,
// if there is one, is the rating in the file that is 1500 here.
func ReadMembers(text string, mappings []Mapping, base *int) ([]Member, Findings) {
	s := readSheet(text, membersLayout, mappings)
	if len(s.rows) == 0 || !s.settleNames() || base == nil && !s.checkScale() {
		return nil, s.Findings
	}
	shift := float64(usualRating - lo.FromPtrOr(base, usualRating))
	var members []Member
	lines := map[string]int{}
	for _, r := range s.rows {
		if s.Stopped() {
			break
		}
		m := s.member(r, shift)
		unique := func(f field, value, cure string) {
			key := string(f) + " " + strings.ToLower(value)
			if first := lines[key]; first > 0 {
				s.Fault(r.line, "the %s %s is on line %d too%s", f, value, first, cure)
			} else if value != "" {
				lines[key] = r.line
			}
		}
		unique(nameField, m.Name, "")
		unique(addressField, m.Address, "")
		unique(rungField, unlessZero(float64(m.Rung)), s.orDrop(rungField))
		members = append(members, m)
	}
	return members, s.Findings
}

// settleNames is for a file with a column of names beside one of first or last names.
// It reports whether it is clear what the members are called.
func (s *sheet) settleNames() bool {
	whole := s.at[nameField]
	for _, parts := range [][2]field{{firstNameField, lastNameField}, {lastNameField, firstNameField}} {
		part, other := s.at[parts[0]], parts[1]
		repeats := lo.CountBy(s.rows, func(r row) bool {
			return strings.Contains(fold.Name(s.cell(r, nameField)), fold.Name(s.cell(r, part.field)))
		})
		switch {
		case !s.holds(nameField) || len(part.filled) == 0 || repeats == len(s.rows):
			continue
		// German lists have "Name" for the surname.
		case keyOf(part.text) == "vorname" && keyOf(whole.text) == "name" && !whole.mapped && !s.holds(other) && 2*repeats <= len(s.rows):
			s.at[lastNameField] = whole
			delete(s.at, nameField)
			return true
		case s.holds(other):
			s.Fault(s.headerLine, "the name could be in the column %q, or in %q and %q. Give %s, or %s %s", whole.name(), part.name(), s.at[other].name(), whole.flag(drop), part.flag(drop), s.at[other].flag(drop))
		default:
			s.Fault(s.headerLine, "beside %q, the column %q could be the %s or the whole name. Give %s or %s", part.name(), whole.name(), other, whole.flag(other), part.flag(drop))
		}
		return false
	}
	return true
}

func (s *sheet) name(r row) string {
	first, last := s.cell(r, firstNameField), s.cell(r, lastNameField)
	if isJapanese(s.at[lastNameField].text) || isJapanese(first) && isJapanese(last) {
		first, last = last, first
	}
	return cmp.Or(s.cell(r, nameField), strings.TrimSpace(first+" "+last))
}

// checkScale reports whether the ratings may be on the judge's scale.
func (s *sheet) checkScale() bool {
	ratings := lo.FilterMap(s.at[ratingField].filled, func(e entry, _ int) (float64, bool) { return number(e.text, 10, highestOnAnyScale) })
	if len(ratings) == 0 {
		return true
	}
	slices.Sort(ratings)
	median := ratings[len(ratings)/2]
	if median >= lowestMedian && median <= highestMedian {
		return true
	}
	s.Fault(s.headerLine, "the ratings lie around %v, and so are on another scale than the judge's, where a newcomer has %d. Give --rating-base with a newcomer's rating on yours, such as 5000 for AREA's, or %[2]d to take them as they are", median, usualRating)
	return false
}

// noAddress marks a former member whose name could be taken for a label.
const noAddress = "none"

func (s *sheet) member(r row, shift float64) Member {
	m := Member{Line: r.line, Name: s.name(r)}
	if fold.Name(m.Name) == "" {
		s.Fault(r.line, "the name is missing")
	}
	if cell := s.cell(r, addressField); !isBlank(cell) {
		var ok bool
		if m.Address, ok = address(cell); !ok {
			s.Fault(r.line, "%q is not a mail address. Leave it empty for a former member", cell)
		}
	}
	if m.Address == "" && plain(s.cell(r, addressField)) != noAddress && mayBeLabel(m.Name) {
		s.Fault(r.line, "%q could be a former member, or the label of a total or a remark. Take the row out, or for a member write %s as the address", m.Name, noAddress)
	}
	if cell := s.cell(r, zoneField); !isBlank(cell) {
		m.Zone = cell
	}
	if cell := s.cell(r, languageField); !isBlank(cell) {
		var isKnown bool
		if m.Language, isKnown = phrasebook.Find(cell); !isKnown {
			s.Fault(r.line, "the judge has no language %q. Write one of %v, or leave it empty for the club's%s", cell, phrasebook.Languages(), s.orDrop(languageField))
		}
	}
	within := func(f field, cell string, least, most float64, cure string) (float64, bool) {
		value, ok := number(cell, least, most)
		if !ok && !isBlank(cell) {
			s.Fault(r.line, "the %s %q is not a number from %v to %v%s%s", f, cell, least, most, cure, s.orDrop(f))
		}
		return value, ok
	}
	otherScale := lo.Ternary(!hasLetter(s.cell(r, ratingField)), ". For ratings on another scale, give --rating-base", "")
	if rating, ok := within(ratingField, s.cell(r, ratingField), lowestRating-shift, highestRating-shift, otherScale); ok {
		m.Rating = rating + shift
	}
	m.Deviation, _ = within(deviationField, s.cell(r, deviationField), 1, 350, "")
	rung, _ := within(rungField, ordinals.ReplaceAllString(width.Fold.String(s.cell(r, rungField)), "$1"), 1, lowestRung, "")
	if m.Rung = int(rung); float64(m.Rung) != rung {
		s.Fault(r.line, "the rung %q is not a whole number%s", s.cell(r, rungField), s.orDrop(rungField))
	}
	return m
}

// WriteMembers makes a file that ReadMembers reads.
func WriteMembers(members []Member) string {
	rows := [][]string{{"name", "address", "timezone", "rating", "deviation", "rung", "current rating", "games", "language"}}
	for _, m := range members {
		if m.Address == "" && mayBeLabel(m.Name) {
			m.Address = noAddress
		}
		rows = append(rows, []string{m.Name, m.Address, m.Zone, unlessZero(m.Rating), unlessZero(m.Deviation), unlessZero(float64(m.Rung)), unlessZero(math.Round(m.Current)), strconv.Itoa(m.Games), string(m.Language)})
	}
	return write(rows)
}

func unlessZero(value float64) string {
	if value == 0 {
		return ""
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}
