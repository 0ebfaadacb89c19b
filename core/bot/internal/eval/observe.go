package eval

import (
	"hash/fnv"

	"github.com/qipan-go/qipan/core"
)

// An Observation is what came of an action. The seat cannot tell apart the deals in which it is equal.
type Observation struct {
	Key uint64
	// Odds is its chance where that is known exactly, and otherwise 0.
	Odds float64
}

// Observe plays a first action, and reveals the pieces that it turns up or removes.
func (p *Position) Observe(action core.Action, move core.Move) Observation {
	var seen Observation
	p.lifted = p.lifted[:0]
	switch {
	case move.Type == core.EventFlip:
		seen = p.observeFlip(action, move.To)
	case move.From != core.NoPoint && move.To != core.NoPoint:
		seen = p.observeMove(action, move)
	default:
		p.step(action, move)
		seen.Key = p.nextChoices()
	}
	p.track()
	for i := 0; p.network != nil && i < len(p.lifted); i++ {
		p.seen(p.lifted[i])
	}
	seen.Key = seen.Key<<8 | uint64(p.State.Turn())
	return seen
}

func (p *Position) observeFlip(action core.Action, at core.Point) Observation {
	unknown, unit := p.hidden[at], p.State.At(at)
	p.mark(at, at)
	p.State.Make(action)
	p.hidden[at] = 0
	return Observation{Key: p.lift(unknown, unit), Odds: p.figures[unknown].chanceOf(unit)}
}

func (p *Position) observeMove(action core.Action, move core.Move) Observation {
	mover, target := p.State.At(move.From), p.State.At(move.To)
	moverHidden, targetHidden := p.hidden[move.From], p.hidden[move.To]
	p.step(action, move)
	behind, ahead := p.State.At(move.From), p.State.At(move.To)
	moverAt, targetAt := core.NoPoint, core.NoPoint
	switch {
	case behind.Kind != core.NoKind:
		moverAt = move.From
	case ahead.Side == mover.Side:
		moverAt = move.To
	}
	if ahead.Kind != core.NoKind && moverAt != move.To {
		targetAt = move.To
	}
	return Observation{Key: p.follow(mover, moverHidden, moverAt)<<24 | p.follow(target, targetHidden, targetAt)}
}

// follow tells what became of a piece that now stands on a point, or on none.
func (p *Position) follow(was core.Unit, unknown int, at core.Point) uint64 {
	switch {
	case was.Kind == core.NoKind:
		return 0
	case at == core.NoPoint:
		return p.lift(unknown, was)<<2 | 1
	case was.FaceDown && !p.State.At(at).FaceDown:
		p.hidden[at] = 0
		return p.lift(unknown, was)<<2 | 2
	}
	return 3
}

func (p *Position) lift(unknown int, unit core.Unit) uint64 {
	if unknown == 0 {
		return 0
	}
	known := p.known(unit.Side, unit.Kind)
	if unit.FaceDown {
		p.lifted = append(p.lifted, known)
	}
	p.ledger += p.figures[unknown].worth - p.figures[known].worth
	return uint64(known)
}

// nextChoices tells a draw from the pile, or a throw, by what it lets the next player do.
func (p *Position) nextChoices() uint64 {
	legal := p.State.Legal(p.State.Turn().First(), nil)
	if len(legal) == 0 {
		return 0
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(p.State.Format(legal[0]))) // It never fails.
	return uint64(hash.Sum32())
}
