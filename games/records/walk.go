package records

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/internal/pgn"
	"github.com/qipan-go/qipan/games/tree"
	"github.com/qipan-go/qipan/internal/refused"
	"github.com/qipan-go/qipan/internal/textfile"
)

// A prober is a state that can test one move without listing all, which makes a replay several times faster.
type prober interface {
	core.Searcher
	core.QuietCounter
	Probe(from, to core.Point) (core.Action, bool)
}

// A step is a ply of the main line, with the key of the position after it. Its seat is the first to act.
type step struct {
	action core.Action
	key    uint64
}

// A walker plays a tree of moves in one reading.
type walker struct {
	reading
	// latest is the notation that read the last move, and so is tried first.
	latest core.Notation
	// spell, if set, rewrites each move, and then a variation is cut where it stops being legal.
	spell func(core.State, core.Action) string

	steps []step
	// startKey is the key of the first position. claimable is set once a player may have had a claim.
	startKey  uint64
	claimable bool
	// progress is the last ply before that which set the quiet count back. No repetition reaches past it.
	progress int
	// probed counts the plies of the main line that took the quick way.
	probed int
	// astray is the first fault in a variation, and strays counts them.
	astray *Fault
	strays int
}

// walk plays a line whose first move is ply number first, and returns how many of its moves were legal.
func (w *walker) walk(state core.State, line tree.Line, first int, main bool) (int, *Fault) {
	quick, _ := state.(prober)
	for i := range line {
		move := &line[i]
		if move.Annotated() {
			w.variations(state, move.Annotate(), first+i)
		}
		action, probed := w.probe(quick, move.Text)
		if probed {
			quick.Make(action)
		} else if err := w.play(state, move, &action); err != nil {
			return i, w.refused(err, move, first+i, main)
		}
		if main {
			w.stepped(state, quick, action, probed)
		}
	}
	return len(line), nil
}

func (w *walker) refused(err error, move *tree.Move, ply int, main bool) *Fault {
	fault := faultOf(err)
	fault.Line, fault.Variation = move.Line, !main
	return fault.at(ply, clip(move.Text), w.label(ply, move.Text))
}

func (w *walker) stepped(state core.State, quick prober, action core.Action, probed bool) {
	if w.steps = append(w.steps, step{action, state.Key()}); probed {
		w.probed++
	}
	if w.claimable {
		return
	}
	if quick != nil && quick.Quiet() == 0 {
		w.progress = len(w.steps)
	}
	w.claimable = w.repeated() || !probed && state.Outcome().Claim != ""
}

func (w *walker) variations(state core.State, notes *tree.Notes, ply int) {
	for i, variation := range notes.Variations {
		played, fault := w.walk(state.Clone(), variation, ply, false)
		if fault != nil {
			w.astray, w.strays = cmp.Or(w.astray, fault), w.strays+1
		}
		if w.spell != nil {
			notes.Variations[i] = variation[:played]
		}
	}
	if w.spell != nil {
		notes.Variations = slices.DeleteFunc(notes.Variations, func(line tree.Line) bool { return len(line) == 0 })
	}
}

// probe leaves the plies around a move limit to the state, which knows how that limit counts.
func (w *walker) probe(state prober, text string) (core.Action, bool) {
	from, to, ok := w.rules.twoPoints(text)
	if !ok || state == nil || w.fromOne || w.spell != nil {
		return 0, false
	}
	if limit := state.QuietLimit(); limit > 0 && state.Quiet()+1 >= limit {
		return 0, false
	}
	return state.Probe(from, to)
}

func (w *walker) play(state core.State, move *tree.Move, action *core.Action) (err error) {
	seat := state.Turn().First()
	if seat == core.Spectator {
		return &core.Refusal{Code: core.GameOver, Message: messages.Text("fault.over")}
	}
	*action, err = w.parse(state, seat, move.Text)
	if bare := strings.TrimRight(textfile.Fold(move.Text), "+#"); err != nil && bare != move.Text && refused.For(err, core.Malformed) {
		*action, err = w.parse(state, seat, bare)
	}
	if err != nil {
		return err
	}
	if w.spell != nil {
		move.Text = w.spell(state, *action)
	}
	_, err = state.Play(seat, *action)
	return err
}

func (w *walker) parse(state core.State, seat core.Seat, text string) (core.Action, error) {
	if w.fromOne {
		if action, recognised, err := w.rules.fromOne[0].Parse(state, seat, text); recognised {
			return action, err
		}
		return 0, &core.Refusal{Code: core.Malformed, Message: messages.Text("fault.malformed")}
	}
	if w.latest != nil {
		if action, recognised, err := w.latest.Parse(state, seat, text); recognised && err == nil {
			return action, nil
		}
	}
	action, err := state.Parse(seat, text)
	for i := 0; refused.For(err, core.Malformed) && i < len(w.rules.notations); i++ {
		if action, recognised, err := w.rules.notations[i].Parse(state, seat, text); recognised {
			w.latest = w.rules.notations[i]
			return action, err
		}
	}
	return action, err
}

// farthestRepeat bounds the search for an earlier position, in plies.
const farthestRepeat = 400

// repeated reports that the main line's last position has stood as often as ends a game.
func (w *walker) repeated() bool {
	last, needed := len(w.steps)-1, w.rules.info.Repetition.Count-1
	if needed < 1 {
		return false
	}
	if w.progress == 0 && w.startKey == w.steps[last].key {
		needed--
	}
	for _, earlier := range w.steps[max(last-farthestRepeat, w.progress-1, 0):last] {
		if earlier.key == w.steps[last].key {
			needed--
		}
	}
	return needed <= 0
}

// label cites a move with its number, in the games whose players number them.
func (w *walker) label(ply int, text string) string {
	if family := w.rules.info.Family; family != xiangqiFamily && family != chessFamily {
		return clip(text)
	}
	return pgn.Number(w.firstPly()+ply-1) + " " + clip(text)
}

func clip(text string) string { return fmt.Sprintf("%.40s", text) }
