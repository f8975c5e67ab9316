package bench

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/scenario/scenariotest"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/daemon/admin"
)

// The room that a hostile export has, a little under each limit.
const (
	exportRoom = export.MaxBytes - 1<<20
	valueRoom  = export.MaxValues - 50_000
	itemRoom   = export.MaxItems - 100
	textInStep = export.MaxStepBytes - 1<<17
	stepRoom   = export.MaxSteps - 10
)

var longestSalt = strings.Repeat("x", export.MaxSaltBytes)

// measureExport does what "umpire verify" does. It reports how many steps passed, and logs the verdict.
func measureExport(b *testing.B, data []byte) (verified bool) {
	var report verify.Report
	var verdict string
	measure(b, func() {
		f, err := export.Read(bytes.NewReader(data), false)
		if verdict = fmt.Sprint(err); err == nil {
			report = verify.Game(f)
			verdict = report.String()
		}
	})
	b.ReportMetric(float64(len(report.Steps)), "steps")
	b.ReportMetric(float64(len(data))/(1<<20), "file-MB")
	if testing.Verbose() {
		b.Logf("%.90q", strings.TrimSpace(verdict[strings.LastIndex(verdict, "\n\n")+1:]))
	}
	return report.Verified
}

func gzipOf(b *testing.B, data []byte) []byte {
	var out bytes.Buffer
	zipper := gzip.NewWriter(&out)
	_, err := zipper.Write(data)
	clubtest.Must(b, err)
	clubtest.Must(b, zipper.Close())
	return out.Bytes()
}

func itemsOf(item string, count int) string {
	return "[" + strings.Repeat(item+",", count-1) + item + "]"
}

// claim adds so many records of another revision, each with these keys and this second view.
func claim(s *archivetest.Scribe, times int, keys, view string) *archivetest.Scribe {
	for range times {
		s.Add(fmt.Appendf(nil, `{%s"revision":99,"views":[{"result":{}},%s]}`, keys, view))
	}
	return s
}

// withOddKeys fills most of a file with what is slowest to read.
func withOddKeys(s *archivetest.Scribe) *archivetest.Scribe {
	return claim(s, valueRoom/export.MaxKeys-10, fillNumbered(`"\u00c9%d":0,`, 13*(export.MaxKeys-200)), "{}")
}

// lengthen adds honest steps that change nothing, up to a size.
func lengthen(s *archivetest.Scribe, size int) *archivetest.Scribe {
	for size -= len(s.Bytes()); size > 0; size -= len(s.Steps[len(s.Steps)-1].Record) {
		s.Play(record.Change{Act: &adjudicator.Act{Kind: adjudicator.Announced}})
	}
	return s
}

// retry gives the same commands again and again, until there are so many bytes of them.
func retry(s *archivetest.Scribe, size int, commands ...string) *archivetest.Scribe {
	for range min(stepRoom-len(s.Steps), size/(len(strings.Join(commands, ""))+20*len(commands)+300)) {
		s.Retry(commands...)
	}
	return s
}

func hostileExports(b *testing.B) map[string]func() []byte {
	ford := func() *archivetest.Scribe { return archivetest.NewScribe(b, archivetest.Ford, "") }
	golan, _ := scenario.BuiltIn("golan-1973")
	const start, steps, honestRoom = `{"format":"umpire-game","version":1,`, valueRoom / itemRoom, 22_000_000
	rolls := func(salt string) []byte {
		s := archivetest.NewScribe(b, archivetest.Ford, salt)
		events := []adjudicator.Event{{Dice: slices.Repeat([]adjudicator.Die{s.Roll(dice.Label{})}, itemRoom)}}
		for range steps / 3 {
			s.Claim(record.Record{Events: events})
		}
		return s.Bytes()
	}
	return map[string]func() []byte{
		"empty-steps":  func() []byte { return gzipOf(b, []byte(start+`"steps":`+itemsOf("{}", exportRoom/3)+"}")) },
		"empty-gzips":  func() []byte { return []byte(fill(string(gzipOf(b, nil)), export.MaxPackedBytes)) },
		"blanks":       func() []byte { return gzipOf(b, bytes.Repeat([]byte(" "), export.MaxTrustedBytes)) },
		"small-steps":  func() []byte { return claim(ford(), stepRoom, "", "{}").Bytes() },
		"empty-events": func() []byte { return claim(ford(), steps, `"events":`+itemsOf("{}", itemRoom)+",", "{}").Bytes() },
		"empty-fights": func() []byte {
			return claim(ford(), steps/3, `"events":`+itemsOf(`{"attack":0,"act":{}}`, itemRoom)+",", "{}").Bytes()
		},
		"empty-pieces": func() []byte {
			return claim(ford(), steps, `"act":{"kind":"rolled-back"},"events":[{"type":"act","turn":1,"act":{"kind":"rolled-back"}}],`, `{"pieces":`+itemsOf("{}", itemRoom)+"}").Bytes()
		},
		"wrong-types": func() []byte { return claim(ford(), 1, `"events":`+itemsOf("0", itemRoom)+",", "{}").Bytes() },
		"odd-keys": func() []byte {
			return withOddKeys(ford()).Bytes()
		},
		"long-text": func() []byte {
			return claim(ford(), exportRoom/textInStep, `"act":{"kind":"rolled-back"},"events":[{"detail":"`+fill("<", textInStep)+`"}],`, "{}").Bytes()
		},
		"long-scenario": func() []byte {
			s := ford()
			s.Scenario = fill("x", exportRoom)
			return s.Bytes()
		},
		"keys-and-joins": func() []byte {
			return withOddKeys(retry(ford(), 1<<20, strings.Repeat(hostileLines["long-joins"], 10))).Bytes()
		},
		"rolls":        func() []byte { return rolls("") },
		"salted-rolls": func() []byte { return rolls(longestSalt) },
		"shuffles": func() []byte {
			battle := scenariotest.Battle{Columns: 4, Rows: 4, Pieces: 1, Side: ",deck=" + itemsOf("1", 500)}
			s := archivetest.NewScribe(b, battle.Text(), longestSalt)
			for range stepRoom {
				s.Play(record.Change{Act: &adjudicator.Act{Kind: adjudicator.Restored, Salt: s.Commitment}})
			}
			return s.Bytes()
		},
		"longest": func() []byte {
			return gzipOf(b, lengthen(archivetest.NewScribe(b, golan, ""), honestRoom).End().Bytes())
		},
		"indented": func() []byte {
			var out bytes.Buffer
			clubtest.Must(b, json.Indent(&out, lengthen(archivetest.NewScribe(b, golan, ""), honestRoom).End().Bytes(), "", ""))
			return out.Bytes()
		},
		"utf-16": func() []byte {
			wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(claim(ford(), exportRoom/textInStep, `"act":{"kind":"`+fill("語", textInStep)+`"},`, "{}").Bytes())
			clubtest.Must(b, err)
			return wide
		},
	}
}

func BenchmarkWorstExport(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(hostileExports(b))) {
		b.Run(name, func(b *testing.B) { measureExport(b, hostileExports(b)[name]()) })
	}
}

// Each hostile scenario text is refused, or loaded, after the longest file has been read.
func BenchmarkWorstExportScenario(b *testing.B) {
	s := withOddKeys(archivetest.NewScribe(b, archivetest.Ford, ""))
	opening, err := s.Record(0)
	clubtest.Must(b, err)
	for _, text := range scenariotest.HostileTexts(scenario.FromFile) {
		b.Run(text.Name, func(b *testing.B) {
			first := s.File
			first.Steps, first.Scenario, opening.Opening.ScenarioSHA256 = first.Steps[:1], text.Text, fmt.Sprintf("%x", sha256.Sum256([]byte(text.Text)))
			f := archivetest.Forge(b, first, func([]record.Record) []record.Record { return []record.Record{opening} })
			f.Steps = append(f.Steps, s.Steps[1:]...)
			measureExport(b, f.Bytes())
		})
	}
}

// Each line is tried as one set that is read many times, and as the largest that is read at all.
func BenchmarkWorstExportCommands(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(hostileLines)) {
		for _, size := range []int{10_000, 800_000} {
			b.Run(fmt.Sprintf("%s/%dKB", name, size/1000), func(b *testing.B) {
				text := strings.Repeat(hostileLines[name], max(1, size/len(hostileLines[name])))
				measureExport(b, retry(archivetest.NewScribe(b, archivetest.Ford, ""), exportRoom/16, strings.Split(strings.TrimSpace(text), "\n")...).Bytes())
			})
		}
	}
}

// Each battle plays each of its hardest sets until the work runs out.
func BenchmarkWorstExportPlay(b *testing.B) {
	for _, battle := range scenariotest.Worst(scenario.FromFile.Pieces) {
		for _, set := range append(battle.WorstSets(), scenariotest.Sample{Name: "pass", Text: "pass"}) {
			commands := adjudicator.ForRules(admit(b, scenario.FromFile, battle.Text()).Verbs().Read(set.Text).Set).Commands()
			if len(commands) == 0 {
				continue
			}
			b.Run(battle.Name+"/"+set.Name, func(b *testing.B) {
				measureExport(b, retry(archivetest.NewScribe(b, battle.Text(), ""), exportRoom/4, commands...).Bytes())
			})
		}
	}
}

// BenchmarkWorstExportImport takes the longest game into the archive, as the command and the judge do between them.
func BenchmarkWorstExportImport(b *testing.B) {
	data := hostileExports(b)["longest"]()
	measure(b, func() {
		f, err := export.Read(bytes.NewReader(data), false)
		clubtest.Must(b, err)
		_, err = admin.ImportGame{File: f.Bytes()}.Do(b.Context(), admin.Judge{DB: clubtest.New(b, "import").DB})
		clubtest.Must(b, err)
	})
}

// Each game is played once, and then ten times over by going back to its set-up.
func BenchmarkScaleExport(b *testing.B) {
	for _, name := range largest {
		text, _ := scenario.BuiltIn(name)
		for _, times := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/x%d", name, times), func(b *testing.B) {
				if !measureExport(b, archivetest.PlayedOver(b, text, times).Bytes()) {
					b.Fatal("the game did not verify")
				}
			})
		}
	}
}
