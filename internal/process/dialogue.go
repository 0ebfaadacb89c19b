package process

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/quote"
)

// The marks of a log.
const (
	markSent      = "<"
	markAnswer    = ">"
	markComplaint = "!"
)

// Send queues lines for the engine. One that is gone or deaf is found out when its answer is awaited.
func (p *Process) Send(lines ...string) {
	p.meter.reset()
	for _, line := range lines {
		p.note(markSent, line)
		select {
		case p.toEngine <- line:
		default:
		}
	}
}

func (p *Process) write(input io.WriteCloser) {
	defer input.Close()
	for line := range p.toEngine {
		if _, err := io.WriteString(input, line+"\n"); err != nil {
			return
		}
	}
}

// Prompt sends a line after a while, if the next Await is still waiting then.
func (p *Process) Prompt(line string, after time.Duration) {
	p.prompt, p.promptDue = line, time.After(after)
}

// Await passes the engine's lines to take until it reports true. It waits as long as allowed, and the command's
// patience on top. Awaited names the answer in a fault. After an error, only Stop may be called.
func (p *Process) Await(ctx context.Context, awaited message.Phrase, allowed time.Duration, take func(line string) bool) error {
	limit := allowed + p.patience
	timer := time.NewTimer(limit)
	defer timer.Stop()
	due := p.promptDue
	p.promptDue = nil
	var err error
	for err == nil {
		select {
		case <-due:
			p.Send(p.prompt)
		case line, open := <-p.fromEngine:
			if !open {
				err = p.epitaph(awaited)
			} else if take(line) {
				return nil
			}
		case <-p.meter.flooded:
			err = p.meter.fault(awaited)
		case <-timer.C:
			err = arena.Faultf(arena.Hang, "%s", phrases.Sprintf("no %s within %v", awaited, limit))
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	p.failed = true
	return err
}

// TimeLeft is how long the viewer may think about this turn, or 0 if there is no clock.
func TimeLeft(view core.View) time.Duration {
	const longestMs = 1 << 40
	if len(view.Clocks) == 0 {
		return 0
	}
	return time.Duration(min(max(view.Clocks[view.Seat-1].LeftMs, 1), longestMs)) * time.Millisecond
}

// epitaph says why the engine's output has ended.
func (p *Process) epitaph(awaited message.Phrase) error {
	if p.meter.overflowed() {
		return p.meter.fault(awaited)
	}
	if !awaitBriefly(p.group.Done()) {
		return arena.Faultf(arena.Crash, "%s", phrases.Sprintf("it closed its output before %s", awaited))
	}
	awaitBriefly(p.drained)
	if complaint := p.complaint.Load(); complaint != nil {
		return arena.Faultf(arena.Crash, "%s", phrases.Sprintf("it ended (%s) before %s, saying %s", message.Foreign(p.group.Status()), awaited, quote.Short(*complaint)))
	}
	return arena.Faultf(arena.Crash, "%s", phrases.Sprintf("it ended (%s) before %s", message.Foreign(p.group.Status()), awaited))
}

func (p *Process) readAnswers(output io.Reader) {
	defer close(p.fromEngine)
	p.read(output, markAnswer, func(line string) {
		select {
		case p.fromEngine <- line:
		case <-p.stopped:
		}
	})
}

func (p *Process) readComplaints(complaints io.Reader) {
	defer close(p.drained)
	p.read(complaints, markComplaint, func(line string) { p.complaint.Store(&line) })
}

func (p *Process) read(pipe io.Reader, mark string, take func(line string)) {
	lines := bufio.NewScanner(pipe)
	lines.Buffer(nil, maxLineSize)
	for lines.Scan() && p.meter.admit(len(lines.Bytes())) {
		if line := strings.TrimSpace(lines.Text()); line != "" {
			p.note(mark, line)
			take(line)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		p.meter.overflow()
	}
}
