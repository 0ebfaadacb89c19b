package records

import (
	"errors"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/games/tree"
	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/textfile"
)

// A reading is one way to understand a tree of moves. Files seldom say which game they hold, or how they number the ranks.
type reading struct {
	rules    *rules
	position string
	// fromOne numbers the ranks from 1 in a game that numbers them from 0.
	fromOne bool
	// doubt is the key of the note that a reading needs if it goes against what the file says or implies.
	doubt string
}

const fromOneDoubt = "note.from-one"

// convincing is how many plies must be legal in a doubtful reading before it is believed.
const convincing = 4

// firstReading is what the file says, or what is usual.
func (g *Game) firstReading() (r reading, err error) {
	c := g.checker
	switch variant := variantOf(g.tree.Tags); {
	case !g.typed():
		r.rules, err = c.open(xiangqiFamily, xiangqiFamily)
	case c.chosen != nil:
		r.rules = c.chosen
	case variant != "":
		if r.rules, err = c.named(variant); errors.Is(err, ruleset.ErrNotFound) {
			err = damage("rules.unknown", "name", variant)
		}
	case g.Format != WXF && looksLikeChess(g.tree):
		r.rules, err = c.named(chessFamily)
	case looksLikeJieqi(g.tree.Position):
		r.rules, err = c.named(jieqi)
	default:
		r.rules, err = c.named(xiangqiFamily)
	}
	if err != nil {
		return r, err
	}
	// A file's moves were played with the true pieces, so none is dealt from a pool.
	if r.position, err = pasted.Position(r.rules.info, g.tree.Position, nil); r.position != "" && !strings.Contains(r.position, " ") {
		r.position += " " + firstSide(g.tree.Moves.First())
	}
	return r, err
}

// firstSide is for a position that does not say whose move it is. In Chinese notation only black writes digits.
func firstSide(move string) string {
	if move != "" && move[0] > 'z' && strings.ContainsAny(move, "进進退平") && strings.ContainsAny(textfile.Fold(move), "123456789") {
		return "b"
	}
	return "w"
}

// otherReadings lists what to try when the first reading fails.
func (g *Game) otherReadings(first reading) (others []reading) {
	game, typed := g.tree, g.typed()
	western := variantOf(game.Tags) != "" || game.Tags.Get("White") != ""
	if typed && first.rules.fromOne != nil && western {
		others = append(others, reading{rules: first.rules, position: first.position, fromOne: true})
	} else if first.rules.fromOne != nil && typed {
		others = append(others, reading{rules: first.rules, position: first.position, fromOne: true, doubt: fromOneDoubt})
	}
	if fields := strings.Fields(first.position); len(fields) > 2 && first.rules.info.Family == xiangqiFamily {
		others = append(others, reading{rules: first.rules, position: fields[0] + " " + fields[1], doubt: "note.counts"})
	}
	if turned := otherSide(first.position); turned != "" && first.rules.info.Family == xiangqiFamily {
		other := reading{rules: first.rules, position: turned}
		if typed && strings.Contains(game.Position, " ") || len(game.Moves) > 0 && !typed {
			other.doubt = "note.other-side"
		}
		others = append(others, other)
	}
	if typed && g.Format != WXF && g.checker.chosen == nil && variantOf(game.Tags) == "" && !namesXiangqi(game.Tags) && game.Position == "" {
		others = append(others, g.otherGame(first)...)
	}
	return others
}

// otherGame is for moves such as e2e4 and e4, which xiangqi and chess can both have.
func (g *Game) otherGame(first reading) []reading {
	name := chessFamily
	if first.rules.info.Family == chessFamily {
		name = xiangqiFamily
	} else if strings.ContainsFunc(g.tree.Moves.First(), func(r rune) bool { return strings.ContainsRune("09iI", r) || r > 'z' }) {
		return nil
	}
	other, err := g.checker.named(name)
	if err != nil {
		return nil
	}
	readings := []reading{{rules: other, doubt: "note.other-game"}}
	if other.fromOne != nil {
		readings = append(readings, reading{rules: other, fromOne: true, doubt: "note.other-game"})
	}
	return readings
}

func variantOf(tags tree.Tags) string {
	switch variant := strings.ToLower(tags.Get("Variant")); variant {
	case "standard", "normal", "from position":
		return chessFamily
	case "chinese chess", "象棋", "中国象棋", "中國象棋":
		return xiangqiFamily
	default:
		return variant
	}
}

func namesXiangqi(tags tree.Tags) bool {
	return tags.Get("Red") != "" || strings.EqualFold(tags.Get("Game"), "Chinese Chess")
}

func looksLikeChess(game *tree.Game) bool {
	first := game.Moves.First()
	switch {
	case namesXiangqi(game.Tags):
		return false
	case game.Position != "":
		return strings.Count(game.Position, "/") == 7
	case first != "" && first[0] > 'z', len(first) == 4 && strings.ContainsAny(first[2:3], "+-.="):
		return false
	}
	// Chess opens with e4 or Nf3, and none of xiangqi's own notations is so short.
	return game.Tags.Get("White") != "" || first != "" && len(first) < 4
}

func looksLikeJieqi(position string) bool {
	board, _, _ := strings.Cut(position, " ")
	return strings.Count(board, "/") == 9 && strings.ContainsAny(board, "~xX")
}

// otherSide returns a position with the other side to move, or "".
func otherSide(position string) string {
	fields := strings.Fields(position)
	if len(fields) < 2 {
		return ""
	}
	if strings.EqualFold(fields[1], "b") {
		fields[1] = "w"
	} else {
		fields[1] = "b"
	}
	return strings.Join(fields, " ")
}

// firstPly counts the plies before the start, as its FEN gives them.
func (r reading) firstPly() (ply int) {
	fields := strings.Fields(r.position)
	if len(fields) >= 6 {
		move, _ := strconv.Atoi(fields[5])
		ply = 2 * max(move-1, 0)
	}
	if len(fields) >= 2 && strings.EqualFold(fields[1], "b") {
		ply++
	}
	return ply
}

func (r reading) start() (core.State, error) {
	board, _, _ := strings.Cut(r.position, " ")
	if r.rules.info.Hidden && (board == "" || strings.ContainsAny(board, "xX")) {
		return nil, damage("rules.deal", "name", r.rules.info.Name)
	}
	return r.rules.start(r.position)
}
