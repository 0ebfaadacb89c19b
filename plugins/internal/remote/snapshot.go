package remote

import (
	"hash/fnv"
	"slices"
	"sync/atomic"
	"weak"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/plugins/internal/wire"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// A snapshot is a state as the plugin gave it, checked. Clones share it, and playing replaces it.
type snapshot struct {
	blob      []byte
	position  string
	key       uint64
	outcome   core.Outcome
	sides     []string
	settingUp bool
	midTurn   bool
	turn      core.Seats
	legal     [core.MaxSeats + 1][]core.Action
	untold    map[string]int32

	// report tells the action that led here, if one did.
	report *report
	// next is the last snapshot that an action led to from here, for as long as somebody holds it. The referee plays
	// each action a second time to write it in the game's notations, and that must not cost a second call.
	next atomic.Pointer[weak.Pointer[snapshot]]
}

func (g *game) snapshot(call string, m *pb.Snapshot) (*snapshot, error) {
	s := &snapshot{blob: m.GetState(), position: m.GetPosition(), key: m.GetKey(), outcome: wire.Outcome(m.GetOutcome()), settingUp: m.GetSettingUp()}
	if err := g.nonsense(call, g.complete(s, m)); err != nil {
		return nil, err
	}
	s.midTurn = m.MidTurn == nil || m.GetMidTurn()
	if m.Key == nil {
		hash := fnv.New64a()
		_, _ = hash.Write([]byte(s.position)) // It never fails.
		s.key = hash.Sum64()
	}
	return s, nil
}

func (g *game) complete(s *snapshot, m *pb.Snapshot) (err error) {
	if s.position == "" || len(s.position) > longestPosition {
		return phrases.Errorf("a snapshot needs a position of at most %d bytes", longestPosition)
	}
	if s.sides, err = g.sideNames(m.GetSides()); err != nil {
		return err
	}
	for _, turn := range m.GetTurns() {
		if err := g.addTurn(s, turn); err != nil {
			return err
		}
	}
	if s.outcome.Over() == (s.turn != 0) {
		return phrases.Errorf("a snapshot must have either a seat to act or an outcome with a reason")
	}
	return g.completeOutcome(&s.outcome, s.sides)
}

func (g *game) addTurn(s *snapshot, turn *pb.Turn) error {
	seat := core.Seat(turn.GetSeat())
	if !between(seat, 1, g.info.Seats()) || s.turn.Has(seat) || len(turn.GetActions()) == 0 {
		return phrases.Errorf("seat %d is to act, but does not exist, is listed twice or has no action", seat)
	}
	legal, err := g.actions.number(turn.GetActions())
	if err != nil {
		return err
	}
	sorted := slices.Clone(legal)
	if slices.Sort(sorted); len(slices.Compact(sorted)) != len(legal) {
		return phrases.Errorf("an action of seat %d is listed twice", seat)
	}
	if s.turn == 0 || seat < s.turn.First() {
		s.untold = turn.GetUntold()
	}
	s.turn, s.legal[seat] = s.turn|core.SeatsOf(seat), legal
	return nil
}

func (s *snapshot) actions(seat core.Seat) []core.Action {
	if !s.turn.Has(seat) {
		return nil
	}
	return s.legal[seat]
}

// actor returns the first seat that has the action.
func (s *snapshot) actor(action core.Action) core.Seat {
	return core.Seat(slices.IndexFunc(s.legal[:], func(legal []core.Action) bool { return slices.Contains(legal, action) }))
}

// after returns the snapshot that an action leads to.
func (g *game) after(s *snapshot, seat core.Seat, action core.Action) (*snapshot, error) {
	if !slices.Contains(s.actions(seat), action) {
		return nil, refuse(core.NotAllowed, "not-listed")
	}
	text := g.actions.text(action)
	if known := s.next.Load(); known != nil {
		if next := known.Value(); next != nil && next.report.seat == seat && next.report.action == text {
			return next, nil
		}
	}
	answer, err := demand(&g.link, "Play", g.client.Play, &pb.PlayRequest{State: s.blob, Seat: int32(seat), Action: text})
	if err != nil {
		return nil, err
	}
	next, err := g.snapshot("Play", answer.GetSnapshot())
	if err != nil {
		return nil, err
	}
	if next.report, err = g.report(seat, text, answer); err != nil {
		return nil, g.nonsense("Play", err)
	}
	if len(g.info.Notations) > 0 {
		s.next.Store(new(weak.Make(next)))
	}
	return next, nil
}
