package movegen

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A targetMask says what one mover may do to each code: vacant for an empty point,
// and for a piece the bit of each rule that may attack it.
type targetMask [256]uint16

// A moveset is every move of one piece from one point, with the zones already applied.
type moveset struct {
	targetMask *targetMask
	leaps      []leap
	rays       []*ray
	// rare is nil for most pieces.
	rare *rareMoves
}

// A leap goes to one point, unless a piece stands in the way. It packs the action, that point and the rule's mask.
type leap uint64

func leapOf(a core.Action, block program.Point, mask uint16) leap {
	return leap(a) | leap(mask)<<32 | leap(block)<<54
}

func (l leap) block() program.Point { return program.Point(l >> 54) }
func (l leap) mask() uint16         { return uint16(l >> 32) }

// A ray stops on the empty points before the first piece, or attacks that piece, or the one after it.
type ray struct {
	track
	// quiet has every bit set if it may stop on an empty point.
	quiet         uint8
	hit, jump     uint16
	hitAs, jumpAs core.Action
}

type rareMoves struct {
	runs  []run
	roams []roam
	// steps is the most work that the runs take.
	steps int
	// overlap: two entries may give the same move.
	overlap bool
	// promotes is the kind's rules if it can be promoted.
	promotes *program.Kind
}

// A run is any route that is neither a leap nor a ray.
type run struct {
	steps          []core.Action
	first, screens int
	weights        *[256]uint8
	mask           uint16
}

// A roam floods a network of links.
type roam struct {
	neighbours [][]core.Point
	landing    board.Area
	mask       uint16
	flag       core.Action
}

func (m *moveset) more() *rareMoves {
	if m.rare == nil {
		m.rare = &rareMoves{}
	}
	return m.rare
}

// fill writes one way's moves into a table, or with nil all the ordinary ones.
func (c *builder) fill(table *moveTable, only *program.Way) {
	rulesOf := func(kind int) []*program.MoveRule {
		return slices.DeleteFunc(slices.Clone(c.Kinds[kind].Rules), func(r *program.MoveRule) bool {
			return only == nil && r.Way.Special || only != nil && r.Way != only || r.OnlyThreatens(c.Program)
		})
	}
	for side := range c.Sides {
		for kind := 1; kind < len(c.Kinds) && c.steps <= mostSteps; kind++ {
			rules := rulesOf(kind)
			if len(rules) == 0 || c.check() != nil {
				continue
			}
			sets, view := make([]moveset, c.Grid.Size()), c.targetMask(side, rules, false)
			c.steps += c.overhead(len(sets))
			c.bytes += len(sets) * movesetBytes
			for p := range sets {
				sets[p] = c.moveset(side, kind, rules, core.Point(p), false, view)
			}
			table[program.CodeOf(side, kind)] = sets
		}
		if !c.MovesFaceDown {
			continue
		}
		// All of a side's face-down pieces have the same moves: those of the piece that starts on each point.
		sets := slices.Clone(table[0])
		for p, start := range c.Home {
			if rules := rulesOf(start.Kind()); start != 0 && start.Side() == side {
				sets[p] = c.moveset(side, start.Kind(), rules, core.Point(p), true, c.targetMask(side, rules, true))
			}
		}
		for kind := 1; kind < len(c.Kinds); kind++ {
			table[program.CodeOf(side, kind)|program.FaceDown] = sets
		}
	}
}

// targetMask never lets a royal piece be attacked: a check is found by the attack tables.
func (g *Tables) targetMask(side int, rules []*program.MoveRule, down bool) *targetMask {
	view := &targetMask{0: program.Vacant}
	for _, r := range rules {
		for other := range g.Sides {
			for victim := 1; victim < len(g.Kinds); victim++ {
				c, enemy := program.CodeOf(other, victim), g.Enemies(side, other)
				beats := enemy && !g.Royals.Has(victim) && (r.IgnoreRank || down || g.LateCombat || g.Table[r.Way.Kind][victim] != core.Forbidden)
				if r.Victims.Has(victim) && (r.To == "friend" && !enemy || r.To != "friend" && beats) {
					view[c] |= r.Bit
				}
				if r.HitsFaceDown && (enemy || !g.SidesShow) {
					view[c|program.FaceDown] |= r.Bit
				}
			}
		}
	}
	return view
}

func (c *builder) moveset(side, kind int, rules []*program.MoveRule, from core.Point, down bool, view *targetMask) moveset {
	m, k := moveset{targetMask: view}, &c.Kinds[kind]
	claims := c.claims[:0]
	for _, r := range rules {
		if c.steps > mostSteps || c.Locks[from] || !r.Applies(side, from, down) {
			continue
		}
		routes := r.Routes(c.Grid, side, from)
		c.steps += len(r.Walks) * len(r.Path) // Finding that a route leads nowhere is work too.
		for _, route := range routes {
			c.steps += c.overhead(2) + len(route.Path)/2
		}
		routes = r.Landings(routes, side)
		floods := r.Roam != "" && !r.OverPieces
		if floods && len(routes) > 0 {
			m.more().roams = append(m.more().roams, roam{c.Grid.Neighbours(r.Roam), r.Landing[side], r.Mask(), r.Flag()})
		}
		for _, route := range routes {
			if r.To == "empty" {
				c.steps += c.overhead(len(claims) * (len(route.Path) - route.First) / 64)
			}
			if c.steps > mostSteps || claims.cover(r, route) {
				continue
			}
			if !floods {
				c.file(&m, r, from, route)
			}
			c.steps += len(route.Path) + 2 - c.overhead(2)
			claims.add(r, route)
		}
	}
	c.weigh(&m)
	if c.claims = claims; claims.overlap() {
		m.more().overlap = true
	}
	if k.Promote != nil && !down && slices.ContainsFunc(claims, func(claim claim) bool { return k.PromotesOn(side, program.Point(from), program.Point(claim.to)) }) {
		m.more().promotes = k
	}
	return m
}

// file adds a route in the simplest form that can hold it.
func (c *builder) file(m *moveset, r *program.MoveRule, from core.Point, route program.Route) {
	last, room := len(route.Path)-1, len(m.leaps)+(len(m.rays)+1)*(stride+1) <= mostTabled
	if room && r.Screens == 0 && route.First == last && last <= 1 {
		block := program.Nowhere
		if last == 1 {
			block = program.Point(route.Path[0])
		}
		m.leaps = append(m.leaps, leapOf(program.MoveOf(from, route.Path[last])|r.Flag(), block, r.Mask()))
		return
	}
	switch track, onLane := c.track(from, route.Path); {
	case room && onLane && r.Screens == 0 && route.First == 0:
		ray := m.rayAlong(track, func(ray *ray) bool { return ray.quiet == 0 && ray.hit == 0 })
		ray.quiet, ray.hit, ray.hitAs = -uint8(r.Mask()&program.Vacant), r.Mask()&^program.Vacant, r.Flag()
	case room && onLane && r.Screens == 1 && route.First == 1 && r.To == "enemy" && r.ScreenedBy == nil:
		ray := m.rayAlong(track, func(ray *ray) bool { return ray.jump == 0 })
		ray.jump, ray.jumpAs = r.Bit, r.Flag()
	default:
		steps := make([]core.Action, len(route.Path))
		for i, to := range route.Path {
			steps[i] = program.MoveOf(from, to) | r.Flag()
		}
		m.more().runs = append(m.more().runs, run{steps, route.First, r.Screens, r.Weights, r.Mask()})
		m.rare.steps += len(steps) + 2
	}
}

// rayAlong returns a ray on this track that still has room, so that a slide and a jump share one scan.
func (m *moveset) rayAlong(t track, free func(*ray) bool) *ray {
	for _, r := range m.rays {
		if free(r) && r.track == t {
			return r
		}
	}
	m.rays = append(m.rays, &ray{track: t})
	return m.rays[len(m.rays)-1]
}
