package child

import (
	"context"

	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/plugins/internal/fault"
)

// CheckLifeline checks that the plugin exits when its standard input ends, which is all that it may learn of a killed host.
func (p *Plugin) CheckLifeline() error {
	return p.leaves(say("its standard input ended"), func(running *process) { closeAll(running.lifeline) })
}

// CheckShutdown checks that the plugin exits when go-plugin's controller tells it to.
func (p *Plugin) CheckShutdown() error {
	return p.leaves(say("it was sent Shutdown"), func(running *process) {
		ctx, cancel := context.WithTimeout(context.Background(), p.program.Timeout)
		defer cancel()
		_ = running.conn.Invoke(ctx, "/plugin.GRPCController/Shutdown", new(emptypb.Empty), new(emptypb.Empty)) // It may exit before it answers.
	})
}

func (p *Plugin) leaves(since message.Phrase, prompt func(*process)) error {
	running, err := p.running()
	if err != nil {
		return err
	}
	defer running.kill()
	if prompt(running); !within(p.program.Timeout, running.group.Done()) {
		return fault.New(p.program.Name, fault.Hang, say("was still running %v after %s", p.program.Timeout, since))
	}
	return nil
}
