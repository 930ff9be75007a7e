package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// paceCollector lets most runs end before the first garbage collection, since
// nearly all that a compiler allocates stays in use. After that the heap may
// grow to a multiple of what is in use, and to a smaller one when that is much.
func paceCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(-1)
		limitHeap(0)
	}
}

func limitHeap(live int64) {
	const first, large = 96 << 20, 960 << 20
	debug.SetMemoryLimit(max(min(first+live*5/2, large), live*6/5))
	runtime.AddCleanup(new(*int), func(sample []metrics.Sample) {
		metrics.Read(sample)
		limitHeap(int64(sample[0].Value.Uint64()))
	}, []metrics.Sample{{Name: "/gc/heap/live:bytes"}})
}
