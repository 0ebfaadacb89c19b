//go:build unix && !linux

package procgroup

import "syscall"

// dieWithParent can ask nothing of these systems. If this process is killed outright, the program's input ends.
func dieWithParent(*syscall.SysProcAttr) {}
