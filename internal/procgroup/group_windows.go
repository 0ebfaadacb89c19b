package procgroup

import (
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A group is a program and all that it starts: here, a job that ends when its handle closes,
// as it also does if this process is killed outright.
type group struct {
	leader *os.Process
	job    windows.Handle
}

func (g *group) start(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP} // Ctrl-C is ours alone.
	if err := cmd.Start(); err != nil {
		return err
	}
	g.leader = cmd.Process
	g.enlist()
	return nil
}

// enlist does what it can. Without a job the program itself is still ended.
func (g *group) enlist() {
	var err error
	if g.job, err = windows.CreateJobObject(nil, nil); err != nil {
		return
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, _ = windows.SetInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	_ = g.leader.WithHandle(func(handle uintptr) { _ = windows.AssignProcessToJobObject(g.job, windows.Handle(handle)) })
}

// bury ends those that outlive the program.
func (g *group) bury() {
	if g.job != 0 {
		_ = windows.CloseHandle(g.job)
	}
}
