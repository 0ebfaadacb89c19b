package procgroup

import "syscall"

// dieWithParent ends the program even if this process is killed outright.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
