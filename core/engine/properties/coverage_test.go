package properties_test

import (
	"reflect"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset"
)

// A coverage notes which words have held, and which have failed, in the plain interpreter.
type coverage map[string]*[2]bool

// test notes a word that has taken effect once it has both held and failed.
func (c coverage) test(word string, holds bool) bool {
	if c[word] == nil {
		c[word] = &[2]bool{}
	}
	c[word][0], c[word][1] = c[word][0] || holds, c[word][1] || !holds
	return holds
}

// met notes a word that has taken effect as soon as it holds.
func (c coverage) met(word string, holds bool) bool {
	if holds {
		c.test(word, false)
		c.test(word, true)
	}
	return holds
}

func (c coverage) oneOf(key string, words []string, holds func(string) bool) bool {
	return slices.ContainsFunc(words, func(word string) bool { return c.test(key+"="+word, holds(word)) })
}

// idle lists the words that have never taken effect. It reads them from the ruleset's types, so that a new one is missed here at once.
func (c coverage) idle() (idle []string) {
	words := strings.Fields(`Move.if Move.times Counter.per=game Counter.per=team Counter.per=side Counter.per=piece
		counter=ply counter=turn counter=acted counter=score
		place=origin place=target place=beyond place=behind place=between place=vacated place=away place=hand
		side=own side=enemy side=partner side=team side=any side=next side=previous side=victim side=captor side=same side=other side=red`)
	for _, table := range []any{ruleset.Rule{}, ruleset.Action{}, ruleset.Pieces{}, ruleset.Range{}, ruleset.Quantity{}, ruleset.Condition{}, ruleset.Effect{}} {
		words = append(words, wordsOf(reflect.TypeOf(table))...)
	}
	// These change no ruling, or only say more of another word.
	beside := strings.Fields("Rule.title Rule.text Rule.reveals Rule.do Rule.times Effect.on Effect.of Effect.at Effect.side Effect.to Effect.by")
	for _, word := range words {
		if (c[word] == nil || *c[word] != [2]bool{true, true}) && !slices.Contains(beside, word) {
			idle = append(idle, word)
		}
	}
	return idle
}

func wordsOf(table reflect.Type) (words []string) {
	for field := range table.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if enum := field.Tag.Get("enum"); enum != "" {
			for value := range strings.SplitSeq(enum, ",") {
				words = append(words, table.Name()+"."+key+"="+value)
			}
		} else if key != "" {
			words = append(words, table.Name()+"."+key)
		}
	}
	return words
}
