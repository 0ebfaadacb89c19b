//go:build !unix && !windows

package procgroup

import (
	"errors"
	"os/exec"
)

// A group cannot be started where there are no processes, as in a browser.
type group struct{}

func (*group) start(*exec.Cmd) error { return errors.ErrUnsupported }

func (*group) bury() {}
