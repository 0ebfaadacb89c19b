package program

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

const (
	// mostMoves is the most ways to move that one kind can have: each takes a bit of a target mask.
	mostMoves = 15
	// longestPath and mostWalks bound a path, whose walks multiply with every step.
	longestPath = 8
	mostWalks   = 256
)

// A MoveRule is one way in which one kind moves.
type MoveRule struct {
	*ruleset.Move
	Key []string
	Way *Way
	// Bit stands for this rule's attacks in a target mask.
	Bit uint16
	// Origins and Landing are by side: where the move may start, and where it may end.
	Origins, Landing, crossed [core.MaxSeats]board.Area
	Victims                   KindSet
	OwnedBy                   SideSet
	HitsFaceDown              bool
	// Weights says how many screens each code counts as. One that may be no screen counts as too many.
	Weights *[256]uint8
	// Walks are the runs of steps of a path or a jump.
	Walks [][]board.Vector
}

// A Route is a run of points that a move passes. It may end on path[first] or later.
type Route struct {
	Path  []core.Point
	First int
}

func (c *compiler) compileRule(kind int, move *ruleset.Move, at []string) *MoveRule {
	k, down := &c.Kinds[kind], c.spec.FaceDown
	r := &MoveRule{Move: move, Key: at, Bit: 2 << len(k.Rules), Victims: c.kindsNamed(move.Takes, AnyKind, Below(at, "takes"))}
	usual := down.Attack != "never" && c.kindsNamed(down.Attackers, AnyKind, key("face_down", "attackers")).Has(kind)
	r.HitsFaceDown = move.Takes == nil && move.To != "friend" && (move.FaceDown == "always" || move.FaceDown == "usual" && usual)
	c.checkShape(r)
	c.weighScreens(r)
	inside, outside := c.areas(move.Inside, Below(at, "inside")), c.areas(move.Outside, Below(at, "outside"))
	within := c.areas(move.Within, Below(at, "within"))
	r.crossed = c.areas(move.Across, Below(at, "across"))
	allows := func(area board.Area, p int) bool { return area == nil || area[p] }
	for _, name := range move.Sides {
		r.OwnedBy |= 1 << c.sideNamed(name, Below(at, "sides"))
	}
	if r.OwnedBy == 0 {
		r.OwnedBy = c.AllSides
	}
	for side := range c.Sides {
		r.Origins[side], r.Landing[side] = make(board.Area, c.Grid.Size()), make(board.Area, c.Grid.Size())
		for p := range c.Grid.Size() {
			r.Origins[side][p] = r.OwnedBy.Has(side) && allows(inside[side], p) && (outside[side] == nil || !outside[side][p])
			r.Landing[side][p] = allows(within[side], p) && allows(k.ConfinedTo[side], p) && c.Admits[side][p].Has(kind)
		}
	}
	return r
}

func (c *compiler) weighScreens(r *MoveRule) {
	if r.ScreenedBy == nil && c.plainWeights != nil {
		r.Weights = c.plainWeights
		return
	}
	at := Below(r.Key, "screened_by")
	c.belongs(r.Key, message.Verbatim("screens"), r.Screens > 0, map[string]bool{"screened_by": r.ScreenedBy != nil})
	fit := c.kindsNamed(r.ScreenedBy, AnyKind, at)
	r.Weights = new([256]uint8)
	for code := 1; code < len(r.Weights); code++ {
		if r.Weights[code] = 1; !Code(code).Down() && !fit.Has(Code(code).Kind()) {
			r.Weights[code] += uint8(r.Screens)
		}
	}
	if r.ScreenedBy == nil {
		c.plainWeights = r.Weights
	}
}

// shapesOf counts the keys that say where a move goes.
func shapesOf(m *ruleset.Move) int {
	return len(slices.DeleteFunc([]bool{m.Step != nil, m.Slide != nil, m.Path != nil, m.Jump != nil, m.Roam != "", m.Anywhere, m.Like != ""}, func(given bool) bool { return !given }))
}

// noSuchMove reports a move that goes nowhere, which is more often a wrong name for an old move than a new one.
func (c *compiler) noSuchMove(r *MoveRule) {
	owner := c.Kinds[c.kindNamed(r.Key[1], r.Key)]
	problem := ruleset.Problem{Key: r.Key, Got: r.Name}
	problem = problem.Saying(say("the %s has no move %q to change, and a new one needs one of step, slide, path, jump, roam, anywhere and like", owner.Name, r.Name))
	for _, other := range owner.Moves {
		if shapesOf(&other) > 0 {
			problem.Choices = append(problem.Choices, other.Name)
		}
	}
	c.report(problem)
}

// checkShape checks the keys that say where a move goes, and works out its walks.
func (c *compiler) checkShape(r *MoveRule) {
	switch shapes := shapesOf(r.Move); {
	case shapes == 0:
		c.noSuchMove(r)
	case shapes > 1:
		c.fault(r.Key, "a move needs exactly one of step, slide, path, jump, roam, anywhere and like; to replace an inherited one, set that to false")
	case r.Slide == nil && (r.Screens > 0 || r.Min > 1 || r.Max > 0 || r.Across != ""):
		c.fault(r.Key, "min, max, screens and across belong to a slide")
	case r.Screens > 0 && r.OverPieces:
		c.fault(Below(r.Key, "screens"), "a slide cannot both need screens and pass over any pieces")
	case r.Max > 0 && r.Max < max(r.Min, r.Screens+1):
		c.fault(Below(r.Key, "max"), "max is too small for this move ever to be made")
	case r.Roam != "" && c.Grid.Neighbours(r.Roam) == nil:
		c.unknownWord(r.Roam, say("kind of path"), Below(r.Key, "roam"))
	case r.Jump != nil:
		c.compileJump(r)
	case r.Path != nil:
		c.compilePath(r)
	}
	for name, words := range map[string][]string{"step": r.Step, "slide": r.Slide} {
		for i, word := range words {
			if board.Directions(word) == nil && c.Grid.Neighbours(word) == nil {
				c.unknownWord(word, say("direction"), Below(r.Key, name))
			} else if slices.Index(words, word) != i {
				c.fault(Below(r.Key, name), "%q is listed twice", word)
			}
		}
	}
}

func (c *compiler) unknownWord(word string, what message.Phrase, at []string) {
	choices := slices.DeleteFunc(c.Grid.Words(), func(choice string) bool { return choice == word })
	c.report(ruleset.Problem{Key: at, Got: word, Choices: choices}.Saying(say("unknown %s %q", what, word)))
}

func (c *compiler) compileJump(r *MoveRule) {
	if len(r.Jump) != 2 || r.Jump[0]+r.Jump[1] == 0 {
		c.fault(Below(r.Key, "jump"), "a jump is two distances that are not both 0, such as [1, 2]")
		return
	}
	for _, sign := range board.Directions("diagonal") {
		for swap := range 2 {
			v := board.Vector{X: sign.X * r.Jump[swap], Y: sign.Y * r.Jump[1-swap]}
			if !slices.ContainsFunc(r.Walks, func(walk []board.Vector) bool { return walk[0] == v }) {
				r.Walks = append(r.Walks, []board.Vector{v})
			}
		}
	}
}

func (c *compiler) compilePath(r *MoveRule) {
	at := Below(r.Key, "path")
	r.Walks = [][]board.Vector{nil}
	for i, word := range r.Path {
		var longer [][]board.Vector
		for _, walk := range r.Walks {
			steps := board.Directions(word)
			if i > 0 {
				steps = board.After(word, walk[i-1])
			}
			if steps == nil {
				c.unknownWord(word, say("direction"), at)
			}
			for _, step := range steps {
				longer = append(longer, append(slices.Clip(walk), step))
			}
		}
		if r.Walks = longer; len(longer) > mostWalks {
			break
		}
	}
	if len(r.Path) == 0 || len(r.Path) > longestPath || len(r.Walks) > mostWalks {
		c.fault(at, "a path has 1 to %d steps, and branches into at most %d ways", longestPath, mostWalks)
	}
}

// Lies reports whether the rule is for a mover that lies this way.
func (r *MoveRule) Lies(down bool) bool { return r.When == "always" || (r.When == "face-down") == down }

// Applies reports whether a piece has this move where it stands and as it lies.
func (r *MoveRule) Applies(side int, from core.Point, down bool) bool {
	return r.Lies(down) && r.Origins[side][from]
}

// OnlyThreatens reports a rule that attacks nothing but royal pieces, which are never taken.
func (r *MoveRule) OnlyThreatens(g *Program) bool { return r.To == "enemy" && r.Victims&^g.Royals == 0 }

// Mask selects the rule's bits of a target mask.
func (r *MoveRule) Mask() uint16 {
	switch r.To {
	case "empty":
		return Vacant
	case "enemy", "friend":
		return r.Bit
	}
	return Vacant | r.Bit
}

// Flag returns the bits that its moves carry.
func (r *MoveRule) Flag() core.Action {
	if r.IgnoreRank {
		return IgnoresRank
	}
	return 0
}

// Vacant is a target mask's bit for an empty point.
const Vacant = 1
