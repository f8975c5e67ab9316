package club

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"umpire/store"
	"umpire/templates/letter"
)

func (s *sitting) zoneOf(p store.Player) *time.Location {
	if p.Zone != "" {
		if zone, err := loadZone(p.Zone); err == nil {
			return zone
		}
	}
	return s.settings.Zone
}

// at gives a time as a player reads it.
func (s *sitting) at(t time.Time, p store.Player) letter.About {
	zone := s.zoneOf(p)
	return letter.About{When: t.In(zone), Zone: zoneName(zone)}
}

// zoneName undoes the zone database's names for offsets, whose sign is the wrong way round.
func zoneName(zone *time.Location) string {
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
	return nil, refusef(`%q is not a time zone that I know. Name a continent and a city, like "Europe/Brussels" or "America/New_York"`, written)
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
