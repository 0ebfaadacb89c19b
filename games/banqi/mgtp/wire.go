// Package mgtp speaks MGTP, the protocol of banqi engine tournaments, both as the referee and as an engine.
// It may import core and the packages under it.
package mgtp

import (
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// A command's number is fixed. Engines dispatch on it, and ignore the name.
type command int

const (
	protocolVersion command = iota
	name
	version
	knownCommand
	listCommands
	quit
	boardSize
	resetBoard
	numRepetition
	numMovesToDraw
	move
	flip
	genMove
	gameOver
	ready
	timeSettings
	timeLeft
	showBoard
	initBoard
)

const commandNames = "protocol_version name version known_command list_commands quit boardsize reset_board " +
	"num_repetition num_moves_to_draw move flip genmove game_over ready time_settings time_left showboard init_board"

func (c command) String() string { return strings.Fields(commandNames)[c] }

func (c command) line(args ...string) string {
	return strings.Join(append([]string{strconv.Itoa(int(c)), c.String()}, args...), " ")
}

// A reply is "=ID TEXT", or "?ID TEXT" for a failure.
type reply struct {
	ok   bool
	text string
}

// replyIn picks the command's reply out of the boards and logs that engines also print.
func (c command) replyIn(line string) (reply, bool) {
	words := strings.Fields(line)
	if len(words) == 0 || (line[0] != '=' && line[0] != '?') || words[0][1:] != strconv.Itoa(int(c)) {
		return reply{}, false
	}
	return reply{ok: line[0] == '=', text: strings.Join(words[1:], " ")}, true
}

// The protocol's board stands upright: its rows 1-8 are our files a-h, and its columns a-d our ranks 1-4.

func square(point string) string { return string([]byte{point[1] - '1' + 'a', point[0] - 'a' + '1'}) }

func point(square string) (string, bool) {
	if len(square) != 2 || square[0] < 'a' || square[0] > 'd' || square[1] < '1' || square[1] > '8' {
		return "", false
	}
	return string([]byte{square[1] - '1' + 'a', square[0] - 'a' + '1'}), true
}

// actionOf reads "FROM TO", in which a flip is one square twice.
func actionOf(text string) (string, bool) {
	first, second, _ := strings.Cut(text, " ")
	from, fromOK := point(first)
	to, toOK := point(second)
	if from == to {
		to = "+"
	}
	return from + to, fromOK && toOK
}

// The same pieces, in our letters and in the protocol's. Upper case is red.
const (
	ourLetters   = "KABRNCPkabrncp"
	theirLetters = "KGMRNCPkgmrncp"
)

func translate(letter, from, to string) (string, bool) {
	at := strings.Index(from, letter)
	if len(letter) != 1 || at < 0 {
		return "", false
	}
	return to[at : at+1], true
}

// carries reports whether the game has the protocol's board and pieces.
func carries(info *core.Info) bool {
	for _, kind := range info.Kinds {
		if _, ok := translate(kind.Letter, ourLetters, theirLetters); !ok {
			return false
		}
	}
	points := info.Board.Points
	return info.Seats() == 2 && len(points) == 32 && points[0].Name == "a1" && points[31].Name == "h4"
}

// colour is the protocol's word for a side.
func colour(side core.Side) string { return [...]string{"unknown", "red", "black"}[side] }
