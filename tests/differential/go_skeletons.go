// Checks Go skeletons with `go vet`.

package main

import (
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"
)

const goCore = "github.com/pulumi/pulumi/sdk/v3/go/"

var (
	goPackageClause = regexp.MustCompile(`(?m)^package (\w+)`)
	goHelperImport  = regexp.MustCompile(`"([^"\n]+)/(?:internal|utilities)"`)
	goQualifier     = regexp.MustCompile(`(\w+)\.[A-Z]`)
)

const goProgram = `package programs

import (
%s)

func %s(ctx *pulumi.Context) (err error) {
{
%s
_ = %s
return err
}
}
`

func vetSkeletons(p project) error {
	// The SDK's root package becomes the module, at the path by which it imports its own helpers.
	module := goHelperImport.FindSubmatch(p.sdk["init.go"])
	if module == nil {
		return fmt.Errorf("the SDK's init.go does not tell its import path")
	}
	packages := map[string]string{"pulumix": goCore + "pulumix"}
	for name, content := range p.sdk {
		packages[string(goPackageClause.FindSubmatch(content)[1])] = path.Join(string(module[1]), path.Dir(name))
	}
	for name, code := range p.skeletons {
		// A skeleton leaves its imports to the reader's editor.
		imports, seen := fmt.Sprintf("%q\n", goCore+"pulumi"), map[string]bool{}
		for _, match := range goQualifier.FindAllStringSubmatch(code, -1) {
			if found := packages[match[1]]; found != "" && !seen[found] {
				imports, seen[found] = imports+fmt.Sprintf("%s %q\n", match[1], found), true
			}
		}
		variable, _, _ := strings.Cut(strings.Fields(code)[0], ",")
		p.sdk["programs/"+name+".go"] = fmt.Appendf(nil, goProgram, imports, name, code, variable)
	}
	// This program's own requirements include the core SDK that goes with the generator.
	for _, name := range []string{"go.mod", "go.sum"} {
		content, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		p.sdk[name] = []byte(strings.Replace(string(content), "provdoc/differential", string(module[1]), 1))
	}
	if err := p.sdk.write(p.dir); err != nil {
		return err
	}
	return p.run("go", "vet", "-mod=mod", "./programs")
}
