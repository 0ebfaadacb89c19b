package remote

import (
	"errors"
	"math/rand/v2"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/plugins/internal/wire"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// This file holds the optional interfaces of core, each with what stands in for it where the plugin does without.

// Arbitrate has no error to return, so after a fault the next Play does.
func (s *state) Arbitrate(cycle []core.Action) core.Outcome {
	answer, err := ask(&s.g.link, s.g.client.Arbitrate, &pb.ArbitrateRequest{State: s.now.blob, Cycle: wire.Each(cycle, s.Format)})
	if errors.Is(err, errUnimplemented) {
		return core.Outcome{Result: core.Draw, Reason: core.Repetition}
	}
	outcome := wire.Outcome(answer.GetOutcome())
	if err == nil {
		err = s.g.nonsense("Arbitrate", s.g.completeOutcome(&outcome, s.now.sides))
	}
	if err != nil {
		s.unruled = err
		return core.Outcome{}
	}
	return outcome
}

// A keeper is a state that tells where a turn ends, and a keepingSteward one that is also a steward.
type (
	keeper         struct{ *state }
	keepingSteward struct{ steward }
)

// MidTurn is true if the plugin does not say: the referee asks only while the same seat is to act.
func (k keeper) MidTurn() bool         { return k.now.midTurn }
func (k keepingSteward) MidTurn() bool { return k.now.midTurn }

func (s *state) SettingUp() bool { return s.now.settingUp }

func (s *state) Layout(seat core.Seat, layout string) ([]core.Action, error) {
	answer, err := ask(&s.g.link, s.g.client.Arrange, &pb.ArrangeRequest{State: s.now.blob, Seat: int32(seat), Layout: clean(layout)})
	switch {
	case errors.Is(err, errUnimplemented):
		return nil, refuse(core.NotAllowed, "no-layouts")
	case err != nil:
		return nil, err
	case answer.GetRefusal() != nil:
		return nil, s.g.refusal("Arrange", answer.GetRefusal())
	}
	actions, err := s.g.actions.number(answer.GetActions())
	return actions, s.g.nonsense("Arrange", err)
}

// RandomLayout is empty if the plugin has none, or fails.
func (s *state) RandomLayout(seat core.Seat, rng *rand.Rand) string {
	seed := core.SeedOf(rng.Uint64())
	answer, _ := ask(&s.g.link, s.g.client.Suggest, &pb.SuggestRequest{State: s.now.blob, Seat: int32(seat), Seed: seed[:]})
	return answer.GetLayout()
}

func (s *state) Untold(action core.Action) int {
	if s.now.untold == nil {
		return 0
	}
	return int(s.now.untold[s.Format(action)])
}

func (s *state) Tell(action core.Action, letters string) error {
	request := &pb.TellRequest{State: s.now.blob, Seat: int32(s.now.actor(action)), Action: s.Format(action), Letters: clean(letters)}
	answer, err := demand(&s.g.link, "Tell", s.g.client.Tell, request)
	if err != nil {
		return err
	}
	return s.become("Tell", answer.GetSnapshot(), answer.GetRefusal())
}

func (s *state) become(call string, m *pb.Snapshot, refusal *pb.Refusal) error {
	if refusal != nil {
		return s.g.refusal(call, refusal)
	}
	next, err := s.g.snapshot(call, m)
	if err == nil {
		s.now = next
	}
	return err
}

// A steward is a state whose plugin serves Intervene.
type steward struct{ *state }

func (s steward) Skip() error { return s.Retire(core.Spectator, "") }

func (s steward) Retire(seat core.Seat, reason string) error {
	answer, err := demand(&s.g.link, "Intervene", s.g.client.Intervene, &pb.InterveneRequest{State: s.now.blob, Retire: int32(seat), Reason: reason})
	if err != nil {
		return err
	}
	return s.become("Intervene", answer.GetSnapshot(), answer.GetRefusal())
}
