package program

import (
	"cmp"
	"slices"
	"sync"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
)

// This file holds what fog does to a ruleset's other rules.

// asPlayed returns a spec without what cannot be judged in fog, because the ruling would give the position away.
func asPlayed(written *ruleset.Spec) *ruleset.Spec {
	if !written.View.Fog {
		return written
	}
	spec := *written
	spec.Pieces = slices.Clone(spec.Pieces)
	for i := range spec.Pieces {
		if piece := &spec.Pieces[i]; piece.Royal {
			goals := *cmp.Or(spec.End.FlagTaken, &ruleset.FlagTaken{})
			goals.Piece = append(slices.Clip(goals.Piece), piece.Name)
			piece.Royal, spec.End.FlagTaken = false, &goals
		}
	}
	spec.Draw.Repetitions, spec.Draw.ChecksCounted, spec.Repetition = 0, 0, ruleset.Repetition{}
	spec.End.DeadPosition, spec.Conduct.BareRoyalDraws = nil, false
	return &spec
}

// lacksCheck reports a game whose rules must not speak of check. In fog they may, and nobody is ever in it.
func (c *compiler) lacksCheck() bool { return c.Royals == 0 && !c.Fog }

// privateInFog is the audience of a counter that follows a side's actions.
func (c *compiler) privateInFog() seenBy {
	if c.Fog {
		return byOwner
	}
	return ByAll
}

// looksIntoFog reports parts whose truth may depend on a point that the actor does not see.
func (c *compiler) looksIntoFog(visit func(visitor)) (looks bool) {
	visit(visitor{
		selector: func(s *Selector, subject Role, _ string) {
			looks = looks || s.readsAttacks() || subject == NoRole && !s.Side.within(c.Sides, c.Owners)
		},
		condition: func(test *Condition) { looks = looks || test.Test == IsEmpty || test.Test == CouldDo },
	})
	return c.Fog && looks
}

// noteBeyondSight is for what a selector reads of other sides that no point shows. Their pieces on the board are no such
// thing, for a restriction is judged on the board as the mover sees it.
func (c *compiler) noteBeyondSight(s *Selector, side *Whose, found *secrets) {
	if c.Fog && (s.Is == AsLastMoved || s.ranksAmongOwn()) && !side.within(c.Sides, func(actor int) SideSet { return 1 << actor }) {
		found.note(NoRole, s.key)
	}
}

// Range returns the points to which a piece of a game with fog could get from where it starts.
func (g *Program) Range(c Code) *PointSet { return g.ranges[c.Up()]() }

func (g *Program) findRange(c Code) *PointSet {
	var queue []core.Point
	found := new(PointSet)
	for p := range Point(g.Grid.Size()) {
		if g.MayStand(c, p) && (g.Home == nil || g.Home[p].Up() == c || g.Method != AsWritten && !g.Kept.Has(c.Kind())) {
			queue = append(queue, core.Point(p))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if p := queue[0]; !found.Has(Point(p)) {
			found.Add(Point(p))
			queue = append(queue, g.Reach(c.Side(), c.Kind(), p)...)
		}
	}
	return found
}

func (c *compiler) compileFog() {
	g := c.Program
	for piece := Code(0); c.Fog && piece < FaceDown; piece++ {
		c.ranges = append(c.ranges, sync.OnceValue(func() *PointSet { return g.findRange(piece) }))
	}
	c.HidesUnseen = c.Fog && (!c.Unrestricted || !c.PlainMoves || c.Shields.Masks != nil || c.FollowUps != nil || c.hooked.Actions)
	c.QuietShows = c.Sides == 2 && c.ResetsQuiet == 0 && c.Hands == nil && !c.Rearranges && !c.Dark && !c.hooked.Played
}
