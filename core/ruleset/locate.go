package ruleset

import (
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset/internal/shape"
	"github.com/qipan-go/qipan/core/ruleset/internal/suggest"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
	"github.com/qipan-go/qipan/internal/message"
)

// Locate gives problems their files and lines. A key that no file sets is placed at the nearest one that is set.
func (r *Resolved) Locate(problems Problems) Diagnostics { return diagnose(r.faults(problems)) }

func (r *Resolved) faults(problems Problems) []tree.Fault {
	var faults []tree.Fault
	for _, problem := range problems[:min(len(problems), 4*maxDiagnostics)] {
		at, exact := nearest(r.root, problem)
		fault := tree.Fault{Place: at, Warning: problem.Warning}
		if fault.Message, fault.Suggestion = problem.phrases(); fault.Suggestion.Empty() {
			fault.Suggestion = r.advise(problem, at)
		}
		if !exact && !problem.Warning && len(problem.Key) > 0 {
			fault.Message = say("%s: %s", tree.Dotted(problem.Key...), fault.Message)
		}
		faults = append(faults, fault)
	}
	return faults
}

// nearest finds the place of a problem's word, or else of its value, or else of the nearest key above.
func nearest(n *tree.Node, problem Problem) (at tree.Place, exact bool) {
	for _, key := range problem.Key {
		next := n.Get(key)
		if index, err := strconv.Atoi(key); err == nil && index >= 0 && index < len(n.Items) {
			next = n.Items[index]
		}
		if next == nil {
			return n.Key, false
		}
		n = next
	}
	if n.Kind == tree.Table || n.Kind == tree.Removed {
		return n.Key, true
	}
	return narrow(n, problem.Got), true
}

func narrow(n *tree.Node, word string) tree.Place {
	for _, item := range n.Items {
		if item.Text() == word || slices.Contains(item.Texts(), word) {
			return narrow(item, word)
		}
	}
	at := n.At
	if offset := strings.Index(at.Text(), word); word != "" && word != n.Text() && offset >= 0 {
		at.Start += offset
		at.End = at.Start + len(word)
	}
	return at
}

func (r *Resolved) advise(problem Problem, at tree.Place) message.Phrase {
	if gone := r.root.Get("pieces", problem.Got); gone != nil && gone.Kind == tree.Removed {
		line, _, _ := gone.Key.Line()
		return say("%s:%d removes that piece, so set %s again without it", gone.Key.File.Name, line, tree.Dotted(problem.Key...))
	}
	if hint := suggest.Hint(problem.Got, problem.Choices); !hint.Empty() {
		return hint
	}
	if hint := r.misnamedEntry(problem.Key); !hint.Empty() {
		return hint
	}
	if r.Extends == "" && at.End == 0 {
		return say(`a house rule names the game that it changes in its first line: extends = "..."`)
	}
	if own := r.root.Key.File; at.File.Name != own.Name && !strings.HasPrefix(at.File.Name, "--") && r.Origin != OriginShipped {
		return say("%s inherits this; set %s there to suit its other changes", own.Name, tree.Dotted(problem.Key...))
	}
	return message.Phrase{}
}

// misnamedEntry notices a faulty entry whose name is close to an earlier one's, which it was probably meant to change.
func (r *Resolved) misnamedEntry(keys []string) message.Phrase {
	for i, name := range keys {
		if s := language().At(keys[:i]...); s == nil || s.Kind != shape.Entries {
			continue
		}
		table := r.root.Get(keys[:i]...)
		if table.Get(name) == nil || len(table.Get(name).Files()) > 1 {
			continue
		}
		earlier := table.Keys()[:slices.Index(table.Keys(), name)]
		earlier = slices.DeleteFunc(earlier, func(other string) bool { return table.Get(other).Key.File == table.Get(name).Key.File })
		if closest := suggest.Closest(name, earlier); closest != "" {
			return say("%q is a new entry; did you mean to change %q?", name, closest)
		}
	}
	return message.Phrase{}
}
