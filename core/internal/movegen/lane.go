package movegen

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A lane is a whole run of points along which some piece slides. A state keeps one word for each, with a bit for each
// occupied point: in order in the low half, and in reverse in the high half. So a slider finds the pieces in its way
// by counting zeros, whichever way it goes.

const (
	// stride is the most steps of a track. Generation writes them all at once, wanted or not.
	stride    = 12
	mostLanes = 128
)

// A crossing is a point's bits in one lane.
type crossing struct{ lane, bits uint32 }

// crossingPairs holds a point's crossings two at a time, since most points have two. One that is lacking has no bits.
type crossingPairs struct {
	pair [2]crossing
	next *crossingPairs
}

func pairsOf(crossings []crossing) (c crossingPairs) {
	if n := copy(c.pair[:], crossings); n < len(crossings) {
		c.next = new(pairsOf(crossings[n:]))
	}
	return c
}

// A track leads from one point along a lane.
type track struct {
	// steps holds the moves to each point, and beyond them moves to nowhere.
	steps *[16]core.Action
	// end has the bits of the two steps past the last, as if pieces stood there.
	end  uint32
	lane uint8
	// shift brings the first step's bit to the bottom of the lane's word.
	shift uint8
}

// A heading is a track's start, its first step and its number of steps.
type heading struct {
	from, first core.Point
	length      int
}

// layLanes finds the lanes of every slide. The longest runs come first, so that the others are parts of them.
func (c *builder) layLanes() {
	var words []string
	for _, k := range c.Kinds[1:] {
		for _, r := range k.Rules {
			words = append(words, r.Slide...)
		}
	}
	slices.Sort(words)
	var runs [][]core.Point
	for _, word := range slices.Compact(words) {
		for from := range core.Point(c.Grid.Size()) {
			for side := range c.Sides {
				for _, ray := range c.Grid.Rays(word, from, side, board.MaxSize) {
					runs = append(runs, append([]core.Point{from}, ray...))
				}
			}
		}
	}
	slices.SortStableFunc(runs, func(a, b []core.Point) int { return len(b) - len(a) })
	c.tracks = map[heading]track{}
	for _, run := range runs {
		if _, _, found := c.findLane(run[0], run[1:]); !found && len(run) <= stride+1 && len(c.lanes) < mostLanes {
			for i, p := range run {
				c.crossings[p] = append(c.crossings[p], crossing{uint32(len(c.lanes)), 1<<i | 1<<(31-i)})
			}
			c.lanes = append(c.lanes, run)
		}
	}
	for p, crossings := range c.crossings {
		c.paired[p] = pairsOf(crossings)
	}
}

func (c *builder) findLane(from core.Point, path []core.Point) (lane, shift int, found bool) {
	for _, crossing := range c.crossings[from] {
		points := c.lanes[crossing.lane]
		at := slices.Index(points, from)
		for _, step := range [...]int{1, -1} {
			n := 0
			for i := at + step; n < len(path) && i >= 0 && i < len(points) && points[i] == path[n]; i += step {
				n++
			}
			if n == len(path) && step > 0 {
				return int(crossing.lane), at + 1, true
			} else if n == len(path) {
				return int(crossing.lane), 32 - at, true
			}
		}
	}
	return 0, 0, false
}

// track returns the track that follows a path, if a lane holds it. Kinds and sides share its steps.
func (c *builder) track(from core.Point, path []core.Point) (track, bool) {
	lane, shift, found := c.findLane(from, path)
	if !found {
		return track{}, false
	}
	way := heading{from, path[0], len(path)}
	t := c.tracks[way]
	if t.steps == nil || int(t.lane) != lane {
		t = track{new([16]core.Action), 3 << len(path), uint8(lane), uint8(shift)}
		for i := range t.steps {
			if t.steps[i] = core.Action(program.Nowhere); i < len(path) {
				t.steps[i] = program.MoveOf(from, path[i])
			}
		}
		c.tracks[way] = t
	}
	return t, true
}

// Poke changes a point only as far as generation looks at it, for a trial that puts it back.
func (s *Board) Poke(p program.Point, c program.Code) {
	if (s.Cells[p&program.PointMask] == 0) != (c == 0) {
		s.toggleLanes(p)
	}
	s.Cells[p&program.PointMask] = c
}

func (s *Board) toggleLanes(p program.Point) {
	for c := &s.Game.paired[p&program.PointMask]; c != nil; c = c.next {
		s.occupied[c.pair[0].lane%mostLanes] ^= c.pair[0].bits
		s.occupied[c.pair[1].lane%mostLanes] ^= c.pair[1].bits
	}
}
