//go:build !linux

package main

import "os"

func peakMemory(*os.ProcessState) (float64, error) { return 0, missing("measured on Linux only") }
