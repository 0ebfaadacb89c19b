package ruleset

import (
	"maps"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

// A Mixin describes a switch that can be laid over a ruleset.
type Mixin struct {
	Name    string    `json:"name"`
	Title   core.Text `json:"title,omitempty"`
	Summary core.Text `json:"summary,omitempty"`
	Aliases []string  `json:"aliases,omitempty"`
	// AppliesTo holds families and rulesets, with "-" before an exception. It is empty for a mixin that suits any.
	AppliesTo []string `json:"appliesTo,omitempty"`
	Origin    string   `json:"origin"`
}

// Names returns everything by which the mixin can be asked for.
func (m Mixin) Names() []string {
	names := append([]string{m.Name}, m.Aliases...)
	for _, language := range []string{core.English, core.Simplified, core.Traditional} {
		if title := m.Title[language]; title != "" && !slices.Contains(names, title) {
			names = append(names, title)
		}
	}
	return names
}

func (m Mixin) answersTo(name string) bool {
	return slices.ContainsFunc(m.Names(), func(own string) bool { return sameName(own, name) })
}

// Mentions reports that each word is part of the mixin's names, its summary in any language, or what it applies to.
func (m Mixin) Mentions(words ...string) bool {
	plain := func(text string) string { return strings.ToLower(textfile.Fold(text)) }
	text := plain(strings.Join(slices.AppendSeq(append(m.Names(), m.Named()...), maps.Values(m.Summary)), "\n"))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, plain(word)) })
}

func sameName(a, b string) bool { return strings.EqualFold(textfile.Fold(a), textfile.Fold(b)) }

// AppliesToAny reports that the mixin suits one of these families and rulesets.
func (m Mixin) AppliesToAny(names ...string) bool {
	listed := func(prefix string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(m.AppliesTo, prefix+name) })
	}
	return !listed("-") && (listed("") || len(m.Named()) == 0)
}

// Named returns AppliesTo without its exceptions.
func (m Mixin) Named() []string {
	return slices.DeleteFunc(slices.Clone(m.AppliesTo), func(name string) bool { return strings.HasPrefix(name, "-") })
}

// Scope says in words what the mixin applies to.
func (m Mixin) Scope() string { return m.ScopeIn(core.English) }

// ScopeIn is Scope in a language.
func (m Mixin) ScopeIn(language string) string { return m.scope().In(language) }

func (m Mixin) scope() message.Phrase {
	scope := message.First(message.List(m.Named()), say("any game"))
	for _, name := range m.AppliesTo {
		if excepted, ok := strings.CutPrefix(name, "-"); ok {
			scope = say("%s, not %s", scope, excepted)
		}
	}
	return scope
}
