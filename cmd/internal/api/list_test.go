package api

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"reflect"
	"slices"
	"strings"
)

// list returns one line for each exported thing of each package that another module can import.
func list(module fs.FS) (lines []string, err error) {
	err = fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && slices.Contains([]string{"internal", "testdata", "node_modules", ".git"}, entry.Name()) {
			return fs.SkipDir
		}
		// Generated code follows its .proto file, which has a check of its own.
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, ".pb.go") {
			return err
		}
		source, err := fs.ReadFile(module, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		if err != nil || file.Name.Name == "main" {
			return err
		}
		for _, line := range exports(file) {
			lines = append(lines, path.Dir(name)+": "+line)
		}
		return nil
	})
	slices.Sort(lines)
	return slices.Compact(lines), err
}

func exports(file *ast.File) (lines []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		if signature, ok := node.(*ast.FuncType); ok {
			dropNames(signature.Params)
			dropNames(signature.Results)
		}
		return true
	})
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			lines = append(lines, function(d)...)
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				lines = append(lines, declared(d.Tok, spec)...)
			}
		}
	}
	return lines
}

// dropNames takes the names out of a list of parameters, since no caller depends on them.
func dropNames(fields *ast.FieldList) {
	if fields == nil {
		return
	}
	var bare []*ast.Field
	for _, field := range fields.List {
		bare = append(bare, slices.Repeat([]*ast.Field{{Type: field.Type}}, max(len(field.Names), 1))...)
	}
	fields.List = bare
}

func function(d *ast.FuncDecl) []string {
	name := d.Name.Name
	if d.Recv != nil {
		receiver := types.ExprString(d.Recv.List[0].Type)
		if name = "(" + receiver + ") " + name; !ast.IsExported(strings.TrimPrefix(receiver, "*")) {
			return nil
		}
	}
	if !d.Name.IsExported() {
		return nil
	}
	return []string{"func " + name + strings.TrimPrefix(types.ExprString(d.Type), "func")}
}

func declared(keyword token.Token, spec ast.Spec) (lines []string) {
	switch s := spec.(type) {
	case *ast.ValueSpec:
		for i, name := range s.Names {
			line := fmt.Sprint(keyword, " ", name.Name)
			if keyword == token.CONST && i < len(s.Values) {
				line += " = " + types.ExprString(s.Values[i])
			}
			if name.IsExported() {
				lines = append(lines, line)
			}
		}
	case *ast.TypeSpec:
		if structure, ok := s.Type.(*ast.StructType); ok && s.Name.IsExported() {
			return append(fields(s.Name.Name, structure), "type "+s.Name.Name+" struct")
		} else if s.Name.IsExported() { // An interface is one line, for a new method breaks those who implement it.
			return []string{"type " + s.Name.Name + " " + types.ExprString(s.Type)}
		}
	}
	return lines
}

func fields(owner string, structure *ast.StructType) (lines []string) {
	for _, field := range structure.Fields.List {
		kind, names := types.ExprString(field.Type), field.Names
		if names == nil {
			names = []*ast.Ident{{Name: kind[strings.LastIndexAny(kind, ".*")+1:]}}
		}
		for _, format := range []string{"json", "toml"} {
			if field.Tag != nil {
				if key, ok := reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Lookup(format); ok {
					kind += fmt.Sprintf(" %s:%q", format, key)
				}
			}
		}
		for _, name := range names {
			if name.IsExported() {
				lines = append(lines, "field "+owner+"."+name.Name+" "+kind)
			}
		}
	}
	return lines
}
