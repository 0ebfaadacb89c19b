// Package procgroup runs a program so that neither it nor what it starts is left behind.
// It imports no other part of qipan.
package procgroup

import (
	"os/exec"
	"runtime"
)

// A Group is a process and all that it starts. They end with it, and on Linux and Windows it ends with this process,
// even one that is killed outright. Ctrl-C does not reach them.
type Group struct {
	cmd   *exec.Cmd
	group group
	done  chan struct{}
}

// Start starts the command. Give it files for its input and output, not other readers and writers,
// or a grandchild that holds them would delay Done.
func Start(cmd *exec.Cmd) (*Group, error) {
	f, started := &Group{cmd: cmd, done: make(chan struct{})}, make(chan error)
	go f.supervise(started)
	if err := <-started; err != nil {
		return nil, err
	}
	return f, nil
}

func (f *Group) supervise(started chan<- error) {
	// Linux ties the child's life to the thread that starts it, so that thread must last.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	err := f.group.start(f.cmd)
	if started <- err; err != nil {
		return
	}
	_ = f.cmd.Wait() // Status says the same.
	f.group.bury()
	close(f.done)
}

// PID returns the number of the first process.
func (f *Group) PID() int { return f.cmd.Process.Pid }

// Kill ends the group at once, if it has not ended already.
func (f *Group) Kill() { _ = f.cmd.Process.Kill() }

// Done is closed when the group has ended.
func (f *Group) Done() <-chan struct{} { return f.done }

// Status waits for the end and says how it came, as in "exit status 1".
func (f *Group) Status() string {
	<-f.done
	return f.cmd.ProcessState.String()
}
