package bench

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"testing"
	"time"
)

// measure runs work as a benchmark's loop. It reports the process's CPU time for
// each run, and the most memory that the process held in any.
func measure(b *testing.B, work func()) {
	debug.FreeOSMemory()
	stop := watchMemory()
	before := cpuTime()
	for b.Loop() {
		work()
	}
	b.ReportMetric((cpuTime()-before).Seconds()/float64(b.N), "cpu-s/op")
	b.ReportMetric(float64(stop())/(1<<20), "peak-MB")
}

func watchMemory() (stop func() (peak uint64)) {
	var peak uint64
	var watching sync.WaitGroup
	done := make(chan struct{})
	watching.Go(func() {
		tick := time.NewTicker(2 * time.Millisecond)
		defer tick.Stop()
		samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		for {
			metrics.Read(samples)
			peak = max(peak, samples[0].Value.Uint64()-samples[1].Value.Uint64())
			select {
			case <-done:
				return
			case <-tick.C:
			}
		}
	})
	return func() uint64 {
		close(done)
		watching.Wait()
		return peak
	}
}

func TestThePeakCountsMemoryThatIsHeld(t *testing.T) {
	const size = 64 << 20
	held := make([]byte, size)
	if peak := watchMemory()(); peak < size {
		t.Errorf("the peak is %d bytes, with %d held", peak, size)
	}
	runtime.KeepAlive(held)
}
