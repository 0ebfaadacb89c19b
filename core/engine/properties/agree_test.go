package properties_test

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
)

// withoutLimits switches off the parents' endings that the plain interpreter does not know.
const withoutLimits = "draw.quiet_plies = 0\ndraw.checks_counted = 0\ndraw.repetitions = 0\nrepetition = false\nend.dead-position = false\nend.order = false\nend.no-moves.stuck = false"

// mostTrials cuts a game short whose rules look so far ahead that the plain interpreter would take many seconds.
const mostTrials = 8000

// agrees plays a game in the engine and in the plain interpreter, and compares them at every ply.
func agrees(in invention, seen coverage) error {
	state, err := in.start()
	if _, refused := errors.AsType[*core.PositionError](err); refused { // A new move may give check in the parent's position.
		return nil
	} else if err != nil {
		return err
	}
	plain, story := plainStart(in, seen), "at the start "+in.middle
	if in.path != nil {
		return agreesAtTheEnd(in, state, plain)
	}
	for ply := range 24 {
		legal := plain.legal()
		var texts []string
		for _, a := range legal {
			texts = append(texts, plain.text(a))
		}
		facts := cmp.Or(differ("facts", "the engine", engineFacts(in, state), "the interpreter", plain.facts()), differ("actions", "the engine", listed(state), "the interpreter", texts))
		if facts != nil {
			return fmt.Errorf("%w\n%s\nat ply %d, %s", facts, story, ply, state.Position())
		}
		if len(legal) == 0 || plain.trials > mostTrials {
			break
		}
		a := in.choose(state, ply)
		text := state.Format(a)
		story = "after " + text + " in " + state.Position()
		if _, err := state.Play(state.Turn().First(), a); err != nil {
			return fmt.Errorf("%w\n%s", err, story)
		}
		plain = plain.play(legal[slices.Index(texts, text)])
	}
	return nil
}

// agreesAtTheEnd follows the start of the path, and compares the two there. Listing its actions is what takes the
// interpreter long, so where each is legal or not by itself it judges only one in eight.
func agreesAtTheEnd(in invention, state *engine.State, plain *position) error {
	for ply := 0; ply < min(len(in.path), 4) && state.Turn() != 0 && plain.trials < mostTrials/100; ply++ {
		a := in.next(state, ply)
		text, offered := state.Format(a), append(plain.withChoices(plain.candidates()), moment("pass"))
		i := slices.IndexFunc(offered, func(a action) bool { return plain.text(a) == text })
		if i < 0 {
			return fmt.Errorf("only the engine has %s in %s", text, state.Position())
		}
		if _, err := state.Play(state.Turn().First(), a); err != nil {
			return err
		}
		plain = plain.play(offered[i])
	}
	salt := crc32.ChecksumIEEE(in.path)
	apart := plain.owed == nil && !slices.ContainsFunc(plain.Rules, func(r ruleset.Rule) bool { return r.Require != nil })
	passedOver := func(text string) bool { return apart && crc32.Update(salt, crc32.IEEETable, []byte(text))%8 != 0 }
	var texts []string
	for _, a := range plain.legalWithout(func(a action) bool { return passedOver(plain.text(a)) }) {
		texts = append(texts, plain.text(a))
	}
	err := cmp.Or(differ("facts", "the engine", engineFacts(in, state), "the interpreter", plain.facts()),
		differ("actions", "the engine", slices.DeleteFunc(listed(state), passedOver), "the interpreter", texts))
	if err != nil {
		return fmt.Errorf("%w\nin %s, from %s", err, state.Position(), in.middle)
	}
	return nil
}

// plainStart reads the first position through the parent, which has no sentences to change it.
func plainStart(in invention, seen coverage) *position {
	started, _ := parentGames[in.name].Start(core.Setup{Position: in.middle})
	state, g := started.(*engine.State), newPlainGame(in.spec, in.game.Info(), seen)
	var pieces []piece
	for _, unit := range state.Units(nil) {
		pieces = append(pieces, piece{side: int(unit.Side - 1), kind: g.info.Kind(unit.Kind).Name, at: g.points[unit.Point], down: unit.FaceDown})
	}
	return newPosition(g, pieces, int(state.SideOf(state.Turn().First())-1))
}

// engineFacts lists the pieces, the hands, the marks and counters, the scores, and the side to move or the result.
func engineFacts(in invention, state *engine.State) (facts []string) {
	view, _ := state.View(core.Referee)
	for _, one := range view.Pieces {
		facts = append(facts, fmt.Sprintf("%s %s %s down=%t", one.Point, one.Side, one.Kind, one.FaceDown))
		for _, mark := range one.Marks {
			if slices.Contains(counterNames, mark.Name) {
				facts = append(facts, fmt.Sprintf("%s %s=%d", one.Point, mark.Name, mark.Value))
			}
		}
	}
	for _, one := range view.Held {
		facts = append(facts, fmt.Sprintf("hand %s %s", one.Side, one.Kind))
	}
	for _, c := range view.Counters {
		if c.Value > 0 && slices.Contains(counterNames, c.Name) {
			facts = append(facts, fmt.Sprintf("%s %s=%d", c.Side, c.Name, c.Value))
		}
	}
	for seat, score := range view.Scores {
		if score > 0 {
			facts = append(facts, fmt.Sprintf("%s score=%d", view.Sides[seat], score))
		}
	}
	if view.Outcome.Over() {
		return append(withoutMarks(facts), "result "+view.Outcome.Result)
	}
	return append(facts, "turn "+in.sides[state.SideOf(state.Turn().First())-1])
}

// withoutMarks is for a game that is over, where it does not matter whether they wore off with the last turn.
func withoutMarks(facts []string) []string {
	return slices.DeleteFunc(facts, func(fact string) bool { return strings.Contains(fact, "seal=") || strings.Contains(fact, "omen=") })
}

func (p *position) facts() (facts []string) {
	note := func(owner, name string, value int) {
		if fact := fmt.Sprintf("%s %s=%d", owner, name, value); value > 0 && !slices.Contains(facts, fact) {
			facts = append(facts, fact)
		}
	}
	for _, one := range p.pieces() {
		facts = append(facts, fmt.Sprintf("%s %s %s down=%t", p.names[one.at], p.Sides[one.side], one.kind, one.down))
		for _, name := range counterNames {
			note(p.names[one.at], name, p.tallies[tally{name, "piece", one.id}])
		}
	}
	for h, n := range p.hands {
		facts = append(facts, slices.Repeat([]string{fmt.Sprintf("hand %s %s", p.Sides[h.side], h.kind)}, n)...)
	}
	for side, owner := range p.Sides {
		note(owner, "score", p.score[side])
		for _, name := range counterNames {
			note("", name, p.tallies[p.tally(name, "game", side, piece{})])
			note(owner, name, p.tallies[p.tally(name, "side", side, piece{})]+p.tallies[p.tally(name, "team", side, piece{})])
		}
	}
	if p.result != "" {
		return append(withoutMarks(facts), "result "+p.result)
	}
	return append(facts, "turn "+p.Sides[p.side])
}
