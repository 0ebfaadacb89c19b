package child

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/procgroup"
	"github.com/qipan-go/qipan/plugins/internal/fault"
	"github.com/qipan-go/qipan/plugins/internal/wire"
)

// A runner starts a process for go-plugin, which would hand it our standard input and believe whatever it printed.
type runner struct {
	Program
	env       []string
	socketDir string

	group *procgroup.Group
	// lifeline is the plugin's standard input. Nothing is written to it, and it closes when this process ends, however that is.
	lifeline io.Closer
	output   *output
	// handshake is the plugin's first line, without whatever go-plugin could choke on.
	handshake string
}

// Start returns once the plugin has said where it listens.
func (r *runner) Start(ctx context.Context) error {
	stdout, err := r.spawn()
	if err != nil {
		return fault.New(r.Name, fault.Unfit, say("cannot be started: %v", cmp.Or(errors.Unwrap(err), err))) // The path is ours, not the user's.
	}
	lines := make(chan string, 1)
	go r.output.read(stdout, func(from *bufio.Reader) { awaitHandshake(from, r.output, lines) })
	select {
	case line := <-lines:
		return r.accept(line)
	case <-r.group.Done():
		return r.epitaph(say("before its handshake"))
	case <-ctx.Done():
		return fault.New(r.Name, fault.Unfit, say("sent no handshake within %v", r.startTime())).With(r.output.lastWords())
	}
}

func (r *runner) spawn() (stdout io.ReadCloser, err error) {
	stdin, lifeline, inErr := os.Pipe()
	stdout, outEnd, outErr := os.Pipe()
	stderr, errEnd, errErr := os.Pipe()
	defer closeAll(stdin, outEnd, errEnd)
	if err = cmp.Or(inErr, outErr, errErr); err == nil {
		r.group, err = procgroup.Start(&exec.Cmd{
			Path: r.Path, Args: r.Args, Env: r.env, Dir: os.TempDir(), Stdin: stdin, Stdout: outEnd, Stderr: errEnd,
		})
	}
	if err != nil {
		closeAll(lifeline, stdout, stderr)
		return nil, err
	}
	r.lifeline = lifeline
	r.output.begin(r.group.Kill)
	go r.output.read(stderr, nil)
	return stdout, nil
}

// awaitHandshake passes over anything that the plugin prints first.
func awaitHandshake(from *bufio.Reader, other io.Writer, handshake chan<- string) {
	for {
		line, err := from.ReadSlice('\n')
		if text := string(line); err == nil && text[0] >= '0' && text[0] <= '9' && strings.Count(text, "|") >= 3 {
			handshake <- strings.TrimSpace(text)
			return
		}
		if _, _ = other.Write(line); err != nil && len(line) == 0 {
			return
		}
	}
}

// accept reads "CORE-VERSION|VERSION|NETWORK|ADDRESS|grpc". A certificate after that is dropped: none was asked for.
func (r *runner) accept(line string) error {
	fields := append(strings.Split(line, "|"), "")[:5]
	switch {
	case fields[0] != "1" || fields[4] != "grpc":
		return fault.New(r.Name, fault.Unfit, say("does not speak go-plugin's gRPC protocol")).With(line)
	case fields[1] != strconv.Itoa(wire.Version):
		return fault.New(r.Name, fault.Unfit, say("speaks protocol version %.20q, and this qipan speaks version %d", fields[1], wire.Version))
	case !r.local(fields[2], fields[3]):
		return fault.New(r.Name, fault.Unfit, say("must listen on a socket in the folder that it is given, or on a loopback address")).With(line)
	}
	r.handshake = strings.Join(fields, "|") + "\n"
	return nil
}

func (r *runner) local(network, address string) bool {
	if network == "unix" {
		return filepath.Dir(address) == filepath.Clean(r.socketDir)
	}
	at, err := netip.ParseAddrPort(address)
	return network == "tcp" && err == nil && at.Addr().IsLoopback()
}

// epitaph says why the process has ended.
func (r *runner) epitaph(when message.Phrase) *fault.Fault {
	status := r.group.Status()
	within(farewell, r.output.drained)
	if r.output.flooded.Load() {
		return fault.New(r.Name, fault.Flood, say("flooded its output with more than %d MiB %s", mostOutput>>20, when))
	}
	return fault.New(r.Name, fault.Crash, say("ended (%s) %s", message.Foreign(status), when)).With(r.output.lastWords())
}

// farewell is how long a plugin is given to leave by itself.
const farewell = 500 * time.Millisecond

func within(limit time.Duration, done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}

func closeAll(files ...io.Closer) {
	for _, file := range files {
		_ = file.Close() // Nothing is buffered in a pipe's end.
	}
}

// A facade is a runner as go-plugin sees it: a process that prints a sound handshake and nothing else.
type facade struct{ *runner }

func (f facade) Stdout() io.ReadCloser         { return io.NopCloser(strings.NewReader(f.handshake)) }
func (facade) Stderr() io.ReadCloser           { return io.NopCloser(strings.NewReader("")) }
func (f facade) Name() string                  { return f.Program.Name }
func (facade) Diagnose(context.Context) string { return "" }

func (f facade) ID() string {
	if f.group == nil {
		return ""
	}
	return strconv.Itoa(f.group.PID())
}

func (f facade) Wait(context.Context) error {
	<-f.group.Done()
	return nil
}

func (f facade) Kill(context.Context) error {
	f.group.Kill()
	return nil
}

func (facade) PluginToHost(network, address string) (string, string, error) {
	return network, address, nil
}

func (f facade) HostToPlugin(network, address string) (string, string, error) {
	return f.PluginToHost(network, address)
}
