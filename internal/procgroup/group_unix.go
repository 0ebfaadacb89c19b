//go:build unix

package procgroup

import (
	"os"
	"os/exec"
	"syscall"
)

// A group is a program and all that it starts: here, a process group. That also keeps Ctrl-C from the program.
type group struct {
	leader *os.Process
}

func (g *group) start(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	err := cmd.Start()
	g.leader = cmd.Process
	return err
}

// bury ends those that outlive the program. It is called at once, before the group's number can be used again.
func (g *group) bury() { _ = syscall.Kill(-g.leader.Pid, syscall.SIGKILL) }
