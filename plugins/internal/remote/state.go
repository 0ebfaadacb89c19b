package remote

import (
	"errors"
	"fmt"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/plugins/internal/wire"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// A state lives in the host, so that the plugin's process can be lost at any moment.
type state struct {
	g   *game
	now *snapshot
	// unruled is the fault that kept a repetition from being ruled on. Play cannot rightly go on after it.
	unruled error
	// firstRulings did not ask a plugin where a turn ends.
	firstRulings bool
}

func (s *state) Clone() core.State                { return s.g.wrap(new(*s)) }
func (s *state) Turn() core.Seats                 { return s.now.turn }
func (s *state) Format(action core.Action) string { return s.g.actions.text(action) }
func (s *state) Outcome() core.Outcome            { return s.now.outcome }
func (s *state) Key() uint64                      { return s.now.key }
func (s *state) Position() string                 { return s.now.position }

// plain finds the state within whatever wraps it.
func (s *state) plain() *state { return s }

func (s *state) Legal(seat core.Seat, buf []core.Action) []core.Action {
	return append(buf, s.now.actions(seat)...)
}

func (s *state) SideOf(seat core.Seat) core.Side {
	if !between(seat, 1, len(s.now.sides)) {
		return core.NoSide
	}
	return s.g.info.SideNamed(s.now.sides[seat-1])
}

func (s *state) listed(seat core.Seat, text string) (core.Action, bool) {
	action, known := s.g.actions.find(text)
	return action, known && slices.Contains(s.now.actions(seat), action)
}

func (s *state) Parse(seat core.Seat, text string) (core.Action, error) {
	if action, ok := s.listed(seat, text); ok {
		return action, nil
	}
	action, recognised, err := s.parse(seat, text, "")
	if !recognised {
		return 0, refuse(core.Malformed, "unknown", "text", fmt.Sprintf("%.40q", text), "example", s.Format(s.now.legal[seat][0]))
	}
	return action, err
}

// parse asks the plugin what some text means, in a notation or in the game's own form.
func (s *state) parse(seat core.Seat, text, notation string) (action core.Action, recognised bool, err error) {
	if s.now.turn == 0 {
		return 0, true, refuse(core.GameOver, "game-over")
	} else if !s.now.turn.Has(seat) {
		return 0, true, refuse(core.NotYourTurn, "not-your-turn")
	}
	request := &pb.ParseRequest{State: s.now.blob, Seat: int32(seat), Text: clean(text[:min(len(text), longestPosition)]), Notation: notation}
	answer, err := ask(&s.g.link, s.g.client.Parse, request)
	switch {
	case errors.Is(err, errUnimplemented), err == nil && answer.GetResult() == nil:
		return 0, false, nil
	case err != nil:
		return 0, true, err
	case answer.GetRefusal() != nil:
		return 0, true, s.g.refusal("Parse", answer.GetRefusal())
	}
	if action, ok := s.listed(seat, answer.GetAction()); ok {
		return action, true, nil
	}
	return 0, true, s.g.nonsense("Parse", phrases.Errorf("the action %q is not listed", answer.GetAction()))
}

// refusal returns the plugin's refusal, or a fault if it is none.
func (l *link) refusal(call string, m *pb.Refusal) error {
	refusal := wire.Refusal(m)
	if err := l.nonsense(call, l.checkRefusal(refusal)); err != nil {
		return err
	}
	return refusal
}

func (s *state) Play(seat core.Seat, action core.Action) (core.Report, error) {
	if s.unruled != nil {
		return nil, s.unruled
	}
	next, err := s.g.after(s.now, seat, action)
	if err != nil {
		return nil, err
	}
	s.now = next
	return next.report, nil
}

func (s *state) View(viewer core.Seat) (core.View, error) {
	answer, err := demand(&s.g.link, "View", s.g.client.View, &pb.ViewRequest{State: s.now.blob, Viewer: int32(viewer)})
	if err != nil {
		return core.View{}, err
	}
	view := wire.View(answer.GetView())
	if err := s.g.nonsense("View", s.g.checkView(view)); err != nil {
		return core.View{}, err
	}
	view.Seat, view.Sides, view.Phase = viewer, slices.Clone(s.now.sides), wire.Phase(s.now.settingUp)
	view.Turn, view.Outcome, view.Legal = s.now.turn.List(), s.now.outcome, []string{}
	if viewer == core.Referee {
		viewer = s.now.turn.First()
	}
	for _, action := range s.now.actions(viewer) {
		view.Legal = append(view.Legal, s.Format(action))
	}
	return view, nil
}
