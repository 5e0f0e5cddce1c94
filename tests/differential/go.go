// Go: runs Pulumi's generator.

package main

import (
	"strings"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
)

func init() {
	languages["go"] = &language{
		settingsKey:    "go",
		extension:      ".go",
		generate:       generateGo,
		list:           listGo,
		settings:       goSettings,
		checkSkeletons: vetSkeletons,
		traps:          goTraps,
	}
}

// generateGo gives the Go files, with paths that start in the root package.
func generateGo(j job) (sdk, error) {
	pkg, err := j.load()
	if err != nil {
		return nil, err
	}
	written, err := gogen.GeneratePackage("differential", pkg, nil)
	if err != nil {
		return nil, err
	}
	root := ""
	for name := range written {
		if dir, found := strings.CutSuffix(name, "pulumi-plugin.json"); found {
			root = dir
		}
	}
	files := sdk{}
	for name, content := range written {
		if strings.HasSuffix(name, ".go") {
			files[strings.TrimPrefix(name, root)] = content
		}
	}
	return files, nil
}
