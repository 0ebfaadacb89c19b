package rulesheet

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/internal/program"
)

// tellSentences tells the ruleset's own rules and counters, in the words that refusals use too.
func (t *teller) tellSentences() {
	t.topic = onSentences
	for _, r := range t.program.Sentences {
		text := capital(t.text(t.words.Sentence(r)))
		if last := []rune(" " + text); !strings.ContainsRune(".。!！?？", last[len(last)-1]) {
			text = t.say("sentence", "text", text)
		}
		t.state("rule/"+r.Key[1], t.say("labelled", "label", t.text(r.Title), "text", text))
	}
	for _, k := range t.program.Counters {
		if len(k.Key) == 0 || k.Key[0] != "counters" {
			continue
		}
		if text := t.words.Counter(k); text != nil {
			t.state("counter/"+k.Name, t.say("sentence", "text", t.text(text)))
		}
	}
}

// wayOf finds a kind's way to move, which may be borrowed from a model.
func (t *teller) wayOf(piece, model, move string) *program.Way {
	return t.program.Ways[slices.IndexFunc(t.program.Ways, func(w *program.Way) bool {
		return t.program.Kinds[w.Kind].Name == piece && w.Key[1] == model && w.Spec.Name == move
	})]
}
