package ruleset

import (
	"embed"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// A Start describes a new house rule.
type Start struct {
	// File is where it will be saved. Extends and With are names, or paths from the working directory.
	File, Extends string
	With          []string
	// Mixins are offered as comments, if they apply and are not yet on.
	Mixins   []Mixin
	Language string
}

type starter struct {
	strings.Builder
	Start
	rules *Resolved
}

// Starter writes a commented house rule that comes to these rules.
func (r *Resolved) Starter(start Start) string {
	start.Language, _ = core.Language(start.Language)
	s := &starter{Start: start, rules: r}
	s.say("head")
	s.comment(fmt.Sprintf("\n  qipan rules check %s\n  qipan play %[1]s", textfile.Printable(s.File)))
	fmt.Fprintf(s, "\nname = %s\nextends = %s\n\n", tree.Quote(address{path: s.File}.stem()), s.fromFile(s.Extends))
	s.say("mixins")
	s.offerMixins()
	s.say("keys")
	s.offerKeys()
	s.say("tests")
	s.offerTest()
	return s.String()
}

func (s *starter) comment(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		s.WriteString(strings.TrimSpace("# "+line) + "\n")
	}
}

func (s *starter) say(key string, args ...any) {
	s.comment(messages.In(s.Language, key, append(args, "file", textfile.Printable(s.File))...))
}

// fromFile quotes a name, or a path as the new file must write it.
func (s *starter) fromFile(nameOrPath string) string {
	folder, named := address{path: filepath.Dir(s.File)}, address{path: nameOrPath}
	if relative, err := filepath.Rel(folder.identity(), named.identity()); err == nil && IsPath(nameOrPath) {
		nameOrPath = filepath.ToSlash(relative)
	}
	return tree.Quote(nameOrPath)
}

func (s *starter) offerMixins() {
	s.WriteString("with = [\n")
	for _, name := range s.With {
		s.WriteString("  " + s.fromFile(name) + ",\n")
	}
	for _, m := range s.Mixins {
		if !s.rules.Suits(m) || s.rules.Has(m.Name) {
			continue
		}
		about := m.Title.In(s.Language)
		if s.Language == core.English {
			about = strings.TrimSpace(m.Title[core.Simplified] + " " + m.Title[core.English])
		}
		fmt.Fprintf(s, "  # %-26s # %s\n", tree.Quote(m.Name)+",", textfile.Printable(about))
	}
	s.WriteString("]\n\n")
}

// offerKeys shows the keys that house rules change most often, and one move.
func (s *starter) offerKeys() {
	offer := func(about string, keys ...string) {
		key := language().At(keys...)
		s.WriteString("\n")
		if s.say(about); key.Enum != nil {
			s.say("choices", "choices", strings.Join(key.Enum, ", "))
		}
		s.comment(tree.Dotted(keys...) + " = " + effective(key, s.rules.root.Get(keys...)).Inline())
	}
	for _, key := range []string{"combat.equal", "draw.quiet_plies", "turn.must_capture", "end.no-moves.result"} {
		offer(key, strings.Split(key, ".")...)
	}
	for _, piece := range s.rules.Spec.Pieces {
		if len(piece.Moves) > 0 {
			offer("move", "pieces", piece.Name, "moves", piece.Moves[0].Name)
			break
		}
	}
	s.WriteString("\n")
}

func (s *starter) offerTest() {
	s.comment("[[test]]")
	tests := s.rules.root.Get("test").List()
	if len(tests) == 0 || len(s.With) > 0 {
		s.comment("name = \"the game starts\"\nexpect.result = \"ongoing\"")
		return
	}
	for _, key := range tests[0].Keys() {
		s.comment(key + " = " + tests[0].Get(key).Inline())
	}
}
