package export_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
	"testing"

	"umpire/adjudicator/export"
	"umpire/internal/club/clubtest"
)

// fileWith is an export with these keys besides its format and version.
func fileWith(keys string) string { return `{"format":"umpire-game","version":1,` + keys + "}" }

func listOf(item string, count int) string {
	return "[" + strings.Repeat(item+",", count-1) + item + "]"
}

func stepsOf(record string, count int) string {
	return fileWith(`"steps":` + listOf(`{"record":`+record+"}", count))
}

func gzipped(t *testing.T, text string) string {
	var out bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, err := io.WriteString(zipper, text)
	clubtest.Must(t, err)
	clubtest.Must(t, zipper.Close())
	return out.String()
}

func TestAFilePastALimitIsReadOnlyIfItIsTrusted(t *testing.T) {
	padded, empty := stepsOf("{}", 1)+strings.Repeat(" ", export.MaxBytes), gzipped(t, "")
	for reason, given := range map[string]string{
		"it is over 32 MB":           padded,
		"unpacked: it is over 32 MB": gzipped(t, padded),
		"4 MB when gzipped":          gzipped(t, stepsOf("{}", 1)) + strings.Repeat(empty, export.MaxPackedBytes/len(empty)),
		"2000000 JSON values":        stepsOf(listOf("0", export.MaxItems), export.MaxValues/export.MaxItems),
		"5000 steps":                 gzipped(t, stepsOf("{}", export.MaxSteps+1)),
		"5000 steps or salts":        fileWith(`"salts":` + listOf(`""`, export.MaxSteps+1)),
		"50000 items":                stepsOf(`{"views":`+listOf(`{"pieces":`+listOf("{}", export.MaxItems/2)+"}", 2)+"}", 1),
		"one step is over 4 MB":      stepsOf(`"`+strings.Repeat("x", export.MaxStepBytes)+`"`, 1),
		"salts are over 16 KB":       fileWith(`"salts":` + listOf(`"`+strings.Repeat("x", export.MaxSaltBytes/2+1)+`"`, 2)),
	} {
		if _, err := export.Read(strings.NewReader(given), false); err == nil || !strings.Contains(err.Error(), reason) || !strings.Contains(err.Error(), "--trust") {
			t.Errorf("got %v, want %q", err, reason)
		}
		if f, err := export.Read(strings.NewReader(given), true); err != nil || !f.Trusted {
			t.Errorf("%s: trusted, it gives %v", reason, err)
		}
	}
}

func TestAFileAtTheLimitsIsRead(t *testing.T) {
	for steps, given := range map[int]string{export.MaxSteps: stepsOf("{}", export.MaxSteps), 2: stepsOf(listOf("0", export.MaxItems), 2)} {
		if f, err := export.Read(strings.NewReader(given), false); err != nil || len(f.Steps) != steps || f.Trusted {
			t.Errorf("got %d steps and %v, want %d", len(f.Steps), err, steps)
		}
	}
}

func TestJSONThatNoGameHasIsRefusedEvenIfTrusted(t *testing.T) {
	var keys strings.Builder
	for n := range export.MaxKeys {
		fmt.Fprintf(&keys, `"k%d":0,`, n)
	}
	for reason, given := range map[string]string{
		"nested over 32 deep":     stepsOf(strings.Repeat("[", export.MaxDepth)+strings.Repeat("]", export.MaxDepth), 1),
		"over 10000 keys":         stepsOf("{"+keys.String()+`"k":0}`, 1),
		"a key of over 200 bytes": fileWith(`"` + strings.Repeat("k", export.MaxKeyBytes) + `":0`),
		`"side" is given twice`:   stepsOf(`{"side":"red","\u0073ide":"blue"}`, 1),
		`"ſide" is given twice`:   stepsOf(`{"side":"red","ſide":"blue"}`, 1),
		"line 2: it is not UTF-8": fileWith("\n\"scenario\":\"Gu\xe9\""),
		`unknown field "Trusted"`: fileWith(`"Trusted":true`),
	} {
		if _, err := export.Read(strings.NewReader(given), true); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}

func TestEachRecordHasAViewForEachOfUpToEightSides(t *testing.T) {
	for _, c := range []struct {
		sides, firstViews, laterViews int
		good                          bool
	}{{2, 2, 2, true}, {3, 3, 3, true}, {8, 8, 8, true}, {1, 1, 1, false}, {9, 9, 9, false}, {3, 2, 2, false}, {3, 3, 2, false}, {2, 2, 3, false}} {
		f := export.File{Steps: []export.Step{
			{Record: fmt.Appendf(nil, `{"views":%s,"opening":{"scenario":{"sides":%s}}}`, listOf("{}", c.firstViews), listOf("{}", c.sides))},
			{Record: fmt.Appendf(nil, `{"views":%s}`, listOf("{}", c.laterViews))},
		}}
		if _, err := f.Records(); (err == nil) != c.good {
			t.Errorf("%+v gives %v", c, err)
		}
	}
}
