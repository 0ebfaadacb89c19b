package wire

import (
	"github.com/qipan-go/qipan/core"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// FromView converts a view, but for what the referee adds.
func FromView(v core.View) *pb.View {
	return &pb.View{
		Position: v.Position, Pieces: Each(v.Pieces, FromPiece), Fallen: Each(v.Fallen, FromPiece), Hand: Each(v.Hand, FromPiece), Pile: int32(v.Pile),
		Unseen: Each(v.Unseen, func(t core.Tally) *pb.Tally { return &pb.Tally{Side: t.Side, Kind: t.Kind, Count: int32(t.Count)} }),
		Chain:  v.Chain, Check: v.Check, Scores: Numbers[int32](v.Scores), Status: FromText(v.Status), Out: Numbers[int32](v.Out),
		Viewer: int32(v.Seat), Sides: v.Sides, SettingUp: v.Phase == core.PhaseSetup, Turn: Numbers[int32](v.Turn), Legal: v.Legal,
		Outcome: FromOutcome(v.Outcome), Held: Each(v.Held, FromPiece), Counters: Each(v.Counters, FromCounter), Fog: v.Fog,
	}
}

// View converts a view.
func View(m *pb.View) core.View {
	return core.View{
		Position: m.GetPosition(), Pieces: listed(Each(m.GetPieces(), Piece)), Fallen: Each(m.GetFallen(), Piece), Hand: Each(m.GetHand(), Piece),
		Unseen: Each(m.GetUnseen(), func(t *pb.Tally) core.Tally {
			return core.Tally{Side: t.GetSide(), Kind: t.GetKind(), Count: int(t.GetCount())}
		}),
		Pile: int(m.GetPile()), Chain: m.GetChain(), Check: m.GetCheck(), Scores: Numbers[int](m.GetScores()), Status: Text(m.GetStatus()),
		Out: Numbers[core.Seat](m.GetOut()), Seat: core.Seat(m.GetViewer()), Sides: m.GetSides(), Phase: Phase(m.GetSettingUp()),
		Turn: listed(Numbers[core.Seat](m.GetTurn())), Legal: listed(m.GetLegal()), Outcome: Outcome(m.GetOutcome()),
		Held: Each(m.GetHeld(), Piece), Counters: Each(m.GetCounters(), Counter), Fog: m.GetFog(),
	}
}

// Phase names the phase of a match.
func Phase(settingUp bool) string {
	if settingUp {
		return core.PhaseSetup
	}
	return core.PhasePlay
}

// FromPiece converts a piece.
func FromPiece(p core.Piece) *pb.Piece {
	return &pb.Piece{Point: p.Point, Side: p.Side, Kind: p.Kind, FaceDown: p.FaceDown, Could: p.Could, Marks: Each(p.Marks, FromCounter)}
}

// Piece converts a piece.
func Piece(m *pb.Piece) core.Piece {
	return core.Piece{
		Point: m.GetPoint(), Side: m.GetSide(), Kind: m.GetKind(), FaceDown: m.GetFaceDown(), Could: m.GetCould(), Marks: Each(m.GetMarks(), Counter),
	}
}

// FromEvent converts an event, but for what the referee adds.
func FromEvent(e core.Event) *pb.Event {
	return &pb.Event{
		Type: e.Type, Action: e.Action, From: e.From, To: e.To, Fight: e.Fight, Shown: Each(e.Shown, FromPiece),
		Out: Numbers[int32](e.Out), Check: e.Check, Message: FromText(e.Message), Changes: Each(e.Changes, fromChange),
		Piece: fromOptional(e.Piece, FromPiece), Target: fromOptional(e.Target, FromPiece),
	}
}

// Event converts an event.
func Event(m *pb.Event) core.Event {
	return core.Event{
		Type: m.GetType(), Action: m.GetAction(), From: m.GetFrom(), To: m.GetTo(), Fight: m.GetFight(), Shown: Each(m.GetShown(), Piece),
		Out: Numbers[core.Seat](m.GetOut()), Check: m.GetCheck(), Message: Text(m.GetMessage()), Changes: Each(m.GetChanges(), change),
		Piece: optional(m.GetPiece(), Piece), Target: optional(m.GetTarget(), Piece),
	}
}

func fromChange(c core.Change) *pb.Change {
	return &pb.Change{
		Type: c.Type, Rule: c.Rule, To: c.To,
		Piece: fromOptional(c.Piece, FromPiece), Into: fromOptional(c.Into, FromPiece), Counter: fromOptional(c.Counter, FromCounter),
	}
}

func change(m *pb.Change) core.Change {
	return core.Change{
		Type: m.GetType(), Rule: m.GetRule(), To: m.GetTo(),
		Piece: optional(m.GetPiece(), Piece), Into: optional(m.GetInto(), Piece), Counter: optional(m.GetCounter(), Counter),
	}
}

// FromCounter converts a counter.
func FromCounter(c core.Counter) *pb.Counter {
	return &pb.Counter{Name: c.Name, Title: FromText(c.Title), Side: c.Side, Value: int32(c.Value)}
}

// Counter converts a counter.
func Counter(m *pb.Counter) core.Counter {
	return core.Counter{Name: m.GetName(), Title: Text(m.GetTitle()), Side: m.GetSide(), Value: int(m.GetValue())}
}

// FromOutcome converts an outcome. It is nil for a game that simply goes on.
func FromOutcome(o core.Outcome) *pb.Outcome {
	if !o.Over() && o.Claim == "" {
		return nil
	}
	m := &pb.Outcome{
		Reason: o.Reason, Winners: Numbers[int32](o.Winners), Result: o.Result, Scores: Numbers[int32](o.Scores), Message: FromText(o.Message), Claim: o.Claim,
		Rule: o.Rule,
	}
	if v := o.Verdict; v != nil {
		m.Verdict = &pb.Verdict{
			Offender: v.Offender, Chased: Each(v.Chased, FromPiece), Cycle: v.Cycle, Rule: v.Rule,
			Labels: v.Labels, Threats: Each(v.Threats, fromThreat),
		}
	}
	return m
}

// Outcome converts an outcome.
func Outcome(m *pb.Outcome) core.Outcome {
	o := core.Outcome{
		Reason: m.GetReason(), Winners: Numbers[core.Seat](m.GetWinners()), Result: m.GetResult(), Scores: Numbers[int](m.GetScores()),
		Message: Text(m.GetMessage()), Claim: m.GetClaim(), Rule: m.GetRule(),
	}
	if v := m.GetVerdict(); v != nil {
		o.Verdict = &core.Verdict{
			Offender: v.GetOffender(), Chased: Each(v.GetChased(), Piece), Cycle: listed(v.GetCycle()), Rule: v.GetRule(),
			Labels: v.GetLabels(), Threats: Each(v.GetThreats(), threat),
		}
	}
	return o
}

func fromThreat(t core.Threat) *pb.Threat {
	return &pb.Threat{Action: t.Action, Pieces: Each(t.Pieces, FromPiece), Message: FromText(t.Message)}
}

func threat(m *pb.Threat) core.Threat {
	return core.Threat{Action: m.GetAction(), Pieces: Each(m.GetPieces(), Piece), Message: Text(m.GetMessage())}
}

// FromRefusal converts a refusal.
func FromRefusal(r *core.Refusal) *pb.Refusal {
	return &pb.Refusal{Code: r.Code, Message: FromText(r.Message), Points: r.Points, Rule: r.Rule}
}

// Refusal converts a refusal.
func Refusal(m *pb.Refusal) *core.Refusal {
	return &core.Refusal{Code: m.GetCode(), Message: Text(m.GetMessage()), Points: m.GetPoints(), Rule: m.GetRule()}
}
