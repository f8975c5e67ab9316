package maps

import (
	"slices"
	"testing"

	"umpire/templates/catalog"
)

// midGame is the letters of a game's two middle turns that have something to tell.
func midGame(b *testing.B, name, seed string) []report {
	middle := rulesOf(b, name).Scenario().Turns / 2
	reports := slices.DeleteFunc(played(b, name, seed, middle+1), func(r report) bool { return r.view.Turn < middle || len(r.events) == 0 })
	for i := range reports {
		reports[i].view = thawed(b, reports[i].view)
	}
	return reports
}

// measure draws each report in turn, after a first round to warm the caches.
func measure(b *testing.B, reports []report, draw func(report) (bytes int)) {
	for _, r := range reports {
		draw(r)
	}
	total, n := 0, 0
	for ; b.Loop(); n++ {
		total += draw(reports[n%len(reports)])
	}
	b.ReportMetric(float64(total)/float64(n)/1000, "KB")
}

func sizeOf(b testing.TB, save func() ([]byte, error)) int {
	file, err := save()
	if err != nil {
		b.Fatal(err)
	}
	return len(file)
}

func BenchmarkLargestMap(b *testing.B) {
	measure(b, midGame(b, "golan-1973", "a"), func(r report) int { return sizeOf(b, Draw(catalog.English(), r.view, r.events).PNG) })
}

func BenchmarkLargestMapCold(b *testing.B) {
	measure(b, midGame(b, "golan-1973", "a")[:1], func(r report) int {
		backgrounds.empty()
		sprites.empty()
		return sizeOf(b, Draw(catalog.English(), r.view, r.events).PNG)
	})
}

func BenchmarkLargestOverlay(b *testing.B) {
	reports := midGame(b, "golan-1973", "a")[:1]
	supply := overlayOf(b, "golan-1973", reports[0].view, "map supply")
	measure(b, reports, func(r report) int { return sizeOf(b, DrawOverlay(catalog.English(), r.view, supply).PNG) })
}

// BenchmarkLetterPictures draws a map and its close-ups.
func BenchmarkLetterPictures(b *testing.B) {
	for _, name := range []string{"skirmish", "quatre-bras", "waterloo-1815", "crossroads", "valley-of-tears", "golan-1973"} {
		b.Run(name, func(b *testing.B) {
			measure(b, midGame(b, name, "a"), func(r report) int {
				m := Draw(catalog.English(), r.view, r.events)
				size, closeUps := sizeOf(b, m.PNG), m.CloseUps(1000)
				for _, c := range closeUps {
					size += sizeOf(b, c.PNG)
				}
				m.LeftOut(closeUps)
				return size
			})
		})
	}
}
