package rulecheck

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset"
)

// ignoredKeys warns of keys that the other keys leave without any effect.
func ignoredKeys(resolved *ruleset.Resolved) (problems ruleset.Problems) {
	ignored := func(spec *ruleset.Spec) map[string]ruleset.Problem {
		found := map[string]ruleset.Problem{}
		note := func(holds bool, key, because, cure string) {
			if holds {
				found[key] = warning(key+" is ignored: "+because, cure+", or set "+key+" = false", strings.Split(key, ".")...)
			}
		}
		ignoredInSetup(spec, note)
		ignoredInPlay(spec, note)
		ignoredInRepetition(spec, note)
		return found
	}
	parent, _ := resolved.Parent() // One that cannot load by itself counts as none.
	var old map[string]ruleset.Problem
	if parent != nil {
		old = ignored(parent.Spec)
	}
	for key, problem := range ignored(resolved.Spec) {
		// A house rule may well leave an inherited key idle, but a written start that is dropped is always missed.
		if _, known := old[key]; !known && (key == "setup.position" || !inherits(resolved, parent, problem.Key)) {
			problems = append(problems, problem)
		}
	}
	slices.SortFunc(problems, func(a, b ruleset.Problem) int { return slices.Compare(a.Key, b.Key) })
	return problems
}

func inherits(resolved, parent *ruleset.Resolved, key []string) bool {
	if parent == nil {
		return false
	}
	file, _ := resolved.Where(key...)
	parents, _ := parent.Where(key...)
	return file == parents
}

type noter func(holds bool, key, because, cure string)

func ignoredInSetup(spec *ruleset.Spec, note noter) {
	setup, written := spec.Setup, startsAsWritten(spec)
	method, shuffles := `setup.method is "`+setup.Method+`"`, strings.HasPrefix(setup.Method, "shuffle")
	note(setup.Position != "" && !written, "setup.position", method+", which starts from the pieces' counts", `use the method "position" or "shuffle-each"`)
	note(setup.Remove != "" && !written, "setup.remove", "there is no written start to take pieces from", "lower a piece's count")
	note(setup.Area != "" && written, "setup.area", "the pieces start on their points in setup.position", "change that position")
	note(setup.Keep != nil && (!written || !shuffles), "setup.keep", "no written start is shuffled", `use the method "shuffle-each" with a position`)
	note(setup.FaceDown && !shuffles, "setup.face_down", method+", which shuffles nothing", "write ~ before a piece in setup.position")
	note(setup.FaceUp != "" && (!setup.FaceDown || !shuffles), "setup.face_up", "no piece is dealt face down", "set setup.face_down")
	note(setup.PileFirst && setup.Method != "pile", "setup.pile_first", "there is no pile", `use the method "pile"`)
	for _, piece := range spec.Pieces {
		limited := setup.Method == "players" || setup.Method == "shuffle-each"
		note(piece.StartsIn != "" && !limited, "pieces."+piece.Name+".starts_in", method+", which takes no limits", `use the method "players" or "shuffle-each"`)
	}
}

func ignoredInPlay(spec *ruleset.Spec, note noter) {
	down, end, draw := spec.FaceDown, spec.End, spec.Draw
	dark, concealed := spec.Setup.FaceDown || strings.Contains(spec.Setup.Position, "~"), spec.View.Pieces != "all"
	const noneDown = "no piece lies face down"
	note(spec.Turn.DecidedBy != nil && spec.Turn.Sides == "fixed", "turn.decided_by", "no flip decides the sides", "set turn.sides")
	note(down.Attack != "never" && !dark, "face_down.attack", noneDown, "set setup.face_down")
	note(down.Attack == "in-chain" && dark && spec.Chain == nil, "face_down.attack", "there are no chains", "set chain = true")
	note(down.Attackers != nil && down.Attack == "never", "face_down.attackers", "no face-down piece may be attacked", "set face_down.attack")
	note(spec.Combat.Shows != "nothing" && !concealed, "combat.shows", "every piece is in sight", "set view.pieces")
	note(end.ClearLosers && len(spec.Sides) == 2, "end.clear_losers", "the game ends with its first loser", "add sides")
	note(end.QuietLimit.Result != "draw" && draw.QuietPlies == 0, "end.quiet-limit.result", "there is no quiet limit", "set draw.quiet_plies")
	note(end.LengthLimit.Result != "draw" && draw.MaxPlies == 0, "end.length-limit.result", "there is no limit on length", "set draw.max_plies")
	note(end.Repetition.Result != "draw" && draw.Repetitions == 0, "end.repetition.result", "no repetition ends the game", "set draw.repetitions")
	note(draw.ChecksCounted > 0 && draw.QuietPlies == 0, "draw.checks_counted", "there is no quiet limit", "set draw.quiet_plies")
	for _, piece := range spec.Pieces {
		at := "pieces." + piece.Name
		note(piece.ShownWithout != "" && !concealed, at+".shown_without", "every face-up piece is in sight", "set view.pieces, or write a rule with show")
		note(piece.GuardedByFlips && !dark, at+".guarded_by_face_down", noneDown, "set setup.face_down")
	}
}

func ignoredInRepetition(spec *ruleset.Spec, note noter) {
	rep := spec.Repetition
	const never = "no repetition is ever judged"
	judged := spec.Draw.Repetitions > 0 || rep.JudgedAt > 0
	note(rep.JudgedAt > 0 && spec.Draw.Repetitions > 0, "repetition.judged_at", "draw.repetitions says when", "set draw.repetitions = 0")
	note(spec.Draw.Cycles && !judged, "draw.cycles", never, "set draw.repetitions")
	note(rep.PerpetualCheck && !judged, "repetition.perpetual_check", never, "set draw.repetitions or repetition.judged_at")
	note(rep.PerpetualChase && !judged, "repetition.perpetual_chase", never, "set draw.repetitions or repetition.judged_at")
	for table, matchups := range map[string][]ruleset.Matchup{"unequal": rep.Chase.Unequal, "pinned": rep.Chase.Pinned} {
		for _, m := range matchups {
			note(m.Attacker == nil || m.Victim == nil, "repetition.chase."+table+"."+m.Name, "it needs both an attacker and a victim", "name both")
		}
	}
	for _, spared := range rep.Chase.Spared {
		note(spared.Pieces == nil, "repetition.chase.spared."+spared.Name, "it names no pieces", "name some")
	}
}
