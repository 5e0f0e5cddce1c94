// Lists the exported API of Go source in the format of `provdoc api`.

package main

import (
	"bytes"
	"errors"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strings"
)

// The generator stops at a type written as `.T`, unless it is a field's: `Name .T` parses, as an embedded type.
var emptyQualifier = regexp.MustCompile(`\tfield\t(?:\p{Lu}|_)[\pL\d_]*\.`)

// listGo leaves out files that were written by hand, and the package of the SDK's own helpers.
func listGo(files sdk) (*listing, error) {
	folders := map[string][]string{}
	for name, content := range files {
		_, isHelper := files[path.Join(path.Dir(name), "pulumiVersion.go")]
		if !isHelper && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && bytes.Contains(content, []byte("// Code generated ")) {
			folders[path.Dir(name)] = append(folders[path.Dir(name)], name)
		}
	}
	found := &listing{declared: map[string]int{}}
	for folder, names := range folders {
		positions := token.NewFileSet()
		var parsed []*ast.File
		for _, name := range names {
			file, err := parser.ParseFile(positions, name, files[name], parser.ParseComments|parser.SkipObjectResolution)
			if err != nil {
				return nil, err
			}
			parsed = append(parsed, file)
		}
		docs, err := doc.NewFromFiles(positions, parsed, folder, doc.AllDecls|doc.PreserveAST)
		if err != nil {
			return nil, err
		}
		for _, file := range parsed {
			for _, decl := range file.Decls {
				found.addDecl(docs, decl)
			}
		}
	}
	if slices.ContainsFunc(found.rows, emptyQualifier.MatchString) {
		return nil, errors.New("the generator wrote an empty qualifier")
	}
	return found, nil
}

func (l *listing) add(docs *doc.Package, symbol, kind, signature string, comment *ast.CommentGroup) {
	for name := range strings.SplitSeq(symbol, ".") {
		if !token.IsExported(name) {
			return
		}
	}
	key, synopsis := docs.ImportPath+"\t"+symbol, ""
	if comment != nil {
		synopsis = docs.Synopsis(comment.Text())
	}
	l.declared[key]++
	l.rows = append(l.rows, strings.Join([]string{key, kind, signature, synopsis}, "\t"))
}

func (l *listing) addDecl(docs *doc.Package, decl ast.Decl) {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		call := fn.Name.Name + afterName(fn.Type)
		if fn.Recv == nil {
			l.add(docs, fn.Name.Name, "func", "func "+call, fn.Doc)
			return
		}
		receiver := afterName(&ast.FuncType{Params: fn.Recv})
		l.add(docs, bareName(fn.Recv.List[0].Type)+"."+fn.Name.Name, "method", "func "+receiver+" "+call, nil)
		return
	}
	group := decl.(*ast.GenDecl)
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			l.addType(docs, spec, group.Doc)
		case *ast.ValueSpec:
			for i, name := range spec.Names {
				signature := group.Tok.String() + " " + name.Name
				if spec.Type != nil {
					signature += " " + types.ExprString(spec.Type)
				}
				if i < len(spec.Values) {
					signature += " = " + types.ExprString(spec.Values[i])
				}
				l.add(docs, name.Name, group.Tok.String(), signature, nil)
			}
		}
	}
}

func (l *listing) addType(docs *doc.Package, spec *ast.TypeSpec, comment *ast.CommentGroup) {
	owner, body, members := spec.Name.Name, types.ExprString(spec.Type), []*ast.Field(nil)
	switch typ := spec.Type.(type) {
	case *ast.StructType:
		body, members = "struct", typ.Fields.List
	case *ast.InterfaceType:
		body, members = "interface", typ.Methods.List
	}
	l.add(docs, owner, "type", "type "+owner+" "+body, comment)
	for _, member := range members {
		typ := types.ExprString(member.Type)
		if member.Tag != nil {
			typ += " " + member.Tag.Value
		}
		if member.Names == nil {
			l.add(docs, owner+"."+bareName(member.Type), "field", typ, nil)
		}
		for _, name := range member.Names {
			if body == "interface" {
				l.add(docs, owner+"."+name.Name, "method", name.Name+afterName(member.Type), nil)
			} else {
				l.add(docs, owner+"."+name.Name, "field", name.Name+" "+typ, nil)
			}
		}
	}
}

// afterName gives a function's parameters and results.
func afterName(function ast.Expr) string {
	return strings.TrimPrefix(types.ExprString(function), "func")
}

// bareName gives a type's name without pointer or qualifier.
func bareName(typ ast.Expr) string {
	text := types.ExprString(typ)
	return text[strings.LastIndexAny(text, "*.")+1:]
}
