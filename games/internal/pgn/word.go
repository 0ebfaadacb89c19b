package pgn

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/qipan-go/qipan/games/tree"
	"github.com/qipan-go/qipan/internal/textfile"
)

type wordKind uint8

const (
	fillerWord wordKind = iota // dots, and other signs that say nothing
	numberWord
	moveWord
	markWord
	resultWord
	proseWord
)

type word struct {
	kind wordKind
	text string
	// number is the move's or the mark's.
	number int
}

// markSigns holds the signs that stand for PGN's numeric annotations, by number.
func markSigns() [20]string {
	return [...]string{1: "!", "?", "!!", "??", "!?", "?!", 10: "=", 13: "∞", "+=", "=+", "+/-", "-/+", "+-", "-+"}
}

// cutWord takes one word off the front of a text that starts with one. Words need no space between them: 1.炮二平五马8进7!
func cutWord(text string) (w word, rest string) {
	end, ascii := wordEnd(text)
	raw, plain := text[:end], text[:end]
	if ascii && end == 4 && isPoints(raw) {
		return word{kind: moveWord, text: raw}, text[end:]
	}
	if !ascii {
		plain = textfile.Fold(raw)
	}
	w, size := classify(plain)
	if size < len(plain) {
		end = offsetOf(raw, utf8.RuneCountInString(plain[:size]))
	}
	if w.text = plain[:size]; w.kind != resultWord {
		w.text = text[:end]
	}
	return w, text[end:]
}

// longestWord keeps a line without spaces from being scanned again for each word. No move is near it.
const longestWord = 96

func wordEnd(text string) (end int, ascii bool) {
	ascii = true
	for at, r := range text {
		if r < '0' || r > 'z' || r == ';' || r == '[' {
			if ends := isBlank(r) || isComma(r) || strings.ContainsRune("{}();[（）｛［$", r); at > 0 && ends {
				return at, ascii
			}
			ascii = ascii && r < utf8.RuneSelf
		}
		if at >= longestWord {
			return at, ascii
		}
	}
	return len(text), ascii
}

// offsetOf returns where a text's nth character starts.
func offsetOf(text string, n int) int {
	for at := range text {
		if n--; n < 0 {
			return at
		}
	}
	return len(text)
}

// classify says what a text without spaces or full-width signs starts with, and how many bytes that takes.
func classify(text string) (w word, size int) {
	if _, ok := tree.ParseResult(text); ok {
		return word{kind: resultWord}, len(text)
	}
	if size := chineseMove(text); size > 0 {
		return word{kind: moveWord}, size
	}
	bare := strings.TrimRight(text, "!?")
	if sentence, stopped := strings.CutSuffix(text, "."); stopped && len(sentence) > 1 {
		if _, ok := tree.ParseResult(sentence); ok {
			return word{kind: resultWord}, len(sentence)
		}
		if move := strings.TrimRight(sentence, "!?"); isMove(move) {
			bare = move
		}
	}
	if number, size := moveNumber(text); size > 0 && !isWXF(bare) {
		return word{kind: numberWord, number: number}, size
	}
	if signs, mark := markSigns(), strings.TrimSuffix(text, "."); mark != "" && slices.Contains(signs[:], mark) {
		return word{kind: markWord, number: slices.Index(signs[:], mark)}, len(text)
	}
	if number, err := strconv.ParseUint(strings.TrimPrefix(text, "$"), 10, 8); text[0] == '$' && err == nil {
		return word{kind: markWord, number: int(number)}, len(text)
	}
	if dots := len(text) - len(strings.TrimLeft(text, ".…*")); dots > 0 && !isWXF(bare) {
		return word{kind: fillerWord}, dots
	}
	switch {
	case bare == "" || text == "e.p." || text == "}":
		return word{kind: fillerWord}, len(text)
	case isProse(bare):
		return word{kind: proseWord}, len(text)
	}
	return word{kind: moveWord}, len(bare)
}

// moveNumber reads "12", "12." or "12...", or the "12" of 12炮二平五.
func moveNumber(text string) (number, size int) {
	rest := strings.TrimLeft(text, "0123456789")
	digits := len(text) - len(rest)
	after := strings.TrimLeft(rest, ".…:")
	if digits == 0 || rest != "" && after == rest && chineseMove(rest) == 0 {
		return 0, 0
	}
	number, _ = strconv.Atoi(text[:digits]) // Only a 1 matters.
	return number, len(text) - len(after)
}
