package serve

import (
	"errors"
	"fmt"
	"sync"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/plugins/internal/wire"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// A trail is a state as it travels: the steps that made it, as protobuf fields. So a game needs no code to save its
// states, and loses nothing that a position's text leaves out. Recent states are kept, and any other is replayed.
type trail []byte

// The numbers of a trail's fields. An action's is its seat, and the other steps hold the request that made them.
const (
	stepStart protowire.Number = iota + core.MaxSeats + 1
	stepSample
	stepIntervene
	stepTell
)

func (t trail) played(seat core.Seat, action core.Action) trail {
	next := append(make(trail, 0, len(t)+8), t...)
	return protowire.AppendVarint(protowire.AppendTag(next, protowire.Number(seat), protowire.VarintType), uint64(action))
}

func (t trail) then(step protowire.Number, request proto.Message) trail {
	content, _ := proto.Marshal(request) // It has come over the wire already.
	return protowire.AppendBytes(protowire.AppendTag(t[:len(t):len(t)], step, protowire.BytesType), content)
}

// A kept state is only ever cloned, and by one goroutine at a time.
type kept struct {
	mu    sync.Mutex
	state core.State
}

// restore returns a state of the caller's own.
func (s *service) restore(t trail) (core.State, error) {
	k, ok := s.recent.Get(string(t))
	if !ok {
		state, _, err := s.replay(t)
		if err != nil {
			return nil, err
		}
		k = s.keep(t, state)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.state.Clone(), nil
}

func (s *service) keep(t trail, state core.State) *kept {
	k := &kept{state: state}
	s.recent.Put(string(t), k)
	return k
}

var errForeign = errors.New("the state is not one of this plugin's")

// replay makes a state anew, and also returns the actions that were played.
func (s *service) replay(t trail) (state core.State, actions []core.Action, err error) {
	for len(t) > 0 && err == nil {
		step, kind, length := protowire.ConsumeField(t)
		if length < 0 || (state == nil) != (step == stepStart || step == stepSample) {
			return nil, nil, errForeign
		}
		value := t[protowire.SizeTag(step):length]
		if t = t[length:]; kind == protowire.VarintType && state != nil {
			action, _ := protowire.ConsumeVarint(value)
			actions = append(actions, core.Action(action))
			_, err = state.Play(core.Seat(step), core.Action(action))
		} else {
			content, _ := protowire.ConsumeBytes(value)
			state, err = s.redo(state, step, content)
		}
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the same steps do not lead to the same state: %v", err) //nolint:errorlint // A refusal here is a failure.
	} else if state == nil {
		return nil, nil, errForeign
	}
	return state, actions, nil
}

func (s *service) redo(state core.State, step protowire.Number, content []byte) (core.State, error) {
	request := map[protowire.Number]proto.Message{
		stepStart: new(pb.Setup), stepSample: new(pb.SampleRequest), stepIntervene: new(pb.InterveneRequest), stepTell: new(pb.TellRequest),
	}[step]
	if request == nil || proto.Unmarshal(content, request) != nil {
		return nil, errForeign
	}
	return s.do(state, request)
}

// do takes a step other than an action.
func (s *service) do(state core.State, request proto.Message) (core.State, error) {
	game := s.game
	if first, ok := request.(interface{ GetRules() string }); ok {
		var err error
		if game, err = s.gameBy(first.GetRules()); err != nil {
			return nil, err
		}
	}
	sampler, samples := game.(core.Sampler)
	steward, intervenes := state.(core.Steward)
	teller, tells := state.(core.Teller)
	switch r := request.(type) {
	case *pb.Setup:
		return game.Start(wire.Setup(r))
	case *pb.SampleRequest:
		if samples {
			return sampler.Sample(wire.View(r.GetView()), wire.Seed(r.GetSeed()).Rand())
		}
	case *pb.InterveneRequest:
		if intervenes && r.GetRetire() == 0 {
			return state, steward.Skip()
		} else if intervenes {
			return state, steward.Retire(core.Seat(r.GetRetire()), r.GetReason())
		}
	case *pb.TellRequest:
		if action, err := state.Parse(core.Seat(r.GetSeat()), r.GetAction()); err != nil {
			return nil, err
		} else if tells {
			return state, teller.Tell(action, r.GetLetters())
		}
	}
	return nil, errUnimplemented
}
