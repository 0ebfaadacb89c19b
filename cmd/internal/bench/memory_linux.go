package main

import (
	"os"
	"syscall"
)

func peakMemory(process *os.ProcessState) (float64, error) {
	return float64(process.SysUsage().(*syscall.Rusage).Maxrss) * 1024, nil
}
