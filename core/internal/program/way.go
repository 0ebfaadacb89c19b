package program

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
)

// A Way is one entry among a kind's moves. Most are ordinary, and are folded into the kind's one table.
type Way struct {
	Kind int
	Spec *ruleset.Move
	Key  []string
	// rules has one rule, or with like those of another kind.
	rules []*MoveRule
	When  *Condition
	Quota *Quota
	// Provisos are the parts of When, one for each in Spec.
	Provisos []*Condition
	// Origins holds the points from which each side has it.
	Origins [core.MaxSeats]PointSet
	// NeedsMark: it does not exist while no piece has a mark.
	NeedsMark bool
	// Marks is set where the condition only asks for marks on the piece.
	Marks *Selector
	// Special: it exists only at times, or goes onto a friend. Number counts the ways that have a table of their own, from 1.
	Special bool
	Number  int
	attacks bool
	Needs   needs
}

// compileWays gives each kind its ways to move.
func (c *compiler) compileWays() {
	for kind := 1; kind < len(c.Kinds); kind++ {
		k := &c.Kinds[kind]
		at := key("pieces", k.Name)
		k.ConfinedTo = c.areas(k.Within, Below(at, "within"))
		if k.Promote != nil {
			c.compilePromotion(k)
		}
		models := []*ruleset.Piece{k.Piece}
		for _, name := range k.MovesLike {
			if model := c.kindNamed(name, Below(at, "moves_like")); model != 0 {
				models = append(models, c.Kinds[model].Piece)
			}
		}
		for _, model := range models {
			for i := range model.Moves {
				c.addWay(kind, &model.Moves[i], key("pieces", model.Name, "moves", model.Moves[i].Name))
			}
		}
	}
}

func (c *compiler) addWay(kind int, move *ruleset.Move, at []string) {
	k := &c.Kinds[kind]
	w := &Way{Kind: kind, Spec: move, Key: at, Special: conditional(move)}
	for _, shape := range c.shapes(move, at) {
		if len(k.Rules) == mostMoves {
			c.fault(key("pieces", k.Name, "moves"), "a piece may have at most %d ways to move", mostMoves)
			break
		}
		r := c.compileRule(kind, shape, at)
		r.Way, w.attacks = w, w.attacks || r.To == "any" || r.To == "enemy"
		k.Rules, w.rules = append(k.Rules, r), append(w.rules, r)
		for side := range c.Sides {
			for _, p := range r.Origins[side].Points() {
				w.Origins[side].Add(Point(p))
			}
		}
	}
	if c.Ways = append(c.Ways, w); w.Special {
		c.Specials = append(c.Specials, w)
		c.tabulate(w)
	}
}

func conditional(move *ruleset.Move) bool {
	return move.If != nil || move.Times != nil || move.Per != "" || move.To == "friend"
}

// shapes returns the move itself, or the ordinary ones that it borrows.
func (c *compiler) shapes(move *ruleset.Move, at []string) (shapes []*ruleset.Move) {
	if move.Like == "" || shapesOf(move) > 1 {
		return []*ruleset.Move{move}
	}
	c.belongs(at, say("a move of its own"), false, map[string]bool{
		"min": move.Min > 1, "max": move.Max > 0, "screens": move.Screens > 0, "screened_by": move.ScreenedBy != nil, "across": move.Across != "", "over_pieces": move.OverPieces,
		"inside": move.Inside != "", "outside": move.Outside != "", "within": move.Within != "", "takes": move.Takes != nil,
		"ignore_rank": move.IgnoreRank, "face_down": move.FaceDown != "usual", "to": move.To != "any",
	})
	model := c.kindNamed(move.Like, Below(at, "like"))
	for i := 0; model != 0 && i < len(c.Kinds[model].Moves); i++ {
		shape := c.Kinds[model].Moves[i]
		if move.Sides != nil {
			shape.Sides = move.Sides
		}
		if move.When != "always" && shape.When == "always" {
			shape.When = move.When
		}
		if shape.Like == "" && !conditional(&shape) && (move.When == "always" || shape.When == move.When) {
			shapes = append(shapes, &shape)
		}
	}
	if model != 0 && shapes == nil {
		c.cure(Below(at, "like"), say("the %s has no ordinary move of its own to borrow", move.Like), say("name another piece"))
	}
	return shapes
}

// Worded reports a way one of whose conditions has a wording of its own.
func (w *Way) Worded() bool {
	return slices.ContainsFunc(w.Spec.If, func(p ruleset.Proviso) bool { return len(p.Text) > 0 })
}

// reaches reports whether a side's move by this way may end on a point.
func (w *Way) reaches(side int, p Point) bool {
	return slices.ContainsFunc(w.rules, func(r *MoveRule) bool { return r.Landing[side][p] })
}

// tabulate gives a way a table of its own.
func (c *compiler) tabulate(w *Way) {
	if w.Number == 0 {
		c.Tabled = append(c.Tabled, w)
		w.Number = len(c.Tabled)
	}
}

// compileWayConditions needs every way and every counter to be there.
func (c *compiler) compileWayConditions() {
	quotas := map[*ruleset.Move]*Quota{}
	for _, w := range c.Ways {
		c.owner = w.Spec.Name
		for i := range w.Spec.If {
			w.Provisos = append(w.Provisos, c.condition(&w.Spec.If[i].Condition, item(Below(w.Key, "if"), i)))
		}
		w.When = joined(AllHold, slices.Clone(w.Provisos)...)
		w.NeedsMark = w.When.needsMark()
		if w.Spec.Times != nil || w.Spec.Per != "" {
			if quotas[w.Spec] == nil {
				quotas[w.Spec] = c.quota(w.Spec.Times, w.Spec.Per, c.TitleOf("move", w.Spec.Name), w.Key)
			}
			w.Quota = quotas[w.Spec]
		}
		if s := w.When; s != nil && s.Test == MoverFits && s.Pieces.byMarks() {
			w.Marks = s.Pieces
		}
		visit := func(v visitor) { v.inCondition(w.When) }
		if w.Needs = needsOf(visit); w.Needs.choice || w.Needs.captor || w.Needs.deep || c.workOf(visit) > mostWork/100 {
			c.cure(Below(w.Key, "if"), say("a move's condition cannot speak of a choice, a captor or what a side can do, nor relate many pieces to many"), say("mark the pieces in a rule, and read the mark"))
		}
	}
}

func (c *compiler) waysNamed(name string, at []string) (ways []*Way) {
	var names []string
	for _, w := range c.Ways {
		if names = append(names, w.Spec.Name); w.Spec.Name == name {
			ways = append(ways, w)
			c.tabulate(w)
		}
	}
	if ways == nil {
		slices.Sort(names)
		c.report(ruleset.Problem{Key: at, Got: name, Choices: slices.Compact(names)}.Saying(say("no piece has a move called %q", name)))
	}
	return ways
}
