package session

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"umpire/internal/text/dates"
	"umpire/internal/text/phrase"
	"umpire/store"
	"umpire/templates/letter"
)

// ZoneOf is a player's own, or else the club's.
func (tx *Tx) ZoneOf(p store.Player) *time.Location {
	if p.Zone != "" {
		if zone, err := loadZone(p.Zone); err == nil {
			return zone
		}
	}
	return tx.Settings.Zone
}

// At gives a time as a player reads it.
func (tx *Tx) At(t time.Time, p store.Player) letter.About {
	zone := tx.ZoneOf(p)
	return letter.About{When: t.In(zone), Zone: ZoneName(zone)}
}

// ReadDay reads a date as a player would mean it at a time, and gives its first moment and the next day's.
func (tx *Tx) ReadDay(text string, p store.Player, at time.Time, which dates.Lean) (store.Span, error) {
	zone := tx.ZoneOf(p)
	date, err := dates.Parse(text, dates.Of(at.In(zone)), which)
	if err != nil {
		return store.Span{}, Refusal(err)
	}
	return store.Span{From: date.Start(zone).UTC(), To: date.AddDays(1).Start(zone).UTC()}, nil
}

// ZoneName undoes the zone database's names for offsets, whose sign is the wrong way round.
func ZoneName(zone *time.Location) string {
	return strings.NewReplacer("Etc/GMT-", "UTC+", "Etc/GMT+", "UTC-").Replace(zone.String())
}

var (
	zoneWord   = regexp.MustCompile(`[a-z]+`)
	zoneOffset = regexp.MustCompile(`(?i)^(?:utc|gmt)([+-])0?(\d|1[0-4])(?::00|:(30|45))?$`)
	zones      sync.Map // of *time.Location by name
)

// FindZone reads a zone's name in any letter case, or an offset such as UTC+2.
func FindZone(written string) (*time.Location, error) {
	written = strings.ReplaceAll(written, " ", "_")
	spellings := []string{strings.ToUpper(written), zoneWord.ReplaceAllStringFunc(strings.ToLower(written), func(word string) string {
		return strings.ToUpper(word[:1]) + word[1:]
	}), written}
	for _, name := range spellings {
		if zone, err := loadZone(name); err == nil && name != "Local" && name != "" {
			return zone, nil
		}
	}
	return nil, phrase.Refuse("club:no-such-zone", "zone", written)
}

func loadZone(name string) (*time.Location, error) {
	if zone, loaded := zones.Load(name); loaded {
		return zone.(*time.Location), nil
	}
	if offset := zoneOffset.FindStringSubmatch(name); offset != nil {
		return fixedZone(offset[1], offset[2], offset[3]), nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		zones.Store(name, zone)
	}
	return zone, err
}

// fixedZone is named so that loadZone finds it again.
func fixedZone(sign, hours, minutes string) *time.Location {
	h, _ := strconv.Atoi(sign + hours)
	m, _ := strconv.Atoi(sign + cmp.Or(minutes, "0"))
	return time.FixedZone(strings.TrimSuffix("UTC"+sign+hours+":"+minutes, ":"), 3600*h+60*m)
}
