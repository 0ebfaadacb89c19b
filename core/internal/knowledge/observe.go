package knowledge

import (
	"math"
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
	// fogged: some point is out of its sight.
	fogged bool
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
		o.bytes[run+i] = uint8(min(int(o.bytes[run+i])+n, int(o.most[run+i])))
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
	count, sight := o.fullSet(), o.writeFog()
	unknowns := o.writeBoard(&count, &sight, room[:0])
	if o.unseen == absent {
		return
	}
	unknowns = o.writeFallen(&count, unknowns)
	if count.unseen[o.Drawn]--; len(unknowns) > 0 || o.Piled > 0 || o.fogged {
		o.writeUnseen(&count)
		count.narrow(o.g, unknowns)
		o.writeCandidates(unknowns)
	}
}

// writeFog returns the points that the viewer sees.
func (o *observer) writeFog() (sight program.PointSet) {
	if !o.g.Fog || o.eye == play.AllSeeing {
		for w := range o.g.WordCount {
			sight[w] = math.MaxUint64
		}
		return sight
	}
	o.Look(o.eye, &sight)
	for p := range o.points {
		if !sight.Has(program.Point(p)) {
			o.bytes[o.fog+p], o.fogged = 1, true
		}
	}
	return sight
}

func (o *observer) writeBoard(count *census, sight *program.PointSet, unknowns []unknown) []unknown {
	s, bytes, points := o.knower, o.bytes, o.points
	for w := range o.g.WordCount {
		for set := s.OccupiedIn(w) & sight[w&15]; set != 0; set &= set - 1 {
			at := w<<6 | bits.TrailingZeros64(set)
			p := program.Point(at)
			c, known := s.Cells[p&program.PointMask], s.Knows(o.eye, p)
			side := o.from(o.own, c.Side())
			bytes[o.sides+side*points+at] = program.OneIf(known || s.sideKnown(c))
			bytes[o.faceDown+at] = program.OneIf(c.Down())
			if !known {
				unknowns = append(unknowns, s.unknown(c, s.Tags[p], o.eye, p))
				continue
			}
			count.unseen[c.Up()]--
			bytes[o.pieces+(side*o.kinds+c.Kind()-1)*points+at] = 1
			if o.public != absent && s.Knows(program.Onlooker, p) {
				bytes[o.public+at] = 1
			}
		}
	}
	return unknowns
}

func (o *observer) writeFallen(count *census, unknowns []unknown) []unknown {
	for i := range o.Fallen {
		switch f := &o.Fallen[i]; {
		case !o.eye.Sees(f.Witnesses):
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
	return unknowns
}

func (o *observer) writeUnseen(count *census) {
	most := int16(o.most[o.unseen])
	for side := range o.g.Sides {
		first := program.CodeOf(side, 1)
		run := o.bytes[o.unseen+o.code(first):][:o.kinds]
		for i, n := range count.unseen[first:][:len(run)] {
			run[i] = uint8(min(max(n, 0), most))
		}
	}
}

func (o *observer) writeCandidates(unknowns []unknown) {
	if o.could == absent {
		return
	}
	planes, points := o.bytes[o.could:], o.points
	for _, u := range unknowns {
		if u.at == program.Nowhere {
			continue
		}
		for kinds := uint32(u.kinds >> 1); kinds != 0; kinds &= kinds - 1 {
			planes[bits.TrailingZeros32(kinds)*points+int(u.at)] = 1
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
	o.flag(o.midTurn, 0, o.MidTurn && (!o.g.Fog || o.eye.Sees(1<<o.Actor())))
	if o.KnowsQuiet(o.eye) {
		o.write(o.quiet, o.Quiet)
	}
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
		for kind := 1; kind <= o.kinds && o.KnowsHand(o.eye, side); kind++ {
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
			if value := c.On(t); value != 0 && (o.fog == absent || o.bytes[o.fog+p] == 0) && o.eye.Sees(o.MarkAudience(c.Counter, program.Point(p))) {
				o.bytes[c.planes+p] = uint8(min(value, c.Most))
			}
		}
	case c.Notation == program.AsFollowUp:
		if o.KnowsOwed(o.eye) {
			o.write(c.scalars[o.FollowUp().Number-1], 1)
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
