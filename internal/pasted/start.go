package pasted

import (
	"embed"
	"errors"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// maxSize bounds a position with its moves, in bytes.
const maxSize = 32 << 10

// A Start is a position, and the moves to play from it, as a game reads them.
type Start struct {
	Position string
	Moves    []string
	// Note says what had to be guessed, if anything.
	Note core.Text
}

// Read reads a set-up's position, which may bring moves of its own, and some more moves after those.
// It leaves it to the game to say whether they are sound.
func Read(game core.Game, setup core.Setup, more ...string) (start Start, err error) {
	if len(setup.Position) > maxSize {
		return start, message.Malformed(phrases.Sprintf("text"), phrases.Sprintf("it is longer than %d bytes", maxSize))
	}
	start.Position, start.Moves = Split(setup.Position)
	if start.Position != strings.TrimSpace(setup.Position) {
		// A plugin's own text may look like a wrapping, as where a full stop is an empty point.
		if _, err := game.Start(setup); err == nil {
			start = Start{Position: setup.Position}
		}
	}
	for _, move := range more {
		start.Moves = append(start.Moves, Move(move))
	}
	seed := &setup.Seed
	if setup.Told || slices.ContainsFunc(start.Moves, tells().MatchString) {
		seed = nil
	}
	if start.Position, err = Position(game.Info(), start.Position, seed); err != nil {
		return Start{}, err
	}
	setup.Position, setup.Unclaimed = start.Position, true
	if moves, ok := renumbered(game, setup, start.Moves); ok {
		start.Moves, start.Note = moves, messages.Text("from-one")
	}
	return start, nil
}

// tells matches a move that says what it turned up.
var tells = pattern(`\d\+[A-Za-z]+$`)

// Reached is [Read] for a caller that takes only a position: it returns the one after the moves.
func Reached(game core.Game, setup core.Setup) (Start, error) {
	start, err := Read(game, setup)
	if err != nil || len(start.Moves) == 0 {
		return start, err
	}
	setup.Position, setup.Unclaimed = start.Position, true
	state, err := game.Start(setup)
	if err != nil {
		return Start{}, err
	}
	if played, err := playAll(game.Info(), state, start.Moves); err != nil {
		return Start{}, start.refused(played, err)
	}
	return Start{Position: state.Position(), Note: start.Note}, nil
}

// Play hands the moves to a function in turn, and names the first that it refuses.
func (s Start) Play(play func(move string) error) error {
	for i, move := range s.Moves {
		if err := play(move); err != nil {
			return s.refused(i, err)
		}
	}
	return nil
}

func (s Start) refused(index int, err error) error {
	return phrases.Errorf("move %d (%.40s): %w", index+1, strings.ToValidUTF8(s.Moves[index], "?"), err)
}

// playAll plays moves in any of the game's notations, and returns how many were legal.
func playAll(info *core.Info, state core.State, moves []string) (int, error) {
	for i, move := range moves {
		seat := state.Turn().First()
		if seat == core.Spectator {
			return i, &core.Refusal{Code: core.GameOver, Message: messages.Text("over")}
		}
		action, err := parse(info, state, seat, move)
		if err == nil {
			_, err = state.Play(seat, action)
		}
		if err != nil {
			return i, err
		}
	}
	return len(moves), nil
}

func parse(info *core.Info, state core.State, seat core.Seat, move string) (core.Action, error) {
	action, err := state.Parse(seat, move)
	if refusal, ok := errors.AsType[*core.Refusal](err); ok && refusal.Code == core.Malformed {
		for _, notation := range info.Notations {
			if action, recognised, err := notation.Parse(state, seat, move); recognised {
				return action, err
			}
		}
	}
	return action, err
}
