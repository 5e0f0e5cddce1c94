// Checks Java skeletons with javac.

package main

import (
	"fmt"
	"path"
	"strings"
)

const javaProgram = `%s

class %s {
    void create() {
%s
    }
}
`

func compileJavaSkeletons(p project) error {
	classPath, err := javaClassPath("-Psdk")
	if err != nil {
		return err
	}
	for name, code := range p.skeletons {
		imports, statement, _ := strings.Cut(code, "\n\n")
		p.sdk["programs/"+name+".java"] = fmt.Appendf(nil, javaProgram, imports, name, statement)
	}
	// A command line would not hold the names of a large SDK's files.
	var sources []string
	for name := range p.sdk {
		if path.Ext(name) == ".java" {
			sources = append(sources, name)
		}
	}
	p.sdk["sources"] = []byte(strings.Join(sources, "\n"))
	if err := p.sdk.write(p.dir); err != nil {
		return err
	}
	return p.run("javac", "-proc:none", "-encoding", "UTF-8", "-cp", classPath, "-d", "classes", "@sources")
}
