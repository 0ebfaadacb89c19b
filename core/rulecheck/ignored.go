package rulecheck

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

// ignoredKeys warns of keys that the other keys leave without any effect.
func ignoredKeys(resolved *ruleset.Resolved) (problems ruleset.Problems) {
	ignored := func(spec *ruleset.Spec) map[string]ruleset.Problem {
		found := map[string]ruleset.Problem{}
		note := func(holds bool, key string, because, cure message.Phrase) {
			if holds {
				found[key] = warning(say("%s is ignored: %s", key, because), say("%s, or set %s = false", cure, key), strings.Split(key, ".")...)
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

type noter func(holds bool, key string, because, cure message.Phrase)

func ignoredInSetup(spec *ruleset.Spec, note noter) {
	setup, written := spec.Setup, startsAsWritten(spec)
	shuffles := strings.HasPrefix(setup.Method, "shuffle")
	note(setup.Position != "" && !written, "setup.position", say("setup.method is %q, which starts from the pieces' counts", setup.Method), say(`use the method "position" or "shuffle-each"`))
	note(setup.Remove != "" && !written, "setup.remove", say("there is no written start to take pieces from"), say("lower a piece's count"))
	note(setup.Area != "" && written, "setup.area", say("the pieces start on their points in setup.position"), say("change that position"))
	note(setup.Keep != nil && (!written || !shuffles), "setup.keep", say("no written start is shuffled"), say(`use the method "shuffle-each" with a position`))
	note(setup.FaceDown && !shuffles, "setup.face_down", say("setup.method is %q, which shuffles nothing", setup.Method), say("write ~ before a piece in setup.position"))
	note(setup.FaceUp != "" && (!setup.FaceDown || !shuffles), "setup.face_up", say("no piece is dealt face down"), say("set setup.face_down"))
	note(setup.PileFirst && setup.Method != "pile", "setup.pile_first", say("there is no pile"), say(`use the method "pile"`))
	for _, piece := range spec.Pieces {
		limited := setup.Method == "players" || setup.Method == "shuffle-each"
		note(piece.StartsIn != "" && !limited, "pieces."+piece.Name+".starts_in", say("setup.method is %q, which takes no limits", setup.Method), say(`use the method "players" or "shuffle-each"`))
	}
}

func ignoredInPlay(spec *ruleset.Spec, note noter) {
	down, end, draw := spec.FaceDown, spec.End, spec.Draw
	dark, concealed := spec.Setup.FaceDown || strings.Contains(spec.Setup.Position, "~"), spec.View.Pieces != "all"
	noneDown := say("no piece lies face down")
	note(spec.Turn.DecidedBy != nil && spec.Turn.Sides == "fixed", "turn.decided_by", say("no flip decides the sides"), say("set turn.sides"))
	note(down.Attack != "never" && !dark, "face_down.attack", noneDown, say("set setup.face_down"))
	note(down.Attack == "in-chain" && dark && spec.Chain == nil, "face_down.attack", say("there are no chains"), say("set chain = true"))
	note(down.Attackers != nil && down.Attack == "never", "face_down.attackers", say("no face-down piece may be attacked"), say("set face_down.attack"))
	note(spec.Combat.Shows != "nothing" && !concealed, "combat.shows", say("every piece is in sight"), say("set view.pieces"))
	note(end.ClearLosers && len(spec.Sides) == 2, "end.clear_losers", say("the game ends with its first loser"), say("add sides"))
	note(end.QuietLimit.Result != "draw" && draw.QuietPlies == 0, "end.quiet-limit.result", say("there is no quiet limit"), say("set draw.quiet_plies"))
	note(end.LengthLimit.Result != "draw" && draw.MaxPlies == 0, "end.length-limit.result", say("there is no limit on length"), say("set draw.max_plies"))
	note(end.Repetition.Result != "draw" && draw.Repetitions == 0, "end.repetition.result", say("no repetition ends the game"), say("set draw.repetitions"))
	note(draw.ChecksCounted > 0 && draw.QuietPlies == 0, "draw.checks_counted", say("there is no quiet limit"), say("set draw.quiet_plies"))
	for _, piece := range spec.Pieces {
		at := "pieces." + piece.Name
		note(piece.ShownWithout != "" && !concealed, at+".shown_without", say("every face-up piece is in sight"), say("set view.pieces, or write a rule with show"))
		note(piece.GuardedByFlips && !dark, at+".guarded_by_face_down", noneDown, say("set setup.face_down"))
	}
}

func ignoredInRepetition(spec *ruleset.Spec, note noter) {
	rep := spec.Repetition
	never := say("no repetition is ever judged")
	judged := spec.Draw.Repetitions > 0 || rep.JudgedAt > 0
	note(rep.JudgedAt > 0 && spec.Draw.Repetitions > 0, "repetition.judged_at", say("draw.repetitions says when"), say("set draw.repetitions = 0"))
	note(spec.Draw.Cycles && !judged, "draw.cycles", never, say("set draw.repetitions"))
	note(rep.PerpetualCheck && !judged, "repetition.perpetual_check", never, say("set draw.repetitions or repetition.judged_at"))
	note(rep.PerpetualChase && !judged, "repetition.perpetual_chase", never, say("set draw.repetitions or repetition.judged_at"))
	for table, matchups := range map[string][]ruleset.Matchup{"unequal": rep.Chase.Unequal, "pinned": rep.Chase.Pinned} {
		for _, m := range matchups {
			note(m.Attacker == nil || m.Victim == nil, "repetition.chase."+table+"."+m.Name, say("it needs both an attacker and a victim"), say("name both"))
		}
	}
	for _, spared := range rep.Chase.Spared {
		note(spared.Pieces == nil, "repetition.chase.spared."+spared.Name, say("it names no pieces"), say("name some"))
	}
}
