// Package menus describes the sentences of the rule language as menus, so that a page can build one without knowing its words.
// The menus are read from the tags that define the language. It may import core and the packages under it.
package menus

import (
	"embed"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// A MenuKey is one thing that a part of a sentence can say.
type MenuKey struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	Takes string `json:"takes" doc:"The name of a part; or word, name, number, text, switch (true or left out) or yes-no."`
	List  bool   `json:"list,omitempty" doc:"It takes several."`
	// Words and Names together are what it can be set to.
	Words []MenuWord `json:"words,omitempty"`
	Names []string   `json:"names,omitempty" doc:"The lists of a ruleset's own names that it takes: piece, side, place, move or counter."`
	Range []int      `json:"range,omitempty"`
	Verb  bool       `json:"verb,omitempty" doc:"A part that has such keys says exactly one of them."`
	With  []string   `json:"with,omitempty" doc:"It means something only beside one of these keys."`
	Short bool       `json:"short,omitempty" doc:"Its value may stand for the whole part."`
	Word  string     `json:"word,omitempty" doc:"This word may stand for the part, with nothing more said."`
}

// A MenuWord is a value, and what players call it.
type MenuWord struct {
	Word  string `json:"word"`
	Label string `json:"label"`
}

// Parts returns the keys of a sentence, under "Rule", and of each part that can stand in one.
func Parts(language string) map[string][]MenuKey {
	r := reader{language, map[string][]MenuKey{}}
	r.read(reflect.TypeFor[ruleset.Rule]())
	return r.parts
}

type reader struct {
	language string
	parts    map[string][]MenuKey
}

func (r reader) read(part reflect.Type) {
	if _, begun := r.parts[part.Name()]; begun {
		return
	}
	r.parts[part.Name()] = nil
	fields := slices.DeleteFunc(reflect.VisibleFields(part), func(field reflect.StructField) bool {
		key := field.Tag.Get("toml")
		return key == "" || key == "-" || key[0] == ','
	})
	keys := make([]MenuKey, len(fields))
	for i, field := range fields {
		keys[i] = r.key(part.Name(), field)
	}
	for i, field := range fields {
		keys[i].With = companions(field.Tag.Get("doc"), keys)
	}
	// In the language's own order, the verbs of a part run from the first key to the one before the second.
	if span, ok := map[string][2]string{"Rule": {"forbid", "if"}, "Effect": {"remove", "on"}}[part.Name()]; ok {
		at := func(key string) int { return slices.IndexFunc(keys, func(k MenuKey) bool { return k.Key == key }) }
		for i := at(span[0]); i < at(span[1]); i++ {
			keys[i].Verb = true
		}
	}
	r.parts[part.Name()] = keys
}

func (r reader) key(part string, field reflect.StructField) MenuKey {
	tag, t := field.Tag, field.Type
	k := MenuKey{Key: tag.Get("toml"), List: t.Kind() == reflect.Slice, Short: tag.Get("short") != "", Word: tag.Get("word")}
	k.Label = label(r.language, k.Key, part+"."+k.Key, "key."+k.Key)
	optional := t.Kind() == reflect.Pointer
	if k.List || optional {
		t = t.Elem()
	}
	switch {
	case t == reflect.TypeFor[core.Text]():
		k.Takes = "text"
	case t.Kind() == reflect.Struct:
		k.Takes = t.Name()
		r.read(t)
	case t.Kind() == reflect.Bool && optional:
		k.Takes = "yes-no"
	case t.Kind() == reflect.Bool:
		k.Takes = "switch"
	case t.Kind() == reflect.Int:
		k.Takes = "number"
		for bound := range strings.FieldsFuncSeq(tag.Get("range"), func(r rune) bool { return r == ',' }) {
			n, _ := strconv.Atoi(bound) // The loader has read the same tag.
			k.Range = append(k.Range, n)
		}
	default:
		r.offer(&k, part, tag)
	}
	return k
}

var companionsInDoc = regexp.MustCompile(`(?:^|\. )With ([a-z_, ]+):`)

// companions reads the keys that a key's description begins with, as in "With raise and lower: by how much".
func companions(doc string, siblings []MenuKey) (with []string) {
	if !strings.HasPrefix(doc, "With ") {
		return nil
	}
	for _, clause := range companionsInDoc.FindAllStringSubmatch(doc, -1) {
		for word := range strings.FieldsSeq(strings.ReplaceAll(clause[1], ",", " ")) {
			if slices.ContainsFunc(siblings, func(k MenuKey) bool { return k.Key == word }) {
				with = append(with, word)
			}
		}
	}
	return with
}

// label takes the first entry that the catalogue has. A word that is newer than the catalogue shows as it is written.
func label(language, otherwise string, entries ...string) string {
	for _, entry := range entries {
		if messages.Has(entry) {
			return messages.In(language, entry)
		}
	}
	return otherwise
}
