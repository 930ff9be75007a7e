//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

func peakMemory(process *os.ProcessState) int64 {
	peak := int64(process.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // it has 32 bits on some machines
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
