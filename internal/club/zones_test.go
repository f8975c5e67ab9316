package club_test

import (
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/session"
)

func TestAZoneIsFoundByItsOffsetAndAgainByItsName(t *testing.T) {
	noon := time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	for written, want := range map[string]string{
		"utc+2": "14:00 UTC+2", "GMT-05:00": "07:00 UTC-5", "UTC+5:30": "17:30 UTC+5:30", "utc-3:30": "08:30 UTC-3:30",
		"UTC+12:45": "00:45 UTC+12:45", "america/new york": "07:00 America/New_York",
	} {
		for range 2 {
			zone, err := session.FindZone(written)
			clubtest.Must(t, err)
			if got := noon.In(zone).Format("15:04 ") + zone.String(); got != want {
				t.Errorf("%s: got %s, want %s", written, got, want)
			}
			written = zone.String()
		}
	}
	for _, written := range []string{"UTC+15", "UTC+5:20", "Local", ""} {
		if zone, err := session.FindZone(written); err == nil {
			t.Errorf("%q was taken for %s", written, zone)
		}
	}
}
