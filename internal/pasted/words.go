package pasted

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/textfile"
)

var flipWord = pattern(`^(?:翻[开開子]?\s*([a-zA-Z]\d+)|([a-zA-Z]\d+)\s*翻[开開]?)$`)

// Words turns an action or a layout that is written in Chinese into the game's own form: 翻a1, 随机, 停着, 军旗@b1,
// or rows of glyphs. Any other text, such as a move in a notation, comes back as it was.
func Words(info *core.Info, text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	folded := strings.TrimSpace(textfile.Fold(text))
	switch folded {
	case "随机", "隨機":
		return "random"
	case "停", "停着", "停著", "停一手", "过", "過":
		return "pass"
	case "翻", "翻子":
		return "+"
	}
	if flip := flipWord().FindStringSubmatch(folded); flip != nil {
		return strings.ToLower(flip[1]+flip[2]) + "+"
	}
	if strings.ContainsAny(folded, "/\n") {
		return lettered(info, folded, "行营", gap, "行營", gap, "空", gap, "〇", gap, "○", gap, "□", gap, "·", gap, ",", "", "、", "", "|", "")
	} else if strings.Contains(folded, "@") {
		return lettered(info, folded)
	}
	return text
}

// lettered replaces the names of pieces by their letters, and other words as given. A run of gaps becomes its length.
func lettered(info *core.Info, text string, others ...string) string {
	letters := pieceWords(info)
	for i := 0; i < len(others); i += 2 {
		letters[others[i]] = cmp.Or(letters[others[i]], others[i+1])
	}
	var pairs []string
	for _, word := range slices.SortedFunc(maps.Keys(letters), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) }) {
		pairs = append(pairs, word, letters[word])
	}
	return gaps().ReplaceAllStringFunc(strings.NewReplacer(pairs...).Replace(text), func(run string) string {
		return strconv.Itoa(strings.Count(run, gap))
	})
}

// gap stands for an empty point until its run is counted.
const gap = "\x00"

var gaps = pattern(`\x00(?:[ \t]*\x00)*`)

// pieceWords maps what players call the pieces to their letters. A name of two characters may be cut to the one
// that tells it from the others: 司 for 司令 and 旗 for 军旗, which leaves 军 for 军长.
func pieceWords(info *core.Info) map[string]string {
	words := map[string]string{}
	for _, kind := range info.Kinds {
		for _, name := range append([]core.Text{kind.Title}, kind.Glyphs...) {
			for _, word := range []string{name[core.Simplified], name[core.Traditional]} {
				if _, taken := words[word]; !taken && utf8.RuneCountInString(word) < len(word) {
					words[word] = kind.Letter
				}
			}
		}
	}
	whole, shortened := maps.Clone(words), map[string]bool{}
	shorten := func(at int, skip map[string]bool) {
		owners := map[string][]string{}
		for word, letter := range whole {
			if runes := []rune(word); len(runes) == 2 && !skip[letter] && !slices.Contains(owners[string(runes[at])], letter) {
				owners[string(runes[at])] = append(owners[string(runes[at])], letter)
			}
		}
		for short, letters := range owners {
			if len(letters) == 1 && words[short] == "" {
				words[short], shortened[letters[0]] = letters[0], true
			}
		}
	}
	shorten(1, nil)
	byLast := maps.Clone(shortened)
	shorten(0, nil)
	shorten(0, byLast)
	return words
}
