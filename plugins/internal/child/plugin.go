package child

import (
	"context"
	"errors"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/qipan-go/qipan/plugins/internal/fault"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

const (
	// attempts is how many processes one call may use up.
	attempts = 3
	// bulkFactor is how many times longer a bulk call may take than another.
	bulkFactor = 12
)

// A Plugin is a connection that outlasts its processes: calls are stateless, so one that loses its process is made again.
// It is safe to share.
type Plugin struct {
	program Program
	// Description is what the first process said of itself. Every later one must be the same plugin.
	Description *pb.DescribeResponse

	// turn is held alone by a call that is made again after a crash. So a request that kills every process
	// cannot use up the attempts of those beside it.
	turn sync.RWMutex

	mu      sync.Mutex
	current *process
	closed  bool
	// stillborn is the fault of the last start that failed, and stillbornAt when it did.
	stillborn   *fault.Fault
	stillbornAt time.Time
}

// Start starts a plugin. The caller must close it.
func Start(program Program) (*Plugin, error) {
	p := &Plugin{program: program}
	if _, err := p.running(); err != nil {
		return nil, err
	}
	return p, nil
}

// running returns the process, and starts one if there is none.
func (p *Plugin) running() (*process, error) {
	asked := time.Now()
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case p.closed:
		return nil, fault.New(p.program.Name, fault.Unfit, say("has been closed"))
	case p.current != nil && !p.current.ended():
		return p.current, nil
	case p.stillbornAt.After(asked): // Those who waited for one start do not each wait for another.
		return nil, new(*p.stillborn)
	case p.current != nil:
		p.current.stop()
	}
	next, err := launch(p.program)
	if err == nil {
		if err = p.recognise(next); err != nil {
			next.kill()
		}
	}
	if f, failed := errors.AsType[*fault.Fault](err); failed {
		p.stillborn, p.stillbornAt = new(*f), time.Now()
		return nil, f
	}
	p.current = next
	return next, nil
}

func (p *Plugin) recognise(next *process) error {
	described := new(pb.DescribeResponse)
	err := next.call(pb.PluginService_Describe_FullMethodName, p.program.startTime(), new(pb.DescribeRequest), described)
	switch _, faulty := errors.AsType[*fault.Fault](err); {
	case faulty:
		return err
	case err != nil:
		return fault.New(p.program.Name, fault.Unfit, say("does not serve Describe"))
	case p.Description == nil:
		p.Description = described
	case !proto.Equal(p.Description, described):
		return fault.New(p.program.Name, fault.Unfit, say("describes itself differently since it was restarted"))
	}
	return nil
}

// Invoke makes a call within the program's deadlines. Its error is a [*fault.Fault], or has the code Unimplemented or NotFound.
// Once the context has ended, a call that fails is not made again. The one under way is left to end, since the process is shared.
func (p *Plugin) Invoke(ctx context.Context, method string, request, response any, _ ...grpc.CallOption) error {
	timeout, bulk := p.program.Timeout, method == pb.GameService_Perft_FullMethodName || method == pb.GameService_Playout_FullMethodName
	if bulk {
		timeout *= bulkFactor
	}
	lock := p.turn.RLocker()
	for attempt := 1; ; attempt++ {
		bystander, err := p.attempt(lock, method, timeout, request, response)
		f, faulty := errors.AsType[*fault.Fault](err)
		switch {
		case !faulty, f.Kind != fault.Crash && (f.Kind != fault.Hang || bulk), ctx.Err() != nil:
			return err
		case attempt == attempts:
			return fault.Repeated(f)
		case f.Kind == fault.Crash && !bystander:
			lock = &p.turn
		}
	}
}

// attempt also reports whether the process was ended on account of another call.
func (p *Plugin) attempt(lock sync.Locker, method string, timeout time.Duration, request, response any) (bystander bool, err error) {
	lock.Lock()
	defer lock.Unlock()
	running, err := p.running()
	if err != nil {
		return false, err
	}
	err = running.call(method, timeout, request, response)
	return running.abandoned.Load(), err
}

// NewStream is here for the generated clients' sake: Invoke uses the protocol's one stream by itself.
func (p *Plugin) NewStream(context.Context, *grpc.StreamDesc, string, ...grpc.CallOption) (grpc.ClientStream, error) {
	return nil, status.Error(codes.Unimplemented, "no streams")
}

// Restart ends the process, so that the next call starts another.
func (p *Plugin) Restart() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.current.kill()
}

// Close ends the plugin for good.
func (p *Plugin) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
	p.current.stop()
}
