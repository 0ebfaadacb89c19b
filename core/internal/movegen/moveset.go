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
// Its leaps and rays are linked, since a loop over slices would leave generation short of registers.
type moveset struct {
	targetMask *targetMask
	leaps      *leap
	rays       *ray
	// rare is nil for most pieces.
	rare                *rareMoves
	leapCount, rayCount uint8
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
	c.draft.link(&m)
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
	d, last := &c.draft, len(route.Path)-1
	room := len(d.leaps)+(len(d.rays)+1)*(stride+1) <= mostTabled
	if room && r.Screens == 0 && route.First == last && last <= 1 {
		block := program.Nowhere
		if last == 1 {
			block = program.Point(route.Path[0])
		}
		d.leaps = append(d.leaps, leap{move: program.MoveOf(from, route.Path[last]) | r.Flag(), mask: r.Mask(), block: block})
		return
	}
	switch track, onLane := c.track(from, route.Path); {
	case room && onLane && r.Screens == 0 && route.First == 0:
		d.addRay(ray{track: track, flag: r.Flag(), mask: r.Mask() &^ program.Vacant, quiet: -uint8(r.Mask() & program.Vacant)})
	case room && onLane && r.Screens == 1 && route.First == 1 && r.To == "enemy" && r.ScreenedBy == nil:
		d.addRay(ray{track: track, flag: r.Flag(), mask: r.Bit, jumps: true})
	default:
		steps := make([]core.Action, len(route.Path))
		for i, to := range route.Path {
			steps[i] = program.MoveOf(from, to) | r.Flag()
		}
		m.more().runs = append(m.more().runs, run{steps, route.First, r.Screens, r.Weights, r.Mask()})
		m.rare.steps += len(steps) + 2
	}
}
