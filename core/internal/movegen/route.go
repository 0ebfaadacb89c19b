package movegen

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file has the two forms that most routes take, leaps and rays.

// A leap goes to one point, unless a piece stands on its block.
type leap struct {
	move  core.Action
	mask  uint16
	block program.Point
	next  *leap
}

// mayLeap reports that a piece with this mask can make the leap now.
func (s *Board) mayLeap(l *leap, view *targetMask) bool {
	return view[s.Cells[program.Target(l.move)]]&l.mask != 0 && s.Cells[l.block&program.PointMask] == 0
}

// A ray may stop on the empty points before the first piece, and attacks that piece or the one after it.
type ray struct {
	track
	// mask is the bit of the rule by which it attacks, and flag what that rule adds to the move.
	flag core.Action
	mask uint16
	// quiet has every bit set if it may stop on an empty point.
	quiet uint8
	jumps bool
	next  *ray
}

// ahead has a bit for each piece along a ray, the nearest lowest.
func (s *Board) ahead(r *ray) uint32 { return s.occupied[r.lane%mostLanes]>>(r.shift&31) | r.end }

// attack returns the move onto the piece that a ray attacks, without its flag. It leads nowhere if there is none.
func (r *ray) attack(pieces uint32) core.Action {
	if r.jumps {
		pieces &= pieces - 1
	}
	return r.steps[bits.TrailingZeros32(pieces)&15]
}

// A draft gathers the leaps and rays of a moveset.
type draft struct {
	leaps []leap
	rays  []ray
}

// link gives a moveset copies of them.
func (d *draft) link(m *moveset) {
	leaps, rays := slices.Clone(d.leaps), slices.Clone(d.rays)
	for i := len(leaps) - 1; i >= 0; i-- {
		leaps[i].next, m.leaps = m.leaps, &leaps[i]
	}
	for i := len(rays) - 1; i >= 0; i-- {
		rays[i].next, m.rays = m.rays, &rays[i]
	}
	m.leapCount, m.rayCount = uint8(len(leaps)), uint8(len(rays))
	d.leaps, d.rays = d.leaps[:0], d.rays[:0]
}

// addRay puts a slide and a jump along one track side by side, or in one ray if the slide attacks nothing.
func (d *draft) addRay(r ray) {
	i := slices.IndexFunc(d.rays, func(other ray) bool { return other.track == r.track && other.jumps != r.jumps })
	if i < 0 {
		d.rays = append(d.rays, r)
		return
	}
	slide, jump := d.rays[i], r
	if slide.jumps {
		slide, jump = jump, slide
	}
	if slide.mask == 0 && jump.quiet == 0 {
		jump.quiet = slide.quiet
		d.rays[i] = jump
	} else {
		d.rays = slices.Replace(d.rays, i, i+1, slide, jump)
	}
}
