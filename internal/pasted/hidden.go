package pasted

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

var (
	// hands are the pieces in brackets after a board.
	hands = pattern(`\[[^\d\[\]]*\]$`)
	// A mark that no piece follows shows that the marks stand after their letters.
	lastMark   = pattern(`[A-Za-z]~(?:[\d/]|$)`)
	markAfter  = pattern(`([A-Za-z])~`)
	poolWord   = pattern(`^(?:[A-Za-z]\d\d?)+$`)
	poolCounts = pattern(`([A-Za-z])(\d+)`)
)

// Position rewrites the face-down pieces of other programs: "r~" for "~r", and a pool such as R2p5 that says what the
// unknown pieces are. They are dealt from the pool by the seed, and stay unknown without one.
func Position(info *core.Info, position string, seed *core.Seed) (string, error) {
	fields := strings.Fields(position)
	if !info.Hidden || len(fields) == 0 {
		return position, nil
	}
	held := hands().FindString(fields[0])
	board := strings.TrimSuffix(fields[0], held)
	if lastMark().MatchString(board) && strings.Count(board, "~") == len(markAfter().FindAllString(board, -1)) {
		board = markAfter().ReplaceAllString(board, "~$1")
	}
	pool, rest := cutPool(fields[1:])
	if pool != "" {
		dealt, err := deal(info, board, pool, seed)
		if err != nil {
			return "", err
		}
		board = dealt
	}
	if board+held == fields[0] && slices.Equal(rest, fields[1:]) {
		return position, nil
	}
	return strings.Join(append([]string{board + held}, rest...), " "), nil
}

// cutPool takes the pool from before or after the side to move, and gives the rest as the fields of a FEN.
// A second pool, of the pieces that were captured face down, says nothing about the board.
func cutPool(fields []string) (pool string, rest []string) {
	side := slices.IndexFunc(fields, func(field string) bool { return field == "w" || field == "b" || field == "r" })
	if side < 0 || side > 1 || side == 1 && fields[0] != "-" && !poolWord().MatchString(fields[0]) {
		return "", fields
	}
	counts := side + 1
	for counts < min(len(fields), side+3) && (fields[counts] == "-" || poolWord().MatchString(fields[counts])) {
		counts++
	}
	if counts == 1 {
		return "", fields
	}
	return strings.Trim(fields[1-side], "-"), slices.Concat([]string{fields[side], "-", "-"}, fields[counts:])
}

func deal(info *core.Info, board, pool string, seed *core.Seed) (string, error) {
	bags := map[rune][]string{}
	for _, entry := range poolCounts().FindAllStringSubmatch(pool, -1) {
		letter, unknown := entry[1], 'x'
		if !slices.ContainsFunc(info.Kinds, func(kind core.KindInfo) bool { return strings.EqualFold(kind.Letter, letter) }) {
			return "", message.Malformed(phrases.Sprintf("pool"), phrases.Sprintf("%q is no piece's letter", letter))
		}
		if unicode.IsUpper(rune(letter[0])) {
			unknown = 'X'
		}
		count, _ := strconv.Atoi(entry[2]) // It is one digit or two.
		bags[unknown] = append(bags[unknown], slices.Repeat([]string{letter}, count)...)
	}
	for _, unknown := range "Xx" {
		bag, needed := bags[unknown], strings.Count(board, string(unknown))
		if len(bag) < needed {
			return "", message.Malformed(phrases.Sprintf("pool"), phrases.Sprintf("it has %d pieces for the %d that are written %c", len(bag), needed, unknown))
		}
		if seed == nil {
			continue
		}
		for _, i := range seed.Derive("pool", uint64(unknown)).Rand().Perm(len(bag))[:needed] {
			board = strings.Replace(board, string(unknown), "~"+bag[i], 1)
		}
	}
	return board, nil
}
