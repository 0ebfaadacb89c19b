package knowledge

import (
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
)

// An observer writes what one viewer knows as bytes. It asks the same questions as a view does.
type observer struct {
	knower
	*Layout
	bytes []uint8
	eye   play.Viewpoint
	// seat and own are the viewer's seat and side, from 0. One who has none counts from the first.
	seat, own int
}

// Observe writes over an observation what a seat, a spectator or the referee may know.
func (l *Layout) Observe(state *play.State, viewer core.Seat, observation []uint8) error {
	if err := state.Analyse(); err != nil {
		return err
	}
	clear(observation)
	eye := play.ViewpointOf(viewer, state.SideOf[:l.g.Sides])
	o := observer{knower: knower{state}, Layout: l, bytes: observation, eye: eye, seat: max(int(viewer)-1, 0)}
	if eye != play.AllSeeing && eye != program.Onlooker {
		o.own = int(eye)
		o.bytes[l.side+o.own] = 1
	}
	o.writePieces()
	o.writeTurn()
	o.writeHands(viewer)
	for i := range l.counters {
		o.writeCounter(&l.counters[i])
	}
	return nil
}

// from counts a side or a seat from another.
func (o *observer) from(first, n int) int {
	if n < first {
		n += o.g.Sides
	}
	return n - first
}

// code numbers a face-up piece among those of a run by side and kind.
func (o *observer) code(c program.Code) int { return o.from(o.own, c.Side())*o.kinds + c.Kind() - 1 }

// count adds to a scalar of a run, as far as its greatest value.
func (o *observer) count(run, i, n int) {
	if run != absent && n > 0 {
		most := o.Scalars[run+i-len(o.Planes)*o.points].Max
		o.bytes[run+i] = uint8(min(int(o.bytes[run+i])+n, int(most)))
	}
}

func (o *observer) flag(run, i int, holds bool) {
	if run != absent && holds {
		o.bytes[run+i] = 1
	}
}

func (o *observer) write(n number, value int32) {
	switch value = min(max(value, n.least), n.most) - n.least; {
	case n.at == absent:
	case n.wide:
		o.bytes[n.at], o.bytes[n.at+1] = uint8(value>>8), uint8(value)
	default:
		o.bytes[n.at] = uint8(value)
	}
}

// usualUnknowns is how many unknown pieces are counted without allocating.
const usualUnknowns = 160

func (o *observer) writePieces() {
	var room [usualUnknowns]unknown
	count, unknowns := o.fullSet(), room[:0]
	for w := range o.g.WordCount {
		for set := o.OccupiedIn(w); set != 0; set &= set - 1 {
			p := program.Point(w<<6 | bits.TrailingZeros64(set))
			c, at := o.Cells[p&program.PointMask], int(p)
			if o.sideKnown(c) || o.Knows(o.eye, p) {
				o.bytes[o.sides+o.from(o.own, c.Side())*o.points+at] = 1
			}
			o.flag(o.faceDown, at, c.Down())
			if !o.Knows(o.eye, p) {
				unknowns = append(unknowns, o.unknown(c, o.Tags[p], o.eye, p))
				continue
			}
			count.unseen[c.Up()]--
			o.bytes[o.pieces+o.code(c)*o.points+at] = 1
			o.flag(o.public, at, o.public != absent && o.Knows(program.Onlooker, p))
		}
	}
	if o.could == absent {
		return
	}
	for i := range o.Fallen {
		switch f := &o.Fallen[i]; {
		case o.knowsFallen(o.eye, i):
			count.unseen[f.Code.Up()]--
			o.count(o.fallen, o.code(f.Code), int(program.OneIf(!f.Held)))
		default:
			unknowns = append(unknowns, o.unknown(f.Code, f.Tag, o.eye, program.Nowhere))
			side := o.g.Sides
			if o.sideKnown(f.Code) {
				side = o.from(o.own, f.Code.Side())
			}
			o.count(o.fallenUnknown, side, int(program.OneIf(!f.Held)))
		}
	}
	if count.unseen[o.Drawn]--; len(unknowns) > 0 || o.Piled > 0 {
		o.writeUnknowns(&count, unknowns)
	}
}

func (o *observer) writeUnknowns(count *census, unknowns []unknown) {
	for side := range o.g.Sides {
		for kind := 1; kind <= o.kinds; kind++ {
			c := program.CodeOf(side, kind)
			o.count(o.unseen, o.code(c), int(count.unseen[c]))
		}
	}
	count.narrow(o.g, unknowns)
	for _, u := range unknowns {
		for kinds := u.kinds; kinds != 0 && u.at != program.Nowhere; kinds &= kinds - 1 {
			o.bytes[o.could+(bits.TrailingZeros32(uint32(kinds))-1)*o.points+int(u.at)] = 1
		}
	}
}

func (o *observer) writeTurn() {
	turn, sides := o.Turn(), o.g.Sides
	for seat := range sides {
		i := o.from(o.seat, seat)
		o.flag(o.turn, i, turn.Has(core.Seat(seat+1)))
		o.flag(o.out, i, o.Out.Has(seat))
		if side := o.LastFlip[seat]; side != program.Unsettled {
			o.flag(o.lastFlip, i*sides+int(side), o.SideOf[seat] == program.Unsettled)
		}
	}
	o.flag(o.setup, 0, o.Placing != 0)
	o.flag(o.check, 0, o.Check)
	o.flag(o.midTurn, 0, o.MidTurn)
	o.write(o.quiet, o.Quiet)
	o.write(o.plies, o.Plies)
	o.write(o.pile, int32(o.Piled))
	for set := o.Extra; set != 0; set &= set - 1 {
		o.flag(o.extra, bits.TrailingZeros64(set), true)
	}
}

func (o *observer) writeHands(viewer core.Seat) {
	if o.Drawn != 0 {
		o.flag(o.drawn, o.code(o.Drawn), true)
	}
	for kind := 1; viewer > 0 && o.Placing.Has(o.seat) && kind <= o.kinds; kind++ {
		o.count(o.unplaced, kind-1, o.Unplaced(program.CodeOf(o.seat, kind)))
	}
	for side := 0; o.held != absent && side < o.g.Sides; side++ {
		known := o.eye.Sees(o.g.CounterAudience(o.g.Hands, side))
		for kind := 1; kind <= o.kinds; kind++ {
			if c := program.CodeOf(side, kind); known {
				o.count(o.held, o.code(c), int(o.Held(c)))
			} else {
				o.count(o.heldUnknown, o.from(o.own, side), int(o.Held(c)))
			}
		}
	}
}

func (o *observer) writeCounter(c *counterPlace) {
	switch {
	case c.Scope == program.PerPiece:
		for p, t := range o.Tags {
			if value := c.On(t); value != 0 && o.eye.Sees(o.MarkAudience(c.Counter, program.Point(p))) {
				o.bytes[c.planes+p] = uint8(min(value, c.Most))
			}
		}
	case c.Notation == program.AsFollowUp:
		if f := o.FollowUp(); f != nil {
			o.write(c.scalars[f.Number-1], 1)
			o.writeMove(c.planes, o.OwedMove())
		}
	default:
		o.writeValues(c)
	}
}

func (o *observer) writeValues(c *counterPlace) {
	for side := range c.Width {
		i, value := side, o.Value(c.Counter, side)
		if c.Scope != program.PerGame {
			i = o.from(o.own, side)
		}
		switch {
		case !o.eye.Sees(o.ValueAudience(c.Counter, side)):
		case c.Notation == program.AsNumber:
			o.write(c.scalars[i], value)
		case value != 0:
			o.writeMove(c.planes+2*i*o.points, core.Action(value))
		}
	}
}

// writeMove marks a move's origin on a plane, and its target on the next.
func (o *observer) writeMove(planes int, move core.Action) {
	from, to := program.Origin(move), program.Target(move)
	o.flag(planes, int(from), from != program.Nowhere)
	o.flag(planes+o.points, int(to), to != program.Nowhere)
}
