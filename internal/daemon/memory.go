package daemon

import (
	"os"
	"runtime/debug"
)

// TuneMemory has the collector run less often while the heap is small, as each
// letter leaves a megabyte or two behind it. The operator's own settings stand.
func TuneMemory() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(300)
		debug.SetMemoryLimit(180 << 20)
	}
}
