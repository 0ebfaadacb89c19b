// Package process runs an engine that talks in lines of text, and turns whatever goes wrong with it into an
// [arena.Fault]. It knows no protocol. It may import core, core/arena and its neighbours.
package process

import (
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/internal/procgroup"
)

// farewellTime is how long an engine has to leave by itself.
const farewellTime = 500 * time.Millisecond

// A Process is a running engine. It belongs to one goroutine, which must call Stop.
type Process struct {
	patience time.Duration
	log      atomic.Pointer[func(mark, line string)]
	// toEngine and fromEngine are queues, so that an engine that neither reads nor stops writing blocks nobody.
	toEngine, fromEngine chan string
	meter                meter
	prompt               string
	promptDue            <-chan time.Time
	// complaint is the latest line of standard error, and drained is closed after the last.
	complaint atomic.Pointer[string]
	drained   chan struct{}

	group   *procgroup.Group
	pipes   []io.Closer
	stopped chan struct{}
	failed  bool
}

const queueLength = 256

// Start starts the engine. The log, which may be nil, is as in [arena.Briefing].
func Start(c arena.Command, log func(mark, line string)) (*Process, error) {
	p := &Process{
		patience: cmp.Or(c.Patience, arena.DefaultPatience),
		toEngine: make(chan string, queueLength), fromEngine: make(chan string, queueLength),
		stopped: make(chan struct{}), drained: make(chan struct{}),
		meter: meter{flooded: make(chan struct{})},
	}
	p.SetLog(log)
	// With pipes of our own, Wait neither closes them before they are read nor waits for a grandchild that holds them.
	stdin, input, inErr := os.Pipe()
	output, stdout, outErr := os.Pipe()
	complaints, stderr, errErr := os.Pipe()
	p.pipes = []io.Closer{input, output, complaints}
	defer closeAll(stdin, stdout, stderr)

	cmd := exec.Command(c.Path, c.Args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.Dir, stdin, stdout, stderr
	err := errors.Join(inErr, outErr, errErr)
	if err == nil {
		p.group, err = procgroup.Start(cmd)
	}
	if err != nil {
		closeAll(p.pipes...)
		return nil, arena.Unfit("%w", phrases.Errorf("cannot start the engine: %w", err))
	}
	go p.write(input)
	go p.readAnswers(output)
	go p.readComplaints(complaints)
	return p, nil
}

// SetLog directs the dialogue to another log.
func (p *Process) SetLog(log func(mark, line string)) { p.log.Store(&log) }

func (p *Process) note(mark, line string) {
	if log := *p.log.Load(); log != nil {
		log(mark, line)
	}
}

// Stop asks the engine to leave, unless it has failed, and then ends it and every process that it started.
// Without a farewell, the end of its input is the request. It may be called on nil.
func (p *Process) Stop(farewell string) {
	if p == nil {
		return
	}
	if !p.failed && farewell != "" {
		p.Send(farewell)
	}
	close(p.toEngine)
	close(p.stopped)
	if !p.failed {
		awaitBriefly(p.group.Done())
	}
	p.group.Kill()
	<-p.group.Done()
	closeAll(p.pipes...)
}

func awaitBriefly(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	case <-time.After(farewellTime):
		return false
	}
}

func closeAll(files ...io.Closer) {
	for _, file := range files {
		_ = file.Close() // Nothing is buffered in a pipe's end.
	}
}
