package menus

import (
	"reflect"
	"slices"
	"strings"
)

// The words that stand beside a ruleset's own names. The tags list none of them.
const (
	sideWords    = "own,enemy,partner,team,any,next,previous,victim,captor,same,other"
	placeWords   = "origin,target,beyond,behind,between,vacated"
	counterWords = "ply,turn,acted,score"
)

// offer says what a key that takes a string can be set to.
func (r reader) offer(k *MenuKey, part string, tag reflect.StructTag) {
	k.Takes = "word"
	add := func(names, words string) {
		if names != "" {
			k.Names = append(k.Names, names)
		}
		for word := range strings.FieldsFuncSeq(words, func(r rune) bool { return r == ',' }) {
			k.Words = append(k.Words, MenuWord{word, label(r.language, word, part+"."+k.Key+"."+word, names+"."+word, "word."+word)})
		}
	}
	doc, is := tag.Get("doc"), func(keys ...string) bool { return slices.Contains(keys, k.Key) }
	switch {
	case tag.Get("enum") != "":
		add("", tag.Get("enum"))
	case tag.Get("ref") == "piece":
		// Where a role can stand for its kind, the description says so.
		roles := slices.DeleteFunc([]string{"mover", "victim", "choice"}, func(role string) bool { return !strings.Contains(doc, role) })
		add("piece", strings.Join(roles, ","))
	case tag.Get("ref") == "side" && part == "Rule":
		add("side", "")
	case tag.Get("ref") == "side":
		add("side", sideWords)
		if strings.Contains(doc, "the place") {
			add("place", placeWords+",away")
		}
	case strings.Contains(doc, "place, or hand"):
		add("place", placeWords+",hand")
	case strings.Contains(doc, " place "):
		add("place", placeWords)
	case is("using"):
		add("move", "")
	case is("counter"):
		add("counter", counterWords)
	case is("marked", "unmarked", "unmark", "lower"):
		add("counter", "")
	case is("mark", "raise"): // These make the mark or the counter that they name.
		k.Takes = "name"
		add("counter", "")
	default:
		k.Takes = "name"
	}
}
