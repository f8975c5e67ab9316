package cost

import (
	"runtime"
	"testing"
)

func TestThePeakCountsMemoryThatIsHeld(t *testing.T) {
	const size = 64 << 20
	held := make([]byte, size)
	if peak := watchMemory()(); peak < size {
		t.Errorf("the peak is %d bytes, with %d held", peak, size)
	}
	runtime.KeepAlive(held)
}
