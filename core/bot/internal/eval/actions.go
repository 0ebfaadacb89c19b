package eval

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Direct returns the engine's own state, or nil for a game that only a plugin can play.
func (p *Position) Direct() *play.State { return p.direct }

// InFog reports that the seat cannot see where its enemy's pieces stand.
func (p *Position) InFog() bool { return p.direct != nil && p.direct.Game.Fog }

// figureAt needs the engine's state.
func (p *Position) figureAt(point program.Point) int {
	c := p.direct.Cells[point&program.PointMask]
	if c != 0 && p.anyHidden && p.hidden[point] != 0 {
		return p.hidden[point]
	}
	return int(p.figureByCode[c&^program.FaceDown])
}

// An Option is an action as a search sorts it.
type Option struct {
	Action core.Action
	// Order says how soon it is tried, and Gain is what its player can expect of it.
	Order, Gain int32
	// Trace stands for the piece and where it goes, below Traces.
	Trace  uint16
	Nature Nature
}

// Traces is how many different traces there are.
const Traces = 1 << 12

// IsFlip reports that an action turns a piece up and does not move it.
func (p *Position) IsFlip(a core.Action) bool {
	if p.direct != nil {
		return a&program.VerbMask == program.VerbFlip
	}
	return p.State.Describe(a).Type == core.EventFlip
}

// Weigh fills in an option, but for its order. It returns the worth that the action puts at stake.
func (p *Position) Weigh(o *Option, a core.Action) (stake int) {
	var figure int
	if s, from, to := p.direct, program.Origin(a), program.Target(a); s != nil && a&program.VerbMask == program.VerbMove {
		figure = p.figureAt(from)
		*o = Option{Action: a, Trace: uint16(figure*len(p.hidden)+int(to)) % Traces}
		if mover, victim := s.Cells[from], s.Cells[to]; program.Payload(a) == 0 && victim == 0 && !p.figures[figure].asleep {
			return 0
		} else if program.Payload(a) == 0 && !p.figures[figure].asleep && !victim.Down() && mover.Side() != victim.Side() && !p.figures[p.figureAt(to)].asleep {
			duel := &p.duels[figure][p.figureAt(to)]
			o.Nature, o.Gain = duel.nature(p.hidden[from]|p.hidden[to] != 0), int32(duel.gain)
			return p.figures[figure].force
		}
	} else if s != nil && a&program.VerbMask == program.VerbFlip {
		*o = Option{Action: a, Trace: uint16(to) + 1, Nature: Flip}
		return 0
	}
	move := p.State.Describe(a)
	if figure == 0 {
		figure = int(move.From+1)*67 + int(move.Kind)
	}
	nature, gain, stake := p.Classify(move)
	*o = Option{Action: a, Gain: int32(gain), Trace: uint16(figure*len(p.hidden)+int(move.To+1)) % Traces, Nature: nature}
	return stake
}

// MayPass reports that to let the side to move do nothing is likely to understate how it stands.
// That is so in a game won by mate, unless moves are compulsory or the side has little left to move.
func (p *Position) MayPass() bool {
	s := p.direct
	if s == nil || !p.facts.Royal || p.facts.Giveaway || s.Game.Requires.Masks != nil || s.Game.NoMoves == program.Won || s.MidTurn || s.Piled != 0 || s.Mover() == program.Unsettled {
		return false
	}
	force := 0
	for _, kind := range p.movers[s.Mover()&3] {
		force += p.values[s.Mover()+1][kind] * int(s.Count[program.CodeOf(s.Mover(), int(kind))])
	}
	return 2*force > 3*p.MeanPiece
}

// Pass does so. Unmake takes it back.
func (p *Position) Pass() {
	p.mark(core.NoPoint, core.NoPoint)
	p.direct.MakeNothing()
	p.track()
}

// MakeFlip stands for a flip that shows nothing: the piece stays face down, so that no rule reads it,
// and so that a side does not seem to run out of harmless actions once it has flipped all.
func (p *Position) MakeFlip(a core.Action) {
	s := p.direct
	if s == nil || s.Mover() == program.Unsettled {
		p.Make(a)
		return
	}
	p.mark(core.NoPoint, core.NoPoint)
	s.MakeIdleFlip(a)
	p.track()
}
