// Package message holds the sentences that people read, in catalogues of one file a language.
//
// A catalogue is a folder "messages" with en.toml, zh-Hans.toml and zh-Hant.toml. Each maps keys to
// sentences, in which {name} stands for an argument. The package may import core, and no other part of qipan.
package message

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"github.com/qipan-go/qipan/core"
)

// Languages lists the languages of every catalogue.
func Languages() []string { return []string{core.English, core.Simplified, core.Traditional} }

// A Catalog is a set of sentences. It reads a language when first asked, and is safe to share.
type Catalog struct {
	languages map[string]func() (map[string]string, error)
}

// New returns the catalogue in the folder "messages" of files.
func New(files fs.FS) Catalog {
	c := Catalog{languages: map[string]func() (map[string]string, error){}}
	for _, language := range Languages() {
		c.languages[language] = sync.OnceValues(func() (map[string]string, error) {
			var sentences map[string]string
			_, err := toml.DecodeFS(files, "messages/"+language+".toml", &sentences)
			return sentences, err
		})
	}
	return c
}

// In returns a sentence in one language, or its key if there is none.
// The arguments are pairs of a name and a value; a [core.Text] value is put in the same language.
func (c Catalog) In(language, key string, args ...any) string {
	language, _ = core.Language(language)
	sentences, _ := c.languages[language]() // Check reports a damaged file.
	rest, ok := sentences[key]
	if !ok {
		return key
	}
	var out strings.Builder
	for {
		before, after, _ := strings.Cut(rest, "{")
		name, after, found := strings.Cut(after, "}")
		if !found {
			return out.String() + rest
		}
		out.WriteString(before)
		out.WriteString(argument(language, name, args))
		rest = after
	}
}

// Text returns a sentence in every language.
func (c Catalog) Text(key string, args ...any) core.Text {
	text := make(core.Text, len(c.languages))
	for language := range c.languages {
		text[language] = c.In(language, key, args...)
	}
	return text
}

// Has reports whether the catalogue holds the key.
func (c Catalog) Has(key string) bool {
	sentences, _ := c.languages[core.English]()
	_, ok := sentences[key]
	return ok
}

func argument(language, name string, args []any) string {
	for i := 0; i+1 < len(args); i += 2 {
		if args[i] != name {
			continue
		}
		if text, ok := args[i+1].(core.Text); ok {
			return text.In(language)
		}
		return fmt.Sprint(args[i+1])
	}
	return "{" + name + "}"
}

// Check reports a damaged file, and each key whose presence or arguments differ between languages.
func (c Catalog) Check() error {
	english, err := c.languages[core.English]()
	faults := []error{err}
	placeholder := regexp.MustCompile(`\{[^}]*\}`)
	names := func(sentence string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(sentence, -1))))
	}
	for _, language := range Languages()[1:] {
		other, err := c.languages[language]()
		faults = append(faults, err)
		keys := slices.Concat(slices.Collect(maps.Keys(english)), slices.Collect(maps.Keys(other)))
		slices.Sort(keys)
		for _, key := range slices.Compact(keys) {
			if english[key] == "" || other[key] == "" || !slices.Equal(names(english[key]), names(other[key])) {
				faults = append(faults, fmt.Errorf("%q differs between %s and %s", key, core.English, language))
			}
		}
	}
	return errors.Join(faults...)
}
