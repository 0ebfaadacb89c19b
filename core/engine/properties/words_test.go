package properties_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
)

// speaksPlainly checks that every refusal has a reason of its own, and that no message has a gap in any language.
func speaksPlainly(in invention) error {
	return in.walk(24, func(state *engine.State, ply int) error {
		seat := max(state.Turn().First(), 1)
		view, err := state.View(seat)
		if err = errors.Join(err, whole(view.Status), whole(view.Outcome.Message)); err != nil || state.Turn() == 0 {
			return err
		}
		report, err := state.Clone().Play(seat, in.choose(state, ply))
		if err != nil {
			return err
		}
		if err := errors.Join(whole(report.SeenBy(seat).Message), whole(report.SeenBy(core.Spectator).Message)); err != nil {
			return err
		}
		attempts := in.attempts(state, ply)
		if in.path != nil {
			n := int(crc32.ChecksumIEEE(in.path)>>1) % len(attempts)
			attempts = attempts[n:min(n+3, len(attempts))]
		}
		for _, text := range attempts {
			if !wellFormed.MatchString(text) {
				continue
			}
			if err := explained(state, text, slices.Contains(view.Legal, text)); err != nil {
				return fmt.Errorf("%s: %w", text, err)
			}
		}
		return nil
	})
}

func explained(state core.State, text string, legal bool) error {
	_, err := state.Parse(state.Turn().First(), text)
	refusal, refused := errors.AsType[*core.Refusal](err)
	switch {
	case legal:
		return err
	case !refused:
		return fmt.Errorf("it is not listed, and not refused: %w", err)
	case refusal.Text(core.English) == "the rules do not allow this action here":
		return errors.New("it is refused without a reason")
	}
	return whole(refusal.Message)
}

// gap finds a placeholder, a catalogue's key, or what fmt writes for a wrong argument.
var gap = regexp.MustCompile(`[{}]|%!|<nil>|\b[a-z-]{2,}\.[a-z-]{2,}\b`)

func whole(message core.Text) error {
	for _, language := range []string{core.English, core.Simplified, core.Traditional} {
		if message != nil && (message.In(language) == "" || strings.ContainsAny(message.In(language), "{}%<.") && gap.MatchString(message.In(language))) {
			return fmt.Errorf("the message in %s has a gap: %q", language, message.In(language))
		}
	}
	return nil
}

// attempts lists what a player might try: the parent's moves, the same with a letter, and others from and to random points.
func (in invention) attempts(state *engine.State, ply int) []string {
	info, rng := in.game.Info(), core.SeedOf(in.seed).Derive("attempts", uint64(ply)).Rand()
	anywhere := func() core.PointInfo { return info.Board.Points[rng.IntN(len(info.Board.Points))] }
	letter := func() string { return info.Kinds[rng.IntN(len(info.Kinds))].Letter }
	texts := []string{"pass", anywhere().Name + "+", anywhere().Name + "+", letter() + "@" + anywhere().Name}
	view, _ := state.View(core.Referee)
	for _, held := range view.Held {
		texts = append(texts, info.Kind(info.KindNamed(held.Kind)).Letter+"@"+anywhere().Name)
	}
	for _, unit := range state.Units(nil) {
		from := info.Board.Points[unit.Point]
		if unit.Side != state.SideOf(state.Turn().First()) || rng.IntN(3) > 0 {
			continue
		}
		for _, to := range info.Board.Points {
			if step := (cell{to.X - from.X, to.Y - from.Y}); to.Name != from.Name && (step.length() == 1 || (step.length() == 2 || step.x*step.y == 0) && rng.IntN(3) == 0) {
				texts = append(texts, from.Name+to.Name)
			}
		}
		texts = append(texts, from.Name+anywhere().Name, texts[len(texts)-1]+string(letter()[0]-'A'+'a'))
	}
	return texts
}

var wellFormed = regexp.MustCompile(`^(pass|\w+\+|.@[a-z]\d+|([a-z]\d+){2}[a-z]?)$`)
