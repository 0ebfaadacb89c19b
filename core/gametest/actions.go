package gametest

import (
	"errors"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// checkActions checks that each listed action is listed once, reads back from its text and is accepted.
func checkActions(t *trial) error {
	return t.walk(8, func(state core.State) error {
		for _, seat := range t.viewers()[1:] {
			texts := listed(state, seat)
			if len(texts) > 0 && !state.Turn().Has(seat) {
				return phrases.Errorf("seat %d has actions out of turn", seat)
			}
			if len(slices.Compact(slices.Clone(texts))) != len(texts) {
				return phrases.Errorf("an action is listed twice in %v", texts)
			}
			for _, action := range t.some(state.Legal(seat, nil)) {
				if err := t.accepted(state, seat, action); err != nil {
					return phrases.Errorf("the listed action %s: %w", state.Format(action), err)
				}
			}
		}
		return nil
	})
}

func (t *trial) accepted(state core.State, seat core.Seat, action core.Action) error {
	if parsed, err := state.Parse(seat, state.Format(action)); err != nil {
		return err
	} else if parsed != action {
		return phrases.Errorf("it reads back as %s", state.Format(parsed))
	}
	for _, notation := range t.info.Notations {
		written := notation.Format(state, action)
		parsed, recognised, err := notation.Parse(state, seat, written)
		if written != state.Format(action) && (!recognised || err != nil || parsed != action) {
			return phrases.Errorf("it does not read back from %q, in the notation %s", written, notation.Name())
		}
	}
	_, err := state.Clone().Play(seat, action)
	return err
}

// checkRefusals checks that whatever is not listed is refused with a reason, and changes nothing.
func checkRefusals(t *trial) error {
	return t.walk(16, func(state core.State) error {
		before, seat := likenessOf(state), max(state.Turn().First(), 1)
		for _, text := range t.attempts(before.Legal) {
			action, err := state.Parse(seat, text)
			if err == nil && slices.Contains(before.Legal, state.Format(action)) && strings.EqualFold(state.Format(action), text) {
				continue
			}
			if err := reasoned(err); err != nil {
				return phrases.Errorf("%q is not listed, but %w", text, err)
			}
		}
		if other := seat%core.Seat(t.info.Seats()) + 1; len(before.Legal) > 0 && !state.Turn().Has(other) {
			_, err := state.Play(other, state.Legal(seat, nil)[0])
			if err := reasoned(err); err != nil {
				return phrases.Errorf("seat %d acts out of turn, but %w", other, err)
			}
		}
		return same(say("the state after refusals"), before, likenessOf(state))
	})
}

func reasoned(err error) error {
	refusal, ok := errors.AsType[*core.Refusal](err)
	switch {
	case err == nil:
		return phrases.Errorf("it is accepted")
	case !ok:
		return phrases.Errorf("it fails instead of being refused: %w", err)
	case refusal.Code == "" || refusal.Text(core.English) == "":
		return phrases.Errorf("its refusal lacks a code or a sentence")
	}
	return nil
}

// attempts makes up actions that a player might try: nonsense, random ones, and near misses of the legal ones.
func (t *trial) attempts(legal []string) []string {
	texts := []string{"", "?", "pass", "+", "z99z99", "\x00\xff", "炮"}
	points := t.info.Board.Points
	if len(points) == 0 {
		return texts
	}
	anywhere := func() string { return pick(t.rng, points).Name }
	for range 8 {
		texts = append(texts, anywhere()+anywhere(), anywhere()+"+")
		if len(t.info.Kinds) > 0 {
			texts = append(texts, pick(t.rng, t.info.Kinds).Letter+"@"+anywhere())
		}
	}
	for i := 0; i < 4 && len(legal) > 0; i++ {
		texts = append(texts, t.nearMisses(pick(t.rng, legal))...)
	}
	return texts
}

// nearMisses sends the piece that an action moves to the points around it.
func (t *trial) nearMisses(action string) (texts []string) {
	var from core.PointInfo
	for _, point := range t.info.Board.Points {
		if strings.HasPrefix(action, point.Name) && len(point.Name) > len(from.Name) {
			from = point
		}
	}
	for _, to := range t.info.Board.Points {
		if dx, dy := to.X-from.X, to.Y-from.Y; from.Name != "" && (dx*dx+dy*dy <= 8 || dx*dy == 0) && t.rng.IntN(2) == 0 {
			texts = append(texts, from.Name+to.Name)
		}
	}
	return texts
}
