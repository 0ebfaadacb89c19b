package chess

import (
	"reflect"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
)

// The quiet counts, in plies, at which a draw may be claimed, and at which it needs no claim.
const fiftyMoves, seventyFiveMoves = 100, 150

// The kinds after the king, in the order of chess.toml.
const (
	queen core.Kind = iota + 2
	rook
	bishop
	knight
	pawn
)

// files is the width of its board.
const files = 8

// endings say which of FIDE's draws hold under some rules.
type endings struct{ stalemate, material, quiet bool }

// endingsOf keeps the draw for want of material only while the rules differ in nothing that could let a lone piece win.
func endingsOf(spec, fide *ruleset.Spec) endings {
	bearing := func(s ruleset.Spec) []any {
		s.Pieces = slices.Clone(s.Pieces)
		for i, piece := range s.Pieces {
			s.Pieces[i] = ruleset.Piece{Name: piece.Name, Royal: piece.Royal, Within: piece.Within, Moves: piece.Moves, MovesLike: piece.MovesLike, Promote: piece.Promote}
		}
		return []any{s.Sides, s.Board, s.Pieces, s.Turn, s.Chain, s.Combat, s.View, s.Rules, s.End, s.Setup.Method, strings.ContainsAny(s.Setup.Position, "[~")}
	}
	return endings{
		stalemate: spec.End.NoMoves.Result == core.Draw,
		material:  reflect.DeepEqual(bearing(*spec), bearing(*fide)),
		quiet:     spec.Draw.QuietPlies == fiftyMoves && spec.End.QuietLimit.Result == core.Draw,
	}
}

func (e endings) end(s *engine.State, outcome core.Outcome) (core.Outcome, error) {
	switch {
	case outcome.Reason == core.NoMoves && e.stalemate:
		outcome.Message = messages.Text("draw.stalemate")
	case outcome.Over() && outcome.Reason != core.QuietLimit && outcome.Reason != core.DeadPosition:
	case e.material && insufficient(s):
		if s.Unclaimed() { // As in the engine's own games, so that perft and old records go on.
			return core.Outcome{Claim: core.DeadPosition}, nil
		}
		outcome = drawn(core.DeadPosition, "draw.material")
	case outcome.Reason == core.DeadPosition:
	case e.quiet && s.Quiet() >= seventyFiveMoves:
		outcome = drawn(core.QuietLimit, "draw.75-moves")
	case e.quiet && outcome.Reason == core.QuietLimit:
		outcome.Message = messages.Text("draw.50-moves")
	}
	return outcome, nil
}

func drawn(reason, key string) core.Outcome {
	return core.Outcome{Result: core.Draw, Reason: reason, Message: messages.Text(key)}
}

// insufficient reports that no series of moves can mate: besides the kings there is one knight, or only bishops of one colour.
func insufficient(s *engine.State) bool {
	count := func(kind core.Kind) int { return s.Count(1, kind) + s.Count(2, kind) }
	if count(pawn) > 0 || count(rook) > 0 || count(queen) > 0 {
		return false
	}
	if knights := count(knight); knights > 0 {
		return knights == 1 && count(bishop) == 0
	}
	var onColour [2]bool
	for p := range core.Point(files * files) {
		if s.At(p).Kind == bishop {
			onColour[(p%files+p/files)%2] = true
		}
	}
	return !onColour[0] || !onColour[1]
}
