// Package pasted reads positions and moves as people copy them from links, engines and other programs,
// and turns them into the text that a game reads. What is already such text passes through unchanged.
// It may import core, internal/message and internal/textfile.
package pasted

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/qipan-go/qipan/internal/textfile"
)

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var (
	linkField = pattern(`(?i)[?&#](fen|position|moves)=([^&#\s]*)`)
	// joinedSide finds the side to move in a position whose spaces a link has replaced.
	joinedSide = pattern(`^\S+/\S+(?:_[wrb](?:_|$)|\+[wrb]\+-)\S*$`)
	heading    = pattern(`^(?i:position\s+)?(?i:fen(?:\s*[:=]\s*|\s+)|startpos\b\s*)?`)
	movesWord  = pattern(`(?i)(?:^|\s)moves(?:\s*:|\s|$)`)
	// moveNumber leaves alone a move such as 25.6.
	moveNumber = pattern(`^\d+\.+(\D.*)?$`)
)

// Unwrap takes off what carried a text: a link and its escapes, quotes, and a closing full stop.
func Unwrap(text string) string {
	text = trimStop(strings.TrimSpace(textfile.Fold(text)))
	for _, quotes := range [...][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"`", "`"}} {
		if inner, ok := strings.CutPrefix(text, quotes[0]); ok && strings.HasSuffix(inner, quotes[1]) {
			text = strings.TrimSuffix(inner, quotes[1])
		}
	}
	if strings.HasPrefix(text, "http") {
		text = fromLink(text)
	}
	if plain, err := url.PathUnescape(text); err == nil {
		text = plain
	}
	if strings.ContainsAny(text, "_+") && joinedSide().MatchString(text) {
		text = strings.NewReplacer("_", " ", "+", " ").Replace(text)
	}
	return trimStop(strings.TrimSpace(text))
}

// fromLink returns "POSITION moves MOVES" from a link's fields, or the link if it has neither.
func fromLink(link string) string {
	var position, moves string
	for _, field := range linkField().FindAllStringSubmatch(link, -1) {
		if value := strings.NewReplacer("+", " ", "_", " ").Replace(field[2]); strings.EqualFold(field[1], "moves") {
			moves = " moves " + value
		} else {
			position = value
		}
	}
	if position+moves == "" {
		return link
	}
	return position + moves
}

func trimStop(text string) string {
	if bare := strings.TrimSuffix(strings.TrimSuffix(text, "。"), "."); bare != "" && !strings.HasSuffix(bare, ".") {
		return strings.TrimSpace(bare)
	}
	return text
}

// Split reads a start as engines are told it: a position or "startpos", and then perhaps "moves" and some moves.
func Split(text string) (position string, moves []string) {
	if text == "" {
		return "", nil
	}
	text = Unwrap(text)
	position = text[len(heading().FindString(text)):]
	if at := movesWord().FindStringIndex(position); at != nil {
		position, moves = position[:at[0]], Moves(position[at[1]:])
	}
	return strings.TrimSpace(position), moves
}

// Moves splits a list of moves at spaces and commas, and leaves out their numbers.
func Moves(text string) (moves []string) {
	if plain, err := url.PathUnescape(text); err == nil {
		text = plain
	}
	for word := range strings.FieldsSeq(strings.NewReplacer(",", " ", "、", " ", "。", " ").Replace(textfile.Fold(text))) {
		word = moveNumber().ReplaceAllString(word, "$1")
		if strings.Trim(word, ".…") != "" && (len(moves) > 0 || !slices.Contains([]string{"position", "startpos", "moves"}, word)) {
			moves = append(moves, Move(word))
		}
	}
	return moves
}

// Move takes a closing full stop off one move.
func Move(text string) string { return trimStop(text) }
