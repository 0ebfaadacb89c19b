package message_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

var (
	verb     = regexp.MustCompile(`%([-+# 0]*[\d.]*)(?:\[(\d+)\])?([a-zA-Z%])`)
	word     = regexp.MustCompile(`[A-Za-z]{2,}`)
	sentence = regexp.MustCompile(`[a-z]{2,},? [a-z]{2,}`)
)

func hasWords(format string) bool { return word.MatchString(verb.ReplaceAllString(format, "")) }

// verbsOf returns the ways in which a format prints each of its arguments.
func verbsOf(format string) []string {
	var verbs []string
	next := 1
	for _, found := range verb.FindAllStringSubmatch(format, -1) {
		if found[3] == "%" {
			continue
		}
		if found[2] != "" {
			next, _ = strconv.Atoi(found[2])
		}
		verbs, next = append(verbs, fmt.Sprint(next, "%", found[1], found[3])), next+1
	}
	return slices.Compact(slices.Sorted(slices.Values(verbs)))
}

// A source is one package's code, read for what it says to people.
type source struct {
	positions *token.FileSet
	files     []*ast.File
	constants map[string]ast.Expr
	// formatAt is by the name of a function that makes a phrase: which of its arguments is the format. A method's starts with a dot.
	formatAt map[string]int
	used     map[string]bool
	faults   []string
}

// untranslated returns what the packages of a module could say in English alone. It allows the bare errors whose text or
// folder starts with an exception.
func untranslated(module fs.FS, exceptions []string) (faults []string, err error) {
	excepted := func(text string) bool {
		return slices.ContainsFunc(exceptions, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
	}
	err = fs.WalkDir(module, ".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if slices.Contains([]string{"testdata", "node_modules", ".git"}, entry.Name()) {
			return fs.SkipDir
		}
		s, err := readSource(module, dir)
		if err != nil {
			return err
		}
		for s.findWrappers() {
		}
		s.calls(func(call *ast.CallExpr, parameters map[string]parameter) {
			s.check(call, parameters, func(text string) bool { return excepted(dir+"/") || excepted(text) })
		})
		faults = slices.Concat(faults, s.faults, s.compare(module, path.Join(dir, "phrases.toml")))
		return nil
	})
	return faults, err
}

func readSource(module fs.FS, dir string) (*source, error) {
	s := &source{
		positions: token.NewFileSet(), constants: map[string]ast.Expr{}, used: map[string]bool{},
		formatAt: map[string]int{"phrases.Sprintf": 0, "phrases.Errorf": 0},
	}
	names, err := fs.Glob(module, path.Join(dir, "*.go"))
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, ".pb.go") {
			continue
		}
		text, err := fs.ReadFile(module, name)
		if err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(s.positions, name, text, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		s.files = append(s.files, file)
		for node := range ast.Preorder(file) {
			if d, ok := node.(*ast.GenDecl); ok && d.Tok == token.CONST {
				for _, spec := range d.Specs {
					for i, value := range spec.(*ast.ValueSpec).Values {
						s.constants[spec.(*ast.ValueSpec).Names[i].Name] = value
					}
				}
			}
		}
	}
	return s, err
}

// A parameter belongs to a function, or to a closure that has a name.
type parameter struct {
	function string
	at       int
}

// calls visits each call, with the parameters of the functions around it.
func (s *source) calls(visit func(*ast.CallExpr, map[string]parameter)) {
	for _, file := range s.files {
		ast.PreorderStack(file, nil, func(node ast.Node, around []ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok {
				visit(call, parametersOf(around))
			}
			return true
		})
	}
}

func parametersOf(around []ast.Node) map[string]parameter {
	parameters := map[string]parameter{}
	note := func(function string, signature *ast.FuncType) {
		at := 0
		for _, field := range signature.Params.List {
			for _, name := range field.Names {
				parameters[name.Name] = parameter{function, at}
				at++
			}
		}
	}
	for _, node := range around {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv == nil {
				note(node.Name.Name, node.Type)
			} else {
				note("."+node.Name.Name, node.Type)
			}
		case *ast.AssignStmt:
			if closure, ok := node.Rhs[0].(*ast.FuncLit); ok {
				note(types.ExprString(node.Lhs[0]), closure.Type)
			}
		}
	}
	return parameters
}

// formatOf returns the format and the arguments of a call that makes a phrase.
func (s *source) formatOf(call *ast.CallExpr) (format ast.Expr, args []ast.Expr) {
	name := types.ExprString(call.Fun)
	at, ok := s.formatAt[name]
	if dot := strings.LastIndex(name, "."); !ok && dot >= 0 {
		at, ok = s.formatAt[name[dot:]]
	}
	if !ok || at >= len(call.Args) {
		return nil, nil
	}
	return call.Args[at], call.Args[at+1:]
}

// findWrappers notes the functions that hand a parameter on as a format, and reports that it found a new one.
func (s *source) findWrappers() bool {
	before := len(s.formatAt)
	s.calls(func(call *ast.CallExpr, parameters map[string]parameter) {
		if format, _ := s.formatOf(call); format != nil {
			if p, ok := parameters[types.ExprString(format)]; ok {
				s.formatAt[p.function] = p.at
			}
		}
	})
	return len(s.formatAt) > before
}

func (s *source) constant(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.Ident:
		return s.constant(s.constants[e.Name])
	case *ast.BinaryExpr:
		left, okLeft := s.constant(e.X)
		right, okRight := s.constant(e.Y)
		return left + right, okLeft && okRight
	}
	return "", false
}

func (s *source) fault(at ast.Node, format string, args ...any) {
	s.faults = append(s.faults, s.positions.Position(at.Pos()).String()+": "+fmt.Sprintf(format, args...))
}

func (s *source) check(call *ast.CallExpr, parameters map[string]parameter, excepted func(string) bool) {
	if name := types.ExprString(call.Fun); name == "fmt.Errorf" || name == "errors.New" {
		if text, _ := s.constant(call.Args[0]); hasWords(text) && !excepted(text) {
			s.fault(call, "%s is English only: %q", name, text)
		}
	}
	format, args := s.formatOf(call)
	if format == nil {
		return
	}
	if text, ok := s.constant(format); ok {
		s.used[text] = true
	} else if _, handedOn := parameters[types.ExprString(format)]; !handedOn {
		s.fault(format, "the format is not a constant")
	}
	for _, arg := range args {
		_, given := parameters[types.ExprString(arg)]
		if text, _ := s.constant(arg); !given && sentence.MatchString(text) || strings.HasSuffix(types.ExprString(arg), ".Error()") {
			s.fault(arg, "this argument is English only")
		}
	}
}

// compare holds the formats that are used against a phrases.toml.
func (s *source) compare(module fs.FS, file string) (faults []string) {
	var table map[string][2]string
	if text, err := fs.ReadFile(module, file); err == nil {
		if _, err := toml.Decode(string(text), &table); err != nil {
			return []string{file + ": " + err.Error()}
		}
	}
	for _, format := range slices.Sorted(maps.Keys(s.used)) {
		if _, ok := table[format]; !ok && hasWords(format) {
			faults = append(faults, fmt.Sprintf("%s lacks %q", file, format))
		}
	}
	for _, format := range slices.Sorted(maps.Keys(table)) {
		if !s.used[format] {
			faults = append(faults, fmt.Sprintf("%s does not need %q", file, format))
		}
		for _, chinese := range table[format] {
			if chinese == "" || chinese == format && sentence.MatchString(format) || !slices.Equal(verbsOf(chinese), verbsOf(format)) {
				faults = append(faults, fmt.Sprintf("%s: %q does not translate %q", file, chinese, format))
			}
		}
	}
	return faults
}
