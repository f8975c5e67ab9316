package mailtest

import (
	"flag"
	"runtime"
	"strconv"
)

// OverlapWaits runs two tests for each core, as those with real servers spend much of
// their time waiting. Call it in TestMain before the flags are parsed, so that -parallel stands.
func OverlapWaits() {
	_ = flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0))) // Any number is valid.
}
