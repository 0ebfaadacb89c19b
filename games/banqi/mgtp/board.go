package mgtp

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
)

const (
	columns, rows = 4, 8
	cells, kinds  = columns * rows, len(theirLetters)
)

// A givenBoard is what init_board sets out. It does not say who is to move: the first move or genmove after it does.
type givenBoard struct {
	// rows is as in position text, and gone counts, by ourLetters, the pieces that are neither face up nor face down.
	rows string
	gone [kinds]int
	// flips have been played since. Settled is set once it is known who played them.
	flips   []string
	settled bool
}

// readBoard reads 32 cells from a8, b8 on to d1, and then how many of each kind lie face down.
func readBoard(info *core.Info, words []string) (*givenBoard, error) {
	if len(words) != cells+kinds {
		return nil, fmt.Errorf("init_board takes %d cells and %d counts, not %d words", cells, kinds, len(words))
	}
	var left, down [kinds]int
	for i, letter := range ourLetters {
		if kind := kindOf(info, letter); kind != nil {
			left[i] = kind.Counts[i*2/kinds]
		}
	}
	var ranks [columns][rows]string
	hidden := 0
	for i, cell := range words[:cells] {
		at := &ranks[columns-1-i%columns][rows-1-i/columns]
		switch letter, isPiece := translate(cell, theirLetters, ourLetters); {
		case cell == "-":
			*at = "1"
		case cell == "X":
			*at = "x"
			hidden++
		case !isPiece:
			return nil, fmt.Errorf("cell %d is none of %s, X and -", i+1, theirLetters)
		default:
			*at = letter
			left[strings.Index(ourLetters, letter)]--
		}
	}
	for i, word := range words[cells:] {
		n, err := strconv.ParseUint(word, 10, 8)
		if err != nil {
			return nil, fmt.Errorf("count %d is no number of pieces", i+1)
		}
		down[i], hidden = int(n), hidden-int(n)
	}
	if hidden != 0 {
		return nil, errors.New("the counts do not add up to the face-down cells")
	}
	gone, fits := subtract(left, down)
	if !fits { // Some referees count each side from its soldiers.
		slices.Reverse(down[:kinds/2])
		slices.Reverse(down[kinds/2:])
		if gone, fits = subtract(left, down); !fits {
			return nil, errors.New("the cells and counts hold more of a kind than a full set")
		}
	}
	lines := make([]string, columns)
	for i, rank := range ranks {
		lines[i] = strings.Join(rank[:], "")
	}
	text := strings.Join(lines, "/")
	for run := rows; run > 1; run-- {
		text = strings.ReplaceAll(text, strings.Repeat("1", run), strconv.Itoa(run))
	}
	return &givenBoard{rows: text, gone: gone}, nil
}

func subtract(set, taken [kinds]int) (left [kinds]int, fits bool) {
	for i := range left {
		left[i] = set[i] - taken[i]
	}
	return left, slices.Min(left[:]) >= 0
}

func kindOf(info *core.Info, letter rune) *core.KindInfo {
	i := slices.IndexFunc(info.Kinds, func(kind core.KindInfo) bool { return kind.Letter == string(unicode.ToUpper(letter)) })
	if i < 0 {
		return nil
	}
	return &info.Kinds[i]
}

// untouched reports the board that reset_board gives.
func (b *givenBoard) untouched() bool { return strings.Count(b.rows, "x") == cells }

// match returns the board after its flips, with a side to move.
func (b *givenBoard) match(game core.Game, toMove core.Side) (*referee.Match, error) {
	first := [...]string{"w", "b"}[(int(toMove)-1+len(b.flips))%2]
	match, err := referee.New(game, referee.Told(), referee.Unclaimed(), referee.WithPosition(b.rows+" "+first))
	for _, flip := range b.flips {
		if err == nil {
			_, err = match.Play(match.Turn().First(), flip)
		}
	}
	return match, err
}

// inform tells a view which pieces had fallen before the board was given, so that the bot expects none of them from a flip.
func (b *givenBoard) inform(info *core.Info, view *core.View) {
	for i, letter := range ourLetters {
		for range b.gone[i] {
			piece := core.Piece{Side: info.Sides[i*2/kinds].Name, Kind: kindOf(info, letter).Name}
			view.Fallen = append(view.Fallen, piece)
			for n, tally := range view.Unseen {
				if tally.Side == piece.Side && tally.Kind == piece.Kind {
					view.Unseen[n].Count = max(tally.Count-1, 0)
				}
			}
		}
	}
}
