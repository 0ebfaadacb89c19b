package child

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	pluginrunner "github.com/hashicorp/go-plugin/runner"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/qipan-go/qipan/plugins/internal/fault"
	"github.com/qipan-go/qipan/plugins/internal/wire"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// A process is one run of a program.
type process struct {
	*runner
	client  *plugin.Client
	conn    *grpc.ClientConn
	streams streams
	// abandoned is set when the host ends it for one call's sake, which is no fault of the others that were under way.
	abandoned atomic.Bool
	stopOnce  sync.Once
}

func launch(program Program) (*process, error) {
	if program.Verify != nil {
		if err := program.Verify(); err != nil {
			return nil, fault.New(program.Name, fault.Unfit, say("%v", err))
		}
	}
	p := &process{runner: &runner{Program: program, output: &output{log: program.Log}}}
	p.client = plugin.NewClient(p.config())
	// An open connection needs no file, and one that is gone now cannot be left behind later.
	defer func() { _ = os.RemoveAll(p.socketDir) }()
	if err := p.connect(); err != nil {
		p.kill()
		if _, ok := errors.AsType[*fault.Fault](err); !ok {
			err = fault.New(program.Name, fault.Crash, say("cannot be reached: %v", err))
		}
		return nil, err
	}
	return p, nil
}

func (p *process) config() *plugin.ClientConfig {
	return &plugin.ClientConfig{
		HandshakeConfig: wire.Handshake(), Plugins: wire.Plugins(nil), AllowedProtocols: []plugin.Protocol{plugin.ProtocolGRPC},
		SkipHostEnv: true, StartTimeout: p.startTime(), Logger: hclog.NewNullLogger(), SyncStdout: p.output, SyncStderr: p.output,
		UnixSocketConfig: &plugin.UnixSocketConfig{TempDir: socketHome()},
		GRPCDialOptions: []grpc.DialOption{
			grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(wire.MaxMessage)), grpc.WithIdleTimeout(0),
			// A fixed window spares each call the pings by which gRPC would size it.
			grpc.WithStaticStreamWindowSize(wire.MaxMessage), grpc.WithStaticConnWindowSize(wire.MaxMessage),
		},
		RunnerFunc: func(_ hclog.Logger, cmd *exec.Cmd, socketDir string) (pluginrunner.Runner, error) {
			p.env, p.socketDir = cmd.Env, socketDir
			return facade{p.runner}, nil
		},
	}
}

// socketHome avoids a temporary folder whose name would make a socket's longer than the hundred bytes that Unix allows.
func socketHome() string {
	if len(os.TempDir()) > 55 && runtime.GOOS != "windows" {
		return "/tmp"
	}
	return os.TempDir()
}

func (p *process) connect() error {
	if _, err := p.client.Start(); err != nil {
		return err
	}
	watchdog := time.AfterFunc(p.startTime(), p.group.Kill) // go-plugin would wait for a mute one without a deadline.
	client, err := p.client.Client()
	if !watchdog.Stop() {
		return fault.New(p.Name, fault.Unfit, say("did not accept a connection within %v", p.startTime()))
	} else if err != nil {
		return err
	}
	p.conn = client.(*plugin.GRPCClient).Conn
	return nil
}

// call makes one call. Its error is a [*fault.Fault], or a status that the protocol gives a meaning.
func (p *process) call(method string, timeout time.Duration, request, response any) error {
	err := p.exchange(method, timeout, request, response)
	if err == nil {
		p.output.since.Store(0)
		return nil
	}
	call, said := path.Base(method), status.Convert(err).Message()
	switch status.Code(err) {
	case codes.Unimplemented, codes.NotFound:
		return err
	case codes.DeadlineExceeded:
		p.abandoned.Store(true)
		p.kill()
		return fault.New(p.Name, fault.Hang, say("did not answer %s within %v", call, timeout))
	case codes.ResourceExhausted:
		return fault.New(p.Name, fault.Flood, say("a message of %s is larger than %d MiB", call, wire.MaxMessage>>20))
	case codes.Unavailable, codes.Canceled:
		within(farewell, p.group.Done()) // Its own exit status says more than ours would.
		p.kill()
		return p.epitaph(say("in %s", call))
	}
	return fault.New(p.Name, fault.Failure, say("failed in %s", call)).With(said)
}

func (p *process) exchange(method string, timeout time.Duration, request, response any) error {
	if play, ok := request.(*pb.PlayRequest); ok && !p.streams.unserved.Load() {
		err := p.streams.play(p.conn, timeout, play, response.(*pb.PlayResponse))
		if !p.streams.unserved.Load() {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	return p.conn.Invoke(ctx, method, request, response)
}

func (p *process) ended() bool {
	select {
	case <-p.group.Done():
		return true
	default:
		return false
	}
}

// kill ends the process at once.
func (p *process) kill() {
	if p.group != nil {
		p.group.Kill()
		p.stop()
	}
}

// stop asks the process to leave, and ends it if it does not.
func (p *process) stop() {
	p.stopOnce.Do(func() {
		watchdog := time.AfterFunc(farewell, p.group.Kill) // The client's Kill would block on a hung plugin.
		defer watchdog.Stop()
		closeAll(p.lifeline)
		p.client.Kill()
		<-p.group.Done()
	})
}
