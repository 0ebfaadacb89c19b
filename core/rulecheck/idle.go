package rulecheck

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
	"github.com/qipan-go/qipan/core/ruleset"
)

// idleKeys warns of keys that are sound, but change nothing in this game.
func idleKeys(game core.Game, resolved *ruleset.Resolved) (problems ruleset.Problems) {
	for _, piece := range resolved.Spec.Pieces {
		if countIsIgnored(game.Info(), resolved, piece) {
			problems = append(problems, warning(
				say("the %s's count changes nothing: the pieces are those written in setup.position", piece.Name),
				say("change setup.position, or name the points to leave empty in setup.remove"), "pieces", piece.Name, "count"))
		}
		if piece.Promote != nil && neverPromotes(game, resolved.Spec, piece) {
			problems = append(problems, warning(
				say("the %s can never reach the area where it is promoted", piece.Name),
				say("write the area as the first side sees it; it is turned round for the others"), "pieces", piece.Name, "promote", "in"))
		}
	}
	return problems
}

func startsAsWritten(spec *ruleset.Spec) bool {
	return spec.Setup.Position != "" && (spec.Setup.Method == "position" || spec.Setup.Method == "shuffle-each" || spec.Setup.Method == "arrange")
}

// countIsIgnored reports a count that the written start contradicts, unless it is only inherited.
func countIsIgnored(info *core.Info, resolved *ruleset.Resolved, piece ruleset.Piece) bool {
	if len(piece.Count) == 0 || !startsAsWritten(resolved.Spec) {
		return false
	}
	actual := info.Kind(info.KindNamed(piece.Name)).Counts
	if slices.Equal(actual, slices.Repeat(piece.Count, len(actual)/len(piece.Count))) {
		return false
	}
	parent, _ := resolved.Parent() // One that cannot load by itself counts as none.
	return parent == nil || !slices.ContainsFunc(parent.Spec.Pieces, func(old ruleset.Piece) bool {
		return old.Name == piece.Name && slices.Equal(old.Count, piece.Count)
	})
}

// neverPromotes reports a piece whose moves lead from none of its fixed starting points to its promotion.
func neverPromotes(game core.Game, spec *ruleset.Spec, piece ruleset.Piece) bool {
	madeLater := slices.ContainsFunc(spec.Pieces, func(other ruleset.Piece) bool {
		return other.Promote != nil && slices.Contains(other.Promote.To, piece.Name)
	})
	madeLater = madeLater || len(spec.Rules) > 0
	tables, hasTables := game.(core.Combatant)
	state, err := game.Start(core.Setup{})
	inspector, inspectable := state.(core.Inspector)
	if err != nil || !hasTables || !inspectable || madeLater || spec.Setup.Method != "position" || len(spec.Plugins) > 0 {
		return false
	}
	info := game.Info()
	teams := make([]int, len(info.Sides))
	for i, side := range info.Sides {
		teams[i] = side.Team
	}
	areas := board.New(&spec.Board, teams, func(ruleset.Problem) {}) // The spec has compiled.
	units := slices.DeleteFunc(inspector.Units(nil), func(unit core.Unit) bool { return unit.Kind != info.KindNamed(piece.Name) })
	return len(units) > 0 && !slices.ContainsFunc(units, func(unit core.Unit) bool {
		return reaches(tables, unit, areas.Area(piece.Promote.In, int(unit.Side)-1))
	})
}

// reaches reports that some run of moves on an empty board takes a piece into an area.
func reaches(tables core.Combatant, unit core.Unit, area board.Area) bool {
	seen := make([]bool, len(area))
	for queue := []core.Point{unit.Point}; len(queue) > 0; queue = queue[1:] {
		for _, to := range tables.Reach(unit.Side, unit.Kind, queue[0]) {
			if area[to] {
				return true
			}
			if !seen[to] {
				seen[to], queue = true, append(queue, to)
			}
		}
	}
	return false
}
